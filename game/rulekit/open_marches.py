"""Marches under rules that move one unit at a time. A march is a standing order, with a leg each turn."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.movement import MovementCosts
from game.board.paths import Route
from game.engine.decisions import Option, Refusal
from game.engine.state import Command, Unit
from game.engine.step_context import StepContext
from game.engine.view import View
from game.rulekit.sealed_moves import GOES_ON, MARCH, Legs, keep_marches


def open_march(
    view: View[Any, Any],
    unit: Unit,
    costs: MovementCosts,
    reach: Callable[[], Mapping[Cell, Route]],
    in_contact: Callable[[Cell], bool],
    moves_now: bool,
) -> Option:
    """Return a march. A unit that cannot move now can still be given one, for its next turn."""
    legs = Legs(view, unit, reach, costs, lambda cell: in_contact(cell) and not in_contact(unit.cell))
    starts = "March" if moves_now else "March, from its next turn"
    march = legs.option(f"{MARCH} {unit.id}", lambda cell: f"{starts}: {GOES_ON}")
    march.offer.label, march.offer.direct, march.standing = "March…", moves_now, not moves_now
    march.offer.hint = "Choose a cell at any distance. The march goes on until it arrives or meets the enemy."
    return march


def next_leg(march: Option, order: Command) -> Command | None:
    """Return a standing march with this turn's path, or None if it can get no nearer."""
    try:
        return march.accept(order)
    except Refusal:
        return None


def end_march(context: StepContext[Any, Any], unit: Unit) -> None:
    keep_marches(context, unit.side, lambda one: one.id == unit.id)


def note_leg(context: StepContext[Any, Any], order: Command, in_contact: bool) -> None:
    """Keep the march of a unit that has just gone a leg of it, unless it has arrived or met the enemy."""
    unit = context.units[order.unit]
    end_march(context, unit)
    if not in_contact and unit.at not in (None, order.cell):
        context.set_orders(unit.side, [*context.orders(unit.side), replace(order, path=())])
