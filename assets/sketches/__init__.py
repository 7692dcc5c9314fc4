"""Text sketches of the bundled maps. Run `python -m assets.sketches` to remake the maps."""
