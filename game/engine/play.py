"""The means by which a step of the rules changes the battle."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.terrain import Stack
from game.dice.sources import TableDice
from game.engine.events import Event, Fired, GroundSet, Moved, Said, TrackSet, UnitSet, Words, apply
from game.engine.position import Position
from game.engine.setup import Setup, T
from game.engine.state import Command, State, Step, U, Unit
from game.engine.view import View, knows, view_of


class Play(Position[U, T]):
    """One step being run. Nothing reaches the battle until it has run to its end."""

    def __init__(self, setup: Setup[U, T], state: State[U]) -> None:
        super().__init__(setup, replace(state, agenda=state.agenda[1:]))
        self.step = state.agenda[0]
        self.dice = TableDice(state.dice.seed, state.dice.rolls, state.dice.typing, state.dice.faces)
        self.events: list[Event[U]] = []
        self.revealed = False  # whether someone learnt what they could not take back
        self._pushed = 0

    def view(self, side: str, step: Step | None = None) -> View[U, T]:
        return view_of(self.setup, self.state, side, step)

    def then(self, *steps: Step | str) -> None:
        """Put steps next on the agenda, after any that this step has already put there."""
        new = tuple(Step(step) if isinstance(step, str) else step for step in steps)
        agenda = self.state.agenda
        self.state = replace(self.state, agenda=agenda[: self._pushed] + new + agenda[self._pushed :])
        self._pushed += len(new)

    def ask_both(self, decision: str) -> None:
        self.then(*(Step(decision, side) for side in self.setup.side_ids))

    def set_orders(self, side: str, orders: Iterable[Command]) -> None:
        self.state = replace(self.state, orders={**self.state.orders, side: tuple(orders)})

    def all_orders(self, *verbs: str) -> list[Command]:
        return [order for side in self.setup.side_ids for order in self.orders(side, *verbs)]

    def keep_orders(self, *verbs: str) -> None:
        """Forget every order but those with these verbs."""
        for side in self.setup.side_ids:
            self.set_orders(side, self.orders(side, *verbs) if verbs else ())

    def emit(self, event: Event[U]) -> None:
        self.events.append(event)
        self.state = apply(self.state, event)

    def witnesses(self, *units: Unit) -> tuple[str, ...] | None:
        """The sides that are shown all of these units; None for everyone."""
        sides = [side for side in self.setup.side_ids if all(knows(self, side, unit) for unit in units)]
        return None if len(sides) == len(self.setup.sides) else tuple(sides)

    def change(self, unit: U, **fields: Any) -> U:
        """Change some fields of a unit as it now stands, and return it."""
        before = self.units[unit.id]
        after = replace(before, **fields)
        if after != before:
            self.revealed |= before.hidden and not after.hidden
            self.emit(UnitSet(unit=after, seen_by=self.witnesses(after)))
        return after

    def remove(self, unit: U, fate: str, **fields: Any) -> U:
        return self.change(unit, at=None, aboard="", fate=fate, **fields)

    def move(self, unit: U, path: tuple[Cell, ...]) -> U:
        if path:
            self.emit(Moved(unit=unit.id, path=path, seen_by=self.witnesses(unit)))
        return self.units[unit.id]

    def set_ground(self, cell: Cell, stack: Stack) -> None:
        self.emit(GroundSet(cell=cell, stack=stack))

    def set_track(self, track: str, value: int) -> None:
        if value != self.track(track):
            self.emit(TrackSet(track=track, value=value))

    def trace_fire(self, unit: Unit, target: Unit, style: Literal["direct", "arc", "clash"]) -> None:
        start, end = self.whereabouts(unit), self.whereabouts(target)
        if start is not None and end is not None:
            self.emit(Fired(start=start, end=end, style=style, seen_by=self.witnesses(unit, target)))

    def say(self, *parts: str | Unit | Words, working: str = "") -> None:
        """Write a line in the log, with the dice thrown since the last, for those who know its units."""
        units = [part for part in parts if isinstance(part, Unit)]
        words = tuple(_words(part) for part in parts)
        throws = self.dice.take_throws()
        self.emit(Said(words=words, working=working, throws=throws, seen_by=self.witnesses(*units)))

    def side_name(self, side: str) -> Words:
        return Words(self.setup.name_of(side), side)


def _words(part: str | Unit | Words) -> Words:
    if isinstance(part, Unit):
        return Words(part.name, part.side)
    return Words(part) if isinstance(part, str) else part


def listed(units: Iterable[Unit]) -> list[str | Unit]:
    """Units with commas and "and" between them, for `say`."""
    parts: list[str | Unit] = [part for unit in units for part in (", ", unit)][1:]
    if len(parts) > 1:
        parts[-2] = " and "
    return parts
