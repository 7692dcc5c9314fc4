"""A stroke, a line or a fill: one thing to undo, and one line in the log."""

from collections.abc import Mapping
from functools import partial

from game.board.grid import Cell
from game.board.terrain import Stack
from game.client.screens.referee.table import RefereeTable
from game.engine.decisions import Refusal
from game.referee import edits

MOST_CELLS_IN_BATTLE = 1000  # at one go, since each is a fact in the journal


class GroundChange:
    def __init__(self, table: RefereeTable, did: str) -> None:
        """Begin a change. `did` goes into the log, as in "paints forest on"."""
        self._table, self._did, position = table, did, table.editor.position
        self._before = position.land.board
        self._with_units = {unit.at or unit.entry for unit in position.units.values()}
        self._made: dict[Cell, Stack] = {}

    def add(self, stacks: Mapping[Cell, Stack]) -> None:
        """Change these cells too, but for any whose unit could no longer stand there."""
        fresh = {c: stack for c, stack in stacks.items() if c not in self._made and stack != self._before[c]}
        if self._table.editor.begun and len(fresh) > MOST_CELLS_IN_BATTLE:
            limit = f"in a battle at most {MOST_CELLS_IN_BATTLE:,} can change at once"
            raise Refusal(f"That is {len(fresh):,} cells, and {limit}. The menu has Back to the set-up.")
        self._try({cell: stack for cell, stack in fresh.items() if cell not in self._with_units})
        for cell in (cell for cell in fresh if cell in self._with_units):
            self._try({cell: fresh[cell]})

    def _try(self, stacks: dict[Cell, Stack]) -> None:
        if not stacks:
            return
        try:
            change = partial(edits.paint, stacks=self._made | stacks, did=self._did)
            self._table.seat.edit(change, instead=bool(self._made))
            self._made |= stacks
        except Refusal as refusal:  # the rest of the stroke goes on
            self._table.app.show_toast(str(refusal))
