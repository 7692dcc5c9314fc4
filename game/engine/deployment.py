"""Before a battle, under any rules, a side places those of its units that start in its deployment places."""

from collections.abc import Iterator
from typing import Any

from game.board.grid import Cell
from game.board.paths import Route
from game.engine.decisions import Decision, Offer, Option
from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.state import Step, Unit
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
    """Return why a unit cannot be placed in a cell. It changes places with a friend that is there."""
    if not any(unit.side in place.deploy for place in position.setup.script.places_at(cell)):
        return "That is outside your deployment place."
    why_blocked, other = position.setup.rules.mechanics.why_blocked, position.occupants.get(cell, unit)
    if other.side != unit.side or why_blocked(position.land, other, unit.cell):
        return f"That cell is held by {other.name}."
    return why_blocked(position.land, unit, cell)


def _places(view: View[Any, Any], unit: Unit) -> Iterator[Option]:
    if not _may_be_placed(view, unit):
        return
    chosen = {order.cell for order in view.draft if order.unit != unit.id}

    def why_not(cell: Cell) -> str | None:
        held = view.occupants.get(cell, unit)
        if cell in chosen or (held.side == unit.side and not view.may_order(held)):
            return "That cell is spoken for."
        return _why_not(view, unit, cell)

    free = (cell for cell in deployment_cells(view.setup, unit.side) if cell != unit.at and not why_not(cell))
    yield Option(
        _PLACE,
        Offer("Place", direct=True, style="place"),
        unit.id,
        slot=unit.id,
        cells={cell: Route((cell,), 0) for cell in free},
        why_not=lambda cell: why_not(cell) or "It is there already.",
    )


def take_positions(context: StepContext[Any, Any]) -> None:
    for order in context.all_orders(_PLACE):
        unit = context.units[order.unit]
        assert order.cell is not None
        if order.cell != unit.at and not _why_not(context, unit, order.cell):  # an unseen enemy may be there
            if other := context.occupants.get(order.cell):
                context.update_unit(other, at=None)
            context.update_unit(unit, at=order.cell)
            if other:
                context.update_unit(context.units[other.id], at=unit.at)
    context.keep_orders()


DEPLOYMENT = Decision[Any, Any](
    title="Take positions",
    prompt=lambda view: (
        "To place a unit elsewhere, click it and then a dotted cell. Commit when all are ready."
    ),
    for_units={_PLACE: _places},
    waiting=lambda view: [],
)
