"""Squads, their moves and their odds, as `expert` sees them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.aikit.fight_model import Bytes, Fighter, FightModel, Floats, Outcomes, Pick, Stance
from game.board.distance_field import DistanceGraph
from game.board.grid import Grid
from game.board.rays import ray_to
from game.board.terrain_map import TerrainMap
from game.dice.odds import cases
from game.engine.commands import options
from game.engine.state import Command
from game.rules.frames import activation
from game.rules.frames.ai import outcomes
from game.rules.frames.ai.profile import is_outmatched_spotter
from game.rules.frames.attacks import attack, attack_odds, cannot_attack, weapon_for
from game.rules.frames.move_costs import costs_for, free_cells, move_dice, steady_move
from game.rules.frames.scoring import Scoreboard
from game.rules.frames.tables import FramesTables
from game.rules.frames.units import ATTACK, DEFENSE, MOVE, FramesPosition, FramesView, Squad

_UNSPOTTED = 0.3  # of artillery's harm, against a squad that has still to be spotted
_SURE = 0.001  # in the chance of winning, by which a roll must beat the steady move


class FramesFightModel(FightModel[Squad, FramesTables]):
    weights_folder = Path(__file__).parent
    move_verbs = MOVE, activation.ROLL
    first_verbs = (activation.PASS,)
    advice = mission_advice = 0.01
    advice_per_point = 0.003  # only the evaluator knows what spotting and Defense do to a shot

    def fighter(self, position: FramesPosition, unit: Squad) -> Fighter:
        steady, is_to_go = steady_move(position, unit), unit.turn != "gone"
        return Fighter(
            unit.frames,
            max(steady, 3.5) + unit.has("movement"),
            max(steady, 3) + (unit.has("movement") > 0),
            moves=is_to_go and not unit.actions,
            attacks=is_to_go and ATTACK not in unit.actions,
            turn=unit.initiative,
            traits=(DEFENSE in unit.actions, min(unit.spot, 2) / 2, unit.initiative / 8),
        )

    def plain(self, position: FramesPosition, unit: Squad) -> Squad:
        is_moving = unit.turn in ("offered", "active")  # which will shake some of a spot off
        spot = unit.spot - (position.tables.spot.fades if is_moving else 0)
        return replace(unit, side="", full=1, spot=int(spot > 0), turn="", went=0, actions=())

    def harm(self, position: FramesPosition, unit: Squad, target: Squad) -> float:
        if is_outmatched_spotter(unit, target):
            return 0.0
        if not target.spot and weapon_for(position, position.distance(unit, target)) == "artillery":
            return _UNSPOTTED * self.harm(position, unit, replace(target, spot=1))
        odds = attack_odds(attack(position, unit, target).salvo, target.frames)
        return sum(lost * chance for (lost, _), chance in odds.items())

    def graph(self, position: FramesPosition, unit: Squad) -> DistanceGraph:
        return costs_for(position, unit).graph

    def points(self, position: FramesPosition, unit: Squad) -> int:
        return position.public(Scoreboard).points_per_asset.get(unit.side, 0)

    def shelter(self, position: FramesPosition, verdicts: Bytes) -> Bytes:
        """Return 1 where `cover.why_covered` would give a reason, for lines of direct fire."""
        land = position.land
        levels = land.elevations.ravel()
        on_the_way = _cover_on_the_way(land, position.tables.attack.direct_range)
        helps = super().shelter(position, verdicts) | on_the_way | (levels > levels[:, None])
        return np.asarray(helps & (levels >= levels[:, None]), np.uint8)

    def stances(self, view: FramesView) -> dict[str, list[Stance]]:
        """Return the next squad's moves. Those beyond its steady move have the command to roll."""
        moves = (move for unit in view.units for move in options(view, unit, MOVE) if move.available)
        if (move := next(moves, None)) is None:
            return {}
        unit, is_rolled = view.units[move.unit], view.asked.name == "rolled move"
        left, armed = view.tables.squad.actions - len(unit.actions), ATTACK not in unit.actions
        then_attacks, sure = armed and left > (not is_rolled), move.cells or {}
        stances = [
            Stance(unit.cell, armed and left > 0),
            *(Stance(cell, then_attacks, move.command(cell)) for cell in sure),
        ]
        if not is_rolled:
            roll = next(options(view, unit.id, activation.ROLL)).command()
            farther = free_cells(view, unit, max(move_dice(view, unit, True).dice)).keys() - sure.keys()
            stances += [Stance(cell, then_attacks, roll) for cell in sorted(farther)]
            if then_attacks and any(
                not cannot_attack(view, unit, enemy) for enemy in view.enemies(unit.side)
            ):
                stances += [Stance(cell, False) for cell in (unit.cell, *sure)]  # after attacking from here
        return {unit.id: stances}

    def pick(self, view: FramesView, stances: Sequence[Stance], values: Floats) -> Pick:
        """Return the best of staying, moving, rolling to move, and attacking before moving."""
        stay, *others = zip(values.tolist(), stances, strict=True)
        moves = [(value, one) for value, one in others if one.command]
        plans = [stay, *(pair for pair in moves if pair[1].command and pair[1].command.verb == MOVE)]
        if after_attack := [value for value, one in others if not one.command]:
            plans.append((stay[0] + max(after_attack) - after_attack[0], stances[0]))
        unit = view.units[next(one.command.unit for one in stances if one.command)]
        for roll in options(view, unit.id, activation.ROLL):
            dice = move_dice(view, unit, roll.choice == activation.GAMBLE)
            routes, mean = free_cells(view, unit, max(*dice.dice, dice.at_least)), 0.0
            needs = [
                (routes[one.cell].cost if routes[one.cell].path[1:] else 0, value)
                for value, one in moves
                if one.cell in routes
            ]
            for budget, chance in cases(dice, None):
                mean += chance * max((value for cost, value in needs if cost <= budget), default=stay[0])
            plans.append((mean - _SURE, stances[0]._replace(command=roll.command())))
        return Pick(*max(plans, key=lambda plan: plan[0]))

    def rivals(self, view: FramesView, favourite: Command) -> dict[Command, Outcomes]:
        if view.asked.name == "drawn in":
            return outcomes.of_answers(view)
        if favourite.verb == ATTACK:
            return outcomes.of_targets(view, favourite)
        return outcomes.of_the_clock(view) if view.asked.name == "run the clock" else {}


def _cover_on_the_way(land: TerrainMap, reach: int) -> NDArray[np.bool_]:
    """Return whether the line from each cell to each within reach crosses a cell of cover."""
    board, count = land.board, land.board.index.size
    q, r = (np.broadcast_to(one, board.index.shape).ravel() for one in board.offsets_from(board.cell_at(0)))
    # Laid out by axial coordinates, with a margin, the same step is the same offset everywhere.
    reach = min(reach, max(board.width, board.height))
    width = int(np.ptp(q)) + 2 * reach + 3
    spots = (r - r.min() + reach + 1) * width + q - q.min() + reach + 1
    places = np.full(spots.max() + (reach + 2) * width, count)
    places[spots] = np.arange(count)
    is_cover = np.pad(land.per_cell(lambda ground: ground.cover).ravel() > 0, (0, 1))[places]
    ends, crossed = _rays(land.grid, reach, width)
    found = np.zeros((count, count + 1), np.bool_)  # the last column is off the board
    found[np.arange(count), places[ends[:, None] + spots]] = (
        crossed @ is_cover[ends[:, None] + spots].astype(np.float32) > 0
    )
    return found[:, :count]


@cache
def _rays(grid: Grid, reach: int, width: int) -> tuple[NDArray[np.intp], Floats]:
    """Return the offset of each step within reach, and for each a 1 for the steps that its line crosses."""
    steps = [(q, r) for q in range(-reach, reach + 1) for r in range(-reach, reach + 1)]
    crossed = np.zeros((len(steps), len(steps)), np.float32)
    for row, step in enumerate(steps):
        for _, q, r, _ in ray_to(grid, step).cells:
            if max(abs(q), abs(r)) <= reach:
                crossed[row, (q + reach) * (2 * reach + 1) + r + reach] = 1
    return np.array([r * width + q for q, r in steps]), crossed
