"""A unit's roster: its Morale, Endurance, attacks and traits, each with its working."""

from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.dice.notation import DiceCode
from game.engine.odds import ModifiedValue, Modifier, modifiers
from game.engine.wording import counted
from game.errors import FieldError
from game.plugin.display import CardRow
from game.rules.mercenary.force_file import (
    Armour,
    FormationEntry,
    Range,
    Recruit,
    SupportEntry,
    UnitEntry,
    is_one_of,
    skill_key,
)
from game.rules.mercenary.tables import MercenaryTables, Specialists, reached

_USUAL_ENDURANCE = 7
_LED, _UNLED, _FLOOR = "Leadership", "no Leadership", "never below 0"  # lines of Morale
_MOST_DAMAGE_DICE = 80  # which leaves room in a pool for support


class Weapon(Struct, frozen=True):
    name: str
    attack: int
    damage: DiceCode
    auto: int
    range: Range
    working: str

    def __str__(self) -> str:
        return f"{self.attack:+d}/{self.damage}"


class Roster(Struct, frozen=True, kw_only=True):
    """The figures that a unit, or a formation of like units, fights with."""

    type: str
    morale_sum: ModifiedValue
    endurance: int
    tactics: int
    skills: dict[str, int]  # the battle skills
    weapons: tuple[Weapon, ...]
    armour: Armour
    marksmen: int = 0  # damage dice re-rolled
    support: int = 0  # damage dice added
    toughness: int = 0  # per cent
    workings: dict[str, str] = {}

    @property
    def morale(self) -> int:
        return self.morale_sum.total

    @property
    def traits(self) -> list[str]:
        named = {
            f"Marksmen {self.marksmen}D": self.marksmen,
            f"Support +{self.support}D": self.support,
            f"{'Tough' if self.toughness > 0 else 'Weak'} {self.toughness:+d}%": self.toughness,
        }
        return [trait for trait, held in named.items() if held]

    def rows(self) -> list[CardRow]:
        """Return the rows of its card, below the heading and the size."""
        return [
            CardRow("Morale", str(self.morale), ", ".join(map(" ".join, self.morale_sum.figures()))),
            CardRow("Endurance", str(self.endurance), self.workings.get("Endurance", "")),
            *(
                CardRow(
                    "Attack",
                    str(weapon),
                    f"{weapon.name}, {weapon.range} range, Auto {weapon.auto}; {weapon.working}",
                )
                for weapon in self.weapons
            ),
            *(
                CardRow("Trait", trait, self.workings.get(trait.split()[0], ""))
                for trait in self.traits or ["none"]
            ),
            CardRow(
                "Skills",
                ", ".join(f"{name} {level}" for name, level in self.skills.items()) or "none",
                self.workings.get("Skills", ""),
            ),
            CardRow("Armour", str(self.armour.protection or "none"), self.armour.name),
        ]


class DrawnRoster(Struct, frozen=True):
    """What drawing up one unit gives."""

    size: int
    roster: Roster
    warnings: tuple[str, ...]


def draw_up(entry: UnitEntry, recruits: Sequence[Recruit] | None, tables: MercenaryTables) -> DrawnRoster:
    """Return a unit's roster, given any spreadsheet. Raises FieldError, with a place inside the entry."""
    endurances, skills = _as_written(entry) if recruits is None else _from_recruits(entry, recruits)
    size, listed = len(endurances), _battle_skills(entry, skills, tables)
    _check_specialists(entry.marksmen, entry.support.count, size)
    weapons = tuple(_weapon(entry, place, skills, tables) for place in range(len(entry.weapons)))
    marksmen, marksmen_working = _marksmen(entry.marksmen, size, tables)
    support, support_working, no_better = _support(entry.support, size, weapons, tables)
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
    return DrawnRoster(
        size, roster, (*([no_better] if no_better else []), *_likely_slips(entry, skills, tables))
    )


def draw_up_formation(
    entry: FormationEntry, parts: Sequence[Roster], size: int, tables: MercenaryTables
) -> DrawnRoster:
    """Return the one roster of like parts, with what the formation has of its own. Raises FieldError."""
    _check_specialists(entry.marksmen or 0, entry.support.count if entry.support else 0, size)
    first, no_better = parts[0], ""
    workings = dict.fromkeys((trait.split()[0] for trait in first.traits), "as each of its parts")
    workings["Endurance"] = " + ".join(
        [*(str(part.endurance) for part in parts[:8]), *(["…"] if parts[8:] else [])]
    )
    marksmen, support, morale = first.marksmen, first.support, first.morale_sum
    if entry.marksmen is not None:
        marksmen, workings["Marksmen"] = _marksmen(entry.marksmen, size, tables)
    if entry.support is not None:
        support, workings["Support"], no_better = _support(entry.support, size, first.weapons, tables)
    if entry.leadership is not None:
        led = (_under_leader(part.morale_sum, entry.leadership, tables) for part in parts)
        morale = min(led, key=lambda one: one.total)
    roster = replace(
        first,
        type=entry.type or first.type,
        morale_sum=morale,
        endurance=sum(part.endurance for part in parts),
        tactics=max(part.tactics for part in parts)
        if entry.tactics is None
        else _level(entry.tactics, tables),
        marksmen=marksmen,
        support=support,
        workings=workings,
    )
    return DrawnRoster(size, roster, (no_better,) if no_better else ())


def _level(skill: int | Literal["none"], tables: MercenaryTables) -> int:
    return tables.unskilled if skill == "none" else skill


def _battle_skills(entry: UnitEntry, skills: dict[str, int], tables: MercenaryTables) -> dict[str, int]:
    used = {skill_key(weapon.skill) for weapon in entry.weapons}
    return {
        name: level
        for name, level in skills.items()
        if skill_key(name) in used or is_one_of(name, tables.battle_skills)
    }


def _check_specialists(marksmen: int, support: int, size: int) -> None:
    for key, count in (("marksmen", marksmen), ("support", support)):
        if count > size:
            raise FieldError((key,), f"It has {count} for {key}, but only {counted(size, 'member')}.")


def _as_written(entry: UnitEntry) -> tuple[Sequence[int], dict[str, int]]:
    if entry.size is None or entry.skills is None:
        raise FieldError(
            (),
            f'The key "{"size" if entry.size is None else "skills"}" is missing. Give it, or members = a '
            "spreadsheet.",
        )
    if len({skill_key(name) for name in entry.skills}) < len(entry.skills):
        raise FieldError(("skills",), "A skill is given twice. Keep one.")
    given = entry.member_endurance or _USUAL_ENDURANCE
    if not isinstance(given, int) and len(given) != entry.size:
        raise FieldError(
            ("member_endurance",),
            f"member_endurance has {counted(len(given), 'figure')} for {counted(entry.size, 'member')}. "
            "Give one for all, or one for each.",
        )
    return [given] * entry.size if isinstance(given, int) else given, entry.skills


def _from_recruits(entry: UnitEntry, recruits: Sequence[Recruit]) -> tuple[Sequence[int], dict[str, int]]:
    """Return each recruit's Endurance, and the level of each skill that more than half of them reach."""
    for key in ("skills", "member_endurance"):
        if getattr(entry, key) is not None:
            raise FieldError((key,), f"The spreadsheet takes the place of {key}. Keep one or the other.")
    if entry.size not in (None, len(recruits)):
        raise FieldError(
            ("size",), f"Its size is {entry.size}, but {entry.members} lists {len(recruits)}. Leave size out."
        )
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


def _damage(text: str, place: tuple[str | int, ...]) -> DiceCode:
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
    attack, working = (
        (tables.unskilled, f"unskilled in {written.skill}")
        if level is None
        else (level, f"{written.skill} {level}")
    )
    return Weapon(
        written.name,
        attack,
        _damage(written.damage, ("weapons", place, "damage")),
        written.auto,
        written.reach,
        working,
    )


def _morale(entry: UnitEntry, best_skill: int, tables: MercenaryTables) -> ModifiedValue:
    table = tables.morale
    pay = reached(table.pay_above, entry.pay) if entry.pay >= 0 else reached(table.pay_below, -entry.pay)
    others = modifiers(
        (f"pay at {entry.pay:+d}%", pay), (f"skill {best_skill}", reached(table.skill, best_skill))
    )
    return _under_leader(
        ModifiedValue("Morale", (Modifier("base", table.base), *others)), entry.leadership, tables
    )


def _under_leader(
    morale: ModifiedValue, leadership: int | Literal["none"], tables: MercenaryTables
) -> ModifiedValue:
    """Return Morale with this leader in place of any other."""
    base, *others = (line for line in morale.modifiers if line.reason not in (_LED, _UNLED, _FLOOR))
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
) -> tuple[int, str, str]:
    """Return the dice, the working, and any warning."""
    damage = _damage(support.damage, ("support", "damage"))
    if not support.count:
        return 0, "", ""
    if damage.average <= max(weapon.damage.average for weapon in own) and support.auto <= max(
        weapon.auto for weapon in own
    ):
        return (
            0,
            "",
            f"its {support.name} beats its own weapons in neither damage nor Auto, so there is no "
            "Support trait.",
        )
    column = max(sum(damage.dice >= fewest for fewest in tables.traits.support_columns) - 1, 0)
    dice, per = max(
        (
            (row.support[min(column, len(row.support) - 1)], -row.one_per)
            for row in _rows_held(support.count, size, tables)
        ),
        default=(0, 0),
    )
    return (
        dice,
        f"{support.count} × {support.name} ({damage}) among {size} is one per {-per}" if dice else "",
        "",
    )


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
        if skill_key(weapon.skill) not in known and (
            near := get_close_matches(skill_key(weapon.skill), known, 1, 0.85)
        ):
            slips.append(
                f'its {weapon.name} needs "{weapon.skill}", which it lacks. Did you mean "{known[near[0]]}"?'
            )
    listed = _battle_skills(entry, skills, tables)
    for name in skills:
        if name not in listed and (
            near := get_close_matches(name.split("(")[0].strip().title(), tables.battle_skills, 1, 0.8)
        ):
            slips.append(f'"{name}" is not a battle skill. Did you mean "{near[0]}"?')
    return slips
