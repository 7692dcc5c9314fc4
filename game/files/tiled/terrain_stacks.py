"""Piling the layers' terrain up into a board, whole arrays at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.grid import Grid
from game.board.terrain import MOST_LEVELS, Stack
from game.files.tiled.geometry import Box
from game.files.tiled.terrain_names import Meaning
from game.files.tiled.tile_arrays import sorted_unique

_UNSET = -MOST_LEVELS - 1  # below every level, so that the highest counts
_WORD = 32


@dataclass(frozen=True, eq=False)
class LayerTerrain:
    """One layer or shape. `index` picks a meaning for each cell in `box`, and is 0 where there is nothing."""

    box: Box
    index: NDArray[Any]
    meanings: Sequence[Meaning]
    replaces: bool = False


def stack_up(grid: Grid, box: Box, layers: Sequence[LayerTerrain]) -> Board:
    used = {name for layer in layers for meaning in layer.meanings for name in meaning.terrain}
    names = sorted(used - {"grass"})
    # A cell's terrain is a set of bits. House rules can add names, so there may be several words of them.
    words = [names[start : start + _WORD] for start in range(0, len(names), _WORD)]
    bits = np.zeros((len(words), box.height, box.width), np.uint32)
    levels = np.full((box.height, box.width), _UNSET, np.int16)
    for layer in layers:
        part = layer.box.clip(box)
        if not part.empty:
            rows, columns = part.inside(box)
            index = layer.index[part.inside(layer.box)]
            _apply(layer, index, words, bits[:, rows, columns], levels[rows, columns])
    first, index = _distinct(bits, levels)
    sets = bits.reshape(len(words), levels.size)[:, first].T.tolist()
    stacks = [_stack(words, *cell) for cell in zip(sets, levels.ravel()[first].tolist(), strict=True)]
    return Board(grid, stacks, index.reshape(levels.shape), (box.left, box.top))


def _apply(
    layer: LayerTerrain, index: NDArray[Any], words: list[list[str]], bits: NDArray[Any], levels: NDArray[Any]
) -> None:
    if layer.replaces:
        bits[:, index > 0] = 0
        levels[index > 0] = _UNSET
    for word, plane in zip(words, bits, strict=True):
        values = {name: 1 << n for n, name in enumerate(word)}
        table = [sum(values.get(name, 0) for name in meaning.terrain) for meaning in layer.meanings]
        plane |= np.array(table, np.uint32).take(index)
    heights = [_UNSET if meaning.level is None else meaning.level for meaning in layer.meanings]
    np.maximum(levels, np.array(heights, np.int16).take(index), out=levels)


def _distinct(bits: NDArray[np.uint32], levels: NDArray[np.int16]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return one cell of each different kind, and every cell's kind."""
    kinds = levels.ravel().astype(np.int64)
    for plane in bits if len(bits) else [np.zeros_like(levels)]:
        keys = kinds << _WORD | plane.ravel()
        kinds = np.searchsorted(sorted_unique(keys), keys)
    examples = np.zeros(kinds.max() + 1, np.int64)
    examples[kinds] = np.arange(kinds.size)
    return examples, kinds


def _stack(words: list[list[str]], sets: list[int], level: int) -> Stack:
    pairs = zip(words, sets, strict=True)
    names = (name for word, bits in pairs for n, name in enumerate(word) if bits >> n & 1)
    return Stack.of(names, None if level == _UNSET else level)
