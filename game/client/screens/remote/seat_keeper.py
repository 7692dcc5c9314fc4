"""The say over a table's seats, which its referee and whoever serves it have."""

from typing import Protocol

from game.hosting.network.client import RemoteConnection
from game.hosting.network.links import server_of, with_token
from game.hosting.network.protocol import ReplaceLink, SeatId, SetPlayer


class SeatKeeper(Protocol):
    @property
    def reach(self) -> str:
        """A sentence on where the links lead, and from where they work."""

    def link(self, seat: SeatId) -> str: ...
    def set_player(self, seat: SeatId, computer: str | None) -> None: ...
    def replace_link(self, seat: SeatId) -> None: ...


class RefereeKeeper:
    """The SeatKeeper of someone who has come by the referee's link."""

    def __init__(self, connection: RemoteConnection) -> None:
        self._connection = connection

    @property
    def reach(self) -> str:
        return f"The links lead to {server_of(self._connection.link)}, as yours does."

    def link(self, seat: SeatId) -> str:
        token = next(one.token for one in self._connection.lobby.seats if one.seat == seat)
        return with_token(self._connection.link, token or "")

    def set_player(self, seat: SeatId, computer: str | None) -> None:
        self._connection.send(SetPlayer(seat, computer))

    def replace_link(self, seat: SeatId) -> None:
        self._connection.send(ReplaceLink(seat))
