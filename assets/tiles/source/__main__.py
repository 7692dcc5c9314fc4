"""Remakes the tilesets: all of them, or those that are named, such as `square-desert`."""

import sys
from itertools import product

from game.board.grid import Grid
from game.board.theme import Theme
from game.files.maps.tilesets import tileset_path

from .frame import Frame
from .sheet import write_tileset

for grid, theme in product((Grid.SQUARE, Grid.ODD_ROWS, Grid.ODD_COLUMNS), Theme):
    path = tileset_path(grid, theme)
    if not sys.argv[1:] or path.stem in sys.argv[1:]:
        write_tileset(Frame(grid, theme), path)
        print(path)
