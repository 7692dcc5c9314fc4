"""Rewrites a map in maps/ from each sketch in this folder."""

from pathlib import Path

from game.bundle import MAPS
from game.files.maps.text_map import read_sketch
from game.files.maps.writer import tileset_path, write_map

for sketch in sorted(Path(__file__).parent.glob("*.toml")):
    board, properties = read_sketch(sketch)
    path = MAPS / f"{sketch.stem}.tmx"
    write_map(board, path, f"../assets/tiles/{tileset_path(board.grid, board.theme).name}", properties)
    print(path)
