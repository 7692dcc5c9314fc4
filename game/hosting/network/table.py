"""One battle on a server, and its guests. It knows nothing of sockets, and serves one call at a time."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.ai.players import HUMAN, decide, why_cannot_play
from game.engine.battle import Battle
from game.engine.decisions import Refusal
from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.state import PUBLIC, REFEREE, Command
from game.engine.view import View
from game.errors import BadInput
from game.files.saves.format import read_save
from game.files.saves.map_art import stand_in_warning
from game.hosting import messages
from game.hosting.commanders import commanders_of
from game.hosting.host import Host
from game.hosting.network import downloads, limits, protocol
from game.hosting.network.guest import Downloaded, Guest, acting_commander, is_awaited
from game.hosting.network.links import new_token
from game.hosting.network.parcels import map_parcel
from game.hosting.network.protocol import REFEREE_SEAT, WATCHER, Ask, Lobby, News, SeatId, SeatInfo
from game.hosting.network.referee_desk import RefereeDesk
from game.hosting.network.referee_messages import RefereeRequest
from game.hosting.network.table_files import SeatRecord, TableFiles, TableRecord, damaged_record, read_record
from game.plugin.ruleset import rules_of

_CHAT_KEPT = 100  # lines to all, and as many for each team
_CLIENTS_REMEMBERED = 8  # for each seat


def seats_of(position: Position[Any, Any]) -> list[SeatId]:
    """Return the players' seats: one for each commander, and one for each side that has none."""
    named = {side: commanders_of(position, side) or [""] for side in position.setup.side_ids}
    return [SeatId(side, name or None) for side, names in named.items() for name in names]


def _check_record(record: TableRecord, setup: Setup[Any, Any], path: Path) -> None:
    """Raise BadInput if a record is not one that this battle can be served under."""
    seats, sides = [one.seat for one in record.seats], {*setup.side_ids, REFEREE, PUBLIC}
    if {seat.side for seat in seats} != sides or not {line.by.side for line in record.chat} <= sides:
        raise damaged_record(path, "has other sides than its battle")
    if not len(seats) == len(set(seats)) == len({one.token for one in record.seats}):
        raise damaged_record(path, "has a seat or a link twice")
    for one in record.seats:
        if one.computer and (why := why_cannot_play(one.computer, rules_of(setup))):
            raise BadInput(why, path)


class ComputerTurn(NamedTuple):
    """A decision that a computer player is to make."""

    seat: SeatId
    who: str
    view: View[Any, Any]
    seed: int

    def think(self) -> list[Command]:
        return decide(self.who, self.view, self.seed)


class Table:
    def __init__(self, host: Host, files: TableFiles, record: TableRecord) -> None:
        self.host, self.files, self.record = host, files, record
        self.guests: list[Guest] = []
        self._computer_trouble: str | None = None
        self.art_warning: str | None = None  # why guests do not see the map in its own art
        try:
            self._art = map_parcel(host.battle.setup)
        except BadInput as error:
            self._art, self.art_warning = None, stand_in_warning(error)
        host.files = files
        self._desk = RefereeDesk(host)
        for seat, numbers in record.acknowledged.items():
            saved = host.acknowledged.setdefault(seat, {})
            saved |= {client: max(number, saved.get(client, 0)) for client, number in numbers.items()}
        self._tell_host_who_plays()

    @classmethod
    def open(
        cls, host: Host, folder: Path, computers: Mapping[SeatId, str] = {}, origin: str = ""
    ) -> "Table":
        """Lay a new table. The computer has the host's computer sides, and the commands in `computers`."""
        seats = [
            SeatRecord(seat, new_token()) for seat in seats_of(Position(host.battle.setup, host.battle.state))
        ]
        for one in seats:
            who = computers.get(one.seat, host.players[one.seat.side])
            one.computer = None if who == HUMAN else who
        seats += [SeatRecord(REFEREE_SEAT, new_token()), SeatRecord(WATCHER, new_token())]
        return cls(host, TableFiles.new(folder, host.battle.setup.title), TableRecord(seats, origin))

    @classmethod
    def resume(cls, record_path: Path) -> "Table":
        files = TableFiles(record_path)
        try:
            host, record = Host(*read_save(files.save_path)), read_record(record_path)
            _check_record(record, host.battle.setup, record_path)
            return cls(host, files, record)
        except BadInput:
            files.close()
            raise

    def write(self) -> None:
        """Put all of it on disk. Raises BadInput."""
        self.files.autosave(self.host.saved)
        if self.files.trouble:
            raise BadInput(self.files.trouble, self.files.save_path)
        self.files.write_record(self.record)

    # Who is here

    @property
    def player_seats(self) -> list[SeatRecord]:
        return [one for one in self.record.seats if one.seat.side in self.host.players]

    def _record_of(self, seat: SeatId) -> SeatRecord:
        if found := next((one for one in self.record.seats if one.seat == seat), None):
            return found
        raise Refusal("There is no such seat.")

    def _tell_host_who_plays(self) -> None:
        """Make a side the computer's if one computer player has all of its commands."""
        for side in self.host.players:
            first, *others = {
                one.computer or HUMAN for one in self.player_seats if one.seat.side == side
            } or {HUMAN}
            self.host.players[side] = HUMAN if others else first

    def join(self, seat: SeatId) -> Guest:
        if seat != WATCHER:
            self._send_away(seat, "This link has been opened somewhere else.")
        if seat == REFEREE_SEAT:
            self._desk.welcome()
        guest = Guest(self.host, seat)
        guest.notices += [line for line in self.record.chat if self._hears(seat, line)]
        self.guests.append(guest)
        return guest

    def leave(self, guest: Guest) -> None:
        self.guests = [one for one in self.guests if one is not guest]
        if guest.seat == REFEREE_SEAT and all(one.seat != REFEREE_SEAT for one in self.guests):
            self._desk.carry_on_alone()

    def _send_away(self, seat: SeatId, why: str) -> None:
        for guest in [guest for guest in self.guests if guest.seat == seat]:
            guest.sent_away = why
            self.guests.remove(guest)

    def lobby(self, with_tokens: bool = False) -> Lobby:
        present = [guest.seat for guest in self.guests]
        seats = (
            SeatInfo(
                one.seat,
                one.computer,
                present.count(one.seat),
                is_awaited(self.host, one.seat),
                one.token if with_tokens else None,
            )
            for one in self.record.seats
        )
        return Lobby(tuple(seats), self.files.trouble or self._computer_trouble)

    # What guests are sent

    def welcome(self, guest: Guest) -> bytes:
        news = self._news(guest)
        assert news is not None
        art = guest.offer(self._art) if self._art else None
        return msgspec.json.encode(
            protocol.Welcome(protocol.PROTOCOL, guest.seat, guest.outbox.greeting, news, art)
        )

    def news(self, guest: Guest) -> bytes | None:
        """Return all that is new to a guest, or None if nothing is."""
        news = None if guest.sent_away else self._news(guest)
        return None if news is None else msgspec.json.encode(news)

    def _news(self, guest: Guest) -> News | None:
        replies = guest.take_replies(may_play=self._record_of(guest.seat).computer is None)
        notices, guest.notices = tuple(guest.notices), []
        before, guest.lobby = guest.lobby, self.lobby(with_tokens=guest.seat == REFEREE_SEAT)
        lobby = None if guest.lobby == before else guest.lobby
        done, guest.done = None if self.files.trouble else guest.done, None
        replica = self._desk.take_update() if guest.seat == REFEREE_SEAT and not guest.sent_away else None
        if not (replies or notices or lobby or done or replica):
            return None
        guest.news_sent += 1
        pictures = guest.offer_pictures(replies)
        return News(msgspec.Raw(msgspec.json.encode(replies)), notices, lobby, done, pictures, replica)

    # What guests ask

    def answer(self, guest: Guest, ask: Ask) -> Callable[[], Downloaded] | None:
        """Carry out a guest's request, once only. Return any long work that is left, which needs no table."""
        if guest.sent_away:
            return None
        if self.files.trouble:
            self.files.autosave(self.host.saved)
        if self.files.trouble or ask.number > (guest.first_unanswered or ask.number):
            guest.first_unanswered = guest.first_unanswered or ask.number
            return None  # unanswered, the client will ask again, from the first
        guest.first_unanswered = None
        if isinstance(ask.request, downloads.Download):
            battle = self.host.battle
            copy = Battle(battle.scenario, battle.state, battle.journal)
            return partial(downloads.answer, guest, ask, copy, dict(self.host.players))
        guest.done = ask.number
        try:
            if self._is_new(guest.seat, ask):
                self._carry_out(guest, ask.request)
        except Refusal as refusal:
            guest.replies.append(messages.Refused(str(refusal)))
        return None

    def _is_new(self, seat: SeatId, ask: Ask) -> bool:
        """Note a request's number, where it will be saved with its effects, and return whether it is new."""
        numbers = dict(self.host.acknowledged.get(str(seat), {}))
        if ask.number <= numbers.pop(ask.client, 0):
            return False
        recent = [*numbers.items(), (ask.client, ask.number)][-_CLIENTS_REMEMBERED:]
        self.host.acknowledged[str(seat)] = dict(recent)
        return True

    def _carry_out(self, guest: Guest, request: protocol.TableRequest | protocol.AskPiece) -> None:
        host, seat = self.host, guest.seat
        match request:
            case messages.Submit(commands):
                self._check_plays(seat)
                if len(commands) > limits.MOST_COMMANDS_A_UNIT * (len(host.battle.view(seat.side).units) + 1):
                    raise Refusal("That is too many commands at once.")
                host.submit(seat.side, *commands, commander=acting_commander(host, seat))
            case messages.Undo():
                self._check_plays(seat)
                if not is_awaited(host, seat):
                    raise Refusal("It is not your decision.")
                host.undo(seat.side, acting_commander(host, seat))
            case protocol.Say(text, to_team):
                self._pass_on(guest, protocol.Said(seat, text, to_team))
            case protocol.Ping(cell, to_team) if cell in host.battle.setup.board:
                self._pass_on(guest, protocol.Pinged(seat, cell, to_team))
            case protocol.SetPlayer(other, who) if seat == REFEREE_SEAT:
                self.set_player(other, who)
            case protocol.ReplaceLink(other) if seat == REFEREE_SEAT:
                self.replace_link(other, seat)
            case _ if isinstance(request, RefereeRequest) and seat == REFEREE_SEAT:
                self._desk.carry_out(request)
            case _:
                raise Refusal("That cannot be done from this seat.")

    def _check_plays(self, seat: SeatId) -> None:
        if seat.side not in self.host.players:
            raise Refusal("This seat gives no orders.")
        if self._record_of(seat).computer:
            raise Refusal("The computer is playing this seat.")

    # Chat

    def _team_of(self, line: protocol.Said | protocol.Pinged) -> str | None:
        return self.host.battle.setup.team_of(line.by.side) if line.to_team else None

    def _hears(self, seat: SeatId, line: protocol.Said | protocol.Pinged) -> bool:
        return seat == REFEREE_SEAT or self._team_of(line) in (
            None,
            self.host.battle.setup.team_of(seat.side),
        )

    def _pass_on(self, speaker: Guest, line: protocol.Said | protocol.Pinged) -> None:
        if not speaker.chat.spend():
            raise Refusal("That is too much chat at once. Try again in a moment.")
        for guest in self.guests:
            if self._hears(guest.seat, line) and len(guest.notices) < 10 * _CHAT_KEPT:
                guest.notices.append(line)
        if isinstance(line, protocol.Said):
            alike = [one for one in self.record.chat if self._team_of(one) == self._team_of(line)]
            if len(alike) >= _CHAT_KEPT:
                self.record.chat.remove(alike[0])
            self.record.chat.append(line)
            self._write_record()

    def _write_record(self) -> None:
        self.record.acknowledged = self.host.acknowledged
        try:
            self.files.write_record(self.record)
        except BadInput as error:
            raise Refusal(f"That will be forgotten if the server restarts. {error.cause}") from None

    # The referee's say over the seats

    def set_player(self, seat: SeatId, computer: str | None) -> None:
        """Hand a seat to a computer player, or with None back to whoever has its link. Raises Refusal."""
        if seat.side not in self.host.players:
            raise Refusal("The computer can only take a player's seat.")
        if computer is not None and (why := why_cannot_play(computer, rules_of(self.host.battle.setup))):
            raise Refusal(why)
        self._record_of(seat).computer, self._computer_trouble = computer, None
        self._tell_host_who_plays()
        self._write_record()

    def replace_link(self, seat: SeatId, by: SeatId | None = None) -> None:
        """Send away whoever has the seat, except a referee who has asked for it and is told the new link."""
        self._record_of(seat).token = new_token()
        if not seat == by == REFEREE_SEAT:
            self._send_away(seat, "This link has been replaced. Ask the host for the new one.")
        self._write_record()

    # The computer

    def computer_turn(self) -> ComputerTurn | None:
        """Return a decision that waits for a computer player, if any does."""
        host = self.host
        for one in self.player_seats:
            if one.computer and not self.files.trouble and is_awaited(host, one.seat):
                has_whole_side = host.players[one.seat.side] != HUMAN
                seat = SeatId(one.seat.side, None if has_whole_side else acting_commander(host, one.seat))
                view = host.battle.view(seat.side).for_commander(seat.commander)
                return ComputerTurn(seat, one.computer, view, host.battle.state.dice.seed)
        return None

    def finish(self, turn: ComputerTurn, commands: list[Command]) -> None:
        """Carry out a computer player's commands, unless its decision has changed meanwhile."""
        now = self.computer_turn()
        if now and now.who == turn.who and messages.ViewData.of(now.view) == messages.ViewData.of(turn.view):
            self.host.submit(turn.seat.side, *commands, commander=turn.seat.commander)

    def give_up(self, turn: ComputerTurn) -> None:
        """Take a side from a computer player that has failed. It would only fail again."""
        for one in self.player_seats:
            if one.seat.side == turn.seat.side and one.computer == turn.who:
                one.computer = None
        self._tell_host_who_plays()
        name = self.host.battle.setup.name_of(turn.seat.side)
        self._computer_trouble = f"The computer has failed to play {name}. Someone can take over by its link."
