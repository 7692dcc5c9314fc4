"""Where squads and carriers can go."""

from game.board.going import Going, why_closed
from game.board.grid import Cell
from game.board.landscape import Ground, Landscape
from game.board.paths import Route
from game.rules.cards.tables import SequenceCard
from game.rules.cards.units import Field, Stand


class CrossCountry(Going):
    """Its traits: whether it is a carrier, and what a slow cell costs."""

    def entering(self, ground: Ground) -> int:
        carrier, slow = self.traits
        if ground.closed or (carrier and ground.cover and not ground.paved):
            return 0
        return slow if ground.slow else 1


def going(field: Field, unit: Stand) -> Going:
    return CrossCountry.over(field.land, unit.is_carrier, field.tables.slow)


def closed_to(land: Landscape, unit: Stand, cell: Cell) -> str:
    off_road = unit.is_carrier and land[cell].cover and not land[cell].paved
    return why_closed(land, cell) or "A carrier enters cover only by road." * off_road


def allowance(card: SequenceCard, unit: Stand) -> int:
    return card.vehicles if unit.is_carrier else card.infantry


def _in_the_way(field: Field, unit: Stand) -> dict[Cell, Stand]:
    return {
        cell: other for cell, other in field.occupants.items() if other.side == unit.side or not other.hidden
    }


def free_cells(field: Field, unit: Stand, budget: int) -> dict[Cell, Route]:
    """For a passenger, the cells next to its carrier. Hidden enemies are not allowed for."""
    known = _in_the_way(field, unit)
    if unit.aboard:
        return {
            cell: Route((cell,), 1)
            for cell in going(field, unit).steps(field.cell_of(unit))
            if cell not in known
        }
    routes = going(field, unit).routes(
        unit.cell, budget, (cell for cell, other in known.items() if other.side != unit.side)
    )
    return {cell: route for cell, route in routes.items() if cell not in known}


def reach(field: Field, unit: Stand) -> list[Cell]:
    return list(free_cells(field, unit, max(allowance(card, unit) for card in field.tables.deck)))
