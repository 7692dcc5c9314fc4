"""Running the game: whose eyes, whose dice, and going back to any decision."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.client.map.map_view import side_colours
from game.client.screens.referee.tool import ROW, Tool, heading
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.form import choice_row
from game.client.ui.widgets import list_row
from game.engine.events import Event, LogLine, Paused, RoundBegan
from game.engine.history import witnessed
from game.engine.mechanics import mechanics_of
from game.engine.state import PUBLIC, REFEREE

_LINE = 38


class Point(NamedTuple):
    place: int
    round: int
    decision: str
    side: str  # "" for both
    led_to: str


def points(journal: Sequence[Event[Any]], eyes: str) -> list[Point]:
    """Each decision so far, with the first thing that came of it."""
    found: list[Point] = []
    number = 0
    for place, event in enumerate(journal):
        if isinstance(event, RoundBegan):
            number = event.round
        elif isinstance(event, Paused):
            first = event.agenda[0]
            sides = {step.side for step in event.agenda[:2] if step.name == first.name}
            if eyes in (REFEREE, *sides):  # that the other side had a choice may be a secret
                found.append(Point(place, number, first.name, first.side if len(sides) == 1 else "", ""))
        elif isinstance(event, LogLine) and found and not found[-1].led_to and witnessed(event, eyes):
            found[-1] = found[-1]._replace(led_to=event.text)
    return found


class GameTool(Tool):
    name = "Table"
    _points: tuple[object, list[Point]] = (None, [])

    def prompt(self) -> str:
        return "Choose whose view is shown and who rolls real dice, or go back to any decision."

    def _set_dice(self, side: str, real: bool) -> None:
        self.desk.throw_real_dice(
            [
                one
                for one in self.desk.setup.side_ids
                if (real if one == side else one in self.desk.real_dice_sides)
            ]
        )

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        setup, chair = self.desk.setup, self.screen.chair
        row = FRect(column.left, heading(canvas, column, top, "Show"), column.width, ROW)
        choice_row(
            canvas,
            row,
            "Show",
            {REFEREE: "Everything", PUBLIC: "Public", **{s.id: s.name for s in setup.sides}},
            chair.eyes,
            self.screen.look_through,
        )
        row.top = heading(canvas, column, row.bottom + 2, "Dice")
        for side in setup.sides:
            ink = style.STRONG.coloured(side_colours(setup, side.id).text)
            canvas.text(side.name, row.left + 2, row.centery, ink, max_width=row.width - 176)
            place, real = FRect(row.right - 168, row.top, 168, ROW), side.id in self.desk.real_dice_sides
            choice_row(
                canvas,
                place,
                f"Dice of {side.id}",
                {False: "Computer", True: "Real"},
                real,
                partial(self._set_dice, side.id),
            )
            row.top += ROW + 5
        return (
            self._draw_points(canvas, column, heading(canvas, column, row.top, "Play on from"))
            if self.desk.begun
            else row.top
        )

    def _draw_points(self, canvas: Canvas, column: FRect, top: float) -> float:
        battle, eyes = self.desk.battle, self.screen.chair.eyes
        if (key := (battle, len(battle.journal), eyes)) != self._points[0]:
            self._points = key, points(battle.journal, eyes)
        for point in reversed(self._points[1]):
            line, decision = (
                FRect(column.left, top, column.width, _LINE),
                mechanics_of(battle.setup).decisions[point.decision],
            )
            if line.colliderect(canvas.rect):
                when = f"Round {point.round}" if point.round else "Set-up"
                whose = f", {battle.setup.name_of(point.side)}" if point.side in battle.setup.side_ids else ""
                list_row(canvas, line, f"Point {point.place}", partial(self.desk.play_on_from, point.place))
                ink = style.TextStyle(14, side_colours(battle.setup, point.side).text, style.BOLD)
                canvas.text(
                    f"{when}: {decision.title}{whose}", line.left, top + 11, ink, max_width=line.width
                )
                canvas.text(
                    f"then {point.led_to}"
                    if point.led_to
                    else "Nothing came of it."
                    if point is not self._points[1][-1]
                    else "The latest decision.",
                    line.left,
                    top + 28,
                    style.SMALL,
                    max_width=line.width,
                )
            top += _LINE
        return top + 8
