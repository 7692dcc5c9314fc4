"""Random forces, using everything that the rules have."""

from random import Random
from typing import Any

_LOADS = (
    ("direct", "direct", "defense"),
    ("direct", "defense", "spot"),
    ("direct", "movement"),
    ("melee", "melee", "movement", "defense"),
    ("artillery", "direct", "defense"),
    ("artillery", "artillery"),
    ("spot", "spot", "movement"),
)


def random_entries(random: Random) -> list[dict[str, Any]]:
    count = random.randint(4, 6)
    return [{"frames": random.randint(2, 5), "systems": list(random.choice(_LOADS))} for _ in range(count)]
