"""Where squads and carriers can go."""

from game.board.grid import Cell
from game.board.movement import MovementCosts, why_closed
from game.board.paths import Route
from game.board.terrain_map import CellTerrain, TerrainMap
from game.rules.cards.tables import SequenceCard
from game.rules.cards.units import CardsPosition, Stand


class CrossCountry(MovementCosts):
    """Its traits: whether it is a carrier, and what a slow cell costs."""

    def entering(self, ground: CellTerrain) -> int:
        carrier, slow = self.traits
        if ground.closed or (carrier and ground.cover and not ground.paved):
            return 0
        return slow if ground.slow else 1


def going(position: CardsPosition, unit: Stand) -> MovementCosts:
    return CrossCountry.cached(position.land, unit.is_carrier, position.tables.slow)


def closed_to(land: TerrainMap, unit: Stand, cell: Cell) -> str:
    off_road = unit.is_carrier and land[cell].cover and not land[cell].paved
    return why_closed(land, cell) or "A carrier enters cover only by road." * off_road


def allowance(card: SequenceCard, unit: Stand) -> int:
    return card.vehicles if unit.is_carrier else card.infantry


def _in_the_way(position: CardsPosition, unit: Stand) -> dict[Cell, Stand]:
    return {
        cell: other
        for cell, other in position.occupants.items()
        if other.side == unit.side or not other.hidden
    }


def free_cells(position: CardsPosition, unit: Stand, budget: int) -> dict[Cell, Route]:
    """For a passenger, the cells next to its carrier. Hidden enemies are not allowed for."""
    known = _in_the_way(position, unit)
    if unit.aboard:
        return {
            cell: Route((cell,), 1)
            for cell in going(position, unit).steps(position.cell_of(unit))
            if cell not in known
        }
    routes = going(position, unit).routes(
        unit.cell, budget, (cell for cell, other in known.items() if other.side != unit.side)
    )
    return {cell: route for cell, route in routes.items() if cell not in known}


def reach(position: CardsPosition, unit: Stand) -> list[Cell]:
    return list(free_cells(position, unit, max(allowance(card, unit) for card in position.tables.deck)))
