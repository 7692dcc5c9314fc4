"""Choosing who plays a side: someone at this screen, or the computer at some level."""

from collections.abc import Callable, Iterable
from functools import partial
from math import ceil
from typing import Any

from pygame import FRect

from game.ai.players import HUMAN
from game.client.map.side_looks import side_look, side_mark
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.widgets import button, chosen_if
from game.engine.setup import Setup
from game.rulekit.condition_text import sides_text

_COMPUTERS_IN_A_ROW, _BUTTON, _GAP = 5, 63, 3


def in_order_offered(computers: Iterable[str]) -> list[str]:
    return sorted(computers, key=lambda who: who == "random")


def lines_for(computers: list[str]) -> int:
    return ceil(len(computers) / _COMPUTERS_IN_A_ROW)


def draw_player_choice(
    canvas: Canvas,
    row: FRect,
    setup: Setup[Any, Any],
    side_id: str,
    computers: list[str],
    player: str,
    choose: Callable[[str], object],
) -> None:
    """Draw a side's name and its buttons. `row` is the first of their lines."""
    side = setup.side(side_id)

    def offer(who: str, place: FRect, tip: str) -> None:
        look = chosen_if(player == who)
        button(
            canvas, place, who.capitalize(), partial(choose, who), tip=tip, look=look, name=f"{side.id}={who}"
        )

    left = row.right - (_BUTTON + _GAP) * min(len(computers), _COMPUTERS_IN_A_ROW) + _GAP
    for index, who in enumerate(computers):
        line, column = divmod(index, _COMPUTERS_IN_A_ROW)
        place = FRect(
            left + (_BUTTON + _GAP) * column, row.top + (row.height + 4) * line, _BUTTON, row.height
        )
        offer(who, place, f"The computer ({who}) plays {side.name}")
    left -= canvas.text("Computer", left - 8, row.centery, style.SMALL, "right") + _BUTTON + 18
    offer(HUMAN, FRect(left, row.top, _BUTTON, row.height), f"Someone at this screen plays {side.name}")
    side_style = side_look(setup, side.id)
    canvas.picture(side_mark(side_style, round(20 * canvas.scale)), (row.left + 10, row.centery))
    ink = style.TextStyle(17, side_style.colours.text, style.BOLD)
    taken = canvas.text(side.name, row.left + 30, row.centery, ink, max_width=left - row.left - 38)
    start = row.left + taken + 38
    if (allies := [one for one in setup.allies(side.id) if one != side.id]) and left - start > 50:
        team = f"with {sides_text(setup, allies)}"
        canvas.text(team, start, row.centery + 1, style.SMALL, max_width=left - start - 8)
