"""Woods, whose trees run on from cell to cell."""

from functools import cache
from random import Random

import numpy as np

from .fields import patch, ramp
from .frame import Frame
from .picture import Picture
from .plants import tree

_SPREAD = 14.5  # no crown or shadow reaches further from its trunk
_GAP = 16


def forest(frame: Frame, joins: int, luck: Random) -> Picture:
    return _wood(frame, joins, luck, clearing=False)


def glade(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw a wood with room in the middle for the rest of the stack to show."""
    return _wood(frame, joins, luck, clearing=True)


def thicket(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw a clump on each of these corners of a square. The four squares there each draw their quarter."""
    picture = Picture(frame)
    for link in frame.links(joins):
        corner = frame.steps[link] / 2
        picture.wash(frame.ink.forest_floor, 0.55 * ramp(np.abs(frame.pixels - corner), 36, 24))
        for seed, at in enumerate(frame.scatter(Random("thicket"), 0, _GAP + 1)):
            if abs(at) < 40:
                tree(picture, corner + at, 10.5 if abs(at) < 28 else 7.5, Random(seed))
    return picture


def _wood(frame: Frame, joins: int, luck: Random, clearing: bool) -> Picture:
    picture = Picture(frame)
    depth = patch(frame, joins, luck, *((29, 22) if frame.grid.is_hex else (42, 5)), pull=0.9)
    thinning = 0.6 * ramp(frame.inside, 4, 24) if clearing else 0
    picture.wash(frame.ink.forest_floor, 0.7 * ramp(depth, 0, 9) * (1 - thinning))
    border = [(at, seed) for at, seed in _border_trees(frame) if _stands(frame, joins, at)]
    trees = [(at, 1.0, seed) for at, seed in border]
    for at in _inner_trees(frame, joins, luck, clearing, tuple(at for at, _ in border)):
        here, own = frame.read(depth, at), Random(str(at))
        if here > luck.uniform(-12, 7) and not (clearing and abs(at) < 28 and own.random() < 0.6):
            # Saplings fray the edge.
            trees.append((at, 0.76 if clearing or here < 0 else 1, own.randrange(10**6)))
    for at, size, seed in sorted(trees, key=lambda each: each[0].imag):
        own = Random(seed)
        tree(picture, at, size * own.uniform(8.6, 11.8), own)
    return picture


def _inner_trees(
    frame: Frame, joins: int, luck: Random, clearing: bool, border: tuple[complex, ...]
) -> list[complex]:
    """Return places for trees. Tiles on a wood's edge share most, which halves their room in the PNG."""
    margin, gap = (_SPREAD - 4, _GAP - 2) if clearing else (_SPREAD, _GAP)
    on_edge = 0 < len(frame.links(joins)) < len(frame.steps)
    everywhere = tuple(at for at, _ in _border_trees(frame))
    shared = frame.scatter(Random("edge") if on_edge else luck, margin, gap, taken=everywhere)
    return shared + frame.scatter(Random("rim"), margin, gap, taken=(*border, *shared))


@cache
def _border_trees(frame: Frame) -> list[tuple[complex, int]]:
    """Return the trees that overhang a cell's edge: the same on every edge, so that the halves meet."""
    luck = Random("border")
    trees: list[tuple[complex, int]] = []
    for seed in range(3000):
        at = complex(luck.uniform(-64, 64), luck.uniform(-64, 64))
        if 0 <= frame.depth(at) < 9 and all(abs(at - other) >= _GAP for other, _ in trees):
            trees += [(at + step, seed) for step in (0, *frame.steps)]
    return [(at, seed) for at, seed in trees if frame.depth(at) > -_SPREAD]


def _stands(frame: Frame, joins: int, at: complex) -> bool:
    """Return whether every cell that this tree overhangs is wooded."""
    return all(joins >> bit & 1 or frame.depth(at - step) <= -_SPREAD for bit, step in enumerate(frame.steps))
