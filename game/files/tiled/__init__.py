"""Reading maps made in Tiled. Importing this imports neither pytmx nor pygame."""

from game.files.tiled.art import MapArt
from game.files.tiled.reader import MapFile, map_properties, read_map, read_tree, unrecognised_names

__all__ = ["MapArt", "MapFile", "map_properties", "read_map", "read_tree", "unrecognised_names"]
