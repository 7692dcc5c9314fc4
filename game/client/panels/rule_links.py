"""Words that lead to their paragraph of the rules."""

from functools import partial

from pygame import FRect

from game.client.rulebook.pages import explanation
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea


def cite(canvas: Canvas, rect: FRect, rules: str, reason: str, of: str = "") -> None:
    """Underline what is written in `rect`, and make it a link, if the rules explain it."""
    if canvas.read_rules and canvas.shows(rect) and (place := explanation(rules, reason, of)):
        link = HitArea(rect, f"Rule: {reason}", partial(canvas.read_rules, place), tip="Read this rule")
        ink = style.GOLD if canvas.add(link) else style.RULE
        canvas.box(FRect(rect.left, rect.bottom - 1, rect.width, 1), ink)
