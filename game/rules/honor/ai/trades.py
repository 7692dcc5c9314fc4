"""What the computer expects of one attack and the strike back at it."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from game.aikit.mission_plan import mission_plan
from game.dice.odds import average
from game.rules.honor.attacks import DeclaredAttack, Points, is_flanked
from game.rules.honor.presentation.odds import exchange
from game.rules.honor.units import ARTILLERY, Battalion, HonorPosition, HonorView

_FIGURES = attrgetter("force", "offense", "durability", "resting", "abilities", "champions")


class Trade(NamedTuple):
    harm: float  # the target's average loss, and more for the chance that it falls
    cost: float  # the attackers' average loss


def _trade_of(position: HonorPosition, attack: DeclaredAttack, points: Points) -> Trade:
    _, theirs, ours = exchange(position, attack, points)
    return Trade(average(theirs) + 2 * theirs.get(position.units[attack.target].force, 0), average(ours))


def _plain_trade(position: HonorPosition, attackers: Sequence[Battalion], target: Battalion) -> Trade:
    """Return the trade of neighbours that spend no points. The attackers may be where they plan to be.

    Fights between units with the same figures, on the same ground, share one answer.
    """
    land, led = position.land, sorted(attackers, key=lambda unit: -unit.offense.in_pips - unit.force)

    def work_out() -> Trade:
        attack = DeclaredAttack(tuple(unit.id for unit in led), target.id)
        return _trade_of(position.with_units(led), attack, Points())

    fighters = map(_FIGURES, (target, *led))
    # Guns cannot strike back into a mine, so against them each attacker's own cell counts.
    cells = [unit.cell for unit in led] if ARTILLERY in target.abilities else []
    ground = land[target.cell], land[led[0].cell], *cells
    return land.remember(("trade", *fighters, *ground, is_flanked(position, target, led)), work_out)


class Appraiser:
    """A judge of trades for one decision. The unit of worth is about one point of force."""

    def __init__(self, view: HonorView) -> None:
        self._view = view
        self._factors: dict[str, float] = {}  # for the harm done, by target

    def plain(self, position: HonorPosition, attackers: Sequence[Battalion], target: Battalion) -> float:
        return self._worth(_plain_trade(position, attackers, target), target) if attackers else 0.0

    def declared(self, position: HonorPosition, attack: DeclaredAttack, points: Points) -> float:
        return self._worth(_trade_of(position, attack, points), position.units[attack.target])

    def _worth(self, trade: Trade, target: Battalion) -> float:
        if target.id not in self._factors:
            at_stake = 1.25 if self._view.at_an_objective(target.cell) else 1
            self._factors[target.id] = at_stake * mission_plan(self._view).value(target)
        return trade.harm * self._factors[target.id] - 0.6 * trade.cost


def beside(position: HonorPosition, side: str, target: Battalion) -> list[Battalion]:
    """Return a side's battalions that are next to a target."""
    return [unit for unit in position.enemies_beside(target.side, target.cell) if unit.side == side]
