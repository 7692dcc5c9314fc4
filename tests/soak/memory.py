"""Telling a leak from a cache that is still filling."""

import gc
import sys
from functools import cache


def held():
    """Thousands of blocks of memory in use, once every cache has been emptied."""
    kind = type(cache(len))
    for one in gc.get_objects():
        if type(one) is kind:
            one.cache_clear()
    gc.collect()
    return sys.getallocatedblocks() // 1000
