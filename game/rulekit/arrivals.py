"""Bringing units onto the board, and taking them off it unharmed."""

from collections.abc import Iterable

from game.board.grid import cell_name
from game.engine.events import Arrived, Callout
from game.engine.log_redaction import LogPart, Verb
from game.engine.mechanics import mechanics_of
from game.engine.setup import T
from game.engine.state import U
from game.engine.step_context import StepContext
from game.rulekit.placement import nearest_free_cell

_RULE = "board#arrivals"


def bring_on(context: StepContext[U, T], unit: U) -> None:
    """Put a unit that is still to come at its entry cell, with its riders. With no room, it waits a round."""
    cell = None if unit.entry is None else nearest_free_cell(context, unit, unit.entry)
    if cell is None:
        for one in (unit, *context.riders(unit)) if unit.entry else ():
            context.update_unit(one, reserve=False, arrives=context.round + 1)
        return
    arrived = context.update_unit(unit, at=cell, arrives=0, reserve=False, entry=None)
    for rider in context.riders(arrived):
        context.update_unit(rider, arrives=0, reserve=False)
    context.log(arrived, Verb(f" [arrives] at {cell_name(cell)}."), event=Arrived(arrived.id), rule=_RULE)


def take_off(context: StepContext[U, T], units: Iterable[U], fate: str, *words: LogPart) -> None:
    """Take units out of the battle with no loss, and their riders with them. `words` follow each name."""
    for unit in [one for named in units for one in (*context.riders(named), named)]:
        if not context.units[unit.id].fate:
            mechanics_of(context.setup).on_leave(context, context.units[unit.id])
            forget_orders(context, unit)
            context.log(unit, *words, rule=_RULE, callouts=[Callout(unit.id, "Leaves")])
            context.remove_unit(unit, fate, arrives=0, entry=None)


def forget_orders(context: StepContext[U, T], unit: U) -> None:
    """Drop every order that is for a unit, or aimed at it."""
    for side in context.state.orders:
        kept = (order for order in context.orders(side) if unit.id not in (order.unit, order.target))
        context.set_orders(side, kept)
