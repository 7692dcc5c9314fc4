"""A layer of the map, kept in ready-scaled chunks so that panning only copies.

Chunks that a frame has no time for are filled in roughly: from the last view that was finished, or else from
a small sketch of the whole board.
"""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from math import ceil, floor, log2
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.client.map.camera import Camera
from game.client.ui import style

CHUNK = 128  # a chunk is between this and twice this across, on the screen
_WINDOWS_KEPT = 3  # the chunks' pixels in all, as a multiple of the window's


class Sketch(NamedTuple):
    image: Surface
    area: FRect  # that it shows, in the picture's pixels


class Chunk(NamedTuple):
    key: tuple[float, int, int]  # its zoom, column and row
    area: Rect  # in the picture's pixels
    place: Rect  # on the screen


# Draws afresh an area of the picture, in a chunk's image. The camera takes that image for its whole window.
Paint = Callable[[Surface, Camera, Chunk, Rect], None]


class Mosaic:
    def __init__(self, paint: Paint, sketches: Callable[[], list[Sketch]]) -> None:
        self._paint, self._sketches = paint, sketches
        self._images: OrderedDict[tuple[float, int, int], Surface] = OrderedDict()
        self._stale: dict[tuple[float, int, int], Rect] = {}  # what edits have outdated, in each chunk
        self._pixels = 0
        self._finished: tuple[Camera, list[tuple[Surface, Rect]]] | None = None
        self._snapshot: Sketch | None = None

    def outdate(self, change: Rect) -> None:
        self._finished = self._snapshot = None
        for key in self._images:
            if part := change.clip(_area(*key)):
                self._stale[key] = part.union(self._stale.get(key, part))

    def draw(self, surface: Surface, camera: Camera) -> None:
        """The first time, it is drawn in full however long that takes."""
        first, ready, missing = not self._images and not camera.allowance.hurried, [], []
        for chunk in _chunks(camera, camera.window):
            if first or chunk.key in self._images or camera.allowance.has_time():
                ready.append((self._timed(camera, chunk), chunk.place))
            else:
                missing.append(chunk.place)
        surface.fblits(ready)
        if missing:
            self._stand_in(surface, camera, missing)
        else:
            self._finished, self._snapshot = (camera.over(camera.window), ready), None
        self.forget(camera)

    def forget(self, camera: Camera) -> None:
        """The chunks that have been out of sight for longest."""
        while self._pixels > _WINDOWS_KEPT * max(camera.window.width * camera.window.height, 2**20):
            key, image = self._images.popitem(last=False)
            self._pixels -= image.width * image.height
            self._stale.pop(key, None)

    def _timed(self, camera: Camera, chunk: Chunk) -> Surface:
        with camera.allowance:
            return self.image(camera, chunk)

    def image(self, camera: Camera, chunk: Chunk) -> Surface:
        stale = self._stale.pop(chunk.key, None)
        if chunk.key not in self._images:
            self._images[chunk.key], stale = Surface(chunk.place.size), chunk.area
            self._pixels += chunk.place.width * chunk.place.height
        if stale:
            self._paint(self._images[chunk.key], camera.over(chunk.place), chunk, stale)
        self._images.move_to_end(chunk.key)
        return self._images[chunk.key]

    def _stand_in(self, surface: Surface, camera: Camera, places: list[Rect]) -> None:
        if self._finished and not self._snapshot:
            then, chunks = self._finished
            image, (left, top) = Surface(then.window.size), then.corner
            image.fill(style.TABLE)
            image.fblits([(one, place.move(-left, -top)) for one, place in chunks])
            self._snapshot = Sketch(image, then.in_picture(then.window))
        shown = camera.on_screen(self._snapshot.area).inflate(2, 2) if self._snapshot else Rect()
        places = [place.clip(camera.window) for place in places]
        near = [place for place in places if shown.contains(place)]
        if self._snapshot:
            _stretch(surface, camera, self._snapshot, near)
        for sketch in self._sketches() if len(near) < len(places) else ():
            for strip in _strips([place for place in places if not shown.contains(place)]):
                _stretch(surface, camera, sketch, [strip])


def _strips(places: list[Rect]) -> list[Rect]:
    """Neighbours in a row, joined."""
    strips: list[Rect] = []
    for place in places:
        if strips and strips[-1].topright == place.topleft:
            strips[-1].union_ip(place)
        else:
            strips.append(place)
    return strips


def _stretch(surface: Surface, camera: Camera, sketch: Sketch, places: list[Rect]) -> None:
    """Fill these places on the screen from a picture at another scale."""
    if not places:
        return
    wanted, (image, area) = camera.in_picture(places[0].unionall(places)), sketch
    across, down = image.width / area.width, image.height / area.height
    left, top = floor((wanted.left - area.left) * across), floor((wanted.top - area.top) * down)
    part = Rect(left, top, ceil(wanted.width * across) + 1, ceil(wanted.height * down) + 1).clip(
        image.get_rect()
    )
    if part:
        to = camera.on_screen(
            FRect(area.x + part.x / across, area.y + part.y / down, part.w / across, part.h / down)
        )
        scaled = pygame.transform.scale(image.subsurface(part), to.size)
        surface.blits([(scaled, one, one.move(-to.x, -to.y)) for one in map(to.clip, places)], False)


def _area(zoom: float, column: int, row: int) -> Rect:
    side = 1 << max(floor(log2(2 * CHUNK / zoom)), 0)
    return Rect(column * side, row * side, side, side)


def _chunks(camera: Camera, window: Rect) -> Iterator[Chunk]:
    zoom, (left, top) = camera.zoom, camera.origin
    side, seen = _area(zoom, 0, 0).width, Rect(camera.in_picture(window)).inflate(4, 4)
    seen = seen.clip(Rect((0, 0), camera.art.picture.size))
    columns = range(seen.left // side, (seen.right - 1) // side + 1)
    edges = [(column, round(column * side * zoom), round((column + 1) * side * zoom)) for column in columns]
    for row in range(seen.top // side, (seen.bottom - 1) // side + 1):
        y0, y1 = round(row * side * zoom), round((row + 1) * side * zoom)
        for column, x0, x1 in edges:
            area = Rect(column * side, row * side, side, side)
            yield Chunk((zoom, column, row), area, Rect(left + x0, top + y0, x1 - x0, y1 - y0))
