"""Looking ahead: guess what is unseen and what the enemy will order, try a few plans, and keep the best.

Its budget is a count of trials, never a time, so that one seed gives one battle on any machine.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from game.ai import greedy, imagining
from game.ai.campaign import Campaign
from game.ai.greedy import AnyView
from game.engine.goals import Temper
from game.engine.options import decision_of
from game.engine.position import Position
from game.engine.state import Command, State

_CROWD = 16  # units in all, past which fewer trials are made
_CLOSE = 0.15  # a command within this share of the best one's worth is worth a trial
_TRUST = 0.03  # by how much a trial must beat the first plan, which is the likeliest to be right
Guess = tuple[State[Any], Sequence[Command]]  # a state, and the enemy's sealed orders in it


def hard_player(view: AnyView, random: Random) -> list[Command]:
    level = view.setup.rules.hard
    temper = Temper(level.caution, level.haste, watchful=True)
    trials = level.trials * _CROWD // max(len(view.occupants), _CROWD) if view.round else 0
    if decision_of(view).sealed:
        plans, guesses = _sealed(view, temper, random)
    else:
        plans = _close_calls(greedy.choices(view, temper, random))
        guesses = [(imagining.guessed(view, random), ()) for _ in range(2 * (len(plans) > 1))]
    if len(plans) == 1 or not trials:
        return plans[0]
    worths = _tried(view, plans, guesses, trials, random)
    return plans[max(range(len(plans)), key=lambda place: worths[place] + _TRUST * (place == 0))]


def _sealed(view: AnyView, temper: Temper, random: Random) -> tuple[list[list[Command]], list[Guess]]:
    """Where the enemy is moving at the same time, each plan answers a guess at its moves."""
    states = [imagining.guessed(view, random) for _ in range(2)]
    orders = imagining.enemy_orders(view, states[0], random) if view.together and view.round else ()
    if not any(order.path for order in orders):
        return [greedy.draft(view, temper, random)], []
    guesses: list[Guess] = [(states[0], orders), (states[1], imagining.enemy_orders(view, states[1], random))]
    plans = [
        greedy.draft(view, temper, random, imagining.after_moves(view, *guesses[0])),
        greedy.draft(view, temper, random),
    ]
    return plans[: 1 + (plans[0] != plans[1])], guesses


def _close_calls(ranked: Sequence[greedy.Weighed]) -> list[list[Command]]:
    """The best command, and the best other kind of thing to do if it is nearly as good."""
    best = ranked[0]
    close = (one for one in ranked if best.worth > 0.05 and one.worth > best.worth * (1 - _CLOSE))
    rival = next(
        (
            one
            for one in close
            if (one.command.verb, one.command.target) != (best.command.verb, best.command.target)
        ),
        None,
    )
    return [[one.command] for one in (best, rival) if one]


def _tried(
    view: AnyView, plans: Sequence[list[Command]], guesses: Sequence[Guess], trials: int, random: Random
) -> list[float]:
    """Each plan's average worth. All meet the same guesses and the same dice, so that luck cancels."""
    scale, worths = Campaign(view, view.side).scale, [0.0] * len(plans)
    for trial in range(trials):
        (state, theirs), seed = guesses[trial % len(guesses)], random.randrange(10**9)
        for place, plan in enumerate(plans):
            battle = imagining.imagined(view, state, theirs, seed)
            imagining.played_on(battle, view.side, plan, view.setup.rules.hard.depth, Random(seed))
            worths[place] += Campaign(Position(view.setup, battle.state), view.side, scale).worth() / trials
    return worths
