"""Improving a plan one unit at a time, against several guesses at where the enemy will be."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from game.ai.expert.arrays import floats
from game.ai.expert.features import features_of
from game.ai.expert.lineup import Lineup, Placings
from game.ai.expert.portfolio import Plan, Stances, portfolio
from game.ai.expert.value import Value
from game.aikit.fight_model import Floats, Stance

Leanings = Mapping[str, Floats]  # by unit: what to add to the chance of each of its stances
_SKILLS = 1, 0.5  # it cannot tell how good the enemy is
_PLACES = 4  # of decimals that count, so that the last bits of a machine's sums seldom change a choice
_TAKEN = -100.0


class Judge(NamedTuple):
    """A fitted value. In training it has noise, and its player explores and takes no advice."""

    value: Value
    noise: float = 0


class Guess(NamedTuple):
    """What the enemy may do, and how much that counts beside other guesses."""

    plan: Plan
    weight: float = 1


class Search(NamedTuple):
    """The chances of one team's plans, on average over the enemy's."""

    lineup: Lineup
    judge: Judge
    random: Random
    guesses: Sequence[Guess] = (Guess({}),)
    leanings: Leanings = MappingProxyType({})

    def best(self, start: Plan, stances: Stances) -> Plan:
        """Return the best plan in the portfolio, improved unit by unit."""
        return self.improved(self.opening(start, stances), stances, stances)

    def opening(self, start: Plan, stances: Stances) -> Plan:
        """Return the best plan in the portfolio."""
        plans = list(portfolio(self.lineup, start, stances))
        return plans[int(self._of_plans(plans).argmax())]

    def chance(self, plan: Plan) -> float:
        return float(self._of_plans([plan])[0])

    def chances(self, plan: Plan, unit: str, stances: Sequence[Stance]) -> Floats:
        """Return the chance of winning with a unit in each of its stances, and far less where a friend is."""
        lineup, row = self.lineup, self.lineup.rows[unit]
        cases = [lineup.placed(guess.plan | plan) for guess in self.guesses]
        cells, attacks = (np.hstack(arrays).repeat(len(stances), 1) for arrays in zip(*cases, strict=True))
        cells[row] = [lineup.ground.place(stance.cell) for stance in stances] * len(cases)
        attacks[row] = [stance.attacks for stance in stances] * len(cases)
        chances = self._on_average(Placings(cells, attacks))
        if self.judge.noise:
            luck = np.random.default_rng(self.random.getrandbits(32)).gumbel(size=len(stances))
            chances += self.judge.noise * luck * (0.2 + 3.2 * chances * (1 - chances))
        chances += self.leanings.get(unit, 0)
        taken = {stance.cell for name, stance in plan.items() if name != unit}
        chances[[stance.cell in taken for stance in stances]] = _TAKEN
        return chances

    def improved(self, plan: Plan, stances: Stances, units: Iterable[str]) -> Plan:
        """Return a plan after each of these units in turn has taken its best stance."""
        for unit in units:
            plan = plan | {unit: stances[unit][int(self.chances(plan, unit, stances[unit]).argmax())]}
        return plan

    def _of_plans(self, plans: Sequence[Plan]) -> Floats:
        cases = [self.lineup.placed(guess.plan | plan) for guess in self.guesses for plan in plans]
        return self._on_average(Placings(*map(np.hstack, zip(*cases, strict=True))))

    def _on_average(self, placings: Placings) -> Floats:
        """Return the mean chance of each plan, from placings that have every plan for each guess in turn."""
        each = self.judge.value.chances(features_of(self.lineup, placings, _SKILLS))
        weights = floats([guess.weight for guess in self.guesses])
        return floats((weights @ each.reshape(len(weights), -1) / weights.sum()).round(_PLACES))
