"""The referee's seat. It holds the truth, and can show one side's view of it."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.ai.players import HUMAN
from game.engine.battle import Battle
from game.engine.decisions import Refusal
from game.engine.setup import Scenario
from game.engine.state import REFEREE, Command
from game.engine.step_context import StepContext
from game.engine.view import View
from game.errors import BadInput
from game.files.base.file_kind import require_kind
from game.files.saves.format import Players, Saved, read_save
from game.files.scenario.reader import read_scenario
from game.hosting.campaign_host import CampaignHost
from game.hosting.host import Host
from game.hosting.save_files import SaveFiles
from game.hosting.thinkers import commands_from
from game.referee.editor import PositionEditor
from game.referee.new_position import bare_map

Edit = Callable[[StepContext[Any, Any]], None]


class RefereeSeat:
    def __init__(
        self, editor: PositionEditor, players: Players | None = None, autosaves: bool = True
    ) -> None:
        self.editor, self.files = editor, SaveFiles()
        self.campaign: CampaignHost | None = None  # whose battle this is
        self.viewer = REFEREE  # whose view is on the screen
        self.source = editor.battle.scenario.file  # what F5 reads again
        self._players = players.players if players else {}  # who plays, away from the table
        self._autosaves = autosaves
        self._seed = editor.battle.state.dice.seed if editor.begun else None
        self._ordering: str | None = None
        self._thinking: tuple[View[Any, Any], Future[list[Command]]] | None = None

    @classmethod
    def open(cls, path: Path) -> "RefereeSeat":
        """Return a seat at a map, a scenario or a save."""
        kind = require_kind(path, "scenario", "map", "save")
        if kind == "save":
            seat = cls._resuming(read_save(path), SaveFiles(path))
        else:
            seat = cls(PositionEditor(bare_map(path) if kind == "map" else read_scenario(path)))
        seat.source = path
        return seat

    @classmethod
    def _resuming(cls, saved: Saved, files: SaveFiles) -> "RefereeSeat":
        battle, players = saved
        computers = {side: who for side, who in players.players.items() if side in players.table_computers}
        away = {side: who for side, who in players.players.items() if side not in computers}
        seat = cls(PositionEditor(battle, computers), Players(away))
        seat.files, seat.viewer = files, _first_viewer(seat.editor, players)
        return seat

    @classmethod
    def in_campaign(cls, campaign: CampaignHost) -> "RefereeSeat":
        """Return a seat at the battle that a campaign has just begun or opened."""
        assert campaign.host is not None
        battle, seating = campaign.as_opened or campaign.host.saved
        if seating.table_view is None:  # it has not been at the table, so the computer keeps its sides
            players = campaign.host.players
            computers = tuple(side for side, who in players.items() if who != HUMAN)
            seating = Players(
                players, table_view=REFEREE if campaign.host.is_new else None, table_computers=computers
            )
        seat = cls._resuming(Saved(battle, seating), campaign.files)
        seat.campaign = campaign
        seat.autosave()
        return seat

    @classmethod
    def taking_over(cls, host: Host) -> "RefereeSeat":
        """Return a seat at a host's battle, which goes on saving to the same files."""
        seat = cls(PositionEditor(host.battle), Players(host.players))
        seat.files = host.files
        return seat

    def hand_back(self) -> Host:
        """Return a host for playing on without the referee."""
        host = Host(*self.saved)
        host.files, host.is_new = self.files, False
        if self.campaign:
            self.campaign.host = host
        return host

    @property
    def view(self) -> View[Any, Any]:
        return self.editor.battle.view(self.viewer)

    @property
    def true_battle(self) -> Battle[Any, Any]:
        """The battle as it has been settled, which is what others may be shown."""
        return self.editor.battle

    @property
    def side_to_order(self) -> str | None:
        """The side whose decision is in hand. In one side's view, no other's options are shown."""
        sides = [side for side in self.editor.battle.sides_to_act if side not in self.editor.computers]
        sides = [side for side in sides if self.viewer in (REFEREE, side) and side != REFEREE]
        if self._ordering not in sides:
            self._ordering = sides[0] if sides else None
        return self._ordering

    @property
    def computer_to_play(self) -> str | None:
        """The side that the computer is to decide for. It waits for anyone who decides with it."""
        sides = self.editor.battle.sides_to_act
        return sides[0] if sides and all(side in self.editor.computers for side in sides) else None

    def let_computer_play(self) -> bool:
        """Start the computer thinking, or carry out what it has decided. Return whether it is busy."""
        editor = self.editor
        if (side := self.computer_to_play) is None:
            return False
        view = editor.battle.view(side)
        if self._thinking is None:
            seed = editor.battle.state.dice.seed
            self._thinking = view, commands_from(editor.computers[side], view, seed)
        elif self._thinking[1].done():
            (asked, commands), self._thinking = self._thinking, None
            try:
                if asked is view:  # or else the referee has changed something meanwhile
                    editor.submit_for_computer(side, commands.result())
            except (BadInput, Refusal):
                editor.give_to_computer(side, None)  # it would only fail again
                raise
        return True

    @property
    def saved(self) -> Saved:
        battle, computers = self.editor.battle, self.editor.computers
        players = {
            side: computers.get(side) or self._players.get(side, HUMAN) for side in battle.setup.side_ids
        }
        seen = dict.fromkeys(players, len(battle.journal))
        return Saved(battle, Players(players, seen, self.viewer, tuple(computers)))

    def autosave(self) -> None:
        if self.editor.begun and self._autosaves:
            if (seed := self.editor.battle.state.dice.seed) != self._seed:  # another battle, so other files
                self._seed, self.files = seed, SaveFiles()
            self.files.autosave(self.saved)

    def edit(self, change: Edit, instead: bool = False) -> None:
        with self._refusing_from_view(lambda known: change(StepContext.for_edit(known.setup, known.start))):
            self.editor.edit(change, instead)

    def change_tables(self, tables: dict[str, Any], what: str) -> None:
        def retry(known: Scenario[Any, Any]) -> None:
            PositionEditor(Scenario(known.setup, replace(known.start, agenda=()))).change_tables(tables, what)

        with self._refusing_from_view(retry):
            self.editor.change_tables(tables, what)

    @contextmanager
    def _refusing_from_view(self, retry: Callable[[Scenario[Any, Any]], object]) -> Iterator[None]:
        """Replace a refusal with the one that `retry` meets, given only what the view shows."""
        try:
            yield
        except Refusal:
            battle, view = self.editor.battle, self.view
            if self.viewer == REFEREE or battle.faces_needed:  # dice in the air stop every change alike
                raise
            known = {"", *view.units}
            agenda = tuple(step for step in battle.state.agenda if {step.unit, step.target} <= known)
            retry(Scenario(view.setup, replace(view.state, agenda=agenda)))
            raise Refusal("That cannot be done. Show everything to see why.") from None


def _first_viewer(editor: PositionEditor, players: Players) -> str:
    """Return the view that a save was left in, or else the widest that tells its players no secret."""
    battle = editor.battle
    if players.table_view is not None:
        return players.table_view
    if battle.hides_units or any(battle.state.orders.values()):
        return battle.spoiler_free_viewer([side for side, who in players.players.items() if who == HUMAN])
    return REFEREE
