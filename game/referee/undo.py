"""A battle at the referee's table, and every earlier state of it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from typing import Any, NamedTuple, Self

from msgspec.structs import replace

from game.engine.battle import AnyBattle, Battle
from game.engine.decisions import Refusal
from game.engine.events import Event
from game.engine.mechanics import mechanics_of
from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.state import State
from game.files.scenario.reader import AnyScenario

_MOST_UNDOS = 2000


class _Snapshot(NamedTuple):
    scenario: AnyScenario
    state: State[Any]
    journal: list[Event[Any]]  # only ever appended to, so a length says where it stood
    length: int
    computers: Mapping[str, str]


class UndoableBattle:
    """A battle, perhaps only laid out, that can go back through every change and forward again."""

    def __init__(self, start: AnyScenario | AnyBattle, computers: Mapping[str, str] | None = None) -> None:
        self.computers = computers or {}  # the computer player of each side that has been given to one
        self.battle = start if isinstance(start, Battle) else Battle(start, start.start)
        self.real_dice_sides = self.battle.state.dice.typing  # the sides that throw real dice
        self._past: list[_Snapshot] = []
        self._future: list[_Snapshot] = []
        self._rolls = 0
        self._referee_dice()
        self._saved = self._snapshot()

    @property
    def begun(self) -> bool:
        return bool(self.battle.state.agenda or self.battle.state.result)

    @property
    def setup(self) -> Setup[Any, Any]:
        return self.battle.setup

    @property
    def position(self) -> Position[Any, Any]:
        return Position(self.setup, self.battle.state)

    @property
    def can_undo(self) -> bool:
        return self.why_no_undo is None

    @property
    def why_no_undo(self) -> str | None:
        return None if self._past else "There is nothing to undo."

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def unsaved(self) -> bool:
        return not self.begun and self._differs(self._saved._replace(computers=self.computers))

    def branch(self, battle: AnyBattle, keeps_undo: bool) -> Self:
        """Return one like this at a copy of a battle, so that a change can be tried and thrown away."""
        other = copy(self)
        other.battle = Battle(battle.scenario, battle.state, battle.journal)
        other._past, other._future = (list(self._past), list(self._future)) if keeps_undo else ([], [])
        return other

    def mark_saved(self) -> None:
        self._saved = self._snapshot()

    def undo(self) -> None:
        if why := self.why_no_undo:
            raise Refusal(why)
        self._future.append(self._snapshot())
        self._restore(self._past.pop(), fresh_dice=True)

    def redo(self) -> None:
        if not self._future:
            raise Refusal("There is nothing to redo.")
        self._past.append(self._snapshot())
        self._restore(self._future.pop(), fresh_dice=True)

    def _snapshot(self) -> _Snapshot:
        battle = self.battle
        self._rolls = max(self._rolls, battle.state.dice.rolls)
        return _Snapshot(battle.scenario, battle.state, battle.journal, len(battle.journal), self.computers)

    def _differs(self, snapshot: _Snapshot) -> bool:
        now = self.battle.state, len(self.battle.journal), self.computers
        was = snapshot.state, snapshot.length, snapshot.computers
        return was != now or snapshot.scenario.setup is not self.setup

    def _restore(self, snapshot: _Snapshot, fresh_dice: bool = False) -> None:
        """Go to a snapshot. With `fresh_dice`, an undone roll is rolled anew, unless it is half done."""
        state, decisions = snapshot.state, mechanics_of(snapshot.scenario.setup).decisions
        if fresh_dice and any(step.name in decisions and not step.answer for step in state.agenda[:1]):
            state = replace(state, dice=replace(state.dice, rolls=self._rolls))
        self.battle = Battle(snapshot.scenario, state, snapshot.journal[: snapshot.length])
        self.computers = snapshot.computers
        self._referee_dice()

    def _referee_dice(self) -> None:
        if self.begun:
            self.battle.set_manual_dice(self.real_dice_sides, refereed=True)

    @contextmanager
    def _undoable(self, amend: bool = False) -> Iterator[None]:
        """Make what is done one step to undo, or with `amend` part of the last. A refusal leaves no trace."""
        before, battle = self._snapshot(), self.battle
        try:
            yield
        except Refusal:
            if self.battle is not battle or self._differs(before):
                self._restore(before)
            raise
        if self._differs(before):
            self._future.clear()
            if not amend:
                self._past = [*self._past[1 - _MOST_UNDOS :], before]
