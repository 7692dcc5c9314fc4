"""The decisions that wait for a table's computer players."""

from concurrent.futures import Future
from typing import Any, NamedTuple

from game.ai.players import HUMAN
from game.engine.state import Command
from game.engine.view import View
from game.hosting.host import Host
from game.hosting.messages import ViewData
from game.hosting.network.protocol import SeatId
from game.hosting.network.seats import acting_commander, is_awaited
from game.hosting.network.table_files import TableRecord
from game.hosting.thinkers import commands_from


class ComputerTurn(NamedTuple):
    """A decision that a computer player is to make."""

    seat: SeatId
    who: str
    view: View[Any, Any]
    seed: int

    def think(self) -> Future[list[Command]]:
        return commands_from(self.who, self.view, self.seed)

    def is_same(self, other: "ComputerTurn") -> bool:
        return self.who == other.who and ViewData.of(self.view) == ViewData.of(other.view)


def next_turn(host: Host, record: TableRecord) -> ComputerTurn | None:
    for one in record.player_seats:
        if one.computer and is_awaited(host, one.seat):
            has_whole_side = host.players[one.seat.side] != HUMAN
            seat = SeatId(one.seat.side, None if has_whole_side else acting_commander(host, one.seat))
            view = host.battle.view(seat.side).for_commander(seat.commander)
            return ComputerTurn(seat, one.computer, view, host.battle.state.dice.seed)
    return None
