"""Along the top: the round, whose decision it is, what to do now, and the score."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygame import FRect

from game.client.map.map_view import side_colours
from game.client.map.side_looks import side_look, side_mark
from game.client.panels.score import draw_score, score_width
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import Choice
from game.client.ui.widgets import button, button_width
from game.engine.mechanics import mechanics_of
from game.engine.view import View
from game.plugin.ruleset import rules_of

HEIGHT = 46
_TITLE, _WORDS = style.HEADING._replace(size=17), style.TextStyle(14)


class Prompt(NamedTuple):
    side: str | None
    title: str
    text: str


def round_in_words(view: View[Any, Any]) -> str:
    """Return the round, and the last one as things stand."""
    return f"Round {view.round} of {mechanics_of(view.setup).last_round(view)}" if view.round else "Set-up"


def draw_top_bar(
    canvas: Canvas,
    rect: FRect,
    view: View[Any, Any],
    prompt: Prompt,
    buttons: Sequence[Choice],
    hides_units: bool,
    show_mission: Action | None,
) -> None:
    setup = view.setup
    upper, lower = rect.top + 13, rect.top + 32
    canvas.panel(rect, style.PANEL)
    canvas.box(FRect(rect.left, rect.bottom - 2, rect.width, 2), side_colours(setup, prompt.side).bar)
    canvas.text(round_in_words(view), rect.left + 12, upper, _TITLE, max_width=140)
    subtitle = rules_of(setup).presentation.clock(view) or setup.title
    canvas.text(subtitle, rect.left + 12, lower, style.SMALL, max_width=140)

    right = rect.right - 8
    for choice in reversed(buttons):
        place = FRect(0, rect.top + 8, button_width(canvas, choice.label) - 4, 28).move_to(right=right)
        assert choice.action is not None
        button(canvas, place, choice.label, choice.action, *choice.keys)
        right = place.left - 4
    score = FRect(0, rect.top + 3, score_width(view), rect.height - 8).move_to(right=right - 4)
    draw_score(canvas, score, view, hides_units, show_mission)

    left, width = rect.left + 170, score.left - rect.left - 180
    canvas.box(FRect(left - 12, rect.top + 8, 1, rect.height - 18), style.RULE)
    taken = 0.0
    if prompt.side in setup.side_ids:
        canvas.picture(side_mark(side_look(setup, prompt.side), round(14 * canvas.scale)), (left + 8, upper))
        ink = _TITLE.coloured(side_colours(setup, prompt.side).text)
        taken = canvas.text(setup.name_of(prompt.side), left + 24, upper, ink, max_width=width / 2) + 34
    canvas.text(prompt.title, left + taken, upper, _TITLE, max_width=width - taken)
    words = _WORDS if canvas.width(prompt.text, _WORDS) <= width else _WORDS._replace(size=12.5)
    canvas.text(prompt.text, left, lower, words, max_width=width)
    canvas.tip_if_cut(FRect(left, rect.top, width, rect.height), prompt.text, words)


def draw_title_bar(canvas: Canvas, rect: FRect, title: str, text: str, width: float) -> None:
    """Draw the bar of a screen that has no battle yet. Its words take no more than `width`."""
    canvas.panel(rect, style.PANEL)
    canvas.box(FRect(rect.left, rect.bottom - 2, rect.width, 2), style.NEUTRAL.bar)
    canvas.text(title, rect.left + 12, rect.top + 13, _TITLE, max_width=width)
    canvas.text(text, rect.left + 12, rect.top + 32, _WORDS, max_width=width)
