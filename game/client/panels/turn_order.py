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
_PITCH, _GAP, _COUNT, _LEADING = 39, 3, 18, 15
_FEW = 4  # items, which have room to wrap
_LABEL, _NOTE = style.TextStyle(13, face=style.BOLD), style.TextStyle(12)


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
    wraps = len(items) <= _FEW
    if len(items) * _PITCH > room.height:
        room = room.inflate(0, -2 * _COUNT)
        fit = max(int(room.height // _PITCH), 1)
        now = next((place for place, item in enumerate(items) if item.state != "done"), len(items))
        first = max(min(now - 2, len(items) - fit), 0)
        before, after = first, len(items) - fit - first
        for count, y in ((before, room.top - _COUNT / 2), (after, room.bottom + _COUNT / 2)):
            canvas.text(f"{count} more" if count > 0 else "", room.centerx, y, style.LABEL, "centre")
        items = items[first : first + fit]
    top = room.top
    for item in items:
        label = canvas.lines(item.label, room.width - 12, _LABEL) if wraps else (item.label,)
        note = canvas.lines(item.note, room.width - 25, _NOTE) if wraps else (item.note,)
        box = FRect(
            room.left, top, room.width, _PITCH - _GAP + _LEADING * (len(label) + max(len(note), 1) - 2)
        )
        top = box.bottom + _GAP
        action = partial(pick, view.units[item.unit]) if item.unit else None
        tip = item.tip or f"{item.label}: {item.note}".strip(": ")
        hovered = canvas.add(HitArea(box.copy(), item.label, action, tip=tip))
        _draw_box(canvas, box, view, item, lit=bool(item.unit) and (hovered or item.unit == selected))
        _draw_words(canvas, box, view, item, label, note)


def _draw_box(canvas: Canvas, box: FRect, view: AnyPosition, item: TurnOrderItem, lit: bool) -> None:
    colours, done, now = side_colours(view.setup, item.side), item.state == "done", item.state == "now"
    fill = colours.dark if now else style.WELL if done else style.PANEL
    edge, line = (style.GOLD, 2) if now else (style.RULE, 1)
    canvas.box(box, style.blend(fill, style.WHITE, 0.1) if lit else fill, 6, edge, line)


def _draw_words(
    canvas: Canvas,
    box: FRect,
    view: AnyPosition,
    item: TurnOrderItem,
    label: Sequence[str],
    note: Sequence[str],
) -> None:
    look, left, y = side_look(view.setup, item.side), box.left + 7, box.top + 11
    ink = {"now": style.TEXT, "done": style.FAINT, "waiting": look.colours.text}[item.state]
    for line in label:
        canvas.text(line, left, y, _LABEL.coloured(ink), max_width=box.width - 11)
        y += _LEADING
    if item.side in view.setup.side_ids:
        canvas.picture(side_mark(look, round(9 * canvas.scale)), (left + 4, y))
    ink = style.FAINT if item.state == "done" else style.DIM
    for line in note:
        canvas.text(line, left + 13, y, _NOTE.coloured(ink), max_width=box.width - 24)
        y += _LEADING
