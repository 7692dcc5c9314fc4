"""A map's theme, from the generator through files to the picture."""

import shutil
import subprocess
from itertools import combinations

import numpy as np
import pygame
import pytest
from PIL import Image

from game.board.board import Board
from game.board.grid import Grid
from game.board.terrain import Stack, common_terrain
from game.board.theme import Theme
from game.bundle import MAPS
from game.cli import main
from game.client.map.art import BoardArt
from game.client.map.autotiled_art import BundledPicture, PatchedPicture
from game.client.tiled_render import MapPicture
from game.files.maps.writer import is_as_written, map_with_tiles
from game.files.saves.format import Players, Saved, read_save, write_save
from game.files.scenario.reader import read_scenario
from game.files.tiled import read_map
from game.generate import random_battle
from game.hosting.host import Host
from game.plugin.registry import rule_set
from game.referee.new_position import bare_map
from tests.kit import write_map

GRIDS = Grid.SQUARE, Grid.ODD_ROWS, Grid.ODD_COLUMNS


def ground(grid, theme):
    return random_battle(rule_set("squads"), grid, (9, 7), 3, theme=theme).setup.board


def written(board, path):
    for file, content in map_with_tiles(board, path, {}).items():
        file.write_bytes(content)
    return read_map(path, common_terrain())


def pixels(picture):
    image = picture.draw(pygame.Rect((0, 0), picture.size))
    return np.dstack([pygame.surfarray.array3d(image), pygame.surfarray.array_alpha(image)]).astype(int)


def middle(picture, cell):
    area = pygame.Rect(0, 0, 64, 64).move_to(center=picture.centre(cell))
    return pygame.surfarray.array3d(picture.draw(area)).astype(int)


@pytest.mark.parametrize("theme", Theme)
@pytest.mark.parametrize("grid", GRIDS)
def test_a_map_carries_only_the_tiles_that_it_needs_and_looks_as_it_does_in_the_window(grid, theme, tmp_path):
    board = ground(grid, theme)
    read = written(board, tmp_path / "map.tmx")
    assert read.board.same_terrain(board) and read.board.theme is theme and not read.warnings
    assert is_as_written(tmp_path / "map.tmx", read.board)
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) < 300_000
    assert np.array_equal(pixels(MapPicture(read.art)), pixels(BundledPicture(board)))


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled")
def test_tiled_shows_the_same_theme(tmp_path, monkeypatch):
    board = ground(Grid.SQUARE, Theme.WINTER)
    written(board, tmp_path / "map.tmx")
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    subprocess.run(["tmxrasterizer", tmp_path / "map.tmx", tmp_path / "seen.png"], check=True)
    seen = np.array(Image.open(tmp_path / "seen.png").convert("RGBA")).transpose(1, 0, 2)
    assert np.abs(seen - pixels(BundledPicture(board))).max() <= 4


@pytest.mark.parametrize("theme", Theme)
@pytest.mark.parametrize("grid", GRIDS)
def test_each_terrain_shows_on_the_ground_and_on_hills_and_in_woods(grid, theme):
    def look(*names):
        return middle(
            BundledPicture(Board.blank(grid, 3, 3).themed(theme).edited({(1, 1): Stack.of(names)})), (1, 1)
        )

    for base in ("grass", "hills", "forest"):
        for name in set(common_terrain()) - {"grass", base}:
            assert (np.abs(look(base, name) - look(base)).max(axis=2) > 16).mean() > 0.05, (base, name)


def test_the_themes_differ_in_shape_and_not_only_in_colour():
    def edges(theme, name):
        board = Board.blank(Grid.SQUARE, 3, 3).themed(theme).edited({(1, 1): Stack.of([name])})
        return np.hypot(*np.gradient(middle(BundledPicture(board), (1, 1)).mean(axis=2))).ravel()

    for one, other in combinations(Theme, 2):
        assert np.corrcoef(edges(one, "forest"), edges(other, "forest"))[0, 1] < 0.6


def test_a_map_with_no_theme_of_its_own_takes_that_of_its_tiles(tmp_path):
    write_map(Board.blank(Grid.SQUARE, 2, 2).themed(Theme.ASH), tmp_path / "a.tmx")
    assert read_map(tmp_path / "a.tmx", common_terrain()).board.theme is Theme.ASH


@pytest.mark.parametrize(
    ("typed", "theme", "warning"),
    [(" Winter", Theme.WINTER, "Tiled shows"), ("lunar", Theme.DESERT, "temperate, desert, winter, ash")],
)
def test_a_changed_property_is_obeyed_or_explained(typed, theme, warning, tmp_path):
    board, path = ground(Grid.SQUARE, Theme.DESERT), tmp_path / "map.tmx"
    written(board, path)
    path.write_text(path.read_text().replace('value="desert"', f'value="{typed}"', 1))
    scenario = bare_map(path)
    (told,) = scenario.warnings
    assert warning in told
    assert np.array_equal(
        pixels(BoardArt(scenario.setup).picture), pixels(BundledPicture(board.themed(theme)))
    )


def test_painting_keeps_to_the_theme(tmp_path):
    board = Board.blank(Grid.SQUARE, 3, 3).themed(Theme.WINTER)
    read, wooded = written(board, tmp_path / "map.tmx"), board.edited({(1, 1): Stack(("forest",))})
    for picture in (BundledPicture(board), PatchedPicture(read.art, read.board)):
        picture.follow(wooded)
        assert np.abs(middle(picture, (1, 1)) - middle(BundledPicture(wooded), (1, 1))).max() <= 2


def test_a_save_keeps_the_theme(tmp_path):
    host = Host.begin(read_scenario(MAPS / "outpost.toml"), {"blue": "human", "red": "human"}, 1)
    write_save(tmp_path / "a.defilade", Saved(host.battle, Players(host.players)))
    assert read_save(tmp_path / "a.defilade").battle.setup.board.theme is Theme.DESERT


def test_the_bundled_maps_and_the_generator_use_every_theme():
    assert {read_map(path, common_terrain()).board.theme for path in MAPS.glob("*.tmx")} == set(Theme)
    made = (random_battle(rule_set("mercenary"), Grid.SQUARE, (8, 8), seed) for seed in range(30))
    assert {one.setup.board.theme for one in made} == set(Theme)


@pytest.mark.parametrize("command", [["generate", "--rules", "honor", "--seed", "4", "-o"], ["starter"]])
def test_the_flag_changes_the_theme_and_nothing_else(command, tmp_path, capsys):
    assert (
        main([*command, str(tmp_path / "plain")])
        == main([*command, str(tmp_path / "ash"), "--theme", "ASH"])
        == 0
    )
    plain, ash = (read_scenario(tmp_path / name / "scenario.toml") for name in ("plain", "ash"))
    assert ash.setup.board.theme is Theme.ASH and not ash.warnings
    assert ash.setup.board.same_terrain(plain.setup.board) and ash.start == plain.start
    assert len(list((tmp_path / "ash").rglob("*.png"))) == 1
    assert main([*command, str(tmp_path / "no"), "--theme", "dessert"]) == 2
    assert 'Did you mean "desert"' in capsys.readouterr().err
