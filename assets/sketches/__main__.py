"""Rewrites a map in maps/ from each sketch in this folder."""

from pathlib import Path

from game.bundle import MAPS
from game.files.map_writer import tileset_path, write_map
from game.files.sketch import read_sketch

for sketch in sorted(Path(__file__).parent.glob("*.toml")):
    board, properties = read_sketch(sketch)
    path = MAPS / f"{sketch.stem}.tmx"
    write_map(board, path, f"../assets/tiles/{tileset_path(board.grid).name}", properties)
    print(path)
