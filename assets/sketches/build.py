"""The bundled map that a sketch stands for."""

import tomllib
from pathlib import Path

from game.board.grid import Grid
from game.board.theme import Theme, theme_named
from game.bundle import MAPS
from game.files.maps.text_map import board_from_sketch
from game.files.maps.tilesets import tileset_path
from game.files.maps.writer import map_tree, xml_bytes

_FOLDER = Path(__file__).parent
SKETCHES = sorted(_FOLDER.rglob("*.toml"))


def map_from(path: Path) -> tuple[Path, bytes]:
    """Return where a sketch's map goes, and what it holds."""
    sketch = tomllib.loads(path.read_text(encoding="utf-8"))
    properties = sketch.get("properties", {})
    board = board_from_sketch(Grid(sketch["grid"]), sketch["cells"], sketch.get("signs", {}))
    board = board.themed(theme_named(properties.get("theme", Theme.TEMPERATE)))
    name = path.relative_to(_FOLDER).with_suffix(".tmx")
    tiles = f"{'../' * len(name.parts)}assets/tiles/{tileset_path(board.grid, board.theme).name}"
    return MAPS / name, xml_bytes(map_tree(board, tiles, properties))
