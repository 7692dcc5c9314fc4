"""Every piece in a tileset: who draws it, what it means and how it joins its neighbours."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np

from game.files.maps.autotile import HIGHEST_ART
from game.files.maps.joins import (
    Joining,
    area_joins,
    corner_joins,
    line_joins,
    slope_joins,
    wall_joins,
    water_joins,
)

from . import buildings, ground, litter, mountains, relief, water, ways, woods, works
from .frame import Frame
from .picture import Picture


@dataclass(frozen=True)
class Piece:
    name: str
    draw: Callable[[Frame, int, Random], Picture]
    terrain: str | None = None
    variants: int = 1
    joining: Joining | None = None
    elevation: int | None = None

    def masks(self, frame: Frame) -> Iterator[int]:
        """Yield the joins of each of its tiles. Only the shapes that come in long runs get variants."""
        for joins in self._shapes(frame):
            yield from [joins] * (self.variants if _is_common(frame, joins) else 1)

    def _shapes(self, frame: Frame) -> list[int]:
        if self.joining is None:
            return [0]
        shapes = set(self.joining(frame.grid, np.arange(1 << len(frame.steps))).tolist())
        if self.joining is corner_joins or self.name.endswith(" link"):
            shapes.remove(0)
        return sorted(shapes)


def _is_common(frame: Frame, joins: int) -> bool:
    """Return whether a cell stands alone, is surrounded, or lies on a straight line or a straight edge."""
    count = len(frame.steps)
    shapes = (0, (1 << count) - 1, 1 | 1 << count // 2, (1 << count // 2 + 1) - 1)
    return any((joins >> turn | joins << count - turn) % (1 << count) in shapes for turn in range(count))


# The pieces that are simplest to paint with come first, and so at the top of Tiled's palette.
# Maps refer to tiles by number, so a tile never moves: new ones go at the end.
_PIECES = (
    Piece("grass", ground.grass, "grass", 12),
    Piece("scrub", litter.SCRUB.patch, "scrub", 4),
    Piece("rough", litter.ROUGH.patch, "rough", 4),
    Piece("rubble", litter.ruin, "rubble", 4),
    Piece("knoll", relief.knoll, "hills", 4),
    Piece("mountain", mountains.mountain, "mountain", 12),
    Piece("pass", mountains.mountain_pass, "mountain", 2),
    Piece("impassable", mountains.impassable, "impassable", 3),
    *(Piece("building", partial(buildings.building, n), "building") for n in range(len(buildings.PLOTS))),
    Piece("industry", buildings.industry, "industry", 6),
    Piece("fort", works.fort, "fort", 1),
    Piece("redoubt", works.redoubt, "fort"),
    Piece("mine", works.mine, "mine", 2),
    *(Piece(f"level {n}", partial(relief.figure, n), elevation=n) for n in range(HIGHEST_ART + 1)),
    Piece("spot", relief.spot),
    Piece("mark", ground.mark),
    Piece("town", buildings.town, "town", 2, line_joins),
    Piece("forest", woods.forest, "forest", 2, area_joins),
    Piece("glade", woods.glade, "forest", 1, area_joins),
    Piece("road", ways.road, "road", 3, line_joins),
    Piece("road corner", ways.road_corner, None, 1, corner_joins),
    Piece("bridge", ways.bridge, "road", 1, line_joins),
    Piece("wall", ways.wall, "wall", 1, wall_joins),
    Piece("water", water.water, "water", 3, water_joins),
    Piece("water corner", water.water_corner, None, 1, corner_joins),
    Piece("hills", relief.hills, "hills", 3, area_joins),
    Piece("foothills", relief.foothills, None, 1, area_joins),
    Piece("terrace", relief.terrace, None, 2, area_joins),
    Piece("massif", mountains.massif, "mountain", 1, area_joins),
)
_ONLY_ON_SQUARES = (
    Piece("slope", relief.hillside, None, 2, slope_joins),
    Piece("slope corner", relief.hillside_corner, None, 1, corner_joins),
    Piece("thicket", woods.thicket, None, 1, corner_joins),
    Piece("yard", ground.yard, None, 1, corner_joins),
    Piece("scrub link", litter.SCRUB.link, None, 1, wall_joins),
    Piece("rough link", litter.ROUGH.link, None, 1, wall_joins),
    Piece("rubble link", litter.RUBBLE.link, None, 1, wall_joins),
)


def tiles_of(frame: Frame) -> list[tuple[Piece, int]]:
    """Return each tile's piece and joins, in the order of their numbers."""
    pieces = _PIECES if frame.grid.is_hex else (*_PIECES, *_ONLY_ON_SQUARES)
    return [(piece, joins) for piece in pieces for joins in piece.masks(frame)]
