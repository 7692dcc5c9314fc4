"""Units in battle. Each stands for one roster of its side's force."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta
from msgspec.structs import asdict, replace

from game.board.grid import Cell
from game.dice.pools import MOST_DICE
from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.state import Unit
from game.engine.step_context import StepContext
from game.engine.view import View
from game.engine.wording import clause
from game.errors import did_you_mean
from game.plugin.schema import BadEntry, Condition, Entry, Problem
from game.rules.mercenary.formations import LEVELS, Element, Force
from game.rules.mercenary.rosters import Roster
from game.rules.mercenary.tables import MercenaryTables
from game.spelling import folded

REGROUPED = SPLIT, COMBINED = "split into its parts", "combined"  # fates that are no loss
ROUTED = "routed"


class FieldedRoster(Unit, frozen=True, kw_only=True):
    roster: str
    endurance: int
    troops: int
    thresholds: int = 0  # how many of three quarters, a half and a quarter it has passed
    shaken: bool = False  # it has lost its next attack
    # This round
    initiative: int = 0
    turn: Literal["", "active", "moved", "gone"] = ""
    attacked_from: tuple[Cell, ...] = ()  # as axial offsets, so that they go with it when it moves


MercenaryPosition: TypeAlias = Position[FieldedRoster, MercenaryTables]
MercenaryView: TypeAlias = View[FieldedRoster, MercenaryTables]
MercenaryContext: TypeAlias = StepContext[FieldedRoster, MercenaryTables]


def force_of(position: MercenaryPosition, side: str) -> Force:
    force: Force = position.setup.forces[side]
    return force


def element_of(position: MercenaryPosition, unit: FieldedRoster) -> Element:
    return force_of(position, unit.side).elements[unit.roster]


def roster_of(position: MercenaryPosition, unit: FieldedRoster) -> Roster:
    roster = element_of(position, unit).roster
    assert roster is not None
    return roster


class RosterCondition(Condition, frozen=True):
    """A unit's losses. Troops and thresholds follow from Endurance, unless it has split or combined."""

    endurance: Annotated[int, Meta(ge=1)] | None = None
    troops: Annotated[int, Meta(ge=1)] | None = None
    thresholds: Annotated[int, Meta(ge=0, le=3)] | None = None
    shaken: bool = False


class RosterEntry(Entry, frozen=True, kw_only=True):
    roster: str = ""
    condition: RosterCondition | None = None


def thresholds_at(endurance: int, full: int) -> int:
    return sum(4 * endurance <= quarters * full for quarters in (3, 2, 1))


def troops_at(endurance: int, full: int, size: int) -> int:
    return -(-size * endurance // full)


def make_unit(entry: RosterEntry, common: Unit, setup: Setup[Any, MercenaryTables]) -> FieldedRoster:
    force: Force = setup.forces[common.side]
    wanted = entry.roster or entry.id
    element = next((one for one in force.elements.values() if folded(one.id) == folded(wanted)), None)
    if element is None:
        advice = did_you_mean(wanted, force.elements)
        raise BadEntry("roster", f'{clause(force.name, "[has]")} no roster "{wanted}". {advice}')
    if element.roster is None:
        cause = f"There is no single roster for {element.name}, so field the parts."
        raise BadEntry("roster", f"{cause} {element.differences[0]}")
    condition, full = entry.condition or RosterCondition(), element.roster.endurance
    endurance = condition.endurance or full
    troops = condition.troops or troops_at(endurance, full, element.size)
    if endurance > full or troops > element.size:
        raise BadEntry(
            "condition",
            f"{clause(element.name, '[has]')} {full} Endurance and {element.size} troops at most.",
        )
    return FieldedRoster(
        **asdict(replace(common, name=entry.name or element.name)),
        roster=element.id,
        endurance=endurance,
        troops=troops,
        thresholds=thresholds_at(endurance, full) if condition.thresholds is None else condition.thresholds,
        shaken=condition.shaken,
    )


def fielded_twice(position: MercenaryPosition) -> Iterator[Problem]:
    """Yield an error for each unit whose troops are on the field already."""
    fielded: dict[tuple[str, str], FieldedRoster] = {}
    for unit in (unit for unit in position.units.values() if not unit.fate):
        force = force_of(position, unit.side)
        for name in sorted(force.units_of(element_of(position, unit))):
            if (other := fielded.setdefault((unit.side, name), unit)) is not unit:
                cause = f'"{unit.id}" and "{other.id}" both field {force.elements[name].name}.'
                yield Problem(f"{cause} The same troops cannot fight twice.", unit.id)


def validate_unit(setup: Setup[FieldedRoster, MercenaryTables], unit: FieldedRoster) -> str | None:
    element = setup.forces[unit.side].elements.get(unit.roster)
    if element is None or element.roster is None:
        return f'the unknown roster "{unit.roster}"'
    if not (0 <= unit.troops <= element.size and 0 <= unit.thresholds <= 3):
        return "figures that its roster does not allow"
    return None


def known_force(force: Force, seen: Sequence[FieldedRoster]) -> Force:
    """Return a force with only the rosters of some units, and of their parts."""
    known: dict[str, Element] = {}
    names = sorted({unit.roster for unit in seen})
    for name in names:  # which grows, to take in parts of parts
        if name not in known:
            known[name] = force.elements[name]
            names += known[name].parts
    return Force(force.name, known)


def validate_force(force: Force) -> str | None:
    for name, element in force.elements.items():
        parts = [force.elements.get(part) for part in element.parts]
        adds_up = not parts or sum(part.size if part else -1 for part in parts) == element.size
        if name != element.id or element.size < 1 or not adds_up:
            return f'parts that do not add up to "{name}"'
        if not 0 <= element.level < len(LEVELS):
            return f'no level for "{name}"'
        if (roster := element.roster) is None:
            continue
        dice = [weapon.damage.dice for weapon in roster.weapons]
        can_roll = dice and min(dice) > 0 and max(dice) + roster.support <= MOST_DICE
        if roster.endurance < 1 or min(roster.support, roster.marksmen) < 0 or not can_roll:
            return f'a roster for "{name}" whose figures are out of range'
    return None
