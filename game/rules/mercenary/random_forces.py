"""Random forces, using everything that the rules have."""

from collections.abc import Sequence
from random import Random
from typing import Any

_RIFLE = {"name": "Assault rifle", "damage": "3D", "auto": 4, "skill": "Gun Combat"}
_BAYONET = {"name": "Bayonet", "damage": "4D", "skill": "Melee"}
_SIDE_ARMS: tuple[list[dict[str, Any]], ...] = (
    [],
    [_BAYONET],
    [{"name": "Snub pistol", "damage": "3D+3", "skill": "Gun Combat", "range": "pistol"}],
)
_LONG_ARMS = (
    _RIFLE,
    _RIFLE,
    {"name": "Carbine", "damage": "3D", "skill": "Gun Combat"},
    {"name": "Combat rifle", "damage": "3D+2", "auto": 6, "skill": "Gun Combat"},
    {"name": "Gauss rifle", "damage": "4D", "auto": 4, "skill": "Gun Combat"},
)
_PLATOONS = _SQUADS = ("1", "2", "3")


def random_force(random: Random, platoons: Sequence[str] = _PLATOONS) -> dict[str, Any]:
    """Return platoons of three squads, as a force file has them. Its ids are always the same."""
    units: list[dict[str, Any]] = []
    for platoon in platoons:
        alike = {
            "size": random.randint(8, 12),
            "leadership": random.choice([0, 1, 2]),
            "tactics": random.randint(0, 2),
            "pay": random.choice([0, 0, 10, 25]),
            "skills": {"Gun Combat": random.randint(1, 2), "Melee": random.randint(0, 1)},
            "weapons": [_RIFLE, *random.choice(_SIDE_ARMS)],
            "armour": {"name": "Cloth", "protection": random.choice([5, 5, 8])},
            "member_endurance": random.choice([5, 7, 7, 9]),
            "marksmen": random.choice([0, 0, 1, 3]),
            "support": {"count": random.choice([0, 0, 2])},
        }
        units += [{"id": f"squad-{platoon}{n}", "name": f"{n}/{platoon} Squad", **alike} for n in _SQUADS]
    formations = [
        {"id": f"platoon-{p}", "name": f"{p} Platoon", "of": [f"squad-{p}{squad}" for squad in _SQUADS]}
        for p in platoons
    ]
    return {"name": "Free Company", "units": units, "formations": formations}


def random_entries(random: Random) -> list[dict[str, Any]]:
    """Return two of those platoons whole, and one as its squads."""
    apart = random.choice(_PLATOONS)
    rosters = [f"platoon-{platoon}" for platoon in _PLATOONS if platoon != apart]
    return [{"roster": name} for name in (*rosters, *(f"squad-{apart}{squad}" for squad in _SQUADS))]


def sized_force(random: Random, count: int) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """Return so many rosters and their force. As far as it goes, every third platoon comes as its squads."""
    split = count // 5
    platoons = [str(number + 1) for number in range(count - 2 * split)]
    rosters = []
    for number, platoon in enumerate(platoons):
        is_split = number % 3 == 2 and number < 3 * split
        rosters += [f"squad-{platoon}{squad}" for squad in _SQUADS] if is_split else [f"platoon-{platoon}"]
    force = random_force(random, platoons)
    for squad in force["units"]:
        if _BAYONET in squad["weapons"]:
            del squad["support"]  # which would not outdo the bayonet, and so would draw a warning
    return [{"roster": name} for name in rosters], force


def varied_force(random: Random, count: int) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """Return a sized force whose platoons carry different rifles."""
    entries, force = sized_force(random, count)
    squads = {squad["id"]: squad for squad in force["units"]}
    for platoon in force["formations"]:
        rifle = random.choice(_LONG_ARMS)
        for squad in map(squads.__getitem__, platoon["of"]):
            squad["weapons"] = [rifle, *squad["weapons"][1:]]
            if rifle["damage"] == "4D":
                squad.pop("support", None)  # which would not outdo the rifle
    return entries, force
