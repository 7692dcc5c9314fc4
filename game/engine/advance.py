"""Taking a battle from one decision to the next. These functions are pure: they return a new state."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from game.dice.sources import FacesNeeded
from game.engine.commands import (
    CANCEL,
    COMMIT,
    RESIGN,
    check,
    decision_of,
    every_command,
    every_option,
    option_for,
    options,
    passing_command,
    revalidate,
    with_order,
)
from game.engine.decisions import Refusal
from game.engine.endings import resign
from game.engine.events import Event, Paused
from game.engine.hiding import reveal_given_away
from game.engine.log_redaction import LogPart
from game.engine.mechanics import mechanics_of
from game.engine.setup import Setup, T
from game.engine.state import REFEREE, Command, State, Step, U
from game.engine.step_context import StepContext
from game.engine.view import View, view_of
from game.errors import BadInput, did_you_mean


class DiceRequest(NamedTuple):
    """A step that waits for someone to type in real dice."""

    faces: FacesNeeded
    events_so_far: Sequence[Event[Any]]  # which count only once the step has run to its end
    rolling_for: tuple[LogPart, ...]


class Advance(NamedTuple, Generic[U]):
    """The state of a battle after some play, and what happened on the way."""

    state: State[U]
    events: Sequence[Event[U]] = ()
    is_final: bool = False  # dice were rolled or something was revealed, so it cannot be undone
    dice_request: DiceRequest | None = None
    views: Mapping[str, View[U, Any]] = {}  # of `state`, by side: those that were built on the way


def advance(
    setup: Setup[U, T], state: State[U], side: str, command: Command, view: View[U, T] | None = None
) -> Advance[U]:
    """Carry out a side's command, and play on to the next decision. Raises Refusal.

    `view` is the side's view of `state`. Passing it only saves building it again.
    """
    if command == RESIGN:
        return _resigned(setup, state, side)
    view = view or view_for(setup, state, side)
    # An option can take a search of the map to make, so it is made once.
    option = None if decision_of(view).sealed or command.verb == CANCEL else option_for(view, command)
    edits_draft = option.standing if option else command != COMMIT
    if edits_draft:
        view = with_order(view, command)
        return Advance(_with_orders(state, side, view.draft), views={side: view})
    if option is None:
        steps = waiting_steps(setup, state)
        # While another side is still to decide, even an empty draft is a secret.
        sealed = (*view.draft, COMMIT) if len(steps) > 1 else view.draft
        progress = play_on(setup, _with_orders(_without_step_of(state, side), side, sealed))
    else:
        progress = play_on(setup, _answered(state, option.accept(command)))
    # Where units can be unseen, even a move that meets nobody tells its player where the enemy is not.
    return progress._replace(is_final=progress.is_final or command == COMMIT or hides_units(setup, state))


def _resigned(setup: Setup[U, T], state: State[U], side: str) -> Advance[U]:
    context = StepContext.for_edit(setup, state)
    if state.result is not None or side not in context.sides_playing:
        raise Refusal("Only a side that is still playing can resign.")
    resign(context, side)
    progress = play_on(setup, context.state)
    return progress._replace(events=[*context.events, *progress.events], is_final=True)


def play_on(setup: Setup[U, T], state: State[U]) -> Advance[U]:
    """Run the agenda until it comes to a real choice, a request for dice, or the result."""
    events: list[Event[U]] = []
    is_final = has_run = False
    while state.agenda and state.result is None:
        if waiting_steps(setup, state):
            state, views = _settle_formality(setup, state)
            if views:
                return Advance(state, [*events, pause(state)] if has_run else events, is_final, views=views)
        else:
            step = _run_step(setup, state)
            if step.dice_request:
                return Advance(state, events, is_final, step.dice_request)
            state, is_final, has_run = step.state, is_final or step.is_final, True
            events += step.events
    return Advance(state, events, is_final)


def waiting_steps(setup: Setup[U, T], state: State[U]) -> list[Step]:
    """Return the decisions that wait for a command: one, or a sealed one that several sides make at once."""
    agenda, decisions = state.agenda, mechanics_of(setup).decisions
    if state.result or not agenda or agenda[0].name not in decisions or agenda[0].answer:
        return []
    steps = [agenda[0]]
    if not decisions[agenda[0].name].sealed:
        return steps
    for step in agenda[1 : len(setup.sides)]:
        if step.name != agenda[0].name or any(step.side == one.side for one in steps):
            break
        steps.append(step)
    return steps


def view_for(setup: Setup[U, T], state: State[U], side: str) -> View[U, T]:
    """Return what a side may know, with its decision if it has one to make."""
    steps = waiting_steps(setup, state)
    step = next((step for step in steps if step.side == side), None)
    view = view_of(setup, state, side, step)
    if step is not None:
        later = state.agenda[len(steps) :]
        view.ahead = tuple(one for one in later if view.units.keys() >= {one.unit, one.target} - {""})
        view.together = len(steps) > 1 or bool(committed_sides(state))
    return view


def committed_sides(state: State[Any]) -> list[str]:
    """Return the sides whose sealed orders wait for those of the others."""
    return [side for side, orders in state.orders.items() if orders[-1:] == (COMMIT,)]


def hides_units(setup: Setup[U, T], state: State[U]) -> bool:
    return setup.fog or state.had_hidden_units


def only_answer(view: View[Any, Any]) -> Command | None:
    """Return the command that settles a decision which leaves no choice."""
    if decision_of(view).sealed:
        return None if any(option.available for option in every_option(view)) else COMMIT
    # The unit in hand usually has a choice, which saves going through all the others.
    in_hand = (command for option in options(view, view.asked.unit) for command in option.commands())
    if list(islice(in_hand, 1, 2)):
        return None
    choices = list(islice(every_command(view), 2))
    return choices[0] if len(choices) == 1 else None


def pause(state: State[Any]) -> Paused:
    orders = {side: draft for side, draft in state.orders.items() if draft}
    return Paused(agenda=state.agenda, orders=orders, seen_by=())


def _settle_formality(setup: Setup[U, T], state: State[U]) -> tuple[State[U], dict[str, View[U, T]]]:
    """Settle the first waiting decision that need not be asked, and return the new state with no views.

    If every one must be asked, return the deciding sides' views with it.
    """
    views = {}
    for step in waiting_steps(setup, state):
        if not step.side:
            raise BadInput(f'The {setup.rules.name} rules must push "{step.name}" as Step(name, side).')
        view = view_for(setup, state, step.side)
        if step.side == REFEREE:
            forced = None if state.refereed else next(every_command(view))
        elif step.side in state.story.out:
            forced = passing_command(view)
        else:  # skipping a side that has no choice would tell the others something about unseen units
            forced = None if hides_units(setup, state) else only_answer(view)
        if forced is not None:
            sealed = decision_of(view).sealed
            return _without_step_of(state, step.side) if sealed else _answered(state, check(view, forced)), {}
        views[step.side] = _with_marches_planned(view)
        if views[step.side].draft != view.draft:
            state = _with_orders(state, step.side, views[step.side].draft)
    return state, views


def _with_marches_planned(view: View[U, T]) -> View[U, T]:
    """Return a view in which each standing march of a sealed draft has this round's path."""
    if not decision_of(view).sealed:
        return view
    return revalidate(view, lambda order: order.cell is not None and not order.path)


def _run_step(setup: Setup[U, T], state: State[U]) -> Advance[U]:
    mechanics, step = mechanics_of(setup), state.agenda[0]
    if step.name not in mechanics.steps and step.name not in mechanics.decisions:
        advice = did_you_mean(step.name, [*mechanics.steps, *mechanics.decisions])
        raise BadInput(f'The {setup.rules.name} rules have no step "{step.name}". {advice}')
    context = StepContext(setup, state, mechanics.rule_ids.get(step.name, ""))
    try:
        if step.answer is None:
            mechanics.steps[step.name](context)
        else:
            resolve = mechanics.decisions[step.name].resolve
            assert resolve is not None
            resolve(context, step.answer)
    except FacesNeeded as needed:
        return Advance(state, dice_request=DiceRequest(needed, context.events, context.rolling_for))
    if state.had_hidden_units and not mechanics.reveals_hidden_units and context.state.result is None:
        reveal_given_away(context)
    if context.state.public is not None and mechanics.public_type is None:
        raise BadInput(f"The {setup.rules.name} rules must name their public state in Mechanics.public_type.")
    if context.dice.rolls == state.dice.rolls:
        return Advance(context.state, context.events, context.revealed)
    dice = replace(state.dice, rolls=context.dice.rolls, faces=())
    return Advance(replace(context.state, dice=dice), context.events, is_final=True)


def _answered(state: State[U], accepted: Command) -> State[U]:
    return replace(state, agenda=(replace(state.agenda[0], answer=accepted), *state.agenda[1:]))


def _with_orders(state: State[U], side: str, orders: tuple[Command, ...]) -> State[U]:
    return replace(state, orders={**state.orders, side: orders})


def _without_step_of(state: State[U], side: str) -> State[U]:
    place = next(place for place, step in enumerate(state.agenda) if step.side == side)
    return replace(state, agenda=state.agenda[:place] + state.agenda[place + 1 :])
