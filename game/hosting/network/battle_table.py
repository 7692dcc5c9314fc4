"""A table at which one battle is played."""

from collections.abc import Mapping
from pathlib import Path

from game.engine.position import Position
from game.files.saves.format import read_save
from game.hosting.host import Host
from game.hosting.messages import Submit
from game.hosting.network.battle_place import BattlePlace, ServedBattle
from game.hosting.network.place import Place
from game.hosting.network.protocol import SeatId, TableRequest
from game.hosting.network.seats import check_record, is_awaited, new_record, players_of, seats_of
from game.hosting.network.table import Table
from game.hosting.network.table_files import TableFiles, TableRecord, read_record
from game.plugin.ruleset import rules_of

_FEW_UNITS, _FEW_CELLS = 60, 64 * 64


class BattleTable(Table):
    def __init__(self, host: Host, files: TableFiles, record: TableRecord) -> None:
        super().__init__(files, record)
        self._served, setup = ServedBattle(host), host.battle.setup
        self.title, self.rules, self.art_warning = setup.title, rules_of(setup), self._served.art_warning
        self.side_names = {side: setup.name_of(side) for side in setup.side_ids}
        record.take_in(host.acknowledged)
        host.files, host.acknowledged = files, record.acknowledged
        self._tell_who_plays()

    @classmethod
    def open(
        cls, host: Host, folder: Path, computers: Mapping[SeatId, str] = {}, origin: str = ""
    ) -> "BattleTable":
        """Lay a new table. The computer has the host's computer sides, and the commands in `computers`."""
        setup = host.battle.setup
        record = new_record(seats_of(Position(setup, host.battle.state)), host.players, computers, origin)
        return cls(host, TableFiles.new(folder, setup.title), record)

    @classmethod
    def in_files(cls, files: TableFiles) -> "BattleTable":
        host, record = Host(*read_save(files.save_path)), read_record(files.record_path)
        check_record(record, host.battle.setup.side_ids, rules_of(host.battle.setup), files.record_path)
        return cls(host, files, record)

    @property
    def host(self) -> Host:
        return self._served.host

    def is_quick(self, request: TableRequest) -> bool:
        battle = self.host.battle
        is_small = len(battle.state.units) <= _FEW_UNITS and battle.setup.board.index.size <= _FEW_CELLS
        is_one_command = isinstance(request, Submit) and len(request.commands) == 1
        return is_small and is_one_command and not self.files.trouble

    def _save(self) -> None:
        self.files.autosave(self.host.saved)

    def _place_for(self, seat: SeatId) -> Place:
        return BattlePlace(self._served, seat)

    def _is_awaited(self, seat: SeatId) -> bool:
        return is_awaited(self.host, seat)

    def _tell_who_plays(self) -> None:
        self.host.players |= players_of(self.record)
