"""The figures from which a position is valued: some for each unit, each objective and each team.

Arrays run over units first and over placings last, which is the quick way round for numpy.
A mission's goals count as objectives, and it adds figures of its own.
Changing any figure calls for training again.
"""

from typing import NamedTuple

import numpy as np

from game.ai.expert.arrays import TINY, Ints, floats, stacked
from game.ai.expert.fire import Attrition, Fire, attrition, fire_along
from game.ai.expert.lineup import Lineup, Placings
from game.ai.expert.mission_features import mission_figures
from game.aikit.fight_model import Floats


class Features(NamedTuple):
    """Each array has a row for each placing. The team whose lineup it is comes first."""

    units: Floats  # by unit and figure
    unit_shares: Floats  # by team and unit: how much each counts
    objectives: Floats  # by team, objective and figure
    objective_shares: Floats  # by objective
    teams: Floats  # by team and figure


def features_of(lineup: Lineup, placings: Placings, skills: tuple[float, float]) -> Features:
    """Return the figures of each placing. A team's skill is 1 for `expert`, and 0 for a lesser player."""
    cells, attacks = _kept_together(lineup, placings)
    ground, strength, count = lineup.ground, lineup.strength, len(cells)
    size = len(ground.gaps)
    pairs = cells[:, None] * size + cells
    now = fire_along(lineup, lineup.harms, ground.lines.take(pairs))
    closing, later = (  # after one move, and after two
        fire_along(lineup, lineup.harms_on_the_move, ground.after_steps.take(pairs + steps * size * size))
        for steps in lineup.steps[:, :, None, None]
    )
    # This round's fire comes from where a unit stands, or from where it can get to if it has yet to move.
    comes = attacks * lineup.moves
    taken_now, taken_soon = now.taken(attacks - comes), closing.taken(comes)
    risk = np.minimum(taken_now + taken_soon, 1)
    lasting = attrition(lineup, attacks, now, closing, later)
    enemies = lineup.teams.T @ lineup.teams[::-1].sum(axis=1, keepdims=True)
    firepower = lineup.harms.max(axis=2).sum(axis=1, keepdims=True) / np.maximum(enemies, 1)
    worth, gaps = lineup.prizes.worth, floats(ground.gaps.take(pairs))
    to_go = lineup.prizes.to_go.take(
        cells[:, None] + size * np.arange(count * len(worth)).reshape(count, -1, 1)
    )
    objectives, at_objectives, gains = _objectives(lineup, to_go, risk, lasting.closing)
    moved = floats(cells != lineup.start.cells)
    left = lineup.prizes.rounds_left
    threats = [one.aimed.sum(axis=0) for one in (now, closing, later)]
    units = stacked(
        cells.shape,
        # What it is, and where
        *(strength, np.sqrt(firepower), attacks, lineup.moves, lineup.is_mover, lineup.holds, moved),
        *(lineup.hidden * (1 - moved), ground.shelter.take(cells), left == 1, 1 / left),
        # The harm that it can do
        *(np.sqrt(one.best) for one in (now, closing, later)),
        *(now.kill, closing.kill, 2 * now.best * attacks, now.kill * attacks, closing.kill * comes),
        # The harm that it may take
        *(np.minimum(taken, 1.5) for taken in (taken_now, taken_soon)),
        *(np.sqrt(np.minimum(threat, 2)) for threat in threats),
        *(np.sqrt(np.minimum(one.exposure, 3)) for one in (now, closing)),
        *_surroundings(lineup, cells, gaps, now),
        *at_objectives,
        *lineup.traits.T[:, :, None],
        # What will be left of it, and what that can do
        *(1 - share for share in lasting),
        *(closing.kill * lasting.before_its_turn, now.kill * lasting.this_round),
    )
    shares = lineup.teams * (1 + strength.T) / count
    teams = _teams(lineup, firepower, risk, np.minimum(threats[1], 1), lasting, gains, skills)
    ways = cells.shape[1]
    if lineup.roles:
        more = mission_figures(lineup, lineup.roles, to_go, gaps, (now, closing), lasting)
        units, objectives, teams = map(np.concatenate, zip((units, objectives, teams), more, strict=True))
    return Features(
        np.ascontiguousarray(units.T),
        np.broadcast_to(shares, (ways, *shares.shape)),
        np.ascontiguousarray(objectives.transpose(3, 1, 2, 0)),
        np.broadcast_to(worth, (ways, len(worth))),
        np.ascontiguousarray(teams.T),
    )


def _kept_together(lineup: Lineup, placings: Placings) -> Placings:
    """Return the placings with riders beside their carriers, and groups that fire as one agreed."""
    cells, attacks = placings.cells.copy(), placings.attacks.copy()
    for rider, carrier in lineup.riders:
        cells[rider], attacks[rider] = cells[carrier], attacks[carrier] * attacks[rider]
    for rows in lineup.volleys:
        attacks[rows] = attacks[rows].min(axis=0)
    return Placings(cells, attacks)


def _surroundings(lineup: Lineup, cells: Ints, gaps: Floats, now: Fire) -> list[Floats]:
    """Return how near each unit is to friends and enemies, how many fire on it, and from how many sides."""
    allied = (lineup.teams.T @ lineup.teams)[:, :, None]
    friends = allied - np.eye(len(cells), dtype=np.float32)[:, :, None]
    nearness = np.square(4 / (3 + gaps))
    company, hostile = nearness * lineup.strength[:, None], nearness * (1 - allied)
    fires = floats(now.aimed * lineup.strength > 0.02)
    attackers = fires.sum(axis=0)
    # The directions of attackers on opposite flanks cancel out.
    across, down = (
        ((axis[:, None] - axis) * (fires / gaps)).sum(axis=0) for axis in lineup.ground.centres[:, cells]
    )
    return [
        hostile.max(axis=0),
        np.sqrt((company * friends).sum(axis=0)),
        np.sqrt((company * (1 - allied)).sum(axis=0)),
        np.minimum(attackers, 4) / 2,
        np.clip(attackers - np.hypot(across, down), 0, 2) / 2,
        ((gaps <= 2) * lineup.rallies[:, None] * friends).max(axis=0),
    ]


def _objectives(
    lineup: Lineup, to_go: Floats, risk: Floats, survives: Floats
) -> tuple[Floats, list[Floats], Floats]:
    """Return the objectives' figures, the units' figures about them, and the points about to change hands."""
    count, rounds, holds = len(to_go), to_go / lineup.pace[:, None], lineup.prizes.counts
    strength, moves, lasts = lineup.strength[:, None], lineup.moves[:, None], 1 - risk[:, None]

    def arrives(within: Floats) -> Floats:
        return floats(np.clip(2 * (within - rounds) + 0.75, 0, 1) * (within > 0))

    here = (to_go == 0) * holds
    this_round, next_round, in_time = (
        np.maximum(arrives(moves + more) * holds, here) for more in (0, 1, lineup.prizes.rounds_left - 1)
    )
    near = np.square(3 / (3 + rounds))
    pull = np.square(near * near)  # a unit can go to only one objective, which is mostly the nearest
    bound_for = in_time * pull / (pull.sum(axis=1, keepdims=True) + TINY)
    # For each team: the strength that can be there, and then its best placed unit
    enduring = next_round * survives[:, None], bound_for * survives[:, None]
    summed = np.array([here, this_round, next_round, in_time, near, bound_for, *enduring]) * strength
    sums = (lineup.teams * (4 / count)) @ summed.reshape(len(summed), count, -1)
    either = np.array([here, here * lasts, this_round * lasts, next_round, in_time, near, bound_for])
    halves = either[:, : lineup.ours], either[:, lineup.ours :]
    bests = np.stack([half.max(axis=1, initial=0) for half in halves], axis=1)
    present, owns = bests[0], lineup.prizes.owns[:, :, None]
    takes = present * (1 - present[::-1])
    will_own = np.maximum(takes, owns * (1 - takes[::-1]))  # if the round ended now
    own = stacked(present.shape, *np.sqrt(sums.reshape(len(sums), *present.shape)), *bests, owns, will_own)
    left, worth = lineup.prizes.rounds_left, lineup.prizes.worth[:, None]
    times = stacked(present.shape, left == 1, 1 / left, min(left / 8, 1.5), 2 * worth)
    unowned = (1 - lineup.teams.T @ lineup.prizes.owns)[:, :, None]
    about_units = [
        2 * (here * worth).sum(axis=1),
        (near * unowned).max(axis=1, initial=0),
        (near * (1 - unowned)).max(axis=1, initial=0),
        2 * (near * worth).sum(axis=1),
        (in_time * worth).sum(axis=1),
    ]
    gains = ((will_own - owns) * lineup.prizes.points[:, None]).sum(axis=1)
    return np.concatenate([own, own[:, ::-1], times]), about_units, gains


def _teams(
    lineup: Lineup,
    firepower: Floats,
    risk: Floats,
    threat: Floats,
    lasting: Attrition,
    gains: Floats,
    skills: tuple[float, float],
) -> Floats:
    """Return each team's strength, its score, who would win if the battle ended now, and the time left."""
    teams, strength, left = lineup.teams, lineup.strength, lineup.prizes.rounds_left
    count, total = len(strength), np.maximum(teams @ strength, TINY)
    might = teams @ (np.sqrt(strength * firepower) * (1 - risk))
    lost, threatened = (teams @ (share * strength) / total for share in (risk, threat))
    kept, points = lineup.prizes.kept * (1 - lost), lineup.prizes.scores + gains
    lead, edge = points - points[::-1], kept - kept[::-1]
    wins = np.where(np.abs(lead) > 0.01, np.sign(lead), np.tanh(6 * edge))
    remains = [teams @ (share * strength) for share in lasting]
    return stacked(
        gains.shape,
        *(2 * total / count, 2 * teams.sum(axis=1, keepdims=True) / count, kept, 3 * lost, 2 * threatened),
        2 * might / (might.sum(axis=0) + TINY),
        np.log(might + 0.05) - np.log(might[::-1] + 0.05),
        *(lineup.prizes.scores, points, wins, wins * (left == 1), wins / left, lead / left),
        teams @ lineup.moves * 2 / count,
        floats([[1], [0]]),  # whose view it is, as some enemies may be missing from it
        floats(skills)[:, None] * min(left / 6, 1),
        *(left == 1, 1 / left, min(left / 8, 1.5), 2 / count**0.5),
        *(2 - 2 * one / total for one in remains),
        *(np.tanh(2 * (one - one[::-1]) / (one.sum(axis=0) + 0.3)) for one in remains),
    )
