"""The objects of an object layer, with what each inherits from its template."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.files.tiled.documents import Documents
from game.files.tiled.geometry import Point
from game.files.tiled.node import FARTHEST, RESAVE, Node
from game.files.tiled.tilesets import TileRef, Tilesets

Points = NDArray[np.float64]

_SHAPES = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
_ANCHORS: dict[str, Point] = {
    "unspecified": (0, 1),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


@dataclass(frozen=True, eq=False)
class MapObject:
    """An object. `sources` are its element and then its template's, and `detail` gives its shape."""

    sources: tuple[Node, ...]
    detail: Node | None
    tile: TileRef | None
    at: Point
    size: Point
    anchor: Point
    rotation: float

    @property
    def shape(self) -> str:
        return "tile" if self.tile else self.detail.tag if self.detail else "rectangle"

    @property
    def name(self) -> str:
        return self.source_of("name").text("name").strip()

    @property
    def kind(self) -> str:
        return next((source.kind for source in self.sources if source.kind), "")

    @property
    def visible(self) -> bool:
        return self.source_of("visible").flag("visible", True)

    def source_of(self, key: str) -> Node:
        """Return whichever of the object and its template gives an attribute."""
        return _source_of(self.sources, key)

    def outline(self) -> Points:
        """Return its points, or else the corners of its box, from its own place and before it is turned."""
        if self.detail and self.shape in ("polygon", "polyline"):
            if (points := _parse_points(self.detail.text("points"))) is None:
                raise self.detail.fault('its points are damaged. Write them as in "0,0 32,0 32,32".')
            return points
        corners: Points = (np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) - self.anchor) * self.size
        return corners

    def on_map(self, points: Points) -> Points:
        """Return where points of its outline lie on the map."""
        # Rounded, so that a quarter turn lands exactly.
        return np.round(points @ self._turn + self.at, 6)

    def from_map(self, points: Points) -> Points:
        return np.round((points - self.at) @ self._turn.T, 6)

    @property
    def _turn(self) -> Points:
        cos, sin = math.cos(math.radians(self.rotation)), math.sin(math.radians(self.rotation))
        return np.array([(cos, sin), (-sin, cos)])

    def centre(self) -> Point:
        outline = self.outline()
        x, y = self.on_map((outline.min(axis=0) + outline.max(axis=0)) / 2).tolist()
        return x, y


def read_object(root: Node, node: Node, offset: Point, documents: Documents, tilesets: Tilesets) -> MapObject:
    sources: tuple[Node, ...] = (node,)
    tile = tilesets.of_object(root, node)
    loss = "any terrain, shape or name that it gives is lost"
    if node.text("template") and (template := documents.follow(node, "template", "template", loss)):
        if model := template.child("object"):
            sources, tile = (node, model), tile or tilesets.of_object(template, model)
        else:
            template.warn(f"it holds no object, so it gives no terrain, shape or name. {RESAVE}")
    detail = next((shape for source in sources for shape in source.children(*_SHAPES)), None)
    width, height, turn = (_source_of(sources, key).number(key, 0) for key in ("width", "height", "rotation"))
    anchor: Point = (0, 0)
    if tile:
        anchor = _ANCHORS[tile.tileset.node.choice("objectalignment", *_ANCHORS)]
        if not (width and height):
            natural = tile.tileset.size(tile.number)
            width, height = width or natural[0], height or natural[1]
    at = node.number("x", 0) + offset[0], node.number("y", 0) + offset[1]
    return MapObject(sources, detail, tile, at, (width, height), anchor, turn)


def _source_of(sources: tuple[Node, ...], key: str) -> Node:
    return sources[0] if sources[0].text(key) else sources[-1]


@lru_cache(maxsize=8)  # many objects can share one template's points
def _parse_points(text: str) -> Points | None:
    try:
        points = np.array([pair.split(",") for pair in text.split() or ["0,0"]], dtype=np.float64)
    except ValueError:
        return None
    return points if points.shape[1] == 2 and (np.abs(points) <= FARTHEST).all() else None
