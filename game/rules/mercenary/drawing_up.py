"""Drawing up a roster from a unit's entry, or from the parts of a formation."""

from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.dice.notation import DiceCode
from game.engine.odds import ModifiedValue, Modifier, modifiers
from game.engine.wording import counted
from game.errors import FieldError, KeyPath
from game.rules.mercenary.force_file import (
    USUAL_ENDURANCE,
    FormationEntry,
    Recruit,
    SupportEntry,
    UnitEntry,
    is_one_of,
    skill_key,
)
from game.rules.mercenary.rosters import Roster, Weapon
from game.rules.mercenary.tables import MercenaryTables, Specialists, reached

_LED, _UNLED, _FLOOR = "Leadership", "no Leadership", "never below 0"  # lines of Morale


_MOST_DAMAGE_DICE = 80  # which leaves room in a pool for support


Skill = int | Literal["none"]


class DrawnRoster(NamedTuple):
    size: int
    roster: Roster
    warnings: list[str]


def draw_up(entry: UnitEntry, recruits: Sequence[Recruit] | None, tables: MercenaryTables) -> DrawnRoster:
    """Return a unit's roster, given any spreadsheet. Raises FieldError, with a place inside the entry."""
    endurances, skills = _as_written(entry) if recruits is None else _from_recruits(entry, recruits)
    size, listed = len(endurances), _battle_skills(entry, skills, tables)
    _check_specialists(entry.marksmen, entry.support.count, size)
    weapons = tuple(_weapon(entry, place, skills, tables) for place in range(len(entry.weapons)))
    marksmen, marksmen_working = _marksmen(entry.marksmen, size, tables)
    support, support_working, support_warnings = _support(entry.support, size, weapons, tables)
    toughness, toughness_working = _toughness(endurances, tables)
    workings = {
        "Endurance": f"size {size}" + (f", {toughness:+d}%" if toughness else ""),
        "Marksmen": marksmen_working,
        "Support": support_working,
        "Tough" if toughness > 0 else "Weak": toughness_working,
        "Skills": "the highest level that more than half reach" if recruits is not None else "",
    }
    roster = Roster(
        type=entry.type,
        morale_sum=_morale(entry, max(listed.values(), default=0), tables),
        endurance=max((size * (100 + toughness) + 50) // 100, 1),
        tactics=_level(entry.tactics, tables),
        skills=listed,
        weapons=weapons,
        armour=entry.armour,
        marksmen=marksmen,
        support=support,
        toughness=toughness,
        workings={name: working for name, working in workings.items() if working},
    )
    return DrawnRoster(size, roster, support_warnings + _likely_slips(entry, skills, tables))


def draw_up_formation(
    entry: FormationEntry, parts: Sequence[Roster], size: int, tables: MercenaryTables
) -> DrawnRoster:
    """Return the one roster of like parts, with what the formation has of its own. Raises FieldError."""
    _check_specialists(entry.marksmen or 0, entry.support.count if entry.support else 0, size)
    first, warnings = parts[0], list[str]()
    workings = dict.fromkeys((trait.split()[0] for trait in first.traits), "as each of its parts")
    terms = [str(part.endurance) for part in parts]
    workings["Endurance"] = " + ".join([*terms[:8], "…"] if terms[8:] else terms)
    marksmen, support, morale = first.marksmen, first.support, first.morale_sum
    if entry.marksmen is not None:
        marksmen, workings["Marksmen"] = _marksmen(entry.marksmen, size, tables)
    if entry.support is not None:
        support, workings["Support"], warnings = _support(entry.support, size, first.weapons, tables)
    if entry.leadership is not None:
        led = (_under_leader(part.morale_sum.modifiers, entry.leadership, tables) for part in parts)
        morale = min(led, key=lambda one: one.total)
    best_tactics = max(part.tactics for part in parts)
    roster = replace(
        first,
        type=entry.type or first.type,
        morale_sum=morale,
        endurance=sum(part.endurance for part in parts),
        tactics=best_tactics if entry.tactics is None else _level(entry.tactics, tables),
        marksmen=marksmen,
        support=support,
        workings=workings,
    )
    return DrawnRoster(size, roster, warnings)


def _level(skill: Skill, tables: MercenaryTables) -> int:
    return tables.unskilled if skill == "none" else skill


def _battle_skills(entry: UnitEntry, skills: dict[str, int], tables: MercenaryTables) -> dict[str, int]:
    used = {skill_key(weapon.skill) for weapon in entry.weapons}
    fights = [name for name in skills if skill_key(name) in used or is_one_of(name, tables.battle_skills)]
    return {name: skills[name] for name in fights}


def _check_specialists(marksmen: int, support: int, size: int) -> None:
    for key, count in (("marksmen", marksmen), ("support", support)):
        if count > size:
            raise FieldError((key,), f"It has {count} for {key}, but only {counted(size, 'member')}.")


def _as_written(entry: UnitEntry) -> tuple[Sequence[int], dict[str, int]]:
    if entry.size is None or entry.skills is None:
        key = "size" if entry.size is None else "skills"
        raise FieldError((), f'The key "{key}" is missing. Give it, or members = a spreadsheet.')
    if len({skill_key(name) for name in entry.skills}) < len(entry.skills):
        raise FieldError(("skills",), "A skill is given twice. Keep one.")
    given = entry.member_endurance or USUAL_ENDURANCE
    if not isinstance(given, int) and len(given) != entry.size:
        cause = f"member_endurance has {counted(len(given), 'figure')} for {counted(entry.size, 'member')}."
        raise FieldError(("member_endurance",), f"{cause} Give one for all, or one for each.")
    return [given] * entry.size if isinstance(given, int) else given, entry.skills


def _from_recruits(entry: UnitEntry, recruits: Sequence[Recruit]) -> tuple[Sequence[int], dict[str, int]]:
    """Return each recruit's Endurance, and the level of each skill that more than half of them reach."""
    for key in ("skills", "member_endurance"):
        if getattr(entry, key) is not None:
            raise FieldError((key,), f"The spreadsheet takes the place of {key}. Keep one or the other.")
    if entry.size not in (None, len(recruits)):
        cause = f"Its size is {entry.size}, but {entry.members} lists {len(recruits)}."
        raise FieldError(("size",), f"{cause} Leave size out.")
    levels: dict[str, list[int]] = defaultdict(list)
    for recruit in recruits:
        for name, level in recruit.skills.items():
            levels[name].append(level)
    half = len(recruits) // 2
    skills = {name: sorted(held, reverse=True)[half] for name, held in levels.items() if len(held) > half}
    return [recruit.endurance for recruit in recruits], skills


def summed_up(entry: UnitEntry, recruits: Sequence[Recruit]) -> UnitEntry:
    """Return the entry that would give the same roster without its spreadsheet."""
    endurances, skills = _from_recruits(entry, recruits)
    return replace(entry, members="", size=len(recruits), skills=skills, member_endurance=tuple(endurances))


def _damage(text: str, place: KeyPath) -> DiceCode:
    try:
        code = DiceCode.read(text)
    except ValueError as error:
        raise FieldError(place, str(error)) from None
    if code.dice > _MOST_DAMAGE_DICE:
        raise FieldError(place, f'"{text}" is over the limit of {_MOST_DAMAGE_DICE} dice for a weapon.')
    return code


def _weapon(entry: UnitEntry, place: int, skills: dict[str, int], tables: MercenaryTables) -> Weapon:
    written = entry.weapons[place]
    level = {skill_key(name): level for name, level in skills.items()}.get(skill_key(written.skill))
    attack = tables.unskilled if level is None else level
    working = f"unskilled in {written.skill}" if level is None else f"{written.skill} {level}"
    damage = _damage(written.damage, ("weapons", place, "damage"))
    return Weapon(written.name, attack, damage, written.auto, written.reach, working)


def _morale(entry: UnitEntry, best_skill: int, tables: MercenaryTables) -> ModifiedValue:
    table = tables.morale
    pay = reached(table.pay_above, entry.pay) if entry.pay >= 0 else reached(table.pay_below, -entry.pay)
    skill = reached(table.skill, best_skill)
    others = modifiers((f"pay at {entry.pay:+d}%", pay), (f"skill {best_skill}", skill))
    return _under_leader((Modifier("base", table.base), *others), entry.leadership, tables)


def _under_leader(morale: Sequence[Modifier], leadership: Skill, tables: MercenaryTables) -> ModifiedValue:
    """Return Morale with this leader in place of any other."""
    base, *others = (line for line in morale if line.reason not in (_LED, _UNLED, _FLOOR))
    leader = modifiers((_UNLED if leadership == "none" else _LED, _level(leadership, tables)))
    lines = (base, *leader, *others)
    return ModifiedValue("Morale", (*lines, *modifiers((_FLOOR, max(-sum(line.value for line in lines), 0)))))


def _rows_held(count: int, size: int, tables: MercenaryTables) -> list[Specialists]:
    return [row for row in tables.traits.specialists if row.one_per * count >= size]


def _marksmen(count: int, size: int, tables: MercenaryTables) -> tuple[int, str]:
    best = max(_rows_held(count, size, tables), key=lambda row: row.marksmen, default=None)
    return (best.marksmen, f"{count} among {size} is one per {best.one_per}") if best else (0, "")


def _support(
    support: SupportEntry, size: int, own: Sequence[Weapon], tables: MercenaryTables
) -> tuple[int, str, list[str]]:
    """Return the dice, the working, and any warning."""
    damage = _damage(support.damage, ("support", "damage"))
    if not support.count:
        return 0, "", []
    best_damage, best_auto = max(one.damage.average for one in own), max(one.auto for one in own)
    if damage.average <= best_damage and support.auto <= best_auto:
        why = f"its {support.name} beats its own weapons in neither damage nor Auto"
        return 0, "", [f"{why}, so there is no Support trait."]
    column = max(sum(damage.dice >= fewest for fewest in tables.traits.support_columns) - 1, 0)
    rows = _rows_held(support.count, size, tables)
    gains = ((row.support[min(column, len(row.support) - 1)], -row.one_per) for row in rows)
    dice, per = max(gains, default=(0, 0))
    working = f"{support.count} × {support.name} ({damage}) among {size} is one per {-per}"
    return dice, working if dice else "", []


def _toughness(endurances: Sequence[int], tables: MercenaryTables) -> tuple[int, str]:
    counts = [(rung, sum(one >= rung.at for one in endurances), "more") for rung in tables.traits.tough]
    counts += [(rung, sum(one <= rung.at for one in endurances), "less") for rung in tables.traits.weak]
    held = [found for found in counts if 2 * found[1] > len(endurances)]
    if not held:
        return 0, ""
    rung, count, way = max(held, key=lambda found: abs(found[0].gives))
    return rung.gives, f"{count} of {len(endurances)} have Endurance {rung.at} or {way}"


def _likely_slips(entry: UnitEntry, skills: dict[str, int], tables: MercenaryTables) -> list[str]:
    """Return warnings of skills that are probably mistyped, and so count for nothing."""
    known, slips = {skill_key(name): name for name in skills}, []
    for weapon in entry.weapons:
        key, lack = skill_key(weapon.skill), f'its {weapon.name} needs "{weapon.skill}", which it lacks.'
        if key not in known and (near := get_close_matches(key, known, 1, 0.85)):
            slips.append(f'{lack} Did you mean "{known[near[0]]}"?')
    listed = _battle_skills(entry, skills, tables)
    for name in (name for name in skills if name not in listed):
        if near := get_close_matches(name.split("(")[0].strip().title(), tables.battle_skills, 1, 0.8):
            slips.append(f'"{name}" is not a battle skill. Did you mean "{near[0]}"?')
    return slips
