"""What someone settles before serving a table from their window."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from game.ai.players import HUMAN
from game.campaign.interlude import setup_between
from game.campaign.save import SavedCampaign, read_campaign_save
from game.engine.decisions import Refusal
from game.engine.position import Position
from game.errors import BadInput
from game.files.base.file_kind import CAMPAIGN_SUFFIX
from game.files.saves.format import Saved, read_save
from game.hosting.host import Host
from game.hosting.network.battle_table import BattleTable
from game.hosting.network.campaign_table import CampaignTable
from game.hosting.network.links import Address
from game.hosting.network.own_table import OwnTable
from game.hosting.network.protocol import WATCHER, SeatId
from game.hosting.network.resume import resume_table
from game.hosting.network.seats import campaign_seats, seats_of
from game.hosting.network.table import Table
from game.hosting.network.table_files import read_record, save_beside, tables_folder


class TablePlan:
    def __init__(self, saved: Saved | SavedCampaign) -> None:
        """Plan a new table, at which the planner has the first seat and the others come by links."""
        self._saved, self.is_campaign = saved, isinstance(saved, SavedCampaign)
        if isinstance(saved, Saved):
            self.setup = saved.battle.setup
            self.title, seats = self.setup.title, seats_of(Position(self.setup, saved.battle.state))
            self.own_seat, self.side_names = seats[0], {}
        else:
            campaign, plan = saved.campaign, saved.campaign.plan
            self.setup = setup_between(campaign)
            self.side_names = plan.side_names  # some are not in the set-up
            self.title, seats = plan.title, campaign_seats(campaign)
            self.own_seat = next(seat for seat in seats if seat.side == plan.side)
        self.computers: dict[SeatId, str | None] = dict.fromkeys(seats)  # for each player's seat
        self.address = Address()
        self._record_path: Path | None = None

    @classmethod
    def resuming(cls, record_path: Path) -> "TablePlan":
        """Return the plan of an earlier table, as it was last served. Raises BadInput."""
        record, save = read_record(record_path), save_beside(record_path)
        plan = cls(read_campaign_save(save) if save.suffix == CAMPAIGN_SUFFIX else read_save(save))
        if record.address and record.address.cert:
            raise BadInput("This table is served with TLS. Resume it with `defilade serve`.", record_path)
        plan.computers = {one.seat: one.computer for one in record.player_seats}
        plan.own_seat, plan.address = record.host_seat or WATCHER, record.address or Address()
        plan._record_path = record_path
        return plan

    def seat_players(self, players: Mapping[str, str]) -> None:
        """Give the computer the sides that it has in `players`. The planner takes a human's, if any is."""
        self.computers = {
            seat: None if players[seat.side] == HUMAN else players[seat.side] for seat in self.computers
        }
        if self.computers.get(self.own_seat):
            self.own_seat = next((seat for seat, who in self.computers.items() if not who), WATCHER)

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
        computers = {seat: who for seat, who in self.computers.items() if who}
        if isinstance(self._saved, SavedCampaign):
            campaign = replace(self._saved.campaign, players=dict.fromkeys(self.side_names, HUMAN))
            return CampaignTable.open(self._saved._replace(campaign=campaign), tables_folder(), computers)
        battle, saved = self._saved
        host = Host(battle, saved.reseated(dict.fromkeys(self.setup.side_ids, HUMAN)))
        return BattleTable.open(host, tables_folder(), computers)

    def _resumed(self, record_path: Path) -> Table:
        table = resume_table(record_path)
        try:
            for seat, computer in self.computers.items():
                table.set_player(seat, computer)
        except Refusal as refusal:
            table.files.close()
            raise BadInput(str(refusal), record_path) from None
        return table
