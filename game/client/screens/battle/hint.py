"""Asking for a hint, and showing it on the map."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ai.hints import Hint, hint
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.screens.board.map_pane import AnyView
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.widgets import button
from game.engine.state import Command
from game.hosting.background import in_the_background

_WIDTH = 640


class HintRequest:
    """One hint, for one view."""

    def __init__(self, view: AnyView, selected: str) -> None:
        self.view = view
        self._future = in_the_background(hint, view, selected)

    @property
    def answer(self) -> Hint | None:
        return self._future.result() if self._future.done() else None

    def draw_marks(self, canvas: Canvas, camera: Camera) -> None:
        if self.answer is None:
            return
        command, view = self.answer.command, self.view
        start = view.cell_or_none(view.units[command.unit]) if command.unit else None
        way = command.path or ((view.cell_of(view.units[command.target]),) if command.target else ())
        cells = {*filter(None, [start]), *way[-1:]}
        marks.border(canvas.surface, camera, cells, style.GOLD, 4 * canvas.scale)
        if start and way and way[-1] != start:
            points, clear = [camera.centre(cell) for cell in (start, *way)], camera.cell_size * 0.3
            colour, width = style.blend(style.GOLD, style.INK, 0.3), max(camera.cell_size / 11, 3)
            marks.arrow(canvas.surface, points, colour, width, True, (clear, 0))

    def draw(
        self, canvas: Canvas, area: FRect, give: Callable[[Command], object], dismiss: Callable[[], object]
    ) -> None:
        text, width = self.answer.sentence if self.answer else "Thinking it over…", _WIDTH - 176
        box = FRect(
            area.centerx - _WIDTH / 2, area.top + 26, _WIDTH, max(canvas.height(text, width), 30) + 16
        )
        canvas.panel(box, style.WELL, 8, style.GOLD)
        canvas.paragraph(text, box.left + 14, box.centery - canvas.height(text, width) / 2, width)
        place = FRect(box.right - 78, box.centery - 15, 68, 30)
        button(canvas, place, "Close", dismiss, "escape")
        if self.answer:
            button(canvas, place.move(-74, 0), "Do it", partial(give, self.answer.command), "y", look="main")
