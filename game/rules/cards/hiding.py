"""Moving among hidden squads, and what gives them away."""

from collections.abc import Iterable

from game.board.grid import Cell, cell_name
from game.engine.marches import open_part
from game.rules.cards.units import CardsPlay, Stand


def reveal(play: CardsPlay, unit: Stand) -> Stand:
    """With its passengers."""
    for one in (play.units[unit.id], *play.riders(unit)):
        if one.hidden:
            play.say(play.change(one, hidden=False), f" is revealed at {cell_name(play.cell_of(one))}.")
    return play.units[unit.id]


def reveal_beside(play: CardsPlay, side: str, cells: Iterable[Cell]) -> None:
    """The hidden enemies that a unit of this side has come next to."""
    for cell in cells:
        for enemy in play.enemies_beside(side, cell):
            reveal(play, enemy)


def reveal_neighbours(play: CardsPlay) -> None:
    for cell, unit in list(play.occupants.items()):
        reveal_beside(play, unit.side, [cell])


def go(play: CardsPlay, unit: Stand, ordered: tuple[Cell, ...], verb: str = "moves") -> None:
    """A move into a hidden squad stops short."""
    unit = reveal(play, unit)
    path = open_part(play, unit, ordered)
    unit = play.move(unit, path)
    play.say(
        unit,
        f" {verb + ' to' if path == ordered else 'runs into the enemy, and stops at'} "
        f"{cell_name(unit.cell)}.",
    )
    reveal_beside(play, unit.side, path)
    if path != ordered:
        reveal(
            play, next(one for cell in ordered if (one := play.occupants.get(cell)) and one.side != unit.side)
        )
