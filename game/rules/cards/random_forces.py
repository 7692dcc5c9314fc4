"""Random forces, using everything that the rules have."""

from random import Random
from typing import Any


def random_entries(random: Random) -> list[dict[str, Any]]:
    """Return two groups, with a carrier, a third group or both: few, so that a random battle is quick."""
    entries: list[dict[str, Any]] = [{"kind": "carrier"}] if random.random() < 0.6 else []
    for group, kind, size in (("alpha", "rifles", 3), ("bravo", "heavy", 2)):
        entries += [{"group": group, "kind": kind, "hidden": random.random() < 0.25}] * size
    if entries[0]["kind"] != "carrier" or random.random() < 0.4:
        entries += [{"group": "charlie", "kind": "rifles"}] * 3
    return entries
