"""The strip over the map: the order of play, for rule sets that have one to show."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.client.map.counters import side_mark
from game.client.map.map_view import AnyPosition, side_colours, side_number
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.engine.state import Unit
from game.plugin.display import TurnOrderItem
from game.plugin.ruleset import rules_of

TURN_ORDER_HEIGHT = 48  # its height
_NARROWEST, _WIDEST, _GAP, _COUNT = 66, 190, 4, 34


@lru_cache(maxsize=1)
def _chips(view: AnyPosition) -> Sequence[TurnOrderItem]:
    items = rules_of(view.setup).presentation.turn_order
    return items(view) if items else ()


def draw_turn_order(
    canvas: Canvas, rect: FRect, view: AnyPosition, selected: str, pick: Callable[[Unit], object]
) -> None:
    """When they do not all fit, it shows those about the present one and counts the rest."""
    canvas.panel(rect, style.WELL)
    chips, room = _chips(view), rect.inflate(-16, -10)
    if len(chips) * (_NARROWEST + _GAP) > room.width:
        room = room.inflate(-2 * _COUNT, 0)
        fit = int(room.width // (_NARROWEST + _GAP))
        now = next((place for place, chip in enumerate(chips) if chip.state != "done"), len(chips))
        first = max(min(now - 2, len(chips) - fit), 0)
        for count, x in (
            (first, room.left - _COUNT / 2),
            (len(chips) - fit - first, room.right + _COUNT / 2),
        ):
            canvas.text(f"+{count}" * (count > 0), x, room.centery, style.LABEL, "centre")
        chips = chips[first : first + fit]
    wanted = max((canvas.width(chip.note, style.SMALL) + 24 for chip in chips[:4]), default=0)
    width = min(room.width / max(len(chips), 1), max(_WIDEST, wanted) + _GAP)
    for place, chip in enumerate(chips):
        box = FRect(room.left + place * width, room.top, width - _GAP, room.height)
        action = partial(pick, view.units[chip.unit]) if chip.unit else None
        hovered = canvas.add(
            HitArea(box.copy(), chip.label, action, tip=chip.tip or f"{chip.label}: {chip.note}".strip(": "))
        )
        _draw_chip(canvas, box, view, chip, lit=bool(chip.unit) and (hovered or chip.unit == selected))


def _draw_chip(canvas: Canvas, box: FRect, view: AnyPosition, chip: TurnOrderItem, lit: bool) -> None:
    colours, done, now = side_colours(view.setup, chip.side), chip.state == "done", chip.state == "now"
    fill = colours.dark if now else style.WELL if done else style.PANEL
    canvas.box(box, style.blend(fill, style.WHITE, 0.1 * lit), 6, style.GOLD if now else style.RULE, 1 + now)
    upper, lower, left = box.top + 12, box.bottom - 11, box.left + 7
    if (number := side_number(view.setup, chip.side)) is not None:
        canvas.picture(side_mark(number, round(9 * canvas.scale)), (left + 4, lower))
    ink = style.TEXT if now else style.FAINT if done else colours.text
    canvas.text(chip.label, left, upper, style.TextStyle(13, ink, style.BOLD), max_width=box.width - 11)
    canvas.text(
        chip.note,
        left + 13,
        lower,
        style.TextStyle(12, style.FAINT if done else style.DIM),
        max_width=box.width - 24,
    )
