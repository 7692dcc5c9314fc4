"""Remakes the three tilesets."""

from game.board.grid import Grid
from game.files.maps.autotile import tileset_path

from .frame import Frame
from .sheet import write_tileset

for grid in (Grid.SQUARE, Grid.ODD_ROWS, Grid.ODD_COLUMNS):
    write_tileset(Frame(grid), tileset_path(grid))
    print(tileset_path(grid))
