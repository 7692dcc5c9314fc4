"""The lobby: who has come to a table and, for whoever keeps its seats, their links."""

from functools import partial
from typing import Any

from pygame import FRect

from game.ai.players import player_names
from game.client.panels.seats import draw_seat_name, seat_name, state_of
from game.client.screens.remote.seat_keeper import SeatKeeper
from game.client.shell.app import App
from game.client.ui import clipboard, style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import CANCEL, Choice, Dialog, Message, OptionsDialog
from game.client.ui.form import columns
from game.client.ui.widgets import button
from game.engine.setup import Setup
from game.hosting.network.client import RemoteConnection
from game.hosting.network.links import server_of
from game.hosting.network.protocol import REFEREE_SEAT, SeatId, SeatInfo, is_camp
from game.plugin.ruleset import rules_of

_ROW = 48


class SeatsDialog(Dialog):
    def __init__(
        self,
        app: App,
        connection: RemoteConnection,
        setup: Setup[Any, Any],
        keeper: SeatKeeper | None,
        title: str,
    ) -> None:
        back = "To the campaign" if is_camp(connection.stage) else "To the battle"
        super().__init__(f"The table: {title}", [Choice(back, keys=("escape", "return"))])
        self._app, self._connection, self._setup, self._keeper = app, connection, setup, keeper
        self.width = 760 if keeper else 520

    def _name_of(self, seat: SeatId) -> str:
        return seat_name(self._setup, seat, self._connection.lobby.absent)

    def _copy(self, keeper: SeatKeeper, seat: SeatId) -> None:
        clipboard.copy(keeper.link(seat))
        self._app.show_toast(f"The link for {self._name_of(seat)} is copied.", good=True)

    def _choose_player(self, keeper: SeatKeeper, seat: SeatId) -> None:
        players = {f"Computer ({who})": who for who in player_names(rules_of(self._setup))}
        options = [
            Choice(label, partial(keeper.set_player, seat, who))
            for label, who in {"Whoever has the link": None, **players}.items()
        ]
        self._app.open_dialog(OptionsDialog(f"Who plays {self._name_of(seat)}?", options))

    def _ask_to_replace(self, keeper: SeatKeeper, seat: SeatId) -> None:
        text = "The old link stops working, and whoever came by it is sent away."
        choices = [CANCEL, Choice("Replace", partial(keeper.replace_link, seat), ("return",))]
        title = f"Replace the link for {self._name_of(seat)}?"
        self._app.open_dialog(Message(title, text, choices))

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        connection, keeper = self._connection, self._keeper
        if keeper:
            text = f"{keeper.reach} A link is the only key to its seat, so send each player theirs alone."
        else:
            text = f"This table is served at {server_of(connection.link)}."
        top = canvas.paragraph(text, left, top, width, style.BODY.coloured(style.DIM)) + 10
        for info in connection.lobby.seats:
            canvas.box(FRect(left, top, width, 1), style.RULE)
            row = FRect(left, top + 8, width, _ROW - 16)
            if keeper:
                row, *places = columns(row, 0, 96, 96, 96, gap=6)
                self._draw_buttons(canvas, places, keeper, info)
            self._draw_seat(canvas, row, info)
            top += _ROW
        trouble = connection.ended or connection.outage or connection.lobby.trouble
        return canvas.paragraph(trouble or "", left, top, width, style.BODY.coloured(style.BAD))

    def _draw_seat(self, canvas: Canvas, row: FRect, info: SeatInfo) -> None:
        state = state_of(info).replace("computer", f"computer ({info.computer})")
        ink = style.BODY.coloured(style.GOOD if info.present or info.computer else style.DIM)
        taken = canvas.text(state, row.right - 8, row.centery, ink, "right") + 20
        remark = "you" if info.seat == self._connection.seat else None
        draw_seat_name(
            canvas,
            FRect(row.topleft, (row.width - taken, row.height)),
            self._setup,
            info.seat,
            remark,
            self._connection.lobby.absent,
        )

    def _draw_buttons(self, canvas: Canvas, places: list[FRect], keeper: SeatKeeper, info: SeatInfo) -> None:
        seat, (player, replace, copy) = info.seat, places
        if seat.is_player:
            choose, tip = partial(self._choose_player, keeper, seat), "Hand it to the computer, or back"
            button(canvas, player, "Player…", choose, tip=tip, name=f"Player of {seat}")
        is_own = seat == self._connection.seat != REFEREE_SEAT
        button(
            canvas,
            replace,
            "New link…",
            partial(self._ask_to_replace, keeper, seat),
            tip="For a link that has gone astray",
            disabled_reason="You came by this link, and would be sent away." if is_own else None,
            name=f"New link for {seat}",
        )
        is_wanted = seat.is_player and not (info.present or info.computer)
        action, name = partial(self._copy, keeper, seat), f"Copy {seat}"
        button(
            canvas,
            copy,
            "Copy link",
            action,
            tip=keeper.link(seat),
            look="main" if is_wanted else "plain",
            name=name,
        )
