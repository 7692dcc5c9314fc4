"""Where a unit can go."""

from game.board.grid import Cell
from game.board.movement import MovementCosts
from game.board.paths import Route
from game.board.terrain_map import CellTerrain
from game.rules.mercenary.units import MercenaryPosition, Troops


class Marching(MovementCosts):
    """Its one trait is what a slow cell costs."""

    def entering(self, ground: CellTerrain) -> int:
        return 0 if ground.closed else self.traits[0] if ground.slow else 1


def going(position: MercenaryPosition) -> MovementCosts:
    return Marching.cached(position.land, position.tables.move.slow)


def free_cells(position: MercenaryPosition, unit: Troops, budget: int) -> dict[Cell, Route]:
    return position.free_routes(going(position), unit, budget)


def reach(position: MercenaryPosition, unit: Troops) -> list[Cell]:
    return list(free_cells(position, unit, position.tables.move.only))
