"""Where squads and carriers can go."""

from game.board.grid import Cell
from game.board.movement import MovementCosts, why_closed
from game.board.paths import Route
from game.board.terrain_map import CellTerrain, TerrainMap
from game.engine.wording import clause
from game.rules.cards.tables import SequenceCard
from game.rules.cards.units import CardsPosition, Stand, group_of


class StandCosts(MovementCosts):
    """The costs for a squad or a carrier."""

    def __init__(self, land: TerrainMap, is_carrier: bool, slow: int) -> None:
        self._is_carrier, self._slow = is_carrier, slow
        super().__init__(land)

    def entering(self, ground: CellTerrain) -> int:
        if ground.closed or (self._is_carrier and ground.cover and not ground.paved):
            return 0
        return self._slow if ground.slow else 1


def costs_for(position: CardsPosition, unit: Stand) -> MovementCosts:
    return StandCosts.cached(position.land, unit.is_carrier, position.tables.slow)


def why_blocked(land: TerrainMap, unit: Stand, cell: Cell) -> str | None:
    off_road = unit.is_carrier and land[cell].cover and not land[cell].paved
    return why_closed(land, cell) or ("A carrier enters cover only by road." if off_road else None)


def cannot_move(position: CardsPosition, unit: Stand, how: str = "moved") -> str | None:
    """Return why a unit cannot move in this way. Boarding or jumping off is the whole group's move."""
    if unit.has_moved:
        return clause(unit.name, "[has] already moved on this card.")
    if other := next(
        (one.moved for one in group_of(position, unit) if one.has_moved and one.moved != how), ""
    ):
        did = "jumped off" if other == "jumped" else other
        return f"{clause(unit.group_name, '[has]')} already {did} on this card, and that is the group's move."
    return None


def allowance(card: SequenceCard, unit: Stand) -> int:
    return card.vehicles if unit.is_carrier else card.infantry


def _in_the_way(position: CardsPosition, unit: Stand, reach: int) -> dict[Cell, Stand]:
    return {
        other.cell: other
        for other in position.units_within(position.cell_of(unit), reach)
        if not (other.hidden and position.is_enemy(unit, other))
    }


def free_cells(position: CardsPosition, unit: Stand, budget: int) -> dict[Cell, Route]:
    """Return the routes to free cells, ignoring hidden enemies. A passenger's end next to its carrier."""
    known = _in_the_way(position, unit, max(budget, 1))
    if unit.aboard:
        return {
            cell: Route((cell,), 1)
            for cell in costs_for(position, unit).steps(position.cell_of(unit))
            if cell not in known
        }
    routes = costs_for(position, unit).routes(
        unit.cell, budget, (cell for cell, other in known.items() if position.is_enemy(unit, other))
    )
    return {cell: route for cell, route in routes.items() if cell not in known}


def reach(position: CardsPosition, unit: Stand) -> list[Cell]:
    return list(free_cells(position, unit, max(allowance(card, unit) for card in position.tables.deck)))
