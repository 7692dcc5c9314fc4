"""Ready-made words for what terrain does, and for distances."""

from collections.abc import Callable, Mapping
from typing import Any

from game.board.terrain import Terrain
from game.board.terrain_map import CellTerrain
from game.engine.wording import signed
from game.plugin.display import CardRow


def common_effects(ground: CellTerrain, row: Terrain, cover: str, slow: str) -> list[str]:
    """Return what one layer of a stack does, given a rule set's words for cover and slow."""
    effects = {
        cover: row.cover,
        slow: row.slow and ground.slow,
        "not slow, on the road": row.slow and ground.paved,
        f"blocks sight to height {ground.elevation + row.height}": row.height,
        "closed": row.closed,
        "bridged" if ground.paved else "closed without a bridge": row.needs_bridge,
        "cancels slow ground, and bridges water": row.paves,
        "high ground": row.elevation,
    }
    return [effect for effect, applies in effects.items() if applies]


def to_hit_rows(ground: CellTerrain, table: Mapping[str, Any], cover: int, slow: str) -> list[CardRow]:
    """Return a stack under rules in which cover, and each row's own `to_hit`, add to a throw."""
    rows = []
    for name in ground.terrain:
        to_hit = table[name].to_hit + cover * table[name].cover
        effects = ", ".join(common_effects(ground, table[name], "cover, which counts once", slow))
        value = f"{signed(to_hit)} to hit" if to_hit else ""
        rows.append(CardRow(name, value, effects if effects or to_hit else "no effect"))
    return rows


def metres(each: int) -> Callable[[int], str]:
    """Return a rule set's measure, given the metres in a cell."""
    return lambda cells: f"{cells * each:,} m"
