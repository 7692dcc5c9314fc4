"""Asking for a hint, and showing it on the map."""

from collections.abc import Callable
from functools import partial

from game.ai.hints import Hint, hint
from game.board.grid import Cell
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.panels.paper_note import PaperNote
from game.client.screens.board.map_pane import MapPane
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import Choice
from game.engine.state import Command
from game.engine.view import AnyView
from game.hosting.thinkers import think_about


class HintRequest:
    """One hint, for one view."""

    def __init__(self, view: AnyView, selected: str) -> None:
        self.view, self._note = view, PaperNote()
        self._future = think_about(view, hint, selected)

    @property
    def answer(self) -> Hint | None:
        return self._future.result() if self._future.done() else None

    def _way(self) -> list[Cell]:
        """Return the cells from the hint's unit to where it is to go or fire."""
        if self.answer is None:
            return []
        command, view = self.answer.command, self.view
        start = view.cell_or_none(view.units[command.unit]) if command.unit else None
        way = command.path or ((view.cell_of(view.units[command.target]),) if command.target else ())
        return [start, *way] if start else list(way[-1:])

    def draw_marks(self, canvas: Canvas, camera: Camera) -> None:
        way = self._way()
        marks.border(canvas.surface, camera, {*way[:1], *way[-1:]}, style.GOLD, 4 * canvas.scale)
        if way and way[0] != way[-1]:
            points, clear = list(map(camera.centre, way)), camera.cell_size * 0.3
            colour, width = style.blend(style.GOLD, style.INK, 0.3), max(camera.cell_size / 11, 3)
            marks.arrow(canvas.surface, points, colour, width, True, (clear, 0))

    def draw(self, canvas: Canvas, pane: MapPane, give: Callable[[Command], object], dismiss: Action) -> None:
        # The note always takes Enter, which would otherwise commit the turn.
        if self.answer:
            do_it = Choice("Do it", partial(give, self.answer.command), ("y", "return"))
            choices = [Choice("Close", dismiss, ("escape",)), do_it]
        else:
            choices = [Choice("Close", dismiss, ("escape", "return"))]
        pane.floats.avoid(self._way())
        pane.float_note(
            canvas, "hint", self._note, self.answer.sentence if self.answer else "Thinking it over…", choices
        )
