"""The bundled tilesets, and how tiles are chosen from them."""

import xml.etree.ElementTree as ET
from random import Random

import numpy as np
import pygame
import pytest

from game.board.board import Board
from game.board.grid import Grid
from game.board.terrain import Stack, common_terrain
from game.board.theme import Theme
from game.files.maps.autotile import autotile
from game.files.maps.tile_sheet import tile_image
from game.files.maps.tilesets import cell_size, tileset_path

ONE_OF_EACH = (Grid.SQUARE, Grid.ODD_ROWS, Grid.ODD_COLUMNS)


def tile_properties(grid):
    """By gid."""
    return {
        int(tile.get("id")) + 1: {each.get("name"): each.get("value") for each in tile.iter("property")}
        for tile in ET.parse(tileset_path(grid)).iterfind("tile")
    }


def board_with(grid, cells):
    return Board.blank(grid, 7, 7).edited({cell: Stack.of(names.split()) for cell, names in cells.items()})


def pieces_at(board, cell):
    """Each piece drawn in the cell, with the neighbours that it joins."""
    tiles, around = tile_properties(board.grid), board.grid.neighbours(cell)
    drawn = [tiles[gid] for layer in autotile(board) if (gid := layer.gids[board.slot(cell)])]
    return {
        tile["piece"]: {near for bit, near in enumerate(around) if int(tile.get("joins", 0)) >> bit & 1}
        for tile in drawn
    }


def tiles_by_cell(board):
    layers = autotile(board)
    return {cell: [gid for layer in layers if (gid := layer.gids[board.slot(cell)])] for cell in board}


@pytest.mark.parametrize("grid", ONE_OF_EACH)
def test_every_terrain_and_level_has_a_tile(grid):
    tiles = tile_properties(grid).values()
    assert {tile["terrain"] for tile in tiles if "terrain" in tile} == set(common_terrain())
    assert {tile["elevation"] for tile in tiles if "elevation" in tile} == set("01234")


@pytest.mark.parametrize("grid", ONE_OF_EACH)
@pytest.mark.parametrize("theme", Theme)
def test_ground_leaves_no_seams_when_each_tile_is_scaled_down(grid, theme):
    width, height = cell_size(grid)
    grass = pygame.image.frombytes(tile_image(grid, theme, 1).tobytes(), (width, height), "RGBA")
    for shrink in (1, 2, 4, 8):
        tile = pygame.transform.smoothscale(grass, (width // shrink, height // shrink))
        page = pygame.Surface((512 // shrink, 512 // shrink), pygame.SRCALPHA)
        for cell in Board.blank(grid, 9, 9, (-2, -2)):
            x, y = grid.centre(cell)
            pitch = min(width, height)
            across = 96 / 3**0.5 * 2 if grid.is_hex else pitch
            x, y = (x * across, y * pitch) if grid.flat_topped else (x * pitch, y * across)
            page.blit(tile, (round(x) // shrink, round(y) // shrink))
        assert pygame.surfarray.array_alpha(page).min() >= 250


@pytest.mark.parametrize("grid", Grid)
@pytest.mark.parametrize("terrain", ["road", "water", "wall", "forest"])
def test_like_neighbours_join(grid, terrain):
    for near in grid.neighbours((3, 3)):
        joined = pieces_at(board_with(grid, {(3, 3): terrain, near: terrain}), (3, 3))[terrain]
        diagonal = not grid.is_hex and near[0] != 3 and near[1] != 3
        assert joined == (set() if diagonal and terrain in ("wall", "forest") else {near})


def test_a_road_takes_no_short_cut_across_its_own_bend():
    board = board_with(Grid.SQUARE, {(2, 3): "road", (3, 3): "road", (3, 4): "road"})
    assert pieces_at(board, (2, 3))["road"] == {(3, 3)}


def test_a_diagonal_river_has_banks_in_the_squares_that_it_clips():
    board = board_with(Grid.SQUARE, {(2, 2): "water", (3, 3): "water"})
    assert pieces_at(board, (3, 2))["water corner"] == {(2, 3)}
    assert pieces_at(board, (2, 3))["water corner"] == {(3, 2)}


def test_a_road_that_ends_at_the_edge_runs_off_the_board():
    board = board_with(Grid.SQUARE, {(0, 3): "road", (1, 3): "road"})
    assert pieces_at(board, (0, 3))["road"] == {(-1, 3), (1, 3)}


def test_a_road_on_water_is_a_bridge():
    assert set(pieces_at(board_with(Grid.SQUARE, {(3, 3): "road water"}), (3, 3))) == {
        "grass",
        "water",
        "bridge",
    }


def test_tiles_vary():
    (ground,) = autotile(Board.blank(Grid.SQUARE, 8, 8))
    assert len(np.unique(ground.gids)) > 4


@pytest.mark.parametrize("grid", Grid)
def test_an_edit_changes_only_that_cell_and_its_neighbours(grid):
    luck, names = Random(1), sorted(common_terrain())

    def any_stack():
        return Stack.of(luck.sample(names, 6), luck.choice([None, None, 0, 2, 9]))

    board = Board.blank(grid, 6, 5, (-3, -1))
    board = board.edited({cell: any_stack() for cell in board})
    before = tiles_by_cell(board)
    for cell in board:
        after = tiles_by_cell(board.edited({cell: any_stack()}))
        assert {each for each in board if before[each] != after[each]} <= {cell, *board.neighbours(cell)}


@pytest.mark.parametrize("grid", Grid)
def test_a_cell_looks_the_same_wherever_the_board_begins(grid):
    edits = {(3, 3): Stack.of(["forest"]), (3, 4): Stack.of(["forest", "hills"])}
    whole = tiles_by_cell(Board.blank(grid, 8, 8).edited(edits))
    part = tiles_by_cell(Board.blank(grid, 5, 6, (1, 1)).edited(edits))
    assert part == {cell: whole[cell] for cell in part}


@pytest.mark.parametrize(("terrain", "piece"), [("hills", "slope corner"), ("forest", "thicket")])
def test_the_inside_corner_of_three_squares_is_rounded_off(terrain, piece):
    board = board_with(Grid.SQUARE, dict.fromkeys([(2, 2), (3, 2), (2, 3)], terrain))
    assert pieces_at(board, (3, 3)) == {"grass": set(), piece: {(2, 2)}}
    assert set(pieces_at(board, (4, 2))) == {"grass"}


def test_rubble_runs_on_into_the_next_square_and_buildings_share_a_yard():
    board = board_with(Grid.SQUARE, {(2, 2): "rubble", (3, 2): "rubble", (2, 4): "building"})
    assert pieces_at(board, (2, 2))["rubble link"] == {(3, 2)}
    assert len(pieces_at(board, (2, 3))["yard"]) == 4
