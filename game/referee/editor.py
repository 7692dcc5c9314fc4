"""The position that a referee edits and plays."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.ai.players import why_cannot_play
from game.engine.battle import Battle, new_seed
from game.engine.decisions import Refusal
from game.engine.events import Event, LogLine, Paused
from game.engine.history import History
from game.engine.position import AnyPosition, Position
from game.engine.setup import Scenario, Setup
from game.engine.state import Command, State
from game.engine.step_context import StepContext
from game.engine.wording import clause
from game.files.scenario.export import why_unplayable
from game.files.scenario.reader import AnyScenario
from game.files.scenario.remainder import sides_left
from game.files.scenario.writer import why_unwritable
from game.plugin.ruleset import RuleSet
from game.referee.edits import AnyContext
from game.referee.new_position import under_other_rules, under_tables
from game.referee.rulings import log_privately, set_notes
from game.referee.story import check_units_still_named, fitted, rewritten
from game.referee.undo import UndoableBattle
from game.rulekit.conditions import strength_left

SIDES_ARE_FIXED = "A battle keeps its sides, teams and forces. The menu has Back to the set-up."
_MAKES_A_RULE = "makes a house rule:"


def _tells_of_house_rule(event: Event[Any]) -> bool:
    return type(event) is LogLine and event.text.startswith(f"The referee {_MAKES_A_RULE}")


class PositionEditor(UndoableBattle):
    """Edits change the scenario until the battle begins, and then are its events."""

    # Going back

    def play_on_from(self, place: int) -> None:
        """Go back to the `Paused` at this place in the journal.

        The notes and house rules stay as they are now, so the log keeps the lines that tell of those rules.
        """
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
            for line in filter(_tells_of_house_rule, battle.journal[place:]):
                self.battle.annotate(partial(StepContext.emit, event=line))

    def back_to_set_up(self) -> None:
        """Go back to before the battle, keeping the notes and what has been made of the set-up since."""
        start = replace(self.battle.scenario.start, notes=self.battle.state.notes)
        self.replace_with(Scenario(fitted(Position(self.setup, start)).setup, start))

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
        self.battle = Battle(Scenario(self.setup, start), start)

    def _lay_out(self, setup: Setup[Any, Any], state: State[Any]) -> None:
        """Go on with the same journal, under another set-up."""
        start = self.battle.scenario.start if self.begun else state
        self.battle = Battle(Scenario(setup, start), state, self.battle.journal)

    def replace_with(self, scenario: AnyScenario) -> None:
        with self._undoable():
            self.battle = Battle(scenario, scenario.start)

    def switch_rules(self, rules: RuleSet[Any, Any]) -> tuple[str, ...]:
        """Put the same ground under another rule set, and return any warnings."""
        scenario = under_other_rules(self.position, rules)
        with self._undoable():
            self.battle = Battle(scenario, scenario.start)
            self.computers = {s: who for s, who in self.computers.items() if not why_cannot_play(who, rules)}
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
            self.battle.check_no_dice_in_the_air()
            self._lay_out(after.setup, after.state)
            sides = after.setup.side_ids
            self.computers = {side: who for side, who in self.computers.items() if side in sides}
            self.real_dice_sides = tuple(side for side in self.real_dice_sides if side in sides)
            self._log_privately(did)

    def _log_privately(self, did: str) -> None:
        if self.begun:
            self.battle.annotate(partial(log_privately, text=f"The referee {did}."))

    def change_tables(self, data: Mapping[str, Any], what: str) -> None:
        """Change the house rules. Before the battle, units are made afresh so the new figures reach them."""
        after = under_tables(self.position, data, remake=not self.begun)
        self._change_setup(after.setup, after.state, f"{_MAKES_A_RULE} {what}")

    def _change_setup(self, setup: Setup[Any, Any], state: State[Any], did: str | None) -> None:
        self.battle.check_no_dice_in_the_air()
        with self._undoable():
            self._lay_out(setup, state)
            if self.begun and did:
                self.battle.apply_edit(lambda context: context.log(f"The referee {did}."))

    @property
    def why_unplayable(self) -> str | None:
        """Why no battle could start from the position as it stands; None if one could."""
        present = {unit.side for unit in self.position.units.values() if not unit.fate}
        if empty := [self.setup.name_of(side) for side in sides_left(self.position) if side not in present]:
            return f"{clause(empty[0], '[has]')} no units yet. Add one under Units."
        # Each edit was checked as it was made, so units that no file could hold can still fight.
        return None if why_unwritable(self.position) else why_unplayable(self.position)

    # Playing

    def begin(self, seed: int | None = None) -> None:
        if why := self.why_unplayable:
            raise Refusal(why)
        strengths = {side: strength_left(self.position, side) for side in self.setup.side_ids}
        scenario = Scenario(self.setup, replace(self.battle.state, start_strength=strengths))
        seed = new_seed() if seed is None else seed
        with self._undoable():
            self.battle = Battle.begin(scenario, seed, self.real_dice_sides, refereed=True)

    def submit(self, side: str, *commands: Command) -> None:
        with self._undoable():
            for command in commands:
                self.battle.submit(side, command)

    def give_to_computer(self, side: str, who: str | None) -> None:
        """Have a computer player decide for a side, or with None take the side back."""
        if who == self.computers.get(side):
            return
        others = {one: player for one, player in self.computers.items() if one != side}
        name = self.setup.name_of(side)
        gives, takes = f"gives {name} to the {who} computer player", f"takes {name} back from the computer"
        with self._undoable():
            self._log_privately(gives if who else takes)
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
