"""Where a unit can go."""

from game.board.going import Going
from game.board.grid import Cell
from game.board.landscape import Ground
from game.board.paths import Route
from game.rules.mercenary.units import Field, Troops


class Marching(Going):
    """Its one trait is what a slow cell costs."""

    def entering(self, ground: Ground) -> int:
        return 0 if ground.closed else self.traits[0] if ground.slow else 1


def going(field: Field) -> Going:
    return Marching.over(field.land, field.tables.move.slow)


def free_cells(field: Field, unit: Troops, budget: int) -> dict[Cell, Route]:
    return field.free(going(field), unit, budget)


def reach(field: Field, unit: Troops) -> list[Cell]:
    return list(free_cells(field, unit, field.tables.move.only))
