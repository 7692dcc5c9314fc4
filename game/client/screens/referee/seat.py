"""The referee's seat: every order is given by hand, nothing is handed over, and all can be taken back."""

from pathlib import Path

from game.ai.players import HUMAN
from game.engine.state import REFEREE, Command
from game.files.saves.format import Players
from game.hosting.local_seat import LocalSeat
from game.referee.editor import PositionEditor


class RefereeSeat(LocalSeat):
    """`viewer` is whose decision is in hand, and `eyes` whose view is on the screen."""

    def __init__(
        self, desk: PositionEditor, seating: Players | None = None, opened_from: Path | None = None
    ) -> None:
        self.desk = desk
        self.eyes = _first_view(desk, seating) if seating and opened_from else REFEREE
        self.source = opened_from or desk.battle.scenario.file  # what F5 reads again
        self._seed = desk.battle.state.dice.seed if desk.begun else None
        self.players_outside = seating.players if seating else None  # who plays, away from the table
        super().__init__(desk.battle, Players(dict.fromkeys(desk.setup.side_ids, HUMAN)), opened_from)

    def _take_seats(self) -> None:
        """The desk has arranged the dice and the calls already."""

    @property
    def hand_over_to(self) -> str | None:
        return None

    @property
    def next_human(self) -> str | None:
        """Through one side's eyes, the other's options are not to be seen."""
        deciders = [
            side for side in self.battle.sides_to_act if self.eyes in (REFEREE, side) and side != REFEREE
        ]
        return self.viewer if self.viewer in deciders else next(iter(deciders), None)

    @property
    def computer_to_play(self) -> str | None:
        return None

    @property
    def can_undo(self) -> bool:
        return self.desk.can_undo

    def submit(self, command: Command) -> None:
        self.desk.submit(self.viewer, command)

    def undo(self) -> None:
        self.desk.undo()

    def look_through(self, eyes: str) -> None:
        """Changes the view, which the autosave keeps."""
        if eyes != self.eyes:
            self.eyes = eyes
            self.follow()

    def follow(self) -> None:
        """To be called when the desk has changed."""
        self.battle = self.desk.battle
        if self.desk.begun:
            if (
                seed := self.battle.state.dice.seed
            ) != self._seed:  # another battle, so not to the same files
                self._seed, self.file, self._autosave = seed, None, None
            self._save_quietly()

    @property
    def seating(self) -> Players:
        sides, outside = self.battle.setup.side_ids, self.players_outside or {}
        return Players(
            {side: outside.get(side, HUMAN) for side in sides},
            dict.fromkeys(sides, len(self.battle.journal)),
            self.eyes,
        )


def _first_view(desk: PositionEditor, seating: Players) -> str:
    """Returns the view that a save was left in, or else the widest that tells its players no secret."""
    battle = desk.battle
    if seating.table_view is not None:
        return seating.table_view
    if battle.hides_units or any(battle.state.orders.values()):
        return battle.spoiler_free_viewer([side for side, who in seating.players.items() if who == HUMAN])
    return REFEREE
