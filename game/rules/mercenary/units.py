"""Units in battle. Each stands for one roster of its side's force."""

from typing import Any, Literal, TypeAlias

from msgspec.structs import asdict, replace

from game.board.grid import Cell
from game.dice.pools import MOST_DICE
from game.engine.play import Play
from game.engine.position import Position
from game.engine.ruleset import BadEntry, Entry
from game.engine.setup import Setup
from game.engine.state import Unit
from game.engine.view import View
from game.errors import did_you_mean
from game.rules.mercenary.formations import Element, Force
from game.rules.mercenary.rosters import Roster
from game.rules.mercenary.tables import MercenaryTables

REGROUPED = SPLIT, COMBINED = "split into its parts", "combined"  # fates that are no loss


class Troops(Unit, frozen=True, kw_only=True):
    roster: str
    endurance: int
    troops: int
    thresholds: int = 0  # how many of three quarters, a half and a quarter it has passed
    shaken: bool = False  # it has lost its next attack
    # This round
    initiative: int = 0
    turn: Literal["", "active", "moved", "gone"] = ""
    attacked_from: tuple[Cell, ...] = ()  # as axial offsets, so that they go with it when it moves


Field: TypeAlias = Position[Troops, MercenaryTables]
MercenaryView: TypeAlias = View[Troops, MercenaryTables]
MercenaryPlay: TypeAlias = Play[Troops, MercenaryTables]


def force_of(field: Field, side: str) -> Force:
    force: Force = field.setup.forces[side]
    return force


def element_of(field: Field, unit: Troops) -> Element:
    return force_of(field, unit.side).elements[unit.roster]


def roster_of(field: Field, unit: Troops) -> Roster:
    roster = element_of(field, unit).roster
    assert roster is not None
    return roster


class RosterEntry(Entry, frozen=True, kw_only=True):
    roster: str = ""


def enlist(entry: RosterEntry, common: Unit, setup: Setup[Any, MercenaryTables]) -> Troops:
    force: Force = setup.forces[common.side]
    wanted = entry.roster or entry.id
    element = next((one for one in force.elements.values() if one.id.casefold() == wanted.casefold()), None)
    if element is None:
        raise BadEntry(
            "roster", f'{force.name} has no roster "{wanted}". {did_you_mean(wanted, force.elements)}'
        )
    if element.roster is None:
        raise BadEntry(
            "roster", f"{element.name} has no roster of its own, so field its parts. {element.differences[0]}"
        )
    named = replace(common, name=entry.name or element.name)
    return Troops(**asdict(named), roster=element.id, endurance=element.roster.endurance, troops=element.size)


def fielded_twice(field: Field) -> tuple[str, str] | None:
    """A unit whose troops are on the field already, and what to say about it."""
    fielded: dict[tuple[str, str], Troops] = {}
    for unit in (unit for unit in field.units.values() if not unit.fate):
        force = force_of(field, unit.side)
        for name in sorted(force.units_of(element_of(field, unit))):
            if (other := fielded.setdefault((unit.side, name), unit)) is not unit:
                return (
                    unit.id,
                    f'"{unit.id}" and "{other.id}" both field {force.elements[name].name}. The same troops '
                    "cannot fight twice.",
                )
    return None


def flaw(setup: Setup[Troops, MercenaryTables], unit: Troops) -> str:
    element = setup.forces[unit.side].elements.get(unit.roster)
    if element is None or element.roster is None:
        return f'the unknown roster "{unit.roster}"'
    if not (0 <= unit.troops <= element.size and 0 <= unit.thresholds <= 3):
        return "figures that its roster does not allow"
    return ""


def force_flaw(force: Force) -> str:
    for name, element in force.elements.items():
        parts = [force.elements.get(part) for part in element.parts]
        if (
            name != element.id
            or element.size < 1
            or (parts and sum(part.size if part else -1 for part in parts) != element.size)
        ):
            return f'parts that do not add up to "{name}"'
        if (roster := element.roster) is None:
            continue
        pools = [weapon.damage.dice + roster.support for weapon in roster.weapons]
        if (
            roster.endurance < 1
            or min(roster.support, roster.marksmen) < 0
            or not pools
            or min(pools) <= roster.support
            or max(pools) > MOST_DICE
        ):
            return f'a roster for "{name}" whose figures are out of range'
    return ""
