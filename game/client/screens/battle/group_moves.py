"""Moving several units together, each to the cell that keeps its place among the others."""

from collections.abc import Sequence
from math import dist
from statistics import fmean

from msgspec.structs import replace

from game.board.grid import Cell, Grid
from game.client.screens.battle.selection import Intent
from game.client.screens.battle.work import Steps
from game.engine.commands import CANCEL, decision_of, options, with_order
from game.engine.decisions import Option, Refusal
from game.engine.state import Command, Unit
from game.engine.view import AnyView, View


def moves_to(view: AnyView, group: Sequence[Unit], goal: Cell, plans_ahead: bool) -> Steps[list[Intent]]:
    """Return the orders that take a group's middle unit to a goal, and the rest along in the same shape.

    With `plans_ahead`, a unit that cannot move now is given a march for its next turn.
    """
    units, grid, is_sealed = [unit for unit in group if unit.at], view.grid, decision_of(view).sealed
    if not units:
        return []
    step = grid.offset(_middle(grid, units).cell, goal)
    intents = []
    if is_sealed:  # or their old destinations would be closed to one another
        for slot in [order.slot for order in view.draft if order.path and view.units[order.unit] in units]:
            if any(order.slot == slot for order in view.draft):
                intents.append(Intent(command=(cancel := Command(CANCEL, choice=slot))))
                view = with_order(view, cancel)
    taken: set[Cell] = set()
    # The foremost go first, which clears the way where moves are made one by one.
    for unit in sorted(units, key=lambda unit: -grid.dot(*grid.axial(*unit.cell), *step)):
        q, r = grid.axial(*unit.cell)
        ways = [way for way in _ways_to_move(view, unit) if plans_ahead or not way.standing]
        intent = yield from _move(view, unit, ways, grid.from_axial(q + step[0], r + step[1]), taken)
        if intent.option and (order := intent.command) and order.cell:
            intents.append(intent)
            taken.add(order.cell)
            if is_sealed:
                view = view.with_draft((*view.draft, order))
            elif not intent.option.standing:
                view = _after_move(view, replace(unit, at=order.path[-1]))
    # A move that is carried out may end the decision, so standing orders are given before it.
    return sorted(intents, key=lambda intent: not (intent.option and intent.option.standing))


def _middle(grid: Grid, units: Sequence[Unit]) -> Unit:
    centre = [fmean(axis) for axis in zip(*(grid.centre(unit.cell) for unit in units), strict=True)]
    return min(units, key=lambda unit: dist(grid.centre(unit.cell), centre))


def _after_move(view: AnyView, moved: Unit) -> AnyView:
    return View(view.setup, view.with_units([moved]).state, view.side, view.step)


def _ways_to_move(view: AnyView, unit: Unit) -> list[Option]:
    """Return a unit's ordinary move, and then its march. Out of its turn it has only the march."""
    ways = [
        option
        for option in options(view, unit.id)
        if option.cells is not None
        and not option.disabled_reason
        and (option.offer.direct or option.anywhere)
    ]
    return [way for way in ways if way.standing] or sorted(ways, key=lambda way: way.anywhere)


def _move(view: AnyView, unit: Unit, ways: Sequence[Option], place: Cell, taken: set[Cell]) -> Steps[Intent]:
    """Return the order that takes a unit to its place, or else as near to it as it can get."""
    grid = view.grid

    def gap(cell: Cell) -> tuple[float, float]:
        return round(dist(grid.centre(cell), grid.centre(place)), 6), grid.distance(cell, unit.cell)

    near = {far for beside in grid.neighbours(place) for far in (beside, *grid.neighbours(beside))}
    in_reach = {cell for way in ways for cell in way.cells or ()}
    for cell in sorted((near | in_reach | {unit.cell}) - taken, key=lambda cell: (gap(cell), cell)):
        if cell == unit.cell:
            break
        for way in ways:
            # A march is for a free cell beyond reach, and never a way round a refusal.
            if way.anywhere and (cell in view.occupants or any(cell in o.path[-1:] for o in view.draft)):
                continue
            yield
            try:
                return Intent(way, way.accept(way.command(cell)))
            except Refusal:
                continue
    return Intent()
