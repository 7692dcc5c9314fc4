"""Along the top: the round, whose decision it is, what to do now, and the score."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygame import FRect

from game.client.map.map_view import side_colours
from game.client.map.side_looks import side_look, side_mark
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas, HitArea
from game.client.ui.dialogs import Choice
from game.client.ui.widgets import button, button_width
from game.engine.mechanics import mechanics_of, score_of
from game.engine.view import View
from game.engine.wording import counted
from game.plugin.ruleset import rules_of
from game.rulekit.conditions import strength_left

HEIGHT = 64


class Prompt(NamedTuple):
    side: str | None
    title: str
    text: str


def draw_top_bar(
    canvas: Canvas,
    rect: FRect,
    view: View[Any, Any],
    prompt: Prompt,
    buttons: Sequence[Choice],
    show_mission: Action | None = None,
) -> None:
    setup = view.setup
    upper, lower = rect.top + 21, rect.top + 45
    canvas.panel(rect, style.PANEL)
    canvas.box(FRect(rect.left, rect.bottom - 2, rect.width, 2), side_colours(setup, prompt.side).bar)
    progress = f"Round {view.round} of {mechanics_of(setup).last_round(view)}" if view.round else "Set-up"
    canvas.text(progress, rect.left + 16, upper, style.HEADING, max_width=150)
    subtitle = rules_of(setup).presentation.clock(view) or setup.title
    canvas.text(subtitle, rect.left + 16, lower, style.SMALL, max_width=150)

    right = rect.right - 12
    for choice in reversed(buttons):
        place = FRect(0, rect.top + 15, button_width(canvas, choice.label), 32).move_to(right=right)
        assert choice.action is not None
        button(canvas, place, choice.label, choice.action, *choice.keys)
        right = place.left - 6
    score = FRect(right - 246, rect.top + 4, 234, rect.height - 10)
    canvas.box(score, style.WELL, 6)
    tip = f"{_score_in_words(view)}\nClick for the mission." if show_mission else _score_in_words(view)
    canvas.add(HitArea(score, "Score" if show_mission else "", show_mission, tip=tip))
    (_draw_score if len(setup.sides) == 2 else _draw_scores_of_many)(canvas, score, view)

    left, width = rect.left + 186, score.left - rect.left - 204
    canvas.box(FRect(left - 14, rect.top + 12, 1, rect.height - 26), style.RULE)
    taken = 0.0
    if prompt.side in setup.side_ids:
        canvas.picture(side_mark(side_look(setup, prompt.side), round(16 * canvas.scale)), (left + 8, upper))
        ink = style.HEADING.coloured(side_colours(setup, prompt.side).text)
        taken = canvas.text(setup.name_of(prompt.side), left + 24, upper, ink, max_width=width / 2) + 34
    canvas.text(prompt.title, left + taken, upper, style.HEADING, max_width=width - taken)
    words = style.BODY if canvas.width(prompt.text) <= width else style.BODY._replace(size=13)
    canvas.text(prompt.text, left, lower, words, max_width=width)
    canvas.tip_if_cut(FRect(left, rect.top, width, rect.height), prompt.text, words)


def _known_strength(view: View[Any, Any], side: str) -> str:
    may_be_more = view.in_fog and view.setup.are_enemies(side, view.side)
    return f"{strength_left(view, side)}{'+' if may_be_more else ''}"


def _score_in_words(view: View[Any, Any]) -> str:
    setup, strength = view.setup, rules_of(view.setup).presentation.strength_name
    lines = [f"Each side's points, and the {strength} that it is known to have."]
    if view.in_fog:
        lines.append("A + means that more may be out of sight.")
    for side in setup.sides if len(setup.sides) > 2 else ():
        standing = view.state.story.out.get(side.id) or f"{strength} {_known_strength(view, side.id)}"
        lines.append(f"{side.name}: {counted(score_of(view, side.id), 'point')}, {standing}")
    return "\n".join(lines)


def _draw_scores_of_many(canvas: Canvas, rect: FRect, view: View[Any, Any]) -> None:
    """Draw three to six sides in one or two columns, with allies together."""
    setup = view.setup
    sides = [side for team in setup.teams.values() for side in team]
    rows = 2 if len(sides) == 4 else 3
    width = rect.width if len(sides) == 3 else rect.width / 2
    for number, side in enumerate(sides):
        left, y = rect.left + width * (number // rows), rect.centery + 17 * (number % rows - (rows - 1) / 2)
        look, right = side_look(setup, side), left + width - 8
        canvas.picture(side_mark(look, round(12 * canvas.scale)), (left + 13, y))
        points = str(score_of(view, side))
        if len(sides) == 3:
            strength = f"{rules_of(setup).presentation.strength_name} {_known_strength(view, side)}"
            right -= max(canvas.text(strength, right, y, style.TextStyle(12, style.DIM), "right") + 8, 62)
        right -= canvas.text(points, right, y, style.TextStyle(14, face=style.BOLD), "right") + 5
        ink = style.TextStyle(13, look.colours.text if side in view.sides_playing else style.FAINT)
        taken = canvas.text(setup.name_of(side), left + 24, y, ink, max_width=right - left - 24)
        if side not in view.sides_playing:
            canvas.box(FRect(left + 24, y, taken, 1), style.DIM)


def _draw_score(canvas: Canvas, rect: FRect, view: View[Any, Any]) -> None:
    rules, heading = rules_of(view.setup), style.TextStyle(11, style.DIM)
    strength_at = rect.right - 8
    taken = canvas.text(rules.presentation.strength_name, strength_at, rect.top + 9, heading, "right")
    points_at = strength_at - max(taken, 30) - 10
    canvas.text("points", points_at, rect.top + 9, heading, "right")
    for number, side in enumerate(view.setup.sides):
        y = rect.top + 25 + 18 * number
        canvas.picture(
            side_mark(side_look(view.setup, side.id), round(11 * canvas.scale)), (rect.left + 14, y)
        )
        taken = canvas.text(str(score_of(view, side.id)), points_at, y, style.STRONG, "right")
        ink = style.TextStyle(14, side_colours(view.setup, side.id).text)
        canvas.text(side.name, rect.left + 26, y, ink, max_width=points_at - taken - rect.left - 32)
        canvas.text(_known_strength(view, side.id), strength_at, y, style.SMALL, "right")
