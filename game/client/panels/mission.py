"""A side's mission: in one line, and in full with its briefings."""

from functools import lru_cache
from typing import Any

from pygame import FRect

from game.client.map.side_looks import side_look, side_mark
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas, HitArea
from game.client.ui.dialogs import Choice, Dialog
from game.engine.setup import Setup
from game.engine.view import View
from game.rulekit.condition_text import sides_text
from game.rulekit.mission import MissionLine, mission_of, objectives_line, stated_forces

_KINDS = {
    "win": ("Win", style.GOOD),
    "lose": ("Lose", style.BAD),
    "draw": ("Draw", style.TEXT),
    "points": ("Points", style.GOLD),
    "end": ("End", style.DIM),
}
_PROSE, _PROGRESS = style.TextStyle(16), style.TextStyle(14, style.GOLD, style.BOLD)


def has_own_terms(setup: Setup[Any, Any]) -> bool:
    """Return whether a scenario tells its players of other ways to win or score than the usual ones."""
    return any(event.is_in_missions for event in setup.script.events)


@lru_cache(maxsize=1)
def _own_terms(view: View[Any, Any]) -> list[MissionLine]:
    """Return the scenario's own terms, with those that are done last."""
    return sorted(
        (one for one in mission_of(view, view.side) if one.kind != "end"), key=lambda one: one.is_done
    )


def draw_mission_line(canvas: Canvas, rect: FRect, view: View[Any, Any], show_all: Action) -> None:
    """Draw the first term that is still open, with its progress."""
    first, *others = _own_terms(view)
    words, y = style.TextStyle(13), rect.centery
    canvas.add(
        HitArea(rect, "Mission", show_all, ("f2",), f"{first.text}\nClick for the whole mission. [F2]")
    )
    left = rect.left + canvas.text("Mission", rect.left, y, style.LABEL.coloured(style.GOLD)) + 8
    right = rect.right
    if others:
        right -= canvas.text(f"and {len(others)} more", right, y, style.SMALL, "right") + 10
    figures = _PROGRESS._replace(size=13)
    progress = min(canvas.width(first.progress, figures) + 10, rect.width / 3) if first.progress else 0
    taken = canvas.text(first.text, left, y, words, max_width=right - left - progress)
    if first.progress:
        canvas.text(first.progress, left + taken + 8, y, figures, max_width=progress)


class MissionDialog(Dialog):
    """The scenario's briefing, a side's own, and how that side wins and loses."""

    width = 720

    def __init__(self, view: View[Any, Any], own_briefing: str | None = None) -> None:
        super().__init__(view.setup.title, [Choice("To battle", keys=("return", "escape"))])
        self.view, self.own_briefing = view, own_briefing
        self.lines = mission_of(view, view.side)
        if objectives := objectives_line(view, view.side):
            self.lines.append(objectives)

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        view, setup = self.view, self.view.setup
        if view.side in setup.side_ids:
            top = self._draw_who(canvas, left, top, width)
        if setup.briefing:
            top = canvas.paragraph(setup.briefing, left, top, width, _PROSE) + 12
        if forces := stated_forces(setup):
            top = canvas.paragraph(forces, left, top, width, _PROSE) + 12
        if self.own_briefing:
            top = canvas.paragraph(f"For {setup.name_of(view.side)} alone", left, top, width, style.SECTION)
            top = canvas.paragraph(self.own_briefing, left, top + 2, width, _PROSE) + 12
        top = canvas.paragraph("Mission", left, top, width, style.SECTION) + 4
        for line in self.lines:
            top = draw_mission_term(canvas, FRect(left, top, width, 0), line, view.side in setup.side_ids)
        return top

    def _draw_who(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        view, setup = self.view, self.view.setup
        look, name = side_look(setup, view.side), setup.name_of(view.side)
        canvas.picture(side_mark(look, round(18 * canvas.scale)), (left + 9, top + 10))
        who = f"You are {view.commander}, of {name}" if view.commander else f"You play {name}"
        if allies := [ally for ally in setup.allies(view.side) if ally != view.side]:
            who += f", allied with {sides_text(setup, allies)},"
        who += f" against {sides_text(setup, setup.opponents(view.side))}."
        ink = style.TextStyle(16, look.colours.text, style.BOLD)
        top = canvas.paragraph(who, left + 26, top, width - 26, ink)
        if view.commander:
            units = ", ".join(
                unit.name for unit in view.units.values() if view.may_order(unit) and not unit.fate
            )
            top = canvas.paragraph(f"You give orders to {units}.", left + 26, top, width - 26, style.SMALL)
        return top + 10


def draw_mission_term(canvas: Canvas, row: FRect, line: MissionLine, is_player: bool) -> float:
    """Draw one line of a mission downward from the top of `row`, and return its bottom."""
    canvas.box(FRect(row.topleft, (row.width, 1)), style.RULE)
    top, (word, colour) = row.top + 5, _KINDS[line.kind]
    if line.kind == "lose" and not is_player:
        word, colour = _KINDS["win"]  # an onlooker loses nothing
    canvas.text(word, row.left, top + 10, style.TextStyle(13, colour, style.BOLD))
    ink = style.BODY.coloured(style.DIM if line.is_done or line.kind == "end" else style.TEXT)
    room = row.width - (232 if line.progress else 52)
    bottom = canvas.paragraph(line.text, row.left + 52, top, room, ink)
    progress = canvas.paragraph(line.progress or "", row.right - 170, top + 1, 170, _PROGRESS, "right")
    return max(bottom, progress) + 5
