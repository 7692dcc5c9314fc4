"""Cutting tilesets with pytmx, which no other module uses.

pytmx is given a plain tree with nothing in it that it would misread. It never sees a layer's cells, since
it handles them one at a time and renumbers them.
"""

from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

Rect = tuple[int, int, int, int]  # left, top, width, height


class SheetLayout(NamedTuple):
    """How a tileset's image is divided into tiles."""

    size: tuple[int, int]
    tile: tuple[int, int]
    margin: int
    spacing: int
    tile_count: int


@lru_cache(maxsize=256)
def cut_sheet(layout: SheetLayout) -> tuple[Rect, ...]:
    """Return where each tile lies in a tileset's image, in order of id."""
    sheet, tile, margin, spacing, count = layout
    import pytmx  # which imports pygame, so is slow

    root = Element("map", width="1", height="1")
    sizes = {"tilewidth": tile[0], "tileheight": tile[1], "margin": margin, "spacing": spacing, "firstgid": 1}
    tileset = SubElement(root, "tileset", {key: str(value) for key, value in sizes.items()})
    # pytmx adds the margin to the image's size, and would cut tiles that hang over its edge.
    SubElement(tileset, "image", source="sheet", width=str(sheet[0] - margin), height=str(sheet[1] - margin))
    rects: list[Rect] = []
    parsed = pytmx.TiledMap(image_loader=lambda *_, **__: lambda rect, flags: rects.append(rect))
    parsed.filename = "map"
    for gid in range(1, count + 1):
        parsed.register_gid(gid)  # pytmx cuts only the tiles that it has been told of
    parsed.parse_xml(root)
    return tuple(rects)
