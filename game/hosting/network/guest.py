"""One client at a table, for as long as its connection lasts."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.engine.codec import as_raw
from game.engine.decisions import Refusal
from game.hosting.messages import Pictures, Refused, Reply
from game.hosting.network import limits
from game.hosting.network.parcels import Parcel, parcel_of
from game.hosting.network.place import Answer, Place
from game.hosting.network.protocol import PROTOCOL, Label, Lobby, News, Notice, Pinged, SeatId, Welcome


class Downloaded(NamedTuple):
    """The answer to a request that took long."""

    number: int
    answer: Answer


def downloaded(number: int, work: Callable[[], Answer]) -> Downloaded:
    try:
        return Downloaded(number, work())
    except Refusal as refusal:
        return Downloaded(number, Refused(str(refusal)))


class Guest:
    def __init__(self, seat: SeatId, place: Place) -> None:
        self.seat, self.place = seat, place
        self.replies: list[Reply[Any]] = []  # these two wait to be sent
        self.notices: list[Notice] = []
        self.parcels: dict[Label, Parcel] = {}  # those that it may ask for
        self.news_sent = 0
        self.done: int | None = None  # the number of its last request, until it has been told
        self.first_unanswered: int | None = None  # while the disk is full
        self.sent_away: str | None = None  # why it has lost its place
        self.downloads, self.chat = limits.download_allowance(), limits.chat_allowance()
        self._lobby: Lobby | None = None  # as last sent. With none, a welcome is due

    def move_to(self, place: Place) -> None:
        self.place, self.replies, self._lobby = place, [], None
        self.notices = [notice for notice in self.notices if not isinstance(notice, Pinged)]

    def take_message(self, lobby: Lobby, may_play: bool, is_saved: bool) -> Welcome | News | None:
        """Return all that is new to it, if anything is. No request is done until the table `is_saved`."""
        is_new_here = self._lobby is None
        news = self._take_news(lobby, may_play, is_saved)
        if news is None or not is_new_here:
            return news
        setup, art = self.place.greeting()
        return Welcome(PROTOCOL, self.seat, setup, news, self.offer(art) if art else None, self.place.stage)

    def _take_news(self, lobby: Lobby, may_play: bool, is_saved: bool) -> News | None:
        replies, replica, camp = self.place.take_news(self.replies, may_play, self.offer)
        notices, self.notices, self.replies = tuple(self.notices), [], []
        new_lobby, self._lobby = None if lobby == self._lobby else lobby, lobby
        done, self.done = self.done if is_saved else None, None
        if not (replies or notices or new_lobby or done or replica or camp):
            return None
        self.news_sent += 1
        pngs = {key: png for one in replies if isinstance(one, Pictures) for key, png in one.pngs.items()}
        pictures = {key: self.offer(parcel_of(png)) for key, png in pngs.items()}
        rest = as_raw([one for one in replies if not isinstance(one, Pictures)])
        return News(rest, notices, new_lobby, done, pictures, replica, camp)

    def take_download(self, download: Downloaded) -> None:
        if isinstance(download.answer, Notice):
            self.notices.append(download.answer)
        else:
            self.replies.append(download.answer)
        self.done = download.number

    def offer(self, parcel: Parcel) -> Label:
        self.parcels[parcel.label] = parcel
        return parcel.label

    def note_caught_up(self, heard: int) -> None:
        """Record that its player has seen all that was sent, unless some of that is still on its way."""
        if heard == self.news_sent:
            self.place.note_caught_up()
