"""Moving among hidden squads, and what gives them away."""

from collections.abc import Iterable

from game.board.grid import Cell, cell_name
from game.engine.hiding import reveal_unit
from game.engine.log_redaction import Verb
from game.rulekit.moves import open_part
from game.rules.cards.units import CardsContext, Stand


def reveal(context: CardsContext, unit: Stand) -> Stand:
    """Reveal a unit and its passengers, and return it."""
    for one in (context.units[unit.id], *context.riders(unit)):
        if one.hidden:
            reveal_unit(context, one)
    return context.units[unit.id]


def reveal_beside(context: CardsContext, side: str, cells: Iterable[Cell]) -> None:
    """Reveal the hidden enemies next to these cells."""
    for cell in cells:
        for enemy in context.enemies_beside(side, cell):
            reveal(context, enemy)


def reveal_neighbours(context: CardsContext) -> None:
    for cell, unit in list(context.occupants.items()):
        reveal_beside(context, unit.side, [cell])


def go(context: CardsContext, unit: Stand, ordered: tuple[Cell, ...], verb: str = "[moves]") -> None:
    """Move a unit, stopping short of any hidden squad in its way."""
    unit = reveal(context, unit)
    path, start = open_part(context, unit, ordered), unit.at
    unit = context.move(unit, path)
    if path == ordered:
        context.log(unit, Verb(f" {verb} "), f"{context.setup.destination(start, unit.cell)}.")
    else:
        context.log(unit, Verb(f" [runs] into the enemy, and [stops] at {cell_name(unit.cell)}."))
    reveal_beside(context, unit.side, path)
    if path != ordered:
        in_the_way = filter(None, map(context.occupants.get, ordered))
        reveal(context, next(one for one in in_the_way if context.is_enemy(unit, one)))
