"""Beginning, pausing and ending a round. Each of these can end the battle."""

from collections.abc import Callable

from game.engine.events import RoundBegan
from game.engine.setup import T
from game.engine.state import U
from game.engine.step_context import StepContext
from game.rulekit.arrivals import bring_on
from game.rulekit.scripted_events import note_holders, run_events
from game.rulekit.victory import end_if_wiped_out, end_on_points, settle_objectives


def begin_round(context: StepContext[U, T]) -> None:
    """Start the next round, with its arrivals and events."""
    context.emit(RoundBegan(round=context.round + 1))
    for unit in list(context.units.values()):
        if 0 < unit.arrives <= context.round:
            bring_on(context, unit)
    pause_for_events(context)


def pause_for_events(context: StepContext[U, T], counts: Callable[[U], bool] = lambda unit: True) -> None:
    """Let the scenario's exits and events take effect. Only units that `counts` accepts keep a side in.

    Call it wherever no step on the agenda needs a unit to stay where it is.
    """
    before = len(context.events)
    run_events(context)
    if len(context.events) > before:
        end_if_wiped_out(context, counts)


def end_round(
    context: StepContext[U, T], next_round: str, holds_objectives: Callable[[U], bool] = lambda unit: True
) -> None:
    """Settle the objectives, then end the battle or go on to the next round."""
    settle_objectives(context, holds_objectives)
    note_holders(context)
    if end_if_wiped_out(context):
        return
    if context.round >= context.setup.rounds:
        end_on_points(context)
    else:
        context.push(next_round)
