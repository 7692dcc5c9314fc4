"""What a rule set gives the referee's table, to add, edit and save units."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from game.board.grid import Cell
from game.engine.position import Position
from game.engine.setup import T
from game.engine.state import U


class EditableStat(NamedTuple, Generic[U]):
    """A figure of a unit in battle that a referee may set. One that runs from 0 to 1 is a switch."""

    name: str
    value: int
    least: int
    most: int
    with_value: Callable[[int], U]


@dataclass(frozen=True, kw_only=True)
class EditorSupport(Generic[U, T]):
    samples: Callable[[Position[U, T], str], Mapping[str, dict[str, Any]]] = lambda *_: {"Unit": {}}
    """The entries that a side may add, by their labels."""
    entry_of: Callable[[Position[U, T], U], dict[str, Any]] | None = None
    """The rule set's own keys of the entry that would make this unit. By default, its fields so named."""
    move_cost: Callable[[Position[U, T], U, Cell], str] = lambda position, unit, cell: "1"
    """What it costs a unit to enter a cell that is open to it."""
    force_file: Callable[[Position[U, T], str], object] = lambda position, side: None
    """A side's force file as it now stands, under rules that have them."""
    editable_stats: Callable[[Position[U, T], U], Sequence[EditableStat[U]]] = lambda position, unit: ()
    tied_to: Callable[[U], str | None] = lambda unit: None
    """The id of a unit that must stay as it is for this one's sake."""
