"""What an assault needs, and its opposed roll. Nothing here changes the battle."""

from functools import cache, partial
from typing import Literal

from game.board.grid import Cell
from game.dice.odds import tabulate
from game.dice.pools import Total
from game.dice.sources import Dice, Roll
from game.engine.odds import ModifiedValue, bonus
from game.engine.wording import clause, counted
from game.rules.squads.fire import cannot_attack
from game.rules.squads.move_costs import move_routes
from game.rules.squads.shorthand import BATTLE_DRESS
from game.rules.squads.units import SquadsPosition, Troops, leadership, quality_of, weapon_of

Outcome = Literal["win", "draw", "lose"]


def cannot_assault(position: SquadsPosition, unit: Troops) -> str | None:
    if unit.aboard:
        return f"{unit.name} must leave {position.units[unit.aboard].name} to assault alone."
    return cannot_attack(position, unit) or (
        f"{clause(unit.name, '[has]')} moved, and so cannot assault." if unit.pace else None
    )


def approach(position: SquadsPosition, unit: Troops, target: Troops) -> tuple[Cell, ...] | None:
    """Return the shortest way to a free cell next to the target, by choice one with cover."""
    if position.distance(unit, target) == 1:
        return ()
    routes = move_routes(position, unit)
    cells = [
        c for c in position.setup.board.neighbours(target.cell) if c in routes and c not in position.occupants
    ]
    best = min(
        cells, key=lambda cell: (routes[cell].cost, not position.land[cell].cover, cell[::-1]), default=None
    )
    return None if best is None else routes[best].path


def beyond_assault(position: SquadsPosition, unit: Troops, target: Troops) -> str | None:
    if target.fate:
        return f"{clause(target.name, '[is]')} gone."
    if target.aboard:
        return f"{clause(target.name, '[is]')} with {position.units[target.aboard].name}. Assault the squad."
    if target.locked_with:
        return f"{clause(target.name, '[is]')} already locked in an assault."
    if (distance := position.distance(unit, target)) > position.tables.assault.range:
        return (
            f"{clause(target.name, '[is]')} {counted(distance, 'cell')} away, and an assault reaches "
            f"{position.tables.assault.range}."
        )
    if approach(position, unit, target) is None:
        return f"{unit.name} can reach no free cell next to {target.name}."
    return None


def fighting(position: SquadsPosition, unit: Troops, defending: bool) -> ModifiedValue:
    table, (_, tactics) = position.tables.assault, leadership(position, unit)
    close = "close" in weapon_of(position, unit).kind
    return bonus(
        "Defence" if defending else "Assault",
        ("defending", table.defending if defending else 0),
        ("close weapons" if close else "bayonets", table.close_weapons if close or unit.bayonets else 0),
        ("half strength", table.half_strength if 2 * unit.men <= unit.full else 0),
        ("battle dress", table.battle_dress if unit.armour == BATTLE_DRESS else 0),
        (f"Tactics-{tactics}", tactics),
        ("weapon skill", max(one.skill for one in (unit, *position.riders(unit)))),
        (unit.quality, quality_of(position, unit).modifier),
    )


def clash(advantage: int, throwers: tuple[tuple[str, str], tuple[str, str]], dice: Dice) -> Outcome:
    """Return the opposed roll, for the first unit. `advantage` is its modifiers less the other's.

    `throwers` gives each unit's name and side.
    """
    (name, side), (other_name, other_side) = throwers
    to_beat = dice.roll(Roll(name, Total(2), side)) + advantage
    theirs = dice.roll(Roll(other_name, Total(2), other_side, (to_beat, to_beat + 1)))
    return "win" if theirs < to_beat else "draw" if theirs == to_beat else "lose"


@cache
def clash_odds(advantage: int) -> dict[Outcome, float]:
    return tabulate(partial(clash, advantage, (("", ""), ("", ""))))


def hits_taken(position: SquadsPosition, unit: Troops, beaten: bool) -> int:
    """Return how many of a squad's men are hit in an assault."""
    return unit.men if beaten else min(position.tables.assault.hits, unit.men)
