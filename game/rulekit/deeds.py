"""What each unit, commander and champion did in a finished battle."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.board.grid import Cell
from game.engine.events import Attacked, Event, Lost, ObjectiveTaken, RoundBegan
from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.state import State, Unit
from game.engine.wording import counted
from game.rulekit.victory import objective_name


@dataclass
class Deeds:
    side: str
    name: str
    attacks: int = 0
    harm: int = 0
    defeated: list[str] = field(default_factory=list)  # the names of enemy units
    taken: list[str] = field(default_factory=list)  # of objectives
    lost: list[str] = field(default_factory=list)  # of their own units

    def __str__(self) -> str:
        parts = [
            f"{counted(self.attacks, 'attack')} that cost the enemy {self.harm}"
            if self.attacks
            else "no attacks"
        ]
        for verb, names in (("defeated", self.defeated), ("took", self.taken), ("lost", self.lost)):
            if names:
                parts.append(f"{verb} {', '.join(dict.fromkeys(names))}")
        return "; ".join(parts)


def deeds_of(
    setup: Setup[Any, Any],
    states: Sequence[State[Any]],
    log: Iterable[Event[Any]],
    people_of: Callable[[Any], Sequence[str]],
) -> list[Deeds]:
    """Return the deeds of everyone whom `people_of` names for a unit, the most harmful first.

    `states` are those before each round, and at the end.
    Each has a share in what a unit did in the rounds that they ended with it. A unit's defeat goes to all
    who joined in the last attack on it, if that was in the same round.
    """
    everyone = {
        (unit.side, name): Deeds(unit.side, name)
        for state in states
        for unit in state.units.values()
        for name in people_of(unit)
    }
    round_ends = (Position(setup, state) for state in states[1:])
    end = Position(setup, states[0])
    last_attackers: dict[str, tuple[str, ...]] = {}

    def credited(ids: Iterable[str]) -> list[Deeds]:
        units = filter(None, map(end.units.get, ids))
        keys = dict.fromkeys((unit.side, name) for unit in units for name in people_of(unit))
        return [everyone[key] for key in keys]

    for event in log:
        match event:
            case RoundBegan():
                end, last_attackers = next(round_ends), {}
            case Attacked(attackers=attackers, target=target, harm=harm):
                last_attackers[target] = attackers
                for deeds in credited(attackers):
                    deeds.attacks += 1
                    deeds.harm += sum(
                        part for one, part in _shares(harm, attackers) if deeds in credited([one])
                    )
            case Lost(unit=unit) if unit in end.units:
                for deeds in credited(last_attackers.get(unit, ())):
                    deeds.defeated.append(end.units[unit].name)
                for deeds in credited([unit]):
                    deeds.lost.append(end.units[unit].name)
            case ObjectiveTaken(side=side, at=cell):
                names = [objective_name(one) for one in end.state.objectives if one.at == cell]
                for deeds in credited(unit.id for unit in _beside(end, side, cell)):
                    deeds.taken += names
    return sorted(everyone.values(), key=lambda deeds: -deeds.harm)


def _shares(harm: int, attackers: Sequence[str]) -> Iterator[tuple[str, int]]:
    """Yield each attacker's equal part of the harm. Any remainder is dealt out from the lead on."""
    for place, attacker in enumerate(attackers):
        yield attacker, harm // len(attackers) + (1 if place < harm % len(attackers) else 0)


def _beside(position: Position[Any, Any], side: str, cell: Cell) -> list[Unit]:
    return [unit for unit in position.friends(side) if position.grid.distance(unit.cell, cell) <= 1]


def commander_of(unit: Unit) -> list[str]:
    return [unit.commander] if unit.commander else []
