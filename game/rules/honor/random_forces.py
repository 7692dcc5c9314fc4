"""Random forces, using everything that the rules have."""

from random import Random
from typing import Any

_ABILITIES = ((), (), (), ("artillery",), ("jets",), ("climbers",), ("vessel",), ("melee",))
_CHAMPIONS = ("Ash", "Vale", "Rook", "Wren", "Flint", "Sable")
_SKILLS: tuple[dict[str, Any], ...] = ({"dice": 1}, {"dice": 2}, {"command": "3D+2", "tactics": "2D+1"})


def random_entries(random: Random) -> list[dict[str, Any]]:
    entries = []
    for name in random.sample(_CHAMPIONS, random.randint(4, 6)):
        champion = random.choice(_SKILLS)
        entries.append(
            {
                "force": random.choice([10, 10, 8, 6, 4]),
                "offense": random.choice(["5D", "5D+2", "6D", "6D+1"]),
                "durability": random.randint(11, 14),
                "movement": random.randint(3, 5),
                "abilities": list(random.choice(_ABILITIES)),
                "champions": [{"name": name, **champion}] if random.random() < 0.4 else [],
            }
        )
    return entries
