"""A light shade over the cells that a side does not see."""

from collections.abc import Iterator
from typing import Any

from game.board.grid import Cell
from game.board.terrain_map import TerrainMap
from game.board.viewshed import seen_by
from game.client.map.marks import Shading
from game.client.overlays.layer import OverlayFilm, film_of
from game.client.overlays.overlays import Layer, Overlay
from game.engine.view import View

_SHADE = Shading((28, 34, 52, 72))
_MOST_CELLS = 128 * 128  # on a larger board, looking round after every move would hold up the window


class _Unseen(Overlay):
    unshaded = "In sight"

    def __init__(self, land: TerrainMap, posts: frozenset[Cell]) -> None:
        super().__init__(land)
        self.posts = posts

    def _work(self) -> Iterator[None]:
        return iter(())

    def layers(self) -> list[Layer]:
        return [Layer("Out of sight", _SHADE, ~seen_by(self.land, self.posts))]

    def caption(self, cell: Cell) -> str:
        return ""


class FogShade:
    def __init__(self) -> None:
        self._film: OverlayFilm | None = None
        self._unseen: _Unseen | None = None

    def film(self, view: View[Any, Any]) -> OverlayFilm | None:
        if (
            not view.in_fog
            or view.side not in view.setup.side_ids
            or view.setup.board.index.size > _MOST_CELLS
        ):
            return None
        posts = frozenset(unit.cell for unit in view.units_on_board(view.side))
        if self._unseen is None or (self._unseen.land, self._unseen.posts) != (view.land, posts):
            self._unseen = _Unseen(view.land, posts)
        # Before it deploys, a side is better off with a clear map.
        self._film = film_of(self._unseen if posts else None, self._film)
        return self._film
