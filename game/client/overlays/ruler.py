"""The ruler: two cells, and all that there is to say about the line between them."""

from dataclasses import dataclass

from pygame import FRect

from game.board.grid import Cell, cell_name
from game.board.sight import SightLine, sight_line
from game.client.overlays.height_profile import draw_height_profile
from game.client.overlays.lines import draw_stroke
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.engine.position import AnyPosition
from game.plugin.ruleset import rules_of
from game.plugin.sight_text import cover_in_words, distance_in_words, sight_reason, sight_verdict

_INKS = {"clear": style.GOOD, "grazed": style.GOLD, "blocked": style.BAD}


@dataclass
class Ruler:
    start: Cell | None = None
    end: Cell | None = None
    pinned: bool = False

    def click(self, cell: Cell) -> None:
        if self.start is None or self.pinned:
            self.start, self.end, self.pinned = cell, None, False
        elif cell != self.start:
            self.end, self.pinned = cell, True

    def point(self, cell: Cell | None) -> None:
        if cell and not self.pinned:
            self.end = cell

    def line(self, view: AnyPosition) -> SightLine | None:
        if self.start is None or self.end in (None, self.start):
            return None
        return sight_line(view.land, self.start, self.end)

    @property
    def hint(self) -> str:
        if self.start is None:
            return "Click the cell to measure from."
        return "Click a cell to measure afresh." if self.pinned else "Point at a cell; click to pin the line."

    def draw_panel(self, canvas: Canvas, column: FRect, top: float, view: AnyPosition) -> float:
        line, rules, left, width = self.line(view), rules_of(view.setup), column.left, column.width
        if line is None:
            top = canvas.paragraph("Ruler", left, top, width, style.HEADING)
            return canvas.paragraph(f"{self.hint} Esc puts the ruler away.", left, top + 4, width)
        look = sight_verdict(line)
        taken = canvas.text(look.capitalize(), left, top + 12, style.HEADING.coloured(_INKS[look]))
        ends = (canvas.at((left + taken + gap, top + 13)) for gap in (14, 74))
        draw_stroke(canvas.surface, next(ends), next(ends), look, 4 * canvas.scale)
        cells = f"{cell_name(line.start)} to {cell_name(line.end)}"
        canvas.text(cells, column.right, top + 13, style.BODY, "right")
        top = canvas.paragraph(distance_in_words(rules, line), left, top + 28, width, style.STRONG)
        top = canvas.paragraph(sight_reason(view.land, line), left, top + 4, width)
        top = canvas.paragraph(cover_in_words(rules, line), left, top + 4, width, style.STRONG)
        draw_height_profile(canvas, FRect(left - 6, top + 8, width + 12, 170), line)
        return top + 186
