"""The position that a referee edits and plays, and every earlier state of it."""

import dataclasses
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.decisions import Refusal
from game.engine.events import Event, Paused
from game.engine.history import History
from game.engine.mechanics import mechanics_of
from game.engine.position import Position
from game.engine.setup import Scenario, Setup
from game.engine.state import Command, State
from game.engine.step_context import StepContext
from game.files.base.validate import convert
from game.files.forces import force_from
from game.files.scenario.export import why_unplayable
from game.files.scenario.reader import AnyScenario
from game.files.scenario.writer import entry_of, plain, why_unwritable
from game.plugin.ruleset import RuleSet
from game.referee.edits import AnyContext
from game.referee.new_position import under_other_rules
from game.referee.unit_entries import refusing, unit_from_entry
from game.rulekit.conditions import strength_left

AnyBattle = Battle[Any, Any]
_MOST_UNDOS = 2000


class _Snapshot(NamedTuple):
    scenario: AnyScenario
    state: State[Any]
    journal: list[Event[Any]]  # only ever appended to, so a length says where it stood
    length: int


class PositionEditor:
    """A position with undo. Edits change the scenario until the battle begins, and then are its events."""

    def __init__(self, start: AnyScenario | AnyBattle) -> None:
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

    # Going back and forth

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def unsaved(self) -> bool:
        return not self.begun and self._differs(self._saved)

    def mark_saved(self) -> None:
        self._saved = self._snapshot()

    def undo(self) -> None:
        if not self._past:
            raise Refusal("There is nothing to undo.")
        self._future.append(self._snapshot())
        self._restore(self._past.pop(), fresh_dice=True)

    def redo(self) -> None:
        if not self._future:
            raise Refusal("There is nothing to redo.")
        self._past.append(self._snapshot())
        self._restore(self._future.pop(), fresh_dice=True)

    def play_on_from(self, place: int) -> None:
        """Go back to the `Paused` at this place in the journal."""
        battle = self.battle
        pause = battle.journal[place]
        assert isinstance(pause, Paused)
        state = History(battle.scenario, battle.journal).state_after(place)
        dice = replace(battle.state.dice, faces=())
        state = replace(state, agenda=pause.agenda, orders=pause.orders, dice=dice)
        with self._undoable():
            self._restore(_Snapshot(battle.scenario, state, battle.journal, place + 1), fresh_dice=True)

    def _snapshot(self) -> _Snapshot:
        battle = self.battle
        self._rolls = max(self._rolls, battle.state.dice.rolls)
        return _Snapshot(battle.scenario, battle.state, battle.journal, len(battle.journal))

    def _differs(self, snapshot: _Snapshot) -> bool:
        return snapshot.state != self.battle.state or snapshot.scenario.setup is not self.setup

    def _restore(self, snapshot: _Snapshot, fresh_dice: bool = False) -> None:
        """Go to a snapshot. With `fresh_dice`, an undone roll is rolled anew, unless it is half done."""
        state, decisions = snapshot.state, mechanics_of(snapshot.scenario.setup).decisions
        if fresh_dice and any(step.name in decisions and not step.answer for step in state.agenda[:1]):
            state = replace(state, dice=replace(state.dice, rolls=self._rolls))
        self.battle = Battle(snapshot.scenario, state, snapshot.journal[: snapshot.length])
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

    # Setting up

    def edit(self, change: Callable[[AnyContext], None], instead: bool = False) -> bool:
        """Make an edit, `instead` of the last as a stroke grows, and return whether anything changed."""
        now = self._snapshot()
        with self._undoable(amend=instead):
            if instead:
                self._restore(self._past[-1])
            self._apply(change)
        return self._differs(now)

    def take_back(self) -> None:
        """Forget the last edit, as when a drag ends where it began."""
        self._restore(self._past.pop())

    def _apply(self, change: Callable[[AnyContext], None]) -> None:
        if self.begun:
            self.battle.apply_edit(change)
            return
        context = StepContext.for_edit(self.setup, self.battle.state)
        change(context)
        units = {name: unit for name, unit in context.units.items() if not unit.fate}
        strengths = self.battle.state.start_strength
        start = replace(context.state, units=units, last_seen={}, start_strength=strengths)
        self._set_up(Scenario(self.setup, start))

    def _set_up(self, scenario: AnyScenario) -> None:
        self.battle = Battle(scenario, scenario.start)

    def replace_with(self, scenario: AnyScenario) -> None:
        with self._undoable():
            self._set_up(scenario)

    def switch_rules(self, rules: RuleSet[Any, Any]) -> tuple[str, ...]:
        """Put the same ground under another rule set, and return any warnings."""
        scenario = under_other_rules(self.position, rules)
        self.replace_with(scenario)
        return scenario.warnings

    def change_terms(self, did: str | None = None, **terms: Any) -> None:
        """Change fields of the set-up, such as the title, sides, rounds or fog. `did` is for the log."""
        self._change_setup(dataclasses.replace(self.setup, **terms), self.battle.state, did)

    def change_tables(self, data: Mapping[str, Any], what: str) -> None:
        """Change the house rules. Before the battle, units are made afresh so the new figures reach them."""
        with refusing():
            tables = convert(data, mechanics_of(self.setup).tables_type)
            setup, state = dataclasses.replace(self.setup, tables=tables), self.battle.state
            if not self.begun:
                setup, state = self._remade(setup)
        land, why_blocked = setup.landscape(state.edits), mechanics_of(setup).why_blocked
        for unit in state.units.values():
            if (cell := unit.at or unit.entry) and (why := why_blocked(land, unit, cell)):
                raise Refusal(f"{unit.name} could no longer stand where it is. {why}")
        self._change_setup(setup, state, f"makes a house rule: {what}")

    def _remade(self, setup: Setup[Any, Any]) -> tuple[Setup[Any, Any], State[Any]]:
        """Return the set-up with its forces, and the state with its units, made afresh under its tables."""
        if why := why_unwritable(position := self.position):
            raise Refusal(why)
        forces = {side: force_from(plain(one.as_file()), setup.tables) for side, one in setup.forces.items()}
        setup = dataclasses.replace(setup, forces=forces)
        units = {
            unit.id: replace(unit_from_entry(setup, entry_of(position, unit)), arrives=unit.arrives)
            for unit in position.units.values()
        }
        return setup, replace(position.state, units=units)

    def _change_setup(self, setup: Setup[Any, Any], state: State[Any], did: str | None) -> None:
        battle = self.battle
        if battle.faces_needed is not None:
            raise Refusal("Dice are in the air. Let them land, or undo, before changing anything.")
        with self._undoable():
            start = battle.scenario.start if self.begun else state
            self.battle = Battle(Scenario(setup, start), state, battle.journal)
            if self.begun and did:
                self.battle.apply_edit(lambda context: context.log(f"The referee {did}."))

    @property
    def why_unplayable(self) -> str | None:
        """Why no battle could start from the position as it stands; None if one could."""
        present = {unit.side for unit in self.position.units.values() if not unit.fate}
        if empty := [side.name for side in self.setup.sides if side.id not in present]:
            return f"{empty[0]} has no units yet. Add one under Units."
        # Each edit was checked as it was made, so units that no file could hold can still fight.
        return None if why_unwritable(self.position) else why_unplayable(self.position)

    # Playing

    def begin(self, seed: int | None = None) -> None:
        if why := self.why_unplayable:
            raise Refusal(why)
        strengths = {side: strength_left(self.position, side) for side in self.setup.side_ids}
        scenario = Scenario(self.setup, replace(self.battle.state, start_strength=strengths))
        seed = secrets.randbelow(10**9) if seed is None else seed
        with self._undoable():
            self.battle = Battle.begin(scenario, seed, self.real_dice_sides, refereed=True)

    def submit(self, side: str, command: Command) -> None:
        with self._undoable():
            self.battle.submit(side, command)

    def throw_real_dice(self, sides: Sequence[str]) -> None:
        self.real_dice_sides = tuple(sides)
        self._referee_dice()

    def finish_roll(self, faces: Sequence[int]) -> None:
        """Finish the roll that is being asked for: these faces, and the computer's for the rest."""
        battle, left = self.battle, list(faces)
        asked = battle.faces_needed
        assert asked is not None
        with self._undoable():
            while battle.faces_needed is not None and battle.faces_needed.number == asked.number:
                count = len(battle.faces_needed.sides)
                battle.type_faces(left[:count] or [0] * count)
                del left[:count]
