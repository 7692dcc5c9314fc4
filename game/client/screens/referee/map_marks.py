"""What the referee's table adds over the map: reach, the shot in hand, the dice tray and calls."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.board.grid import Cell
from game.client.map import marks
from game.client.screens.battle import order_marks
from game.client.screens.board.screen import AnyView
from game.client.screens.referee.calls import draw_call
from game.client.screens.referee.dice_tray import roll_in_words
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.engine.events import Fired
from game.engine.history import witnessed
from game.engine.state import Unit
from game.plugin.ruleset import rules_of

if TYPE_CHECKING:
    from game.client.screens.referee.screen import RefereeScreen


@lru_cache(maxsize=2)
def _reach(view: AnyView, unit: Unit) -> frozenset[Cell]:
    return frozenset(rules_of(view.setup).analysis.reach(view, unit) if view.cell_or_none(unit) else ())


def draw_marks(screen: "RefereeScreen", canvas: Canvas, over_counters: bool) -> None:
    view, camera = screen.shown, screen.camera
    busy = screen.deciding or screen.sight.overlay or screen.tray or screen.calling
    if not over_counters and not busy and (unit := view.units.get(screen.selected)):
        order_marks.draw_region(canvas.surface, camera, view, unit.side, _reach(view, unit))
    if screen.compares:
        screen.compare.draw_pin(canvas, over_counters)
    if screen.tool:
        screen.tool.draw_marks(canvas, over_counters)
    seen = (event for event in screen.battle.under_way if witnessed(event, screen.chair.eyes))
    shots = [event for event in seen if isinstance(event, Fired) and event.start != event.end]
    if over_counters and shots and not screen.playback.behind:
        ends, clear = [*map(camera.centre, (shots[-1].start, shots[-1].end))], screen.table.counter_size * 0.4
        marks.arrow(
            canvas.surface, ends, style.DANGER, max(camera.cell_size / 11, 3), short_of=(clear, clear)
        )


def draw_questions(screen: "RefereeScreen", canvas: Canvas) -> None:
    if screen.tray and not screen.playback.behind:
        about = [part.id for part in screen.battle.rolling_for if isinstance(part, Unit)]
        words = roll_in_words(screen.battle, screen.shown)
        screen.tray.draw(canvas, partial(_settle, screen, about), screen.setup, *words)
    elif screen.calling:
        draw_call(canvas, partial(_settle, screen, [screen.selected]), screen.desk, screen.shown)


def _settle(screen: "RefereeScreen", about: Sequence[str], box: FRect) -> None:
    """At the foot of the map, or at its head if that hides fewer of the units that it is about."""
    view, area = screen.shown, screen.map_area
    cells = (view.cell_or_none(view.units[name]) for name in about if name in view.units)
    points = [screen.camera.centre(cell) / screen.app.scale for cell in cells if cell]
    low, high = (
        box.move_to(midbottom=(area.centerx, area.bottom - 10)),
        box.move_to(midtop=(area.centerx, area.top + 10)),
    )
    box.update(min(low, high, key=lambda place: sum(map(place.inflate(30, 30).collidepoint, points))))
