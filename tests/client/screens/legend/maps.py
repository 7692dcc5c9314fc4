"""Someone else's map, whose tiles name no terrain."""

import numpy as np

from tests.files.tiled.maps import layer, save_image, tag, tileset, tmx

SAND, SEA, CRAG, DARK_CRAG, HUT, PINE = range(1, 7)
COLOURS = (220, 200, 130), (40, 110, 220), (110, 100, 100), (104, 98, 98), (170, 60, 40), (200, 120, 200)
CELLS = {(5, 0): SEA, (5, 1): SEA, (5, 2): SEA, (5, 3): SEA, (3, 4): CRAG, (8, 8): CRAG, (7, 6): CRAG}
CELLS |= {(4, 4): DARK_CRAG, (8, 1): DARK_CRAG, (6, 4): HUT, (6, 9): PINE}


def their_map(folder):
    pixels = np.array([(*colour, 255) for colour in COLOURS]).repeat(32, axis=0)
    save_image(folder / "sheet.png", np.tile(pixels, (32, 1, 1)))
    ground = layer([CELLS.get((x, y), SAND) for y in range(10) for x in range(12)])
    land = tileset(tag("tile", id=PINE - 1, type="treePine_tall"))
    (folder / "theirs.tmx").write_text(tmx(land, ground, width=12, height=10))
    return folder / "theirs.tmx"
