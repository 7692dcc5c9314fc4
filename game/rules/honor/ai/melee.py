"""A whole round's fighting between neighbours, as the computer expects it to go."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import product

from game.aikit.mission_plan import mission_plan
from game.aikit.weights import AiWeights, rounds_left
from game.dice.odds import average
from game.rules.honor.attacks import Points, strike, strike_odds
from game.rules.honor.units import Battalion, HonorPosition, HonorView

Losses = Mapping[int, float]


class MeleeEstimate:
    """The expected result of a round's fighting between neighbours.

    A battalion of force 1 rolls as many dice as one of 10, so each is worth more than its force.
    """

    def __init__(self, view: HonorView, weights: AiWeights) -> None:
        self._view, self._weights = view, weights
        self._finishing = weights.focus * min(rounds_left(view), 3)
        self._odds: dict[tuple[object, ...], Losses] = {}

    def balance(self, position: HonorPosition, declared: Mapping[str, str]) -> float:
        """Return their losses less ours. A unit that is not `declared` joins the largest attack it can."""
        beside = {u.id: position.enemies_beside(u.side, cell) for cell, u in position.occupants.items()}
        mobs: dict[str, list[Battalion]] = defaultdict(list)
        for name, enemies in beside.items():
            if enemies:
                likely = max(enemies, key=lambda enemy: (len(beside[enemy.id]), -enemy.force)).id
                if chosen := declared.get(name, likely):
                    mobs[chosen].append(position.units[name])
        losses: dict[str, Losses] = {}
        for name, mob in mobs.items():
            mob.sort(key=lambda unit: -unit.offense.in_pips - unit.force)
            target, against_lead = position.units[name], mobs.get(mob[0].id, [])
            sharers = against_lead if target in against_lead else [target]
            odds = self._blow(position, mob, target)
            for place, unit in enumerate(sharers):
                total: dict[int, float] = defaultdict(float)
                for (before, p), (loss, q) in product(losses.get(unit.id, {0: 1.0}).items(), odds.items()):
                    share = (loss + len(sharers) - 1 - place) // len(sharers)
                    total[min(before + share, unit.force)] += p * q
                losses[unit.id] = total
        value, units = mission_plan(self._view).value, position.units
        return sum(self._worth(units[name], odds) * value(units[name]) for name, odds in losses.items())

    def _blow(self, position: HonorPosition, mob: list[Battalion], target: Battalion) -> Losses:
        key = tuple((unit.id, unit.at, unit.resting) for unit in (target, *mob))
        if key not in self._odds:
            self._odds[key] = strike_odds(strike(position, mob, target, Points()))
        return self._odds[key]

    def _worth(self, unit: Battalion, losses: Losses) -> float:
        lost, falls = average(losses), losses.get(unit.force, 0)
        if unit.side in self._view.setup.allies(self._view.side):
            return -self._weights.own_losses * (lost + self._finishing * falls)
        return lost + self._finishing * falls * self._weights.in_the_way(self._view, unit.cell)
