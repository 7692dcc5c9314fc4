"""Sealed moves: free destinations, and marches that go on from round to round."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from math import dist
from typing import Any

from msgspec.structs import replace

from game.board.distance_field import UNREACHABLE, DistanceGraph, distances_to
from game.board.grid import Cell
from game.board.movement import MovementCosts
from game.board.paths import Route, not_ending_in
from game.board.terrain_map import TerrainMap
from game.engine.decisions import Offer, Option
from game.engine.state import U, Unit
from game.engine.step_context import StepContext
from game.engine.view import View

MARCH = "march"
GOES_ON = "goes on each round until it arrives or meets the enemy"


def claimed(view: View[Any, Any], unit: Unit) -> dict[Cell, str]:
    """Return the cells that other units are ordered to, and which unit to each."""
    return {order.path[-1]: order.unit for order in view.draft if order.path and order.unit != unit.id}


def free_routes(view: View[Any, Any], unit: Unit, routes: Mapping[Cell, Route]) -> dict[Cell, Route]:
    """Return the routes that end where nobody stands and no friend is ordered to."""
    return not_ending_in(routes, view.occupants, claimed(view, unit))


def why_not_there(view: View[Any, Any], unit: Unit, cell: Cell, too_far: str) -> str:
    if cell not in view.setup.board:
        return "That is off the map."
    if cell in view.occupants:
        occupant: Unit = view.occupants[cell]
        return f"That cell is taken by {occupant.name}." + (
            " Attacks come after the moves." if view.is_enemy(unit, occupant) else ""
        )
    if other := claimed(view, unit).get(cell):
        return f"You have already ordered {view.units[other].name} there."
    return view.setup.rules.mechanics.why_blocked(view.land, unit, cell) or too_far


def why_no_march(view: View[Any, Any], unit: Unit, goal: Cell) -> str:
    return why_not_there(view, unit, goal, f"{unit.name} can get no nearer to that cell.")


def toward(
    land: TerrainMap, graph: DistanceGraph, start: Cell, goal: Cell, reach: Mapping[Cell, Route]
) -> Route | None:
    """Return the route in reach that gets nearest to a goal, if any gets nearer.

    It stops short on harmful ground only if there is no other.
    """
    distances = distances_to(land, graph, (goal,), as_far_as=(start, *reach))
    slot, centre = land.board.slot, land.grid.centre
    nearer = [cell for cell in reach if distances[slot(cell)] < distances[slot(start)] < UNREACHABLE]
    if not nearer:
        return None
    nearer = [cell for cell in nearer if cell == goal or not land[cell].harm] or nearer
    return reach[min(nearer, key=lambda c: (distances[slot(c)], dist(centre(c), centre(goal)), c[::-1]))]


def keep_marches(context: StepContext[U, Any], side: str, interrupted: Callable[[U], bool]) -> None:
    """Forget a side's orders, but for the marches that go on. Their next legs are found when they are due."""
    marches = [(order, context.units[order.unit]) for order in context.orders(side, MARCH)]
    going_on = (
        order for order, unit in marches if unit.at not in (None, order.cell) and not interrupted(unit)
    )
    context.set_orders(side, [replace(order, path=()) for order in going_on])


class LazyRoutes(Mapping[Cell, Route]):
    """Routes that are not searched for until they are looked at. Most options are only listed."""

    def __init__(self, search: Callable[[], Mapping[Cell, Route]]) -> None:
        self._search = search
        self._found: Mapping[Cell, Route] | None = None

    @property
    def _routes(self) -> Mapping[Cell, Route]:
        if self._found is None:
            self._found = self._search()
        return self._found

    def __getitem__(self, cell: Cell) -> Route:
        return self._routes[cell]

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._routes)

    def __len__(self) -> int:
        return len(self._routes)


class Legs(Mapping[Cell, Route]):
    """This round's part of a march to any goal. There are too many goals to list, so it lists none.

    A leg ends early at the first cell in contact. `reach` is not called until a goal is asked about.
    """

    def __init__(
        self,
        view: View[Any, Any],
        unit: Unit,
        reach: Callable[[], Mapping[Cell, Route]],
        costs: MovementCosts,
        in_contact: Callable[[Cell], bool],
    ) -> None:
        self._view, self._unit, self._costs = view, unit, costs
        self._reach, self._in_contact = LazyRoutes(reach), in_contact

    def __getitem__(self, goal: Cell) -> Route:
        setup, land = self._view.setup, self._view.land
        if goal not in setup.board or setup.rules.mechanics.why_blocked(land, self._unit, goal):
            raise KeyError(goal)
        reach = self._reach
        if (route := toward(land, self._costs.graph, self._unit.cell, goal, reach)) is None:
            raise KeyError(goal)
        return next((reach[cell] for cell in route.path if cell in reach and self._in_contact(cell)), route)

    def __iter__(self) -> Iterator[Cell]:
        return iter(())

    def __len__(self) -> int:
        return 0

    def onward(self, goal: Cell) -> tuple[Cell, ...]:
        """Return the way on from the end of this round's leg."""
        if (route := self.get(goal)) is None:
            return ()
        graph, near = self._costs.graph, (self._unit.cell, *self._reach)
        land, halt = self._view.land, route.path[-1]
        distances = distances_to(land, graph, (goal,), as_far_as=near)
        return land.remember(("onward", graph, halt, goal), lambda: graph.cheapest_path(halt, distances))

    def option(self, slot: str, explain: Callable[[Cell], str]) -> Option:
        """Return the march as an order that a click beyond reach gives."""
        offer = Offer("March", direct=True, remaining_path=self.onward, explain=explain)
        why_not = partial(why_no_march, self._view, self._unit)
        return Option(MARCH, offer, self._unit.id, slot=slot, cells=self, anywhere=True, why_not=why_not)
