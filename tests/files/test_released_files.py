"""Files that were typed for 0.2.0, or that it wrote, open whole. Never edit them to make a test pass."""

import shutil
import tomllib
from pathlib import Path

import pytest

from game.board.theme import Theme
from game.campaign import progress
from game.campaign.file import read_campaign
from game.files.forces import read_force
from game.files.maps.art_file import read_art_file
from game.files.scenario.export import force_data
from game.files.scenario.reader import read_scenario
from game.files.scenario.writer import scenario_data
from game.files.wins import Win, read_wins
from game.generate.army_file import read_army
from game.hosting.network.recent_tables import recent_tables
from game.lessons.runner import LessonRunner, read_lesson
from game.referee.new_position import bare_map
from game.simulate.run import play_out
from tests.campaign.kit import fought
from tests.files.spoiling import leaves
from tests.kit import stack, start_of

FOLDER = Path(__file__).with_name("released") / "0.2.0"
RULES = "cards", "frames", "honor", "mercenary", "squads"
FIELD = {(4, 0): "forest", (5, 0): "hills 2", (8, 0): "fort", (0, 7): "road", (1, 7): "road", (2, 7): "road"}
BY_LEGEND = {(6, 0): "rough", (7, 0): "embers"}


def typed(name):
    return tomllib.loads((FOLDER / name).read_text("utf-8"))


def values(data):
    """Each plain value, by its place. As in a file, a list of one is that one, and a `tag` is a `unit`."""
    return {
        tuple("unit" if key == "tag" else key for key in place if key != 0): value
        for place, value in leaves(data)
        if not isinstance(value, dict | list)
    }


def assert_kept(written, read):
    """What has been read may have more in it, such as defaults, but no less."""
    kept = values(read)
    assert {place: kept.get(place) for place in values(written)} == values(written)


def assert_ground(board, expected):
    found = {cell: board[cell] for cell in board if board[cell] != stack("grass")}
    assert found == {cell: stack(text) for cell, text in expected.items()}


def played_out(start):
    return play_out(start, dict.fromkeys(start.setup.side_ids, "random"), 1)


@pytest.mark.parametrize(
    "name", [*RULES, "edited", "generated/scenario", "picture/tagged"], ids=lambda name: name.split("/")[0]
)
def test_a_scenario_keeps_all_that_it_says_and_plays_to_its_end(name):
    scenario, written = read_scenario(FOLDER / f"{name}.toml"), typed(f"{name}.toml")
    forces = {side["id"]: side["force"] for side in written["sides"] if "force" in side}
    assert_kept(written, scenario_data(start_of(scenario), written["map"], forces))
    assert all("usually has" in warning for warning in scenario.warnings)  # of a small company, under cards
    assert played_out(scenario).state.result


@pytest.mark.parametrize("name", ["field.tmx", "field.tmj"])
def test_a_map_with_a_tileset_a_template_and_a_project(name):
    scenario = bare_map(FOLDER / name)
    assert_ground(scenario.setup.board, FIELD)
    assert (scenario.setup.rules.name, scenario.setup.board.theme) == ("squads", Theme.WINTER)
    assert scenario.warnings == ()


def test_a_legend_and_the_names_of_objects():
    scenario = read_scenario(FOLDER / "honor.toml")
    assert_ground(scenario.setup.board, FIELD | BY_LEGEND)
    assert scenario.start.units["ally"].at == (1, 5)
    assert scenario.setup.script.places[0].cells == ((5, 3), (6, 3))


def test_the_maps_that_it_wrote():
    edited, tagged, generated = (
        read_scenario(FOLDER / f"{name}.toml").setup.board
        for name in ("edited", "picture/tagged", "generated/scenario")
    )
    assert_ground(edited, FIELD | BY_LEGEND | {(4, 0): "water road", (0, 4): "town 3"})
    assert_ground(tagged, {(4, 0): "forest", (5, 0): "hills 2"})
    assert (generated.width, generated.height, generated.theme) == (8, 6, Theme.DESERT)
    assert [generated[cell].terrain for cell in ((7, 0), (4, 1))] == [("hills", "rough"), ("building",)]


def test_the_art_that_a_guest_saved():
    drawn = read_art_file(FOLDER / "field.art")
    assert_ground(drawn.board, FIELD | BY_LEGEND)
    assert len(drawn.art.layers) == 1


def test_a_force_and_its_recruits():
    force = read_force(FOLDER / "force.toml")
    assert {name: one.size for name, one in force.elements.items()} == {
        "scouts": 6,
        "first": 10,
        "second": 10,
        "third": 10,
        "platoon": 30,
    }
    written = typed("force.toml")
    del written["units"][0]["members"]  # which is written again as the figures that it gives
    again = force_data(start_of(read_scenario(FOLDER / "mercenary.toml")), "blue")
    assert_kept(written, again)
    assert again["units"][0]["member_endurance"] == [10, 9, 9, 7, 11, 9]


@pytest.mark.parametrize("rules", [name for name in RULES if name != "mercenary"])
def test_an_army(rules):
    army = read_army(FOLDER / f"{rules}-army.toml")
    units = [unit.entry for unit in army.army.units]
    assert_kept(typed(f"{rules}-army.toml"), {"army_for": army.rules.name, "units": units})


@pytest.mark.parametrize("rules", RULES)
def test_a_lesson_takes_every_step(rules):
    runner = LessonRunner(read_lesson(FOLDER / f"{rules}-lesson.toml"))
    assert [runner.go_to(number) for number in range(2)] == [None, None]
    position = runner.editor.position
    ground = {(2, 0): "fort", (3, 0): "hills", (0, 1): "road", (1, 1): "water road", (2, 1): "scrub 2"}
    assert_ground(position.land.board, ground)
    assert (runner.selected, runner.line) == ("foot", ((1, 0), (3, 0)))
    assert runner.go_to(2) is None
    assert any(line.throws for line in runner.log)


@pytest.mark.parametrize("rules", RULES)
def test_a_campaign_carries_its_army_to_its_end(rules):
    plan = read_campaign(FOLDER / f"{rules}-campaign.toml").plan
    ford = plan.chapters["ford"]
    assert (plan.title, plan.story, plan.funds) == ("La route du nord", "The thaw has come early.", 50)
    assert (ford.story, ford.after["lose"]) == ("The ford is held.", "You fall back.")
    assert (ford.next, ford.reward) == ({"win": ("camp",), "lose": ("camp",)}, {"win": 4, "breakout": 9})
    campaign = fought(progress.begin(plan, seed=1))
    scenario = progress.next_scenario(campaign)
    assert scenario.start.units["lead"].name == "Vanguard"
    assert scenario.setup.tables.terrain["forest"].height == 2
    assert progress.after_battle(campaign, played_out(scenario)).is_over


def test_the_lists_of_wins_and_of_tables_joined(home):
    home.mkdir()
    for name in ("wins.json", "joined.json"):
        shutil.copy(FOLDER / name, home)
    assert read_wins() == [Win("honor", "Le gué", "The Column", "hard")]
    assert [(one.link, one.title, one.seat) for one in recent_tables()] == [
        (f"ws://127.0.0.1:8642/{1:040}", "Le gué", "The Column")
    ]
