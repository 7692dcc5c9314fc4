"""What rule sets with rounds have in common: arrivals, objectives and victory."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell, cell_name
from game.engine.events import Ended, Mustered, ObjectivesSet, RoundBegan
from game.engine.play import Play
from game.engine.position import Position
from game.engine.setup import T
from game.engine.state import Objective, Result, U


def begin_round(play: Play[U, T]) -> None:
    play.emit(RoundBegan(round=play.round + 1))
    for unit in list(play.units.values()):
        due = 0 < unit.arrives <= play.round
        if due and unit.entry is not None and (cell := nearest_free_cell(play, unit, unit.entry)):
            arrived = play.change(unit, at=cell, arrives=0, entry=None)
            for rider in play.riders(arrived):
                play.change(rider, arrives=0)
            play.say(arrived, f" arrives at {cell_name(cell)}.")


def rings(board: Board, centre: Cell) -> Iterator[list[Cell]]:
    """The cells at each distance in turn, from 0, each ring by lowest Y and then X."""
    ring, seen = [centre], {centre}
    while ring:
        yield ring
        beyond = {near for cell in ring for near in board.neighbours(cell)} - seen
        seen |= beyond
        ring = sorted(beyond, key=lambda cell: cell[::-1])


def free_cells_near(position: Position[U, T], unit: U, wanted: Cell) -> Iterator[Cell]:
    """Where the unit could stand, nearest first."""
    land, closed_to = position.land, position.setup.rules.closed_to
    cells = (cell for ring in rings(land.board, wanted) for cell in ring)
    return (cell for cell in cells if cell not in position.occupants and not closed_to(land, unit, cell))


def nearest_free_cell(position: Position[U, T], unit: U, wanted: Cell) -> Cell | None:
    return next(free_cells_near(position, unit, wanted), None)


def objective_name(objective: Objective) -> str:
    return objective.name or f"the objective at {cell_name(objective.at)}"


def settle_objectives(play: Play[U, T], counts: Callable[[U], bool] = lambda unit: True) -> None:
    """An objective goes to a side that has a unit on or next to it while the enemy has none."""
    for place, objective in enumerate(play.state.objectives):
        cells = (objective.at, *play.setup.board.neighbours(objective.at))
        sides = {unit.side for cell in cells if (unit := play.occupants.get(cell)) and counts(unit)}
        if len(sides) == 1 and (side := sides.pop()) != objective.owner:
            objectives = list(play.state.objectives)
            objectives[place] = replace(objective, owner=side)
            play.emit(ObjectivesSet(objectives=tuple(objectives)))
            play.say(play.side_name(side), f" takes {objective_name(objective)}.")


def strength_left(position: Position[Any, Any], side: str) -> int:
    strength = position.setup.rules.strength
    return sum(strength(unit) for unit in position.units.values() if unit.side == side and not unit.fate)


def muster(play: Play[U, T]) -> None:
    """Count the forces as they now are for the starting strengths."""
    play.emit(Mustered(strengths={side: strength_left(play, side) for side in play.setup.side_ids}))


def _result_if_wiped_out(position: Position[U, T], counts: Callable[[U], bool]) -> Result | None:
    sides = {unit.side for unit in position.units.values() if not unit.fate and counts(unit)}
    if len(sides) == 1:
        winner = sides.pop()
        return Result(winner, f"{position.setup.name_of(position.setup.other(winner))} has no units left")
    return None if sides else Result(None, "neither side has any units left")


def _result_on_points(position: Position[U, T]) -> Result:
    sides, started_with = position.setup.side_ids, position.state.mustered
    points = [position.setup.rules.score(position, side) for side in sides]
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
    """The result if the round ended now; None if the battle would go on."""
    wiped_out = _result_if_wiped_out(position, counts)
    return wiped_out or (_result_on_points(position) if position.round >= position.setup.rounds else None)


def end_if_wiped_out(play: Play[U, T], counts: Callable[[U], bool] = lambda unit: True) -> bool:
    """End the battle if a side has no units left and none to arrive, and say whether it has ended."""
    if result := _result_if_wiped_out(play, counts):
        _end(play, result)
    return play.state.result is not None


def end_on_points(play: Play[U, T]) -> None:
    """End the battle. The higher score wins, then the greater share of starting strength left."""
    _end(play, _result_on_points(play))


def end_round(play: Play[U, T], next_round: str, counts: Callable[[U], bool] = lambda unit: True) -> None:
    """Settle the objectives among the units that count, then end the battle or go on to the next round."""
    settle_objectives(play, counts)
    if result := result_after_round(play):
        _end(play, result)
    else:
        play.then(next_round)


def _end(play: Play[U, T], result: Result) -> None:
    play.keep_orders()
    if result.winner is None:
        play.say(f"The battle is drawn: {result.reason}.")
    else:
        play.say("Victory for ", play.side_name(result.winner), f": {result.reason}.")
    play.emit(Ended(result=result))
