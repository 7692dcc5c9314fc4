"""Reading a server's messages, which are trusted no more than a file is."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec

from game.engine.state import PUBLIC, REFEREE
from game.errors import SLIPS, BadInput, FieldError
from game.files.base.soundness import raise_first
from game.hosting import messages
from game.hosting.messages import Reply
from game.hosting.network import limits, protocol
from game.hosting.network.battle_inspector import BattleInspector
from game.hosting.network.camp_inspector import check_view
from game.hosting.network.protocol import Label, News, SeatId, Welcome, is_camp
from game.plugin.registry import is_installed

_DAMAGE = msgspec.DecodeError, FieldError, zlib.error, *SLIPS


@contextmanager
def damage_in_words() -> Iterator[None]:
    """Turn whatever a damaged message raises into BadInput."""
    try:
        yield
    except _DAMAGE as error:
        raise BadInput(f"The server has sent something that cannot be used: {error}.") from None


def welcome_in(message: bytes) -> Welcome:
    """Return a server's first message. Raises BadInput."""
    with damage_in_words():
        if (theirs := msgspec.json.decode(message, type=protocol.AnyWelcome).protocol) != protocol.PROTOCOL:
            older = "this Defilade" if theirs > protocol.PROTOCOL else "the server's Defilade"
            versions = f"version {theirs} of the protocol, and this program version {protocol.PROTOCOL}"
            raise BadInput(f"The server speaks {versions}. Update {older}.")
        welcome = msgspec.json.decode(message, type=Welcome)
    if not is_installed(rules := welcome.setup.rules):
        raise BadInput(f'This table needs the plug-in for the "{rules}" rules. Install it, and join again.')
    return welcome


class Inspector:
    """Checks the news at one stage on one connection, from the welcome's on. Each call raises BadInput."""

    def __init__(self, welcome: Welcome, content_of: Callable[[Label], bytes] | None) -> None:
        """Check a welcome's set-up. `content_of` gives a counter's picture; without it, they are left out."""
        self._seat, self._stage, self._content_of = welcome.seat, welcome.stage, content_of
        self._picture_bytes = 0
        self._has_lobby = self._has_camp = False
        with damage_in_words():
            self._battle = BattleInspector(welcome.setup, welcome.seat.side)
            self._check_seats([welcome.seat])

    def replies_in(self, news: News) -> list[Reply[Any]]:
        """Return what a Seat is to take in, once all of the news has been checked."""
        with damage_in_words():
            replies = self._battle.checked(news.replies)
            if news.pictures and self._content_of:
                replies.insert(0, self._pictures(news.pictures, self._content_of))
                self._battle.check_reply(replies[0])
            self._check_table(news)
            if news.camp:
                check_view(news.camp.view, self._seat.side, self._battle.setup.rules.name)
                self._has_camp = True
            has_view = self._has_camp if is_camp(self._stage) else self._battle.has_view
            raise_first({"there is no view": not has_view, "there is no lobby": not self._has_lobby})
        return replies

    def _pictures(self, labels: dict[str, Label], content_of: Callable[[Label], bytes]) -> messages.Pictures:
        self._picture_bytes += sum(label.size for label in labels.values())
        if self._picture_bytes > limits.MOST_REPLY_BYTES:
            raise ValueError("the units' pictures are too large")
        return messages.Pictures({key: content_of(label) for key, label in labels.items()})

    def _check_table(self, news: News) -> None:
        lines = [notice for notice in news.notices if isinstance(notice, protocol.Said | protocol.Pinged)]
        pings = [line.cell for line in lines if isinstance(line, protocol.Pinged)]
        raise_first({"a ping is off the map": any(cell not in self._battle.setup.board for cell in pings)})
        self._check_seats([line.by for line in lines])
        if news.lobby:
            self._check_seats(seats := [info.seat for info in news.lobby.seats])
            raise_first({"the lobby lacks this seat": self._seat not in seats})
            self._has_lobby = True

    def _check_seats(self, seats: Sequence[SeatId]) -> None:
        known = {*self._battle.setup.side_ids, REFEREE, PUBLIC}
        if self._stage is None:  # in a campaign, a side may sit this battle out
            raise_first({"a seat's side is unknown": any(seat.side not in known for seat in seats)})
