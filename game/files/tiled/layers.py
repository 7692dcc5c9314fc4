"""A map's layers as one list in drawing order, each with what it inherits from its groups."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from game.errors import BadInput
from game.files.tiled import limits
from game.files.tiled.geometry import Point
from game.files.tiled.node import Node

Tint = tuple[float, float, float, float]
PLAIN: Tint = (1, 1, 1, 1)


@dataclass(frozen=True, eq=False)
class MapLayer:
    """A layer, with what it inherits from its `groups`, which go from inner to outer.

    `tint` multiplies red, green, blue and alpha, and includes opacity.
    """

    node: Node
    groups: tuple[Node, ...] = ()
    visible: bool = True
    offset: Point = (0, 0)
    tint: Tint = PLAIN

    @property
    def name(self) -> str:
        return self.node.text("name")


def read_layers(root: Node) -> list[MapLayer]:
    layers = list(islice(_flatten(MapLayer(root), ()), limits.MOST_LAYERS + 1))
    if len(layers) > limits.MOST_LAYERS:
        raise BadInput(limits.TOO_MANY_LAYERS, root.file)
    return layers


def _flatten(parent: MapLayer, groups: tuple[Node, ...]) -> Iterator[MapLayer]:
    if len(groups) > limits.DEEPEST:
        raise BadInput(limits.TOO_DEEP, parent.node.file)
    for node in parent.node.children("layer", "objectgroup", "imagelayer", "group"):
        visible = parent.visible and node.flag("visible", True)
        x, y = _offset(node)
        offset = parent.offset[0] + x, parent.offset[1] + y
        layer = MapLayer(node, groups, visible, offset, _tint(node, parent.tint))
        if node.tag == "group":
            yield from _flatten(layer, (node, *groups))
        else:
            yield layer


def _offset(node: Node) -> Point:
    keys = "offsetx", "offsety"
    if node.tag == "imagelayer" and not any(map(node.text, keys)):
        keys = "x", "y"  # as saved before Tiled 0.15
    x, y = (node.number(key, 0, limit=limits.FARTHEST_OFFSET) for key in keys)
    return x, y


def _tint(node: Node, inherited: Tint) -> Tint:
    colour = node.colour("tintcolor") or (255, 255, 255, 255)
    red, green, blue, alpha = (own / 255 * outer for own, outer in zip(colour, inherited, strict=True))
    return red, green, blue, alpha * node.number("opacity", 1, 0, 1)
