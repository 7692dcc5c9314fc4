"""Opening a save again: in a second window, at the referee's table, and after its folder has moved."""

import json
import shutil

import pytest

from game.cli import main
from game.client.export.png import board_image, png_bytes
from game.client.screens.referee.screen import RefereeScreen
from game.engine.state import PUBLIC, REFEREE, Command
from game.errors import BadInput
from game.files.locate import recent_saves, save_path
from game.files.saves.format import Players, Saved, read_save, write_save
from game.files.scenario.reader import read_scenario
from game.hosting.host import Host
from game.hosting.referee_seat import RefereeSeat
from tests.client.driver import Driver, battle_screen
from tests.client.screens.referee.hands import Referee
from tests.files.scenario.test_export import PLAIN, theirs
from tests.files.tiled import maps
from tests.kit import begin, resealed, scenario, unit

UNITS = [unit("a", "blue", (4, 4)), unit("b", "blue", (2, 2)), unit("lurker", "red", (9, 4))]
WOOD = {(6, y): "forest" for y in range(9)}
SOLO, HOT_SEAT = {"blue": "human", "red": "normal"}, {"blue": "human", "red": "human"}


def playing(path):
    return Referee(lambda app: battle_screen(app, Host(*read_save(path), path)))


def refereeing(path):
    return Referee(lambda app: RefereeScreen(app, RefereeSeat.open(path)))


def hold(window, name):
    window.screen.orders.give(Command("hold", name))
    window.settle()


def held_in(path):
    return {order.unit for order in read_save(path).battle.state.orders.get("blue", ())}


def written(path, players=SOLO, **keys):
    battle = begin(scenario("honor", UNITS, WOOD, **keys))
    write_save(path, Saved(battle, Players(players, dict.fromkeys(players, len(battle.journal)))))
    return path


# Two windows


@pytest.mark.parametrize("first", [playing, refereeing])
@pytest.mark.parametrize("second", [playing, refereeing])
def test_two_windows_on_one_autosave_each_keep_their_progress(first, second):
    path = written(save_path("Autosave 2026-01-02 03.04 Ford"))
    one, other = first(path), second(path)
    hold(one, "a")
    hold(other, "b")
    (branch,) = set(recent_saves()) - {path}
    assert (held_in(path), held_in(branch)) == ({"a"}, {"b"})
    assert (one.dialog, other.dialog) == (None, "This battle is open twice")
    assert branch.stem in other.app.front.text
    other.key("return")
    hold(one, "b")
    assert (held_in(path), held_in(branch), one.dialog, other.dialog) == ({"a", "b"}, {"b"}, None, None)


def test_the_window_that_began_the_battle_gives_way_too():
    one = Driver.playing(scenario("honor", UNITS))
    hold(one, "a")
    (path,) = recent_saves()
    hold(playing(path), "b")
    one.screen.undo()
    one.settle()
    (branch,) = set(recent_saves()) - {path}
    assert (held_in(path), held_in(branch), one.dialog) == ({"a", "b"}, set(), "This battle is open twice")


@pytest.mark.parametrize("opened", [playing, refereeing])
def test_a_named_save_that_another_window_has_written_is_asked_about(opened):
    path = written(save_path("Ford"))
    one, other = opened(path), opened(path)
    for window, name in ((one, "a"), (other, "b")):
        hold(window, name)
        window.key("ctrl+s")
    assert (one.dialog, other.dialog, held_in(path)) == (None, "Replace that save?", {"a"})
    other.press("Another name")
    other.key("return")
    assert (held_in(path), held_in(save_path("Ford 2"))) == ({"a"}, {"b"})


# The referee's view


@pytest.mark.parametrize(
    ("label", "view"), [("Blue", "blue"), ("Red", "red"), ("Public", PUBLIC), ("Everything", REFEREE)]
)
def test_a_save_comes_back_in_the_view_that_it_was_left_in(label, view):
    referee = Referee.at_table(scenario("honor", UNITS, WOOD, fog=True))
    referee.presses("Start the battle", "Tab=Table", "Show=Red", f"Show={label}")
    (autosave,) = recent_saves()
    referee.key("ctrl+s")
    referee.answer("named")
    assert [refereeing(path).screen.map.view.side for path in (autosave, save_path("named"))] == [view, view]


@pytest.mark.parametrize(("players", "seen"), [(SOLO, {"a", "b"}), (HOT_SEAT, set())])
def test_a_fog_save_with_no_view_gives_nothing_away(tmp_path, players, seen):
    path = written(tmp_path / "a.defilade", players, fog=True)
    assert "table_view" not in path.read_text()
    referee = refereeing(path)
    for tab in ("Ground", "Units", "Compare", "Rules", "Table", "Play"):
        referee.press(f"Tab={tab}")
        assert set(referee.screen.map.view.units) == seen
        assert not any("lurker" in label for label in referee.labels)


def test_without_fog_only_sealed_orders_narrow_the_view():
    path = written(save_path("Ford"), HOT_SEAT)
    assert refereeing(path).screen.map.view.side == REFEREE
    battle, seating = read_save(path)
    battle.submit("blue", Command("hold", "a"))
    write_save(path, Saved(battle, seating))
    assert not any(refereeing(path).screen.map.view.state.orders.values())


def test_reading_the_file_again_keeps_the_view():
    referee = Referee.at_table(scenario("honor", UNITS, WOOD, fog=True))
    referee.key("ctrl+s")
    referee.answer("mine")
    referee.presses("Tab=Table", "Show=Blue")
    referee.key("f5")
    assert set(referee.screen.map.view.units) == {"a", "b"}


def test_a_view_of_no_side_is_damage(tmp_path):
    path = written(tmp_path / "a.defilade")
    path.write_text(resealed(path.read_text().replace('"seating":{', '"seating":{"table_view":"green",')))
    with pytest.raises(BadInput, match="a side is unknown"):
        read_save(path)


# Its map


def saved_on_their_map(club, save):
    club.mkdir()
    theirs(club / "maps", PLAIN)
    battle = begin(read_scenario(club / "maps" / "map.toml"))
    write_save(club / save, Saved(battle, Players({"a": "human", "b": "normal"})))


def picture(path):
    return png_bytes(board_image(read_save(path).battle.view(REFEREE)))


@pytest.mark.parametrize("save", ["maps/a.defilade", "a.defilade", "saves/a.defilade"])
def test_a_save_that_has_moved_with_its_map_finds_it(tmp_path, save):
    saved_on_their_map(tmp_path / "club", save)
    before = picture(tmp_path / "club" / save)
    moved = (tmp_path / "club").rename(tmp_path / "moved")
    assert picture(moved / save) == before
    assert playing(moved / save).toast is None


def test_a_save_from_windows_finds_its_map(tmp_path):
    saved_on_their_map(tmp_path / "club", "maps/a.defilade")
    path = tmp_path / "club" / "maps" / "a.defilade"
    label, setup, record = path.read_text().splitlines()
    setup = json.dumps(json.loads(setup) | {"map": r"C:\Users\Ann\map.tmx"})
    path.write_text(resealed("\n".join((label, setup, record))))
    assert read_save(path).battle.setup.map_file == path.with_name("map.tmx")


def test_the_map_that_shows_the_battles_ground_is_the_one_taken(tmp_path):
    saved_on_their_map(tmp_path / "club", "maps/a.defilade")
    home, copy = tmp_path / "club" / "maps", shutil.copytree(tmp_path / "club" / "maps", tmp_path / "copy")
    for redrawn, kept in ((copy, home), (home, copy)):
        (redrawn / "map.tmx").write_text(maps.tmx(maps.LAND, maps.layer([maps.FOREST] * 6)))
        (kept / "map.tmx").write_text(PLAIN)
        assert read_save(copy / "a.defilade").battle.setup.map_file == kept / "map.tmx"


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda folder: (folder / "map.tmx").unlink(), "map is missing"),
        (lambda folder: (folder / "sheet.png").unlink(), "sheet.png is missing"),
        (lambda folder: (folder / "map.tmx").write_text(PLAIN[:50]), "map.tmx"),
        (
            lambda folder: (folder / "map.tmx").write_text(maps.tmx(maps.LAND, maps.layer([maps.ROAD] * 6))),
            "redrawn",
        ),
    ],
)
def test_the_window_and_the_commands_say_when_bundled_art_stands_in(tmp_path, capsys, spoil, words):
    saved_on_their_map(tmp_path / "club", "a.defilade")
    spoil(tmp_path / "club" / "maps")
    path = tmp_path / "club" / "a.defilade"
    told = [playing(path).toast, refereeing(path).toast]
    for command in (["check", str(path)], ["render", str(path), "-o", str(tmp_path / "a.png")]):
        assert main(command) == 0
        told.append(capsys.readouterr().err)
    assert all(words in text and text.count("The bundled art stands in.") == 1 for text in told), told


def test_a_scenarios_missing_image_is_warned_of_once(tmp_path, capsys):
    theirs(tmp_path, PLAIN)
    (tmp_path / "sheet.png").unlink()
    assert main(["render", str(tmp_path / "map.toml"), "-o", str(tmp_path / "a.png")]) == 0
    assert capsys.readouterr().err.count("sheet.png") == 1
