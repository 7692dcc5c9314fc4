"""Random forces, using everything that the rules have."""

from random import Random
from typing import Any

_SQUADS = (
    "8 grunts, Cloth, SMG, Leader-1",
    "8 grunts, Cloth, Auto rifle, bayonets",
    "8 grunts, Mesh, Rifle, Leader-1, Tactics-1, LMG",
    "6 hardened, Cloth, Assault rifle, Leader-2, Tactics-1",
    "12 rabble, Jack, Shotgun",
    "14 rabble, None, Cutlass",
    "3 grunts, Cloth, LMG",
)
_CHARACTERS = (
    {"armour": "Mesh", "weapon": "Rifle", "dexterity": 9, "skill": 2, "leader": 2, "tactics": 1},
    {"armour": "Cloth", "weapon": "SMG", "endurance": 9, "skill": 1, "leader": 1},
)


def random_entries(random: Random) -> list[dict[str, Any]]:
    squads = [{"squad": random.choice(_SQUADS)} for _ in range(random.randint(3, 5))]
    return [*squads, {"character": random.choice(_CHARACTERS)}]
