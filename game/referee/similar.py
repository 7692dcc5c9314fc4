"""Which untagged cells of a picture look like tagged ones.

A cell's look is the spread of its colours, which tells a thin road on grass from plain grass, and minds
neither noise nor where in the cell a thing lies. A cell takes the tag of the example that it is most like,
unless it is still more like the picture's plain ground, or a cell that has been turned down.
"""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.grid import Cell, Ints
from game.board.terrain import Stack

Looks = NDArray[np.float32]  # a row for each cell, in the board's order

TOLERANCES = 5, 7, 10, 14, 19, 26, 35  # how far apart two looks may be, in 255ths of a colour's range
USUAL_TOLERANCE = 14
_SHARES = 0.06, 0.2, 0.5, 0.8, 0.94  # the points of each channel's spread that are compared
# From RGB to lightness, red against green, and yellow against blue. Light counts least: it varies.
_CHANNELS = np.array([[0.2, 1, 0.5], [0.4, -1, 0.5], [0.07, 0, -1]], np.float32)
_SAMPLES_ACROSS, _REACH = 11, 0.42  # of a cell's breadth from its centre, which keeps off a printed grid
_SURELY_ALIKE = 6
_WAYS = {"road", "wall"}  # which never cover a map
_CELLS_AT_ONCE, _CANDIDATES = 8192, 400


def cell_looks(pixels: NDArray[np.uint8], centres: NDArray[np.float64], breadth: float) -> Looks:
    """Return the look of each cell, from RGB pixels by column and row, and the cells' centres in those."""
    steps = np.linspace(-1, 1, _SAMPLES_ACROSS)
    offsets = np.array([(x, y) for x in steps for y in steps if x * x + y * y <= 1.05]) * _REACH * breadth
    ranks, looks = [round(share * (len(offsets) - 1)) for share in _SHARES], []
    for first in range(0, len(centres), _CELLS_AT_ONCE):
        points = (centres[first : first + _CELLS_AT_ONCE, None] + offsets).astype(np.int32)
        x, y = (points[..., axis].clip(0, pixels.shape[axis] - 1) for axis in (0, 1))
        spreads = np.sort(pixels[x, y].astype(np.float32) @ _CHANNELS, axis=1)[:, ranks]
        looks.append(spreads.reshape(len(points), -1))
    return np.asarray(np.concatenate(looks) / np.sqrt(3 * len(ranks)), np.float32)


def similar_tags(
    board: Board, looks: Looks, tolerance: float = USUAL_TOLERANCE, turned_down: Collection[Cell] = ()
) -> dict[Cell, Stack]:
    """Return a tag for each untagged cell that looks like a tagged one."""
    entries = board.index.ravel()
    is_tagged = np.array([stack != Stack() for stack in board.stacks])[entries]
    is_refused = board.mask_of(turned_down).ravel()
    tagged, untagged = np.flatnonzero(is_tagged), np.flatnonzero(~is_tagged & ~is_refused)
    if not (tagged.size and untagged.size):
        return {}
    own, plain = looks[untagged], _plain_ground(board, looks, tagged, untagged)
    # A line of road or river crosses cells that show none of it, and those are no examples.
    examples = tagged[_gaps(looks[tagged], plain) > _SURELY_ALIKE]
    if not examples.size:
        return {}
    gaps, nearest = _nearest(own, looks[examples])
    # At the edge of a wood, part of a cell's spread is the wood's and the rest is the plain ground's.
    misfits = np.minimum.reduce([np.abs(own - look) for look in (looks[examples[nearest]], *plain)])
    is_alike = (gaps <= tolerance) | (np.linalg.norm(misfits, axis=1) <= tolerance / 2)
    is_alike &= gaps < _gaps(own, np.concatenate([plain, looks[is_refused]]))
    pairs = zip(untagged[is_alike].tolist(), entries[examples[nearest[is_alike]]].tolist(), strict=True)
    return {board.cell_at(place): board.stacks[entry] for place, entry in pairs}


def _nearest(looks: Looks, others: Looks) -> tuple[NDArray[np.float64], Ints]:
    """Return how far each look is from the nearest of the others, and which that is."""
    from scipy.spatial import KDTree  # slow to import

    gaps, nearest = KDTree(others).query(looks)
    return gaps, nearest


def _gaps(looks: Looks, others: Looks) -> NDArray[np.float64]:
    return _nearest(looks, others)[0] if len(others) else np.full(len(looks), np.inf)


def _plain_ground(board: Board, looks: Looks, tagged: Ints, untagged: Ints) -> Looks:
    """Return the commonest look that is no tag's, as an array of one or none. The sea may be commoner."""
    rest, entries = looks[untagged], board.index.ravel()[tagged]
    areas = [entry for entry in np.unique(entries) if not _WAYS & set(board.stacks[entry].terrain)]
    for _ in areas:
        common = _commonest(rest)
        is_near = _gaps(looks[tagged], common) <= _SURELY_ALIKE
        if not any(is_near[entries == entry].mean() > 0.5 for entry in areas):
            return common
        rest = rest[_gaps(rest, common) > _SURELY_ALIKE]
    return _commonest(rest)


def _commonest(looks: Looks) -> Looks:
    """Return the look that has the most others close to it, as an array of one; or of none, given none."""
    some = looks[:: len(looks) // _CANDIDATES + 1]
    gaps = np.linalg.norm(some[:, None] - some, axis=2)
    return np.asarray(some[np.argsort(-np.exp(-((gaps / _SURELY_ALIKE) ** 2)).sum(axis=1))[:1]])
