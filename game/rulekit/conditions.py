"""How far each of a scenario's conditions has got. Events, missions and the computer all ask here."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from game.engine.position import Position
from game.engine.script import Trigger
from game.engine.state import EXITED, Unit


class Tally(NamedTuple):
    done: int
    needed: int

    @property
    def is_met(self) -> bool:
        return self.done >= self.needed


def concerns(trigger: Trigger, unit: Unit) -> bool:
    """Return whether a unit counts for a condition."""
    return (not trigger.sides or unit.side in trigger.sides) and all(map(unit.answers_to, trigger.names))


def tags_handed_on(position: Position[Any, Any], units: Iterable[Unit]) -> tuple[str, ...]:
    """Return the tags for a unit that is made out of these, so that a scenario's events can follow it."""
    names = ((*unit.tags, unit.id) if position.setup.script.events else unit.tags for unit in units)
    return tuple(dict.fromkeys(chain.from_iterable(names)))


class Tallies:
    """The conditions' progress in one position. From a view, it counts only what the side knows."""

    def __init__(self, position: Position[Any, Any]) -> None:
        self._position, self._story = position, position.state.story

    def of(self, trigger: Trigger) -> Tally:
        story, needed = self._story, trigger.number
        match trigger.kind:
            case "round":
                return Tally(self._position.round, needed)
            case "after":
                then = story.happened.get(trigger.target)
                return Tally(-1 if then is None else self._position.round - then, needed)
            case "enters":
                return Tally(self._count(trigger, story.entered.get(trigger.target, ())), 1)
            case "seen":
                return Tally(self._count(trigger, story.sighted), 1)
            case "exited":
                return Tally(self._count(trigger, self._exited), needed)
            case "holds":
                return Tally(self._rounds_held(trigger), needed)
            case "destroyed":
                return self._destroyed(trigger)
            case "losses":
                return Tally(self._per_cent_lost(trigger), needed)

    def units(self, trigger: Trigger) -> list[Unit]:
        """Return the units that count for a condition, less those that have become part of another."""
        return [unit for unit in self._concerned(trigger) if not self._lives_on(unit)]

    def _concerned(self, trigger: Trigger) -> list[Unit]:
        among = self._by_name.get(trigger.names[0], []) if trigger.names else self._position.units.values()
        return [unit for unit in among if concerns(trigger, unit)]

    def _lives_on(self, unit: Unit) -> bool:
        """Return whether a unit has split or merged into others, which have its id as a tag."""
        return bool(unit.fate) and any(
            not other.is_lost for other in self._by_name[unit.id] if other is not unit
        )

    def _count(self, trigger: Trigger, names: Iterable[str]) -> int:
        units = self._position.units
        return sum(concerns(trigger, units[name]) for name in names if name in units)

    def _rounds_held(self, trigger: Trigger) -> int:
        run = self._story.held.get(trigger.target, ())
        return next((n for n, units in enumerate(reversed(run)) if not self._count(trigger, units)), len(run))

    def _destroyed(self, trigger: Trigger) -> Tally:
        units = self.units(trigger)
        return Tally(sum(unit.is_lost for unit in units), max(len(units) + self._unseen(trigger), 1))

    def _unseen(self, trigger: Trigger) -> int:
        """Return how many of the units that a condition began with are missing from a view."""
        return max(trigger.subject.count - len(self._concerned(trigger)), 0) if self._is_partial else 0

    def _per_cent_lost(self, trigger: Trigger) -> int:
        """Return the share lost; with nothing to narrow it, the greatest of any side."""
        started = self._position.state.start_strength
        if trigger.names or any(side not in started for side in trigger.sides):
            return self._per_cent_of_subject(trigger)
        shares = (
            _per_cent(sum(started[side] for side in sides), sum(self._strengths[side] for side in sides))
            for sides in ([trigger.sides] if trigger.sides else [(side,) for side in started])
        )
        return max(shares, default=0)

    def _per_cent_of_subject(self, trigger: Trigger) -> int:
        subject, left = trigger.subject, [unit for unit in self.units(trigger) if not unit.is_lost]
        if self._unseen(trigger):
            return 0
        if not subject.strength:  # such as unarmed carriers
            return _per_cent(subject.count, len(left))
        return _per_cent(subject.strength, sum(map(self._position.setup.rules.mechanics.strength, left)))

    @property
    def _is_partial(self) -> bool:
        """Whether this is one side's view, which has only its own team's starting strengths."""
        return len(self._position.state.start_strength) < len(self._position.setup.sides)

    @cached_property
    def _by_name(self) -> dict[str, list[Unit]]:
        found: dict[str, list[Unit]] = {}
        for unit in self._position.units.values():
            for name in {unit.id, *unit.tags}:
                found.setdefault(name, []).append(unit)
        return found

    @cached_property
    def _exited(self) -> list[str]:
        return [unit.id for unit in self._position.units.values() if unit.fate == EXITED]

    @cached_property
    def _strengths(self) -> dict[str, int]:
        return {side: strength_left(self._position, side) for side in self._position.setup.side_ids}


def strength_left(position: Position[Any, Any], side: str) -> int:
    """Return the strength that a side has not lost."""
    strength = position.setup.rules.mechanics.strength
    return sum(strength(unit) for unit in position.units.values() if unit.side == side and not unit.is_lost)


def _per_cent(started: int, left: int) -> int:
    return 100 * max(started - left, 0) // max(started, 1)
