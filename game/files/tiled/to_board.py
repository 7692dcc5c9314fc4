"""Reading a map's contents as a board."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np

from game.board.board import Board
from game.files.tiled import limits
from game.files.tiled.geometry import NOWHERE, Box
from game.files.tiled.layers import MapLayer
from game.files.tiled.parsed_map import ParsedMap
from game.files.tiled.properties import replaces
from game.files.tiled.shapes import Coverage
from game.files.tiled.terrain_names import Meaning, TerrainNamer
from game.files.tiled.terrain_stacks import LayerTerrain, stack_up


class BoardReading(NamedTuple):
    board: Board
    box: Box
    has_terrain: bool


def read_board(parsed: ParsedMap, namer: TerrainNamer) -> BoardReading:
    coverage = Coverage(parsed.geometry, None if parsed.infinite else parsed.declared)
    parts: list[LayerTerrain] = []
    tile_parts: dict[MapLayer, LayerTerrain] = {}
    for layer in parsed.layers:
        if layer in parsed.tiles:
            cells, meanings = parsed.cells[layer], namer.of_tiles(layer, parsed.tiles[layer])
            tile_parts[layer] = LayerTerrain(cells.box, cells.index, meanings, replaces(layer.node))
            parts.append(tile_parts[layer])
        elif layer.visible and layer in parsed.objects:
            parts += _shape_terrain(parsed, layer, namer, coverage)
    box = _extent(parsed, parts) if parsed.infinite else parsed.declared
    has_terrain = any(not meaning.blank for part in parts for meaning in part.meanings)
    board = stack_up(parsed.geometry.grid, box, parts)
    for layer, part in tile_parts.items():
        if name := _terrain_everywhere(part, board, box):
            advice = f'rename it; if that is meant, give it the property terrain = "{name}".'
            layer.node.warn(f"its name alone makes the whole map {name}. If it is only a backdrop, {advice}")
    return BoardReading(board, box, has_terrain)


def _terrain_everywhere(part: LayerTerrain, board: Board, box: Box) -> str | None:
    """Return the terrain, other than grass, that a layer puts in every cell by its name alone."""
    if part.box.clip(box) != box:
        return None
    index = part.index[box.inside(part.box)]
    if not np.array([meaning.by_layer_name for meaning in part.meanings]).take(index).all():
        return None
    (name,) = part.meanings[index[0, 0]].terrain
    return name if name != "grass" and all(name in stack.terrain for stack in board.stacks) else None


def _shape_terrain(
    parsed: ParsedMap, layer: MapLayer, namer: TerrainNamer, coverage: Coverage
) -> Iterator[LayerTerrain]:
    shapes = [shape for shape in parsed.objects[layer] if shape.visible]
    for shape, meaning in zip(shapes, namer.of_objects(layer, shapes), strict=True):
        if not meaning.blank:
            box, mask = coverage.of(shape)
            if not box.empty:
                yield LayerTerrain(box, mask.view(np.uint8), (Meaning(), meaning))


def _extent(parsed: ParsedMap, parts: list[LayerTerrain]) -> Box:
    """Return how far an infinite map's tiles and terrain reach. With no tiles, it keeps its stated size."""
    has_tiles = any(not parsed.cells[layer].box.empty for layer in parsed.tiles)
    box = reduce(Box.union, (part.box for part in parts), NOWHERE if has_tiles else parsed.declared)
    limits.check_size(parsed.root, box.width, box.height)
    return box
