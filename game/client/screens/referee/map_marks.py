"""What the table adds to the map: a unit's reach, units to come, and the shot that dice are wanted for."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pygame import Vector2

from game.board.grid import Cell
from game.client.map import marks
from game.client.screens.battle import order_marks
from game.client.screens.board.map_pane import MapPane
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.engine.events import Event, Fired
from game.engine.history import witnessed
from game.engine.state import Unit
from game.engine.view import AnyView
from game.plugin.ruleset import rules_of


@lru_cache(maxsize=2)
def _reach(view: AnyView, unit: Unit) -> frozenset[Cell]:
    return frozenset(rules_of(view.setup).analysis.reach(view, unit) if view.cell_or_none(unit) else ())


def draw_reach(canvas: Canvas, pane: MapPane) -> None:
    if unit := pane.selected_unit:
        order_marks.draw_region(canvas.surface, pane.camera, pane.view, unit.side, _reach(pane.view, unit))


def draw_units_to_come(canvas: Canvas, pane: MapPane) -> None:
    """Draw a faint counter where each reserve or late unit is to arrive."""
    view, roomy = pane.view, pane.camera.cell_size > 52 * canvas.scale
    pixels = round(11 * canvas.scale)
    for unit in view.units.values():
        if unit.entry and unit.entry not in view.occupants:
            pane.map_view.draw_ghost(canvas.surface, view, unit, unit.entry, 150)
            below = pane.camera.centre(unit.entry) + Vector2(0, pane.map_view.counter_size / 2)
            due = f"round {unit.arrives}" if roomy else f"R{unit.arrives}"
            label = "reserve" if unit.reserve else due
            place = marks.label_place(pane.camera, unit.entry, label, below, pixels)
            marks.label(canvas.surface, label, place.center, pixels, style.PAPER, style.INK)


def draw_shot(canvas: Canvas, pane: MapPane, under_way: Sequence[Event[Any]]) -> None:
    seen = (event for event in under_way if witnessed(event, pane.view.side))
    if shots := [event for event in seen if isinstance(event, Fired) and event.start != event.end]:
        ends = [pane.camera.centre(shots[-1].start), pane.camera.centre(shots[-1].end)]
        width, clear = max(pane.camera.cell_size / 11, 3), pane.map_view.counter_size * 0.4
        marks.arrow(canvas.surface, ends, style.DANGER, width, short_of=(clear, clear))
