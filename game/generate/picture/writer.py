"""A picture and its grid as a Tiled map, in a folder that needs nothing else.

Tiled's cells are whole pixels, and a printed grid's seldom are. So the copy of the picture is stretched to
suit them, by under a pixel a cell, and straightened.
"""

import os
import xml.etree.ElementTree as ET
from base64 import b64encode
from io import BytesIO
from math import sqrt
from pathlib import Path
from typing import Any

from PIL import Image

from game.board.board import Board
from game.files.base.disk import create_files, numbered_names, read_bytes
from game.files.locate import safe_name, user_folder
from game.files.maps.writer import add_properties, map_attributes, xml_bytes
from game.files.tiled import art
from game.files.tiled.bare_images import bare_image
from game.files.tiled.geometry import Box, Geometry, Point
from game.generate.default_scenario import default_scenario, title_from
from game.generate.picture.grid import PictureGrid
from game.generate.picture.reader import MapPhoto
from game.generate.starter_folder import MAP, SCENARIO
from game.plugin.ruleset import RuleSet

Files = dict[Path, bytes]
_MOST_PIXELS = 2**26  # in the copy, which the window holds whole
_MOST_PIXELS_IN_PNG = 2**22  # a larger PNG is slow to write, and to send
_MOST_BYTES_COPIED = 32 * 2**20
_JPEG_QUALITIES = 92, 75, 50, 20
_ADVICE = """\
# Tag the terrain and move the units with `defilade referee {scenario}`, or open {map} in Tiled.
# F3 in Defilade lists a unit's keys. `defilade check` on this file gives the line of any mistake.

"""


def write_picture_battle(photo: MapPhoto, fit: PictureGrid, rules: RuleSet[Any, Any], folder: Path) -> Files:
    """Write and return a map of every cell on the picture, and a scenario with a force at each end."""
    cells = fit.cells_on(photo.image.size)
    first = default_scenario(rules, _board(fit, cells), MAP, title_from(photo.path))
    files = picture_map_files(photo, fit, cells, rules.name, folder)
    files |= first.files(folder / SCENARIO, _ADVICE.format(scenario=SCENARIO, map=MAP))
    create_files(files)
    return files


def unused_folder(picture: Path) -> Path:
    """Return a free name for a folder: beside the picture, or in the user's folder if that is read-only."""
    parent = picture.absolute().parent if os.access(picture.parent, os.W_OK) else user_folder() / "scenarios"
    folders = (parent / name for name in numbered_names(safe_name(picture.stem)))
    return next(folder for folder in folders if not os.path.lexists(folder))


def picture_map_files(photo: MapPhoto, fit: PictureGrid, cells: Box, rules: str, folder: Path) -> Files:
    """Return the copy of the picture, and the map of these cells on it. Nothing is written."""
    geometry = _geometry(fit, cells)
    whole, wanted = _whole_picture(photo, fit, geometry), geometry.pixels(cells)
    # What lies a cell or more beyond the board has been trimmed on purpose.
    roomy = geometry.pixels(Box(cells.left - 1, cells.top - 1, cells.right + 1, cells.bottom + 1))
    keeps_size = _map_pixel_size(fit, geometry) == (1, 1) and not fit.turn and whole.clip(roomy) == whole
    if keeps_size and photo.is_plain and photo.path.stat().st_size <= _MOST_BYTES_COPIED:
        area, kind = whole, photo.format
        data = bare_image(art.Image(photo.path)) if photo.has_notes else read_bytes(photo.path)
    else:
        area = whole.clip(wanted)
        is_small = area.width * area.height <= _MOST_PIXELS_IN_PNG
        kind = "PNG" if is_small and photo.format != "JPEG" else "JPEG"
        data = _encoded(_resampled(photo.image, fit, geometry, area), kind)
    copy = folder / ("picture.png" if kind == "PNG" else "picture.jpg")
    root = _map_tree(_board(fit, cells), geometry, rules, copy.name, area)
    return {copy: data, folder / MAP: xml_bytes(root)}


def _board(fit: PictureGrid, cells: Box) -> Board:
    return Board.blank(fit.grid, cells.width, cells.height, (cells.left, cells.top))


def _geometry(fit: PictureGrid, cells: Box) -> Geometry:
    """Return the nearest grid that every version of Tiled lays out alike: a hex's sizes must be even."""
    across, down = (fit.cell[n] * fit.spacing[n] for n in (0, 1))
    scale = min(sqrt(_MOST_PIXELS / (across * down * cells.width * cells.height)), 1)
    if not fit.grid.is_hex:
        size = round(across * scale), round(down * scale)
        return Geometry(fit.grid, *size, 0, size)
    along, between = (down, across) if fit.grid.flat_topped else (across, down)
    breadth, step = 2 * round(along * scale / 2), round(between * scale)
    side = 2 * round(step / 3)
    length = side + 2 * (step - side)
    size = (length, breadth) if fit.grid.flat_topped else (breadth, length)
    return Geometry(fit.grid, *size, side, size)


def _map_pixel_size(fit: PictureGrid, geometry: Geometry) -> Point:
    """Return the width and height of one of the map's pixels, in the picture's."""
    across, down = (round(fit.cell[n] * fit.spacing[n] / geometry.pitch[n], 6) for n in (0, 1))
    return across, down


def _whole_picture(photo: MapPhoto, fit: PictureGrid, geometry: Geometry) -> Box:
    """Return the box round the picture, in the map's pixels."""
    (width, height), home = photo.image.size, geometry.centre(0, 0)
    corners = [fit.plan(corner) for corner in ((0, 0), (width, 0), (0, height), (width, height))]
    xs, ys = ([home[n] + plan[n] / fit.spacing[n] * geometry.pitch[n] for plan in corners] for n in (0, 1))
    left, top = round(min(xs)), round(min(ys))
    return Box(left, top, left + round(max(xs) - min(xs)), top + round(max(ys) - min(ys)))


def _resampled(image: Image.Image, fit: PictureGrid, geometry: Geometry, area: Box) -> Image.Image:
    """Return an area of the map, cut from the picture."""
    home, size = geometry.centre(0, 0), (area.width, area.height)

    def source(*point: int) -> Point:
        x, y = ((point[n] - home[n]) / geometry.pitch[n] * fit.spacing[n] for n in (0, 1))
        return fit.place((x, y))

    (left, top), (right, bottom) = source(area.left, area.top), source(area.right, area.bottom)
    if not fit.turn:
        box = max(left, 0), max(top, 0), min(right, image.width), min(bottom, image.height)
        return image.resize(size, Image.Resampling.BICUBIC, box)
    along, below = source(area.left + 1, area.top), source(area.left, area.top + 1)
    matrix = along[0] - left, below[0] - left, left, along[1] - top, below[1] - top, top
    return image.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR, fillcolor="white")


def _encoded(image: Image.Image, kind: str) -> bytes:
    image.info.clear()
    if kind == "PNG":
        image.save(file := BytesIO(), kind, compress_level=3)
        return file.getvalue()
    for quality in _JPEG_QUALITIES:
        image.save(file := BytesIO(), kind, quality=quality, subsampling=0 if quality > 90 else 2)
        if file.tell() <= _MOST_BYTES_COPIED:
            break
    return file.getvalue()


def _map_tree(board: Board, geometry: Geometry, rules: str, image: str, area: Box) -> ET.Element:
    root = ET.Element("map", map_attributes(board, geometry), nextlayerid="3", nextobjectid="2")
    # An infinite map with no tiles counts these from 0,0.
    root.attrib.update(width=str(board.left + board.width), height=str(board.top + board.height))
    add_properties(root, {"rules": rules})
    layer = ET.SubElement(root, "imagelayer", id="1", name="Picture", locked="1")
    layer.attrib.update(offsetx=str(area.left), offsety=str(area.top))
    ET.SubElement(layer, "image", source=image, width=str(area.width), height=str(area.height))
    # One unseen shape of grass over every centre says how far the board reaches, even before it is tagged.
    layer = ET.SubElement(root, "objectgroup", id="2", name="Board", locked="1", opacity="0")
    cells = geometry.pixels(Box.of(board))
    shape = {"x": cells.left + 1, "y": cells.top + 1, "width": cells.width - 2, "height": cells.height - 2}
    ET.SubElement(layer, "object", {key: str(value) for key, value in shape.items()}, id="1", type="grass")
    if root.get("infinite") == "1":
        _add_corner_tags(root, board)
    return root


def _add_corner_tags(root: ET.Element, board: Board) -> None:
    """Put a clear tile in two corners of an infinite map, since Tiled shows only as far as tiles reach."""
    tileset = ET.Element("tileset", firstgid="1", name=art.TAGS, tilewidth="1", tileheight="1", columns="0")
    image = ET.SubElement(ET.SubElement(tileset, "tile", id="0", type="grass"), "image", format="png")
    clear = _encoded(Image.new("RGBA", (1, 1)), "PNG")
    ET.SubElement(image, "data", encoding="base64").text = b64encode(clear).decode()
    root.insert(1, tileset)
    data = ET.SubElement(
        ET.SubElement(root, "layer", id="3", name=art.TAGS, width="1", height="1"), "data", encoding="csv"
    )
    for x, y in (board.cell_at(0), board.cell_at(board.index.size - 1)):
        ET.SubElement(data, "chunk", x=str(x), y=str(y), width="1", height="1").text = "1"
    root.set("nextlayerid", "4")
