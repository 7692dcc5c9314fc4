"""Before a battle, under any rules, a side places those of its units that start in its deployment places."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.paths import Route
from game.engine.decisions import Decision, Offer, Option, Refusal
from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.state import Command, Step, Unit
from game.engine.step_context import StepContext
from game.engine.view import View

TAKE_POSITIONS, POSITIONS_TAKEN = "take positions", "positions taken"
_PLACE = "take position"


def deployment_steps(setup: Setup[Any, Any]) -> tuple[Step, ...]:
    asked = tuple(Step(TAKE_POSITIONS, side) for side in setup.side_ids if deployment_cells(setup, side))
    return (*asked, Step(POSITIONS_TAKEN)) if asked else ()


def deployment_cells(setup: Setup[Any, Any], side: str) -> list[Cell]:
    places = (place for place in setup.script.places if side in place.deploy)
    return list(dict.fromkeys(cell for place in places for cell in place.cells))


def _may_be_placed(position: Position[Any, Any], unit: Unit) -> bool:
    return any(unit.side in place.deploy for place in position.setup.script.places_at(unit.at))


def _why_not(position: Position[Any, Any], unit: Unit, cell: Cell) -> str | None:
    """Return why a unit cannot be placed in a cell, whichever of its own side is there."""
    if not any(unit.side in place.deploy for place in position.setup.script.places_at(cell)):
        return "That is outside your deployment place."
    if (other := position.occupants.get(cell, unit)).side != unit.side:
        return f"That cell is held by {other.name}."
    return position.setup.rules.mechanics.why_blocked(position.land, unit, cell)


def _moved(position: Position[Any, Any], orders: Iterable[Command]) -> list[Unit]:
    """Return the units that these orders move, where they end. Each changes places with any friend there."""
    why_blocked = position.setup.rules.mechanics.why_blocked
    standing = dict(position.occupants)
    cells = {unit.id: cell for cell, unit in standing.items()}
    for order in (order for order in orders if order.unit in cells):
        assert order.cell is not None
        unit, left, other = position.units[order.unit], cells[order.unit], standing.get(order.cell)
        if other and (other.side != unit.side or why_blocked(position.land, other, left)):
            continue  # an unseen enemy may be there
        del standing[left]
        if other:
            standing[left], cells[other.id] = other, left
        standing[order.cell], cells[unit.id] = unit, order.cell
    return [replace(unit, at=cell) for cell, unit in standing.items() if cell != unit.at]


def as_placed(view: View[Any, Any]) -> View[Any, Any]:
    """Return a view with the units that have been placed so far where they will stand."""
    return view if view.round or not any(view.state.orders.values()) else _as_placed(view)


@lru_cache(maxsize=4)
def _as_placed(view: View[Any, Any]) -> View[Any, Any]:
    orders = (order for draft in view.state.orders.values() for order in draft if order.verb == _PLACE)
    if not (moved := _moved(view, orders)):
        return view
    placed = View(view.setup, view.with_units(moved).state, view.side, view.step)
    placed.ahead, placed.together, placed.commander = view.ahead, view.together, view.commander
    return placed


def orders_to_place(view: View[Any, Any], unit: Unit, cell: Cell) -> list[Command]:
    """Return the orders that put a unit in a cell, and any friend there in the one that it leaves.

    The view is one that `as_placed` has made. Raises Refusal.
    """
    other = view.occupants.get(cell)
    moves = [(unit, cell), (other, unit.cell)] if other else [(unit, cell)]
    for one, to in moves:
        if why := _why_not(view, one, to):
            raise Refusal(why if one is unit else f"{one.name} cannot change places. {why}")
    return [Command(_PLACE, one.id, cell=to) for one, to in moves]


def _places(view: View[Any, Any], unit: Unit) -> Iterator[Option]:
    if not _may_be_placed(view, unit):
        return
    placed = as_placed(view)

    def why_not(cell: Cell) -> str | None:
        held = placed.occupants.get(cell, unit)
        if held.side == unit.side and not view.may_order(held):
            return f"That cell is held by {held.name}, under {held.commander}."
        return _why_not(placed, unit, cell)

    free = (cell for cell in deployment_cells(view.setup, unit.side) if not why_not(cell))
    yield Option(
        _PLACE,
        Offer("Place", direct=True, style="place"),
        unit.id,
        slot=unit.id,
        cells={cell: Route((cell,), 0) for cell in free},
        why_not=lambda cell: why_not(cell) or "That cell is not free.",
    )


def take_positions(context: StepContext[Any, Any]) -> None:
    moved = _moved(context, context.all_orders(_PLACE))
    for unit in moved:  # all are lifted first, so that no two ever share a cell
        context.update_unit(context.units[unit.id], at=None)
    for unit in moved:
        context.update_unit(context.units[unit.id], at=unit.at)
    context.keep_orders()


DEPLOYMENT = Decision[Any, Any](
    title="Take positions",
    prompt=lambda view: "Drag your units about the shaded place, or click one and then a cell. Then commit.",
    for_units={_PLACE: _places},
    waiting=lambda view: [],
)
