"""Values that vary over a tile: noise, distances, and the outline of a patch of joined cells."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

import numpy as np

from .frame import Field, Frame, Points, heading


def ramp(values: Field, low: float, high: float) -> Field:
    """Return values that rise smoothly from 0 at `low` to 1 at `high`."""
    part: Field = np.clip((values - low) / (high - low), 0, 1)
    return part * part * (3 - 2 * part)


def band(values: Field, middle: float, width: float) -> Field:
    """Return a smooth-edged line where the values, in pixels, pass `middle`."""
    return np.clip(width / 2 + 0.5 - np.abs(values - middle), 0, 1)


def noise(frame: Frame, luck: Random, size: float) -> Field:
    """Return swells about `size` pixels from crest to crest, mostly between -1 and 1."""
    waves = (
        2
        * np.pi
        / np.array([heading(luck.uniform(0, 360)) * size * luck.uniform(0.65, 1.5) for _ in range(9)])
    )
    phases = 2 * np.pi * np.array([luck.random() for _ in waves])
    across = np.exp(1j * (np.outer(frame.pixels[0].real, waves.real) + phases))
    down = np.exp(-1j * np.outer(frame.pixels[:, 0].imag, waves.imag))
    total: Field = np.einsum("rw,cw->rc", down, across).imag
    return total / 3.4


def blot(frame: Frame, luck: Random) -> Field:
    """Return how far inside a ragged, roundish patch each pixel lies. It nearly fills the cell."""
    rounded = np.minimum(frame.inside + 2, 60 - np.abs(frame.pixels))
    depth: Field = np.minimum(
        rounded - 3 + 6 * noise(frame, luck, 70) + 2 * noise(frame, luck, 22), frame.inside
    )
    return depth


def sweep(frame: Frame, squares: set[complex], luck: Random) -> Field:
    """Return how far inside an area each pixel lies, given the centres of its squares here and next door.

    The outline cuts outside corners and fills inside ones, so that a staircase of squares runs on the slant.
    """
    free = ramp(64 - np.abs(frame.pixels.real), 0, 34) * ramp(64 - np.abs(frame.pixels.imag), 0, 34)
    points = frame.pixels + 9 * free * (noise(frame, luck, 95) + 1j * noise(frame, luck, 95))
    away = np.abs(points) if 0 in squares else np.full(points.shape, 99.0)
    for link in range(1, 8, 2):
        ring = [0j, frame.steps[link - 1], frame.steps[link], frame.steps[(link + 1) % 8]]
        if core := _core(ring, squares):
            away = np.minimum(away, beyond(points, core))
    # This ripple repeats with the squares, so it is the same on both sides of an edge.
    turns = 2 * np.pi * frame.pixels / 128
    ripple = 3.5 * (np.cos(turns.real + 0.6) + np.cos(turns.imag - 0.9)) + 2 * np.sin(
        2 * turns.real + turns.imag
    )
    depth: Field = 47 - away + ripple * ramp(away, 0, 30) * ramp(away, 64, 50)
    return depth


def _core(ring: list[complex], squares: set[complex]) -> list[complex]:
    """Return the shape between the centres of those of four squares round a corner that are in an area."""
    within = [centre for centre in ring if centre in squares]
    if len(within) == 3:
        gap = next(place for place, centre in enumerate(ring) if centre not in squares)
        start, elbow, end = ring[gap - 3], ring[gap - 2], ring[gap - 1]
        return [elbow, *curve(start, start + (elbow - start) * 0.42, end + (elbow - end) * 0.42, end)[::2]]
    return [] if len(within) < 2 or (len(within) == 2 and abs(within[0] - within[1]) > 129) else within


def curve(start: complex, first: complex, second: complex, end: complex) -> list[complex]:
    """Return points along a cubic Bezier curve."""
    parts = [step / 16 for step in range(17)]
    return [
        (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end for t in parts
    ]


def distance(points: Points, line: Sequence[complex]) -> Field:
    """Return how far each point is from a line of straight pieces."""
    nearest: Field = np.abs(points - line[0])
    for start, end in pairwise(line):
        if start != end:
            part = np.clip(((points - start) / (end - start)).real, 0, 1)
            nearest = np.minimum(nearest, np.abs(points - start - part * (end - start)))
    return nearest


def beyond(points: Points, outline: Sequence[complex]) -> Field:
    """Return how far each point is outside a polygon; 0 within it."""
    closed = [*outline, outline[0]]
    within = np.zeros(points.shape, bool)
    for start, end in pairwise(closed):
        if start.imag != end.imag:
            crossing = start.real + (points.imag - start.imag) * (end - start).real / (end - start).imag
            within ^= ((start.imag > points.imag) != (end.imag > points.imag)) & (points.real < crossing)
    return np.where(within, 0, distance(points, closed))


def filled_corners(frame: Frame, joins: int) -> list[int]:
    """Return the sides after which comes a corner where every cell belongs to the patch."""
    count, run = len(frame.steps), 2 if frame.grid.is_hex else 3
    return [side for side in frame.sides if all(joins >> (side + n) % count & 1 for n in range(run))]


def patch(frame: Frame, joins: int, luck: Random, reach: float, swell: float, pull: float) -> Field:
    """Return how far inside a patch each pixel lies, up to `reach`; negative outside.

    The patch reaches that far from the lines between the centres of its cells. At the cell's edge
    it depends on nothing else, so that tiles meet. Further in it wanders, swells by `swell` and
    takes bends in a curve, the tighter the greater `pull` is.
    """
    straight = _beyond_spokes(frame, joins)
    bent = beyond(frame.pixels, _bent_core(frame, joins, pull))
    crossing = _from_crossings(frame, joins)
    away = straight + (bent - straight) * ramp(crossing, 3, 36)
    wander = 7 * noise(frame, luck, 110) + 1.1 * noise(frame, luck, 40)
    depth = reach - away + (swell + wander) * ramp(crossing, 3, 40) * ramp(away, 0, 20)
    return _held_in(frame, joins, depth, ramp(crossing, 3, 12))


def _held_in(frame: Frame, joins: int, depth: Field, firmness: Field) -> Field:
    """Return the same depths, eased back from the sides where the patch ends."""
    ends = [_short_of(frame, joins, side) - 5 for side in frame.sides if not joins >> side & 1]
    room = -5 * np.log(sum(np.exp(-each / 5) for each in (depth, *ends)))
    held: Field = depth + (room - depth) * firmness
    return held


def _short_of(frame: Frame, joins: int, side: int) -> Field:
    """Return how far each pixel stops short of a side, leaving out any half that a diagonal runs across."""
    start, end = frame.edge(side)
    middle = (start + end) / 2
    crossed = [] if frame.grid.is_hex else _spokes(frame, joins)
    line = [middle if (side - 1) % 8 in crossed else start, middle if side + 1 in crossed else end]
    away = distance(frame.pixels, line)
    return np.where(((frame.pixels - middle) / frame.normal(side)).real > 0, -away, away)


def _spokes(frame: Frame, joins: int) -> list[int]:
    """Return the links, less any diagonal that only says that a corner is filled."""
    fillers = [] if frame.grid.is_hex else [side + 1 for side in filled_corners(frame, joins)]
    return [link for link in frame.links(joins) if link not in fillers]


def _beyond_spokes(frame: Frame, joins: int) -> Field:
    parts = [np.abs(frame.pixels)]
    parts += [distance(frame.pixels, [0, frame.steps[link]]) for link in _spokes(frame, joins)]
    for side in filled_corners(frame, joins):
        run = range(side, side + (2 if frame.grid.is_hex else 3))
        parts.append(beyond(frame.pixels, [0, *(frame.steps[n % len(frame.steps)] for n in run)]))
    least: Field = np.min(parts, axis=0)
    return least


def _bent_core(frame: Frame, joins: int, pull: float) -> list[complex]:
    spokes, filled = _spokes(frame, joins), filled_corners(frame, joins)
    if len(spokes) < 2:
        return [0, *(frame.steps[link] for link in spokes)]
    outline: list[complex] = []
    for link, following in pairwise([*spokes, spokes[0]]):
        start, end = frame.steps[link], frame.steps[following]
        if link in filled:
            outline += [start, 2 * frame.corner_after(link), end]
        else:
            outline += [start, *curve(start / 2, start / 2 * (1 - pull), end / 2 * (1 - pull), end / 2), end]
    return outline


def _from_crossings(frame: Frame, joins: int) -> Field:
    """Return how far each pixel is from the parts of the cell's edge that the patch runs across."""
    nearest = np.full(frame.pixels.shape, 99.0)
    for link in _spokes(frame, joins):
        if link in frame.sides:
            line = list(frame.edge(link))
        else:
            corner = frame.steps[link] / 2
            line = [complex(corner.real, 0), corner, complex(0, corner.imag)]
        nearest = np.minimum(nearest, distance(frame.pixels, line))
    return nearest


def diagonals(frame: Frame, corners: int) -> list[list[complex]]:
    """Return the lines that pass these corners of a square, from one neighbour's centre to another's."""
    return [[frame.steps[link - 1], frame.steps[(link + 1) % 8]] for link in frame.links(corners)]


def slope(heights: Field) -> tuple[Field, Field]:
    """Return how steep the ground is, and how far it faces the light, which comes from the north-west."""
    south, east = np.gradient(heights)
    return np.hypot(east, south), np.asarray(east + south) * 0.7
