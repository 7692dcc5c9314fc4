"""How long a map takes to load, against bare pytmx, and how time and memory grow with its size.

Run as `python -m tests.benchmarks.map_loading`.
"""

import platform
import tempfile
import time
import timeit
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pytmx

from game.board.terrain import common_terrain
from game.files.tiled import read_map
from tests.files.tiled.maps import HIGH, LAND, csv, load, packed, tag, tmx


def write_map(folder: Path, side: int, layers: int, encoding: str) -> Path:
    """A square map of random tiles, which is the worst case for compression and for distinct stacks."""
    chance, parts = np.random.default_rng(1), []
    for number in range(layers):
        gids = chance.integers(0, HIGH + 1, side * side)
        if encoding == "csv":
            data = tag("data", csv(gids.tolist()), encoding="csv")
        else:
            data = tag("data", packed(gids, encoding), encoding="base64", compression=encoding)
        parts.append(tag("layer", data, name=f"Layer {number}", width=side, height=side))
    load(folder, tmx(LAND, *parts, width=side, height=side))
    return folder / "map.tmx"


def milliseconds(work: Callable[[], object]) -> float:
    """The best of five, in processor time, so that other programs matter less."""
    return 1000 * min(timeit.repeat(work, timer=time.process_time, number=1, repeat=5))


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def against_pytmx(folder: Path) -> None:
    print("\n256 by 256, 4 layers\nencoding  read_map ms  pytmx ms  ratio")
    for encoding in ("csv", "zlib"):
        path = write_map(folder, 256, 4, encoding)
        ours = milliseconds(partial(read_map, path, common_terrain()))
        theirs = milliseconds(partial(pytmx.TiledMap, str(path)))
        print(f"{encoding:8} {ours:12.1f} {theirs:9.1f} {ours / theirs:6.2f}")


def growth(folder: Path) -> None:
    print("\nzlib\nside  layers       ms  ns a tile  peak MB")
    for side, layers in ((64, 4), (128, 4), (256, 4), (512, 4), (512, 64)):
        work = partial(read_map, write_map(folder, side, layers, "zlib"), common_terrain())
        taken = milliseconds(work)
        each = taken * 1e6 / (side * side * layers)
        print(f"{side:4} {layers:7} {taken:8.1f} {each:10.0f} {peak_megabytes(work):8.1f}")


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.platform()}")
    with tempfile.TemporaryDirectory() as scratch:
        against_pytmx(Path(scratch))
        growth(Path(scratch))
