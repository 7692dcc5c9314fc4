"""What came of a battle, and what many of them add up to."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Any, NamedTuple

from game.board.grid import Cell
from game.engine.battle import Battle
from game.engine.events import UnitSet, apply
from game.engine.position import Position
from game.engine.setup import Scenario
from game.plugin.ruleset import rules_of
from game.rulekit.conditions import strength_left


class Fall(NamedTuple):
    unit: str
    side: str
    at: Cell | None


class GameRecord(NamedTuple):
    winners: tuple[str, ...]  # a whole team, or none in a draw
    outcome: str | None  # the scenario's name for the ending
    rounds: int
    start_strength: dict[str, int]  # by side
    side_losses: dict[str, int]
    unit_losses: dict[str, int]  # by id, less what it regained, and until it regroups if it does
    falls: list[Fall]


def record_of(battle: Battle[Any, Any]) -> GameRecord:
    """Return who won a finished battle, and what each side and unit lost."""
    setup, state, end = battle.setup, battle.scenario.start, battle.state
    assert end.result is not None
    strength, regrouped = setup.rules.mechanics.strength, rules_of(setup).presentation.regrouped
    falls, losses = list[Fall](), Counter[str]()
    for event in battle.journal:
        if isinstance(event, UnitSet) and not event.redacted_copy and state.round:
            before, after = state.units.get(event.unit.id), event.unit
            if before is not None and not before.fate and after.fate not in regrouped:
                losses[after.id] += strength(before) - (0 if after.is_lost else strength(after))
                if after.is_lost:
                    carriers = (fall.at for fall in falls if fall.unit == before.aboard)
                    at = Position(setup, state).cell_or_none(before) or next(carriers, None)
                    falls.append(Fall(after.id, after.side, at))
        state = apply(state, event)
    last = Position(setup, end)
    lost = {side: end.start_strength[side] - strength_left(last, side) for side in setup.side_ids}
    winners, outcome = end.result.winners, end.result.outcome or None
    return GameRecord(winners, outcome, end.round, end.start_strength, lost, dict(+losses), falls)


class Results:
    """Totals over many games. They are sums of whole numbers, so the games' order changes nothing."""

    def __init__(self, scenario: Scenario[Any, Any], records: Sequence[GameRecord]) -> None:
        self.scenario, self._records, self.games = scenario, records, len(records)
        self.wins = Counter(side for one in records for side in one.winners or [None])  # None for draws
        self.outcomes = dict(sorted(Counter(one.outcome for one in records if one.outcome).items()))
        self.lengths = dict(sorted(Counter(one.rounds for one in records).items()))
        falls = [fall for one in records for fall in one.falls]
        self._fell = Counter(fall.unit for fall in falls)
        self.falls = dict(sorted(Counter((fall.at, fall.side) for fall in falls if fall.at).items()))

    def _mean(self, total: int) -> float:
        return total / max(self.games, 1)

    def share(self, winner: str | None) -> float:
        return self._mean(self.wins[winner])

    def interval(self, winner: str | None) -> tuple[float, float]:
        return wilson(self.wins[winner], self.games)

    @property
    def mean_length(self) -> float:
        return self._mean(sum(one.rounds for one in self._records))

    def side_strength(self, side: str) -> float:
        return self._mean(sum(one.start_strength[side] for one in self._records))

    def side_loss(self, side: str) -> float:
        return self._mean(sum(one.side_losses[side] for one in self._records))

    def unit_loss(self, unit: str) -> float:
        return self._mean(sum(one.unit_losses.get(unit, 0) for one in self._records))

    def fell(self, unit: str) -> float:
        """Return the share of the games in which a unit was put out of the battle."""
        return self._mean(self._fell[unit])


_Z = 1.959963984540054  # standard deviations that hold 95%


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for the true share of wins."""
    if not games:
        return 0.0, 1.0
    middle, spread = wins + _Z**2 / 2, _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    low, high = ((middle + sign * spread) / (games + _Z**2) for sign in (-1, 1))
    return (low if wins else 0.0), (high if wins < games else 1.0)
