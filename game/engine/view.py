"""What one side may know. The window and the computer player are given nothing else."""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from typing import Any

from msgspec.structs import replace

from game.engine.fog import known_units
from game.engine.position import Position
from game.engine.setup import Setup, T
from game.engine.state import REFEREE, Command, State, Step, Story, U, Unit


class View(Position[U, T]):
    """A position with the other sides' secrets left out. `step` is this side's decision, if it has one."""

    def __init__(self, setup: Setup[U, T], state: State[U], side: str, step: Step | None = None) -> None:
        super().__init__(setup, state)
        self.side = side
        self.step = step
        self.ahead: tuple[Step, ...] = ()  # the sequence of play after that decision, as far as it is known
        self.together = False  # whether other sides make the same decision at the same time
        self.commander: str | None = None  # one of several who share the side; None orders all of it
        self.shown_at_start: dict[str, int] = {}  # see `start_strengths_shown`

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
        markers = self.state.last_seen.get(self.setup.team_of(self.side), {})
        return [unit for unit in markers.values() if unit.at is not None]

    def with_draft(self, orders: tuple[Command, ...]) -> "View[U, T]":
        view = View(self.setup, replace(self.state, orders={self.side: orders}), self.side, self.step)
        view._index, view.ahead, view.together = self._indexed, self.ahead, self.together
        view.commander, view.shown_at_start = self.commander, self.shown_at_start
        return view

    def as_if(self, units: Iterable[U], step: Step | None = None) -> "View[U, T]":
        """Return the view as it would be with some units changed, at another decision or at none."""
        return View(self.setup, self.with_units(units).state, self.side, step)

    def for_commander(self, commander: str | None) -> "View[U, T]":
        """Return the same view, in which only one commander's units can be ordered; with None, all can."""
        if commander == self.commander:
            return self
        view = copy(self)
        view.commander = commander
        return view

    def may_order(self, unit: Unit) -> bool:
        """Return whether a unit is the viewer's. One with no commander is anyone's on its side."""
        return unit.side == self.side and (self.commander is None or unit.commander in ("", self.commander))

    @property
    def others_slots(self) -> set[str]:
        """The slots of the draft that hold another commander's orders."""
        if self.commander is None:
            return set()
        return {
            one.slot
            for one in self.draft
            if one.unit in self.units and not self.may_order(self.units[one.unit])
        }


AnyView = View[Any, Any]


def view_of(setup: Setup[U, T], state: State[U], side: str, step: Step | None = None) -> View[U, T]:
    """Return a side's view. It is built up from what the side may know, so a new secret stays out of it."""
    units, team = known_units(Position(setup, state), side), setup.team_of(side)
    lost = {name: was for name, was in state.last_seen.get(team, {}).items() if name not in units}
    setup = setup.known_to(side)
    if step is not None and step.target not in units:
        step = replace(step, target="")
    known = State(
        units=units,
        objectives=state.objectives,
        round=state.round,
        edits=state.edits,
        map_markers=state.map_markers,
        public=state.public,
        private={owner: kept for owner, kept in state.private.items() if side in (owner, REFEREE)},
        last_seen={team: lost} if lost else {},
        story=_known_story(setup, state, side),
        start_strength=_known_strengths(setup, state, side),
        result=state.result,
        orders=state.orders if side == REFEREE else {side: state.orders.get(side, ())},
    )
    return View(setup, known, side, step)


def start_strengths_shown(view: View[U, T], start: State[U]) -> dict[str, int]:
    """Return the strength that the units in a view began with, by side.

    Under fog it is empty, as a unit may have had losses before it was first seen.
    """
    mechanics, strengths = view.setup.rules.mechanics, Counter[str]()
    for unit in () if view.setup.fog else view.units.values():
        if written := start.units.get(unit.id):
            strengths[unit.side] += mechanics.refitted_strength(written, unit) or mechanics.strength(written)
    return dict(strengths)


def _known_story(setup: Setup[U, T], state: State[U], side: str) -> Story:
    """Return the story without unknown events, or whatever would place an enemy that may be unseen."""
    story, allies = state.story, setup.allies(side)
    if side == REFEREE or not setup.script:
        return story if side == REFEREE else Story(points=story.points, out=story.out)
    is_open = state.result is not None or not (setup.fog or state.had_hidden_units)

    def told(unit: str) -> bool:
        return is_open or state.units[unit].side in allies

    entered = {place: tuple(filter(told, units)) for place, units in story.entered.items()}
    return Story(
        happened={name: when for name, when in story.happened.items() if name in setup.script.event_ids},
        entered={place: units for place, units in entered.items() if units},
        held={place: run for place, run in story.held.items() if run and told(run[0][0])},
        sighted=tuple(unit for unit in story.sighted if is_open),
        points=story.points,
        out=story.out,
    )


def _known_strengths(setup: Setup[U, T], state: State[U], side: str) -> dict[str, int]:
    """Return the starting strengths of the side's own team. An enemy's would give away its unseen units."""
    known = setup.side_ids if side == REFEREE or state.result else setup.allies(side)
    return {one: strength for one, strength in state.start_strength.items() if one in known}
