"""Sealed moves: free destinations, stopping short, and marches that go on from round to round."""

from collections.abc import Callable, Iterator, Mapping
from math import dist
from typing import Any

from msgspec.structs import replace

from game.board.distance_field import UNREACHABLE, DistanceGraph, distances_to
from game.board.grid import Cell, cell_name
from game.board.paths import Route
from game.board.terrain_map import TerrainMap
from game.engine.decisions import Offer, Option
from game.engine.log_redaction import Verb
from game.engine.position import Position
from game.engine.state import U, Unit
from game.engine.step_context import StepContext
from game.engine.view import View

MARCH = "march"


def claimed(view: View[Any, Any], unit: Unit) -> dict[Cell, str]:
    """Return the cells that other units are ordered to, and which unit to each."""
    return {order.path[-1]: order.unit for order in view.draft if order.path and order.unit != unit.id}


def free_routes(view: View[Any, Any], unit: Unit, routes: Mapping[Cell, Route]) -> dict[Cell, Route]:
    """Return the routes that end where nobody stands and no friend is ordered to."""
    taken = view.occupants.keys() | claimed(view, unit).keys()
    return {cell: route for cell, route in routes.items() if cell not in taken}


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


def open_part(position: Position[Any, Any], unit: Unit, path: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """Return a path as far as its last free cell before any enemy."""
    end = 0
    for count, cell in enumerate(path, 1):
        occupant = position.occupants.get(cell)
        if occupant is None:
            end = count
        elif position.is_enemy(unit, occupant):
            break
    return path[:end]


def move_until_stopped(context: StepContext[U, Any], unit: U, ordered: tuple[Cell, ...]) -> U:
    """Move a unit as far along a path as is open, say so in the log, and return it."""
    path = open_part(context, unit, ordered)
    moved = context.move(unit, path)
    if path == ordered:
        context.log(moved, Verb(" [moves] "), f"{context.setup.destination(unit.at, moved.cell)}.")
    else:
        context.log(moved, Verb(f" [finds] [its] way closed, and [stops] at {cell_name(moved.cell)}."))
    return moved


def toward(
    land: TerrainMap, graph: DistanceGraph, start: Cell, goal: Cell, reach: Mapping[Cell, Route]
) -> Route | None:
    """Return the route in reach that gets nearest to a goal, if any gets nearer."""
    distances = distances_to(land, graph, (goal,), as_far_as=(start, *reach))
    slot, centre = land.board.slot, land.grid.centre
    nearer = [cell for cell in reach if distances[slot(cell)] < distances[slot(start)] < UNREACHABLE]
    if not nearer:
        return None
    return reach[min(nearer, key=lambda c: (distances[slot(c)], dist(centre(c), centre(goal)), c[::-1]))]


def keep_marches(context: StepContext[U, Any], side: str, interrupted: Callable[[U], bool]) -> None:
    """Forget a side's orders, but for the marches that go on. Their next legs are found when they are due."""
    marches = [(order, context.units[order.unit]) for order in context.orders(side, MARCH)]
    going_on = (
        order for order, unit in marches if unit.at not in (None, order.cell) and not interrupted(unit)
    )
    context.set_orders(side, [replace(order, path=()) for order in going_on])


class Legs(Mapping[Cell, Route]):
    """This round's part of the march to any goal. There are too many goals to list, so it lists none."""

    def __init__(self, leg: Callable[[Cell], Route | None]) -> None:
        self._leg = leg

    def __getitem__(self, goal: Cell) -> Route:
        if (route := self._leg(goal)) is None:
            raise KeyError(goal)
        return route

    def __iter__(self) -> Iterator[Cell]:
        return iter(())

    def __len__(self) -> int:
        return 0


def march_option(
    view: View[Any, Any],
    unit: Unit,
    slot: str,
    reach: Mapping[Cell, Route],
    graph: DistanceGraph,
    in_contact: Callable[[Cell], bool],
) -> Option:
    """Return a move toward a cell beyond reach. Each round's leg ends early at the first cell in contact."""
    land, board = view.land, view.setup.board

    def leg(goal: Cell) -> Route | None:
        if goal not in board or view.setup.rules.mechanics.why_blocked(land, unit, goal):
            return None
        route = toward(land, graph, unit.cell, goal, reach)
        return route and next(
            (reach[cell] for cell in route.path if cell in reach and in_contact(cell)), route
        )

    def onward(goal: Cell) -> tuple[Cell, ...]:
        if (route := leg(goal)) is None:
            return ()
        distances = distances_to(land, graph, (goal,), as_far_as=(unit.cell, *reach))
        return graph.cheapest_path(route.path[-1], distances)

    return Option(
        MARCH,
        Offer(
            "March",
            direct=True,
            remaining_path=onward,
            explain=lambda cell: "March: goes on each round until it arrives or meets the enemy",
        ),
        unit.id,
        slot=slot,
        cells=Legs(leg),
        anywhere=True,
        why_not=lambda cell: why_no_march(view, unit, cell),
    )
