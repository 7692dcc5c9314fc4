"""Where a unit can go."""

from game.board.grid import Cell
from game.board.movement import MovementCosts
from game.board.paths import Route
from game.board.terrain_map import CellTerrain, TerrainMap
from game.rules.mercenary.units import FieldedRoster, MercenaryPosition


class RosterCosts(MovementCosts):
    """The costs for any unit on foot."""

    def __init__(self, land: TerrainMap, slow: int) -> None:
        self._slow = slow
        super().__init__(land)

    def entering(self, ground: CellTerrain) -> int:
        return 0 if ground.closed else self._slow if ground.slow else 1


def costs_for(position: MercenaryPosition) -> MovementCosts:
    return RosterCosts.cached(position.land, position.tables.move.slow)


def free_cells(position: MercenaryPosition, unit: FieldedRoster, budget: int) -> dict[Cell, Route]:
    return position.free_routes(costs_for(position), unit, budget)


def reach(position: MercenaryPosition, unit: FieldedRoster) -> list[Cell]:
    return list(free_cells(position, unit, position.tables.move.only))
