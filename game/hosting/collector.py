"""Keeping full garbage collections, which hold everything up, for when a window or a server is idle."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# Both count the collections of the middle generation since the last full one.
_DUE, _OVERDUE = 10, 1000


@contextmanager
def full_collections_put_off() -> Iterator[None]:
    """Leave full collections to `collect_if_due`, unless the program is busy for minutes on end."""
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, _OVERDUE)
    try:
        yield
    finally:
        gc.set_threshold(young, middle, old)


def collect_if_due() -> None:
    if gc.get_count()[2] >= _DUE:
        gc.collect()
