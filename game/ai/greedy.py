"""Choosing what a rule set's evaluator scores highest, a unit at a time. Every level is built on this."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from operator import attrgetter
from random import Random
from statistics import fmean
from typing import Any

from msgspec import Struct

from game.ai.crowded import evaluator_for, narrowed
from game.ai.hazards import minds_hazards, with_harm_counted
from game.ai.recall import TIE, Ranking, Recall
from game.aikit.evaluator import Evaluator
from game.aikit.mission_plan import MissionPlan, mission_plan
from game.aikit.neighbourhood import is_crowded
from game.aikit.weights import AiWeights
from game.engine.commands import CANCEL, COMMIT, decision_of, options, with_order
from game.engine.decisions import Option
from game.engine.state import Command
from game.engine.view import AnyView

_MOST_SCORED = 1000  # of one option's commands; deploying on a huge map offers tens of thousands
_FORBIDDEN = -1e6  # still a score, as a decision may offer nothing else
Scorer = Callable[[Sequence[Command]], list[float]]  # of some of one option's commands


class ScoredCommand(Struct, frozen=True):
    score: float
    command: Command
    option: Option


# Picks one of those ranked best first, or None for no order.
Pick = Callable[[Sequence[ScoredCommand]], ScoredCommand | None]


def _commands(option: Option, random: Random) -> list[Command]:
    if option.disabled_reason or option.cells is None or len(option.cells) <= _MOST_SCORED:
        return list(option.commands())
    return list(map(option.command, random.sample(list(option.cells), _MOST_SCORED)))


def _harms_mission(view: AnyView, mission: MissionPlan, option: Option, command: Command) -> bool:
    """Return whether a command ends a move where the unit must not go, or attacks one to be spared."""
    unit, style = view.units.get(command.unit or view.asked.unit), option.offer.style
    if unit and command.cell is not None and style in ("move", "leap"):
        return mission.bars(unit, command.cell)
    target = view.units.get(command.target)
    return style == "attack" and target is not None and not mission.value(target)


def _ranked(
    view: AnyView, scores: Scorer, offered: Iterable[Option], random: Random, noted: Ranking | None = None
) -> list[ScoredCommand]:
    script, found = view.setup.script, []
    mission = mission_plan(view) if script.events or any(place.exit for place in script.places) else None
    for option in offered:
        if not (commands := _commands(option, random)):
            continue
        worths = _within_mission(view, mission, scores, option, commands) if mission else scores(commands)
        if noted is not None:
            noted.commands += commands
            noted.scores += worths
        found += [
            ScoredCommand(worth + random.random() * TIE, command, option)
            for worth, command in zip(worths, commands, strict=True)
        ]
    if minds_hazards(view):
        worths = with_harm_counted(view, [(one.score, one.command) for one in found])
        found = [ScoredCommand(new, one.command, one.option) for one, new in zip(found, worths, strict=True)]
    return sorted(found, key=attrgetter("score"), reverse=True)


def _within_mission(
    view: AnyView, mission: MissionPlan, scores: Scorer, option: Option, commands: Sequence[Command]
) -> list[float]:
    """Return the scores, with those of the commands that harm the mission as low as can be."""
    allowed = [command for command in commands if not _harms_mission(view, mission, option, command)]
    worths = dict(zip(allowed, scores(allowed) if allowed else (), strict=True))
    return [worths.get(command, _FORBIDDEN) for command in commands]


def ranked_commands(
    view: AnyView, weights: AiWeights, random: Random, offered: Iterable[Option] | None = None
) -> list[ScoredCommand]:
    """Return the commands of an open decision, or of some of its options, best first."""
    evaluator = evaluator_for(view, weights)
    offered = evaluator.shortlist() if offered is None else offered
    return _ranked(view, partial(evaluator.scores, view), offered, random)


def without_orders(view: AnyView) -> tuple[AnyView, list[Command]]:
    """Return the view with its standing orders cancelled, and the commands that cancel them."""
    verbs, commands = decision_of(view).verbs, []
    # One at a time, because taking an order back may drop others that relied on it.
    kept = view.others_slots
    while order := next(
        (one for one in reversed(view.draft) if one.verb in verbs and one.slot not in kept), None
    ):
        commands.append(Command(CANCEL, choice=order.slot))
        view = with_order(view, commands[-1])
    return view, commands


def draft(
    view: AnyView,
    weights: AiWeights,
    random: Random,
    expected: Sequence[AnyView] = (),
    pick: Pick = lambda ranked: ranked[0],
    weighs: Callable[[Option], bool] = lambda option: True,
    rankings: list[Ranking] | None = None,
) -> list[Command]:
    """Return the commands of a sealed decision, scored over the `expected` positions if there are any.

    Each slot's orders are noted in `rankings`, if that is given.
    """
    evaluators = [(one, evaluator_for(one, weights)) for one in expected or [view]]
    asked = view
    view, commands = without_orders(view)  # the computer thinks each round through afresh

    def chosen(slot_options: list[Option]) -> Command | None:
        """Return one of the orders for a slot that are better than none."""
        slot_options, noted = narrowed(evaluators[-1][1], slot_options), Ranking()
        if not any(option.available for option in slot_options):
            return None
        alone = partial(evaluators[0][1].scores, view)
        score = _on_average(view, evaluators, slot_options) if expected else alone
        good = [one for one in _ranked(asked, score, slot_options, random, noted) if one.score > TIE]
        if good and (choice := pick(good)):
            noted.given = choice.command
        if rankings is not None:
            rankings.append(noted)
        return noted.given

    def give(command: Command) -> None:
        nonlocal view
        commands.append(command)
        view = with_order(view, command)

    # The second time round, each unit knows what all its friends will do.
    for again in (False, True) if weights.teamwork else (False,):
        for unit in ("", *(one.id for one in view.units_in_play(view.side))):
            settled = view.others_slots
            offered = list(options(view, unit))
            while slot := next((option.slot for option in offered if option.slot not in settled), None):
                settled.add(slot)
                if again and (given := next((order for order in view.draft if order.slot == slot), None)):
                    if not given.path and not given.target:
                        continue
                    give(Command(CANCEL, choice=slot))
                    offered = list(options(view, unit))
                if order := chosen([option for option in offered if option.slot == slot and weighs(option)]):
                    give(order)
                    offered = list(options(view, unit))
    return [*commands, COMMIT]


def ranked_orders(
    view: AnyView,
    weights: AiWeights,
    random: Random,
    expected: Sequence[AnyView],
    slots: Iterable[list[Option]],
) -> Iterator[list[ScoredCommand]]:
    """Yield each slot's orders, best first, scored over the view and the `expected` positions."""
    evaluators = [(one, evaluator_for(one, weights)) for one in (*expected, view)]
    for slot_options in slots:
        yield _ranked(view, _on_average(view, evaluators, slot_options), slot_options, random)


def _on_average(
    view: AnyView, evaluators: Sequence[tuple[AnyView, Evaluator[Any, Any]]], slot_options: Sequence[Option]
) -> Scorer:
    """Return a function that averages an order's score over the positions that allow it.

    The last position is the view itself, which allows them all.
    """
    cases = []
    for expected, evaluator in evaluators:
        there = expected.with_draft(view.draft)
        verbs, unit = {option.verb for option in slot_options}, slot_options[0].unit
        offered = (option for verb in verbs for option in options(there, unit, verb))
        cases.append((evaluator, there, {command for option in offered for command in option.commands()}))

    def averages(commands: Sequence[Command]) -> list[float]:
        scores: dict[Command, list[float]] = {command: [] for command in commands}
        for evaluator, there, allowed in cases:
            if some := [command for command in commands if command in allowed]:
                for command, score in zip(some, evaluator.scores(there, some), strict=True):
                    scores[command].append(score)
        return [fmean(scores[command]) for command in commands]

    return averages


def normal_player(view: AnyView, random: Random) -> list[Command]:
    """Return the `normal` player's commands. It takes the enemy to be staying where it is."""
    if not decision_of(view).sealed:
        return [ranked_commands(view, AiWeights(), random)[0].command]
    if is_crowded(view) or minds_hazards(view):  # a crowd never recurs, and harm is counted after the draws
        return draft(view, AiWeights(), random)
    recall, rankings = Recall(view), list[Ranking]()
    if (commands := recall.draft(random)) is None:
        commands = draft(view, AiWeights(), random, rankings=rankings)
        if all(len(one.commands) < _MOST_SCORED for one in rankings):  # or draws chose which were scored
            recall.keep(rankings, commands)
    return commands
