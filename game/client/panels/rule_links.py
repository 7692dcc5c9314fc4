"""Words that lead to their paragraph of the rules."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.rulebook.pages import explanation, find_rule
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea


def cite(canvas: Canvas, rect: FRect, rules: str, reason: str, of: str = "") -> None:
    """Underline what is written in `rect`, and make it a link, if the rules explain it."""
    if canvas.read_rules and canvas.shows(rect) and (place := explanation(rules, reason, of)):
        link = HitArea(rect, f"Rule: {reason}", partial(canvas.read_rules, place), tip="Read this rule")
        ink = style.GOLD if canvas.add(link) else style.RULE
        canvas.box(FRect(rect.left, rect.bottom - 1, rect.width, 1), ink)


def link_log_line(
    canvas: Canvas, rect: FRect, rules: str, rule_id: str, on_wheel: Callable[[float], object]
) -> None:
    """Make a line of the log a link to its rule's heading, with a bar in the margin to show it."""
    if canvas.read_rules and (place := find_rule(rules, rule_id)):
        heading, read = place.block.texts[0], partial(canvas.read_rules, place)
        link = HitArea(rect, f"Rule: {heading}", read, tip=f"Read the rule: {heading}", on_wheel=on_wheel)
        ink = style.GOLD if canvas.add(link) else style.RULE
        canvas.box(FRect(rect.left - 8, rect.top + 3, 3, rect.height - 6), ink, 1)
