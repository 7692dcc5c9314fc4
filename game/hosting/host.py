"""The host: it holds the true battle, runs the computer players, and saves."""

from concurrent.futures import Future
from pathlib import Path
from typing import Any, NamedTuple

from game.ai.players import HUMAN, decide, default_player, why_cannot_play
from game.engine.advance import Advance, only_answer
from game.engine.battle import Battle, new_seed
from game.engine.commands import RESIGN, passing_command
from game.engine.decisions import Refusal
from game.engine.events import Event
from game.engine.history import shared_length
from game.engine.setup import Scenario
from game.engine.state import Command
from game.errors import BadInput
from game.files.saves.format import Players, Saved
from game.hosting import commanders
from game.hosting.save_files import SaveFiles
from game.hosting.thinkers import play_on_copy
from game.plugin.ruleset import rules_of


class _CommandRun(NamedTuple):
    """The last commands of a side that one commander gave."""

    commander: str | None = None
    length: int = 0


def default_players(scenario: Scenario[Any, Any]) -> dict[str, str]:
    first, *others = scenario.setup.side_ids
    return {first: HUMAN, **dict.fromkeys(others, default_player(rules_of(scenario.setup)))}


def new_battle(scenario: Scenario[Any, Any], seed: int | None = None) -> Battle[Any, Any]:
    return Battle.begin(scenario, new_seed() if seed is None else seed)


def _play_for(battle: Battle[Any, Any], who: str, side: str) -> None:
    """Make a computer player's decision and carry it out, which in a large battle would freeze a frame."""
    for command in decide(who, battle.view(side), battle.state.dice.seed):
        battle.submit(side, command)


class Host:
    def __init__(self, battle: Battle[Any, Any], players: Players, opened: Path | None = None) -> None:
        for who in players.players.values():
            if who != HUMAN and (why := why_cannot_play(who, rules_of(battle.setup))):
                raise BadInput(f"{why} Choose a player with --player.", opened)
        self.battle, self.players = battle, dict(players.players)
        self.seen = dict(players.seen)  # how much of the journal each side has been shown
        self.ready = dict(players.ready)  # by side: the commanders who have finished its open decision
        self.acknowledged = dict(players.acknowledged)
        self._own_commands: dict[str, _CommandRun] = {}  # by side
        self.files, self.is_new = SaveFiles(opened), opened is None
        self.switched: dict[str, bool] = {}  # where the players chose otherwise than the scenario
        self.rewinds = 0  # the undos that have shortened the journal
        self._thinking: Future[Advance[Any]] | None = None
        # Away from the referee's table nobody types dice or makes calls, whatever the save says.
        battle.set_manual_dice(typing=(), refereed=False)
        self._submit_formalities()

    @classmethod
    def begin(cls, scenario: Scenario[Any, Any], players: dict[str, str], seed: int | None = None) -> "Host":
        return cls(new_battle(scenario, seed), Players(players))

    @property
    def humans(self) -> list[str]:
        return [side for side in self.battle.setup.side_ids if self.players[side] == HUMAN]

    @property
    def saved(self) -> Saved:
        seating = Players(self.players, self.seen, ready=self.ready, acknowledged=self.acknowledged)
        return Saved(self.battle, seating)

    @property
    def computer_to_play(self) -> str | None:
        """The side that the computer is to decide for. It waits for any human who decides with it."""
        sides = self.battle.sides_to_act
        return sides[0] if sides and set(sides).isdisjoint(self.humans) else None

    def deciders(self, side: str) -> list[str]:
        """Return the commanders who may answer a side's decision. It is empty if the side has none."""
        return commanders.deciders(self.battle.view(side), self.ready.get(side, ()))

    def awaited(self, side: str, commander: str | None) -> list[str]:
        """Return the other commanders who must be ready before a side's decision ends."""
        view = self.battle.view(side)
        if commander is None or view.step is None:
            return []
        return commanders.still_to_finish(view, (*self.ready.get(side, ()), commander))

    def why_no_undo(self, side: str, commander: str | None = None) -> str | None:
        if self._thinking is not None or not self.battle.can_undo(side):
            return self.battle.why_no_undo
        if commander is not None and not self._undoable_by(side, commander):
            return "Nothing to undo: a commander takes back only their own orders."
        return None

    def _undoable_by(self, side: str, commander: str | None) -> int:
        """Return how many of a side's last commands are this commander's."""
        run = self._own_commands.get(side, _CommandRun())
        return run.length if run.commander == commander else 0

    def submit(self, side: str, *commands: Command, commander: str | None = None) -> None:
        """Carry out a commander's commands, or the whole side's, as one step to undo. Raises Refusal."""
        before = self._undoable_by(side, commander)
        try:
            with self.battle.one_undo_step(side):
                for command in commands:
                    if commander is None or command == RESIGN:
                        self._carry_out(side, command)
                    else:
                        self._submit_for_commander(side, commander, command)
        finally:  # those before a refused one stand
            if self._undoable_by(side, commander) > before:
                self._own_commands[side] = _CommandRun(commander, before + 1)
            self._submit_formalities()
            self.files.autosave(self.saved)

    def _submit_for_commander(self, side: str, commander: str, command: Command) -> None:
        view = self.battle.view(side).for_commander(commander)
        if commander not in self.deciders(side):
            raise Refusal("It is not your decision.")
        commanders.check_authority(view, command)
        is_finish = commanders.finishes(view, command)
        if is_finish and self.awaited(side, commander):
            self.ready[side] = (*self.ready.get(side, ()), commander)
            self._own_commands[side] = _CommandRun()
            return
        self._carry_out(side, command)
        self._own_commands[side] = _CommandRun(commander, self._undoable_by(side, commander) + 1)
        if is_finish:
            self.ready.pop(side, None)
        elif side in self.ready:  # whoever has lost an order by this one is asked again
            kept = {order.slot for order in self.battle.view(side).draft}
            upset = {view.units[one.unit].commander for one in view.draft if one.slot not in kept}
            self.ready[side] = tuple(name for name in self.ready[side] if name not in upset)

    def _carry_out(self, side: str, command: Command) -> None:
        """Give the battle a command, and forget who was ready for any decision that it ends."""
        battle, this_round = self.battle, self.battle.state.round
        steps = {one: battle.view(one).step for one in self.ready}
        battle.submit(side, command)
        if command == RESIGN:
            self._thinking = None  # about a battle that has changed
        for one, step in steps.items():
            if (battle.state.round, battle.view(one).step) != (this_round, step):
                del self.ready[one]

    def undo(self, side: str, commander: str | None = None) -> None:
        if why := self.why_no_undo(side, commander):
            raise Refusal(why)
        before = list(self.battle.journal)
        self.battle.undo(side)
        self._own_commands[side] = _CommandRun(commander, max(self._undoable_by(side, commander) - 1, 0))
        self._note_rewind(before)
        self.files.autosave(self.saved)

    def go_on_with(self, battle: Battle[Any, Any]) -> None:
        """Take the battle as a referee has left it, and save it."""
        before, self.battle = self.battle, battle
        self._note_rewind(before.journal)
        for side in list(self.ready):
            if (battle.state.round, battle.view(side).step) != (before.state.round, before.view(side).step):
                del self.ready[side]
        self._submit_formalities()
        self.files.autosave(self.saved)

    def _note_rewind(self, journal_before: list[Event[Any]]) -> None:
        if (kept := shared_length(journal_before, self.battle.journal)) < len(journal_before):
            self.rewinds += 1
            self.seen = {side: min(count, kept) for side, count in self.seen.items()}

    def let_computer_play(self) -> None:
        """Start the computer thinking, or carry out what it has decided. Never waits.

        Raises BadInput if its player has failed, after passing that decision.
        """
        if self._thinking is None and (side := self.computer_to_play):
            self._thinking = play_on_copy(self.battle, _play_for, self.players[side], side)
        elif self._thinking is not None and self._thinking.done():
            thought, self._thinking = self._thinking, None
            try:
                self.battle.catch_up_with(thought.result())
            except BadInput as error:
                raise self._pass_for_computer(str(error)) from None
            except Refusal:  # whose words could give away a secret
                raise self._pass_for_computer(
                    "The computer has given an order that the rules refuse."
                ) from None
            finally:
                self._submit_formalities()
                self.files.autosave(self.saved)

    def _pass_for_computer(self, why: str) -> BadInput:
        """End the decision that a computer player has failed at, as it would again. Return what to say."""
        side = self.battle.sides_to_act[0]
        self._carry_out(side, passing_command(self.battle.view(side)))
        return BadInput(f"{why} This decision is passed for {self.battle.setup.name_of(side)}.")

    def _submit_formalities(self) -> None:
        """Submit forced decisions at once when only one human is playing, with nobody to hide them from."""
        battle = self.battle
        while battle.hides_units and len(self.humans) == 1 and self.humans[0] in battle.sides_to_act:
            view = battle.view(self.humans[0])
            # A draft that has used up every option is still the player's to commit.
            if (answer := only_answer(view)) is None or (view.draft and not only_answer(view.with_draft(()))):
                return
            self._carry_out(view.side, answer)
