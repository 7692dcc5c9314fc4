"""A picture that has followed a referee's edits is the one that would be drawn afresh."""

from dataclasses import replace as with_fields
from random import Random

import numpy as np
import pygame
import pytest

from game.board.grid import Grid
from game.board.terrain import Stack
from game.client.map.map_view import MapView
from game.engine.position import Position
from game.files.maps.autotile import autotile
from game.files.maps.autotile_cache import AutotileCache
from tests import kit
from tests.files.scenario.test_export import THEIR_MAPS, edited, saved, theirs

PAINTS = ["road", "road", "water", "water road", "forest", "grass", "hills fort", "wall", "7", "lava 2"]


@pytest.mark.parametrize("grid", Grid)
def test_tiles_chosen_round_each_edit_are_those_of_the_whole_board(grid):
    random = Random(1)
    base = kit.random_board(random, grid, (7, 6), (-3, -1))
    outfit, edits = AutotileCache(base), {}
    for turn in range(60):
        edits[random.choice(list(base))] = kit.stack(random.choice(PAINTS))
        if turn % 7 == 6:
            edits = dict(list(edits.items())[:-2])
        changed = outfit.follow(board := base.edited(edits))
        assert turn % 7 == 6 or changed.width * changed.height <= 9
        kept = [(name, gids.tolist()) for name, gids in outfit.layers.items() if gids.any()]
        assert kept == [(layer.name, layer.gids.tolist()) for layer in autotile(board)]


def shown(table, position):
    surface = pygame.Surface(table.camera.window.size)
    with table.drawing(surface, position):
        return pygame.surfarray.array3d(surface).astype(int)


@pytest.mark.parametrize("seed", [0, 2, 3])
@pytest.mark.parametrize("size", [(900, 700), (150, 120)])
def test_the_screen_after_edits_is_as_if_drawn_afresh(seed, size):
    start, random = kit.start_of(kit.random_scenario("honor", seed)), Random(seed)
    table, edits = MapView(start.setup, pygame.Rect((0, 0), size)), {}
    before = shown(table, start)
    for _ in range(12):
        edits[random.choice(list(start.setup.board))] = kit.stack(random.choice(PAINTS[:-1]))
        after = shown(table, edited(start, edits))
    fresh = Position(with_fields(start.setup, board=start.setup.board.edited(edits)), start.state)
    assert np.abs(after - shown(MapView(fresh.setup, table.camera.window), fresh)).max() <= 2
    assert np.abs(after - before).max() > 50
    assert np.abs(shown(table, start) - before).max() <= 2


@pytest.mark.parametrize("kind", ["square", "hex"])
def test_patches_on_someone_elses_art_look_as_they_are_saved(kind, tmp_path):
    start, window = theirs(tmp_path, THEIR_MAPS[kind]), pygame.Rect(0, 0, 400, 300)
    table, road = MapView(start.setup, window), Stack(("road",))
    before = shown(table, start)
    shown(table, edited(start, {(0, 0): road}))
    position = edited(start, {(0, 0): road, (1, 1): road})
    after, again = shown(table, position), saved(position, tmp_path / "copy.toml")
    assert np.abs(after - shown(MapView(again.setup, window), again)).max() <= 4
    if kind == "square":  # the road clips the corner of a cell that keeps its own art
        x, y = (round(n) for n in table.camera.corners((1, 0))[3])
        assert np.abs(after - before)[x + 2, y - 2].max() > 50
        assert (after == before)[x + 60, y - 60].all()
