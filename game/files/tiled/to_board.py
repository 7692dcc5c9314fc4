"""Reading a map's contents as a board."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.board.board import Board
from game.files.tiled import limits
from game.files.tiled.geometry import NOWHERE, Box
from game.files.tiled.layers import MapLayer
from game.files.tiled.parsed_map import ParsedMap
from game.files.tiled.properties import replaces
from game.files.tiled.shapes import AREAS, Coverage
from game.files.tiled.terrain_names import Meaning, TerrainNamer
from game.files.tiled.terrain_stacks import LayerTerrain, stack_up


class BoardReading(NamedTuple):
    board: Board
    box: Box
    unrecognised: tuple[str, ...]
    has_terrain: bool


def read_board(contents: ParsedMap, naming: TerrainNamer) -> BoardReading:
    coverage = Coverage(contents.geometry, None if contents.infinite else contents.declared)
    coats: list[LayerTerrain] = []
    tile_coats: dict[MapLayer, LayerTerrain] = {}
    unrecognised = []
    for layer in contents.layers:
        if layer in contents.tiles:
            cells, meanings = contents.cells[layer], naming.of_tiles(layer, contents.tiles[layer])
            tile_coats[layer] = LayerTerrain(cells.box, cells.index, meanings, replaces(layer.node))
            coats.append(tile_coats[layer])
            if not cells.box.empty and not coats[-1].replaces and all(meaning.blank for meaning in meanings):
                unrecognised.append(layer.name)
        elif layer.visible and layer in contents.objects:
            coats += _shape_coats(contents, layer, naming, coverage)
    box = _extent(contents, coats) if contents.infinite else contents.declared
    has_terrain = any(not meaning.blank for coat in coats for meaning in coat.meanings)
    board = stack_up(contents.geometry.grid, box, coats)
    for layer, coat in tile_coats.items():
        if name := _blanket(coat, board, box):
            layer.node.warn(
                f"its name alone makes the whole map {name}. If it is only a backdrop, rename it; "
                f'if that is meant, give it the property terrain = "{name}".'
            )
    return BoardReading(board, box, tuple(unrecognised), has_terrain)


def _blanket(coat: LayerTerrain, board: Board, box: Box) -> str | None:
    """The terrain, other than grass, that a layer puts in every cell by its name alone."""
    if coat.box.clip(box) != box:
        return None
    index = coat.index[box.inside(coat.box)]
    if not np.array([meaning.by_layer_name for meaning in coat.meanings]).take(index).all():
        return None
    (name,) = coat.meanings[index[0, 0]].terrain
    return name if name != "grass" and all(name in stack.terrain for stack in board.stacks) else None


def _shape_coats(
    contents: ParsedMap, layer: MapLayer, naming: TerrainNamer, coverage: Coverage
) -> Iterator[LayerTerrain]:
    shapes = [shape for shape in contents.objects[layer] if shape.shape in AREAS and shape.visible]
    for shape, meaning in zip(shapes, naming.of_shapes(layer, shapes), strict=True):
        if not meaning.blank:
            box, mask = coverage.of(shape)
            if not box.empty:
                yield LayerTerrain(box, mask.view(np.uint8), (Meaning(), meaning))


def _extent(contents: ParsedMap, coats: list[LayerTerrain]) -> Box:
    """An infinite map reaches as far as its tiles and terrain do. With no tiles, it keeps its stated size."""
    has_tiles = any(not contents.cells[layer].box.empty for layer in contents.tiles)
    box = NOWHERE if has_tiles else contents.declared
    for coat in coats:
        box = box.union(coat.box)
    limits.check_size(contents.root, box.width, box.height)
    return box
