"""A cache of surfaces that is bounded by their pixels, since one can be a tile or a whole scanned map."""

from typing import Any

from cachetools import LRUCache
from pygame import Surface


def surface_cache(max_pixels: int) -> LRUCache[Any, Surface]:
    """Return an empty cache. A surface that is over the limit by itself is kept, alone."""
    return LRUCache(max_pixels, lambda surface: min(surface.width * surface.height, max_pixels))
