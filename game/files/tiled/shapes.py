"""The cells whose centres a shape holds, and those that a line runs through.

A centre on a shape's top or left edge is in, and on the others it is out. So too for a line on a cell's edge.
"""

import numpy as np

from game.board.board import MOST_CELLS_ACROSS
from game.board.grid import Mask
from game.files.tiled import limits
from game.files.tiled.geometry import NOWHERE, Box, Geometry, occupied
from game.files.tiled.objects import MapObject, Points

AREAS = ("rectangle", "ellipse", "capsule", "polygon")

# The work for each edge, and for each cell near a shape, counted in tests of one cell against one edge.
_EDGE_COST, _FLAT_COST, _ROUNDED_COST = 2000, 2, 12
_LINE_COST, _PIECE_COST = 20_000, 10
_CUTS = np.linspace(0, 1, 17)[:, None]  # where a piece of a line that crosses an edge is cut
_GRAZE = 1 / 1000  # of a cell: a shorter piece only touches it
_OFF_EDGES = 3e-5, 1e-4  # pixels by which a line is moved, so that it lies along no edge


class Coverage:
    """A finder of the cells that shapes cover, within `bounds` unless the map is infinite."""

    def __init__(self, geometry: Geometry, bounds: Box | None) -> None:
        self._geometry, self._bounds = geometry, bounds
        refusal = "the map's shapes are past the limit of what can be worked out. Use fewer or simpler ones."
        self._budget = limits.SizeBudget(limits.MOST_SHAPE_TESTS, refusal)

    def of(self, shape: MapObject) -> tuple[Box, Mask]:
        node, outline = shape.sources[0], shape.on_map(shape.outline())
        box = self._geometry.cells_near(*outline.min(axis=0).tolist(), *outline.max(axis=0).tolist())
        if self._bounds is not None:
            box = box.clip(self._bounds)
        elif max(box.width, box.height) > 2 * MOST_CELLS_ACROSS:
            limits.check_size(node, box.width, box.height)
        if shape.shape == "polyline":
            return self._along(shape, outline, box)
        self._budget.spend(len(outline) * _EDGE_COST, node)
        rounded = shape.shape in ("ellipse", "capsule")
        self._budget.spend((_ROUNDED_COST if rounded else _FLAT_COST) * box.width * box.height, node)
        rows, columns = np.mgrid[box.top : box.bottom, box.left : box.right]
        left, top = self._geometry.corner(columns, rows)
        x, y = left + self._geometry.width / 2, top + self._geometry.height / 2
        if rounded:
            mask = _in_rounded(shape, np.stack([x, y], axis=-1))
        else:
            mask = self._in_polygon(shape, outline, x, y)
        if shape.tile and not mask.any():  # a small picture between centres still stands somewhere
            column, row = self._geometry.cell_at(*shape.centre())
            return Box(column, row, column + 1, row + 1), np.ones((1, 1), np.bool_)
        return _cropped(box, mask)

    def _along(self, line: MapObject, points: Points, box: Box) -> tuple[Box, Mask]:
        """Cut the line ever finer where it crosses an edge. A piece with both ends in a cell lies in it."""
        geometry, mask = self._geometry, np.zeros((box.height, box.width), np.bool_)
        self._budget.spend(_LINE_COST + mask.size, line.sources[0])
        near = geometry.pixels(Box(box.left - 1, box.top - 1, box.right + 1, box.bottom + 1))
        shortest = _GRAZE * min(geometry.width, geometry.height)
        starts, ends = points[:-1] + _OFF_EDGES, points[1:] + _OFF_EDGES
        while len(starts):
            self._budget.spend(_PIECE_COST * len(starts), line.sources[0])
            matters = np.abs(ends - starts).max(axis=1) > shortest
            is_near = (np.maximum(starts, ends) >= near[:2]) & (np.minimum(starts, ends) <= near[2:])
            matters &= is_near.all(axis=1)
            starts, ends = starts[matters], ends[matters]
            (x, y), (end_x, end_y) = geometry.cells_at(*starts.T), geometry.cells_at(*ends.T)
            within = (x == end_x) & (y == end_y)
            found = within & (x >= box.left) & (x < box.right) & (y >= box.top) & (y < box.bottom)
            mask[y[found] - box.top, x[found] - box.left] = True
            cuts = starts[~within, None] + (ends - starts)[~within, None] * _CUTS
            starts, ends = cuts[:, :-1].reshape(-1, 2), cuts[:, 1:].reshape(-1, 2)
        return _cropped(box, mask)

    def _in_polygon(self, shape: MapObject, outline: Points, x: Points, y: Points) -> Mask:
        """Count the edges to the right of each centre, testing only the rows that each edge spans."""
        inside = np.zeros(x.shape, np.bool_)
        if not inside.size:
            return inside
        highest, lowest = y.min(axis=1), y.max(axis=1)
        points = outline.tolist()
        for start, end in zip(points, points[1:] + points[:1], strict=True):
            (x0, y0), (x1, y1) = (start, end) if start[1] < end[1] else (end, start)
            if y0 < y1:
                rows = slice(lowest.searchsorted(y0), highest.searchsorted(y1))
                down = y[rows] - y0
                self._budget.spend(down.size, shape.sources[0])
                inside[rows] ^= (down >= 0) & (y[rows] < y1) & ((x[rows] - x0) * (y1 - y0) < down * (x1 - x0))
        return inside


def _cropped(box: Box, mask: Mask) -> tuple[Box, Mask]:
    used = occupied(mask, box.left, box.top)
    return (NOWHERE, mask[:0, :0]) if used.empty else (used, mask[used.inside(box)])


def _in_rounded(shape: MapObject, centres: Points) -> Mask:
    half = np.array(shape.size) / 2
    away, half = np.abs(shape.from_map(centres) - half), np.abs(half)
    if half.min() < 1e-6:
        return np.zeros(centres.shape[:2], np.bool_)
    radii = half if shape.shape == "ellipse" else half.min()
    inside: Mask = ((np.maximum(away - (half - radii), 0) / radii) ** 2).sum(axis=-1) <= 1
    return inside
