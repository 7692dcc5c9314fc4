"""Named patterns that tell terrain apart without colour, as on a printed map."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from PIL import Image, ImageDraw

Line = tuple[tuple[float, float], ...]

_WAVE: Line = tuple(
    (x / 8, 0.5 + rise * 0.1) for x, rise in enumerate((0, -0.7, -1, -0.7, 0, 0.7, 1, 0.7, 0))
)
_RING: Line = tuple(
    (0.5 + x * 0.27, 0.5 + y * 0.27)
    for x, y in ((1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0), (-0.7, -0.7), (0, -1), (0.7, -0.7), (1, 0))
)
# One repeat of each pattern, as lines in a square from 0,0 to 1,1. A line of one point is a dot.
PATTERNS: dict[str, tuple[Line, ...]] = {
    "plain": (),
    "dots": (((0.25, 0.25),), ((0.75, 0.75),)),
    "stripes": (((0, 1), (1, 0)),),
    "hatch": (((0, 1), (1, 0)), ((0, 0), (1, 1))),
    "bars": (((0.5, 0), (0.5, 1)),),
    "grid": (((0.5, 0), (0.5, 1)), ((0, 0.5), (1, 0.5))),
    "dashes": (((0.22, 0.5), (0.78, 0.5)),),
    "bricks": (
        ((0, 0.25), (1, 0.25)),
        ((0, 0.75), (1, 0.75)),
        ((0.5, 0.25), (0.5, 0.75)),
        ((0, -0.25), (0, 0.25)),
    ),
    "waves": (_WAVE,),
    "rings": (_RING,),
    "arcs": (((0.15, 0.68), (0.26, 0.43), (0.5, 0.32), (0.74, 0.43), (0.85, 0.68)),),
    "peaks": (((0.18, 0.75), (0.5, 0.22), (0.82, 0.75)),),
    "tufts": (((0.25, 0.4), (0.5, 0.75), (0.75, 0.4)), ((0.5, 0.25), (0.5, 0.75))),
    "crosses": (((0.3, 0.3), (0.7, 0.7)), ((0.3, 0.7), (0.7, 0.3))),
    "pluses": (((0.5, 0.22), (0.5, 0.78)), ((0.22, 0.5), (0.78, 0.5))),
    "squares": (((0.27, 0.27), (0.73, 0.27), (0.73, 0.73), (0.27, 0.73), (0.27, 0.27)),),
    "diamonds": (((0.5, 0.18), (0.82, 0.5), (0.5, 0.82), (0.18, 0.5), (0.5, 0.18)),),
}
_MODEL, _PEN = 96, 11  # pixels across the repeat that is drawn and then scaled, and across its lines


def pattern_mask(name: str, size: tuple[int, int], repeat: int) -> Image.Image:
    """Return a greyscale image that is white where a pattern has ink. It repeats every `repeat` pixels.

    One repeat lies in the very middle, so a cell's pattern is symmetrical.
    """
    mask, tile = Image.new("L", size), _repeat_of(name, repeat)
    columns, rows = (range((length - repeat) // 2 % repeat - repeat, length, repeat) for length in size)
    for corner in product(columns, rows):
        mask.paste(tile, corner)
    return mask


@lru_cache(maxsize=256)
def _repeat_of(name: str, pixels: int) -> Image.Image:
    image = Image.new("L", (_MODEL, _MODEL))
    draw = ImageDraw.Draw(image)
    for points in _with_neighbours(PATTERNS[name]):
        draw.line(points, fill=255, width=_PEN)
        radius = _PEN if len(points) == 1 else _PEN / 2 - 1
        for x, y in points:
            draw.ellipse((x - radius, y - radius, x + radius, y + radius), fill=255)
    return image.resize(
        (pixels, pixels), Image.Resampling.BOX if pixels < _MODEL else Image.Resampling.BICUBIC
    )


def _with_neighbours(lines: tuple[Line, ...]) -> Iterator[list[tuple[float, float]]]:
    """Yield the lines in pixels, and those of the repeats around, which reach over the edges."""
    for line, across, down in product(lines, (-1, 0, 1), (-1, 0, 1)):
        yield [((x + across) * _MODEL, (y + down) * _MODEL) for x, y in line]
