"""The silhouettes on counters. Each is built of limbs and plates in a box from 0,0 to 1,1."""

from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.client.ui.shapes import Point
from game.client.ui.style import Colour
from game.plugin.display import Symbol


class _Part(NamedTuple):
    points: tuple[Point, ...]
    thickness: float = 0  # with none, the points are the corners of a plate
    is_hole: bool = False


def _limb(thickness: float, *points: Point) -> _Part:
    """Return a thick line with round ends. One point makes a disc."""
    return _Part(points, thickness)


def _plate(*corners: Point) -> _Part:
    return _Part(corners)


def _hole(part: _Part) -> _Part:
    return part._replace(is_hole=True)


def _wheel(centre: Point, across: float) -> tuple[_Part, ...]:
    return _hole(_limb(across + 0.07, centre)), _limb(across, centre), _hole(_limb(across * 0.35, centre))


_SOLDIER = (
    _limb(0.2, (0.43, 0.13)),
    _limb(0.22, (0.4, 0.35), (0.38, 0.53)),
    _limb(0.13, (0.4, 0.56), (0.56, 0.72), (0.58, 0.93)),
    _limb(0.13, (0.36, 0.56), (0.3, 0.76), (0.17, 0.93)),
)
_MECH = (
    _plate((0.26, 0.2), (0.74, 0.2), (0.74, 0.4), (0.6, 0.58), (0.4, 0.58), (0.26, 0.4)),
    _hole(_plate((0.38, 0.28), (0.62, 0.28), (0.57, 0.37), (0.43, 0.37))),
    _plate((0.44, 0.54), (0.3, 0.54), (0.2, 0.74), (0.22, 0.9), (0.1, 0.99), (0.42, 0.99), (0.38, 0.76)),
    _plate((0.56, 0.54), (0.7, 0.54), (0.8, 0.74), (0.78, 0.9), (0.9, 0.99), (0.58, 0.99), (0.62, 0.76)),
    _plate((0.02, 0.16), (0.23, 0.12), (0.23, 0.4), (0.17, 0.4), (0.17, 0.62), (0.02, 0.62)),
    _plate((0.98, 0.16), (0.77, 0.12), (0.77, 0.4), (0.83, 0.4), (0.83, 0.62), (0.98, 0.62)),
)
_SILHOUETTES: dict[Symbol, tuple[_Part, ...]] = {
    "infantry": (
        *_SOLDIER,
        _limb(0.09, (0.42, 0.34), (0.58, 0.44), (0.68, 0.32)),
        _limb(0.07, (0.45, 0.31), (0.96, 0.26)),
    ),
    "melee": (
        *_SOLDIER,
        _limb(0.09, (0.36, 0.33), (0.18, 0.36), (0.14, 0.24)),
        _limb(0.055, (0.1, 0.5), (0.17, 0.02)),
        _hole(_limb(0.42, (0.7, 0.42))),
        _limb(0.35, (0.7, 0.42)),
        _hole(_limb(0.1, (0.7, 0.42))),
    ),
    "climbers": (
        _plate((0.0, 0.95), (0.36, 0.12), (0.58, 0.6), (0.72, 0.38), (1.0, 0.95)),
        _hole(_limb(0.06, (0.24, 0.46), (0.32, 0.54), (0.39, 0.44), (0.5, 0.52))),
    ),
    "support": (
        _limb(0.2, (0.24, 0.3)),
        _limb(0.21, (0.2, 0.52), (0.15, 0.7)),
        _limb(0.13, (0.16, 0.72), (0.33, 0.88), (0.06, 0.9)),
        _limb(0.08, (0.22, 0.52), (0.42, 0.54)),
        _limb(0.15, (0.48, 0.5), (0.66, 0.5)),
        _limb(0.07, (0.6, 0.49), (0.97, 0.49)),
        _limb(0.06, (0.5, 0.93), (0.64, 0.58), (0.86, 0.93)),
    ),
    "leader": (
        _limb(0.2, (0.26, 0.2)),
        _plate((0.14, 0.33), (0.38, 0.33), (0.44, 0.76), (0.06, 0.76)),
        _limb(0.11, (0.18, 0.75), (0.17, 0.94)),
        _limb(0.11, (0.33, 0.75), (0.35, 0.94)),
        _limb(0.09, (0.34, 0.4), (0.55, 0.52)),
        _limb(0.055, (0.57, 0.04), (0.57, 0.96)),
        _plate((0.57, 0.03), (1.0, 0.03), (0.86, 0.2), (1.0, 0.37), (0.57, 0.37)),
    ),
    "jets": (
        _limb(0.2, (0.7, 0.13)),
        _limb(0.22, (0.62, 0.34), (0.53, 0.52)),
        _limb(0.12, (0.53, 0.55), (0.62, 0.72), (0.48, 0.92)),
        _limb(0.08, (0.66, 0.37), (0.96, 0.42)),
        _limb(0.17, (0.42, 0.2), (0.33, 0.38)),
        _plate((0.2, 0.46), (0.36, 0.54), (0.04, 0.92)),
    ),
    "armour": (
        _plate((0.24, 0.48), (0.3, 0.27), (0.58, 0.27), (0.66, 0.48)),
        _limb(0.07, (0.5, 0.36), (0.97, 0.33)),
        _plate((0.0, 0.6), (0.08, 0.47), (0.84, 0.47), (0.98, 0.6)),
        _limb(0.22, (0.14, 0.75), (0.84, 0.75)),
        *(_hole(_limb(0.1, (x, 0.75))) for x in (0.16, 0.38, 0.6, 0.82)),
    ),
    "carrier": (
        _plate((0.0, 0.72), (0.0, 0.22), (0.58, 0.22), (0.58, 0.72)),
        _plate((0.62, 0.72), (0.62, 0.32), (0.84, 0.32), (1.0, 0.54), (1.0, 0.72)),
        _hole(_plate((0.7, 0.39), (0.81, 0.39), (0.9, 0.52), (0.7, 0.52))),
        *_wheel((0.22, 0.76), 0.25),
        *_wheel((0.78, 0.76), 0.25),
    ),
    "artillery": (
        _limb(0.18, (0.34, 0.52), (0.62, 0.34)),
        _limb(0.11, (0.6, 0.35), (0.94, 0.14)),
        _limb(0.1, (0.44, 0.68), (0.05, 0.9)),
        *_wheel((0.52, 0.71), 0.44),
    ),
    "vessel": (
        _plate((0.0, 0.6), (1.0, 0.55), (0.82, 0.86), (0.1, 0.86)),
        _plate((0.2, 0.56), (0.2, 0.38), (0.6, 0.38), (0.66, 0.54)),
        _plate((0.3, 0.4), (0.28, 0.16), (0.43, 0.16), (0.45, 0.4)),
        _limb(0.05, (0.7, 0.5), (0.9, 0.38)),
    ),
    "frame": (*_MECH, _plate((0.38, 0.2), (0.42, 0.07), (0.58, 0.07), (0.62, 0.2))),
    "gun frame": (*_MECH, _limb(0.1, (0.37, 0.2), (0.3, -0.02)), _limb(0.1, (0.63, 0.2), (0.7, -0.02))),
}


def draw_silhouette(
    surface: pygame.Surface, symbol: Symbol, box: pygame.Rect, ink: Colour, ground: Colour
) -> None:
    """Draw a silhouette in the middle of a box of the `ground` colour, for the caller to scale down."""
    size = min(box.size)
    corner = Vector2(box.center) - (size / 2, size / 2)
    for part in _SILHOUETTES[symbol]:
        colour, radius = ground if part.is_hole else ink, part.thickness * size / 2
        points = [corner + Vector2(point) * size for point in part.points]
        if not radius:
            pygame.draw.polygon(surface, colour, points)
            continue
        for point in points:
            pygame.draw.circle(surface, colour, point, radius)
        for start, end in pairwise(points):
            aside = (end - start).normalize().rotate(90) * radius
            pygame.draw.polygon(surface, colour, [start + aside, end + aside, end - aside, start - aside])
