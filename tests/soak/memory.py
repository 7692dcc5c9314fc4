"""Telling a leak from a cache that is still filling, or a module that is imported late."""

import gc
import sys
from functools import cache

import scipy.sparse.csgraph  # noqa: F401  The first maze would import it: 150,000 blocks, which are no leak
from cachetools import Cache

_FUNCTOOLS_CACHE = type(cache(len))


def held():
    """Thousands of blocks of memory in use, once every cache has been emptied."""
    for one in gc.get_objects():
        if type(one) is _FUNCTOOLS_CACHE:
            one.cache_clear()
        elif Cache in type(one).__mro__:
            one.clear()
    gc.collect()
    return sys.getallocatedblocks() // 1000
