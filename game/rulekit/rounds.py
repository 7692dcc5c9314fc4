"""Beginning and ending a round."""

from collections.abc import Callable

from game.board.grid import cell_name
from game.engine.events import Arrived, RoundBegan
from game.engine.setup import T
from game.engine.state import U
from game.engine.step_context import StepContext
from game.rulekit.placement import nearest_free_cell
from game.rulekit.victory import end_battle, result_after_round, settle_objectives


def begin_round(context: StepContext[U, T]) -> None:
    """Start the next round, and bring on the units that are due."""
    context.emit(RoundBegan(round=context.round + 1))
    for unit in list(context.units.values()):
        due = 0 < unit.arrives <= context.round
        if due and unit.entry is not None and (cell := nearest_free_cell(context, unit, unit.entry)):
            arrived = context.update_unit(unit, at=cell, arrives=0, entry=None)
            for rider in context.riders(arrived):
                context.update_unit(rider, arrives=0)
            context.log(
                arrived, f" arrives at {cell_name(cell)}.", event=Arrived(arrived.id), rule="board#arrivals"
            )


def end_round(
    context: StepContext[U, T], next_round: str, counts: Callable[[U], bool] = lambda unit: True
) -> None:
    """Settle the objectives among the units that count, then end the battle or go on to the next round."""
    settle_objectives(context, counts)
    if result := result_after_round(context):
        end_battle(context, result)
    else:
        context.push(next_round)
