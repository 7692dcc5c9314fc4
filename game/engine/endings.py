"""Ending a battle, and a side's leaving one that goes on."""

from typing import Any

from game.engine.events import Ended, SideOut
from game.engine.log_redaction import Verb
from game.engine.mechanics import mechanics_of
from game.engine.setup import Setup, T
from game.engine.state import Result, State, U
from game.engine.step_context import StepContext
from game.engine.wording import clause

VICTORY_RULE = "board#victory"
RESIGNED, KNOCKED_OUT = "has resigned", "has no units left"


def victory_for(setup: Setup[Any, Any], side: str, reason: str, outcome: str = "") -> Result:
    """Return the result in which a side wins, and its whole team with it."""
    return Result(side, reason, tuple(ally for ally in setup.allies(side) if ally != side), outcome)


def has_resigned(state: State[Any], side: str) -> bool:
    return state.story.out.get(side) == RESIGNED


def side_out_text(setup: Setup[Any, Any], side: str, why: str) -> str:
    """Return why a side is out as a clause, such as "Marines have resigned"."""
    return clause(setup.name_of(side), _agreeing(why))


def _agreeing(why: str) -> str:
    return why.replace("has ", "[has] ", 1)


def end_battle(context: StepContext[U, T], result: Result) -> None:
    mechanics_of(context.setup).on_end(context, result)
    context.keep_orders()
    if result.winner is None:
        context.log(f"The battle is drawn: {result.reason}.", rule=VICTORY_RULE)
    else:
        context.log(
            "Victory for ", *context.side_names(result.winners), f": {result.reason}.", rule=VICTORY_RULE
        )
    context.emit(Ended(result=result))


def put_out(context: StepContext[U, T], side: str, why: str) -> None:
    """Stop a side's play. Its units leave at the next pause, and until then it only passes."""
    context.set_orders(side, ())
    context.emit(SideOut(side=side, why=why))
    context.log(context.side_name(side), Verb(f" {_agreeing(why)}."), rule=VICTORY_RULE)


def resign(context: StepContext[U, T], side: str) -> None:
    """Put a side out, and end the battle if that leaves only one team."""
    put_out(context, side, RESIGNED)
    setup, left = context.setup, context.sides_playing
    if len({setup.team_of(one) for one in left}) == 1:
        end_battle(context, victory_for(setup, left[0], side_out_text(setup, side, RESIGNED)))
