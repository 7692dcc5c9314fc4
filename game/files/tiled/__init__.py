"""Reading maps made in Tiled. Importing this imports neither pytmx nor pygame."""

from game.files.tiled.art import MapArt
from game.files.tiled.reader import MapFile, direct_board, map_properties, map_rules, read_map, read_tree

__all__ = ["MapArt", "MapFile", "direct_board", "map_properties", "map_rules", "read_map", "read_tree"]
