"""Reading and writing a scenario's [[places]]."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell
from game.engine.script import Edge, Place
from game.engine.setup import Setup
from game.engine.wording import capitalised
from game.errors import FieldError, KeyPath
from game.files.scenario.references import Ids, check_distinct, check_on_board
from game.files.tiled import MapFile

MOST_PLACES = 1000
MOST_PLACE_CELLS = 200_000  # in all


def read_places(
    setup: Setup[Any, Any], written: Sequence[Place], map_file: MapFile | None
) -> tuple[Place, ...]:
    """Return the places, checked, each with its name and cells. Raises FieldError."""
    check_distinct([place.id for place in written], "places", "place")
    sides, places, total = Ids("side", setup.side_ids), [], 0
    for number, place in enumerate(written):
        key = "places", number
        cells = _cells(setup.board, place, map_file, key)
        if (total := total + len(cells)) > MOST_PLACE_CELLS:
            raise FieldError(key, f"The places cover more cells than the limit of {MOST_PLACE_CELLS:,}.")
        name = place.name or (f"the {place.edge} edge" if place.edge else capitalised(place.id))
        exits = tuple(sides.named(side, (*key, "exit")) for side in place.exit)
        deploy = tuple(sides.named(side, (*key, "deploy")) for side in place.deploy)
        places.append(replace(place, name=name, cells=cells, exit=exits, deploy=deploy))
    return tuple(places)


def _cells(board: Board, place: Place, map_file: MapFile | None, key: KeyPath) -> tuple[Cell, ...]:
    if place.edge and place.cells:
        raise FieldError((*key, "edge"), f'The place "{place.id}" has both cells and an edge. Keep one.')
    if place.edge:
        return edge_cells(board, place.edge)
    for cell in place.cells:
        check_on_board(board, cell, (*key, "cells"))
    drawn = () if place.cells or map_file is None else map_file.cells_under(place.id)
    if cells := tuple(dict.fromkeys(cell for cell in place.cells or drawn if cell in board)):
        return cells
    advice = f'Give it cells = [[x, y], ...] or an edge, or name an object on the map "{place.id}".'
    raise FieldError(key, f'The place "{place.id}" has no cells. {advice}')


def edge_cells(board: Board, edge: Edge) -> tuple[Cell, ...]:
    columns, rows = range(board.left, board.left + board.width), range(board.top, board.top + board.height)
    columns = {"west": columns[:1], "east": columns[-1:]}.get(edge, columns)
    rows = {"north": rows[:1], "south": rows[-1:]}.get(edge, rows)
    return tuple((x, y) for y in rows for x in columns)


def entry_of_place(place: Place) -> Place:
    """Return a place as a scenario file gives it."""
    return replace(place, cells=()) if place.edge else place
