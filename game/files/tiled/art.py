"""What a map looks like, as plain data. All positions are in Tiled's pixels."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.files.tiled.adapter import Rect, SheetLayout, cut_sheet
from game.files.tiled.geometry import Box, Geometry, Point
from game.files.tiled.layers import Tint
from game.files.tiled.node import Colour

TAGS = "Defilade tags"  # the layer, and its tileset, that hold the terrain of a picture. They are not art


@dataclass(frozen=True)
class Image:
    """An image file, or `content` embedded in the file at `path`. `clear` is its see-through colour."""

    path: Path
    clear: Colour | None = None
    content: bytes | None = None


@dataclass(frozen=True)
class Tile:
    """Part of an image, or all of it, with Tiled's four flags."""

    image: Image
    part: Rect | tuple[SheetLayout, int] | None = None  # of a sheet, its layout and the tile's number
    offset: tuple[int, int] = (0, 0)
    flip_x: bool = False
    flip_y: bool = False
    diagonal: bool = False  # in a hex cell, a turn of 60 degrees instead
    turn_120: bool = False
    fits_cell: bool = False
    keeps_aspect: bool = False

    @cached_property
    def rect(self) -> Rect | None:
        """Where it lies in the image. A sheet is cut only when it is drawn, as that imports pygame."""
        if self.part is None or len(self.part) == 4:
            return self.part
        layout, number = self.part
        return cut_sheet(layout)[number]


@dataclass(frozen=True)
class Text:
    words: str
    pixel_size: int
    colour: Colour
    styles: frozenset[str]  # of bold, italic, underline, strikeout and wrap
    align: Point  # from 0 for left or top to 1 for right or bottom


@dataclass(frozen=True)
class ObjectArt:
    """A tile or text in a box. `anchor` is the point of the box, in fractions, that lies `at` its place."""

    content: Tile | Text
    at: Point
    size: Point
    anchor: Point
    rotation: float  # degrees clockwise, about the anchor
    opacity: float


@dataclass(frozen=True, eq=False)
class TileLayer:
    """A layer of tiles. `index[row, column]` picks each cell's entry in `tiles`; the first is None."""

    name: str
    offset: Point
    tint: Tint
    box: Box
    tiles: tuple[Tile | None, ...]
    index: NDArray[np.unsignedinteger[Any]]


@dataclass(frozen=True)
class ObjectLayer:
    name: str
    tint: Tint
    stamps: tuple[ObjectArt, ...]


@dataclass(frozen=True)
class ImageLayer:
    name: str
    offset: Point
    tint: Tint
    image: Image
    repeat: tuple[bool, bool]


ArtLayer = TileLayer | ObjectLayer | ImageLayer


@dataclass(frozen=True)
class MapArt:
    """The visible layers, lowest first. `frame` is the part of the plane that the picture shows.

    `missing` lists the images and tilesets that it needs and lacks.
    """

    geometry: Geometry
    frame: Box
    render_order: str
    layers: tuple[ArtLayer, ...]
    missing: tuple[Path, ...]
    modes: tuple[str, ...] = ()  # how each layer blends with those below, if any does
    background: Colour | None = None
    is_picture: bool = False  # whether terrain is tagged on it, and never drawn over it
