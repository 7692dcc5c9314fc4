"""Sight to every cell within a fixed radius, from tables of shadows.

The lines of one wedge (an eighth of a square, a twelfth of a hexagon) are traced once, and dealt by bearing
into fans of 64. A cell's shadow on a fan is then one word, a bit to a line, for each level that the lines
might end at. A viewshed is the union of those words over the wedge's turned and mirrored images.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.grid import Cell, Grid, Ints
from game.board.rays import LEFT, RIGHT, ray_to
from game.board.sight import stands_above
from game.board.terrain_map import TerrainMap

RADIUS = 20
MOST_HEIGHTS = 18  # from the lowest ground to the highest top; the tables grow with its square
CLEAR, GRAZED, BLOCKED = 0, 1, 2  # how many of a cell's two lines are blocked
Verdicts = NDArray[np.uint8]

_ACROSS = 2 * RADIUS + 1
_FAN = 64
_NEVER, _TOO_FAR = -2, -1  # two more fans, for cells that have no line


class _Relief(NamedTuple):
    """A board's heights, counted from the lowest, with a margin of RADIUS that is too low to block."""

    tops: Ints
    levels: Ints
    heights: int  # how many there can be
    level_count: int  # likewise, of levels


class _Fans(NamedTuple):
    """The fans' geometry. A slot holds one of the cells that a fan crosses."""

    places: Ints  # [slot, fan, image]: where the cell is, along the rows of the window round the viewer
    along: Ints  # [slot, fan, line]; 0 where the line misses the cell
    length: Ints  # [fan, line]
    fan_to: Ints  # [left or right, row, column]: the fan and image of a cell's line, as one number
    line_to: Ints  # likewise: its bit


def verdicts_nearby(land: TerrainMap, viewer: Cell) -> Verdicts | None:
    """Return each cell's verdict, BLOCKED beyond RADIUS. None if there are too many heights for tables."""
    board, grid = land.board, land.grid
    tops, levels, heights, level_count = land.remember("relief", lambda: _relief(land))
    if heights > MOST_HEIGHTS:
        return None
    row, column = board.slot(viewer)
    window = slice(row, row + _ACROSS), slice(column, column + _ACROSS)
    parity = viewer[0 if grid.flat_topped else 1] % 2 if grid.is_hex else 0
    places, first_rows, first_bits = _lookups(grid, parity, heights, level_count)
    shadows = _shadows(grid, heights, level_count, levels.item(row + RADIUS, column + RADIUS))

    cast = shadows.take(tops[window].take(places) + first_rows, axis=0)
    words = np.zeros((cast.shape[1] + 2, level_count), np.uint64)
    words[_TOO_FAR] = 2**_FAN - 1
    np.bitwise_or.reduce(cast, axis=0, out=words[:_NEVER])
    lines = np.unpackbits(words.view(np.uint8)).take(first_bits + levels[window] * _FAN)

    verdicts = np.full(tops.shape, BLOCKED, np.uint8)
    verdicts[window] = lines[0] + lines[1]
    on_board = verdicts[RADIUS : RADIUS + board.height, RADIUS : RADIUS + board.width]
    block_along_the_edge(board, viewer, on_board)
    return on_board


def block_along_the_edge(board: Board, viewer: Cell, verdicts: Verdicts) -> None:
    """Turn GRAZED into BLOCKED where the open line is the one that runs off the board.

    That happens only between the cells that jut out from one ragged edge of a hex board.
    """
    grid, (x, y), (row, column) = board.grid, viewer, board.slot(viewer)
    if not grid.is_hex:
        return
    # Every second cell of the viewer's column (or row) lies straight ahead, past the cells on either hand.
    along = 0 if grid.flat_topped else 1
    beside = [cell for cell in grid.neighbours(viewer) if cell[along] == viewer[along] + 1]
    if any(((x, other_y) if grid.flat_topped else (other_x, y)) not in board for other_x, other_y in beside):
        edge = verdicts[row, column % 2 :: 2] if grid.flat_topped else verdicts[row % 2 :: 2, column]
        edge[edge == GRAZED] = BLOCKED


def _relief(land: TerrainMap) -> _Relief:
    lowest = min(land.tops.min(), land.elevations.min())
    tops, levels = (np.pad(part - lowest, RADIUS).astype(np.int64) for part in (land.tops, land.elevations))
    return _Relief(tops, levels, int(max(tops.max(), levels.max())) + 1, int(levels.max()) + 1)


@lru_cache(maxsize=MOST_HEIGHTS)
def _shadows(grid: Grid, heights: int, level_count: int, viewer_level: int) -> NDArray[np.uint64]:
    """Return a row for each slot, fan and top, with a word for each level at the lines' end."""
    fans = _fans(grid, 0)
    along, length, ends = fans.along[:, :, None], fans.length[:, None], np.arange(level_count)[:, None]
    above = (stands_above(np.array(top), viewer_level, ends, along, length) > 0 for top in range(heights))
    words = [np.packbits((along > 0) & blocks, axis=-1) for blocks in above]
    return np.stack(words, axis=2).view(np.uint64).reshape(-1, level_count)


@lru_cache(maxsize=8)
def _lookups(grid: Grid, parity: int, heights: int, level_count: int) -> tuple[Ints, Ints, Ints]:
    """Return each slot's place in the window and first row of shadows, and each cell's lines' first bit."""
    fans = _fans(grid, parity)
    slots, count, images = fans.places.shape
    first_rows = (np.arange(slots * count) * heights).repeat(images).reshape(slots, -1)
    first_bits = fans.fan_to % (count * images + 2) * level_count * _FAN + fans.line_to
    return fans.places.reshape(slots, -1), first_rows, first_bits


def _images(grid: Grid, q: int, r: int) -> list[Cell]:
    images = []
    for _ in range(6 if grid.is_hex else 4):
        images += [(q, r), (r, q)]
        q, r = -r, (q + r if grid.is_hex else q)
    return images


@cache
def _fans(grid: Grid, parity: int) -> _Fans:
    q0, r0 = grid.axial(parity, parity)

    def places(offset: Cell) -> list[int]:
        cells = (grid.from_axial(q0 + q, r0 + r) for q, r in _images(grid, *offset))
        return [(y - parity + RADIUS) * _ACROSS + x - parity + RADIUS for x, y in cells]

    wedge = [(q, r) for q in range(RADIUS + 1) for r in range(q + 1) if not grid.is_hex or q + r <= RADIUS]
    sides: dict[tuple[Cell, tuple[tuple[int, int, int], ...]], list[int]] = {}  # mostly, one line is both
    for end in sorted(wedge[1:], key=lambda end: end[1] / end[0]):
        for side, line in enumerate((LEFT, RIGHT)):
            crossed = tuple((along, q, r) for along, q, r, lines in ray_to(grid, end).cells if lines & line)
            sides.setdefault((end, crossed), []).append(side)

    count, images = -(-len(sides) // _FAN), len(places((0, 0)))
    fan_to, line_to = np.full((2, _ACROSS**2), _TOO_FAR), np.zeros((2, _ACROSS**2), np.int64)
    fan_to[:, places((0, 0))] = _NEVER
    slots: list[dict[Cell, Ints]] = [{} for _ in range(count)]
    length = np.zeros((count, _FAN), np.int64)
    for number, ((end, crossed), its_sides) in enumerate(sides.items()):
        fan, line = divmod(number, _FAN)
        length[fan, line] = grid.dot(*end, *end)
        for distance, q, r in crossed:
            slots[fan].setdefault((q, r), np.zeros(_FAN, np.int64))[line] = distance
        # A cell on the wedge's rim lies in two images. The later one gives both its lines.
        for image, place in enumerate(places(end)):
            fan_to[its_sides, place], line_to[its_sides, place] = fan * images + image, line

    most = max(map(len, slots))
    where, along = np.zeros((most, count, images), np.int64), np.zeros((most, count, _FAN), np.int64)
    for fan, cells in enumerate(slots):
        where[: len(cells), fan], along[: len(cells), fan] = list(map(places, cells)), list(cells.values())
    return _Fans(where, along, length, fan_to.reshape(2, _ACROSS, -1), line_to.reshape(2, _ACROSS, -1))
