"""Falling back, and being sent to cover. A unit goes by what its own side knows, so these take a view."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from game.board.distance_field import UNREACHABLE, distances_to
from game.board.grid import Cell
from game.board.movement import MovementCosts
from game.board.paths import Route
from game.engine.state import Unit
from game.engine.view import View
from game.rulekit.sealed_moves import toward


def _gap(view: View[Any, Any], unit: Unit, cell: Cell) -> int:
    """Return how far a cell is from the enemy that is now nearest to the unit."""
    enemies = [enemy.cell for enemy in view.enemies(unit.side)]
    nearest = min(enemies, key=lambda at: (view.grid.distance(unit.cell, at), at[::-1]), default=None)
    return 0 if nearest is None else view.grid.distance(cell, nearest)


def fall_back(view: View[Any, Any], unit: Unit, reach: Mapping[Cell, Route]) -> tuple[Cell, ...]:
    """Return the way to the free cell in reach that is farthest from the nearest enemy, never toward it."""
    gaps = {cell: _gap(view, unit, cell) for cell in reach if cell not in view.occupants}
    best = min(gaps, key=lambda cell: (-gaps[cell], cell[::-1]), default=None)
    if best is None or not gaps[best] or gaps[best] < _gap(view, unit, unit.cell):
        return ()
    return reach[best].path


def nearest_cover(view: View[Any, Any], unit: Unit, claimed: frozenset[Cell] = frozenset()) -> Cell | None:
    """Return the nearest free cover that is next to no enemy; of equals, the farthest from the enemy."""
    land, board = view.land, view.setup.board
    steps = distances_to(land, MovementCosts.cached(land).graph, (unit.cell,))
    cover = land.remember_map(
        "cover", lambda: land.per_cell(lambda ground: ground.cover and not ground.closed) > 0
    )
    rows, columns = np.nonzero(cover & (steps < UNREACHABLE))
    found: list[Cell] = []
    for place in np.argsort(steps[rows, columns], kind="stable"):  # which keeps the lowest Y, then X, first
        cell = int(columns[place]) + board.left, int(rows[place]) + board.top
        if found and steps[board.slot(cell)] > steps[board.slot(found[0])]:
            break
        if cell not in view.occupants and cell not in claimed and not view.enemies_beside(unit.side, cell):
            found.append(cell)
    return max(found, key=lambda cell: _gap(view, unit, cell), default=None)


def to_cover(
    view: View[Any, Any], unit: Unit, reach: Mapping[Cell, Route], claimed: frozenset[Cell] = frozenset()
) -> tuple[Cell, ...]:
    """Return the way to the nearest cover, as far as is in reach; failing that, the way to fall back."""
    free = {
        cell: route for cell, route in reach.items() if cell not in view.occupants and cell not in claimed
    }
    cover = nearest_cover(view, unit, claimed)
    route = cover and toward(view.land, MovementCosts.cached(view.land).graph, unit.cell, cover, free)
    return route.path if route else fall_back(view, unit, free)
