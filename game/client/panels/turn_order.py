"""The list beside the map: the order of play, for rule sets that have one to show."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.client.map.map_view import AnyPosition, side_colours
from game.client.map.side_looks import side_look, side_mark
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.engine.state import Unit
from game.plugin.display import TurnOrderItem
from game.plugin.ruleset import rules_of

TURN_ORDER_WIDTH = 136
_PITCH, _GAP, _COUNT = 39, 3, 18


@lru_cache(maxsize=1)
def _items(view: AnyPosition) -> Sequence[TurnOrderItem]:
    turn_order = rules_of(view.setup).presentation.turn_order
    return turn_order(view) if turn_order else ()


def draw_turn_order(
    canvas: Canvas, rect: FRect, view: AnyPosition, selected: str | None, pick: Callable[[Unit], object]
) -> None:
    """Draw the order of play. If it does not fit, show the items near the present one and count the rest."""
    canvas.panel(rect, style.WELL)
    canvas.text("Order of play", rect.left + 8, rect.top + 14, style.LABEL)
    items, room = _items(view), FRect(rect.left + 5, rect.top + 28, rect.width - 10, rect.height - 30)
    if len(items) * _PITCH > room.height:
        room = room.inflate(0, -2 * _COUNT)
        fit = max(int(room.height // _PITCH), 1)
        now = next((place for place, item in enumerate(items) if item.state != "done"), len(items))
        first = max(min(now - 2, len(items) - fit), 0)
        before, after = first, len(items) - fit - first
        for count, y in ((before, room.top - _COUNT / 2), (after, room.bottom + _COUNT / 2)):
            canvas.text(f"{count} more" if count > 0 else "", room.centerx, y, style.LABEL, "centre")
        items = items[first : first + fit]
    for place, item in enumerate(items):
        box = FRect(room.left, room.top + place * _PITCH, room.width, _PITCH - _GAP)
        action = partial(pick, view.units[item.unit]) if item.unit else None
        tip = item.tip or f"{item.label}: {item.note}".strip(": ")
        hovered = canvas.add(HitArea(box.copy(), item.label, action, tip=tip))
        _draw_item(canvas, box, view, item, lit=bool(item.unit) and (hovered or item.unit == selected))


def _draw_item(canvas: Canvas, box: FRect, view: AnyPosition, item: TurnOrderItem, lit: bool) -> None:
    colours, done, now = side_colours(view.setup, item.side), item.state == "done", item.state == "now"
    fill = colours.dark if now else style.WELL if done else style.PANEL
    edge, line = (style.GOLD, 2) if now else (style.RULE, 1)
    canvas.box(box, style.blend(fill, style.WHITE, 0.1) if lit else fill, 6, edge, line)
    upper, lower, left = box.top + 11, box.bottom - 10, box.left + 7
    if item.side in view.setup.side_ids:
        canvas.picture(
            side_mark(side_look(view.setup, item.side), round(9 * canvas.scale)), (left + 4, lower)
        )
    ink = style.TEXT if now else style.FAINT if done else colours.text
    canvas.text(item.label, left, upper, style.TextStyle(13, ink, style.BOLD), max_width=box.width - 11)
    note_style = style.TextStyle(12, style.FAINT if done else style.DIM)
    canvas.text(item.note, left + 13, lower, note_style, max_width=box.width - 24)
