"""Things that run from cell to cell: roads, bridges and walls."""

from itertools import combinations, pairwise
from random import Random

from game.board.theme import Theme

from .fields import curve, diagonals
from .frame import Frame, heading
from .picture import Picture, box, moved

Line = list[complex]


def road_lines(frame: Frame, joins: int) -> list[Line]:
    """Return the middle of each road in a cell. The straightest runs through, and the others branch off."""
    ends = [frame.steps[link] / 2 for link in frame.links(joins)]
    if len(ends) < 2:
        return [[end * 1.5, 0] for end in ends] or [[-34, 34]]
    start, end = min(combinations(ends, 2), key=lambda pair: abs(_unit(pair[0]) + _unit(pair[1])))
    through = curve(start, start * 0.42, end * 0.42, end)
    fork = through[len(through) // 2]
    branches = [
        [to * 1.5, *curve(to, to * 0.6, fork + to * 0.3, fork)] for to in ends if to not in (start, end)
    ]
    return [[start * 1.5, *through, end * 1.5], *branches]


def road(frame: Frame, joins: int, luck: Random) -> Picture:
    sway = 4 * heading(luck.uniform(0, 360))

    def swayed(point: complex) -> complex:
        return point + sway * max(0, 1 - abs(point / 56) ** 2) ** 2

    return _paved(frame, [[swayed(point) for point in _paced(line, 6)] for line in road_lines(frame, joins)])


def road_corner(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw the verge of a road that passes diagonally by a square."""
    return _paved(frame, diagonals(frame, joins))


def bridge(frame: Frame, joins: int, luck: Random) -> Picture:
    ink = frame.ink
    picture = Picture(frame, bleeds=True)
    lines = road_lines(frame, joins)
    spans = [[point for point in _paced(line, 2) if frame.depth(point) > 0] for line in lines]
    _stroke(picture, lines, ((ink.road_edge, 14),))
    for span in spans:
        picture.line(moved(span, 2 + 4j), ink.shadow, 23, 0.25, "butt")
        for part in (0.12, 0.37, 0.63, 0.88):
            place = int(part * (len(span) - 1))
            pier = box(span[place], 7, 31, _unit(span[place + 1] - span[place]))
            picture.polygon(pier, ink.rock, ink.line, 1.2)
    _stroke(picture, spans, ((ink.line, 23), (ink.stone, 20.4), (ink.line, 14)), "butt")
    _stroke(picture, lines, ((ink.road, 11),))
    return picture


def wall(frame: Frame, joins: int, luck: Random) -> Picture:
    picture, ink = Picture(frame), frame.ink
    ends = [frame.steps[link] / 2 for link in frame.links(joins)]
    stumps = {0: [-46 + 0j, 46 + 0j], 1: [-0.8 * end for end in ends]}.get(len(ends), [])
    arms: list[Line] = [[0, end * 1.5] for end in ends] + [[0, stump] for stump in stumps]
    for arm in arms:
        picture.line(moved(arm, 2.5 + 3j), ink.shadow, 12, 0.3, "butt")
    _stroke(picture, arms, ((ink.line, 13), (ink.stone, 10.2)), "butt")
    for end in ends + stumps:
        _courses(picture, end, luck)
    if len(ends) > 2 or (len(ends) == 2 and ends[0] != -ends[1]):
        picture.polygon(box(0, 18, 18, _unit(ends[0])), ink.rock_light, ink.line, 1.4)
    for stump in stumps:
        picture.polygon(box(stump, 15, 15, _unit(stump)), ink.rock_light, ink.line, 1.4)
    return picture


def _courses(picture: Picture, end: complex, luck: Random) -> None:
    """Draw two rows of stones from the centre to `end`."""
    ink = picture.ink
    along, count = _unit(end), round(abs(end) / 11)
    for row in (-1, 1):
        for stone in range(count):
            at = end * (stone + 0.5 + row / 4) / count + along * heading(90) * row * 2.6
            colour = luck.choice((ink.stone, ink.rock_light, ink.rock))
            picture.polygon(box(at, abs(end) / count, 5.2, along), colour, ink.rock_dark, 0.8)


def _paved(frame: Frame, lines: list[Line]) -> Picture:
    picture = Picture(frame, bleeds=True)
    _stroke(picture, lines, ((frame.ink.road_edge, 14), (frame.ink.road, 11)))
    for line in lines:
        _wear(picture, _paced(line, 4))
    return picture


def _wear(picture: Picture, line: Line) -> None:
    """Draw the markings of a tarred road, or the ruts that wheels leave in sand and snow."""
    theme, stretches = picture.frame.theme, list(pairwise(line))
    if theme is Theme.ASH:
        for stretch in stretches[::3]:
            picture.line(stretch, picture.ink.road_edge, 1.2, 0.8, "butt")
    elif theme is not Theme.TEMPERATE:
        for side in (-2.4j, 2.4j):
            rut = [start + side * _unit(end - start) for start, end in stretches if start != end]
            picture.line(rut, picture.ink.road_edge, 1.2, 0.45)


def _stroke(
    picture: Picture, lines: list[Line], pens: tuple[tuple[str, float], ...], cap: str = "round"
) -> None:
    """Draw all the lines with each pen in turn, so that junctions stay open."""
    for colour, width in pens:
        for line in lines:
            picture.line(line, colour, width, cap=cap)


def _paced(line: Line, pace: float) -> Line:
    """Return the same line, with points about a pace apart."""
    points = []
    for start, end in pairwise(line):
        count = max(1, round(abs(end - start) / pace))
        points += [start + (end - start) * n / count for n in range(count)]
    return [*points, line[-1]]


def _unit(step: complex) -> complex:
    return step / abs(step)
