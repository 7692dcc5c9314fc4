"""The rules in a dialog: a rule set's page and the board's, with a list of their sections."""

from functools import partial

from pygame import FRect

from game.client.rulebook.layout import Setting, set_page
from game.client.rulebook.pages import BOARD, Block, RuleLocation, page
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.dialogs import CLOSE, Dialog
from game.client.ui.widgets import Scroll

_INDEX = 190


class RulebookDialog(Dialog):
    width = 1230

    def __init__(self, rules: str, marked: RuleLocation | None = None) -> None:
        super().__init__("The rules", [CLOSE._replace(keys=(*CLOSE.keys, "f3"))])
        self._pages = [name for name in (rules, BOARD) if page(name)]
        self.page, self.marked = marked.page if marked else self._pages[0], marked.block if marked else None
        self._seeking: Block | None = self.marked
        self._text = Scroll()
        self._set: tuple[object, list[Setting]] = None, []

    def turn_to(self, name: str, block: Block) -> None:
        self.page, self._seeking = name, block

    def on_key(self, key: str) -> None:
        if key in ("up", "down"):
            self._text.turn(1 if key == "up" else -1)

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        room = FRect(left + _INDEX, top, width - _INDEX + 12, canvas.rect.height - 172)
        if (made_for := (self.page, width, canvas.scale)) != self._set[0]:
            self._set = made_for, set_page(canvas, page(self.page), room.width - 36)
        if sought := next((one for one in self._set[1] if one.block is self._seeking), None):
            above = room.height / 3 if sought.block is self.marked else 0
            self._text.offset, self._seeking = max(sought.rect.top - above, 0), None
        self._draw_index(canvas, FRect(left, top, _INDEX - 16, 24))
        self._text.draw(canvas, room, partial(self._draw_page, canvas, room.left + 10))
        return room.bottom

    def _draw_index(self, canvas: Canvas, row: FRect) -> None:
        headings = [one for one in self._set[1] if one.block.kind in ("title", "heading")]
        here = [one.block for one in headings if one.rect.top <= self._text.offset + 30][-1]
        for name in self._pages:
            for block in (one for one in page(name) if one.kind in ("title", "heading")):
                is_title, label = block.kind == "title", block.texts[0].split(":")[0]
                row.top += 10 * (is_title and name != self._pages[0])
                if (
                    canvas.add(HitArea(row.copy(), label, partial(self.turn_to, name, block)))
                    or block is here
                ):
                    canvas.box(row, style.RAISED if block is here else style.WELL, 5)
                ink = style.STRONG.coloured(style.GOLD) if is_title else style.TextStyle(14.5)
                canvas.text(
                    label, row.left + (8 if is_title else 18), row.centery, ink, max_width=row.width - 22
                )
                row.top += row.height

    def _draw_page(self, canvas: Canvas, left: float, top: float) -> float:
        for block, place, pieces in self._set[1]:
            if not canvas.shows(rect := place.move(left, top)):
                continue
            if block is self.marked:
                canvas.box(
                    rect.inflate(14, 0 if block.table else 8), style.faded(style.GOLD, 36), 5, style.GOLD
                )
            elif block.table:
                canvas.box(FRect(rect.left, rect.bottom - 1, rect.width, 1), style.RULE)
            for piece in pieces:
                canvas.text(piece.text, left + piece.x, top + piece.y, piece.type)
        return top + self._set[1][-1].rect.bottom + 12
