"""What lies on the referee's table, and every earlier state of it."""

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
from game.files.scenario.writer import entry_of, plain
from game.plugin.ruleset import RuleSet
from game.referee.edits import AnyContext
from game.referee.new_position import under_other_rules
from game.referee.unit_entries import refusing, unit_from_entry
from game.rulekit.victory import strength_left

AnyBattle = Battle[Any, Any]
_MOST_UNDOS = 2000


class _Moment(NamedTuple):
    scenario: AnyScenario
    state: State[Any]
    journal: list[Event[Any]]  # only ever appended to, so a length says where it stood
    length: int


class PositionEditor:
    """Before the battle begins, edits change the scenario. After that they are events in its journal."""

    def __init__(self, start: AnyScenario | AnyBattle) -> None:
        self.battle = start if isinstance(start, Battle) else Battle(start, start.start)
        self.real_dice_sides = self.battle.state.dice.typing  # the sides that throw real dice
        self._past: list[_Moment] = []
        self._future: list[_Moment] = []
        self._rolls = 0
        self._take_charge()
        self._kept = self._now()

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
        return not self.begun and self._differs(self._kept)

    def mark_saved(self) -> None:
        self._kept = self._now()

    def undo(self) -> None:
        if not self._past:
            raise Refusal("There is nothing to undo.")
        self._future.append(self._now())
        self._restore(self._past.pop(), fresh_dice=True)

    def redo(self) -> None:
        if not self._future:
            raise Refusal("There is nothing to redo.")
        self._past.append(self._now())
        self._restore(self._future.pop(), fresh_dice=True)

    def play_on_from(self, place: int) -> None:
        """`place` is that of a `Paused` in the journal."""
        battle = self.battle
        pause = battle.journal[place]
        assert isinstance(pause, Paused)
        state = History(battle.scenario, battle.journal).state_after(place)
        state = replace(
            state, agenda=pause.agenda, orders=pause.orders, dice=replace(battle.state.dice, faces=())
        )
        with self._undoable():
            self._restore(_Moment(battle.scenario, state, battle.journal, place + 1), fresh_dice=True)

    def _now(self) -> _Moment:
        battle = self.battle
        self._rolls = max(self._rolls, battle.state.dice.rolls)
        return _Moment(battle.scenario, battle.state, battle.journal, len(battle.journal))

    def _differs(self, moment: _Moment) -> bool:
        return moment.state != self.battle.state or moment.scenario.setup is not self.setup

    def _restore(self, moment: _Moment, fresh_dice: bool = False) -> None:
        """A roll that has been gone back past is rolled anew, unless it is half done."""
        state, head = moment.state, moment.state.agenda[:1]
        if (
            fresh_dice
            and head
            and head[0].name in mechanics_of(moment.scenario.setup).decisions
            and not head[0].answer
        ):
            state = replace(state, dice=replace(state.dice, rolls=self._rolls))
        self.battle = Battle(moment.scenario, state, moment.journal[: moment.length])
        self._take_charge()

    def _take_charge(self) -> None:
        if self.begun:
            self.battle.set_manual_dice(self.real_dice_sides, refereed=True)

    @contextmanager
    def _undoable(self, amend: bool = False) -> Iterator[None]:
        """With `amend`, it joins the last thing done. Whatever is refused leaves no trace."""
        before, battle = self._now(), self.battle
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
        """Says whether anything changed. `instead` takes the place of the last edit, as a stroke grows."""
        now = self._now()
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
        play = StepContext.for_edit(self.setup, self.battle.state)
        change(play)
        units = {name: unit for name, unit in play.units.items() if not unit.fate}
        self._lay_out(
            Scenario(
                self.setup,
                replace(
                    play.state, units=units, last_seen={}, start_strength=self.battle.state.start_strength
                ),
            )
        )

    def _lay_out(self, scenario: AnyScenario) -> None:
        self.battle = Battle(scenario, scenario.start)

    def replace_with(self, scenario: AnyScenario) -> None:
        with self._undoable():
            self._lay_out(scenario)

    def switch_rules(self, rules: RuleSet[Any, Any]) -> tuple[str, ...]:
        """Return any warnings."""
        scenario = under_other_rules(self.position, rules)
        self.replace_with(scenario)
        return scenario.warnings

    def change_terms(self, did: str = "", **terms: Any) -> None:
        """Such as the title, the sides' names, the rounds or fog. `did` is for the log."""
        self._change_setup(dataclasses.replace(self.setup, **terms), self.battle.state, did)

    def change_tables(self, data: Mapping[str, Any], what: str) -> None:
        """Units that are only being set up are enlisted afresh, so that the new figures reach them."""
        with refusing():
            setup = dataclasses.replace(
                self.setup, tables=convert(data, mechanics_of(self.setup).tables_type)
            )
            if not self.begun:
                forces = {
                    side: force_from(plain(one.as_file()), setup.tables) for side, one in setup.forces.items()
                }
                setup = dataclasses.replace(setup, forces=forces)
        state, position = self.battle.state, self.position
        for unit in () if self.begun else position.units.values():
            fresh = replace(unit_from_entry(setup, entry_of(position, unit)), arrives=unit.arrives)
            state = replace(state, units={**state.units, unit.id: fresh})
        land = setup.landscape(state.edits)
        for unit in state.units.values():
            if (cell := unit.at or unit.entry) and (
                why := setup.rules.mechanics.why_blocked(land, unit, cell)
            ):
                raise Refusal(f"{unit.name} could no longer stand where it is. {why}")
        self._change_setup(setup, state, f"makes a house rule: {what}")

    def _change_setup(self, setup: Setup[Any, Any], state: State[Any], did: str) -> None:
        battle = self.battle
        if battle.faces_needed is not None:
            raise Refusal("Dice are in the air. Let them land, or undo, before changing anything.")
        with self._undoable():
            self.battle = Battle(
                Scenario(setup, battle.scenario.start if self.begun else state), state, battle.journal
            )
            if self.begun and did:
                self.battle.apply_edit(lambda play: play.log(f"The referee {did}."))

    @property
    def why_unplayable(self) -> str | None:
        """Why no battle could start from the position as it stands; "" if one could."""
        present = {unit.side for unit in self.position.units.values() if not unit.fate}
        if empty := [side.name for side in self.setup.sides if side.id not in present]:
            return f"{empty[0]} has no units yet. Add one under Units."
        return why_unplayable(self.position)

    # Playing

    def begin(self, seed: int | None = None) -> None:
        if why := self.why_unplayable:
            raise Refusal(why)
        mustered = {side: strength_left(self.position, side) for side in self.setup.side_ids}
        scenario = Scenario(self.setup, replace(self.battle.state, start_strength=mustered))
        with self._undoable():
            self.battle = Battle.begin(
                scenario,
                secrets.randbelow(10**9) if seed is None else seed,
                self.real_dice_sides,
                refereed=True,
            )

    def submit(self, side: str, command: Command) -> None:
        with self._undoable():
            self.battle.submit(side, command)

    def throw_real_dice(self, sides: Sequence[str]) -> None:
        self.real_dice_sides = tuple(sides)
        self._take_charge()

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
