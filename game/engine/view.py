"""What one side may know. The window and the computer player are given nothing else."""

from msgspec.structs import replace

from game.engine.fog import known_units
from game.engine.position import Position
from game.engine.setup import Setup, T
from game.engine.state import REFEREE, Command, State, Step, U


class View(Position[U, T]):
    """A position with the other side's secrets left out. `step` is this side's decision, if it has one."""

    def __init__(self, setup: Setup[U, T], state: State[U], side: str, step: Step | None = None) -> None:
        super().__init__(setup, state)
        self.side = side
        self.step = step
        self.ahead: tuple[Step, ...] = ()  # the sequence of play after that decision, as far as it is known
        self.together = False  # whether the other side makes the same decision at the same time

    @property
    def asked(self) -> Step:
        """The decision in hand, where there is known to be one."""
        assert self.step is not None
        return self.step

    @property
    def draft(self) -> tuple[Command, ...]:
        return self.state.orders.get(self.side, ())

    @property
    def in_fog(self) -> bool:
        return self.setup.fog and self.side != REFEREE and self.state.result is None

    @property
    def markers(self) -> list[U]:
        """The enemies that are out of sight, as and where they were last seen."""
        return [unit for unit in self.state.last_seen.values() if unit.at is not None]

    def with_draft(self, orders: tuple[Command, ...]) -> "View[U, T]":
        view = View(self.setup, replace(self.state, orders={self.side: orders}), self.side, self.step)
        view._occupants, view.ahead, view.together = self._occupants, self.ahead, self.together
        return view


def view_of(setup: Setup[U, T], state: State[U], side: str, step: Step | None = None) -> View[U, T]:
    """Return a side's view. It is built up from what the side may know, so a new secret stays out of it."""
    units = known_units(Position(setup, state), side)
    lost = {name: was for name, was in state.last_seen.items() if name not in units}
    if step is not None and step.target not in units:
        step = replace(step, target="")
    known = State(
        units=units,
        objectives=state.objectives,
        round=state.round,
        edits=state.edits,
        public=state.public,
        private={owner: kept for owner, kept in state.private.items() if side in (owner, REFEREE)},
        last_seen=lost if side in setup.side_ids else {},
        result=state.result,
        orders=state.orders if side == REFEREE else {side: state.orders.get(side, ())},
    )
    return View(setup, known, side, step)
