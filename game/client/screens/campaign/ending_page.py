"""The end of a campaign: its last words, its summary and its grade."""

from functools import partial

from pygame import FRect, Vector2

from game.campaign.summary import Summary
from game.client.screens.campaign import paper
from game.client.screens.campaign.scene import CampScene
from game.client.screens.campaign.story_page import draw_last_battle
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.form import columns
from game.client.ui.widgets import Scroll

_SEAL, _POINTS = 62, 24


class EndingPage:
    def __init__(self) -> None:
        self._story, self._summary = Scroll(), Scroll()

    def draw(self, canvas: Canvas, rect: FRect, scene: CampScene, summary: Summary) -> None:
        sheet, panel = columns(rect, rect.width * 0.47, 0, gap=14)
        paper.draw_sheet(
            canvas, sheet, self._story, lambda column: draw_last_battle(canvas, column, column.top, scene)
        )
        canvas.box(panel, style.PANEL, 10)
        draw = partial(_draw_summary, canvas, panel.inflate(-64, 0), scene, summary)
        margin = max((panel.height - canvas.measure(partial(draw, 0))) / 2 - 2, 8)
        self._summary.draw(canvas, panel.inflate(-8, -2 * margin), draw)


def _draw_summary(canvas: Canvas, column: FRect, scene: CampScene, summary: Summary, top: float) -> float:
    centre, view = Vector2(column.centerx, top + _SEAL + 4), scene.view
    for side in (-1, 1):  # the ribbons
        tail = [(8, 30), (44, 22), (62, 92), (40, 82), (26, 102)]
        canvas.polygon([centre + Vector2(x * side, y) for x, y in tail], scene.look.colours.fill)
    reach = (_SEAL if point % 2 else _SEAL - 7 for point in range(2 * _POINTS))
    rim = [centre + Vector2(far, 0).rotate(180 * point / _POINTS) for point, far in enumerate(reach)]
    canvas.polygon(rim, style.GOLD if summary.headline == "Victory" else style.DIM)
    canvas.disc(centre, _SEAL - 13, style.INK)
    canvas.disc(centre, _SEAL - 15, style.PAPER)
    canvas.text(summary.grade, centre.x, centre.y, style.TextStyle(64, style.INK, style.BOLD), "centre")
    headline = summary.headline
    if view.side != view.own_side:
        headline += f" for {view.side_names[view.own_side]}"
    top = canvas.paragraph(
        headline, column.left, centre.y + 108, column.width, style.TITLE._replace(size=38), "centre"
    )
    for line in summary.lines:
        top = canvas.paragraph(line, column.left, top + 8, column.width, style.TextStyle(17), "centre")
    return top
