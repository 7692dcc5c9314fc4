"""The picture of a board: its map's own art where that can be had, and bundled art where it cannot."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import pygame
from cachetools import cached

from game.board.terrain_map import TerrainMap
from game.client.map.autotiled_art import BundledPicture, PatchedPicture, UntouchedPicture
from game.client.tiled_render.map_image import SHRINKS
from game.client.tiled_render.surfaces import surface_cache
from game.client.ui import style
from game.engine.setup import Setup
from game.errors import BadInput
from game.files.maps.art_file import DrawnMap
from game.files.maps.looks import house_looks
from game.files.saves.map_art import map_to_draw, stand_in_warning

_SKETCH = 2048  # pixels across, at most
_STRIP = 64  # rows of the sketch that are drawn at once
_MOST_KEPT = 2**22  # pixels


def _picture(
    setup: Setup[Any, Any], drawn: DrawnMap | None
) -> BundledPicture | PatchedPicture | UntouchedPicture:
    """Return the board's picture, given its map. Raises BadInput if the map's art cannot be had."""
    if drawn is None:
        return BundledPicture(setup.board)
    if not drawn.art.layers:
        return BundledPicture(setup.board, drawn.art.frame)
    if drawn.art.is_picture:
        return UntouchedPicture(drawn.art)
    return PatchedPicture(drawn.art, drawn.board)


class BoardArt:
    """A board's picture, measured in its own pixels. `changes` holds the area that each edit altered."""

    def __init__(self, setup: Setup[Any, Any]) -> None:
        self.setup = setup
        self.warning: str | None = None
        try:
            drawn = map_to_draw(setup)
            self.picture = _picture(setup, drawn)
        except BadInput as error:
            drawn, self.picture, self.warning = None, BundledPicture(setup.board), stand_in_warning(error)
        self.changes: list[pygame.Rect] = []
        self.is_solid = isinstance(self.picture, BundledPicture)  # whether art covers every cell
        self.is_tagged = isinstance(self.picture, UntouchedPicture)  # whether it hides what the terrain is
        self.has_bundled_tiles = self.is_solid or bool(drawn and drawn.tiles_theme)
        self._table = setup.tables.terrain
        self._looks = house_looks(self._table, chosen_only=not self.has_bundled_tiles)
        self.picture.follow(setup.board, self._looks)
        tint = self.picture.background
        self.backing = style.blend(style.TABLE, tint, tint[3] / 255) if tint else style.TABLE
        self.sketch_shrink = next((n for n in SHRINKS if max(self.picture.size) <= n * _SKETCH), SHRINKS[-1])
        self._sketch: pygame.Surface | None = None
        # Drawn areas are kept for a while, since several zooms are scaled from one.
        cache = cached(surface_cache(_MOST_KEPT), key=lambda area, shrink: (*area, shrink))
        self.patch = cache(self.picture.draw)
        # A small map has few tiles, and a zoom does not wait long for them.
        self._warming = self.picture.warm_up(self.sketch_shrink if self.sketch_shrink > 2 else 0)
        board = setup.board
        columns = {board.left, board.left + min(board.width - 1, 1), board.left + board.width - 1}
        rows = {board.top, board.top + min(board.height - 1, 1), board.top + board.height - 1}
        corners = (corner for x in columns for y in rows for corner in self.picture.corners((x, y)))
        xs, ys = zip(*corners, strict=True)
        self.bounds = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def follow(self, land: TerrainMap) -> None:
        """Keep up with changes to the ground, and to how house terrain looks."""
        if land.table is not self._table:
            self._table, self._looks = (
                land.table,
                house_looks(land.table, chosen_only=not self.has_bundled_tiles),
            )
        if area := self.picture.follow(land.board, self._looks):
            self.changes.append(area)
            self.patch.cache_clear()
            if self._sketch:
                self._sketch_in(self._sketch, area.inflate(2 * self.sketch_shrink, 2 * self.sketch_shrink))

    def warm_up(self) -> bool:
        """Get a few tiles ready for zooming in, and return whether there were any left."""
        return bool(sum(1 for _ in islice(self._warming, 8)))

    @property
    def has_sketch(self) -> bool:
        return self._sketch is not None

    def sketch(self) -> pygame.Surface:
        """Return the whole picture, shrunk if it is large."""
        while self._sketch is None:
            list(self.sketch_in_stages())
        return self._sketch

    def sketch_in_stages(self) -> Iterator[float]:
        """Make the sketch a strip at a time, and yield the share of it that is done."""
        (width, height), strip = self.picture.size, _STRIP * self.sketch_shrink
        sketch = pygame.Surface([-(-length // self.sketch_shrink) for length in (width, height)])
        for top in range(0, height, strip):
            self._sketch_in(sketch, pygame.Rect(0, top, width, min(strip, height - top)))
            yield top / height
        self._sketch = sketch

    def _sketch_in(self, sketch: pygame.Surface, area: pygame.Rect) -> None:
        image = self.picture.draw(area, self.sketch_shrink)
        place = image.get_rect(topleft=[-(-edge // self.sketch_shrink) for edge in area.topleft])
        sketch.fill(self.backing, place.clip(sketch.get_rect()))
        sketch.blit(image, place)
