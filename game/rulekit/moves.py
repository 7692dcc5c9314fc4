"""Carrying out a move whose way may have closed since it was ordered."""

from typing import Any

from game.board.grid import Cell, cell_name
from game.engine.log_redaction import Verb
from game.engine.position import Position
from game.engine.state import U, Unit
from game.engine.step_context import StepContext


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


def log_move(context: StepContext[U, Any], unit: U, start: Cell | None, verb: str, arrived: bool) -> None:
    """Say where a unit has just gone, or else that it has stopped short."""
    end = context.cell_of(context.units[unit.id])
    if arrived:
        context.log(unit, Verb(f" [{verb}] "), f"{context.setup.destination(start, end)}.")
    else:
        context.log(unit, Verb(f" [finds] [its] way closed, and [stops] at {cell_name(end)}."))


def move_until_stopped(context: StepContext[U, Any], unit: U, ordered: tuple[Cell, ...]) -> U:
    """Move a unit as far along a path as is open, say so in the log, and return it."""
    path = open_part(context, unit, ordered)
    moved = context.move(unit, path)
    log_move(context, moved, unit.at, "moves", arrived=path == ordered)
    return moved
