"""The position that a referee edits and plays, and every earlier state of it."""

import dataclasses
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.ai.players import why_cannot_play
from game.engine.battle import Battle
from game.engine.codec import plain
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
from game.files.scenario.remainder import sides_left
from game.files.scenario.writer import AnyPosition, entry_of, why_unwritable
from game.plugin.ruleset import RuleSet
from game.referee.edits import AnyContext
from game.referee.new_position import under_other_rules
from game.referee.rulings import log_privately, set_notes
from game.referee.story import check_units_still_named, fitted, rewritten
from game.referee.unit_entries import refusing, unit_from_entry
from game.rulekit.conditions import strength_left

AnyBattle = Battle[Any, Any]
_MOST_UNDOS = 2000
SIDES_ARE_FIXED = "A battle keeps its sides, teams and forces. The menu has Back to the set-up."


class _Snapshot(NamedTuple):
    scenario: AnyScenario
    state: State[Any]
    journal: list[Event[Any]]  # only ever appended to, so a length says where it stood
    length: int
    computers: Mapping[str, str]


class PositionEditor:
    """A position with undo. Edits change the scenario until the battle begins, and then are its events."""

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

    # Going back and forth

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def unsaved(self) -> bool:
        return not self.begun and self._differs(self._saved._replace(computers=self.computers))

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
        setup = fitted(Position(self.setup, state)).setup  # an event may name a unit that was added later
        scenario = battle.scenario if setup is self.setup else Scenario(setup, battle.scenario.start)
        with self._undoable():
            earlier = self._snapshot()._replace(scenario=scenario, state=state, length=place + 1)
            self._restore(earlier, fresh_dice=True)
            if state.notes != battle.state.notes:
                self.battle.annotate(partial(set_notes, notes=battle.state.notes))

    def back_to_set_up(self) -> None:
        """Go back to before the battle, keeping the notes and what has been made of the set-up since."""
        start = replace(self.battle.scenario.start, notes=self.battle.state.notes)
        self.replace_with(Scenario(fitted(Position(self.setup, start)).setup, start))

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

    def annotate(self, change: Callable[[AnyContext], None]) -> None:
        """Make an edit that no rule reads, such as a marker or a note. Sealed orders stay sealed."""
        with self._undoable():
            (self.battle.annotate if self.begun else self._edit_start)(change)

    def _apply(self, change: Callable[[AnyContext], None]) -> None:
        """Make an edit, and keep the events true to the units that they name."""
        before = self.position

        def checked(context: AnyContext) -> None:
            change(context)
            if context.setup.script.events:
                check_units_still_named(before, context)

        (self.battle.apply_edit if self.begun else self._edit_start)(checked)
        if self.setup.script.events and self.battle.state.units != before.units:
            position = self.position
            if (after := rewritten(position)) is not position:
                self._lay_out(after.setup, after.state)

    def _edit_start(self, change: Callable[[AnyContext], None]) -> None:
        context = StepContext.for_edit(self.setup, self.battle.state)
        change(context)
        units = {name: unit for name, unit in context.units.items() if not unit.fate}
        strengths = self.battle.state.start_strength
        start = replace(context.state, units=units, last_seen={}, start_strength=strengths)
        self._set_up(Scenario(self.setup, start))

    def _lay_out(self, setup: Setup[Any, Any], state: State[Any]) -> None:
        """Go on with the same journal, under another set-up."""
        start = self.battle.scenario.start if self.begun else state
        self.battle = Battle(Scenario(setup, start), state, self.battle.journal)

    def _set_up(self, scenario: AnyScenario) -> None:
        self.battle = Battle(scenario, scenario.start)

    def replace_with(self, scenario: AnyScenario) -> None:
        with self._undoable():
            self._set_up(scenario)

    def switch_rules(self, rules: RuleSet[Any, Any]) -> tuple[str, ...]:
        """Put the same ground under another rule set, and return any warnings."""
        scenario = under_other_rules(self.position, rules)
        with self._undoable():
            self._set_up(scenario)
            self.computers = {
                side: who for side, who in self.computers.items() if not why_cannot_play(who, rules)
            }
        return scenario.warnings

    def change_terms(self, did: str | None = None, **terms: Any) -> None:
        """Change fields of the set-up, such as the title, sides, rounds or fog. `did` is for the log."""
        self._change_setup(dataclasses.replace(self.setup, **terms), self.battle.state, did)

    def change_story(self, change: Callable[[AnyPosition], AnyPosition], did: str) -> None:
        """Change the sides, places or events. `did` is for the log, where only the referee sees it."""
        after, old = change(self.position), self.setup
        if self.begun and (after.setup.teams, after.setup.forces) != (old.teams, old.forces):
            raise Refusal(SIDES_ARE_FIXED)
        with self._undoable():
            self._check_no_dice_in_the_air()
            self._lay_out(after.setup, after.state)
            self.computers = {
                side: who for side, who in self.computers.items() if side in after.setup.side_ids
            }
            self.real_dice_sides = tuple(
                side for side in self.real_dice_sides if side in after.setup.side_ids
            )
            self._log_privately(f"The referee {did}.")

    def _log_privately(self, text: str) -> None:
        if self.begun:
            self.battle.annotate(partial(log_privately, text=text))

    def change_tables(self, data: Mapping[str, Any], what: str) -> None:
        """Change the house rules. Before the battle, units are made afresh so the new figures reach them."""
        with refusing():
            tables = convert(data, mechanics_of(self.setup).tables_type)
            setup, state = dataclasses.replace(self.setup, tables=tables), self.battle.state
            if not self.begun:
                setup, state = self._remade(setup)
                setup = rewritten(Position(setup, state)).setup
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
        self._check_no_dice_in_the_air()
        with self._undoable():
            self._lay_out(setup, state)
            if self.begun and did:
                self.battle.apply_edit(lambda context: context.log(f"The referee {did}."))

    def _check_no_dice_in_the_air(self) -> None:
        if self.battle.faces_needed is not None:
            raise Refusal("Dice are in the air. Let them land, or undo, before changing anything.")

    @property
    def why_unplayable(self) -> str | None:
        """Why no battle could start from the position as it stands; None if one could."""
        present = {unit.side for unit in self.position.units.values() if not unit.fate}
        if empty := [self.setup.name_of(side) for side in sides_left(self.position) if side not in present]:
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

    def give_to_computer(self, side: str, who: str | None) -> None:
        """Have a computer player decide for a side, or with None take the side back."""
        others, name = (
            {one: player for one, player in self.computers.items() if one != side},
            self.setup.name_of(side),
        )
        if who != self.computers.get(side):
            with self._undoable():
                did = (
                    f"gives {name} to the {who} computer player"
                    if who
                    else f"takes {name} back from the computer"
                )
                self._log_privately(f"The referee {did}.")
                self.computers = {**others, side: who} if who else others

    def submit_for_computer(self, side: str, commands: Sequence[Command]) -> None:
        """Carry out a computer player's commands. They are undone with whatever led to them."""
        with self._undoable(amend=True):
            for command in commands:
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
