"""A layer of the map, kept in ready-scaled chunks so that panning only copies.

Chunks that a frame has no time for are filled in roughly: from the last view that was finished, or else from
a small sketch of the whole board.
"""

from collections.abc import Callable, Iterator
from math import ceil, floor, inf, log2
from typing import NamedTuple

import pygame
from cachetools import LRUCache
from pygame import FRect, Rect, Surface

from game.client.map.camera import Camera
from game.client.ui.shapes import outside

CHUNK = 128  # a chunk is between this and twice this across, on the screen
_WINDOWS_KEPT = 2.5  # the chunks' pixels in all, as a multiple of the window's
ChunkKey = tuple[float, int, int]  # zoom, column and row


class Sketch(NamedTuple):
    image: Surface
    area: FRect  # that it shows, in the picture's pixels


class Chunk(NamedTuple):
    key: ChunkKey
    area: Rect  # in the picture's pixels
    place: Rect  # on the screen


# Draws afresh an area of the picture, in a chunk's image. The camera takes that image for its whole window.
Paint = Callable[[Surface, Camera, Chunk, Rect], None]


class ChunkCache:
    def __init__(self, paint: Paint, sketches: Callable[[], list[Sketch]]) -> None:
        self._paint, self._sketches = paint, sketches
        # The limit depends on the window, so `trim` applies it.
        self._images = LRUCache[ChunkKey, Surface](inf, lambda image: image.width * image.height)
        self._stale: dict[ChunkKey, Rect] = {}  # what edits have outdated, in each chunk
        self._finished: list[Sketch] = []  # the chunks of the last view that had them all, in reading order

    def outdate(self, change: Rect) -> None:
        self._finished = []
        for key in self._images:
            if part := change.clip(_area(*key)):
                self._stale[key] = part.union(self._stale.get(key, part))

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Draw the chunks in view: the first time all, and after that as many as there is time for."""
        first, ready, missing = not self._images and not camera.budget.hurried, [], []
        for chunk in _chunks(camera, camera.window):
            if first or chunk.key in self._images or camera.budget.has_time():
                ready.append((self._timed(camera, chunk), chunk))
            else:
                missing.append(chunk.place)
        if missing:
            self._stand_in(surface, camera, missing)
        else:
            self._finished = [Sketch(image, FRect(chunk.area)) for image, chunk in ready]
        surface.fblits([(image, chunk.place) for image, chunk in ready])
        self.trim(camera)

    def prepare(self, camera: Camera) -> bool:
        """Paint the chunks in view while there is time, unseen. Return whether they are all ready."""
        for chunk in _chunks(camera, camera.window):
            if chunk.key not in self._images:
                if not camera.budget.has_time():
                    return False
                self._timed(camera, chunk)
        return True

    def trim(self, camera: Camera) -> None:
        """Drop the chunks that have been out of sight for longest, until the rest are within the limit."""
        while self._images.currsize > _WINDOWS_KEPT * max(camera.window.width * camera.window.height, 2**20):
            self._stale.pop(self._images.popitem()[0], None)

    def _timed(self, camera: Camera, chunk: Chunk) -> Surface:
        with camera.budget:
            return self.image(camera, chunk)

    def image(self, camera: Camera, chunk: Chunk) -> Surface:
        stale = self._stale.pop(chunk.key, None)
        if chunk.key not in self._images:
            self._images[chunk.key], stale = Surface(chunk.place.size), chunk.area
        if stale:
            self._paint(self._images[chunk.key], camera.over(chunk.place), chunk, stale)
        return self._images[chunk.key]

    def _stand_in(self, surface: Surface, camera: Camera, places: list[Rect]) -> None:
        places = [place.clip(camera.window) for place in places]
        old, wanted = self._finished, camera.in_picture(places[0].unionall(places))
        shown = camera.on_screen(old[0].area.union(old[-1].area)) if old else Rect()
        for strip in _strips([place for place in places if not shown.contains(place)]):
            for part in outside(strip, shown):
                _stretch(surface, camera, self._sketches(), part)
        for sketch in (sketch for sketch in old if wanted.colliderect(sketch.area)):
            if hidden := (place := camera.on_screen(sketch.area)).collideobjectsall(places):
                _stretch(surface, camera, [sketch], hidden[0].unionall(hidden).clip(place))


def _strips(places: list[Rect]) -> list[Rect]:
    """Return the places, with neighbours in a row joined."""
    strips: list[Rect] = []
    for place in places:
        if strips and strips[-1].topright == place.topleft:
            strips[-1].union_ip(place)
        else:
            strips.append(place)
    return strips


def _stretch(surface: Surface, camera: Camera, sketches: list[Sketch], place: Rect) -> None:
    """Fill a place on the screen from a picture at another scale, with any others laid over it."""
    image, area = _cut(sketches[0], camera.in_picture(place))
    if not area:
        return
    to = camera.on_screen(area)
    if sketches[1:]:  # blending is slow, so it is done before enlarging
        size = min(image.width, to.w // 2 + 1), min(image.height, to.h // 2 + 1)
        image = pygame.transform.scale(image, size)
        across, down = image.width / area.width, image.height / area.height
        for overlay, over in (_cut(sketch, area) for sketch in sketches[1:]):
            overlay = pygame.transform.scale(overlay, (round(over.w * across), round(over.h * down)))
            image.blit(overlay, (round((over.x - area.x) * across), round((over.y - area.y) * down)))
    if to == place and camera.window.contains(to) and image.get_masks() == surface.get_masks():
        pygame.transform.scale(image, to.size, surface.subsurface(to))
    else:
        shown = to.clip(place)
        surface.blit(pygame.transform.scale(image, to.size), shown, shown.move(-to.x, -to.y))


def _cut(sketch: Sketch, wanted: FRect) -> Sketch:
    """Return the whole pixels of a sketch that cover an area."""
    image, area = sketch
    across, down = image.width / area.width, image.height / area.height
    left, top = floor((wanted.left - area.left) * across), floor((wanted.top - area.top) * down)
    right, bottom = ceil((wanted.right - area.left) * across), ceil((wanted.bottom - area.top) * down)
    part = Rect(left, top, right - left, bottom - top).inflate(2, 2).clip(image.get_rect()) or Rect()
    shown = FRect(area.x + part.x / across, area.y + part.y / down, part.w / across, part.h / down)
    return Sketch(image.subsurface(part), shown)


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
