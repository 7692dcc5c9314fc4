"""What `expert` has in hand for one decision."""

from collections.abc import Collection, Iterable
from random import Random
from typing import NamedTuple

from game.ai import greedy
from game.ai.expert.ground import AnyModel
from game.ai.expert.lineup import Lineup
from game.ai.expert.mission import mission_of
from game.ai.expert.portfolio import Stances, staying
from game.ai.expert.search import Judge, Leanings, Search
from game.ai.greedy import ScoredCommand
from game.aikit.fight_model import Pick
from game.aikit.weights import AiWeights
from game.engine.decisions import Option
from game.engine.position import AnyPosition
from game.engine.view import AnyView

_FOLLOWERS = 2  # of the units that move next, whose moves are planned along with the first's


class Turn(NamedTuple):
    view: AnyView
    sample: AnyPosition  # the view, with what is unseen guessed
    model: AnyModel
    judge: Judge
    weights: AiWeights
    takes_advice: bool  # on its moves, from the evaluator
    random: Random

    def search(self, side: str, movers: Collection[str]) -> Search:
        """Return a search from one side's point of view, in which these units count as having moved."""
        lineup = Lineup(self.sample, side, self.model, movers, mission_of(self.view, self.model))
        return Search(lineup, self.judge, self.random)

    def ranked(self, offered: Iterable[Option] | None = None) -> list[ScoredCommand]:
        """Return the commands of some options, or of all, in the evaluator's order."""
        return greedy.ranked_commands(self.view, self.weights, self.random, offered)

    def next_move(self, stances: Stances, leanings: Leanings) -> Pick:
        """Return the first unit's best stance in an open decision, once some that follow have been placed."""
        search, (unit, *others) = self.search(self.view.side, stances)._replace(leanings=leanings), stances
        choices = [stances]
        # Where one move costs a whole group its fire, nobody would be the first to go.
        if search.lineup.volleys and any(its[0].attacks for its in stances.values()):
            choices.append(
                {name: [one._replace(attacks=False) for one in its] for name, its in stances.items()}
            )
        plans = [
            search.improved(search.opening(staying(one), one), one, others[:_FOLLOWERS])
            for one in choices
            if others
        ]
        chances = (search.chances(plan, unit, stances[unit]) for plan in plans or [{}])
        return self.model.pick(self.view, stances[unit], max(chances, key=lambda each: each.max()))
