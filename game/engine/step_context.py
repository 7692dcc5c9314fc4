"""The context in which a step of the rules reads and changes the battle."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.terrain import Stack
from game.dice.sources import BattleDice
from game.engine.events import (
    Callout,
    Entered,
    Event,
    Fired,
    Glimpsed,
    GroundSet,
    LogLine,
    Moved,
    PrivateStateSet,
    PublicStateSet,
    ShotStyle,
    Sighted,
    TextSpan,
    UnitSet,
    apply,
)
from game.engine.fog import VisibilityTracker, is_concealed, is_in_enemy_sight, knows
from game.engine.log_redaction import LogPart, ids_in, redact, span_of, with_agreement
from game.engine.position import Position
from game.engine.setup import Setup, T
from game.engine.state import Command, PrivateState, PublicState, State, Step, U, Unit
from game.engine.view import View, view_of
from game.engine.wording import listed


class StepContext(Position[U, T]):
    """One step being run. Nothing reaches the battle until it has run to its end."""

    def __init__(self, setup: Setup[U, T], state: State[U], rule: str = "") -> None:
        super().__init__(setup, replace(state, agenda=state.agenda[1:]))
        self.step = state.agenda[0]
        self.dice = BattleDice(state.dice.seed, state.dice.rolls, state.dice.typing, state.dice.faces)
        self.events: list[Event[U]] = []
        self.revealed = False  # whether someone learnt what they could not take back
        self.rolling_for: tuple[LogPart, ...] = ()
        self._rule, self._pushed = rule, 0
        self._orders: tuple[object, Mapping[tuple[str, str], list[Command]]] = None, {}
        self._trackers = {team: VisibilityTracker(self, team) for team in setup.teams if setup.fog}

    @property
    def state(self) -> State[U]:
        return self._state

    @state.setter
    def state(self, state: State[U]) -> None:
        self._state = state
        if state.units is not self.units:
            self.units, self._index = state.units, None

    @classmethod
    def for_edit(cls, setup: Setup[U, T], state: State[U]) -> "StepContext[U, T]":
        """Return a context for a change that is no step of the rules, and leaves the agenda as it is."""
        return cls(setup, replace(state, agenda=(Step(""), *state.agenda)))

    def view(self, side: str, step: Step | None = None) -> View[U, T]:
        return view_of(self.setup, self.state, side, step)

    def push(self, *steps: Step | str) -> None:
        """Put steps next on the agenda, after any that this step has already put there."""
        new = tuple(Step(step) if isinstance(step, str) else step for step in steps)
        agenda = self.state.agenda
        self.state = replace(self.state, agenda=agenda[: self._pushed] + new + agenda[self._pushed :])
        self._pushed += len(new)

    def ask_all(self, decision: str) -> None:
        """Put a decision on the agenda for each side. A sealed one is then made by all at once."""
        self.push(*(Step(decision, side) for side in self.sides_playing))

    def set_orders(self, side: str, orders: Iterable[Command]) -> None:
        self.state = replace(self.state, orders={**self.state.orders, side: tuple(orders)})

    def order(self, unit: Unit, *verbs: str) -> Command | None:
        """Return the unit's order with one of these verbs. A step asks often, so they are kept by unit."""
        if self._orders[0] is not self.state.orders:
            by_unit = defaultdict[tuple[str, str], list[Command]](list)
            for side, orders in self.state.orders.items():
                for order in orders:
                    by_unit[side, order.unit].append(order)
            self._orders = self.state.orders, by_unit
        for order in self._orders[1].get((unit.side, unit.id), ()):
            if order.verb in verbs:
                return order
        return None

    def all_orders(self, *verbs: str) -> list[Command]:
        return [order for side in self.setup.side_ids for order in self.orders(side, *verbs)]

    def keep_orders(self, *verbs: str) -> None:
        """Forget every order but those with these verbs."""
        for side in self.setup.side_ids:
            self.set_orders(side, self.orders(side, *verbs) if verbs else ())

    def emit(self, event: Event[U], last_glimpses: Mapping[str, U] | None = None) -> None:
        """Record an event, and apply it. `last_glimpses` has a moving unit as each team last saw it."""
        before = self.units
        self.events.append(event)
        self.state = apply(self.state, event)
        for team, tracker in self._trackers.items():
            for note in tracker.notes(event, before, last_glimpses.get(team) if last_glimpses else None):
                self.emit(note)

    def replay(self, events: Iterable[Event[U]]) -> None:
        """Record and apply events from another context, which has already noted who sees what."""
        for event in events:
            self.events.append(event)
            self.state = apply(self.state, event)

    def sees(self, side: str, unit: Unit) -> bool:
        """Return whether a side sees what a unit does just now."""
        if not self._trackers:
            return knows(self, side, self.units[unit.id])
        team = self.setup.team_of(side)
        return team == self.setup.team_of(unit.side) or self._trackers[team].watched(unit.id)

    def _sees_id(self, side: str, unit: str) -> bool:
        return self.sees(side, self.units[unit])

    def witnesses(self, *units: Unit) -> tuple[str, ...] | None:
        """Return the sides that see all of these units; None for everyone."""
        if not (self.setup.fog or [unit for unit in units if is_concealed(self.units[unit.id])]):
            return None
        return self._audience(s for s in self.setup.side_ids if all(self.sees(s, unit) for unit in units))

    def _audience(self, sides: Iterable[str]) -> tuple[str, ...] | None:
        audience = tuple(sides)
        return None if audience == self.setup.side_ids else audience

    def update_unit(self, unit: U, **fields: Any) -> U:
        """Change some fields of a unit as it now stands, and return it."""
        before = self.units[unit.id]
        after = replace(before, **fields)
        if after != before:
            self.revealed |= before.hidden and not after.hidden
            self.emit(UnitSet(unit=after, seen_by=self.witnesses(before)))
        if before.aboard and after.at is not None:
            self._note_move(after, (after.at,))
        return after

    def mark_units(self, units: Iterable[U], **fields: Any) -> list[U]:
        """Change fields that bear on neither place nor sight in many units at once, and return them."""
        pairs = [(before := self.units[unit.id], replace(before, **fields)) for unit in units]
        changed = {after.id: after for before, after in pairs if after != before}
        if self._trackers:  # each change may call for a marker
            for unit in changed.values():
                self.update_unit(unit, **fields)
        elif changed:
            self.events += [UnitSet(unit=unit, seen_by=self.witnesses(unit)) for unit in changed.values()]
            self.state = replace(self.state, units=self.units | changed)
        return [after for _, after in pairs]

    def add_unit(self, unit: U) -> U:
        """Put a new unit into the battle, or an old one back."""
        after = self.with_units([unit])
        self.emit(
            UnitSet(
                unit=unit, seen_by=self._audience(s for s in self.setup.side_ids if knows(after, s, unit))
            )
        )
        return unit

    def remove_unit(self, unit: U, fate: str, **fields: Any) -> U:
        """Take a unit out of the battle, saying why in `fate`, and return it."""
        return self.update_unit(unit, at=None, aboard="", fate=fate, **fields)

    def move(self, unit: U, path: tuple[Cell, ...]) -> U:
        """Move a unit along a path, and return it. Under fog the enemy is shown only what it sees."""
        unit = self.units[unit.id]
        if not path:
            return unit
        watchers: list[str] = []
        last_glimpses = {}
        for team, sides in self.setup.teams.items():
            tracker = None if unit.side in sides else self._trackers.get(team)
            seen = tracker.glimpses(unit, path) if tracker else None
            if seen is None or seen == [(unit.at, *path)]:
                watchers += sides if self.sees(sides[0], unit) else ()
                continue
            for first, *rest in seen:
                glimpse = replace(unit, at=first)
                self.emit(Glimpsed(unit=glimpse, path=tuple(rest), seen_by=sides, redacted_copy=True))
                last_glimpses[team] = replace(unit, at=(first, *rest)[-1])
        audience = self._audience(side for side in self.setup.side_ids if side in watchers)
        self.emit(Moved(unit=unit.id, path=path, seen_by=audience), last_glimpses)
        self._note_move(self.units[unit.id], path)
        return self.units[unit.id]

    def _note_move(self, unit: U, path: tuple[Cell, ...]) -> None:
        """Record what a scenario's events need to know of a move, for the unit and its riders."""
        for one in (unit, *self.riders(unit)) if self.setup.script else ():
            for place in self.setup.script.places_at(path[-1]):
                if one.id not in self.state.story.entered.get(place.id, ()):
                    self.emit(Entered(place=place.id, unit=one.id, seen_by=()))
            self.note_sighting(one, path)

    def note_sighting(self, unit: U, cells: Iterable[Cell]) -> None:
        """Record that an enemy sees a unit in one of these cells, if an event is waiting for that."""
        watched = any(all(map(unit.answers_to, one.names)) for one in self.setup.script.triggers("seen"))
        if watched and unit.id not in self.state.story.sighted and is_in_enemy_sight(self, unit, cells):
            self.emit(Sighted(unit=unit.id, seen_by=()))

    def set_ground(self, cell: Cell, stack: Stack) -> None:
        self.emit(GroundSet(cell=cell, stack=stack))

    def set_much_ground(self, stacks: Mapping[Cell, Stack]) -> None:
        """Do as `set_ground` would for each cell, but copy the edits and look round only once."""
        events = [GroundSet(cell=cell, stack=stack) for cell, stack in stacks.items()]
        if events:
            self.events += events[:-1]
            self.state = replace(self.state, edits=tuple({**dict(self.state.edits), **stacks}.items()))
            self.emit(events[-1])

    def set_public(self, value: PublicState) -> None:
        if value != self.public(type(value)):
            self.emit(PublicStateSet(value=value))

    def set_private(self, side: str, value: PrivateState) -> None:
        self.emit(PrivateStateSet(side=side, value=value, seen_by=(side,)))

    def rolls_for(self, *parts: LogPart) -> None:
        """Say whom or what the next dice concern, for someone who is asked to throw real ones."""
        self.rolling_for = parts

    def trace_fire(self, unit: Unit, target: Unit, style: ShotStyle) -> None:
        """Have a shot drawn from a unit to its target."""
        self.rolls_for(unit, " against ", target)
        start, end = self.cell_or_none(unit), self.cell_or_none(target)
        if start is None or end is None:
            return
        self.emit(Fired(start=start, end=end, style=style, seen_by=self.witnesses(unit, target)))
        # Some see only the burst.
        hit = tuple(s for s in self.setup.side_ids if self.sees(s, target) and not self.sees(s, unit))
        if hit and style != "look":
            self.emit(Fired(start=end, end=end, seen_by=hit, redacted_copy=True))

    def log(
        self,
        *parts: LogPart,
        working: str = "",
        event: LogLine | None = None,
        rule: str | None = None,
        callouts: Iterable[Callout] = (),
    ) -> None:
        """Write a line in the log, with the dice thrown since the last. Each side is told what it may know.

        `event` gives the facts behind the words, and `callouts` what the map says if not the event's usual
        word. `rule` is needed only where it is not the step's own.
        """
        line = replace(
            event or LogLine(),
            words=with_agreement([self._span_of(part) for part in parts], parts),
            working=working,
            throws=self.dice.take_throws(),
            rule=rule or self._rule,
            callouts=tuple(callouts),
        )
        if not self.setup.fog and not any(is_concealed(self.units[name]) for name in ids_in(line, parts)):
            self.emit(replace(line, seen_by=None))
            return
        heard = {
            side: redact(line, parts, side, partial(self._sees_id, side), self.setup)
            for side in self.setup.side_ids
        }
        self.emit(replace(line, seen_by=self._audience(side for side in heard if heard[side] is line)))
        for share in heard.values():
            if share is not None and share is not line:
                self.emit(share)

    def _span_of(self, part: LogPart) -> TextSpan:
        if isinstance(part, Unit):
            return replace(span_of(part), at=self.cell_or_none(self.units.get(part.id, part)))
        return span_of(part)

    def side_name(self, side: str) -> TextSpan:
        return TextSpan(self.setup.name_of(side), side)

    def side_names(self, sides: Iterable[str]) -> list[str | TextSpan]:
        return listed(map(self.side_name, sides))
