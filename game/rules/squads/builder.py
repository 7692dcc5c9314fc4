"""What squads and characters cost, and what a player can choose about them."""

from collections.abc import Callable, Sequence
from typing import Any

from game.plugin.army_builder import ArmyBuilder, UnitChoice, UnitData, UnitKind, Value
from game.plugin.campaign_support import ForceData
from game.plugin.schema import NOBODY, typed_entry
from game.rulekit.points import Difference, doublings, priced
from game.rules.squads.shorthand import ARMOURS, LMG, Shorthand, read_shorthand
from game.rules.squads.tables import SquadsTables
from game.rules.squads.units import TroopsEntry, troops_from

_USUAL_MEN, _USUAL_CHARACTERISTIC = 8, 7
_SKILL_LIMIT = "Only a recruit can buy a skill, and only its first level."
_CHARACTER = {"strength": 7, "dexterity": 7, "endurance": 7, "skill": 0, "leader": 0, "tactics": 0}
_ABOUT = {
    "armour": "Each weapon has its own chance against each armour.",
    "weapon": "Automatic weapons throw more often. The rules list each one's ranges.",
    "leader": "It steadies morale, and helps to rally.",
    "tactics": "It steadies morale, and helps in an ambush.",
}


def price(entry: UnitData, force: ForceData | None, tables: SquadsTables) -> int:
    unit, points = troops_from(typed_entry(entry, TroopsEntry), NOBODY, tables), tables.points
    differences: list[Difference] = [
        (points.armour.get(unit.armour, 0), 1),
        (points.weapons.get(unit.weapon, 0), 1),
        (points.leader, unit.leader),
        (points.tactics, unit.tactics),
    ]
    if unit.body is None:
        differences += [
            (points.men, doublings(unit.men, _USUAL_MEN)),
            (points.quality.get(unit.quality, 0), 1),
            (points.lmg, unit.lmg),
            (points.bayonets, unit.bayonets),
        ]
    else:
        differences += [
            (points.character, 1),
            (points.skill, unit.skill),
            (points.characteristic, sum(figure - _USUAL_CHARACTERISTIC for figure in unit.body)),
        ]
    return priced(points.usual, differences)


def _fixed(choice: UnitChoice, why: str, for_recruits: Sequence[Value] | None = None) -> UnitChoice:
    return choice._replace(for_veterans=False, for_recruits=for_recruits, why_not=why)


def _shared_choices(choice: Callable[..., UnitChoice], tables: SquadsTables) -> list[UnitChoice]:
    """Return what squads and characters both have. Armour and weapons go from the cheapest up."""
    armour, weapons = tables.points.armour, tables.points.weapons
    return [
        choice("armour", sorted((name for name in armour if name in ARMOURS), key=armour.__getitem__)),
        choice(
            "weapon", sorted((name for name in weapons if name in tables.weapons), key=weapons.__getitem__)
        ),
        _fixed(choice("leader", range(4)), _SKILL_LIMIT, range(2)),
        _fixed(choice("tactics", range(4)), _SKILL_LIMIT, range(2)),
    ]


def _squad(tables: SquadsTables) -> UnitKind:
    def choice(field: str, values: Sequence[Value], about: str = "", label: str = "") -> UnitChoice:
        def read(entry: UnitData) -> Any:
            return getattr(read_shorthand(entry["squad"], tables), field)

        def write(entry: UnitData, value: Any) -> UnitData:
            squad = read_shorthand(entry["squad"], tables)._replace(**{field: value})
            return entry | {"squad": str(squad._replace(lmg=squad.lmg and squad.weapon != LMG))}

        return UnitChoice(label or field.capitalize(), values, read, write, about or _ABOUT[field])

    men = choice(
        "men", range(1, tables.most_men + 1), f"Under {tables.fire.full_squad}, they throw less often."
    )
    quality = choice("quality", list(tables.quality), "It counts for morale, and in an assault.")
    untried = [name for name, one in tables.quality.items() if one.modifier <= 0]
    return UnitKind(
        "Squad",
        {"squad": str(Shorthand("Auto rifle", min(_USUAL_MEN, tables.most_men), armour="Cloth"))},
        [
            _fixed(men, "Lost men come back as replacements."),
            _fixed(quality, "Quality is earned in battle.", untried),
            *_shared_choices(choice, tables),
            choice("lmg", (False, True), "Its fire is automatic, and counts as support fire.", "With an LMG"),
            choice("bayonets", (False, True), "They count as close weapons in an assault."),
        ],
        lambda entry: not entry.get("character"),
        about="Troops who move, fire and check morale as one.",
    )


def _character(tables: SquadsTables) -> UnitKind:
    usual = _CHARACTER | {"armour": "Cloth", "weapon": "Auto rifle"}

    def choice(field: str, values: Sequence[Value], about: str = "") -> UnitChoice:
        def read(entry: UnitData) -> Any:
            return getattr(typed_entry(entry, TroopsEntry).character, field)

        def write(entry: UnitData, value: Value) -> UnitData:
            return entry | {"character": entry["character"] | {field: value}}

        return UnitChoice(field.capitalize(), values, read, write, about or _ABOUT[field])

    characteristics = (
        _fixed(choice(name, range(5, 13), "Wounds come off it."), "A character is born with that.")
        for name in ("strength", "dexterity", "endurance")
    )
    return UnitKind(
        "Character",
        {"character": usual},
        [
            *_shared_choices(choice, tables),
            _fixed(choice("skill", range(4), "It adds to each throw to hit."), _SKILL_LIMIT, range(2)),
            *characteristics,
        ],
        lambda entry: bool(entry.get("character")),
        about="One person, who can lead a squad or rally one.",
    )


BUILDER = ArmyBuilder[SquadsTables](
    price=price, kinds=lambda army, tables: [_squad(tables), _character(tables)]
)
