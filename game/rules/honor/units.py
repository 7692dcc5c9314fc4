"""Battalions and their champions: as a scenario writes them, and as they stand in battle."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from game.dice.notation import PIPS_TO_A_DIE, DiceCode
from game.dice.pools import MOST_DICE
from game.engine.position import Position
from game.engine.setup import Count, Positive, Setup
from game.engine.state import Unit
from game.engine.step_context import StepContext
from game.engine.view import View
from game.engine.wording import clause
from game.plugin.schema import BadEntry, Condition, Entry, Problem
from game.rules.honor.tables import HonorTables

Role = Literal["fight", "aid", "command"]
_ABILITIES = ARTILLERY, JETS, CLIMBERS, VESSEL = "artillery", "jets", "climbers", "vessel"
_SAME_ABILITY = {"jet": JETS, "climber": CLIMBERS, "vessels": VESSEL}
MOST_CHAMPIONS = 12
MOST_MOVEMENT = 40


class Champion(Struct, frozen=True, omit_defaults=True):
    name: str
    role: Role = "fight"
    dice: int = 1
    points: int = 0
    full_points: int = 0  # 0: cannot command
    travelling: bool = False  # is changing battalion, and so has no role this round


class Battalion(Unit, frozen=True, kw_only=True):
    force: Count
    offense: DiceCode
    durability: Annotated[int, Meta(ge=-20_000, le=20_000)]
    movement: Annotated[int, Meta(ge=0, le=MOST_MOVEMENT)]
    abilities: tuple[str, ...] = ()
    range: Count = 0
    charges: Count = 0
    full_charges: Count = 0
    champions: tuple[Champion, ...] = ()
    resting: bool = False
    rounds_rested: int = 0  # in the rest that is under way
    rested_on: int = 0  # the day of its last rest
    rallied_on: int = 0  # the day on which a command point last bought it force
    merging_into: str = ""
    trapped: bool = False  # under a collapsed mine
    rescuers: tuple[str, ...] = ()  # the friends that have stood next to it since the round began

    @property
    def in_command(self) -> Champion | None:
        return next(iter(self.champions_who("command")), None) if self.champions else None

    def champions_who(self, role: str) -> list[Champion]:
        return [one for one in self.champions if one.role == role and not one.travelling]


HonorPosition: TypeAlias = Position[Battalion, HonorTables]
HonorView: TypeAlias = View[Battalion, HonorTables]
HonorContext: TypeAlias = StepContext[Battalion, HonorTables]


def day(position: HonorPosition) -> int:
    return max(position.round - 1, 0) // position.tables.rounds_in_a_day + 1


class ChampionEntry(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1)]
    role: Role | None = None
    dice: Literal[1, 2] = 1
    command: str | None = None
    tactics: str | None = None
    spent: Count = 0  # command points


class BattalionCondition(Condition, frozen=True):
    full_charges: Count | None = None
    rounds_rested: Literal[0, 1] = 0
    rested_today: bool = False
    rallied_today: bool = False
    trapped: bool = False


class BattalionEntry(Entry, frozen=True, kw_only=True):
    force: Positive | None = None
    offense: str = "6D"
    durability: Count | str = 12
    armour: str | None = None  # another way to write Durability as dice
    movement: Annotated[int, Meta(ge=0, le=MOST_MOVEMENT)] = 4
    abilities: tuple[str, ...] = ()
    range: Positive | None = None
    charges: Count | None = None
    resting: bool = False
    champions: Annotated[tuple[ChampionEntry, ...], Meta(max_length=MOST_CHAMPIONS)] = ()
    aboard: str = ""
    condition: BattalionCondition | None = None


def make_unit(entry: BattalionEntry, common: Unit, setup: Setup[Any, HonorTables]) -> Battalion:
    return battalion_from(entry, common, setup.tables)


def battalion_from(entry: BattalionEntry, common: Unit, tables: HonorTables) -> Battalion:
    force = tables.full_force if entry.force is None else entry.force
    if force > tables.full_force:
        raise BadEntry("force", f"Force is {tables.full_force} at most.")
    labels = (label.strip().casefold() for label in entry.abilities)
    abilities = tuple(dict.fromkeys(_SAME_ABILITY.get(label, label) for label in labels))
    guns = ARTILLERY in abilities
    if entry.range is not None and not guns:
        raise BadEntry("range", 'Only artillery has a range. Add abilities = ["artillery"].')
    if entry.charges is not None and not guns and JETS not in abilities:
        raise BadEntry("charges", "Only artillery and jets have charges. Add one of those abilities.")
    full_charges = tables.artillery.charges if guns else (tables.jets.charges if JETS in abilities else 0)
    charges = full_charges if entry.charges is None else entry.charges
    condition = entry.condition or BattalionCondition()
    return Battalion(
        **asdict(replace(common, aboard=entry.aboard)),
        force=force,
        offense=_dice("offense", entry.offense),
        durability=_durability(entry),
        movement=entry.movement,
        abilities=abilities,
        range=entry.range or tables.artillery.range if guns else 0,
        charges=charges,
        full_charges=(charges or full_charges) if condition.full_charges is None else condition.full_charges,
        champions=_champions(entry.champions),
        resting=entry.resting,
        rounds_rested=condition.rounds_rested,
        rested_on=int(condition.rested_today),
        rallied_on=int(condition.rallied_today),
        trapped=condition.trapped,
    )


def _dice(key: str, text: str) -> DiceCode:
    try:
        return DiceCode.read(text)
    except ValueError as error:
        raise BadEntry(key, str(error)) from None


def _durability(entry: BattalionEntry) -> int:
    if entry.armour is not None:
        if entry.durability != 12:
            raise BadEntry("armour", "Give either durability or armour, not both.")
        return _dice("armour", entry.armour).in_pips
    if isinstance(entry.durability, int):
        return entry.durability
    text = entry.durability.strip()
    return int(text) if text.isdecimal() and len(text) < 5 else _dice("durability", text).in_pips


def _champions(entries: tuple[ChampionEntry, ...]) -> tuple[Champion, ...]:
    champions: list[Champion] = []
    for entry in entries:
        skills = [_dice("champions", skill) for skill in (entry.command, entry.tactics) if skill]
        points = max(sum(skill.in_pips for skill in skills) // PIPS_TO_A_DIE, 0)
        commanded = any(champion.role == "command" for champion in champions)
        role = entry.role or ("command" if points and not commanded else "fight")
        if role == "command" and not points:
            raise BadEntry("champions", f'{entry.name} needs a skill to command, as in command = "4D".')
        if role == "command" and commanded:
            raise BadEntry(
                "champions", f"Only one champion of a unit commands. Let {entry.name} fight or aid."
            )
        champions.append(Champion(entry.name, role, entry.dice, max(points - entry.spent, 0), points))
    return tuple(champions)


def check_rider(position: HonorPosition, rider: Battalion, carrier: Battalion) -> str | None:
    """Return why a unit cannot be aboard another; None if it can."""
    if VESSEL not in carrier.abilities:
        return f"{clause(carrier.name, '[is]')} not a vessel."
    if VESSEL in rider.abilities:
        return "One vessel cannot carry another."
    if others := [unit for unit in position.riders(carrier) if unit.id != rider.id]:
        return f"{clause(carrier.name, '[has]')} {others[0].name} aboard already."
    return None


def misspelt_abilities(position: HonorPosition) -> Iterator[Problem]:
    """Warn of labels that are probably a misspelt ability."""
    for unit in position.units.values():
        for label in unit.abilities:
            if label not in _ABILITIES and (near := get_close_matches(label, _ABILITIES, 1, 0.75)):
                yield Problem(
                    f'{unit.name}: the ability "{label}" is only a label. Did you mean "{near[0]}"?'
                )


def validate_unit(setup: Setup[Battalion, HonorTables], unit: Battalion) -> str | None:
    if not 1 <= unit.offense.dice <= MOST_DICE or abs(unit.offense.pips) >= 10_000:
        return f"an Offense of {unit.offense}"
    if any(champion.dice not in (1, 2) or not 0 <= champion.points <= 10_000 for champion in unit.champions):
        return "a champion whose figures are out of range"
    return None
