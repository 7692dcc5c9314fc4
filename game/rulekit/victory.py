"""Taking objectives, and who has won."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from game.board.grid import cell_name
from game.engine.endings import KNOCKED_OUT, VICTORY_RULE, end_battle, put_out, victory_for
from game.engine.events import ObjectivesSet, ObjectiveTaken, StartStrengthsSet, TextSpan
from game.engine.log_redaction import Verb
from game.engine.mechanics import team_score
from game.engine.position import Position
from game.engine.script import ScriptedEvent
from game.engine.setup import T
from game.engine.state import Objective, Result, U, Unit
from game.engine.step_context import StepContext
from game.rulekit.condition_text import about_team, sides_clause
from game.rulekit.conditions import strength_left
from game.rulekit.scripted_events import run_events


def objective_name(objective: Objective) -> str:
    return objective.name or f"the objective at {cell_name(objective.at)}"


def settle_objectives(context: StepContext[U, T], counts: Callable[[U], bool] = lambda unit: True) -> None:
    """Give each objective to a team that has a unit on or next to it while no enemy has."""
    setup = context.setup
    for place, objective in enumerate(context.state.objectives):
        cells = (objective.at, *setup.board.neighbours(objective.at))
        sides = [unit.side for cell in cells if (unit := context.occupants.get(cell)) and counts(unit)]
        if len(set(map(setup.team_of, sides))) == 1 and setup.are_enemies(side := sides[0], objective.owner):
            objectives = list(context.state.objectives)
            objectives[place] = replace(objective, owner=side)
            context.emit(ObjectivesSet(objectives=tuple(objectives)))
            context.log(
                context.side_name(side),
                Verb(" [takes] "),
                TextSpan(objective_name(objective), at=objective.at),
                ".",
                event=ObjectiveTaken(side, objective.at),
                rule=VICTORY_RULE,
            )


def count_start_strengths(context: StepContext[U, T]) -> None:
    """Count the forces as they now are for the starting strengths."""
    context.emit(
        StartStrengthsSet(strengths={side: strength_left(context, side) for side in context.setup.side_ids})
    )


def _sides_with_units(position: Position[U, T], counts: Callable[[U], bool]) -> list[str]:
    """Return the sides that still play, and have a unit that counts in the battle or coming to it."""
    units = [unit for unit in position.units.values() if not unit.fate and counts(unit)]
    fighting = {unit.side for unit in units if not unit.reserve}
    waiting = {unit.side for unit in units if unit.side not in fighting and _is_awaited(position, unit)}
    return [side for side in position.sides_playing if side in fighting | waiting]


def _is_awaited(position: Position[Any, Any], reserve: Unit) -> bool:
    """Return whether a reserve keeps its side in: it is sure to come, or the side has yet to fight."""
    if all(unit.reserve for unit in position.units.values() if unit.side == reserve.side):
        return True
    return any(
        any(map(reserve.answers_to, action.arrive))
        for event in position.setup.script.events
        if _only_waits_for_time(position, event)
        for action in event.do
    )


def _only_waits_for_time(position: Position[Any, Any], event: ScriptedEvent) -> bool:
    happened = position.state.story.happened
    timed = (one.kind == "round" or (one.kind == "after" and one.target in happened) for one in event.when)
    return bool(event.when) and event.id not in happened and all(timed)


def _result_if_wiped_out(position: Position[U, T], counts: Callable[[U], bool]) -> Result | None:
    setup, left = position.setup, _sides_with_units(position, counts)
    if not left:
        return Result(None, f"{'neither' if len(setup.sides) == 2 else 'no'} side has any units left")
    if len(set(map(setup.team_of, left))) > 1:
        return None
    beaten = [side for side in setup.opponents(left[0]) if side in position.sides_playing]
    reason = sides_clause(setup, beaten, "[has] no units left")
    return victory_for(setup, left[0], reason)


def _result_on_points(position: Position[U, T]) -> Result:
    setup, started_with = position.setup, position.state.start_strength

    def standing(side: str) -> tuple[int, Fraction]:
        allies = setup.allies(side)
        left = sum(strength_left(position, s) for s in allies)
        started = sum(started_with[s] for s in allies)
        return team_score(position, side), Fraction(left, max(started, 1))

    teams = ([side for side in sides if side in position.sides_playing] for sides in setup.teams.values())
    contenders = [sides[0] for sides in teams if sides]
    first, second, *_ = sorted(contenders, key=standing, reverse=True)
    (points, share), (next_points, next_share) = standing(first), standing(second)
    if points != next_points:
        return victory_for(
            setup, first, about_team(setup, first, f"[it] [leads] on points, {points} to {next_points}")
        )
    if share != next_share:
        kept = f"{float(share):.0%} of [its] strength against {float(next_share):.0%}"
        return victory_for(setup, first, about_team(setup, first, f"points are level, and [it] kept {kept}"))
    return Result(None, "points and losses are level")


def result_after_round(
    position: Position[U, T], counts: Callable[[U], bool] = lambda unit: True
) -> Result | None:
    """Return the result if the round ended now; None if the battle would go on."""
    wiped_out = _result_if_wiped_out(position, counts)
    return wiped_out or (_result_on_points(position) if position.round >= position.setup.rounds else None)


def end_if_wiped_out(context: StepContext[U, T], counts: Callable[[U], bool] = lambda unit: True) -> bool:
    """Run the events that are due, then put out each side that has no units left and none to arrive.

    Return whether the battle has ended, as it does when only one team is left.
    """
    run_events(context)
    if context.is_over:
        return True
    if result := _result_if_wiped_out(context, counts):
        end_battle(context, result)
        return True
    left = _sides_with_units(context, counts)
    for side in [side for side in context.sides_playing if side not in left]:
        put_out(context, side, KNOCKED_OUT)
        run_events(context)
    return context.is_over


def end_on_points(context: StepContext[U, T]) -> None:
    """End the battle. The higher score wins, then the greater share of starting strength left."""
    end_battle(context, _result_on_points(context))
