"""Taking objectives, and who has won."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from game.board.grid import cell_name
from game.engine.events import Ended, ObjectivesSet, ObjectiveTaken, StartStrengthsSet
from game.engine.mechanics import mechanics_of
from game.engine.position import Position
from game.engine.setup import T
from game.engine.state import Objective, Result, U
from game.engine.step_context import StepContext

_RULE = "board#victory"


def objective_name(objective: Objective) -> str:
    return objective.name or f"the objective at {cell_name(objective.at)}"


def settle_objectives(context: StepContext[U, T], counts: Callable[[U], bool] = lambda unit: True) -> None:
    """Give each objective to a side that has a unit on or next to it while the enemy has none."""
    for place, objective in enumerate(context.state.objectives):
        cells = (objective.at, *context.setup.board.neighbours(objective.at))
        sides = {unit.side for cell in cells if (unit := context.occupants.get(cell)) and counts(unit)}
        if len(sides) == 1 and (side := sides.pop()) != objective.owner:
            objectives = list(context.state.objectives)
            objectives[place] = replace(objective, owner=side)
            context.emit(ObjectivesSet(objectives=tuple(objectives)))
            context.log(
                context.side_name(side),
                f" takes {objective_name(objective)}.",
                event=ObjectiveTaken(side, objective.at),
                rule=_RULE,
            )


def strength_left(position: Position[Any, Any], side: str) -> int:
    strength = position.setup.rules.mechanics.strength
    return sum(strength(unit) for unit in position.units.values() if unit.side == side and not unit.fate)


def count_start_strengths(context: StepContext[U, T]) -> None:
    """Count the forces as they now are for the starting strengths."""
    context.emit(
        StartStrengthsSet(strengths={side: strength_left(context, side) for side in context.setup.side_ids})
    )


def _result_if_wiped_out(position: Position[U, T], counts: Callable[[U], bool]) -> Result | None:
    sides = {unit.side for unit in position.units.values() if not unit.fate and counts(unit)}
    if len(sides) == 1:
        winner = sides.pop()
        return Result(winner, f"{position.setup.name_of(position.setup.other(winner))} has no units left")
    return None if sides else Result(None, "neither side has any units left")


def _result_on_points(position: Position[U, T]) -> Result:
    sides, started_with = position.setup.side_ids, position.state.start_strength
    points = [mechanics_of(position.setup).score(position, side) for side in sides]
    shares = [Fraction(strength_left(position, side), max(started_with[side], 1)) for side in sides]
    if points[0] != points[1]:
        return Result(sides[points[1] > points[0]], f"it leads on points, {max(points)} to {min(points)}")
    if shares[0] != shares[1]:
        kept = f"{float(max(shares)):.0%} of its strength against {float(min(shares)):.0%}"
        return Result(sides[shares[1] > shares[0]], f"points are level, and it kept {kept}")
    return Result(None, "points and losses are level")


def result_after_round(
    position: Position[U, T], counts: Callable[[U], bool] = lambda unit: True
) -> Result | None:
    """Return the result if the round ended now; None if the battle would go on."""
    wiped_out = _result_if_wiped_out(position, counts)
    return wiped_out or (_result_on_points(position) if position.round >= position.setup.rounds else None)


def end_if_wiped_out(context: StepContext[U, T], counts: Callable[[U], bool] = lambda unit: True) -> bool:
    """End the battle if a side has no units left and none to arrive, and say whether it has ended."""
    if result := _result_if_wiped_out(context, counts):
        end_battle(context, result)
    return context.state.result is not None


def end_on_points(context: StepContext[U, T]) -> None:
    """End the battle. The higher score wins, then the greater share of starting strength left."""
    end_battle(context, _result_on_points(context))


def end_battle(context: StepContext[U, T], result: Result) -> None:
    context.keep_orders()
    if result.winner is None:
        context.log(f"The battle is drawn: {result.reason}.", rule=_RULE)
    else:
        context.log("Victory for ", context.side_name(result.winner), f": {result.reason}.", rule=_RULE)
    context.emit(Ended(result=result))
