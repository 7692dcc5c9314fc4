"""A position saved as a scenario loads back the same, and spoils nobody's files."""

import csv
import os
import shutil
import subprocess
from io import StringIO
from random import Random

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.ai.players import decide
from game.board.grid import Grid
from game.board.terrain import Stack
from game.bundle import MAPS
from game.engine.position import Position
from game.errors import BadInput
from game.files.base.csv_writer import csv_bytes
from game.files.base.disk import clashes, write_all
from game.files.scenario.export import scenario_files, why_unplayable
from game.files.scenario.reader import read_scenario
from game.files.tiled import read_map
from tests import kit
from tests.files.tiled import maps

RULES = ["honor", "squads", "frames", "cards", "mercenary"]
HOUSE_RULES = {"terrain": {"lava": {"slow": True}, "forest": {"height": 2}}}
needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")


def edited(position, edits):
    return Position(position.setup, replace(position.state, edits=tuple(edits.items())))


def random_positions(rules, seed):
    battle = kit.begin(kit.random_scenario(rules, seed, rounds=3), seed)
    while battle.state.result is None:
        side = battle.sides_to_act[0]
        for command in decide(("normal", "random")[seed % 2], battle.view(side), seed):
            battle.submit(side, command)
        yield Position(battle.setup, battle.state)


def saved(position, path):
    write_all(scenario_files(position, path))
    loaded = read_scenario(path)
    assert loaded.setup.board.same_terrain(position.land.board)
    return kit.start_of(loaded)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seed", range(len(Grid)))
def test_a_start_loads_back_the_same_from_a_folder_that_has_moved(rules, seed, tmp_path):
    start = kit.start_of(kit.random_scenario(rules, seed, house_rules=HOUSE_RULES, title='"Ünï" <b>\n='))
    taken = {unit.at or unit.entry for unit in start.units.values()}
    cells = Random(seed).sample([cell for cell in start.setup.board if cell not in taken], 3)
    stacks = Stack(("lava",)), Stack(("forest", "lava"), -2), Stack(("road", "water"), 9)
    position = edited(start, dict(zip(cells, stacks, strict=True)))
    write_all(scenario_files(position, tmp_path / "here" / "ford.toml"))
    loaded = read_scenario((tmp_path / "here").rename(tmp_path / "there") / "ford.toml")
    assert loaded.setup.board.same_terrain(position.land.board)
    assert loaded.start.units == position.units
    assert loaded.start.objectives == position.state.objectives
    assert (loaded.setup.tables, loaded.setup.title) == (position.tables, position.setup.title)
    assert not [warning for warning in loaded.warnings if "missing" in warning]


@pytest.mark.parametrize("path", sorted(MAPS.glob("*.toml")), ids=lambda path: path.stem)
def test_each_bundled_scenario_loads_back_the_same(path, tmp_path):
    start = kit.start_of(read_scenario(path))
    again = saved(start, tmp_path / path.name)
    assert (again.state, again.tables) == (start.state, start.tables)
    assert not clashes(scenario_files(again, tmp_path / path.name))


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seed", range(2))
def test_a_battle_under_way_loads_with_its_survivors(rules, seed, tmp_path):
    positions = list(random_positions(rules, seed))[::4]
    for position in positions:
        left = {unit.side for unit in position.units.values() if not unit.fate}
        assert bool(why_unplayable(position)) == (len(left) < 2), why_unplayable(position)
    position = [one for one in positions if not why_unplayable(one)][-1]
    places = {unit.id: unit.at for unit in position.units.values() if unit.in_play}
    again = saved(position, tmp_path / "later.toml")
    assert again.units.keys() == {unit.id for unit in position.units.values() if not unit.fate}
    assert {name: again.units[name].at for name in places} == places


def theirs(folder, text, name="map.tmx"):
    """A scenario on a map that is all someone else's."""
    folder.mkdir(exist_ok=True)
    maps.save_image(folder / "sheet.png", np.full((32, 192, 4), (200, 0, 200, 255)))
    (folder / "map.tmx").write_text(text)
    if name != "map.tmx":
        tiled("tiled", "--export-map", "json", folder / "map.tmx", folder / name)
    (folder / "map.toml").write_text(
        f'rules = "honor"\nmap = "{name}"\nsides = [{{id = "a"}}, {{id = "b"}}]\nlegend = {{Art = "scrub"}}\n'
        'units = [{id = "x", side = "a", at = [0, 0]}, {id = "y", side = "b", at = [1, 0]}]'
    )
    return kit.start_of(read_scenario(folder / "map.toml"))


def tiled(*words):
    subprocess.run(words, check=True, capture_output=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})


CELLS = [maps.GRASS, maps.BLANK, maps.FOREST, maps.HILLS, maps.HIGH, maps.ROAD]
PLAIN = maps.tmx(maps.LAND, maps.layer(CELLS, width=3, height=2))
THEIR_MAPS = {
    "square": PLAIN,
    "hex": maps.tmx(maps.LAND, maps.layer(CELLS, width=3, height=2), **maps.HEX_LAYOUTS[3]),
    "infinite": maps.tmx(
        maps.LAND, maps.chunked({(-2, -2): CELLS[:4], (0, 0): CELLS[:4]}, name="Art"), infinite=1
    ),
    "tile elements": maps.tmx(
        maps.LAND,
        maps.tag(
            "layer",
            maps.tag("data", *(maps.tag("tile", gid=n) for n in CELLS)),
            name="Art",
            width=3,
            height=2,
        ),
    ),
    "scanned": maps.tmx(
        maps.tag("imagelayer", maps.tag("image", source="sheet.png"), name="Art"), infinite=1
    ),
}
EDITS = {(0, 1): Stack(("fort", "road"), 1), (1, 1): Stack()}


@pytest.mark.parametrize("name", ["map.tmx", pytest.param("map.tmj", marks=needs_tiled)])
@pytest.mark.parametrize("kind", THEIR_MAPS)
def test_edits_go_on_a_copy_of_someone_elses_map(kind, name, tmp_path):
    start = theirs(tmp_path / "theirs", THEIR_MAPS[kind], name)
    before = {path: path.read_bytes() for path in (tmp_path / "theirs").iterdir()}
    path = tmp_path / "mine" / "deep" / "copy.toml"
    again = saved(edited(start, EDITS), path)
    text = again.setup.map_file.read_text()
    assert again.setup.map_file.suffix == name[-4:]
    assert ("copy-picture.png" if kind == "scanned" else "../../theirs/sheet.png") in text
    assert "replace" in text
    assert not clashes(scenario_files(edited(start, EDITS), path))
    third = saved(edited(again, {(1, 0): Stack(("town",))}), path)
    assert third.setup.map_file.read_text().count("replace") == 1
    assert {path: path.read_bytes() for path in (tmp_path / "theirs").iterdir()} == before
    if shutil.which("tmxrasterizer"):
        tiled("tmxrasterizer", third.setup.map_file, tmp_path / "seen.png")
        pixels = pygame.surfarray.array3d(pygame.image.load(tmp_path / "seen.png")).astype(int)
        assert (pixels == (200, 0, 200)).all(axis=2).any(), "their art"
        assert (pixels[..., 1] > pixels[..., 2] + 20).sum() > 300, "our grass, or its tag"


def test_saving_onto_the_original_is_a_clash_and_keeps_its_art_every_time(tmp_path):
    start, path = theirs(tmp_path, PLAIN), tmp_path / "map.toml"
    assert clashes(scenario_files(start, path)) == [path]
    assert tmp_path / "map.tmx" in clashes(scenario_files(edited(start, EDITS), path))
    assert (tmp_path / "map.tmx").read_text() == PLAIN
    for edits in (EDITS, {(2, 1): Stack(("town",))}, {}):
        saved(edited(start, edits), path)
        assert "sheet.png" in (tmp_path / "map.tmx").read_text()


def test_a_copy_keeps_what_cannot_be_used_as_it_was(tmp_path):
    built_in = maps.tag("tileset", firstgid=7, source=":/automap-tiles.tsx")
    short = maps.tag("layer", maps.tag("data", maps.tag("tile", gid=8)), name="Rules", width=3, height=2)
    start = theirs(tmp_path / "theirs", maps.tmx(maps.LAND, built_in, maps.layer(CELLS), short) + "junk")
    again = saved(edited(start, EDITS), tmp_path / "mine" / "copy.toml")
    text = again.setup.map_file.read_text()
    assert 'source=":/automap-tiles.tsx"' in text and 'firstgid="9"' in text


def test_earlier_edit_tiles_that_were_used_elsewhere_are_kept(tmp_path):
    path = tmp_path / "mine" / "copy.toml"
    copy = saved(edited(theirs(tmp_path / "theirs", PLAIN), EDITS), path).setup.map_file
    copy.write_text(copy.read_text().replace("</map>", maps.layer([0] * 5 + [7], name="Mine") + "</map>"))
    start = kit.start_of(read_scenario(path))
    again = saved(edited(start, {(2, 0): Stack(("town",))}), path)
    assert again.setup.map_file.read_text().count("<tileset") == 3
    assert not read_scenario(path).warnings


def test_a_copy_keeps_the_hexes_of_its_version_of_tiled(tmp_path):
    layout = maps.HEX_LAYOUTS[0] | {"tileheight": 37, "hexsidelength": 19, "tiledversion": "1.10.2"}
    start = theirs(tmp_path / "theirs", maps.tmx(maps.LAND, maps.layer(CELLS), **layout))
    copy = saved(edited(start, EDITS), tmp_path / "mine" / "copy.toml").setup.map_file
    assert read_map(copy, start.tables.terrain).art.geometry.pitch == (32, 28)
    assert pygame.image.load(copy.with_name("copy-edits.png")).height % 37 == 0


def test_a_map_that_has_been_redrawn_gives_way_to_the_bundled_art(tmp_path):
    start = theirs(tmp_path, PLAIN)
    (tmp_path / "map.tmx").write_text(maps.tmx(maps.LAND, maps.layer([maps.FOREST] * 6)))
    assert not saved(start, tmp_path / "new.toml").setup.legend
    assert "new-tiles.png" in (tmp_path / "new.tmx").read_text()


def test_a_map_that_we_wrote_is_dressed_afresh(tmp_path):
    again = saved(kit.start_of(kit.random_scenario("honor", 0)), tmp_path / "a.toml")
    saved(edited(again, {(-3, -2): Stack(("town",), 2)}), tmp_path / "b" / "b.toml")
    assert {path.name for path in (tmp_path / "b").iterdir()} == {
        "b.toml",
        "b.tmx",
        "b-tiles.png",
    }


@needs_tiled
@pytest.mark.parametrize("seed", [0, 3])
def test_tiled_opens_the_map_and_saves_the_same_ground(seed, tmp_path):
    start = saved(kit.start_of(kit.random_scenario("honor", seed)), tmp_path / "a.toml")
    tiled("tiled", "--export-map", "tmx", tmp_path / "a.tmx", tmp_path / "b.tmx")
    (tmp_path / "b.tmx").replace(tmp_path / "a.tmx")
    assert read_scenario(tmp_path / "a.toml").setup.board.same_terrain(start.setup.board)


def test_a_name_that_is_not_a_scenarios_is_refused(tmp_path):
    with pytest.raises(BadInput, match=r"\.toml"):
        scenario_files(kit.start_of(kit.random_scenario("honor", 0)), tmp_path / "ford.tmx")


def test_in_a_spreadsheet_text_stays_text_and_numbers_stay_numbers():
    data = csv_bytes([["=1+1", "@A1", "-2+3", " +A1", 'é, "b"\nc'], ["+2", "−4", -4, 0.25, "12%"]])
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(StringIO(data.decode("utf-8-sig"), newline=""))) == [
        ["'=1+1", "'@A1", "'-2+3", "' +A1", 'é, "b"\nc'],
        ["+2", "-4", "-4", "0.25", "12%"],
    ]
