"""A window's stay at a table, from joining to leaving, whichever screen or dialog is in front."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

from game.board.grid import Cell
from game.client.dialogs.save_whole_battle import offer_next_battle, offer_to_save
from game.client.dialogs.save_whole_campaign import save_whole_campaign
from game.client.panels.seats import seat_name, teammates
from game.client.screens.remote.seat_keeper import RefereeKeeper, SeatKeeper
from game.client.screens.remote.seats_dialog import SeatsDialog
from game.client.screens.replay.screen import ReplayScreen
from game.client.shell.app import App
from game.client.ui.canvas import Action
from game.client.ui.dialogs import STAY, Choice, Message
from game.client.ui.screen import Screen
from game.engine.decisions import Refusal
from game.errors import BadInput
from game.hosting.network.camp_inspector import Replay
from game.hosting.network.camp_messages import AskPastBattle, GoOn
from game.hosting.network.client import RemoteConnection
from game.hosting.network.limits import MOST_CHAT_LETTERS
from game.hosting.network.protocol import (
    REFEREE_SEAT,
    AskSave,
    Ping,
    Pinged,
    Said,
    Say,
    SeatId,
    WholeBattle,
    WholeCampaign,
)
from game.hosting.network.recent_tables import remember_table

PING_TIME = 6.0  # seconds

_WithWholeBattle = Callable[[App, str, Path | None], None]  # given its save, and its map


class ServedHere(SeatKeeper, Protocol):
    """A table whose server is in this window's process."""

    def stop(self) -> None: ...


class ShownPing(NamedTuple):
    ping: Pinged
    age: float = 0


class Visit:
    def __init__(
        self,
        app: App,
        connection: RemoteConnection,
        own: ServedHere | None,
        screen_for: Callable[["Visit"], Screen],
    ) -> None:
        """Take the connection's seat. `screen_for` makes the screen for each stage of a campaign."""
        self._app, self.connection, self._own, self._screen_for = app, connection, own, screen_for
        self.seat = connection.take_seat()  # another takes its place at each stage
        self.keeper = own or (RefereeKeeper(connection) if connection.seat == REFEREE_SEAT else None)
        self.to_team = False  # whether chat and pings from here go to the team alone
        self.pings: list[ShownPing] = []  # the last of each seat
        self.chat = connection.chat  # another list takes its place when something is said
        self.chat_read: object = None  # the chat when it was last shown
        self.latest: Said | Pinged | None = self.chat[-1] if self.chat else None
        self._was_my_turn = self._has_told_of_end = False
        self._on_whole_battle: _WithWholeBattle | None = None
        self._on_replay: Callable[[Replay], object] | None = None
        self._wants_whole_campaign = False
        self._remembered: str | None = None  # the link
        connection.on_news = app.wake

    @property
    def is_my_turn(self) -> bool:
        return not self.connection.ended and self.connection.is_my_turn

    @property
    def in_campaign(self) -> bool:
        return self.connection.stage is not None

    @property
    def is_over(self) -> bool:
        """Whether all that the table was opened for has been played."""
        if not self.in_campaign:
            return self.seat.view.state.result is not None
        camp = self.connection.camp()
        return camp is not None and camp.view.summary is not None

    @property
    def title(self) -> str:
        camp = self.connection.camp()
        return camp.view.title if camp else self.seat.setup.title

    def name_of(self, seat: SeatId) -> str:
        return seat_name(self.seat.setup, seat, self.connection.lobby.absent)

    @property
    def trouble(self) -> str | None:
        """What keeps play from going on, if anything does."""
        connection = self.connection
        if connection.outage and not connection.ended:
            meanwhile = "Replays and saves wait for it." if self.is_over else "Your orders are kept."
            return f"The line to the table is down, and is tried every second. {meanwhile}"
        return connection.ended or connection.lobby.trouble

    # Following the table

    def update(self, seconds: float) -> bool:
        self.pings = [ShownPing(ping, age + seconds) for ping, age in self.pings if age < PING_TIME]
        has_news = self._follow_stage() | self._hear_chat() | self._take_notices() | self._tell_of_end()
        self._tell_of_turn()
        self._remember_link()
        if isinstance(self._app.screen, ReplayScreen):  # which may have asked for another view
            self.seat.receive()
        return has_news or bool(self.pings)

    def _follow_stage(self) -> bool:
        if has_moved_on := self.connection.has_moved_on:
            self.seat, self.pings, self._on_replay = self.connection.take_seat(), [], None
            self.latest = self.chat[-1] if self.chat else None
            # Whoever was a teammate may not be one now, and there may be no button to switch this off.
            self.to_team &= any(teammates(self.seat.setup, self.connection.lobby, self.connection.seat))
            self._app.show(self._screen_for(self))
        return has_moved_on

    def _hear_chat(self) -> bool:
        chat = self.connection.chat
        # After a dropped line the server tells the last lines again, which is no news.
        if is_new := bool(chat) and chat != self.chat[-len(chat) :]:
            self.chat = chat
            self._note(chat[-1])
        return is_new

    def _take_notices(self) -> bool:
        notices = self.connection.take_notices()
        for notice in notices:
            if isinstance(notice, Pinged) and notice.cell in self.seat.setup.board:
                self.show_ping(notice)
                self._note(notice)
            elif isinstance(notice, WholeBattle) and (then := self._on_whole_battle):
                self._on_whole_battle = None
                then(self._app, notice.save, self.connection.map_file)
            elif isinstance(notice, WholeCampaign) and self._wants_whole_campaign:
                self._wants_whole_campaign = False
                save_whole_campaign(self._app, notice.save)
            elif isinstance(notice, Replay) and (show := self._on_replay):
                self._on_replay = None
                show(notice)
        return bool(notices)

    def show_ping(self, ping: Pinged) -> None:
        self.pings = [*(one for one in self.pings if one.ping.by != ping.by), ShownPing(ping)]

    def _note(self, line: Said | Pinged) -> None:
        self.latest = line
        if line.by != self.connection.seat:
            self._app.play_sound("call")

    def _tell_of_turn(self) -> None:
        was, self._was_my_turn = self._was_my_turn, self.is_my_turn
        if self._was_my_turn and not was:
            self._app.play_sound("turn")
        names = self.name_of(self.connection.seat), self.title
        self._app.set_title(*(("Your turn", *names) if self._was_my_turn else names))

    def _remember_link(self) -> None:
        link = self.connection.link
        if self._own is None and link != self._remembered:
            self._remembered = link
            try:
                remember_table(link, self.title, self.name_of(self.connection.seat))
            except BadInput as error:
                self._app.show_toast(f"This table will not be remembered. {error}")

    def _tell_of_end(self) -> bool:
        app, why = self._app, self.connection.ended
        if why is None or self._has_told_of_end:
            return False
        self._has_told_of_end = True
        leave = Choice("Main menu", partial(app.leave, app.navigator.show_menu))
        text = (
            f"{why}\n\nThe screen stays as it last stood, and no more orders can be given from this window."
        )
        choices = [Choice("Look at it" if self.connection.camp() else "See the map", keys=("escape",)), leave]
        app.open_dialog(Message("You are no longer at the table", text, choices))
        return True

    # What the visitor does

    def say(self, text: str) -> None:
        if len(text) > MOST_CHAT_LETTERS:
            raise Refusal(f"A line of chat holds {MOST_CHAT_LETTERS} letters, and this has {len(text)}.")
        self.connection.send(Say(text, self.to_team))

    def ping(self, cell: Cell) -> None:
        self.connection.send(Ping(cell, self.to_team))

    def show_seats(self) -> None:
        self._app.open_dialog(
            SeatsDialog(self._app, self.connection, self.seat.setup, self.keeper, self.title)
        )

    @property
    def seats_choice(self) -> Choice:
        """The menu's way to the lobby."""
        return Choice("Seats and links…" if self.keeper else "Who is here…", self.show_seats)

    def save(self) -> None:
        if not self.is_over:
            what = "campaign" if self.in_campaign else "battle"
            raise Refusal(f"The server saves after every order. You can save a copy once the {what} is over.")
        if self.in_campaign:
            self._wants_whole_campaign = True
            self.connection.send(AskSave())
        else:
            self._ask_for_whole_battle(offer_to_save)

    @property
    def way_on(self) -> Choice | None:
        """What leads on from a battle's report."""
        return Choice("On with the campaign", self.go_on, ("return",)) if self.in_campaign else None

    def go_on(self) -> None:
        """Ask for the next stage of a campaign, whose screen comes with the answer."""
        self.connection.send(GoOn())

    def ask_for_past_battle(self, number: int, viewer: str, then: Callable[[Replay], object]) -> None:
        self._on_replay = then
        self.connection.send(AskPastBattle(number, viewer))

    def take_survivors_on(self) -> None:
        self._ask_for_whole_battle(offer_next_battle)

    def _ask_for_whole_battle(self, then: _WithWholeBattle) -> None:
        self._on_whole_battle = then
        self.connection.send(AskSave())

    def before_leaving(self, then: Action) -> None:
        """Call `then`, after a warning if that stops the table or loses an order."""
        has_company = sum(one.present for one in self.connection.lobby.seats) > 1
        if self._own and (has_company or not self.is_over):
            title, verb = "Stop the table?", "Stop the table"
            text = (
                "This window serves the table, so nobody can play while you are away. Everything is saved: "
                "Host, then Earlier tables, opens it again under the same links."
            )
        elif self.connection.is_waiting:
            title, verb = "Leave before the table has answered?", "Leave"
            text = "The last thing that you sent may not have reached it. All before that is kept."
        else:
            then()
            return
        self._app.open_dialog(Message(title, text, [STAY, Choice(verb, then)]))

    def close(self) -> None:
        self.connection.close()
        if self._own:
            self._own.stop()
