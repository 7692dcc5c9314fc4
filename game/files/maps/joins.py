"""Which of its like neighbours a tile joins. In a mask, bit i stands for `Grid.steps[i]`."""

from collections.abc import Callable

import numpy as np

from game.board.grid import Grid, Ints

Joining = Callable[[Grid, Ints], Ints]

SIDES, _DIAGONALS = 0b01010101, 0b10101010


def area_joins(grid: Grid, near: Ints) -> Ints:
    """Return an area's joins. It fills a square's corner only where all four squares there belong to it."""
    if grid.is_hex:
        return near
    return near & (SIDES | (turned(near, 1) & turned(near, -1)))


def line_joins(grid: Grid, near: Ints) -> Ints:
    """Return a line's joins. It never closes a triangle of three cells that touch each other."""
    if grid.is_hex:
        first, fourth = (near & 0b100010) > 0, (near & 0b010100) > 0
        return near & ~(np.where(first, 0b000001, 0) | np.where(fourth, 0b001000, 0))
    return near & (SIDES | ~(turned(near, 1) | turned(near, -1)))


def water_joins(grid: Grid, near: Ints) -> Ints:
    """Return water's joins: those of an area in a lake, and of a line in a river."""
    return area_joins(grid, near) | line_joins(grid, near)


def wall_joins(grid: Grid, near: Ints) -> Ints:
    return line_joins(grid, near) if grid.is_hex else near & SIDES


def corner_joins(grid: Grid, near: Ints) -> Ints:
    """Return the corners of a square that a line clips as it passes diagonally between two neighbours."""
    if grid.is_hex:
        return near & 0
    return _DIAGONALS & ~near & turned(near, 1) & turned(near, -1)


def slope_joins(grid: Grid, near: Ints) -> Ints:
    """Return the joins of an area on squares that rounds off its inside corners, so runs on the slant."""
    return near & (SIDES | turned(near, 1) | turned(near, -1))


def inside_corners(near: Ints) -> Ints:
    """Return the corners of a square at which all three of the other squares are among `near`."""
    return _DIAGONALS & near & turned(near, 1) & turned(near, -1)


def touched_corners(near: Ints) -> Ints:
    """Return the corners of a square at which any of the other squares is among `near`."""
    return _DIAGONALS & (near | turned(near, 1) | turned(near, -1))


def notches(near: Ints) -> Ints:
    """Return the corners of an area's square where three squares belong to it, or two that only touch."""
    before, after = turned(near, 1), turned(near, -1)
    return _DIAGONALS & ((near & ~(before & after)) | (~near & before & after))


def turned(near: Ints, eighths: int) -> Ints:
    return ((near << eighths % 8) | (near >> -eighths % 8)) & 0xFF
