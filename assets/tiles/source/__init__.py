"""Draws the bundled tilesets. Run `python -m assets.tiles.source` to remake them."""
