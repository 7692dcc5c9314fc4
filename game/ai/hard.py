"""The `hard` player: it guesses what is unseen and what the enemy will order, plans, and tries the plans.

Its budget is a count of guesses and trials, never a time, so that one seed gives one battle on any machine.
"""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from game.ai import greedy, sampling
from game.ai.battle_model import Planner, win_estimate
from game.aikit.mission_plan import mission_plan
from game.aikit.weights import AiWeights, rounds_left
from game.engine.commands import decision_of
from game.engine.position import Position
from game.engine.state import Command, State
from game.engine.view import AnyView
from game.plugin.ruleset import ai_of

_CROWD = 24  # units in all, past which it makes one guess and no trials
_GUESSES = 2  # at the enemy's sealed moves
_LAST_ROUNDS = 2  # earlier than these, a few trials show more of the dice than of the plan
_CLOSE = 0.15  # a command within this share of the best one's score is worth a trial
_TRUST = 0.03  # by how much a rival must beat the first plan, which is the likeliest to be right
Guess = tuple[State[Any], Sequence[Command]]  # a state, and the enemy's sealed orders in it


def hard_player(
    view: AnyView, random: Random, weights: AiWeights | None = None, hasty: bool = False
) -> list[Command]:
    """Return the `hard` player's commands, by the weights of the rule set's profile unless given others.

    A `hasty` one makes one guess and no trials, as it does in a crowd.
    """
    profile, hasty = ai_of(view.setup).search_profile, hasty or len(view.occupants) > _CROWD
    if planner := profile.planners.get(view.asked.name):
        blank, cancels = greedy.without_orders(view)
        return [*cancels, *planner(blank)]
    states = [sampling.sample_state(view, random) for _ in range(1 if hasty else _GUESSES)]
    weights = with_forecast(view, states[0], weights or profile.weights)
    can_forecast = not mission_plan(view).stakes
    is_late = view.round and rounds_left(view) <= _LAST_ROUNDS
    trials = profile.trials if can_forecast and is_late and not hasty else 0
    if decision_of(view).sealed:
        guesses = _enemy_moves(view, states, random)
        plans = _drafts(view, weights, guesses, bool(trials), random)
    else:
        guesses = [(state, ()) for state in states]
        plans = _close_calls(greedy.ranked_commands(view, weights, random))
    return _best_in_trials(view, plans, guesses, trials, random) if trials and plans[1:] else plans[0]


def with_forecast(view: AnyView, state: State[Any], weights: AiWeights) -> AiWeights:
    """Return the weights with a planner of each unit's objective, in the rounds that are to have one."""
    # The forecast knows only objectives, so it would plan a mission away.
    if mission_plan(view).stakes or rounds_left(view) > weights.plans_for:
        return weights
    return weights._replace(planner=Planner(Position(view.setup, state), view.side))


def _enemy_moves(view: AnyView, states: Sequence[State[Any]], random: Random) -> list[Guess]:
    """Return guesses at the enemy's orders, if it is moving at the same time."""
    guesses: list[Guess] = []
    for state in states if view.together and view.round else ():
        orders = sampling.enemy_orders(view, state, random)
        if not guesses and not any(order.path for order in orders):
            break
        guesses.append((state, orders))
    return guesses


def _drafts(
    view: AnyView, weights: AiWeights, guesses: Sequence[Guess], rivals: bool, random: Random
) -> list[list[Command]]:
    """Return the best answer to all the guesses, and perhaps a hastier and a warier one."""
    if not guesses:
        return [greedy.draft(view, weights, random)]
    expected = [*(sampling.after_moves(view, *guess) for guess in guesses), view]
    hastes = (1, 4, 0.25) if rivals else (1,)
    variants = (weights._replace(advance=weights.advance * haste) for haste in hastes)
    plans = (greedy.draft(view, variant, random, expected) for variant in variants)
    return [list(plan) for plan in dict.fromkeys(map(tuple, plans))]


def _close_calls(ranked: Sequence[greedy.ScoredCommand]) -> list[list[Command]]:
    """Return the best command, and the best other kind of thing to do if it is nearly as good."""
    best = ranked[0]
    close = (one for one in ranked if best.score > 0.05 and one.score > best.score * (1 - _CLOSE))
    kind = best.command.verb, best.command.target
    rival = next((one for one in close if (one.command.verb, one.command.target) != kind), None)
    return [[one.command] for one in (best, rival) if one]


def _best_in_trials(
    view: AnyView, plans: Sequence[list[Command]], guesses: Sequence[Guess], trials: int, random: Random
) -> list[Command]:
    """Return the best plan under the real rules. All meet the same guesses and dice, so that luck cancels."""
    estimates: list[list[float]] = [[] for _ in plans]
    for trial in range(trials):
        (state, enemy_orders), seed = guesses[trial % len(guesses)], random.randrange(10**9)
        for plan, found in zip(plans, estimates, strict=True):
            battle = sampling.battle_from_sample(view, state, enemy_orders, seed)
            sampling.rollout(battle, view.side, plan, Random(seed))
            found.append(win_estimate(Position(view.setup, battle.state), view))

    def sure_gain(place: int) -> float:
        gains = [ours - first for ours, first in zip(estimates[place], estimates[0], strict=True)]
        return fmean(gains) - stdev(gains) / sqrt(trials) - (_TRUST if place else 0)

    return plans[max(range(len(plans)), key=sure_gain)]
