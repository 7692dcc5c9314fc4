"""The rules in a dialog: a rule set's page and the board's, with a list of their sections."""

from functools import partial

from pygame import FRect

from game.client.rulebook.layout import PlacedBlock, lay_out_page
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
        self._text, self._index = Scroll(), Scroll()
        self._placed: list[PlacedBlock] = []
        self._placed_for: object = None

    def turn_to(self, name: str, block: Block) -> None:
        self.page, self._seeking = name, block

    def on_key(self, key: str) -> None:
        if key in ("up", "down"):
            self._text.turn(1 if key == "up" else -1)

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        room = FRect(left + _INDEX, top, width - _INDEX + 12, canvas.rect.height - 172)
        if (made_for := (self.page, width, canvas.scale)) != self._placed_for:
            self._placed_for, self._placed = made_for, lay_out_page(canvas, page(self.page), room.width - 36)
        if sought := next((one for one in self._placed if one.block is self._seeking), None):
            above = room.height / 3 if sought.block is self.marked else 0
            self._text.offset, self._seeking = max(sought.rect.top - above, 0), None
        index = FRect(left, top, _INDEX - 4, room.height)
        self._index.draw(canvas, index, partial(self._draw_index, canvas, left))
        self._text.draw(canvas, room, partial(self._draw_page, canvas, room.left + 10))
        return room.bottom

    def _draw_index(self, canvas: Canvas, left: float, top: float) -> float:
        passed = [one.block for one in self._placed if one.rect.top <= self._text.offset + 30]
        here = next((block for block in reversed(passed) if block.is_heading), None)
        for name in self._pages:
            for block in (one for one in page(name) if one.is_heading):
                row, label = FRect(left, top, _INDEX - 16, 24), block.texts[0].split(":")[0]
                if canvas.add(HitArea(row, label, partial(self.turn_to, name, block))) or block is here:
                    canvas.box(row, style.RAISED if block is here else style.WELL, 5)
                indent, ink = (8, style.SECTION) if block.kind == "title" else (18, style.TextStyle(14.5))
                canvas.text(label, left + indent, row.centery, ink, max_width=row.width - 22)
                top = row.bottom
            top += 10
        return top - 10

    def _draw_page(self, canvas: Canvas, left: float, top: float) -> float:
        for block, place, pieces in self._placed:
            if not canvas.shows(rect := place.move(left, top)):
                continue
            if block is self.marked:
                highlight = rect.inflate(14, 0 if block.table else 8)
                canvas.box(highlight, style.faded(style.GOLD, 36), 5, style.GOLD)
            elif block.table:
                canvas.box(FRect(rect.left, rect.bottom - 1, rect.width, 1), style.RULE)
            for piece in pieces:
                canvas.text(piece.text, left + piece.x, top + piece.y, piece.style)
        return top + self._placed[-1].rect.bottom + 12
