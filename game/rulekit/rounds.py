"""Beginning and ending a round."""

from collections.abc import Callable

from game.engine.events import RoundBegan
from game.engine.setup import T
from game.engine.state import U
from game.engine.step_context import StepContext
from game.rulekit.arrivals import bring_on
from game.rulekit.scripted_events import note_holders
from game.rulekit.victory import end_if_wiped_out, end_on_points, pause_for_events, settle_objectives


def begin_round(context: StepContext[U, T]) -> bool:
    """Start the next round, with its arrivals and events. Return whether the battle goes on."""
    context.emit(RoundBegan(round=context.round + 1))
    for unit in list(context.units.values()):
        if 0 < unit.arrives <= context.round:
            bring_on(context, unit)
    return not pause_for_events(context)


def end_round(
    context: StepContext[U, T], next_round: str, counts: Callable[[U], bool] = lambda unit: True
) -> None:
    """Settle the objectives among the units that count, then end the battle or go on to the next round."""
    settle_objectives(context, counts)
    note_holders(context)
    if end_if_wiped_out(context):
        return
    if context.round >= context.setup.rounds:
        end_on_points(context)
    else:
        context.push(next_round)
