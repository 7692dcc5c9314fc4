"""What one painted cell adds to a frame, on a 256 by 256 map: `python -m tests.benchmarks.painting`."""

from random import Random
from statistics import median
from time import process_time

import pygame
from msgspec.structs import replace

from game.board.grid import Grid
from game.client.map.map_view import MapView
from game.engine.position import Position
from tests import kit


def frame(table, surface, position):
    began = process_time()
    with table.drawing(surface, position):
        return process_time() - began


def measure(grid, cell_size):
    random, surface = Random(1), pygame.Surface((1000, 700))
    board = kit.random_board(random, grid, (256, 256)).edited({(x, 0): kit.stack("grass") for x in (0, 1)})
    made = kit.scenario("honor", [kit.unit("a", "blue", (0, 0)), kit.unit("b", "red", (1, 0))], on=board)
    table, edits, extra = MapView(made.setup, surface.get_rect()), {}, []
    table.camera.zoom_about(surface.get_rect().center, cell_size / table.camera.cell_size)
    frame(table, surface, kit.start_of(made))
    for number in range(60):
        edits[120 + number % 15, 126 + number // 15] = kit.stack(random.choice(["road", "water", "forest"]))
        position = Position(made.setup, replace(made.start, edits=tuple(edits.items())))
        extra.append(frame(table, surface, position) - frame(table, surface, position))
    return f"{median(extra) * 1e3:.1f} ms, at most {max(extra) * 1e3:.0f}"


if __name__ == "__main__":
    for cell_size in (3, 20, 60):
        print(
            f"{cell_size} pixels:",
            *(f"{grid.kind} {measure(grid, cell_size)};" for grid in (Grid.SQUARE, Grid.ODD_ROWS)),
        )
