"""The fire between the units of a lineup, and a rough forecast of what it will leave of them.

Arrays run over units first and over placings last. One with two axes of units runs from attacker to target.
"""

from typing import NamedTuple

import numpy as np

from game.ai.expert.arrays import TINY
from game.ai.expert.ground import KINDS
from game.ai.expert.lineup import Lineup
from game.aikit.fight_model import Bytes, Floats


class Fire(NamedTuple):
    """What attacks would do, with the units at one set of distances."""

    best: Floats  # the most harm that each unit can do
    kill: Floats  # and the largest share of an enemy that it can take
    aimed: Floats  # the share of each that each takes, if most of its fire goes to its best target
    exposure: Floats  # the share of each unit that would be lost if every enemy picked it

    def taken(self, firing: Floats) -> Floats:
        """Return the share of each unit that is lost, when these shares of the units fire."""
        lost: Floats = np.einsum("atp,ap->tp", self.aimed, firing)
        return lost


class Attrition(NamedTuple):
    """The share of each unit that is left as the fight goes on. What is lost no longer fires."""

    this_round: Floats
    standing: Floats  # after another round, in which nobody moves
    before_its_turn: Floats  # in another round, in which all close in
    closing: Floats  # after that round
    later: Floats  # and after one more


def fire_along(lineup: Lineup, table: Floats, lines: Bytes) -> Fire:
    count = len(lines)
    harms = table.take(lines + KINDS * np.arange(count * count).reshape(count, count, 1))
    kills = harms / lineup.strength
    appeal = np.square(harms * (harms + kills))
    aimed = kills * appeal
    aimed /= appeal.sum(axis=1, keepdims=True) + TINY
    return Fire(harms.max(axis=1), kills.max(axis=1), aimed, kills.sum(axis=0))


def attrition(lineup: Lineup, attacks: Floats, now: Fire, closing: Fire, later: Fire) -> Attrition:
    """Return the forecast, given the fire from where units stand, after one move, and after two."""
    comes = attacks * lineup.moves
    ready = attacks - comes
    answers = _less(1, now.taken(ready * lineup.fires_first))
    left = _less(1, now.taken(ready * answers) + closing.taken(comes * answers))
    earlier = closing._replace(aimed=closing.aimed * lineup.goes_before)
    fires = _less(left, earlier.taken(left))
    closed = _less(fires, closing.taken(fires) - earlier.taken(fires))
    return Attrition(left, _less(left, now.taken(left)), fires, closed, _less(closed, later.taken(closed)))


def _less(share: Floats | float, lost: Floats) -> Floats:
    return np.asarray(np.maximum(share - lost, 0), np.float32)
