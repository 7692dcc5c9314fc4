"""Random forces, using everything that the rules have."""

from collections.abc import Sequence
from random import Random
from typing import Any

_ABILITIES = ((), (), (), ("artillery",), ("jets",), ("climbers",), ("vessel",), ("melee",))
CHAMPION_NAMES = ("Ash", "Vale", "Rook", "Wren", "Flint", "Sable")
_SKILLS: tuple[dict[str, Any], ...] = ({"dice": 1}, {"dice": 2}, {"command": "3D+2", "tactics": "2D+1"})


def random_entries(random: Random) -> list[dict[str, Any]]:
    return [
        _battalion(random, name, _ABILITIES) for name in random.sample(CHAMPION_NAMES, random.randint(4, 6))
    ]


def sized_force(random: Random, count: int) -> tuple[list[dict[str, Any]], None]:
    """Return so many battalions, with no vessel and no two champions of one name."""
    names = [*CHAMPION_NAMES, *[None] * (count - len(CHAMPION_NAMES))]
    on_land = [abilities for abilities in _ABILITIES if "vessel" not in abilities]
    return [_battalion(random, name, on_land) for name in random.sample(names, count)], None


def _battalion(random: Random, champion: str | None, abilities: Sequence[tuple[str, ...]]) -> dict[str, Any]:
    skills = random.choice(_SKILLS)
    return {
        "force": random.choice([10, 10, 8, 6, 4]),
        "offense": random.choice(["5D", "5D+2", "6D", "6D+1"]),
        "durability": random.randint(11, 14),
        "movement": random.randint(3, 5),
        "abilities": list(random.choice(abilities)),
        "champions": [{"name": champion, **skills}] if champion and random.random() < 0.4 else [],
    }
