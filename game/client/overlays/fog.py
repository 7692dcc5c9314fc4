"""A light shade over the cells that a side does not see."""

from collections.abc import Iterator
from typing import Any

from game.board.grid import Cell
from game.board.terrain_map import TerrainMap
from game.board.viewshed import seen_by
from game.client.map.marks import Shading
from game.client.overlays.layer import OverlaySnapshot, snapshot_of
from game.client.overlays.overlays import Overlay, ShadedRegion
from game.engine.view import View

_SHADE = Shading((28, 34, 52, 72))
_MOST_CELLS = 128 * 128  # on a larger board, looking round after every move would hold up the window


class _Unseen(Overlay):
    unshaded = "In sight"

    def __init__(self, land: TerrainMap, viewpoints: frozenset[Cell]) -> None:
        super().__init__(land)
        self.viewpoints = viewpoints

    def _work(self) -> Iterator[None]:
        return iter(())

    def regions(self) -> list[ShadedRegion]:
        return [ShadedRegion("Out of sight", _SHADE, ~seen_by(self.land, self.viewpoints))]

    def caption(self, cell: Cell) -> str:
        return ""


class FogShade:
    def __init__(self) -> None:
        self._snapshot: OverlaySnapshot | None = None
        self._unseen: _Unseen | None = None

    def layer(self, view: View[Any, Any]) -> OverlaySnapshot | None:
        setup = view.setup
        if not view.in_fog or view.side not in setup.side_ids or setup.board.index.size > _MOST_CELLS:
            return None
        viewpoints = frozenset(unit.cell for unit in view.friends(view.side))
        if self._unseen is None or (self._unseen.land, self._unseen.viewpoints) != (view.land, viewpoints):
            self._unseen = _Unseen(view.land, viewpoints)
        # Before it deploys, a side is better off with a clear map.
        self._snapshot = snapshot_of(self._unseen if viewpoints else None, self._snapshot)
        return self._snapshot
