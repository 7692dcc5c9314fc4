"""A table that is served from the process of someone who also sits at it."""

from urllib.parse import urlsplit

from game.errors import BadInput
from game.hosting.network.client import RemoteConnection
from game.hosting.network.links import Address, is_loopback, server_of
from game.hosting.network.protocol import SeatId
from game.hosting.network.server import Server
from game.hosting.network.table import Table


class OwnTable:
    def __init__(self, table: Table, address: Address, seat: SeatId) -> None:
        """Serve a table, and join it at `seat`. Raises BadInput, and then has closed the table."""
        table.record.host_seat = seat
        self._table, self.art_warning = table, table.art_warning
        self._server = Server([table], address)
        address = self._server.address
        self._base, self.reach = address.base(), reach_of(address)  # once, since each asks every adapter
        try:
            self.connection = RemoteConnection(address.from_here().base() + self._token(seat))
        except BadInput:
            self.stop()
            raise

    def link(self, seat: SeatId) -> str:
        return self._base + self._token(seat)

    def _token(self, seat: SeatId) -> str:
        return self._table.record.of(seat).token

    def set_player(self, seat: SeatId, computer: str | None) -> None:
        self._server.change(self._table, self._table.set_player, seat, computer).result()

    def replace_link(self, seat: SeatId) -> None:
        self._server.change(self._table, self._table.replace_link, seat, self.connection.seat).result()

    def stop(self) -> None:
        self._server.stop()


def reach_of(address: Address) -> str:
    """Return a sentence on who can reach a server at this address."""
    base = address.base()
    server = server_of(base)
    if is_loopback(address.host):
        return f"Only this machine can join, at {server}."
    if is_loopback(urlsplit(base).hostname or ""):
        return f"This machine is on no network just now, so the links lead to {server}."
    return f"Other machines can join, at {server}."
