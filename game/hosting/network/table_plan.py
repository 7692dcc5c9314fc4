"""What someone settles before serving a table from their window."""

from pathlib import Path

from game.ai.players import HUMAN
from game.engine.decisions import Refusal
from game.engine.position import Position
from game.errors import BadInput
from game.files.base.file_kind import SAVE_SUFFIX
from game.files.saves.format import Players, Saved, read_save
from game.hosting.host import Host
from game.hosting.network.links import Address
from game.hosting.network.own_table import OwnTable
from game.hosting.network.protocol import WATCHER, SeatId
from game.hosting.network.table import Table, seats_of
from game.hosting.network.table_files import read_record, tables_folder


class TablePlan:
    def __init__(self, saved: Saved) -> None:
        """Plan a new table, at which the planner has the first seat and the others come by links."""
        self._saved, self.setup = saved, saved.battle.setup
        seats = seats_of(Position(self.setup, saved.battle.state))
        self.computers: dict[SeatId, str | None] = dict.fromkeys(seats)  # for each player's seat
        self.own_seat, self.address = seats[0], Address()
        self._record_path: Path | None = None

    @classmethod
    def resuming(cls, record_path: Path) -> "TablePlan":
        """Return the plan of an earlier table, as it was last served. Raises BadInput."""
        record, plan = read_record(record_path), cls(read_save(record_path.with_suffix(SAVE_SUFFIX)))
        if record.address and record.address.cert:
            raise BadInput("This table is served with TLS. Resume it with `defilade serve`.", record_path)
        players = (one for one in record.seats if one.seat.side in plan.setup.side_ids)
        plan.computers = {one.seat: one.computer for one in players}
        plan.own_seat, plan.address = record.host_seat or WATCHER, record.address or Address()
        plan._record_path = record_path
        return plan

    def sit_at(self, seat: SeatId) -> None:
        self.own_seat = seat
        if seat in self.computers:
            self.computers[seat] = None

    def give_away(self, seat: SeatId, computer: str | None) -> None:
        """Give a seat to a computer player, or with None to whoever gets its link."""
        self.computers[seat] = computer
        if seat == self.own_seat:
            self.own_seat = WATCHER

    def open(self) -> OwnTable:
        """Serve the table. Raises BadInput."""
        table = self._resumed(self._record_path) if self._record_path else self._laid()
        return OwnTable(table, self.address, self.own_seat)

    def _laid(self) -> Table:
        battle, saved = self._saved
        host = Host(battle, Players(dict.fromkeys(self.setup.side_ids, HUMAN), saved.seen, ready=saved.ready))
        return Table.open(host, tables_folder(), {seat: who for seat, who in self.computers.items() if who})

    def _resumed(self, record_path: Path) -> Table:
        table = Table.resume(record_path)
        try:
            for seat, computer in self.computers.items():
                table.set_player(seat, computer)
        except Refusal as refusal:
            table.files.close()
            raise BadInput(str(refusal), record_path) from None
        return table
