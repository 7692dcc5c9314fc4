"""Which cell counts as pointed at."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.board.grid import Cell
from game.client.map.frame_budget import FrameBudget
from game.client.ui.shapes import Point


class Pointing:
    """Follows the pointer. Where that `is_slow`, a cell's route, its view and its cards each get a frame."""

    def __init__(self, budget: FrameBudget, pointer: Point) -> None:
        self.cell: Cell | None = None
        self.next_cell: Cell | None = None  # whose route is being found
        self.is_slow = False  # whether a new cell starts a route or a view across a vast board
        self._budget, self._pointer = budget, pointer
        self._on_cards: Cell | None = None

    def clear(self, pointer: Point) -> None:
        self.cell, self.next_cell, self._pointer = None, None, pointer

    def follow(self, pointer: Point, cell: Cell | None, is_busy: bool, at_once: bool) -> None:
        """Take up the cell under the pointer. One that slides under it while the map `is_busy` must wait.

        So must one that it only crosses, where pointing is slow, unless it is wanted `at_once`.
        """
        has_moved, self._pointer, waits = pointer != self._pointer, pointer, self.is_slow and not at_once
        if waits if has_moved else is_busy:
            return
        if waits and cell not in (None, self.cell, self.next_cell):
            self.next_cell, self._budget.ran_out = cell, True
        else:
            self.cell, self.next_cell = cell, None

    @contextmanager
    def a_frame_ago(self) -> Iterator[None]:
        """Where pointing is slow, keep a new cell from the cards until the frame after its route and view."""
        now = self.cell
        if self.is_slow and now is not None and now != self._on_cards:
            self.cell, self._budget.ran_out = self._on_cards, True
        try:
            yield
        finally:
            self.cell = self._on_cards = now
