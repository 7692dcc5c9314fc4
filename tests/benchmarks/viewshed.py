"""Viewsheds against tcod's flat field of view, and on a large map: `python -m tests.benchmarks.viewshed`."""

import os
import tempfile
import tracemalloc
from functools import partial
from random import Random

import numpy as np
import tcod

from game.board.board import Board
from game.board.grid import Grid
from game.board.sight import sight_line
from game.board.terrain import Stack
from game.board.terrain_map import TerrainMap
from game.board.viewshed import seen_from
from game.board.wedge import RADIUS
from tests.benchmarks.timing import best_of, by_turns
from tests.client.driver import Driver
from tests.kit import COMMON, scenario, unit

# The number of levels, and the share of cells that are wooded.
COUNTRY = {
    "open plain": (1, 0),
    "plain, 3% woods": (1, 0.03),
    "4 levels, 10% woods": (4, 0.1),
    "4 levels, 40% woods": (4, 0.4),
    "8 levels, 10% woods": (8, 0.1),
    "16 levels, 10% woods": (16, 0.1),
    "40 levels, 10% woods": (40, 0.1),
    "100 levels, 10% woods": (100, 0.1),
}


def country(grid, size, levels, wooded):
    y, x = np.indices((size, size))
    swell = (np.sin(x / 5) + np.sin(y / 7 + x / 11) + 2) / 4.001
    woods = np.random.default_rng(1).random((size, size)) < wooded
    stacks = [Stack.of([name], level) for level in range(levels) for name in ("grass", "forest")]
    return Board(grid, stacks, 2 * (swell * levels).astype(int) + woods)


def against_tcod(land):
    """Seconds for each, by turns so that a busy machine slows both. For tcod, what tops the eye is wall."""
    viewer = RADIUS, RADIUS
    clear = land.tops <= land[viewer].elevation

    def ours():
        land._maps.cache_clear()  # or it might only be remembering
        return seen_from(land, viewer, RADIUS)

    theirs = partial(
        tcod.map.compute_fov, clear, viewer, RADIUS, True, tcod.constants.FOV_SYMMETRIC_SHADOWCAST
    )
    return np.array(by_turns((ours, theirs), 30, runs=3, calls=10))


def large_map(grid, kind):
    """Each overlay with the whole of a 256 by 256 map in the window, and ten enemies."""
    ground = country(grid, 256, *kind)
    units = [unit(f"red-{n}", "red", (150 + 9 * n, 20 + 23 * n)) for n in range(10)]
    driver = Driver.playing(scenario("honor", [unit("ours", "blue", (128, 128)), *units], on=ground))
    driver.select("ours")
    for key in "vxc":
        driver.view.land._maps.cache_clear()
        frames = [best_of(partial(driver.key, key, settle=False), 1)]
        while not driver.screen.map.sight.overlay.done:
            frames.append(best_of(driver.frame, 1))
        name, longest = driver.screen.map.sight.showing, max(frames) * 1e3
        print(f"  {name}: complete in {sum(frames):.2f} s, longest frame {longest:.0f} ms")


def most_memory():
    """Megabytes at the peak, after more viewsheds and long lines than are ever remembered."""
    land, random = TerrainMap(country(Grid.SQUARE, 256, 16, 0.4), COMMON), Random(1)
    cells = list(land.board)
    tracemalloc.start()
    for _ in range(130):
        viewer = random.choice(cells)
        seen_from(land, viewer)
        for _ in range(155):
            sight_line(
                land,
                viewer,
                random.choice(cells) if random.random() < 0.05 else (viewer[0], random.randrange(256)),
            )
    return tracemalloc.get_traced_memory()[1] / 1e6


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    for grid in (Grid.SQUARE, Grid.ODD_ROWS):
        for name, kind in COUNTRY.items():
            ours, theirs = against_tcod(TerrainMap(country(grid, 2 * RADIUS + 1, *kind), COMMON)) * 1e6
            print(f"{grid.kind}, {name}: {ours:.0f} µs, tcod {theirs:.1f} µs, {ours / theirs:.1f} times")
    with tempfile.TemporaryDirectory() as home:
        os.environ["DEFILADE_HOME"] = home
        for grid, name in ((Grid.SQUARE, "open plain"), (Grid.ODD_ROWS, "4 levels, 10% woods")):
            print(f"256 by 256, {grid.kind}, {name}")
            large_map(grid, COUNTRY[name])
    print(f"Sight tables on 256 by 256: at most {most_memory():.0f} MB")
