"""Battles made up from a view: what cannot be seen is guessed, and the real rules run on from there."""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import replace

from game.ai import greedy
from game.ai.unseen_enemies import with_unseen_enemies
from game.aikit.weights import AiWeights
from game.engine.battle import AnyBattle, Battle
from game.engine.commands import with_order
from game.engine.decisions import Refusal
from game.engine.fog import visibility_of
from game.engine.position import Position
from game.engine.setup import Scenario
from game.engine.state import Command, DiceState, State
from game.engine.view import AnyView, View
from game.rulekit.conditions import strength_left
from game.rulekit.placement import free_cells_near

_DEPTH = 2  # decisions that a trial plays on for
_WANDERED = 12  # an enemy that was lost from sight is put in one of this many cells nearest to its marker


def sample_state(view: AnyView, random: Random) -> State[Any]:
    """Return the view's state, with each enemy that it knows of but cannot see put where it could be."""
    position, sees = view.with_units([]), visibility_of(view, view.side)
    for marker in view.markers:
        nearest = islice(free_cells_near(position, marker, marker.cell), 4 * _WANDERED)
        near = [cell for cell in nearest if not sees(cell)]
        if near:
            position = position.with_units([replace(marker, at=random.choice(near[:_WANDERED]))])
    position = with_unseen_enemies(view, position, random)
    return replace(position.state, last_seen={}, start_strength=_start_strengths(view, position))


def _start_strengths(view: AnyView, sample: Position[Any, Any]) -> dict[str, int]:
    """Return each side's starting strength: the team's own, and the least that is known of each enemy's."""
    strengths = {}
    for side in view.setup.opponents(view.side):
        seen_to_lose = view.shown_at_start.get(side, 0) - strength_left(view, side)
        strengths[side] = strength_left(sample, side) + max(seen_to_lose, 0)
    return strengths | view.state.start_strength


def enemy_orders(view: AnyView, state: State[Any], random: Random) -> tuple[Command, ...]:
    """Return what the enemies may order in the sealed decision that all are making."""
    orders: list[Command] = []
    for enemy in (side for side in view.setup.opponents(view.side) if side in view.sides_playing):
        theirs = View(view.setup, replace(state, orders={}), enemy, replace(view.asked, side=enemy))
        weights = AiWeights(caution=random.uniform(0.8, 1.2), advance=random.uniform(0.8, 1.2))
        orders += reduce(with_order, greedy.draft(theirs, weights, random)[:-1], theirs).draft
    return tuple(orders)


def after_moves(view: AnyView, state: State[Any], orders: Sequence[Command]) -> AnyView:
    """Return the view as it would be if the enemy's moves came off first."""
    ends = {order.unit: order.path[-1] for order in orders if order.path}
    moved = {u.id: replace(u, at=ends[u.id]) for u in state.units.values() if u.id in ends and u.at}
    return View(view.setup, replace(state, units=state.units | moved), view.side, view.step)


def battle_from_sample(view: AnyView, state: State[Any], theirs: Sequence[Command], seed: int) -> AnyBattle:
    """Return a battle at this side's decision, with the enemy's orders given and dice of its own."""
    setup = view.setup
    orders = state.orders | {
        enemy: tuple(order for order in theirs if state.units[order.unit].side == enemy)
        for enemy in setup.opponents(view.side)
    }
    agenda = view.asked, *view.ahead
    state = replace(state, agenda=agenda, orders=orders, dice=DiceState(seed))
    return Battle(Scenario(setup, state), state)


def rollout(battle: AnyBattle, side: str, commands: Sequence[Command], random: Random) -> None:
    """Give these commands, and let the sides make some more decisions, but not into another round."""
    began = battle.state.round
    for command in commands:
        with suppress(Refusal):  # a guessed enemy may be in the way
            battle.submit(side, command)
    for _ in range(_DEPTH):
        if battle.sides_to_act and battle.state.round == began:
            view = battle.view(battle.sides_to_act[0])
            for command in greedy.normal_player(view, random):
                battle.submit(view.side, command)
