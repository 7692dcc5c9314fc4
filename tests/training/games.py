"""The games that `expert` learns from."""

from dataclasses import replace
from functools import partial
from math import exp
from random import Random

from game.ai.expert.player import expert_player
from game.ai.expert.search import Judge
from game.aikit.weights import AiWeights
from game.board.grid import Grid
from game.engine.battle import Battle
from game.engine.commands import COMMIT
from game.engine.deployment import TAKE_POSITIONS
from game.generate import random_battle
from game.generate.plan import ATTACK, BattlePlan
from game.plugin.registry import rule_set
from tests.benchmarks.players import FIRST_SEED, short_battle
from tests.benchmarks.scripts import all_to_one_objective, play_by
from tests.training.missions import training_mission
from tests.training.samples import Recorder

NOISE = 0.002  # in the chance of winning, so that `expert` tries moves that are nearly as good


def training_battle(rules, seed):
    """Most are short and small, which teaches most for the time that they take."""
    grid, kind = (Grid.SQUARE, Grid.ODD_ROWS)[seed % 2], seed // 2 % 12
    if kind == 3:
        return random_battle(rules, grid, None, seed, plan=BattlePlan(force_size=9))
    if kind == 6:
        return random_battle(rules, grid, None, seed, small=True, plan=BattlePlan(ATTACK))
    if kind == 9:
        return random_battle(rules, grid, None, seed, small=True)
    made = short_battle(rules, seed)
    return replace(made, setup=replace(made.setup, fog=kind == 11))


def wayward_player(rules, random):
    """A player with `normal`'s or `hard`'s weights, some of them changed at random.

    One in four sends everyone to one objective, and one in six sits still for some rounds.
    """
    weights = random.choice([AiWeights(), *[rules.ai.search_profile.weights] * 2])
    names = "caution", "advance", "attack", "guard", "shelter"
    weights = weights._replace(**{name: getattr(weights, name) * exp(random.gauss(0, 0.5)) for name in names})
    is_ball, sets_off = random.random() < 1 / 4, random.randint(2, 5) if random.random() < 1 / 6 else 0

    def player(view, random):
        planner, advance = all_to_one_objective(view) if is_ball else None, view.round >= sets_off
        return play_by(
            weights._replace(teamwork=False, planner=planner, advance=advance * weights.advance), view
        )

    return player


def games_of(name, seed, value, for_missions=False):
    """The games of one battle: three of self-play, and one on each side against a wayward player.

    With no value yet, wayward players play three.
    """
    assert seed < FIRST_SEED
    made = (training_mission if for_missions else training_battle)(rules := rule_set(name), seed)
    sides, games = made.setup.side_ids, []
    for number, experts in enumerate([*[sides] * 3, sides[:1], sides[1:]] if value else [()] * 3):
        random = Random(dice := 7 * seed + number)
        players = {side: wayward_player(rules, random) for side in sides}
        players |= dict.fromkeys(experts, partial(expert_player, judge=Judge(value, NOISE)))
        games.append(played(Battle.begin(made, dice), players, experts, random))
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
