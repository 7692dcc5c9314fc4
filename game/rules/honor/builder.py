"""What a battalion costs, and what a player can choose about one."""

from collections.abc import Sequence
from itertools import count

from game.dice.notation import DiceCode
from game.plugin.army_builder import ArmyBuilder, UnitChoice, UnitData, UnitKind, keyed
from game.plugin.campaign_support import ForceData
from game.plugin.schema import NOBODY, typed_entry
from game.rulekit.points import doublings, priced
from game.rules.honor.random_forces import CHAMPION_NAMES
from game.rules.honor.tables import HonorTables
from game.rules.honor.units import ARTILLERY, CLIMBERS, JETS, Battalion, BattalionEntry, battalion_from

_USUAL_FORCE, _USUAL_OFFENSE, _USUAL_DURABILITY, _USUAL_MOVEMENT = 10, DiceCode(6), 12, 4
_OFFENSES = "4D", "4D+1", "4D+2", "5D", "5D+1", "5D+2", "6D", "6D+1", "6D+2", "7D"
_UNNAMED = "Champion"
_CHAMPIONS: dict[str, list[UnitData]] = {
    "none": [],
    "fighter, 1 die": [{"name": _UNNAMED, "dice": 1}],
    "fighter, 2 dice": [{"name": _UNNAMED, "dice": 2}],
    "commander, 3 points": [{"name": _UNNAMED, "command": "3D"}],
    "commander, 6 points": [{"name": _UNNAMED, "command": "3D+2", "tactics": "2D+1"}],
}


def price(entry: UnitData, force: ForceData | None, tables: HonorTables) -> int:
    return price_of(battalion_from(typed_entry(entry, BattalionEntry), NOBODY, tables), tables)


def price_of(unit: Battalion, tables: HonorTables) -> int:
    points = tables.points
    return priced(
        points.usual,
        [
            (points.force, doublings(unit.force, _USUAL_FORCE)),
            (points.offense, unit.offense.in_pips - _USUAL_OFFENSE.in_pips),
            (points.durability, unit.durability - _USUAL_DURABILITY),
            (points.movement, unit.movement - _USUAL_MOVEMENT),
            *((points.abilities.get(ability, 0), 1) for ability in unit.abilities),
            (points.range, unit.range and unit.range - tables.artillery.range),
            (points.champion_die, sum(one.dice for one in unit.champions if one.role != "command")),
            (points.command_point, sum(one.full_points for one in unit.champions if one.role == "command")),
        ],
    )


def _champion(entry: UnitData) -> str:
    """Return which of the champions for sale a battalion has, or else the names of its own."""
    champions = entry.get("champions", [])
    names = ", ".join(one["name"] for one in champions)
    return next((label for label, ones in _CHAMPIONS.items() if _skills(ones) == _skills(champions)), names)


def _skills(champions: Sequence[UnitData]) -> list[tuple[object, ...]]:
    return [(one.get("dice", 1), one.get("command"), one.get("tactics")) for one in champions]


def _with_champion_named(entry: UnitData, others: Sequence[UnitData]) -> UnitData:
    if [one["name"] for one in entry.get("champions", [])] != [_UNNAMED]:
        return entry
    taken = {one["name"] for other in others for one in other.get("champions", [])}
    names = (f"{name} {n}" if n > 1 else name for n in count(1) for name in CHAMPION_NAMES)
    name = next(name for name in names if name not in taken)
    return entry | {"champions": [entry["champions"][0] | {"name": name}]}


def _ability(name: str, about: str) -> UnitChoice:
    def write(entry: UnitData, has_it: bool) -> UnitData:
        others = set(entry.get("abilities", ())) - {name}
        return entry | {"abilities": sorted(others | {name} if has_it else others)}

    return UnitChoice(
        name.capitalize(),
        (False, True),
        lambda entry: name in entry.get("abilities", ()),
        write,
        about,
        for_veterans=False,
        why_not="A battalion keeps the abilities that it was raised with.",
    )


def _kinds(army: Sequence[UnitData], tables: HonorTables) -> list[UnitKind]:
    choices = [
        UnitChoice(
            "Force",
            range(min(3, tables.full_force), tables.full_force + 1),
            *keyed("force", tables.full_force),
            "Its fighting strength. The stronger of two units adds the difference to its roll.",
            for_veterans=False,
            why_not="Force comes back by rest, merging and replacements.",
        ),
        UnitChoice("Offense", _OFFENSES, *keyed("offense", "6D"), "The dice that it attacks with."),
        UnitChoice("Durability", range(9, 16), *keyed("durability", 12), "What an attack must beat."),
        UnitChoice("Movement", range(2, 7), *keyed("movement", 4), "Cells of open ground in a round."),
        _ability(JETS, "A charge buys one move that ignores terrain and units."),
        _ability(CLIMBERS, "It can enter impassable mountains."),
        UnitChoice(
            "Champion",
            list(_CHAMPIONS),
            _champion,
            lambda entry, label: entry | {"champions": _CHAMPIONS[label]},
            "A fighter adds bonus dice. A commander has points to spend.",
            for_recruits=["none"],
            for_veterans=False,
            why_not="Champions cannot be bought between battles.",
        ),
    ]
    usual = {"force": tables.full_force, "offense": "6D", "durability": 12, "movement": 4, "champions": []}
    return [
        UnitKind(
            "Battalion",
            usual | {"abilities": []},
            choices,
            lambda entry: ARTILLERY not in entry.get("abilities", ()),
            about="About a thousand troops, who fight their neighbours.",
        ),
        UnitKind(
            "Artillery",
            usual | {"abilities": [ARTILLERY]},
            choices,
            lambda entry: ARTILLERY in entry.get("abilities", ()),
            about=f"A battalion with {tables.artillery.charges} barrages, which draw no reply.",
        ),
    ]


BUILDER = ArmyBuilder[HonorTables](price=price, kinds=_kinds, finished=_with_champion_named)
