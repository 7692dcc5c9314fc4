"""The list by the map: the order of play, for rule sets that have one to show."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.client.map.map_view import side_colours
from game.client.map.side_looks import side_look, side_mark
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.shapes import Point
from game.engine.position import AnyPosition
from game.engine.state import Unit
from game.plugin.display import TurnOrderItem
from game.plugin.ruleset import rules_of

_WIDTH, _HEIGHT = 136, 44  # of a list at the side, and of one along the top
_ITEM, _GAP, _COUNT, _LEADING = 36, 3, 24, 15
_NARROWEST, _WIDEST = 90, 380  # items along the top
_FEW = 4  # items, which have room to wrap
_LABEL, _NOTE = style.TextStyle(13, face=style.BOLD), style.TextStyle(12)


@lru_cache(maxsize=1)
def _items(view: AnyPosition) -> Sequence[TurnOrderItem]:
    turn_order = rules_of(view.setup).presentation.turn_order
    return turn_order(view) if turn_order else ()


def share_with_board(area: FRect, board: Point) -> tuple[FRect, FRect]:
    """Return the list's part of an area and the rest. It takes the left or the top, whichever costs less."""
    beside = (
        FRect(area.topleft, (_WIDTH, area.height)),
        FRect(area.left + _WIDTH, area.top, area.width - _WIDTH, area.height),
    )
    above = (
        FRect(area.topleft, (area.width, _HEIGHT)),
        FRect(area.left, area.top + _HEIGHT, area.width, area.height - _HEIGHT),
    )
    return max(beside, above, key=lambda parts: FRect((0, 0), board).fit(parts[1]).width)


def draw_turn_order(
    canvas: Canvas, rect: FRect, view: AnyPosition, selected: str | None, pick: Callable[[Unit], object]
) -> None:
    """Draw the order of play. If it does not fit, show the items near the present one and count the rest."""
    canvas.panel(rect, style.WELL)
    is_upright, room = rect.height > rect.width, rect.inflate(-10, -8)
    if is_upright:
        canvas.text("Order of play", rect.left + 8, rect.top + 14, style.LABEL)
        room.top, room.height = rect.top + 28, rect.height - 30
    fit = (room.height - _COUNT) // (_ITEM + _GAP) if is_upright else (room.width - 2 * _COUNT) // _NARROWEST
    items = _nearest(_items(view), max(int(fit), 1))
    if more := len(_items(view)) - len(items):
        canvas.text(f"{more} more", room.right, room.bottom - _COUNT / 2, style.LABEL, "right")
    width = room.width if is_upright else min((room.width - 2 * _COUNT) / max(len(items), 1), _WIDEST) - _GAP
    box, wraps = FRect(room.topleft, (width, _ITEM)), is_upright and len(items) <= _FEW
    for item in items:
        label = canvas.lines(item.label, width - 12, _LABEL) if wraps else (item.label,)
        note = canvas.lines(item.note, width - 25, _NOTE) if wraps else (item.note,)
        box.height = _ITEM + _LEADING * (len(label) + max(len(note), 1) - 2)
        action = partial(pick, view.units[item.unit]) if item.unit else None
        tip = item.tip or f"{item.label}: {item.note}".strip(": ")
        hovered = canvas.add(HitArea(box.copy(), item.label, action, tip=tip))
        _draw_box(canvas, box, view, item, lit=bool(item.unit) and (hovered or item.unit == selected))
        _draw_words(canvas, box, view, item, label, note)
        box.move_ip((0, box.height + _GAP) if is_upright else (box.width + _GAP, 0))


def _nearest(items: Sequence[TurnOrderItem], count: int) -> Sequence[TurnOrderItem]:
    """Return some items in a row, starting just before the one whose turn it is."""
    now = next((place for place, item in enumerate(items) if item.state != "done"), len(items))
    first = max(min(now - 2, len(items) - count), 0)
    return items[first : first + count]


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
