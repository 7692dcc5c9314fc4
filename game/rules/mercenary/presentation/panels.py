"""What counters, cards, the strip and the after-action report say."""

from collections.abc import Sequence

from game.board.grid import Cell
from game.engine.events import Event
from game.engine.wording import percent, signed
from game.plugin.display import Badge, CardRow, Counter, Symbol, TurnOrderItem, UnitCard
from game.plugin.terrain_text import to_hit_rows
from game.rules.mercenary.attacks import ROUTS_AT, morale_check
from game.rules.mercenary.formations import Element
from game.rules.mercenary.sequence import in_order
from game.rules.mercenary.units import (
    REGROUPED,
    FieldedRoster,
    MercenaryPosition,
    element_of,
    force_of,
    roster_of,
)

_ECHELONS = ("•", "•••", "|", "||", "|||", "XX", "XXXX")

PRIMER = (
    (
        "Turns",
        "Each round, units act in order of two dice plus Tactics. A unit moves 2 cells and attacks, or "
        "moves 4. A formation may split into its parts instead, and parts that stand together may "
        "combine again.",
    ),
    (
        "Attacks",
        "Two dice plus Attack must make 8. Cover is −2. Twice the target's troops is +1, and so is a "
        "flank: the target was attacked this round from 120 degrees or more away.",
    ),
    (
        "Damage",
        "Roll the weapon's dice and any Support dice, add the margin over 8, and take off armour. The "
        "target loses that times your troops, divided by 24, in Endurance. So large units hit hard, and "
        "small ones waste the enemy's fire.",
    ),
    (
        "Morale",
        "A unit checks at three quarters, a half and a quarter of its Endurance. Failure drives it back "
        "and costs its next attack; at a quarter, it routs.",
    ),
    (
        "Winning",
        "End a round on or next to an objective, with no enemy there, to take it. Most points after the "
        "last round wins, and then the greater share of Endurance left.",
    ),
)


def fresh_counter(element: Element) -> Counter:
    """Return the counter of a roster at full strength."""
    roster = element.roster
    assert roster is not None
    symbol: Symbol = "support" if roster.support else "infantry"
    if all(weapon.range == "melee" for weapon in roster.weapons):
        symbol = "melee"
    numbers = f"{_ECHELONS[element.level]} {roster.weapons[0]}"
    return Counter(symbol, numbers, roster.endurance, roster.endurance)


def counter(position: MercenaryPosition, unit: FieldedRoster) -> Counter:
    badges = (Badge("!", "driven back: loses its next attack", "bad"),) if unit.shaken else ()
    return fresh_counter(element_of(position, unit))._replace(
        strength=unit.endurance, badges=badges, spent=unit.turn == "gone"
    )


def formation_name(position: MercenaryPosition, unit: FieldedRoster) -> str | None:
    """Return the name of the first formation that a unit is directly part of."""
    formation = force_of(position, unit.side).parents.get(unit.roster)
    return formation.name if formation else None


def card(position: MercenaryPosition, unit: FieldedRoster) -> UnitCard:
    element = element_of(position, unit)
    roster = roster_of(position, unit)
    check = morale_check(position, unit)
    next_check = (
        f"{'routs' if unit.thresholds + 1 == ROUTS_AT else 'checks'} at "
        f"{roster.endurance * (3 - unit.thresholds) // 4}"
    )
    rows = [
        CardRow(
            "Endurance",
            f"{unit.endurance} of {roster.endurance}",
            next_check.replace("routs", "may rout") if unit.thresholds < ROUTS_AT else "",
        ),
        CardRow("Troops", f"{unit.troops} of {element.size}"),
        CardRow("Morale", str(roster.morale), f"holds on {check.needs}+ ({percent(check.chance)})"),
        *(
            CardRow("Attack", str(weapon), f"{weapon.name}, {weapon.range} range")
            for weapon in roster.weapons
        ),
        *([CardRow("Traits", ", ".join(roster.traits))] if roster.traits else []),
        CardRow("Armour", str(roster.armour.protection or "none"), roster.armour.name),
        CardRow("Tactics", signed(roster.tactics)),
    ]
    return UnitCard(f"{element.organisation}, {roster.type}", tuple(rows))


def turn_order(position: MercenaryPosition) -> list[TurnOrderItem]:
    return [
        TurnOrderItem(
            unit.name,
            "has acted" if unit.turn == "gone" else f"initiative {unit.initiative}",
            unit.side,
            "done" if unit.turn == "gone" else "now" if unit.turn else "waiting",
            unit.id,
        )
        for unit in in_order(position)
    ]


def terrain_effects(position: MercenaryPosition, cell: Cell) -> list[CardRow]:
    return to_hit_rows(
        position.land[cell],
        position.tables.terrain,
        position.tables.attack.cover,
        f"costs {position.tables.move.slow}",
    )


def losses(position: MercenaryPosition, unit: FieldedRoster) -> str | None:
    size = element_of(position, unit).size
    return f"lost {size - unit.troops:,} of {size:,} troops" if unit.troops < size else "no troops lost"


def remarks(position: MercenaryPosition, journal: Sequence[Event[FieldedRoster]]) -> list[str]:
    """Return each side's losses in all."""
    lines = []
    for side in position.setup.sides:
        units = [
            unit for unit in position.units.values() if unit.side == side.id and unit.fate not in REGROUPED
        ]
        size = sum(element_of(position, unit).size for unit in units)
        lost = size - sum(unit.troops for unit in units)
        fled = sum(unit.troops for unit in units if unit.fate == "routed")
        lines.append(
            f"{side.name} lost {lost:,} of {size:,} troops{f', and {fled:,} more fled' if fled else ''}."
        )
    return lines
