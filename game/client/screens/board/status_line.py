"""The middle of the bottom bar: two short lines on what is pointed at, or else on the mission and the log."""

from itertools import chain

from pygame import FRect

from game.board.grid import Cell, cell_name
from game.client.map.map_view import side_colours
from game.client.overlays.tools import Attention, draw_legend
from game.client.panels.cards import terrain_rows
from game.client.panels.mission import draw_mission_line, has_own_terms
from game.client.screens.board.map_pane import MapPane
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.engine.events import LogLine
from game.engine.position import AnyPosition

_NO_EFFECT = "no effect"
_WORDS = style.TextStyle(13)


def draw_status(
    canvas: Canvas, rect: FRect, pane: MapPane, attention: Attention, show_mission: Action | None
) -> None:
    upper = FRect(rect.topleft, (rect.width, rect.height / 2))
    lower, view = upper.move(0, upper.height), pane.view
    if caption := pane.sight.caption(attention):
        canvas.text(caption, *upper.midleft, _WORDS, max_width=rect.width)
        canvas.tip_if_cut(upper, caption, _WORDS)
    elif show_mission and has_own_terms(view.setup):
        draw_mission_line(canvas, upper, view, show_mission)
    elif pane.pointed:
        canvas.text(cell_title(view, pane.pointed), *upper.midleft, _WORDS, max_width=rect.width)
        canvas.text(cell_effects(view, pane.pointed), *lower.midleft, style.SMALL, max_width=rect.width)
        return
    else:
        lower = rect
    if pane.sight.overlay:
        with canvas.clipped(lower):
            draw_legend(canvas, *lower.midleft, pane.sight.overlay)
    elif pane.pointed:
        words = f"{cell_title(view, pane.pointed)}: {cell_effects(view, pane.pointed)}"
        canvas.text(words, *lower.midleft, style.SMALL, max_width=rect.width)
    else:
        _draw_newest_line(canvas, lower, pane)


def cell_title(view: AnyPosition, cell: Cell) -> str:
    ground = view.land[cell]
    height = f", elevation {ground.elevation}" if ground.elevation else ""
    return f"{cell_name(cell)} · {' + '.join(ground.terrain)}{height}"


def cell_effects(view: AnyPosition, cell: Cell) -> str:
    parts = (part for row in terrain_rows(view, cell) for part in (row.value, row.detail))
    return " · ".join(part for part in parts if part not in ("", _NO_EFFECT)) or _NO_EFFECT


def _draw_newest_line(canvas: Canvas, rect: FRect, pane: MapPane) -> None:
    playing = pane.animator.under_way()
    events = chain([playing[0].line] if playing else [], reversed(pane.animator.log))
    lines = (event for event in events if isinstance(event, LogLine))
    newest = None if pane.animator.unread else next(lines, None)  # narration is on its own sheet
    left = rect.left
    for part in newest.words if newest else ():
        ink = side_colours(pane.view.setup, part.side).text if part.side else style.DIM
        if left < rect.right - 20:
            left += canvas.text(
                part.text, left, rect.centery, _WORDS.coloured(ink), max_width=rect.right - left
            )
