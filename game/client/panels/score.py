"""The score in the top bar, with what it is made of."""

from typing import Any

from pygame import FRect

from game.client.map.side_looks import side_look, side_mark
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas, HitArea
from game.engine.mechanics import score_of
from game.engine.view import View
from game.engine.wording import counted
from game.plugin.ruleset import rules_of
from game.rulekit.conditions import strength_left

_ASIDE = style.TextStyle(12, style.DIM)


def score_width(view: View[Any, Any]) -> float:
    return 256 if len(view.setup.sides) == 2 else 300


def draw_score(
    canvas: Canvas, rect: FRect, view: View[Any, Any], hides_units: bool, show_mission: Action | None
) -> None:
    """Draw the sides in two rows, with allies together. Two sides leave room for their strength."""
    setup = view.setup
    canvas.box(rect, style.WELL, 6)
    tip = score_in_words(view, hides_units) if rect.collidepoint(canvas.pointer) else ""
    if tip and show_mission:
        tip += "\nClick for the mission."
    canvas.add(HitArea(rect, "Score" if show_mission else "", show_mission, tip=tip))
    sides = [side for team in setup.teams.values() for side in team]
    width = rect.width / ((len(sides) + 1) // 2)
    for number, side in enumerate(sides):
        left, y = rect.left + width * (number // 2), rect.centery + 16 * (number % 2 - 0.5)
        look, right, points = side_look(setup, side), left + width - 8, score_of(view, side)
        canvas.picture(side_mark(look, round(11 * canvas.scale)), (left + 12, y))
        if len(sides) == 2:
            strength = (
                f"{rules_of(setup).presentation.strength_name} {known_strength(view, side, hides_units)}"
            )
            right -= max(canvas.text(strength, right, y, _ASIDE, "right") + 8, 64)
            right -= canvas.text("pt" if points == 1 else "pts", right, y, _ASIDE, "right") + 3
        right -= canvas.text(str(points), right, y, style.STRONG, "right") + 5
        ink = style.TextStyle(13, look.colours.text if side in view.sides_playing else style.FAINT)
        taken = canvas.text(setup.name_of(side), left + 22, y, ink, max_width=right - left - 22)
        if side not in view.sides_playing:
            canvas.box(FRect(left + 22, y, taken, 1), style.DIM)


def _may_miss_enemies(view: View[Any, Any], hides_units: bool) -> bool:
    return view.in_fog or (hides_units and view.side in view.setup.side_ids and view.state.result is None)


def known_strength(view: View[Any, Any], side: str, hides_units: bool) -> str:
    """Return a side's strength as far as it is known: "12", "12+" if more may be unseen, or else "?"."""
    strength = strength_left(view, side)
    if not (_may_miss_enemies(view, hides_units) and view.setup.are_enemies(side, view.side)):
        return str(strength)
    return f"{strength}+" if strength else "?"


def score_in_words(view: View[Any, Any], hides_units: bool) -> str:
    """Return each side's points, part by part, and its strength."""
    presentation, lines = rules_of(view.setup).presentation, []
    for side in view.setup.sides:
        strength = f"{presentation.strength_name} {known_strength(view, side.id, hides_units)}"
        standing = view.state.story.out.get(side.id) or strength
        lines.append(f"{side.name}: {counted(score_of(view, side.id), 'point')}, {standing}")
        parts = [
            *presentation.score_parts(view, side.id),
            ("events", view.state.story.points.get(side.id, 0)),
        ]
        lines += [f"· {points} for {words}" for words, points in parts if points]
    if _may_miss_enemies(view, hides_units):
        lines.append("A + or ? means that more may be out of sight.")
    return "\n".join(lines)
