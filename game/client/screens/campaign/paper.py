"""A sheet of paper with a story on it."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.widgets import Scroll, prose
from game.engine.wording import capitalised

RED_INK, PALE_INK = (140, 52, 36), (104, 96, 84)
PROSE = style.TextStyle(17, style.INK)
ASIDE = style.TextStyle(15, PALE_INK)
_PAD = 26


def draw_sheet(canvas: Canvas, rect: FRect, scroll: Scroll, contents: Callable[[FRect], float]) -> None:
    """Draw a sheet. `contents` draws downward from the top of a column, and returns its bottom."""
    canvas.box(rect.move(2, 3), (14, 15, 17), 6)
    canvas.box(rect, style.PAPER, 6)
    column = rect.inflate(-2 * _PAD, 0)
    scroll.draw(canvas, rect.inflate(-8, -16), lambda top: contents(column.move_to(top=top + 10)) + 6)
    if scroll.has_more:  # which a thin scroll bar would not tell a room
        strip = FRect(rect.left, rect.bottom - 34, rect.width, 34)
        canvas.box(strip.inflate(-28, 0), style.PAPER)
        turn, ink = partial(scroll.move_by, rect.height - 110), style.SECTION.coloured(RED_INK)
        is_lit = canvas.add(HitArea(strip, "Read on", turn, ("space", "page down"), "Read on [Space]"))
        canvas.text(
            "Read on ↓", strip.centerx, strip.centery, ink.coloured(style.INK) if is_lit else ink, "centre"
        )


def draw_heading(canvas: Canvas, column: FRect, top: float, kicker: str, title: str) -> float:
    """Draw a title under a few small words that say what it is."""
    top = canvas.paragraph(kicker.upper(), column.left, top, column.width, style.LABEL.coloured(RED_INK))
    return (
        canvas.paragraph(title, column.left, top, column.width, style.LARGE_HEADING.coloured(style.INK)) + 4
    )


def draw_prose(canvas: Canvas, column: FRect, top: float, text: str, ink: style.TextStyle = PROSE) -> float:
    return prose(canvas, text, column.left, top, column.width, ink)


def draw_items(canvas: Canvas, column: FRect, top: float, items: Iterable[str]) -> float:
    for item in items:
        canvas.disc((column.left + 4, top + 11), 2.5, RED_INK)
        top = canvas.paragraph(item, column.left + 16, top, column.width - 16, PROSE._replace(size=15)) + 3
    return top


def draw_rule(canvas: Canvas, column: FRect, top: float) -> float:
    canvas.box(FRect(column.left, top + 6, column.width, 1), style.blend(style.PAPER, PALE_INK, 0.45))
    return top + 18


def sentence(words: str) -> str:
    return f"{capitalised(words)}."
