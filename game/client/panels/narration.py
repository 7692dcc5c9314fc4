"""Words from the scenario or the referee, on a sheet over the map until they have been read."""

from functools import partial

from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.widgets import Scroll, button

_WIDTH, _PAD, _BUTTON = 660, 16, 92
_WORDS = style.TextStyle(17, style.INK)


def draw_narration(canvas: Canvas, area: FRect, unread: list[str], scroll: Scroll) -> None:
    """Draw the unread lines at the top of the map. Its button empties the list."""
    text, width = "\n".join(unread), min(_WIDTH, area.width - 60)
    room = width - _BUTTON - 3 * _PAD
    needed = canvas.height(text, room, _WORDS)
    height = min(max(needed, 30), area.height * 0.45)
    sheet = FRect(area.centerx - width / 2, area.top + 28, width, height + 24)
    canvas.box(sheet.move(2, 3), (0, 0, 0, 110), 8)
    canvas.panel(sheet, style.PAPER, 8, style.INK)
    column = FRect(sheet.left + _PAD, 0, room + 10, min(needed, height)).move_to(centery=sheet.centery)
    scroll.draw(canvas, column, partial(canvas.paragraph, text, column.left, width=room, style=_WORDS))
    place = FRect(0, 0, _BUTTON, 30).move_to(bottomright=(sheet.right - 12, sheet.bottom - 12))
    button(canvas, place, "Continue", unread.clear, "escape")
