"""What one side may know. The window and the computer player are given nothing else."""

from typing import Any

from msgspec.structs import replace

from game.engine.position import Position
from game.engine.setup import Setup, T
from game.engine.state import REFEREE, Command, State, Step, U, Unit


class View(Position[U, T]):
    """A position with the other side's secrets left out. `step` is this side's decision, if it has one."""

    def __init__(self, setup: Setup[U, T], state: State[U], side: str, step: Step | None = None) -> None:
        super().__init__(setup, state)
        self.side = side
        self.step = step

    @property
    def asked(self) -> Step:
        """The decision in hand, where there is known to be one."""
        assert self.step is not None
        return self.step

    @property
    def draft(self) -> tuple[Command, ...]:
        return self.state.orders.get(self.side, ())

    def with_draft(self, orders: tuple[Command, ...]) -> "View[U, T]":
        view = View(self.setup, replace(self.state, orders={self.side: orders}), self.side, self.step)
        view._occupants = self._occupants
        return view


def knows(position: Position[Any, Any], side: str, unit: Unit) -> bool:
    """Whether a side is shown a unit."""
    if side in (unit.side, REFEREE):
        return True
    return not unit.hidden and (not unit.aboard or knows(position, side, position.units[unit.aboard]))


def view_of(setup: Setup[U, T], state: State[U], side: str, step: Step | None = None) -> View[U, T]:
    """Built up from what the side may know, so that a new secret stays out until it is let in."""
    position = Position(setup, state)
    units = {name: unit for name, unit in state.units.items() if knows(position, side, unit)}
    known = State(
        units=units,
        objectives=state.objectives,
        round=state.round,
        edits=state.edits,
        tracks=state.tracks,
        result=state.result,
        orders=state.orders if side == REFEREE else {side: state.orders.get(side, ())},
    )
    return View(setup, known, side, step)
