"""The running battle: it takes commands, runs the agenda to the next decision, and keeps the journal."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from game.dice.sources import FacesNeeded, WrongFace
from game.engine.commands import (
    COMMIT,
    check,
    decision_of,
    every_command,
    every_option,
    revalidate,
    with_order,
)
from game.engine.decisions import Refusal
from game.engine.events import Event, Paused
from game.engine.log_redaction import LogPart
from game.engine.mechanics import FIRST_STEP, mechanics_of
from game.engine.setup import Scenario, T
from game.engine.state import PUBLIC, REFEREE, Command, DiceState, State, Step, U
from game.engine.step_context import StepContext
from game.engine.view import View, view_of


class _Earlier(NamedTuple, Generic[U]):
    side: str
    state: State[U]
    journal_length: int


def _without(agenda: tuple[Step, ...], step: Step) -> tuple[Step, ...]:
    place = agenda.index(step)
    return agenda[:place] + agenda[place + 1 :]


def only_answer(view: View[Any, Any]) -> Command | None:
    """The command that settles a decision which leaves no choice."""
    if decision_of(view).sealed:
        return None if any(option.available for option in every_option(view)) else COMMIT
    choices = list(islice(every_command(view), 2))
    return choices[0] if len(choices) == 1 else None


class Battle(Generic[U, T]):
    """Always stands at a decision, at a request for typed-in dice, or at its result.

    With nothing on its agenda it is only laid out, and has not begun.
    """

    def __init__(self, scenario: Scenario[U, T], state: State[U], journal: Sequence[Event[U]] = ()) -> None:
        """Resume from a snapshot. `begin` starts a new battle."""
        self.scenario = scenario
        self.setup = scenario.setup
        self.state = state
        self.journal = list(journal)
        self.faces_needed: FacesNeeded | None = None
        self.under_way: Sequence[Event[U]] = ()  # what the step that needs them has done so far
        self.rolling_for: tuple[LogPart, ...] = ()  # whom they concern
        self._earlier: list[_Earlier[U]] = []
        self._views: dict[str, tuple[State[U], View[U, T]]] = {}
        self.hides_units = self.setup.fog or any(
            unit.hidden for one in (scenario.start, state) for unit in one.units.values()
        )
        self._run()

    @classmethod
    def begin(
        cls, scenario: Scenario[U, T], seed: int, typing: Sequence[str] = (), refereed: bool = False
    ) -> "Battle[U, T]":
        """`typing` names the sides that throw real dice."""
        dice = DiceState(seed, typing=tuple(typing))
        return cls(
            scenario, replace(scenario.start, agenda=(Step(FIRST_STEP),), dice=dice, refereed=refereed)
        )

    @property
    def sides_to_act(self) -> list[str]:
        """Who may give a command now. Sealed decisions that stand together can be made in any order."""
        return [step.side for step in self._open_steps()]

    @property
    def has_secrets(self) -> bool:
        """Whether a screen shared by both sides would give something away."""
        steps = self._open_steps()
        # The draft of a side that decides alone is revealed as soon as it is committed.
        passing = mechanics_of(self.setup).decisions[steps[0].name].verbs if steps else ()
        kept = (order for orders in self.state.orders.values() for order in orders)
        return self.hides_units or len(steps) > 1 or any(order.verb not in passing for order in kept)

    def spoiler_free_viewer(self, humans: Sequence[str]) -> str:
        """Whose eyes a replay or a picture may use without spoiling these people's battle."""
        if self.state.result is not None or not humans:
            return REFEREE
        return humans[0] if len(humans) == 1 else PUBLIC

    def view(self, side: str) -> View[U, T]:
        if side not in self._views or self._views[side][0] is not self.state:
            step = self._step_of(side) if side in self.sides_to_act else None
            view = view_of(self.setup, self.state, side, step)
            if step is not None:
                steps, known = self._open_steps(), {"", *view.units}
                view.ahead = tuple(
                    one for one in self.state.agenda[len(steps) :] if {one.unit, one.target} <= known
                )
                view.together = len(steps) > 1 or self.state.orders.get(self.setup.other(side), ())[-1:] == (
                    COMMIT,
                )
            self._views[side] = self.state, view
        return self._views[side][1]

    def submit(self, side: str, command: Command) -> None:
        """Carry out a command, or raise Refusal and change nothing."""
        view, state = self.view(side), self.state
        earlier = _Earlier(side, state, len(self.journal))
        if not decision_of(view).sealed:
            self._answer(view, command)
        elif command == COMMIT:
            # While the other side is still to decide, even an empty draft is a secret.
            sealed = (*view.draft, COMMIT) if len(self.sides_to_act) > 1 else view.draft
            agenda = _without(state.agenda, self._step_of(side))
            self.state = replace(state, agenda=agenda, orders={**state.orders, side: sealed})
        else:
            view = with_order(view, command)
            self.state = replace(state, orders={**state.orders, side: view.draft})
            self._views[side] = self.state, view
            self._earlier.append(earlier)
            return
        # Even a move that meets nobody tells its player where the enemy is not.
        self._earlier = [] if command == COMMIT or self.hides_units else [*self._earlier, earlier]
        self._run()

    def type_faces(self, faces: Sequence[int]) -> None:
        """Answer `faces_needed`, wholly or in part. A 0 leaves that die to the computer."""
        if self.faces_needed is None:
            raise Refusal("No dice are being asked for.")
        if len(faces) > len(self.faces_needed.sides):
            raise Refusal(f"That is too many faces: only {len(self.faces_needed.sides)} are needed.")
        before = self.state
        self.state = replace(before, dice=replace(before.dice, faces=(*before.dice.faces, *faces)))
        try:
            self._run()
        except WrongFace as wrong:
            self.state = before
            self._run()
            raise Refusal(str(wrong)) from None

    def can_undo(self, side: str) -> bool:
        """Undo goes back as far as the last roll, revelation or command of the other side."""
        return bool(self._earlier) and self._earlier[-1].side == side

    @property
    def why_no_undo(self) -> str:
        final = (
            "where units can be unseen, what has been carried out"
            if self.hides_units
            else "a roll or a revelation"
        )
        return f"Nothing to undo: {final} cannot be taken back."

    def undo(self, side: str) -> None:
        if not self.can_undo(side):
            raise Refusal(self.why_no_undo)
        _, self.state, length = self._earlier.pop()
        del self.journal[length:]
        self.faces_needed = None

    def set_manual_dice(self, typing: Sequence[str], refereed: bool) -> None:
        """Say which sides throw real dice, and whether someone makes the referee's calls."""
        dice = self.state.dice
        faces = dice.faces if tuple(typing) == dice.typing else ()
        self.state = replace(
            self.state, dice=replace(dice, typing=tuple(typing), faces=faces), refereed=refereed
        )
        self._run()

    def apply_edit(self, edit: Callable[[StepContext[U, T]], None]) -> None:
        """Make a referee's edit, or raise Refusal and change nothing. Orders that it spoils drop out."""
        if self.faces_needed is not None:
            raise Refusal("Dice are in the air. Let them land, or undo, before changing anything.")
        context = StepContext.for_edit(self.setup, self._unsealed())
        edit(context)
        if not context.events:
            return
        self.state, self._earlier = context.state, []
        self.journal += context.events
        self.hides_units |= any(unit.hidden for unit in self.state.units.values())
        for side in self.sides_to_act:
            if decision_of(view := self.view(side)).sealed:
                draft = revalidate(view, lambda order: True).draft
                self.state = replace(self.state, orders={**self.state.orders, side: draft})
        self._run()
        if self.sides_to_act and not isinstance(self.journal[-1], Paused):
            self._note_pause()

    def _unsealed(self) -> State[U]:
        """The state with any orders that wait for the other side's opened again, to be checked afresh."""
        state = self.state
        if len(steps := self._open_steps()) == 1 and mechanics_of(self.setup).decisions[steps[0].name].sealed:
            side = self.setup.other(steps[0].side)
            if (draft := state.orders.get(side, ()))[-1:] == (COMMIT,):
                agenda = (replace(steps[0], side=side), *state.agenda)
                return replace(state, agenda=agenda, orders={**state.orders, side: draft[:-1]})
        return state

    def _step_of(self, side: str) -> Step:
        """In full: the one in its view may have a secret left out."""
        return next(step for step in self._open_steps() if step.side == side)

    def _open_steps(self) -> list[Step]:
        agenda, decisions = self.state.agenda, mechanics_of(self.setup).decisions
        if self.state.result or not agenda or agenda[0].name not in decisions or agenda[0].answer:
            return []
        first = agenda[0]
        together = decisions[first.name].sealed and len(agenda) > 1 and agenda[1].name == first.name
        return list(agenda[: 1 + together])

    def _note_pause(self) -> None:
        orders = {side: draft for side, draft in self.state.orders.items() if draft}
        self.journal.append(Paused(agenda=self.state.agenda, orders=orders, seen_by=()))

    def _run(self) -> None:
        self.faces_needed, self.under_way, moved_on = None, (), False
        while self.state.agenda and self.state.result is None and self.faces_needed is None:
            if steps := self._open_steps():
                if not any(self._settle(step) for step in steps):
                    if moved_on:
                        self._note_pause()
                    return
            else:
                self._run_step()
                moved_on = True

    def _settle(self, step: Step) -> bool:
        """Deal with a decision that need not be asked, and say whether it was one."""
        view, state = self.view(step.side), self.state
        if step.side == REFEREE:
            if state.refereed:
                return False
            return self._answer(view, next(every_command(view)))
        # Skipping a side that has no choice would tell the other side something about unseen units.
        forced = None if self.hides_units else only_answer(view)
        if not decision_of(view).sealed:
            return forced is not None and self._answer(view, forced)
        if forced is not None:
            self.state = replace(state, agenda=_without(state.agenda, step))
            return True
        standing = revalidate(view, lambda order: order.cell is not None and not order.path).draft
        if standing != view.draft:
            self.state = replace(state, orders={**state.orders, step.side: standing})
        return False

    def _answer(self, view: View[U, T], command: Command) -> bool:
        answered = replace(self._step_of(view.side), answer=check(view, command))
        self.state = replace(self.state, agenda=(answered, *self.state.agenda[1:]))
        return True

    def _run_step(self) -> None:
        mechanics, dice = mechanics_of(self.setup), self.state.dice
        context = StepContext(self.setup, self.state)
        try:
            if context.step.answer is None:
                mechanics.steps[context.step.name](context)
            else:
                carry_out = mechanics.decisions[context.step.name].resolve
                assert carry_out is not None
                carry_out(context, context.step.answer)
        except FacesNeeded as needed:
            self.faces_needed, self.under_way, self.rolling_for = needed, context.events, context.rolling_for
            return
        self.state = context.state
        self.journal += context.events
        rolled = context.dice.rolls != dice.rolls
        if rolled:
            self.state = replace(context.state, dice=replace(dice, rolls=context.dice.rolls, faces=()))
        if rolled or context.revealed:
            self._earlier.clear()
