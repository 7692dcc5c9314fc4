"""Running the game: whose view, who plays, whose dice, and going back to any decision."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from pygame import FRect

from game.ai.players import player_names
from game.client.map.map_view import side_colours
from game.client.screens.referee.picker import picker, side_choice
from game.client.screens.referee.table import RefereeTable
from game.client.screens.referee.tool import Tool, side_label
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.column import ROW, headed_row, heading
from game.client.ui.form import choice_row, columns
from game.client.ui.widgets import button, list_row
from game.engine.events import Event, LogLine, Paused, RoundBegan
from game.engine.history import witnessed
from game.engine.mechanics import mechanics_of
from game.engine.state import PUBLIC, REFEREE
from game.plugin.ruleset import rules_of

_LINE = 38
_SIDE_COLUMNS = 0, 82, 120
_computer_players = lru_cache(maxsize=2)(player_names)  # which searches for plug-ins


class DecisionPoint(NamedTuple):
    place: int
    round: int
    decision: str
    side: str | None  # None for several
    led_to: str | None = None


def decision_points(journal: Sequence[Event[Any]], viewer: str) -> list[DecisionPoint]:
    """Return each decision so far, with the first thing that came of it."""
    found: list[DecisionPoint] = []
    number = 0
    for place, event in enumerate(journal):
        if isinstance(event, RoundBegan):
            number = event.round
        elif isinstance(event, Paused):
            first = event.agenda[0]
            sides = {step.side for step in next(groupby(event.agenda, attrgetter("name")))[1]}
            if viewer in (REFEREE, *sides):  # that another side had a choice may be a secret
                side = first.side if len(sides) == 1 else None
                found.append(DecisionPoint(place, number, first.name, side))
        elif isinstance(event, LogLine) and found and not found[-1].led_to and witnessed(event, viewer):
            found[-1] = found[-1]._replace(led_to=event.text)
    return found


class GameTool(Tool):
    name = "Table"

    def __init__(self, table: RefereeTable, show_view: Callable[[str], object]) -> None:
        super().__init__(table)
        self._show_view = show_view
        self._points: tuple[object, list[DecisionPoint]] = (None, [])

    def prompt(self) -> str:
        return "Choose whose view is shown, who plays and who rolls real dice, or go back to any decision."

    def _set_dice(self, side: str, real: bool) -> None:
        sides = {*self.editor.real_dice_sides, side} if real else set(self.editor.real_dice_sides) - {side}
        self.editor.throw_real_dice([one for one in self.editor.setup.side_ids if one in sides])

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        setup = self.editor.setup
        row = headed_row(canvas, column, top, "Show")
        views = {REFEREE: "Everything", PUBLIC: "Public", **{side.id: side.name for side in setup.sides}}
        side_choice(canvas, self.app, row, "Show", views, self.table.seat.viewer, self._show_view)
        if self.table.seat.viewer in setup.side_ids:
            row.top += ROW + 5
            button(canvas, row, "Briefing and mission", self.table.show_mission)
        _, player, dice = columns(row.move(0, ROW + 2), *_SIDE_COLUMNS, gap=5)
        heading(canvas, player, player.top, "Played by")
        row.top = heading(canvas, dice, dice.top, "Dice")
        players: dict[str | None, str] = {None: "Human"}
        players |= {who: who.capitalize() for who in _computer_players(rules_of(setup))}
        for side in setup.side_ids:
            name, player, dice = columns(row, *_SIDE_COLUMNS, gap=5)
            side_label(canvas, name, setup, side)
            give, who = partial(self.editor.give_to_computer, side), self.editor.computers.get(side)
            picker(canvas, self.app, player, f"Player of {side}", players, [who], give)
            rollers, real = {False: "Computer", True: "Real"}, side in self.editor.real_dice_sides
            choice_row(canvas, dice, f"Dice of {side}", rollers, real, partial(self._set_dice, side))
            row.top += ROW + 5
        if not self.editor.begun:
            return row.top
        return self._draw_points(canvas, column, heading(canvas, column, row.top, "Play on from"))

    def _draw_points(self, canvas: Canvas, column: FRect, top: float) -> float:
        battle, viewer, setup = self.editor.battle, self.table.seat.viewer, self.editor.setup
        if (key := (battle, len(battle.journal), viewer)) != self._points[0]:
            self._points = key, decision_points(battle.journal, viewer)
        for age, point in enumerate(reversed(self._points[1])):
            line = FRect(column.left, top, column.width, _LINE)
            if line.colliderect(canvas.rect):
                when = f"Round {point.round}" if point.round else "Set-up"
                what = mechanics_of(setup).decisions[point.decision].title
                whose = f", {setup.name_of(point.side)}" if point.side in setup.side_ids else ""
                play_on = partial(self.editor.play_on_from, point.place)
                list_row(canvas, line, f"Point {point.place}", partial(self.table.go_back, play_on))
                ink = style.TextStyle(14, side_colours(setup, point.side).text, style.BOLD)
                canvas.text(f"{when}: {what}{whose}", line.left, top + 11, ink, max_width=line.width)
                nothing = "Nothing came of it." if age else "The latest decision."
                outcome = f"then {point.led_to}" if point.led_to else nothing
                canvas.text(outcome, line.left, top + 28, style.SMALL, max_width=line.width)
            top += _LINE
        return top + 8
