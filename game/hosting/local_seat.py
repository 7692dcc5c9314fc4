"""A battle with its players: who may look at the screen, whose move it is, and saving as it goes."""

import secrets
from concurrent.futures import Future
from datetime import datetime
from pathlib import Path
from typing import Any

from game.ai.players import HUMAN, PLAYERS, decide
from game.engine.advance import only_answer
from game.engine.battle import Battle
from game.engine.setup import Scenario
from game.engine.state import REFEREE, Command
from game.errors import BadInput
from game.files.locate import AUTOSAVE, new_autosave_path, saves_folder
from game.files.saves.format import Autosave, Players, Saved, WrittenElsewhere, stamp_of, write_save
from game.hosting.background import in_the_background


def default_players(scenario: Scenario[Any, Any]) -> dict[str, str]:
    return dict(zip(scenario.setup.side_ids, (HUMAN, "normal"), strict=True))


class LocalSeat:
    """`viewer` is the side whose view is on the screen."""

    def __init__(self, battle: Battle[Any, Any], seating: Players, opened_from: Path | None = None) -> None:
        if unknown := set(seating.players.values()) - {HUMAN, *PLAYERS}:
            raise BadInput(
                f'This version has no "{unknown.pop()}" player. Choose one with --player.', opened_from
            )
        self.battle = battle
        self.players, self.seen = dict(seating.players), dict(seating.seen)
        self.humans = [side for side in battle.setup.side_ids if self.players[side] == HUMAN]
        self.viewer = REFEREE
        self.is_new = opened_from is None
        own = (
            opened_from is not None
            and opened_from.name.startswith(AUTOSAVE)
            and opened_from.parent == saves_folder()
        )
        self.file = None if own else opened_from  # where Ctrl+S writes
        self._file_stamp = stamp_of(self.file) if self.file else None
        self.autosave_trouble = ""
        self.branched_to: Path | None = None  # a new autosave, until the player has been told of it
        self.switched: dict[str, bool] = {}  # where the players chose otherwise than the scenario
        self._autosave = Autosave(opened_from) if own and opened_from else None
        self._alone_at_screen = len(self.humans) < 2
        self._thought: tuple[str, Future[list[Command]]] | None = None
        self._take_seats()

    def _take_seats(self) -> None:
        """Away from the referee's table nobody types dice or makes calls, whatever the save says."""
        self.battle.set_manual_dice(typing=(), refereed=False)
        self.viewer = next(
            (side for side in (*self.battle.sides_to_act, *self.humans) if side in self.humans), REFEREE
        )
        self._pass_over_formalities()

    def take_over_from(self, other: "LocalSeat") -> None:
        """It is the same battle, so it goes on saving to the same files."""
        self.file, self._autosave, self.is_new = other.file, other._autosave, False
        self._file_stamp = other._file_stamp

    @property
    def seating(self) -> Players:
        return Players(self.players, self.seen)

    @classmethod
    def begin(
        cls, scenario: Scenario[Any, Any], players: dict[str, str], seed: int | None = None
    ) -> "LocalSeat":
        return cls(
            Battle.begin(scenario, secrets.randbelow(10**9) if seed is None else seed), Players(players)
        )

    @property
    def next_human(self) -> str | None:
        """The person who has a decision to make. Whoever is already seated goes first."""
        waiting = [side for side in self.battle.sides_to_act if side in self.humans]
        return self.viewer if self.viewer in waiting else next(iter(waiting), None)

    @property
    def hand_over_to(self) -> str | None:
        """The side that must take the screen, with the other looking away, before play can go on."""
        side = self.next_human
        private = side == self.viewer and self._alone_at_screen
        return side if side is not None and self.battle.has_secrets and not private else None

    @property
    def computer_to_play(self) -> str | None:
        return None if self.next_human else next(iter(self.battle.sides_to_act), None)

    def seat(self, side: str, alone: bool) -> None:
        """Give the screen to a side. If the other is still looking, both have seen the same."""
        if not alone:
            self.seen[side] = self.seen.get(self.viewer, 0)
        self.viewer, self._alone_at_screen = side, alone

    def submit(self, command: Command) -> None:
        self.battle.submit(self.viewer, command)
        self._pass_over_formalities()
        self._save_quietly()

    def undo(self) -> None:
        self.battle.undo(self.viewer)
        self.seen = {side: min(count, len(self.battle.journal)) for side, count in self.seen.items()}
        self._save_quietly()

    def let_computer_play(self) -> None:
        """Starts it thinking on another thread, or carries out what it has decided. Never waits."""
        if self._thought is None and (side := self.computer_to_play):
            question = self.players[side], self.battle.view(side), self.battle.state.dice.seed
            self._thought = side, in_the_background(decide, *question)
        elif self._thought is not None and self._thought[1].done():
            (side, thought), self._thought = self._thought, None
            for command in thought.result():
                self.battle.submit(side, command)
            self._pass_over_formalities()
            self._save_quietly()

    def _pass_over_formalities(self) -> None:
        """Among unseen units even a side with no choice is asked. One person alone has nobody to bluff."""
        battle = self.battle
        while battle.hides_units and len(self.humans) == 1 and self.viewer in battle.sides_to_act:
            view = battle.view(self.viewer)
            # A draft that has used up every option is still the player's to commit.
            if (answer := only_answer(view)) is None or (view.draft and not only_answer(view.with_draft(()))):
                return
            battle.submit(self.viewer, answer)

    @property
    def can_undo(self) -> bool:
        return self._thought is None and self.battle.can_undo(self.viewer)

    def save(self, path: Path) -> None:
        write_save(path, self._saved())
        self.file, self._file_stamp = path, stamp_of(path)

    @property
    def file_has_changed(self) -> bool:
        """Whether something else has written the named save since it was opened or saved here."""
        return self.file is not None and stamp_of(self.file) not in (None, self._file_stamp)

    def _saved(self) -> Saved:
        return Saved(self.battle, self.seating)

    def _save_quietly(self) -> None:
        """A full disk must not stop the battle; the screen reports `autosave_trouble`."""
        try:
            self._write_autosave()
            self.autosave_trouble = ""
        except BadInput as error:
            self.autosave_trouble = f"Autosave failed. {error}"

    def _write_autosave(self) -> None:
        """Writes the autosave, or begins another if a second window has played on in this one."""
        self._autosave = self._autosave or self._new_autosave()
        try:
            self._autosave.write(self._saved())
        except WrittenElsewhere:
            self._autosave = self._new_autosave()
            self.branched_to = self._autosave.path
            self._write_autosave()

    def _new_autosave(self) -> Autosave:
        return Autosave(new_autosave_path(self.battle.setup.title, datetime.now()))
