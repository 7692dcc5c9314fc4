"""The games that `expert` learns from."""

from functools import partial
from math import exp
from random import Random

from game.ai import greedy
from game.ai.expert.player import expert_player
from game.ai.expert.search import Judge
from game.ai.hard import hard_player
from game.aikit.weights import AiWeights
from game.board.grid import Grid
from game.engine.battle import Battle
from game.engine.commands import COMMIT, decision_of
from game.engine.deployment import TAKE_POSITIONS
from game.generate import random_battle
from game.generate.plan import ATTACK, BattlePlan
from game.plugin.registry import rule_set
from tests.benchmarks.players import FIRST_SEED, short_battle
from tests.training.samples import Recorder

NOISE = 0.002  # in the chance of winning, so that `expert` tries moves that are nearly as good


def training_battle(rules, seed):
    """Most are short and small, which teaches most for the time that they take."""
    assert seed < FIRST_SEED
    grid, kind = (Grid.SQUARE, Grid.ODD_ROWS)[seed % 2], seed // 2 % 10
    if kind == 7:
        return random_battle(rules, grid, None, seed, plan=BattlePlan(force_size=9))
    if kind == 8:
        return random_battle(rules, grid, None, seed, small=True, plan=BattlePlan(ATTACK))
    return random_battle(rules, grid, None, seed, small=True) if kind == 9 else short_battle(rules, seed)


def wayward_player(rules, random):
    """A player with `normal`'s or `hard`'s weights, some of them changed at random."""
    weights = random.choice([AiWeights(), rules.ai.search_profile.weights])
    names = "caution", "advance", "attack", "guard", "shelter"
    weights = weights._replace(**{name: getattr(weights, name) * exp(random.gauss(0, 0.6)) for name in names})

    def player(view, random):
        if decision_of(view).sealed:
            return greedy.draft(view, weights._replace(teamwork=False), random)
        return [greedy.ranked_commands(view, weights, random)[0].command]

    return player


def games_of(name, seed, value):
    """The games of one battle: self-play, and in every other battle two against `hard`.

    With no value yet, wayward players play them all.
    """
    made = training_battle(rules := rule_set(name), seed)
    sides, games = made.setup.side_ids, []

    against_hard = [sides[:1], sides[1:]] if seed // 2 % 2 else []
    for number, experts in enumerate([*[sides] * 4, *against_hard] if value else [()] * 3):
        random = Random(dice := 7 * seed + number)
        expert = partial(expert_player, judge=Judge(value, NOISE if experts == sides else 0))
        rivals = {side: hard_player if experts else wayward_player(rules, random) for side in sides}
        games.append(
            played(Battle.begin(made, dice), rivals | dict.fromkeys(experts, expert), experts, random)
        )
    return games


def played(battle, players, experts, random):
    recorder = Recorder(experts)
    while battle.state.result is None:
        view = battle.view(side := battle.sides_to_act[0])
        commands = [COMMIT] if view.asked.name == TAKE_POSITIONS else players[side](view, random)
        recorder.note(view, commands, is_last=len(battle.sides_to_act) == 1)
        for command in commands:
            battle.submit(side, command)
    return recorder.game(battle)
