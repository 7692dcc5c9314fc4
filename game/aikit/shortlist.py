"""Picking the cells worth scoring, without the slow work of tracing sight lines."""

from collections.abc import Callable, Iterable
from itertools import islice

from game.board.grid import Cell
from game.board.terrain_map import TerrainMap


def promising_cells(
    land: TerrainMap, cells: Iterable[Cell], headway: Callable[[Cell], float], most: int
) -> list[Cell]:
    """Return the `most` cells that get on best, as many again for their cover or height, and a few others."""
    cells = sorted(cells, key=headway, reverse=True)
    if land.has_hazards:  # the best is weighed even if it is harmful, in case there is no other way
        cells[1:] = [cell for cell in cells[1:] if not land[cell].harm]
    rest = cells[most:]
    sheltered = (cell for cell in rest if (ground := land[cell]).cover or ground.elevation)
    others = rest[:: len(rest) // 3 + 1]  # in case all of those are under fire, or blind
    return list(dict.fromkeys([*cells[:most], *islice(sheltered, most), *others]))
