"""A game on a server, and its guests. It knows nothing of sockets, and serves one call at a time."""

from abc import ABC, abstractmethod
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import msgspec

from game.ai.players import why_cannot_play
from game.engine.decisions import Refusal
from game.engine.state import Command
from game.errors import BadInput
from game.hosting.host import Host
from game.hosting.messages import Refused
from game.hosting.network import chat, protocol
from game.hosting.network.computer_turns import ComputerTurn, next_turn
from game.hosting.network.guest import Downloaded, Guest, downloaded
from game.hosting.network.links import new_token
from game.hosting.network.place import NOT_FROM_HERE, Place
from game.hosting.network.protocol import REFEREE_SEAT, WATCHER, Ask, Lobby, SeatId, SeatInfo, TableRequest
from game.hosting.network.table_files import TableFiles, TableRecord
from game.plugin.ruleset import RuleSet

LINK_REPLACED = "This link has been replaced. Ask the host for the new one."
_CLIENTS_REMEMBERED, _REFUSALS_REMEMBERED = 8, 16  # for each seat
_OF_ANY_STAGE = protocol.Say, protocol.SetPlayer, protocol.ReplaceLink


class _Refused(NamedTuple):
    """A request that was refused. The line may drop before its sender hears why."""

    client: str
    number: int
    why: str


class Table(ABC):
    """A table's seats, guests and chat. A BattleTable or a CampaignTable says what is played at it."""

    title: str
    rules: RuleSet[Any, Any]
    side_names: dict[str, str]
    art_warning: str | None = None  # why guests do not see the map in its own art

    def __init__(self, files: TableFiles, record: TableRecord) -> None:
        self.files, self.record = files, record
        self.guests: list[Guest] = []
        self.stoppage: str | None = None  # what keeps play from going on, apart from the disk
        self._refused: dict[SeatId, deque[_Refused]] = defaultdict(lambda: deque(maxlen=_REFUSALS_REMEMBERED))

    @property
    @abstractmethod
    def host(self) -> Host | None:
        """The host of the battle that is under way."""

    @abstractmethod
    def _save(self) -> None:
        """Write the save, or set the files' `trouble`."""

    @abstractmethod
    def _place_for(self, seat: SeatId) -> Place:
        """Return the place for someone who joins."""

    @abstractmethod
    def _is_awaited(self, seat: SeatId) -> bool: ...

    @abstractmethod
    def _tell_who_plays(self) -> None:
        """Tell the host which sides are the computer's."""

    def _settle(self) -> None:  # noqa: B027 - optional
        """Do whatever follows by itself from a change."""

    def write(self) -> None:
        """Put all of it on disk. Raises BadInput."""
        self._save()
        if self.files.trouble:
            raise BadInput(self.files.trouble, self.files.save_path)
        self.files.write_record(self.record)

    def _write_record(self) -> None:
        if self.files.trouble:  # the record would count as done a command that the save lacks
            raise Refusal(f"That will be forgotten if the server restarts. {self.files.trouble}")
        try:
            self.files.write_record(self.record)
        except BadInput as error:
            raise Refusal(f"That will be forgotten if the server restarts. {error.cause}") from None

    # Who is here

    def join(self, seat: SeatId) -> Guest:
        if seat != WATCHER:
            self._send_away(seat, "This link has been opened somewhere else.")
        guest = Guest(seat, self._place_for(seat))
        guest.notices += [line for line in self.record.chat if chat.hears(seat, line)]
        self.guests.append(guest)
        return guest

    def leave(self, guest: Guest) -> None:
        self.guests = [one for one in self.guests if one is not guest]
        if guest.seat == REFEREE_SEAT and not self._has_referee_at(guest.place.stage):
            guest.place.carry_on_alone()
            self._settle()

    def _has_referee_at(self, stage: int | None) -> bool:
        return any(one.seat == REFEREE_SEAT and one.place.stage == stage for one in self.guests)

    def _send_away(self, seat: SeatId, why: str) -> None:
        for guest in [guest for guest in self.guests if guest.seat == seat]:
            guest.sent_away = why
            self.guests.remove(guest)

    # What guests are sent

    def news(self, guest: Guest) -> bytes | None:
        """Return all that is new to a guest, or None if nothing is. Its first message is its welcome."""
        message = None if guest.sent_away else self._message_for(guest)
        return None if message is None else msgspec.json.encode(message)

    def _message_for(self, guest: Guest) -> protocol.Welcome | protocol.News | None:
        return guest.take_message(self.lobby(guest), self._may_play(guest), is_saved=not self.files.trouble)

    def _may_play(self, guest: Guest) -> bool:
        return self.record.of(guest.seat).computer is None

    def lobby(self, guest: Guest) -> Lobby:
        """Return the seats. Only the referee learns of a computer's side that is elsewhere in a campaign."""
        present, is_referee = [one.seat for one in self.guests], guest.seat == REFEREE_SEAT
        here = guest.place.setup.side_ids
        seats = tuple(
            SeatInfo(
                one.seat,
                one.computer,
                present.count(one.seat),
                self._is_awaited(one.seat),
                one.token if is_referee else None,
            )
            for one in self.record.seats
            if is_referee or not one.computer or one.seat.side in here or one.seat == guest.seat
        )
        absent = (one.seat.side for one in seats if one.seat.is_player and one.seat.side not in here)
        return Lobby(
            seats, self.files.trouble or self.stoppage, {side: self.side_names[side] for side in absent}
        )

    # What guests ask

    def is_quick(self, request: TableRequest) -> bool:
        """Return whether a request takes only a few milliseconds, and writes no file but the save."""
        return False

    def answer(self, guest: Guest, ask: Ask) -> Callable[[], Downloaded] | None:
        """Carry out a guest's request, once only. Return any long work that is left, which needs no table."""
        if guest.sent_away:
            return None
        if self.files.trouble:
            self._save()
        if self.files.trouble or ask.number > (guest.first_unanswered or ask.number):
            guest.first_unanswered = guest.first_unanswered or ask.number
            return None  # unanswered, the client will ask again, from the first
        guest.first_unanswered, request = None, ask.request
        is_outdated = ask.stage != guest.place.stage and not isinstance(request, _OF_ANY_STAGE)
        try:
            if isinstance(request, protocol.AskPiece):
                raise Refusal(NOT_FROM_HERE)
            if isinstance(request, protocol.Download) and not is_outdated:
                if not guest.downloads.spend():
                    raise Refusal("That is too many replays and saves at once. Try again in a moment.")
                return partial(downloaded, ask.number, guest.place.download(request, guest.offer))
            if not is_outdated:
                self._carry_out_once(guest, ask, request)
        except Refusal as refusal:
            guest.replies.append(Refused(str(refusal)))
        guest.done = ask.number
        self._settle()
        return None

    def _carry_out_once(self, guest: Guest, ask: Ask, request: TableRequest) -> None:
        """Carry out a request that is new. One that was refused is refused again, in the same words."""
        refused = self._refused[guest.seat]
        if self._is_new(guest.seat, ask):
            try:
                self._carry_out(guest, request)
            except Refusal as refusal:
                refused.append(_Refused(ask.client, ask.number, str(refusal)))
                raise
        for one in refused:
            if (one.client, one.number) == (ask.client, ask.number):
                raise Refusal(one.why)

    def _is_new(self, seat: SeatId, ask: Ask) -> bool:
        """Note a request's number, where it will be saved with its effects, and return whether it is new."""
        numbers = dict(self.record.acknowledged.get(str(seat), {}))
        if ask.number <= numbers.pop(ask.client, 0):
            return False
        recent = [*numbers.items(), (ask.client, ask.number)][-_CLIENTS_REMEMBERED:]
        self.record.acknowledged[str(seat)] = dict(recent)
        return True

    def _carry_out(self, guest: Guest, request: TableRequest) -> None:
        match request:
            case protocol.Say():
                chat.say(guest, request, self.guests, self.record.chat)
                self._write_record()
            case protocol.Ping():
                chat.ping(guest, request, self.guests)
            case protocol.SetPlayer(other, who) if guest.seat == REFEREE_SEAT:
                self.set_player(other, who)
            case protocol.ReplaceLink(other) if guest.seat == REFEREE_SEAT:
                self.replace_link(other, guest.seat)
            case _:
                guest.place.carry_out(request, self._may_play(guest))

    # The referee's say over the seats

    def set_player(self, seat: SeatId, computer: str | None) -> None:
        """Hand a seat to a computer player, or with None back to whoever has its link. Raises Refusal."""
        if not seat.is_player:
            raise Refusal("The computer can only take a player's seat.")
        if computer is not None and (why := why_cannot_play(computer, self.rules)):
            raise Refusal(why)
        self.record.of(seat).computer, self.stoppage = computer, None
        try:
            self._write_record()  # first, since a restart takes the players from it
        finally:
            self._tell_who_plays()
            self._settle()

    def replace_link(self, seat: SeatId, by: SeatId | None = None) -> None:
        """Send away whoever has the seat, except a referee who has asked for it and is told the new link."""
        self.record.of(seat).token = new_token()
        if not seat == by == REFEREE_SEAT:
            self._send_away(seat, LINK_REPLACED)
        self._write_record()

    # The computer

    def computer_turn(self) -> ComputerTurn | None:
        """Return a decision that waits for a computer player, if any does."""
        return next_turn(self.host, self.record) if self.host and not self.files.trouble else None

    def submit_for_computer(self, turn: ComputerTurn, commands: list[Command]) -> None:
        """Carry out a computer player's commands, unless its decision has changed meanwhile."""
        if self.host and (now := self.computer_turn()) and now.is_same(turn):
            self.host.submit(turn.seat.side, *commands, commander=turn.seat.commander)
            self._settle()

    def retire_computer(self, turn: ComputerTurn) -> None:
        """Take a side from a computer player that has failed. It would only fail again."""
        for one in self.record.player_seats:
            if one.seat.side == turn.seat.side and one.computer == turn.who:
                one.computer = None
        self._tell_who_plays()
        name = self.side_names[turn.seat.side]
        self.stoppage = f"The computer has failed to play {name}. Someone can take over by its link."
