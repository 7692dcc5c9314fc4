"""A sight line from the side: the ground, what stands on it, and the line from eye to eye."""

from itertools import pairwise

from pygame import FRect

from game.board.grid import cell_name
from game.board.rays import BOTH
from game.board.sight import Crossed, SightLine
from game.client.overlays.lines import draw_stroke
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.plugin.sight_text import sight_verdict

_EARTH, _TURF, _OBSTACLE = (122, 104, 76), (176, 186, 128), (84, 128, 96)


def draw_height_profile(canvas: Canvas, rect: FRect, line: SightLine) -> None:
    land = line.land
    ends = [
        Crossed(cell, share, land[cell].elevation + 0.5, BOTH, False)
        for share, cell in enumerate((line.start, line.end))
    ]
    cells = [*line.crossed, *ends]
    floor = min(min(land[c.cell].elevation, land[c.cell].top) for c in cells)
    ceiling = max(2 + floor, *(land[c.cell].top for c in cells), *(land[c.cell].elevation + 1 for c in ends))
    plot = FRect(rect.left + 30, rect.top + 30, rect.width - 40, rect.height - 60)

    # Each cell reaches halfway to the next, so the line passes over its middle where the rule measures it.
    shares = sorted({c.share for c in cells})
    rims = [-shares[1] / 2, *((a + b) / 2 for a, b in pairwise(shares)), (3 - shares[-2]) / 2]
    spans = dict(zip(shares, pairwise(rims), strict=True))

    def x(share: float) -> float:
        return plot.left + plot.width * (share - rims[0]) / (rims[-1] - rims[0])

    def y(height: float) -> float:
        return plot.bottom - plot.height * (height - floor) / (ceiling - floor)

    canvas.box(rect, style.WELL, 6)
    canvas.text("From the side, heights in levels", rect.left + 10, rect.top + 12, style.LABEL)
    for height in range(floor, ceiling + 1, -(-(ceiling - floor) // 6)):
        canvas.box(FRect(plot.left, y(height), plot.width, 1), style.RULE)
        canvas.text(str(height), plot.left - 6, y(height), style.LABEL, "right")
    for crossed in sorted(cells, key=lambda c: (c.blocks, -land[c.cell].top)):
        ground, (left, right) = land[crossed.cell], map(x, spans[crossed.share])
        fade = 0 if crossed.lines == BOTH else 0.45  # for a cell that the line only brushes
        level, top = y(ground.elevation), y(ground.top)
        earth = FRect(left, level, right - left, plot.bottom + 8 - level)
        canvas.box(earth, style.blend(_EARTH, style.WELL, fade))
        canvas.box(FRect(left, level, right - left, 2), _TURF)
        canvas.box(FRect(left, top, right - left, level - top), style.blend(_OBSTACLE, style.WELL, fade))
        if crossed.blocks:  # the part that stands above the line
            above = FRect(left, top, max(right - left, 2), max(y(crossed.line_height) - top, 3))
            canvas.box(above, style.blend(style.BAD, style.WELL, fade))

    eyes = [(x(end.share), y(end.line_height)) for end in ends]
    draw_stroke(
        canvas.surface, canvas.at(eyes[0]), canvas.at(eyes[1]), sight_verdict(line), 2.5 * canvas.scale
    )
    for end, eye in zip(ends, eyes, strict=True):
        canvas.line([eye, (eye[0], y(land[end.cell].elevation))], style.PAPER, 2)
        canvas.disc(eye, 5, style.PAPER)
        canvas.disc(eye, 2.2, style.INK)
    foot = rect.bottom - 11
    canvas.text(cell_name(line.start), plot.left, foot, style.LABEL)
    canvas.text(cell_name(line.end), plot.right, foot, style.LABEL, "right")
    if first := next((c for c in cells if c.blocks), None):
        middle = min(max(x(first.share), plot.left + 66), plot.right - 66)
        canvas.text(cell_name(first.cell), middle, foot, style.LABEL.coloured(style.BAD), "centre")
