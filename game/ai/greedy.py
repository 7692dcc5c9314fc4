"""Taking whatever a rule set's tactics value most, one unit at a time. Every level is built on this."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from game.aikit.evaluator import Evaluator
from game.aikit.weights import AiWeights
from game.engine.commands import CANCEL, COMMIT, decision_of, every_option, options, with_order
from game.engine.decisions import Option
from game.engine.state import Command
from game.engine.view import View
from game.plugin.ai_support import Shortlisting
from game.plugin.ruleset import ai_of

AnyView = View[Any, Any]
_MOST_WEIGHED = 1000  # of one option's commands; deploying on a huge map offers tens of thousands
_TIE = 1e-3  # worths this close are level


class Weighed(NamedTuple):
    worth: float
    command: Command
    option: Option


Pick = Callable[[Sequence[Weighed]], Weighed | None]  # from those ranked best first; None is no order


def _commands(option: Option, random: Random) -> Iterable[Command]:
    if option.disabled_reason or option.cells is None or len(option.cells) <= _MOST_WEIGHED:
        return option.commands()
    return map(option.command, random.sample(list(option.cells), _MOST_WEIGHED))


def _ranked(worth: Callable[[Command], float], offered: Iterable[Option], random: Random) -> list[Weighed]:
    found = [
        Weighed(worth(command) + random.random() * _TIE, command, option)
        for option in offered
        for command in _commands(option, random)
    ]
    return sorted(found, key=lambda one: -one.worth)


def choices(view: AnyView, weights: AiWeights, random: Random) -> list[Weighed]:
    """The commands of an open decision, best first."""
    tactics = ai_of(view.setup).evaluator(view, weights)
    offered = tactics.shortlist() if isinstance(tactics, Shortlisting) else every_option(view)
    return _ranked(lambda command: tactics.score(view, command), offered, random)


def cleared(view: AnyView) -> tuple[AnyView, list[Command]]:
    """Standing orders are a convenience for people; the computer thinks each round through afresh."""
    verbs, commands = decision_of(view).verbs, []
    # One at a time, because taking an order back may drop others that relied on it.
    while order := next((order for order in reversed(view.draft) if order.verb in verbs), None):
        commands.append(Command(CANCEL, choice=order.slot))
        view = with_order(view, commands[-1])
    return view, commands


def draft(
    view: AnyView,
    weights: AiWeights,
    random: Random,
    expected: Sequence[AnyView] = (),
    pick: Pick = lambda ranked: ranked[0],
) -> list[Command]:
    """The commands of a sealed decision. If positions are `expected`, they are weighed over all of those."""
    outlooks = [(one, ai_of(view.setup).evaluator(one, weights)) for one in expected or [view]]
    view, commands = cleared(view)

    def ranked(rivals: list[Option]) -> list[Weighed]:
        """The orders for one slot that are better than none."""
        if not any(option.available for option in rivals):
            return []
        worth = _on_average(view, outlooks, rivals) if expected else partial(outlooks[0][1].score, view)
        return [one for one in _ranked(worth, rivals, random) if one.worth > _TIE]

    def give(command: Command) -> None:
        nonlocal view
        commands.append(command)
        view = with_order(view, command)

    for again in range(
        2 if weights.teamwork else 1
    ):  # the second time, each unit knows what all its friends will do
        for unit in ("", *view.units):
            settled: set[str] = set()
            offered = list(options(view, unit))
            while slot := next((option.slot for option in offered if option.slot not in settled), None):
                settled.add(slot)
                if again and (given := next((order for order in view.draft if order.slot == slot), None)):
                    if not given.path and not given.target:
                        continue
                    give(Command(CANCEL, choice=slot))
                    offered = list(options(view, unit))
                good = ranked([option for option in offered if option.slot == slot])
                if good and (choice := pick(good)):
                    give(choice.command)
                    offered = list(options(view, unit))
    return [*commands, COMMIT]


def _on_average(
    view: AnyView, outlooks: Sequence[tuple[AnyView, Evaluator[Any, Any]]], rivals: Sequence[Option]
) -> Callable[[Command], float]:
    """Over the positions in which an order could be carried out. The last is the view, where all can."""
    cases = []
    for expected, tactics in outlooks:
        there = expected.with_draft(view.draft)
        offered = (
            one for verb in {one.verb for one in rivals} for one in options(there, rivals[0].unit, verb)
        )
        cases.append((tactics, there, {command for option in offered for command in option.commands()}))
    return lambda command: fmean(
        tactics.score(there, command) for tactics, there, allowed in cases if command in allowed
    )


def normal_player(view: AnyView, random: Random) -> list[Command]:
    """The `normal` player. It takes the enemy to be staying where it is."""
    return (
        draft(view, AiWeights(), random)
        if decision_of(view).sealed
        else [choices(view, AiWeights(), random)[0].command]
    )
