"""Rewrites a map in maps/ from each sketch in this folder, and in those under it."""

from pathlib import Path

from game.bundle import MAPS
from game.files.maps.text_map import read_sketch
from game.files.maps.writer import tileset_path, write_map

SKETCHES = Path(__file__).parent

for sketch in sorted(SKETCHES.rglob("*.toml")):
    board, properties = read_sketch(sketch)
    name = sketch.relative_to(SKETCHES).with_suffix(".tmx")
    tiles = f"{'../' * len(name.parts)}assets/tiles/{tileset_path(board.grid, board.theme).name}"
    write_map(board, MAPS / name, tiles, properties)
    print(MAPS / name)
