"""What the computer expects of one attack and the strike back at it."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from game.dice.odds import average
from game.rules.honor.attacks import DeclaredAttack, Points, is_flanked
from game.rules.honor.presentation.odds import exchange
from game.rules.honor.units import ARTILLERY, Battalion, HonorPosition

_FIGURES = attrgetter("force", "offense", "durability", "resting", "abilities", "champions")


class Trade(NamedTuple):
    harm: float  # the target's average loss, and more for the chance that it falls
    cost: float  # the attackers' average loss


def trade_of(position: HonorPosition, attack: DeclaredAttack, points: Points) -> Trade:
    _, theirs, ours = exchange(position, attack, points)
    return Trade(average(theirs) + 2 * theirs.get(position.units[attack.target].force, 0), average(ours))


def plain_trade(position: HonorPosition, attackers: Sequence[Battalion], target: Battalion) -> Trade:
    """Return the trade of neighbours that spend no points. The attackers may be where they plan to be.

    Fights between units with the same figures, on the same ground, share one answer.
    """
    land, led = position.land, sorted(attackers, key=lambda unit: -unit.offense.in_pips - unit.force)

    def work_out() -> Trade:
        attack = DeclaredAttack(tuple(unit.id for unit in led), target.id)
        return trade_of(position.with_units(led), attack, Points())

    fighters = map(_FIGURES, (target, *led))
    # Guns cannot strike back into a mine, so against them each attacker's own cell counts.
    cells = [unit.cell for unit in led] if ARTILLERY in target.abilities else []
    ground = land[target.cell], land[led[0].cell], *cells
    return land.remember(("trade", *fighters, *ground, is_flanked(position, target, led)), work_out)
