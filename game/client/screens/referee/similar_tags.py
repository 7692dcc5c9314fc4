"""Tag similar: proposing tags for the cells of a picture that look like those tagged already."""

from collections import Counter
from functools import cached_property, partial

import numpy as np
import pygame
from pygame import FRect

from game.board.board import Board
from game.board.grid import Cell
from game.board.terrain import Stack
from game.client.overlays.tags import draw_chip
from game.client.screens.referee.ground_change import GroundChange
from game.client.screens.referee.table import RefereeTable
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.column import heading, remark, row_at
from game.client.ui.form import columns
from game.client.ui.widgets import button, toggle
from game.engine.decisions import Refusal
from game.engine.wording import counted
from game.files.maps.looks import house_looks
from game.referee.similar import TOLERANCES, USUAL_TOLERANCE, Looks, cell_looks, similar_tags

_LINE = 29


class SimilarTags:
    def __init__(self, table: RefereeTable) -> None:
        self._table, self._overlay = table, table.map.tags
        self._board: Board | None = None  # that the proposal is for
        self._edits = table.editor.battle.state.edits  # which made that board
        self._tolerance = USUAL_TOLERANCE
        self._turned_down: set[Cell] = set()
        self._found: dict[Cell, Stack] = {}
        self._left_out: set[Stack] = set()

    @property
    def is_open(self) -> bool:
        return self._board is not None

    @cached_property
    def _looks(self) -> Looks:
        art = self._table.map.map_view.art
        centres = np.array([art.picture.centre(cell) for cell in art.setup.board]) / art.sketch_shrink
        breadth = min(art.picture.cell_size) / art.sketch_shrink
        return cell_looks(pygame.surfarray.array3d(art.sketch()), centres, breadth)

    def open(self) -> None:
        board = self._table.editor.position.land.board
        if all(board.stacks[entry] == Stack() for entry in board.examples()):
            raise Refusal("Tag two or three cells of each terrain first, as examples.")
        self._board, self._overlay.is_on, self._turned_down = board, True, set()
        self._left_out = set()
        self._edits = self._table.editor.battle.state.edits
        self._propose()

    def close(self) -> None:
        self._board, self._overlay.proposed = None, {}

    def close_if_outdated(self) -> None:
        """Withdraw the proposal if the ground has changed under it, as by an undo."""
        if self._board and self._table.editor.battle.state.edits != self._edits:
            self.close()

    def _propose(self) -> None:
        assert self._board is not None
        self._found = similar_tags(self._board, self._looks, self._tolerance, self._turned_down)
        self._overlay.proposed = {c: stack for c, stack in self._found.items() if stack not in self._left_out}

    def _switch(self, stack: Stack) -> None:
        self._left_out ^= {stack}
        self._propose()

    def turn_down(self, cell: Cell) -> None:
        """Drop a proposed cell and those like it, or think again about one that was dropped."""
        if cell in self._overlay.proposed or cell in self._turned_down:
            self._turned_down ^= {cell}
            self._propose()

    def _tolerate(self, tolerance: int) -> None:
        self._tolerance = tolerance
        self._propose()

    def _accept(self) -> None:
        GroundChange(self._table, "tags").add(self._overlay.proposed)
        self.close()

    def draw_offer(self, canvas: Canvas, column: FRect, top: float) -> float:
        button(canvas, row_at(column, top), "Tag similar", self.open, "s", tip="Propose tags for the rest")
        words = "Tag two or three cells of each terrain, and this finds others that look like them."
        return remark(canvas, column, top + 34, f"{words} Whatever has no tag is grass.")

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        proposed = self._overlay.proposed
        top = heading(canvas, column, top, f"Tag similar: {counted(len(proposed), 'cell')} proposed")
        fewer, more = columns(row_at(column, top), 0, 0)
        for way, label, place in ((-1, "Fewer", fewer), (1, "More", more)):
            step = TOLERANCES.index(self._tolerance) + way
            at_end = None if 0 <= step < len(TOLERANCES) else "That is as far as it goes."
            change = partial(self._tolerate, TOLERANCES[step % len(TOLERANCES)])
            button(canvas, place, label, change, disabled_reason=at_end)
        cancel, accept = columns(row_at(column, top + 36), 0, 0)
        button(canvas, cancel, "Cancel", self.close)
        why_not = None if proposed else "No untagged cell looks like a tagged one. Try More."
        button(canvas, accept, "Accept", self._accept, "return", disabled_reason=why_not, look="main")
        top = accept.bottom + 12
        for stack, count in Counter(self._found.values()).most_common():
            line = FRect(column.left, top, column.width, _LINE - 4)
            draw_chip(
                canvas,
                line.move_to(width=line.height),
                stack,
                house_looks(self._table.editor.setup.tables.terrain),
            )
            name = " + ".join(stack.terrain) + ("" if stack.level is None else f", level {stack.level}")
            place = FRect(line.left + 34, top, line.width - 90, line.height)
            toggle(canvas, place, name, stack not in self._left_out, partial(self._switch, stack))
            canvas.text(f"{count:,}", line.right, line.centery, style.STRONG, "right")
            top += _LINE
        words = "Proposed cells have a white mark. Click one to drop it, and again to have it back."
        return remark(canvas, column, top + 8, words)
