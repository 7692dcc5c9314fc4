"""Where stations may be placed, and whether a map has room for them. No choice leads to a dead end."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.grid import Cell, Mask
from game.board.terrain_map import TerrainMap
from game.rulekit.placement import rings
from game.rules.frames.tables import FramesTables

_LARGEST_TRIED = 70  # cells across; past what any house rule can need


def open_cells(land: TerrainMap) -> Mask:
    return land.per_cell(lambda ground: not ground.closed) > 0


def middle(land: TerrainMap) -> Cell:
    board = land.board
    centre = board.left + board.width // 2, board.top + board.height // 2
    return next((cell for ring in rings(board, centre) for cell in ring if not land[cell].closed), centre)


def from_own_edge(board: Board, first_side: bool) -> NDArray[np.int64]:
    """Return, for each cell, how many columns lie between it and a side's edge. The first has the left."""
    columns = np.arange(board.width, dtype=np.int64)
    return np.broadcast_to(columns if first_side else columns[::-1], board.index.shape)


def own_half(board: Board, first_side: bool) -> Mask:
    return from_own_edge(board, first_side) < board.width // 2


def within(board: Board, cells: Sequence[Cell], distance: int) -> Mask:
    """Return the cells that are no farther than this from one of those."""
    near = np.zeros(board.index.shape, np.bool_)
    for cell in cells:
        near |= board.distances_from(cell) <= distance
    return near


def duel_sites(land: TerrainMap, tables: FramesTables, first_side: bool, placed: Sequence[Cell]) -> Mask:
    """Return where a side may place a station in a duel, given any that it has `placed`."""
    board, table = land.board, tables.duel

    def spaced(cell: Cell) -> Mask:
        distances = board.distances_from(cell)
        return (distances >= table.nearest) & (distances <= table.farthest)

    sites = spaced(middle(land)) & own_half(board, first_side) & open_cells(land)
    if placed:
        return sites & spaced(placed[0])
    cells, gap = board.cells_where(sites), board.grid.distance
    paired = (
        one for one in cells if any(table.nearest <= gap(one, other) <= table.farthest for other in cells)
    )
    return sites if table.stations < 2 else board.mask_of(paired)


def defended_sites(land: TerrainMap, tables: FramesTables, placed: Sequence[Cell], attackers: int) -> Mask:
    """Return the sites near the defender's other stations that leave the attacker room outside."""
    board, table, free = land.board, tables.assets, open_cells(land)
    room, reach = int(free.sum()) - attackers - table.stations, table.perimeter
    covered = cache(lambda cell: int.from_bytes(np.packbits(free & (board.distances_from(cell) <= reach))))
    beside = cache(lambda cell: [near for near in board.neighbours(cell) if not land[near].closed])
    roomy = room >= table.stations * (2 * reach + 1) ** 2

    def can_finish(stations: list[Cell]) -> bool:
        """Return whether the rest can be placed, by putting them close together to cover least ground."""
        perimeter = 0
        for cell in () if roomy else stations:
            perimeter |= covered(cell)
        if len(stations) == table.stations or perimeter.bit_count() > room:
            return perimeter.bit_count() <= room
        near = sorted(set[Cell]().union(*map(beside, stations)).difference(stations))
        fitting = (cell for cell in near if all(board.grid.distance(cell, one) <= reach for one in stations))
        if roomy:
            best = next(fitting, None)
        else:
            best = min(fitting, key=lambda cell: (perimeter | covered(cell)).bit_count(), default=None)
        return best is not None and can_finish([*stations, best])

    sites = free.copy()
    for cell in placed:
        sites &= board.distances_from(cell) <= reach
        sites[board.slot(cell)] = False
    if roomy and board.index.size > _LARGEST_TRIED**2:  # too many to try one by one, and any will do
        return sites
    return board.mask_of(cell for cell in board.cells_where(sites) if can_finish([*placed, cell]))


def lack_of_room(land: TerrainMap, tables: FramesTables, attackers: int) -> str | None:
    """Return why the stations cannot be placed on this map; None if they can."""

    def fits(ground: TerrainMap) -> bool:
        if tables.setup == "assets":
            return bool(defended_sites(ground, tables, (), attackers).any())
        return not tables.duel.stations or all(
            duel_sites(ground, tables, first, ()).any() for first in (True, False)
        )

    def fits_blank(width: int, height: int) -> bool:
        return fits(TerrainMap(Board.blank(board.grid, width, height, (board.left, board.top)), land.table))

    board = land.board
    advice = "Use a larger map, list [[objectives]] to stand for the stations, or give every squad an at."
    if fits(land):
        return None
    if fits_blank(board.width, board.height):
        return (
            f"Water and impassable ground leave no room for the stations of the {tables.setup} set-up. "
            f"{advice}"
        )
    width = _least(
        lambda n: fits_blank(
            n, max(board.height, 2 * tables.duel.farthest + 1) if tables.setup == "duel" else board.height
        ),
        board.width,
    )
    height = _least(lambda n: fits_blank(width, n), board.height)
    if not fits_blank(width, height):
        return f"No map has room for stations as the house rules space them in the {tables.setup} set-up."
    return (
        f"The {tables.setup} set-up needs a map of at least {width} by {height} cells, and this one is "
        f"{board.width} by {board.height}. {advice}"
    )


def _least(fits: Callable[[int], bool], start: int) -> int:
    return next((size for size in range(start, _LARGEST_TRIED) if fits(size)), start)
