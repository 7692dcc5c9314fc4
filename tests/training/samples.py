"""The positions of a game as `expert` values them, and how the game ended."""

from functools import reduce
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.expert.features import Features, features_of
from game.ai.expert.lineup import Lineup
from game.ai.expert.mission import mission_of
from game.ai.expert.sealed_turn import plan_of
from game.ai.sampling import sample_state
from game.engine.commands import decision_of, with_order
from game.engine.mechanics import team_score
from game.engine.position import Position
from game.rulekit.conditions import strength_left


class Game(NamedTuple):
    """The positions of one game in order, each as the side that had just moved saw it."""

    features: Features
    signs: np.ndarray  # 1 where that was the first side, and -1 for the second
    rounds: int
    merit: float  # of the result for the first side, from 0 to 1
    won: float  # by the first side; a draw is a half


class Recorder:
    """Keeps the features of a game's positions as it is played."""

    def __init__(self, experts):
        self.experts, self.plan, self.features, self.signs = experts, {}, [], []

    def note(self, view, commands, is_last):
        """Take a side's decision. Of sides that decide together, the last has everyone's moves."""
        model, side = view.setup.rules.ai.fight_model, view.side
        self.plan |= moves_in(view, model, commands) if view.round else {}
        if self.plan and is_last:
            sample = Position(view.setup, sample_state(view, Random(0)))
            lineup = Lineup(sample, side, model, self.plan, mission_of(view, model))
            skills = [float(one in self.experts) for one in (side, *view.setup.opponents(side))]
            self.features.append(features_of(lineup, lineup.placed(self.plan), skills))
            self.signs.append(1 if side == view.setup.side_ids[0] else -1)
            self.plan = {}

    def game(self, battle):
        return Game(
            joined(self.features), np.array(self.signs, np.float32), battle.state.round, *outcome(battle)
        )


def moves_in(view, model, commands):
    """The stances that a decision's commands take, if it is one that ends a side's moving."""
    stances = model.stances(view)
    if decision_of(view).sealed:
        return plan_of(reduce(with_order, commands[:-1], view), model) if stances else {}
    command = commands[0]
    if len(stances) != 1 or command.verb in model.first_verbs:
        return {}
    ((unit, its),) = stances.items()
    if command.unit not in ("", unit):  # a lesser player has chosen another to go first
        return {}
    if command.verb not in model.move_verbs:
        return {unit: its[0]}
    return {unit: next(one for one in its if one.command == command)} if command.cell else {}


def outcome(battle):
    """The first side's merit and result. The margin counts a little, so no cause is quite won or lost."""
    end, sides, winner = (
        Position(battle.setup, battle.state),
        battle.setup.side_ids,
        battle.state.result.winner,
    )
    won = 0.5 if winner is None else float(winner == sides[0])
    ours, theirs = (strength_left(end, side) / battle.state.start_strength[side] for side in sides)
    points = [team_score(end, side) for side in sides]
    at_stake = max(sum(one.points for one in end.state.objectives), sum(points), 1)
    is_on_points = ours and theirs and not end.setup.script.events
    lead = (points[0] - points[1]) / at_stake if is_on_points else 2 * won - 1
    return 0.7 * won + 0.1 * (1 + lead) / 2 + 0.2 * (1 + np.clip(ours - theirs, -1, 1)) / 2, won


def joined(parts):
    """Several `Features` as one, padded with units and objectives that count for nothing."""

    def padded(arrays):
        whole = np.zeros((sum(map(len, arrays)), *np.max([one.shape[1:] for one in arrays], 0)), np.float32)
        row = 0
        for one in arrays:
            whole[(slice(row, row + len(one)), *map(slice, one.shape[1:]))] = one
            row += len(one)
        return whole

    return Features(*map(padded, zip(*parts, strict=True)))


def as_wide_as(model, game):
    """A plain game with zeros for the figures that a mission adds, which come last."""

    def padded(name):
        array, width = getattr(game.features, name), getattr(model.features, name).shape[-1]
        return np.pad(array, [*[(0, 0)] * (array.ndim - 1), (0, width - array.shape[-1])])

    wider = {name: padded(name) for name in ("units", "objectives", "teams")}
    return game._replace(features=game.features._replace(**wider))
