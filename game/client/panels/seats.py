"""The seats of a table on a network: their names, and what each is doing."""

from collections.abc import Iterator, Mapping
from typing import Any

from pygame import FRect

from game.client.map.side_looks import side_look, side_mark
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.engine.setup import Setup
from game.engine.wording import joined
from game.hosting.network.protocol import REFEREE_SEAT, WATCHER, Lobby, SeatId, SeatInfo

_ROLES = {REFEREE_SEAT: "sees every secret", WATCHER: "sees what all sides know"}


def seat_name(setup: Setup[Any, Any], seat: SeatId, absent: Mapping[str, str] = {}) -> str:
    """Return a seat's name. `absent` names a campaign's sides that are not in this set-up."""
    if not seat.is_player:
        return "Referee" if seat == REFEREE_SEAT else "Watcher"
    side = setup.name_of(seat.side) if seat.side in setup.side_ids else absent.get(seat.side, seat.side)
    return f"{seat.commander} ({side})" if seat.commander else side


def side_of(setup: Setup[Any, Any], seat: SeatId) -> str | None:
    """Return the side whose colours a seat wears; None for all who are not in the battle."""
    return seat.side if seat.side in setup.side_ids else None


def draw_seat_name(
    canvas: Canvas,
    row: FRect,
    setup: Setup[Any, Any],
    seat: SeatId,
    remark: str | None = None,
    absent: Mapping[str, str] = {},
) -> None:
    """Draw a seat's mark and name, and after them a remark, or else what the referee or a watcher sees."""
    look, left = side_look(setup, side_of(setup, seat)), row.left + 28
    if seat.is_player:
        canvas.picture(side_mark(look, round(18 * canvas.scale)), (row.left + 9, row.centery))
    ink = style.TextStyle(17, look.colours.text, style.BOLD)
    left += canvas.text(seat_name(setup, seat, absent), left, row.centery, ink, max_width=row.width - 64) + 8
    if remark := remark or _ROLES.get(seat):
        canvas.text(remark, left, row.centery + 1, style.SMALL, max_width=row.right - left)


def state_of(info: SeatInfo) -> str:
    """Return a word or two for who is in a seat, and whether the table waits for them."""
    if info.seat == WATCHER:
        return f"{info.present or 'nobody'} here"
    if info.computer:
        return "computer, thinking" if info.awaited else "computer"
    if info.awaited:
        return "deciding" if info.present else "awaited, not here"
    return "here" if info.present else "not here"


def awaited_names(setup: Setup[Any, Any], lobby: Lobby) -> str:
    return joined(seat_name(setup, one.seat, lobby.absent) for one in lobby.seats if one.awaited)


def teammates(setup: Setup[Any, Any], lobby: Lobby, seat: SeatId) -> Iterator[SeatId]:
    allies = setup.allies(seat.side)
    return (one.seat for one in lobby.seats if one.seat != seat and one.seat.side in allies)
