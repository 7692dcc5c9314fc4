"""Moving among hidden squads, and what gives them away."""

from collections.abc import Iterable

from game.board.grid import Cell, cell_name
from game.engine.events import Callout
from game.engine.log_redaction import Verb
from game.rulekit.sealed_moves import open_part
from game.rules.cards.units import CardsContext, Stand


def reveal(context: CardsContext, unit: Stand) -> Stand:
    """Reveal a unit and its passengers, and return it."""
    for one in (context.units[unit.id], *context.riders(unit)):
        if one.hidden:
            context.log(
                context.update_unit(one, hidden=False),
                Verb(f" [is] revealed at {cell_name(context.cell_of(one))}."),
                callouts=[Callout(one.id, "Revealed")],
            )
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
        reveal(
            context,
            next(
                one
                for cell in ordered
                if (one := context.occupants.get(cell)) and context.is_enemy(unit, one)
            ),
        )
