"""A running battle: the state that `advance` has reached, with its journal, undo, real dice and edits."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from game.dice.sources import FacesNeeded, WrongFace
from game.engine.advance import (
    Advance,
    DiceRequest,
    advance,
    committed_sides,
    hides_units,
    pause,
    play_on,
    view_for,
    waiting_steps,
)
from game.engine.commands import COMMIT, RESIGN, decision_of, revalidate
from game.engine.decisions import Refusal
from game.engine.events import Event, Paused, apply
from game.engine.history import shared_length
from game.engine.log_redaction import LogPart
from game.engine.mechanics import mechanics_of, opening_agenda
from game.engine.setup import Scenario, T
from game.engine.state import PUBLIC, REFEREE, Command, DiceState, State, U
from game.engine.step_context import StepContext
from game.engine.view import View, start_strengths_shown


def new_seed() -> int:
    """Return a seed that cannot be worked out from its dice."""
    return secrets.randbelow(10**18)


class _UndoPoint(NamedTuple, Generic[U]):
    side: str
    state: State[U]
    journal_length: int
    asides: tuple[Event[U], ...] = ()  # what a referee has done since, unseen, which an undo leaves standing


class Battle(Generic[U, T]):
    """A battle that stands at a decision, at a request for real dice, or at its result.

    With nothing on its agenda it is only laid out, and has not begun.
    """

    def __init__(self, scenario: Scenario[U, T], state: State[U], journal: Sequence[Event[U]] = ()) -> None:
        """Resume from a snapshot. `begin` starts a new battle."""
        self.scenario, self.setup, self.journal = scenario, scenario.setup, list(journal)
        self.dice_request: DiceRequest | None = None
        self._undo_points: list[_UndoPoint[U]] = []
        self._earlier_drafts: dict[str, list[tuple[Command, ...]]] = {}  # of sides that decide together
        self._views: dict[str, tuple[State[U], View[U, T]]] = {}
        self._shown_at_start: tuple[object, dict[str, int]] = None, {}  # for which units, and the strengths
        self.state = _noting_hidden_units(state, scenario.start)
        self._take(play_on(self.setup, self.state))

    @classmethod
    def begin(
        cls, scenario: Scenario[U, T], seed: int, typing: Sequence[str] = (), refereed: bool = False
    ) -> "Battle[U, T]":
        """Start a battle. `typing` names the sides that throw real dice."""
        dice = DiceState(seed, typing=tuple(typing))
        return cls(
            scenario,
            replace(scenario.start, agenda=opening_agenda(scenario.setup), dice=dice, refereed=refereed),
        )

    @property
    def sides_to_act(self) -> list[str]:
        """The sides that may give a command now, in any order."""
        return [step.side for step in waiting_steps(self.setup, self.state)]

    @property
    def hides_units(self) -> bool:
        return hides_units(self.setup, self.state)

    @property
    def faces_needed(self) -> FacesNeeded | None:
        return self.dice_request.faces if self.dice_request else None

    @property
    def under_way(self) -> Sequence[Event[U]]:
        """The events so far of the step that waits for real dice."""
        return self.dice_request.events_so_far if self.dice_request else ()

    @property
    def rolling_for(self) -> tuple[LogPart, ...]:
        """Whom or what those dice concern."""
        return self.dice_request.rolling_for if self.dice_request else ()

    @property
    def has_secrets(self) -> bool:
        """Whether a screen shared by the sides would give something away."""
        steps = waiting_steps(self.setup, self.state)
        # The draft of a side that decides alone is revealed as soon as it is committed.
        decisions = mechanics_of(self.setup).decisions
        passing = set(decisions[steps[0].name].verbs if steps else ())
        # Standing orders under open decisions were given for all to see.
        passing.update(verb for one in decisions.values() if not one.sealed for verb in one.verbs)
        kept = (order for orders in self.state.orders.values() for order in orders)
        secret_orders = any(order.verb not in passing for order in kept)
        reserves = any(unit.reserve for unit in self.state.units.values())
        kept_back = secret_orders or reserves or self.state.private or self.setup.has_secrets
        return self.hides_units or len(steps) > 1 or bool(kept_back)

    def spoiler_free_viewer(self, humans: Sequence[str]) -> str:
        """Return whose view a replay or a picture may use without spoiling these people's battle."""
        if self.state.result is not None or not humans:
            return REFEREE
        return humans[0] if len(humans) == 1 else PUBLIC

    def view(self, side: str) -> View[U, T]:
        """Return what a side may know. It is the same object until the state changes."""
        if side not in self._views or self._views[side][0] is not self.state:
            self._views[side] = self.state, view_for(self.setup, self.state, side)
        view = self._views[side][1]
        if view.step is not None and not view.shown_at_start:
            view.shown_at_start = self._start_strengths_shown(view)
        return view

    def _start_strengths_shown(self, view: View[U, T]) -> dict[str, int]:
        """Return those of the last view if it had the same units. Refits are over once a round has begun."""
        names = tuple(view.units)
        if not view.round or self._shown_at_start[0] != (view.round, names):
            self._shown_at_start = (view.round, names), start_strengths_shown(view, self.scenario.start)
        return self._shown_at_start[1]

    def submit(self, side: str, command: Command) -> None:
        """Carry out a command, or raise Refusal and change nothing."""
        view = self.view(side)
        progress = advance(self.setup, self.state, side, command, view)
        if view.together and command not in (COMMIT, RESIGN):
            self._earlier_drafts.setdefault(side, []).append(view.draft)
        else:
            self._earlier_drafts.pop(side, None)
            self._undo_points.append(_UndoPoint(side, self.state, len(self.journal)))
        self._take(progress)

    @contextmanager
    def one_undo_step(self, side: str) -> Iterator[None]:
        """Have one undo take back all the commands that a side submits meanwhile."""
        points, drafts = self._undo_points, self._earlier_drafts.setdefault(side, [])
        point_count, draft_count = len(points), len(drafts)
        try:
            yield
        finally:
            del self._undo_points[point_count + 1 if self._undo_points is points else 1 :]
            later_drafts = self._earlier_drafts.get(side, [])
            del later_drafts[draft_count + 1 if later_drafts is drafts else 1 :]

    def catch_up_with(self, sequel: Advance[U]) -> None:
        """Take over all that has happened in a copy played elsewhere. None of it can be undone."""
        self._take(sequel._replace(is_final=True))

    def type_faces(self, faces: Sequence[int]) -> None:
        """Answer `faces_needed`, wholly or in part. A 0 leaves that die to the computer."""
        if self.faces_needed is None:
            raise Refusal("No dice are being asked for.")
        if len(faces) > len(self.faces_needed.sides):
            raise Refusal(f"That is too many faces: only {len(self.faces_needed.sides)} are needed.")
        dice = replace(self.state.dice, faces=(*self.state.dice.faces, *faces))
        try:
            self._take(play_on(self.setup, replace(self.state, dice=dice)))
        except WrongFace as wrong:
            raise Refusal(str(wrong)) from None

    def can_undo(self, side: str) -> bool:
        """Return whether the side has changed its draft, or gave the last command with no roll since."""
        gave_last = bool(self._undo_points) and self._undo_points[-1].side == side
        return gave_last or bool(self._earlier_drafts.get(side))

    @property
    def why_no_undo(self) -> str:
        if self.hides_units:
            return (
                "Nothing to undo: where units can be unseen, what has been carried out cannot be taken back."
            )
        return "Nothing to undo: a roll or a revelation cannot be taken back."

    def undo(self, side: str) -> None:
        if not self.can_undo(side):
            raise Refusal(self.why_no_undo)
        if drafts := self._earlier_drafts.get(side):
            self.state = replace(self.state, orders={**self.state.orders, side: drafts.pop()})
            return
        _, state, length, asides = self._undo_points.pop()
        self.state, self.journal[length:] = reduce(apply, asides, state), asides
        self.dice_request = None

    def keep_undo_from(self, earlier: "Battle[U, T]", sides: Sequence[str]) -> None:
        """Let these sides undo what they could before a referee made this battle out of an earlier one."""
        drafts = earlier._earlier_drafts
        self._earlier_drafts = {side: list(drafts[side]) for side in sides if side in drafts}
        kept = shared_length(earlier.journal, self.journal)
        gone = set(map(id, earlier.journal[kept:]))
        new = [event for event in self.journal[kept:] if not isinstance(event, Paused)]
        self._undo_points = []
        if all(point.side in sides and point.journal_length <= kept for point in earlier._undo_points):
            for point in earlier._undo_points:
                standing = (event for event in point.asides if id(event) not in gone)
                self._undo_points.append(point._replace(asides=(*standing, *new)))

    def set_manual_dice(self, typing: Sequence[str], refereed: bool) -> None:
        """Say which sides throw real dice, and whether someone makes the referee's calls."""
        dice = self.state.dice
        dice = replace(dice, typing=tuple(typing), faces=dice.faces if tuple(typing) == dice.typing else ())
        self._take(play_on(self.setup, replace(self.state, dice=dice, refereed=refereed)))

    def apply_edit(self, edit: Callable[[StepContext[U, T]], None]) -> None:
        """Make a referee's edit, or raise Refusal and change nothing. Orders that it spoils drop out."""
        context = self._edit_context(self._unsealed())
        edit(context)
        if not context.events:
            return
        self._shown_at_start = None, {}
        self._take(Advance(_noting_hidden_units(context.state), context.events, is_final=True))
        for side in self.sides_to_act:
            if decision_of(view := self.view(side)).sealed:
                draft = revalidate(view, lambda order: True).draft
                self.state = replace(self.state, orders={**self.state.orders, side: draft})
        self._take(play_on(self.setup, self.state))
        if self.sides_to_act and not isinstance(self.journal[-1], Paused):
            self.journal.append(pause(self.state))

    def annotate(self, edit: Callable[[StepContext[U, T]], None]) -> None:
        """Make a referee's edit that no rule reads, such as a note. Sealed orders stay sealed."""
        context = self._edit_context(self.state)
        edit(context)
        self._take(Advance(context.state, context.events, is_final=True))

    def check_no_dice_in_the_air(self) -> None:
        if self.dice_request is not None:
            raise Refusal("Dice are in the air. Let them land, or undo, before changing anything.")

    def _edit_context(self, state: State[U]) -> StepContext[U, T]:
        self.check_no_dice_in_the_air()
        return StepContext.for_edit(self.setup, state)

    def _unsealed(self) -> State[U]:
        """Return the state with any committed orders opened again, to be checked afresh."""
        state, steps = self.state, waiting_steps(self.setup, self.state)
        if not steps or not mechanics_of(self.setup).decisions[steps[0].name].sealed:
            return state
        waiting = {side: state.orders[side][:-1] for side in committed_sides(state)}
        reopened = (replace(steps[0], side=side) for side in waiting)
        return replace(state, agenda=(*reopened, *state.agenda), orders={**state.orders, **waiting})

    def _take(self, progress: Advance[U]) -> None:
        self.state, self.dice_request = progress.state, progress.dice_request
        self.journal += progress.events
        self._views |= {side: (self.state, view) for side, view in progress.views.items()}
        if progress.events:
            self._earlier_drafts = {}
        if progress.is_final or len(self.sides_to_act) > 1:  # going back would wipe the others' drafts
            self._undo_points = []


def _noting_hidden_units(state: State[U], *earlier: State[U]) -> State[U]:
    found = any(unit.hidden for one in (state, *earlier) for unit in one.units.values())
    return replace(state, had_hidden_units=True) if found and not state.had_hidden_units else state


AnyBattle = Battle[Any, Any]
