"""Marches under rules that move one unit at a time. A march is a standing order, with a leg each turn."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.movement import MovementCosts
from game.board.paths import Route
from game.engine.decisions import Offer, Option, Refusal
from game.engine.state import Command, Unit
from game.engine.step_context import StepContext
from game.engine.view import View
from game.rulekit.sealed_moves import MARCH, Legs, keep_marches, march_option, why_no_march


def open_march(
    view: View[Any, Any],
    unit: Unit,
    costs: MovementCosts,
    reach: Callable[[], Mapping[Cell, Route]],
    in_contact: Callable[[Cell], bool],
    moves_now: bool,
) -> Option:
    """Return a march. A unit that cannot move now can still be given one, for its next turn."""
    slot = f"{MARCH} {unit.id}"

    @cache  # and put off, as the computer lists every unit's options and never marches
    def march() -> Option:
        halts = (lambda cell: False) if in_contact(unit.cell) else in_contact
        return march_option(view, unit, slot, reach(), costs.graph, halts)

    def leg(goal: Cell) -> Route | None:
        legs = march().cells
        assert legs is not None
        return legs.get(goal)

    def onward(goal: Cell) -> tuple[Cell, ...]:
        remaining_path = march().offer.remaining_path
        assert remaining_path is not None
        return remaining_path(goal)

    starts = "March" if moves_now else "March, from its next turn"
    return Option(
        MARCH,
        Offer(
            "March…",
            hint="Choose a cell at any distance. The march goes on until it arrives or meets the enemy.",
            direct=moves_now,
            explain=lambda cell: f"{starts}: goes on each round until it arrives or meets the enemy",
            remaining_path=onward,
        ),
        unit.id,
        slot=slot,
        cells=Legs(leg),
        anywhere=True,
        why_not=lambda cell: why_no_march(view, unit, cell),
        standing=not moves_now,
    )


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
