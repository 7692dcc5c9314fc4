"""Listing and checking commands. One check serves the window, the computer and the host."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from game.engine.decisions import Decision, Option, Refusal
from game.engine.mechanics import mechanics_of
from game.engine.setup import T
from game.engine.state import Command, U
from game.engine.view import View

COMMIT = Command("commit")  # seals a draft
RESIGN = Command("resign")  # may be given at any time
CANCEL = "cancel"  # takes the order in the slot named by `choice` out of a draft


def decision_of(view: View[U, T]) -> Decision[U, T]:
    if view.step is None:
        raise Refusal("It is not your decision.")
    return mechanics_of(view.setup).decisions[view.step.name]


def options(view: View[U, T], unit: str = "", verb: str = "") -> Iterator[Option]:
    """Yield the options of one unit, or with no unit those of the whole side, disabled ones included."""
    if view.step is None:
        return
    decision = decision_of(view)
    if not unit:
        for name, offer in decision.for_side.items():
            if verb in ("", name):
                yield from offer(view)
    elif (own := view.units.get(unit)) is not None and view.may_order(own) and own.in_play:
        for name, offer_to in decision.for_units.items():
            if verb in ("", name):
                yield from offer_to(view, own)


def every_option(view: View[Any, Any]) -> Iterator[Option]:
    yield from options(view)
    for unit in view.units_in_play(view.side):
        yield from options(view, unit.id)


def every_command(view: View[Any, Any]) -> Iterator[Command]:
    return (command for option in every_option(view) for command in option.commands())


def passing_command(view: View[Any, Any]) -> Command:
    """Return the command that does least: commit, finish, or else the first on offer."""
    if decision_of(view).sealed:
        return COMMIT
    last = next((one for one in every_option(view) if one.offer.finishes and one.available), None)
    return last.command() if last else next(every_command(view))


def option_for(view: View[Any, Any], command: Command) -> Option:
    decision_of(view)
    for option in options(view, command.unit, command.verb or "?"):
        if option.choice == command.choice:
            return option
    raise Refusal("That cannot be done now.")


def check(view: View[Any, Any], command: Command) -> Command:
    """Return the command as it will be carried out. Raises Refusal."""
    return option_for(view, command).accept(command)


def edits_draft(view: View[Any, Any], command: Command) -> bool:
    """Return whether a command only changes the side's plans: a sealed draft, or its standing orders."""
    if decision_of(view).sealed:
        return command != COMMIT
    return command.verb == CANCEL or option_for(view, command).standing


def with_order(view: View[U, T], command: Command) -> View[U, T]:
    """Return the view after a command has edited its draft. Sealed orders that it makes illegal drop out."""
    decision = decision_of(view)
    if command.verb == CANCEL:
        order = next((order for order in view.draft if order.slot == command.choice), None)
        if order is None or order.verb not in decision.verbs:
            raise Refusal("There is no such order to cancel.")
        draft = tuple([other for other in view.draft if other is not order])
    else:
        order = check(view, command)
        draft = (*[other for other in view.draft if other.slot != order.slot], order)
    if not decision.sealed:  # a standing order's path is found when its turn comes
        return view.with_draft(tuple(replace(other, path=()) for other in draft))
    touched, independent = {order.unit, order.target} - {""}, decision.independent
    # Orders aimed at a cell or a unit are costly to check, and depend only on the units that they name.
    doubtful = {
        other.slot
        for other in draft
        if other.unit in touched
        or other.target in touched
        or not (other.path or other.target or other.verb in independent)
    } - {order.slot}
    view = view.with_draft(draft)
    return revalidate(view, lambda other: other.slot in doubtful) if doubtful else view


def revalidate(view: View[U, T], doubtful: Callable[[Command], bool]) -> View[U, T]:
    """Check some orders of the draft again: each gets a fresh path, or drops out."""
    decision = decision_of(view)
    for order in view.draft:
        if doubtful(order) and order.verb in decision.verbs:
            try:
                fresh = [check(view, order)]
            except Refusal:
                fresh = []
            if fresh != [order]:
                place = view.draft.index(order)
                view = view.with_draft((*view.draft[:place], *fresh, *view.draft[place + 1 :]))
            if not fresh:  # others may have relied on it
                return revalidate(view, doubtful)
    return view
