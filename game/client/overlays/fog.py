"""A light shade over the cells that a side does not see."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.board.grid import Cell, Mask
from game.board.nearby_sight import BLOCKED
from game.board.terrain_map import TerrainMap
from game.board.viewshed import seen_from, viewshed_in_stages
from game.board.wedge import RADIUS
from game.client.map.marks import Shading
from game.client.overlays.layer import OverlaySnapshot, snapshot_of
from game.client.overlays.overlays import Overlay, ShadedRegion
from game.engine.view import View

_SHADE = Shading((28, 34, 52, 72))
_SMALL_BOARD = 48 * 48  # cells. Looking round it is too quick to be worth spreading over frames


class _Unseen(Overlay):
    """What some viewpoints do not see. Until that is worked out, it shows what the last ones did not."""

    unshaded = "In sight"

    def __init__(self, land: TerrainMap, viewpoints: frozenset[Cell], last: "_Unseen | None") -> None:
        super().__init__(land)
        self.viewpoints = viewpoints
        self.seen: Mask | None = last.seen if last else None
        kept = last.sights if last and last.land is land else {}
        # A bit a cell, since a large board remembers too few viewsheds for a whole side.
        self.sights: dict[Cell, NDArray[np.uint8]] = {at: kept[at] for at in viewpoints if at in kept}

    def _work(self) -> Iterator[None]:
        board, fresh = self.land.board, sorted(self.viewpoints - self.sights.keys())
        if fresh and board.index.size > _SMALL_BOARD:
            yield from self._look_nearby(fresh)
        for viewer in fresh:
            for verdicts in viewshed_in_stages(self.land, viewer):  # noqa: B007 - the last is the answer
                yield
            self.sights[viewer] = np.packbits(verdicts != BLOCKED)
        self._show(self._known())

    def _look_nearby(self, viewers: list[Cell]) -> Iterator[None]:
        """Put right the ground round these viewers first, which takes no longer on a vast board."""
        seen = self._known()
        stale = np.zeros_like(seen) if self.seen is None else self.seen.copy()
        for viewer in viewers:
            row, column = self.land.board.slot(viewer)
            stale[max(row - RADIUS, 0) : row + RADIUS + 1, max(column - RADIUS, 0) : column + RADIUS + 1] = (
                False
            )
            seen |= seen_from(self.land, viewer, RADIUS)
            yield
        self._show(seen | stale)

    def _known(self) -> Mask:
        cells = self.land.board.index
        bits = np.zeros(-(-cells.size // 8), np.uint8)
        for sight in self.sights.values():
            bits |= sight
        return np.unpackbits(bits, count=cells.size).reshape(cells.shape).astype(np.bool_)

    def _show(self, seen: Mask) -> None:
        if self.seen is None or not self.version or not np.array_equal(seen, self.seen):
            self.seen, self.version = seen, self.version + 1

    def regions(self) -> list[ShadedRegion]:
        return [] if self.seen is None else [ShadedRegion("Out of sight", _SHADE, ~self.seen)]

    def caption(self, cell: Cell) -> str:
        return ""


class FogShade:
    def __init__(self) -> None:
        self._snapshot: OverlaySnapshot | None = None
        self._unseen: _Unseen | None = None
        self._side: str | None = None

    def update(self) -> bool:
        """Go on looking round, and return whether there was any of that left to do."""
        if self._unseen is None or self._unseen.done:
            return False
        self._unseen.advance()
        return True

    def layer(self, view: View[Any, Any]) -> OverlaySnapshot | None:
        in_fog = view.in_fog and view.side in view.setup.side_ids
        viewpoints = frozenset(unit.cell for unit in view.friends(view.side)) if in_fog else frozenset[Cell]()
        # Before it deploys, a side is better off with a clear map. No side may glimpse another's sight.
        if not viewpoints or view.side != self._side:
            self._side, self._unseen, self._snapshot = view.side, None, None
        if not viewpoints:
            return None
        unseen = self._unseen
        if unseen is None or (unseen.land, unseen.viewpoints) != (view.land, viewpoints):
            unseen = self._unseen = _Unseen(view.land, viewpoints, unseen)
            while view.setup.board.index.size <= _SMALL_BOARD and not unseen.done:
                unseen.advance()
        if unseen.version:
            self._snapshot = snapshot_of(unseen, self._snapshot)
        return self._snapshot
