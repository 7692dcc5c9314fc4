"""Battalions, their moves and their odds, as `expert` sees them."""

from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.aikit.fight_model import MOST_SHELTER, Bytes, Fighter, FightModel, Stance
from game.board.distance_field import DistanceGraph
from game.engine.commands import options
from game.rules.honor import orders
from game.rules.honor.attacks import Points, added_durability, is_immune, strike, strike_odds
from game.rules.honor.move_costs import costs_for
from game.rules.honor.tables import HonorTables
from game.rules.honor.units import ARTILLERY, VESSEL, Battalion, HonorPosition, HonorView


class HonorFightModel(FightModel[Battalion, HonorTables]):
    weights_folder = Path(__file__).parent
    move_verbs = orders.MOVE, orders.JET
    graph_step = 4

    def fighter(self, position: HonorPosition, unit: Battalion) -> Fighter | None:
        if VESSEL in unit.abilities or unit.trapped:
            return None
        points = sum(one.points for one in unit.champions)
        guns = ARTILLERY in unit.abilities
        traits = guns * min(unit.charges, 3) / 3, min(points, 6) / 6, unit.force / position.tables.full_force
        return Fighter(unit.force, unit.movement, unit.movement, True, not unit.aboard, traits=traits)

    def plain(self, position: HonorPosition, unit: Battalion) -> Battalion:
        return replace(
            unit, charges=min(unit.charges, 1), resting=False, rounds_rested=0, rested_on=0, rallied_on=0
        )

    def harm(self, position: HonorPosition, unit: Battalion, target: Battalion) -> float:
        if is_immune(position, target, unit) or (position.distance(unit, target) > 1 and not unit.charges):
            return 0.0
        odds = strike_odds(strike(position, [unit], target, Points()))
        return sum(min(loss, target.force) * chance for loss, chance in odds.items())

    def graph(self, position: HonorPosition, unit: Battalion) -> DistanceGraph:
        return costs_for(position.land, unit).graph

    def shelter(self, position: HonorPosition, verdicts: Bytes) -> Bytes:
        """Return a grade for each two points that the target's cell adds to Durability."""
        board = position.land.board
        grades = np.zeros(len(board.stacks), np.uint8)
        for entry, cell in board.examples().items():
            grades[entry] = min(max(added_durability(position.land, cell) + 1, 0) // 2, MOST_SHELTER)
        return np.broadcast_to(grades[board.index.ravel()], verdicts.shape)

    def stances(self, view: HonorView) -> dict[str, list[Stance]]:
        busy = {
            name
            for order in view.orders(view.side, *orders.MAIN_ORDERS)
            for name in (order.unit, order.target)
        }
        found = {}
        for unit in view.units_on_board(view.side):
            if unit.id not in busy and self.fighter(view, unit):
                # A walk replaces a flight to the same cell, which would cost a charge.
                moves = (one for verb in (orders.JET, orders.MOVE) for one in options(view, unit.id, verb))
                ways = {cell: move for move in moves if not move.disabled_reason for cell in move.cells or ()}
                if ways:
                    stances = (Stance(cell, True, move.command(cell)) for cell, move in ways.items())
                    found[unit.id] = [Stance(unit.cell, True), *stances]
        return found
