"""Choosing the bundled tiles that show a board, layer by layer.

Each tile in a bundled tileset names the `piece` that it is and the neighbours that it `joins`, as
a mask in which bit i stands for `Grid.steps[i]`. Tiles that agree in both are variants.
"""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, reduce

import numpy as np

from game.board.board import Board
from game.board.grid import Grid, Ints, Mask
from game.board.terrain import Stack, common_terrain
from game.files.maps.joins import (
    SIDES,
    Joining,
    area_joins,
    corner_joins,
    inside_corners,
    line_joins,
    notches,
    slope_joins,
    touched_corners,
    turned,
    wall_joins,
    water_joins,
)
from game.files.maps.tilesets import pieces

HIGHEST_ART = 4
_SELDOM_PAINTED = ("Contour 2", "Contour 3", "Contour 4")
# How the names start of the layers that an invented terrain lies over. All else stands on it.
GROUND_LAYERS = ("Ground", "Yards", "Contour", "Hill country", "Mountain slopes", "Rivers")
_WORKS = ("fort", "mine", "town", "industry", "building")


@dataclass(frozen=True)
class AutotileLayer:
    """Tiles shaped like the board: a tile's id plus one, or 0 for none.

    Where no tile can say what its cells hold, the layer does, by `terrain` or `elevation`.
    """

    name: str
    gids: Ints
    terrain: str | None = None
    elevation: int | None = None


def autotile(board: Board, spare_layers: bool = False) -> list[AutotileLayer]:
    """Return the board's layers, lowest first. A cell's tiles depend only on its place and neighbours."""
    layers = every_layer(board)
    return [one for one in layers if one.gids.any() or (spare_layers and one.name not in _SELDOM_PAINTED)]


def every_layer(board: Board, edited: Mask | None = None) -> Iterator[AutotileLayer]:
    """Yield every layer, empty or not; given `edited`, only what shows those cells over other art."""
    autotiler = _Autotiler(board)
    if edited is None:
        yield from autotiler.layers()
        return
    yield from (replace(layer, gids=layer.gids * edited) for layer in autotiler.layers())
    for terrain in ("water", "road"):
        yield AutotileLayer(f"Corners of {terrain}", autotiler.corners(terrain, edited) * ~edited)


def mark_layer(terrain: str) -> str:
    """Return the name of the layer that marks an invented terrain, which has no tiles of its own."""
    return f"Other terrain: {terrain}"


def _terrace(stack: Stack) -> int:
    """Return how many terraces lie under a stack. A mountain's own art shows its second level."""
    if stack.level is not None:
        return stack.level
    return int("hills" in stack.terrain or "mountain" in stack.terrain)


@cache
def _way_out(grid: Grid, joins: int, outside: int) -> int:
    """Return the step off the board, as a mask, by which a road that ends at the edge carries on."""
    if joins.bit_count() > 1:
        return 0
    back = grid.steps[joins.bit_length() - 1] if joins else None
    exits = [
        (grid.dot(*back, *step) if back else -1, 1 << bit)
        for bit, step in enumerate(grid.steps)
        if outside >> bit & 1 and (grid.is_hex or SIDES >> bit & 1)
    ]
    turn, way = min(exits, default=(0, 0))
    return way if turn < 0 else 0


class _Autotiler:
    """One board, and what each of its cells has for neighbours."""

    def __init__(self, board: Board) -> None:
        self.board, self.grid = board, board.grid
        self.pieces = pieces(board.grid)
        rows, columns = np.indices(board.index.shape, dtype=np.int64)
        self.x: Ints = np.asarray(columns + board.left)
        self.y: Ints = np.asarray(rows + board.top)
        q, r = (axis.astype(np.int32) for axis in self.grid.axial(self.x, self.y))  # half the memory
        dq, dr = np.array(self.grid.steps, np.int32).T[:, :, np.newaxis, np.newaxis]
        x, y = self.grid.from_axial(q + dq, r + dr)
        # Past the edge the nearest cell repeats, so that woods and lakes run off the board.
        column, row = (x - board.left).clip(0, board.width - 1), (y - board.top).clip(0, board.height - 1)
        self.beside = (row * board.width + column).astype(np.intp)  # for each step, the cell that it leads to
        self.outside = _masks((column + board.left != x) | (row + board.top != y))
        self._stacks_with = defaultdict[str, Mask](lambda: np.zeros(len(board.stacks), np.bool_))
        for entry, stack in enumerate(board.stacks):
            for name in stack.terrain:
                self._stacks_with[name][entry] = True

    def layers(self) -> Iterator[AutotileLayer]:
        # No layer is named just like a terrain, or the decoration in it would count as that terrain.
        yield AutotileLayer("Ground", self.tiles("grass", self.where(lambda _: True)))
        if not self.grid.is_hex:
            yield AutotileLayer("Yards and lanes", self.yards())
        yield from self.relief()
        waters = self.joined("water", self.having("water"), water_joins)
        yield AutotileLayer("Rivers and lakes", waters + self.corners("water"))
        if not self.grid.is_hex:
            yield from self.fringes()
        yield AutotileLayer("Scrub and bushes", self.plain("scrub"))
        yield AutotileLayer("Rough going", self.plain("rough"))
        yield AutotileLayer("Rubble heaps", self.plain("rubble"))
        yield AutotileLayer("Woods and copses", self.woods())
        yield AutotileLayer("Mountain peaks", self.peaks())
        yield AutotileLayer("Walls and fences", self.walls())
        yield from self.roads_and_works()
        yield AutotileLayer("Impassable crags", self.plain("impassable"))
        yield from self.invented_terrain()
        yield from self.levels()

    def relief(self) -> Iterator[AutotileLayer]:
        terraces = np.array([_terrace(stack) for stack in self.board.stacks])[self.board.index]
        # Hills and mountains that the map gives no level roll into each other.
        rolling = self.where(lambda stack: stack.level is None) & (terraces > 0)
        for level in range(1, HIGHEST_ART + 1):
            yield AutotileLayer(f"Contour {level}", self.contour(terraces >= level, rolling, level))
        hills, joins = self.having("hills"), area_joins(self.grid, self.near(terraces > 0))
        slopes = self.tiles("hills", rolling & hills, joins)
        slopes += self.tiles("foothills", rolling & ~hills, joins)
        yield AutotileLayer("Hill country", slopes + self.tiles("knoll", hills & ~rolling))
        yield AutotileLayer("Mountain slopes", self.joined("massif", self.having("mountain"), area_joins))

    def contour(self, high: Mask, rolling: Mask, level: int) -> Ints:
        """Return the tiles of one step up. On hexes, rolling ground has an outline of its own."""
        near = self.near(high)
        if self.grid.is_hex:
            return self.tiles("terrace", high & ~rolling, near, level)
        slopes = self.tiles("slope", high, slope_joins(self.grid, near), level)
        return slopes + self.trim("slope corner", inside_corners(near) * ~high)

    def yards(self) -> Ints:
        """Return the trodden ground that draws neighbouring buildings together into a town."""
        built = self.having("town", "building", "industry", "rubble")
        return self.trim("yard", touched_corners(np.where(built, 0xFF, self.near(built))))

    def fringes(self) -> Iterator[AutotileLayer]:
        """Yield what fills the gaps between squares of one terrain, and so hides their corners."""
        for terrain in ("scrub", "rough", "rubble"):
            cells = self.having(terrain)
            links = self.trim(f"{terrain} link", (self.near(cells) & SIDES) * cells)
            yield AutotileLayer(f"Fringes of {terrain}", links)
        forest = self.having("forest")
        near = self.near(forest)
        gaps = np.where(forest, notches(near), inside_corners(near) | corner_joins(self.grid, near))
        yield AutotileLayer("Fringes of woods", self.trim("thicket", gaps))

    def trim(self, piece: str, joins: Ints) -> Ints:
        """Return the gids of a decoration, wherever it has something to join."""
        return self.tiles(piece, joins > 0, joins)

    def woods(self) -> Ints:
        """Return the tiles of woods, which thin out where they would hide something else."""
        forest = self.having("forest")
        joins = area_joins(self.grid, self.near(forest))
        shared = self.where(lambda stack: bool(set(stack.terrain) - {"forest", "road"}))
        return self.tiles("forest", forest & ~shared, joins) + self.tiles("glade", forest & shared, joins)

    def peaks(self) -> Ints:
        """Return the tiles of peaks, which stand aside for whatever is built among them."""
        mountain, built = self.having("mountain"), self.having("road", "forest", "water", *_WORKS)
        return self.tiles("mountain", mountain & ~built) + self.tiles("pass", mountain & built)

    def forts(self) -> Ints:
        fort, crowded = self.having("fort"), self.having("forest", "mountain", "town", "industry")
        return self.tiles("fort", fort & ~crowded) + self.tiles("redoubt", fort & crowded)

    def walls(self) -> Ints:
        wall = self.having("wall")
        return self.tiles("wall", wall, wall_joins(self.grid, self.near(wall) & ~self.outside))

    def roads_and_works(self) -> Iterator[AutotileLayer]:
        road, water = self.having("road"), self.having("water")
        joins = self.road_joins(road)
        ways = self.tiles("road", road & ~water, joins) + self.tiles("bridge", road & water, joins)
        yield AutotileLayer("Roads and bridges", ways + self.corners("road"))
        yield AutotileLayer("Town houses", self.tiles("town", self.having("town"), joins))
        yield AutotileLayer("Industrial works", self.plain("industry"))
        yield AutotileLayer("Single buildings", self.plain("building"))
        yield AutotileLayer("Fort ramparts", self.forts())
        yield AutotileLayer("Mine workings", self.plain("mine"))

    def road_joins(self, road: Mask) -> Ints:
        joins = line_joins(self.grid, self.near(road) & ~self.outside) * road
        for slot in zip(*np.nonzero(road & (self.outside > 0)), strict=True):
            joins[slot] |= _way_out(self.grid, int(joins[slot]), int(self.outside[slot]))
        return joins

    def invented_terrain(self) -> Iterator[AutotileLayer]:
        names = {name for stack in self.board.stacks for name in stack.terrain}
        for name in sorted(names - set(common_terrain())):
            yield AutotileLayer(mark_layer(name), self.tiles("mark", self.having(name)), terrain=name)

    def levels(self) -> Iterator[AutotileLayer]:
        levels = sorted({stack.level for stack in self.board.stacks if stack.level is not None})
        figures = np.zeros_like(self.x)
        for level in levels:
            here = np.array([stack.level == level for stack in self.board.stacks])[self.board.index]
            if 0 <= level <= HIGHEST_ART:
                figures += self.tiles(f"level {level}", here)
            else:
                yield AutotileLayer(f"Level {level}", self.tiles("spot", here), elevation=level)
        yield AutotileLayer("Levels", figures)

    def where(self, test: Callable[[Stack], bool]) -> Mask:
        return np.array([test(stack) for stack in self.board.stacks])[self.board.index]

    def having(self, *names: str) -> Mask:
        return reduce(np.logical_or, map(self._stacks_with.__getitem__, names)).take(self.board.index)

    def near(self, cells: Mask) -> Ints:
        """Return, for every cell, the mask of its neighbours that are among these cells."""
        return _masks(cells.take(self.beside))

    def plain(self, terrain: str) -> Ints:
        return self.tiles(terrain, self.having(terrain))

    def joined(self, piece: str, cells: Mask, joining: Joining) -> Ints:
        return self.tiles(piece, cells, joining(self.grid, self.near(cells)))

    def corners(self, terrain: str, beside: Mask | None = None) -> Ints:
        """Return the tiles of the corners that the terrain clips: all, or only those `beside` some cells."""
        cells = self.having(terrain)
        near = self.near(cells)
        joins = corner_joins(self.grid, near) & corner_joins(self.grid, near & ~self.outside)
        if beside is not None:
            wanted = self.near(beside)
            joins &= turned(wanted, 1) | turned(wanted, -1)
        return self.tiles(f"{terrain} corner", ~cells & (joins > 0), joins)

    def tiles(self, piece: str, cells: Mask, joins: Ints | None = None, salt: int = 0) -> Ints:
        """Return the gids of a piece in these cells, each in the variant that its coordinates give."""
        gids = np.zeros(cells.shape, np.int64)
        if np.count_nonzero(cells):
            first, count = self.pieces[piece]
            masks = 0 if joins is None else joins[cells]
            variant = _scrambled(self.x[cells], self.y[cells], zlib.crc32(piece.encode()) + salt)
            gids[cells] = first[masks] + variant % count[masks]
        return gids


def _masks(by_step: Mask) -> Ints:
    """Return a mask for each cell, from a layer of flags for each step."""
    return np.asarray(np.einsum("i,i...", 1 << np.arange(len(by_step)), by_step))


def _scrambled(x: Ints, y: Ints, salt: int) -> Ints:
    """Return a number for each cell that shows no pattern and is the same on every machine."""
    mixed = (x * 73856093 ^ y * 19349663 ^ salt) & 0xFFFFFFFF
    for _ in range(2):
        mixed = (mixed ^ mixed >> 16) * 0x45D9F3B & 0xFFFFFFFF
    return mixed ^ mixed >> 16
