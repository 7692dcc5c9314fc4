"""A map's art in one file, for someone who lacks the map.

It holds only what is drawn: no name, property, path, hidden layer or invisible object.
"""

import zlib
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

import msgspec
import numpy as np
from msgspec import Meta, Struct

from game.board.board import MOST_CELLS_ACROSS, Board
from game.board.theme import Theme
from game.errors import BadInput
from game.files.base.disk import MOST_BYTES, read_bytes
from game.files.base.setup_data import BoardData
from game.files.tiled import limits
from game.files.tiled.art import (
    ArtLayer,
    Image,
    ImageLayer,
    MapArt,
    ObjectArt,
    ObjectLayer,
    Text,
    Tile,
    TileLayer,
)
from game.files.tiled.bare_images import JPEG, PNG, bare_image
from game.files.tiled.geometry import Box, Geometry
from game.files.tiled.node import FARTHEST
from game.files.tiled.to_art import images_of

ART_SUFFIX = ".art"

_Place = Annotated[int, Meta(ge=0)]  # in a list
_Whole = Annotated[int, Meta(ge=-FARTHEST, le=FARTHEST)]
_Number = Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
_Share = Annotated[float, Meta(ge=0, le=1)]
_Byte = Annotated[int, Meta(ge=0, le=255)]
_TileLength = Annotated[int, Meta(ge=1, le=limits.LARGEST_TILE)]
_Colour: TypeAlias = tuple[_Byte, _Byte, _Byte, _Byte]
_Box: TypeAlias = tuple[_Whole, _Whole, _Whole, _Whole]


class DrawnMap(NamedTuple):
    """A map's art, and the ground that it shows."""

    board: Board
    art: MapArt
    tiles_theme: Theme | None  # if it is painted with the bundled tiles


class _Image(Struct, array_like=True):
    content: bytes
    clear: _Colour | None


class _Tile(Struct, array_like=True, tag="tile"):
    image: _Place
    part: _Box | None
    offset: tuple[_Whole, _Whole]
    flags: tuple[bool, bool, bool, bool, bool, bool]  # in the order of a Tile's

    @classmethod
    def of(cls, tile: Tile, places: dict[Image, int]) -> "_Tile":
        flags = tile.flip_x, tile.flip_y, tile.diagonal, tile.turn_120, tile.fits_cell, tile.keeps_aspect
        return cls(places[tile.image], tile.rect, tile.offset, flags)

    def art(self, images: list[Image]) -> Tile:
        return Tile(images[self.image], self.part, self.offset, *self.flags)


class _Text(Struct, array_like=True, tag="text"):
    words: str
    pixel_size: Annotated[int, Meta(ge=1, le=2000)]
    colour: _Colour
    styles: list[str]
    align: tuple[Literal[0, 1, 2], Literal[0, 1, 2]]  # in halves

    @classmethod
    def of(cls, text: Text) -> "_Text":
        halves: Any = round(2 * text.align[0]), round(2 * text.align[1])
        return cls(text.words, text.pixel_size, text.colour, sorted(text.styles), halves)

    def art(self, images: list[Image]) -> Text:
        align = self.align[0] / 2, self.align[1] / 2
        return Text(self.words, self.pixel_size, self.colour, frozenset(self.styles), align)


class _Stamp(Struct, array_like=True):
    content: _Tile | _Text
    at: tuple[_Number, _Number]
    size: tuple[Annotated[float, Meta(gt=0, le=FARTHEST)], Annotated[float, Meta(gt=0, le=FARTHEST)]]
    anchor: tuple[_Share, _Share]
    rotation: _Number
    opacity: _Share

    @classmethod
    def of(cls, one: ObjectArt, places: dict[Image, int]) -> "_Stamp":
        content = _Tile.of(one.content, places) if isinstance(one.content, Tile) else _Text.of(one.content)
        return cls(content, one.at, one.size, one.anchor, one.rotation, one.opacity)

    def art(self, images: list[Image]) -> ObjectArt:
        return ObjectArt(
            self.content.art(images), self.at, self.size, self.anchor, self.rotation, self.opacity
        )


class _Layer(Struct):
    tint: tuple[_Share, _Share, _Share, _Share]


class _TileLayer(_Layer, tag="tiles"):
    offset: tuple[_Number, _Number]
    box: _Box
    tiles: list[_Tile | None]
    cells: bytes  # each one's place in `tiles`, compressed

    def art(self, images: list[Image]) -> TileLayer:
        box, tiles = Box(*self.box), tuple(tile.art(images) if tile else None for tile in self.tiles)
        if box.empty or max(box.width, box.height) > MOST_CELLS_ACROSS:
            raise ValueError("a layer is too large")
        cells = np.frombuffer(zlib.decompressobj().decompress(self.cells, 4 * box.width * box.height), "<u4")
        if cells.max() >= len(tiles) or not any(tiles):
            raise ValueError("a tile is missing")
        index = cells.reshape(box.height, box.width).astype(np.min_scalar_type(len(tiles)))
        return TileLayer("", self.offset, self.tint, box, tiles, index)


class _ObjectLayer(_Layer, tag="objects"):
    stamps: Annotated[list[_Stamp], Meta(max_length=limits.MOST_ELEMENTS)]

    def art(self, images: list[Image]) -> ObjectLayer:
        return ObjectLayer("", self.tint, tuple(stamp.art(images) for stamp in self.stamps))


class _ImageLayer(_Layer, tag="image"):
    offset: tuple[_Number, _Number]
    image: _Place
    repeat: tuple[bool, bool]

    def art(self, images: list[Image]) -> ImageLayer:
        return ImageLayer("", self.offset, self.tint, images[self.image], self.repeat)


class _ArtFile(Struct):
    version: Literal[1]
    board: BoardData
    tiles_theme: Theme | None
    cell_size: tuple[_TileLength, _TileLength]
    hex_side: Annotated[int, Meta(ge=0, le=limits.LARGEST_TILE)]
    tile_size: tuple[_TileLength, _TileLength]
    frame: _Box
    render_order: Literal["right-down", "right-up", "left-down", "left-up"]
    background: _Colour | None
    layers: Annotated[list[_TileLayer | _ObjectLayer | _ImageLayer], Meta(max_length=limits.MOST_LAYERS)]
    modes: tuple[str, ...]
    images: list[_Image]
    is_picture: bool = False


def encode_art(drawn: DrawnMap) -> bytes:
    """Return the same bytes for the same art, wherever its files are. Raises BadInput."""
    shown = [
        (one, mode) for one, mode in zip(map(_shown, drawn.art.layers), drawn.art.modes, strict=True) if one
    ]
    images = dict.fromkeys(image for layer, _ in shown for image in images_of(layer))
    places = {image: place for place, image in enumerate(images)}
    art, geometry = drawn.art, drawn.art.geometry
    file = _ArtFile(
        version=1,
        board=BoardData.of(drawn.board),
        tiles_theme=drawn.tiles_theme,
        cell_size=(geometry.width, geometry.height),
        hex_side=geometry.side,
        tile_size=geometry.tile_size,
        frame=art.frame,
        render_order=art.render_order,  # type: ignore[arg-type]
        background=art.background,
        layers=[_layer_data(layer, places) for layer, _ in shown],
        modes=tuple(mode for _, mode in shown),
        images=[_Image(bare_image(image), image.clear) for image in images],
        is_picture=art.is_picture,
    )
    if len(data := msgspec.msgpack.encode(file)) > MOST_BYTES:
        raise BadInput(f"The map's art is over the limit of {MOST_BYTES >> 20} MB. Scale its images down.")
    return data


def _shown(layer: ArtLayer) -> ArtLayer | None:
    """Return a layer without whatever is wholly see-through, or None if all of it is."""
    if layer.tint[3] == 0:
        return None
    if not isinstance(layer, ObjectLayer):
        return layer
    return replace(layer, stamps=tuple(stamp for stamp in layer.stamps if _is_inked(stamp)))


def _is_inked(stamp: ObjectArt) -> bool:
    return stamp.opacity > 0 and (isinstance(stamp.content, Tile) or stamp.content.colour[3] > 0)


def _layer_data(layer: ArtLayer, places: dict[Image, int]) -> _TileLayer | _ObjectLayer | _ImageLayer:
    if isinstance(layer, ImageLayer):
        return _ImageLayer(layer.tint, layer.offset, places[layer.image], layer.repeat)
    if isinstance(layer, ObjectLayer):
        return _ObjectLayer(layer.tint, [_Stamp.of(stamp, places) for stamp in layer.stamps])
    tiles = [_Tile.of(tile, places) if tile else None for tile in layer.tiles]
    cells = zlib.compress(layer.index.astype("<u4").tobytes())
    return _TileLayer(layer.tint, layer.offset, layer.box, tiles, cells)


def read_art_file(path: Path) -> DrawnMap:
    """Return what `encode_art` was given. Raises BadInput."""
    try:
        return _decoded(msgspec.msgpack.decode(read_bytes(path), type=_ArtFile), path)
    except (msgspec.DecodeError, ValueError, IndexError, RecursionError, zlib.error) as error:
        raise BadInput(f"This map's art is damaged: {error}.", path) from None


def _decoded(file: _ArtFile, path: Path) -> DrawnMap:
    if not all(image.content.startswith((PNG, JPEG)) for image in file.images):
        raise ValueError("an image is neither a PNG nor a JPEG")
    board, frame = file.board.board(), Box(*file.frame)
    geometry = Geometry(board.grid, *file.cell_size, file.hex_side, file.tile_size)
    cells = geometry.pixels(Box.of(board))
    if min(geometry.pitch) < 1 or frame.clip(cells).empty or len(file.modes) != len(file.layers):
        raise ValueError("it does not show the board")
    images = [Image(path, image.clear, image.content) for image in file.images]
    layers = tuple(layer.art(images) for layer in file.layers)
    art = MapArt(geometry, frame, file.render_order, layers, (), file.modes, file.background, file.is_picture)
    return DrawnMap(board, art, file.tiles_theme)
