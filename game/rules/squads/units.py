"""Squads and characters: as a scenario writes them, and as they stand in battle."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from game.board.grid import Cell
from game.engine.position import Position
from game.engine.setup import Count, Setup
from game.engine.state import PublicState, Unit
from game.engine.step_context import StepContext
from game.engine.view import View
from game.engine.wording import clause
from game.plugin.schema import BadEntry, Condition, Entry, Problem
from game.rules.squads.shorthand import (
    ARMOURS,
    MOST_SKILL,
    Shorthand,
    armour_named,
    read_shorthand,
    weapon_named,
)
from game.rules.squads.tables import Quality, SquadsTables, WeaponTable
from game.rules.squads.wounds import Body

KNOCKED_OUT, BAILED_OUT, SURRENDERED = "knocked out", "bailed out", "surrendered"
Afterwards = Literal["rejoined", "missing", "captured"]
Skill = Annotated[int, Meta(ge=0, le=MOST_SKILL)]
Characteristic = Annotated[int, Meta(ge=1, le=24)]


class Troops(Unit, frozen=True, kw_only=True):
    """A squad or, with a `body`, a character. A character who leads a squad is `aboard` it."""

    men: int = 1  # not knocked out
    full: int = 1
    quality: str = "grunts"
    armour: str
    weapon: str
    leader: int = 0
    tactics: int = 0
    lmg: bool = False
    bayonets: bool = False
    skill: int = 0
    body: Body | None = None
    unhurt: Body | None = None
    # This turn
    pace: Literal["", "walked", "ran"] = ""
    heading: tuple[Cell, ...] | None = None  # for cover, whatever its orders
    evading: bool = False
    # What lasts
    fired_on_by: tuple[str, ...] = ()  # since it last had its move
    support_fire: bool = False
    broken: bool = False
    mourns_until: int = 0  # the last round in which a fallen leader counts
    locked_with: str = ""
    defending: bool = False  # in that lock
    afterwards: Afterwards | None = None  # what became of it, if it bailed out

    @property
    def is_character(self) -> bool:
        return self.body is not None

    @property
    def shorthand(self) -> Shorthand:
        return Shorthand(
            self.weapon,
            self.men,
            self.quality,
            self.armour,
            self.leader,
            self.tactics,
            self.lmg,
            self.bayonets,
        )


SquadsPosition: TypeAlias = Position[Troops, SquadsTables]
SquadsView: TypeAlias = View[Troops, SquadsTables]
SquadsContext: TypeAlias = StepContext[Troops, SquadsTables]


def strength(unit: Troops) -> int:
    return 0 if unit.is_lost else unit.men


def weapon_of(position: SquadsPosition, unit: Troops) -> WeaponTable:
    return position.tables.weapons[unit.weapon]


def quality_of(position: SquadsPosition, unit: Troops) -> Quality:
    return position.tables.quality[unit.quality]


def gives_support_fire(position: SquadsPosition, unit: Troops) -> bool:
    return unit.lmg or "support" in weapon_of(position, unit).kind


def leadership(position: SquadsPosition, unit: Troops) -> tuple[int, int]:
    """Return a unit's Leader and Tactics. Those of the characters who lead a squad replace its own."""
    leaders = position.riders(unit) or [unit]
    return max(one.leader for one in leaders), max(one.tactics for one in leaders)


def is_locked(position: SquadsPosition, unit: Troops) -> bool:
    return bool(position.units[unit.aboard].locked_with if unit.aboard else unit.locked_with)


class TurnOrder(PublicState, Struct, frozen=True):
    """What the optional rules for surprise and initiative have settled."""

    surprised: tuple[str, ...] = ()  # sides, in the first round
    order: tuple[str, ...] = ()  # of the sides' turns, once it has changed


def is_surprised(position: SquadsPosition, unit: Troops) -> bool:
    return unit.side in position.public(TurnOrder).surprised


def cannot_act(position: SquadsPosition, unit: Troops) -> str | None:
    """Return why a unit can neither move nor attack; None if it can."""
    if is_surprised(position, unit):
        return f"{clause(unit.name, '[is]')} taken by surprise."
    if unit.broken:
        return clause(unit.name, "[is] broken, and can do nothing until rallied.")
    return f"{clause(unit.name, '[is]')} locked in an assault." if is_locked(position, unit) else None


class CharacterEntry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    strength: Characteristic = 7
    dexterity: Characteristic = 7
    endurance: Characteristic = 7
    armour: str = "None"
    weapon: str
    skill: Skill = 0
    leader: Skill = 0
    tactics: Skill = 0


class TroopsCondition(Condition, frozen=True):
    lost: Annotated[int, Meta(ge=0, le=99)] = 0  # men, beyond those that it has
    wounds: tuple[Count, Count, Count] = (0, 0, 0)  # off a character's strength, dexterity and endurance
    broken: bool = False
    fired_on_by: tuple[str, ...] = ()
    support_fire: bool = False
    mourns_until: Count = 0
    locked_with: str = ""
    defending: bool = False


class TroopsEntry(Entry, frozen=True, kw_only=True):
    squad: str | None = None
    character: CharacterEntry | None = None
    leads: str = ""
    condition: TroopsCondition | None = None


def make_unit(entry: TroopsEntry, common: Unit, setup: Setup[Any, SquadsTables]) -> Troops:
    return troops_from(entry, common, setup.tables)


def troops_from(entry: TroopsEntry, common: Unit, tables: SquadsTables) -> Troops:
    unit = _fresh(entry, common, tables)
    return _in_condition(unit, entry.condition, tables) if entry.condition else unit


def _in_condition(unit: Troops, condition: TroopsCondition, tables: SquadsTables) -> Troops:
    fields = asdict(condition)
    lost, wounds = fields.pop("lost"), fields.pop("wounds")
    if unit.body is None:
        if any(wounds):
            raise BadEntry("condition", "Only a character has wounds. A squad has men lost.")
        return replace(unit, full=min(unit.men + lost, tables.most_men), **fields)
    if lost or condition.broken:
        raise BadEntry("condition", "A character has wounds, and neither loses men nor breaks.")
    body = Body(*(figure - wound for figure, wound in zip(unit.body, wounds, strict=True)))
    if min(body) < 1:
        raise BadEntry("condition", "Those wounds would put the character out of the fight.")
    return replace(unit, body=body, **fields)


def _fresh(entry: TroopsEntry, common: Unit, tables: SquadsTables) -> Troops:
    if (entry.squad is None) == (entry.character is None):
        raise BadEntry("squad", 'Give either a squad, as in squad = "8 grunts, Cloth, SMG", or a character.')
    if entry.leads and entry.character is None:
        raise BadEntry("leads", "Only a character can lead a squad.")
    try:
        if (who := entry.character) is None:
            squad = read_shorthand(entry.squad or "", tables)
            return Troops(**asdict(common), **squad._asdict(), full=squad.men)
        body = Body(who.strength, who.dexterity, who.endurance)
        return Troops(
            **asdict(replace(common, aboard=entry.leads)),
            armour=armour_named(who.armour),
            weapon=weapon_named(who.weapon, tables),
            leader=who.leader,
            tactics=who.tactics,
            skill=who.skill,
            body=body,
            unhurt=body,
        )
    except ValueError as error:
        raise BadEntry("character" if entry.character else "squad", str(error)) from None


def check_rider(position: SquadsPosition, rider: Troops, carrier: Troops) -> str | None:
    if not rider.is_character:
        return f"{clause(rider.name, '[is]')} a squad, and only a character can lead one."
    if carrier.is_character:
        return f"{clause(carrier.name, '[is]')} a character, and only a squad can be led."
    return None


def badly_locked(position: SquadsPosition) -> Iterator[Problem]:
    """Yield an error for each unit that is locked in an assault with no fit opponent."""
    for unit in (unit for unit in position.units.values() if unit.locked_with):
        other = position.units.get(unit.locked_with)
        if not (
            other and unit.at and other.at and position.is_enemy(unit, other) and other.locked_with == unit.id
        ):
            yield Problem(
                f"{unit.name} can be locked only with an enemy on the board that is locked with it.", unit.id
            )


def validate_unit(setup: Setup[Troops, SquadsTables], unit: Troops) -> str | None:
    tables = setup.tables
    for kind, name, known in (
        ("weapon", unit.weapon, tables.weapons),
        ("quality", unit.quality, tables.quality),
        ("armour", unit.armour, ARMOURS),
    ):
        if name not in known:
            return f'the unknown {kind} "{name}"'
    if not (0 if unit.fate else 1) <= unit.men <= 100 or not 1 <= unit.full <= 100:
        return f"{unit.men} men of {unit.full}"
    bodies = [body for body in (unit.body, unit.unhurt) if body]
    if len(bodies) == 1 or any(not 0 <= figure <= 24 for body in bodies for figure in body):
        return "characteristics that are missing or out of range"
    return None
