"""The figures that a mission adds to a position's. The arrays run as those of `features` do."""

import numpy as np
from numpy.typing import ArrayLike

from game.ai.expert.arrays import TINY, floats, stacked
from game.ai.expert.fire import Attrition, Fire
from game.ai.expert.lineup import Lineup
from game.ai.expert.mission import Roles
from game.aikit.fight_model import Floats

_NEVER = 50  # rounds


def mission_figures(
    lineup: Lineup,
    roles: Roles,
    steps: Floats,
    gaps: Floats,
    fires: tuple[Fire, Fire],
    lasting: Attrition,
) -> tuple[Floats, Floats, Floats]:
    """Return the figures of the units, the prizes and the teams.

    `steps` are from each unit to each prize, and `gaps` between the units.
    """
    teams, prizes, ways = lineup.teams, lineup.prizes, steps.shape[-1]
    first_goal = len(prizes.worth) - len(roles.weight)
    steps = steps[:, first_goal:]
    here = floats(steps == 0)
    rounds = (steps / lineup.pace[:, None] + 1 - lineup.moves[:, None]) * (1 - here)  # this one included
    goals, done, slack = _goals(lineup, roles, here, rounds, lasting)
    needed = roles.share.sum(axis=1)
    stakes = roles.vital, needed, 4 * prizes.unit_points
    bounty, nearness, allied = sum(stakes), np.square(4 / (3 + gaps)), (teams.T @ teams)[:, :, None]
    others = 1 - np.eye(len(steps), dtype=np.float32)[:, :, None]
    in_time = np.tanh((prizes.rounds_left - roles.stay - rounds) / 2)
    units = [
        *stakes,
        # How near it is to a goal that needs it, and whether it is leaving or holding
        *((roles.share * one).sum(axis=1) for one in (3 / (3 + rounds), in_time)),
        *((here * one).sum(axis=1) for one in (roles.runs * roles.is_exit, roles.is_hold * roles.weight)),
        # How near it is to enemies and friends that matter, the harm that it does those, and that it takes
        *((nearness * bounty * among).max(axis=1) for among in (1 - allied, allied * others)),
        *(2 * (fire.aimed * bounty).sum(axis=1) for fire in fires),
        *(bounty * (1 - share) for share in (lasting.this_round, lasting.closing)),
    ]
    forecasts = lasting.this_round, lasting.before_its_turn, lasting.later
    total = np.maximum(teams @ lineup.strength, TINY)
    losses = (prizes.kept * (1 - teams @ (share * lineup.strength) / total) for share in forecasts)
    decisive = roles.gains[:, :, None] * roles.weight
    sides = [
        *(teams @ stake for stake in stakes),
        *(teams @ (stake * (1 - share)) for stake in stakes for share in forecasts),
        *(roles.has_limit, 2 * roles.spare, prizes.reserves),
        *(roles.has_limit * (1 - np.tanh(4 * (roles.spare - lost)).clip(0)) for lost in losses),
        *((decisive * one).max(axis=1, initial=0) for one in (roles.decides, done, (1 + slack) / 2)),
    ]
    places = np.zeros((len(goals), 2, len(prizes.worth), ways), np.float32)
    places[:, :, first_goal:] = goals[:, None] * roles.gains[:, :, None]
    return (
        stacked((len(steps), ways), *units),
        np.concatenate([places, places[:, ::-1]]),
        stacked((2, ways), *sides),
    )


def _goals(
    lineup: Lineup, roles: Roles, here: Floats, rounds: Floats, lasting: Attrition
) -> tuple[Floats, Floats, Floats]:
    """Return the goals' figures, and two of them: whether one ends the battle now, and the time to spare."""
    runs, needed, count = roles.runs, roles.needed, len(here)
    opposes = (lineup.teams.T @ (1 - roles.gains))[:, :, None]
    in_turn = np.sort(np.where(runs, np.minimum(rounds, _NEVER), _NEVER), axis=0)
    last = in_turn[np.minimum(needed[:, 0], count).astype(int) - 1, np.arange(len(needed))]  # of those needed
    deadline = lineup.prizes.rounds_left - roles.stay
    spare = deadline - last
    slack, lasts = np.tanh(spare / 2), lasting.this_round[:, None]
    undisputed = 1 - roles.is_hold * (here * opposes * np.sqrt(lasts)).max(axis=0)
    met = np.minimum((here * runs).sum(axis=0) / needed, 1) * undisputed
    done = floats((here * runs).sum(axis=0) >= needed) * undisputed * roles.decides * (roles.stay == 0)
    could_arrive = runs * (rounds <= deadline)
    will_arrive, strength = could_arrive * lasting.later[:, None], lineup.strength[:, None] * 4 / count
    figures: list[ArrayLike] = [
        *(np.ones_like(needed), roles.is_hold, roles.is_exit, roles.weight, roles.decides),
        *(1 / needed, 1 / (1 + roles.stay), met, met / (1 + roles.stay), done),
        *(3 / (3 + last), floats(last <= 1), np.minimum(last / 6, 2), slack, np.clip(spare / 6, -1, 2)),
        *(np.minimum(one.sum(axis=0) / needed, 3) / 2 for one in (could_arrive, will_arrive)),
        np.sqrt((opposes * strength * np.clip(last - rounds + 0.5, 0, 1)).sum(axis=0)),  # in the way
    ]
    return stacked(last.shape, *figures), done, slack
