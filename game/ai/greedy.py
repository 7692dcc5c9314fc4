"""Taking whatever a rule set's tactics value most, one unit at a time. Every level is built on this."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from game.engine.goals import Temper
from game.engine.options import CANCEL, COMMIT, Option, decision_of, drafted, every_option, options
from game.engine.ruleset import Selective, Tactics
from game.engine.state import Command
from game.engine.view import View

AnyView = View[Any, Any]
_MOST_WEIGHED = 1000  # of one option's commands; deploying on a huge map offers tens of thousands
_TIE = 1e-3  # worths this close are level


class Weighed(NamedTuple):
    worth: float
    command: Command
    option: Option


Pick = Callable[[Sequence[Weighed]], Weighed | None]  # from those ranked best first; None is no order


def _commands(option: Option, random: Random) -> Iterable[Command]:
    if option.barred or option.cells is None or len(option.cells) <= _MOST_WEIGHED:
        return option.commands()
    return map(option.command, random.sample(list(option.cells), _MOST_WEIGHED))


def _ranked(worth: Callable[[Command], float], offered: Iterable[Option], random: Random) -> list[Weighed]:
    found = [
        Weighed(worth(command) + random.random() * _TIE, command, option)
        for option in offered
        for command in _commands(option, random)
    ]
    return sorted(found, key=lambda one: -one.worth)


def choices(view: AnyView, temper: Temper, random: Random) -> list[Weighed]:
    """The commands of an open decision, best first."""
    tactics = view.setup.rules.tactics(view, temper)
    offered = tactics.shortlist() if isinstance(tactics, Selective) else every_option(view)
    return _ranked(lambda command: tactics.worth(view, command), offered, random)


def cleared(view: AnyView) -> tuple[AnyView, list[Command]]:
    """Standing orders are a convenience for people; the computer thinks each round through afresh."""
    verbs, commands = decision_of(view).verbs, []
    # One at a time, because taking an order back may drop others that relied on it.
    while order := next((order for order in reversed(view.draft) if order.verb in verbs), None):
        commands.append(Command(CANCEL, choice=order.slot))
        view = drafted(view, commands[-1])
    return view, commands


def draft(
    view: AnyView,
    temper: Temper,
    random: Random,
    expected: AnyView | None = None,
    pick: Pick = lambda ranked: ranked[0],
) -> list[Command]:
    """The commands of a sealed decision. They are weighed in the position `expected`, if one is given."""
    tactics = view.setup.rules.tactics(expected or view, temper)
    view, commands = cleared(view)
    for unit in ("", *view.units):
        settled: set[str] = set()
        offered = list(options(view, unit))
        while slot := next((option.slot for option in offered if option.slot not in settled), None):
            settled.add(slot)
            ranked = _slot(
                view, expected, tactics, [option for option in offered if option.slot == slot], random
            )
            if ranked and (choice := pick(ranked)):
                commands.append(choice.command)
                view = drafted(view, choice.command)
                offered = list(options(view, unit))
    return [*commands, COMMIT]


def _slot(
    view: AnyView, expected: AnyView | None, tactics: Tactics, offered: list[Option], random: Random
) -> list[Weighed]:
    """The orders for one slot that are better than none."""
    if not any(option.available for option in offered):
        return []
    if expected is None:
        ranked = _ranked(lambda command: tactics.worth(view, command), offered, random)
    else:
        there, first = expected.with_draft(view.draft), offered[0]
        open_there = {
            c
            for verb in {o.verb for o in offered}
            for o in options(there, first.unit, verb)
            for c in o.commands()
        }
        ranked = _ranked(
            lambda command: tactics.worth(there, command) if command in open_there else -1, offered, random
        )
    return [one for one in ranked if one.worth > _TIE]


def soundly(view: AnyView, random: Random) -> list[Command]:
    """The `normal` player. It takes the enemy to be staying where it is."""
    return (
        draft(view, Temper(), random)
        if decision_of(view).sealed
        else [choices(view, Temper(), random)[0].command]
    )
