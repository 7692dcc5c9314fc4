"""Woods, as tree crowns seen from above."""

from functools import cache
from random import Random

from . import palette as ink
from .fields import patch, ramp
from .frame import Frame, heading
from .picture import Picture, moved

_SPREAD = 14.5  # no crown or shadow reaches further from its trunk
_GAP = 16


def forest(frame: Frame, joins: int, luck: Random) -> Picture:
    return _wood(frame, joins, luck, clearing=False)


def glade(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw a wood with room in the middle for the rest of the stack to show."""
    return _wood(frame, joins, luck, clearing=True)


def crown(at: complex, radius: float, luck: Random) -> list[complex]:
    """Return a round outline of small lobes."""
    lobes, turn = luck.randint(6, 8), luck.uniform(0, 360)
    outline = []
    for lobe in range(lobes):
        size = radius * luck.uniform(0.93, 1.05)
        for part, height in enumerate((0.85, 0.97, 1, 0.97)):
            outline.append(at + heading(turn + (lobe + part / 4) * 360 / lobes) * size * height)
    return outline


def _wood(frame: Frame, joins: int, luck: Random, clearing: bool) -> Picture:
    picture = Picture(frame)
    depth = patch(frame, joins, luck, *((29, 22) if frame.grid.is_hex else (45, 6)), pull=1.0)
    thinning = 0.6 * ramp(frame.inside, 4, 24) if clearing else 0
    picture.wash(ink.FOREST_FLOOR, 0.7 * ramp(depth, 2, 7) * (1 - thinning))
    trees = [(at, seed) for at, seed in _border_trees(frame) if _stands(frame, joins, at)]
    border = {at for at, _ in trees}
    for at in frame.scatter(luck, _SPREAD - 4 * clearing, _GAP - 2 * clearing, taken=tuple(border)):
        here = depth[int(at.imag + frame.height / 2), int(at.real + frame.width / 2)]
        if here > luck.uniform(-12, 7) and not (clearing and abs(at) < 28 and luck.random() < 0.6):
            trees.append((at, luck.randrange(10**6)))
    for at, seed in sorted(trees, key=lambda tree: tree[0].imag):
        _tree(picture, at, 0.76 if clearing and at not in border else 1, Random(seed))
    return picture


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


def _tree(picture: Picture, at: complex, size: float, luck: Random) -> None:
    radius = size * luck.uniform(8.6, 11.8)
    outline = crown(at, radius, luck)
    picture.polygon(moved(outline, 1.4 + 1.8j), "#34462f", opacity=0.28)
    picture.polygon(outline, luck.choice(ink.TREES), ink.TREE_EDGE, 1)
    picture.polygon(crown(at - radius * (0.17 + 0.2j), radius * 0.6, luck), ink.TREE_LIGHT, opacity=0.42)
