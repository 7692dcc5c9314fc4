"""Short ways to make the arrays that the value works on."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.aikit.fight_model import Floats

Ints = NDArray[np.intp]
TINY = 1e-9


def floats(values: Any) -> Floats:
    return np.asarray(values, np.float32)


def column(values: Iterable[float]) -> Floats:
    return floats(list(values))[:, None]


def stacked(shape: tuple[int, ...], *figures: ArrayLike) -> Floats:
    """Return figures as one array, each spread to the shape."""
    stack = np.empty((len(figures), *shape), np.float32)
    for row, figure in enumerate(figures):
        stack[row] = figure
    return stack
