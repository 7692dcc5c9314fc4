"""A cache of surfaces that is bounded by their pixels, since one can be a tile or a whole scanned map."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock

import pygame


class SurfaceCache:
    def __init__(self, most_pixels: int) -> None:
        self._room = most_pixels
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """The surface for a key. Those unused for longest make room for it, and it is always kept itself."""
        with self._lock:
            if key not in self._kept:
                surface = make()
                self._room -= surface.width * surface.height
                while self._room < 0 and self._kept:
                    _, oldest = self._kept.popitem(last=False)
                    self._room += oldest.width * oldest.height
                self._kept[key] = surface
            self._kept.move_to_end(key)
            return self._kept[key]
