"""Random forces, using everything that the rules have."""

from random import Random
from typing import Any

GROUP_NAMES = "alpha", "bravo", "charlie", "delta", "echo"


def random_entries(random: Random) -> list[dict[str, Any]]:
    """Return two groups, with a carrier, a third group or both: few, so that a random battle is quick."""
    entries: list[dict[str, Any]] = [{"kind": "carrier"}] if random.random() < 0.6 else []
    for group, kind, size in (("alpha", "rifles", 3), ("bravo", "heavy", 2)):
        entries += [{"group": group, "kind": kind, "hidden": random.random() < 0.25}] * size
    if entries[0]["kind"] != "carrier" or random.random() < 0.4:
        entries += [{"group": "charlie", "kind": "rifles"}] * 3
    return entries


def sized_force(random: Random, count: int) -> tuple[list[dict[str, Any]], None]:
    """Return a company of 6 to 24 stands: three to five groups of the usual sizes, and any carriers."""
    carriers = max(count - 4 * len(GROUP_NAMES), random.randint(0, count // 9))
    squads = count - carriers
    groups = GROUP_NAMES[: min(max(squads // 3, 3), len(GROUP_NAMES))]
    entries: list[dict[str, Any]] = [{"kind": "carrier"}] * carriers
    for number, group in enumerate(groups):
        size = len(range(number, squads, len(groups)))
        kind = "heavy" if size == 2 or number == 2 else "rifles"
        entries += [{"group": group, "kind": kind, "hidden": random.random() < 0.25}] * size
    return entries, None


def varied_force(random: Random, count: int) -> tuple[list[dict[str, Any]], None]:
    """Return a company of 6 to 24 stands, with any mix of rifle groups, heavy groups and carriers."""
    carriers = max(count - 4 * len(GROUP_NAMES), random.randint(0, min(count // 4, count - 6, 3)))
    squads = count - carriers
    sizes = [2] * random.randint(max(-(-squads // 4), 3), min(squads // 2, len(GROUP_NAMES)))
    while sum(sizes) < squads:
        sizes[random.choice([n for n, size in enumerate(sizes) if size < 4])] += 1
    entries: list[dict[str, Any]] = []
    for group, size in zip(GROUP_NAMES, sorted(sizes, reverse=True), strict=False):
        kind = "heavy" if size == 2 or random.random() < 0.15 else "rifles"
        entries += [{"group": group, "kind": kind, "hidden": random.random() < 0.25}] * size
    return entries + [{"kind": "carrier"}] * carriers, None
