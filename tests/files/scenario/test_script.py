"""Sides, places and events in a scenario file."""

import shutil

import pytest

from game.bundle import MAPS
from game.engine.codec import plain
from game.engine.position import Position
from game.errors import BadInput
from game.files.base.validate import convert
from game.files.scenario.events import EventEntry, entry_of_event, read_events
from game.files.scenario.reader import read_scenario
from tests.soak.stories import random_story

HEAD = """rules = "honor"
map = "first-battle.tmx"
[[sides]]
id = "blue"
[[sides]]
id = "red"
[[units]]
id = "a"
side = "blue"
at = [0, 0]
tags = "convoy, van"
[[units]]
id = "x"
side = "red"
at = [9, 0]
[[places]]
id = "mill"
cells = [[3, 3]]
"""
FIRST_NEW_LINE = HEAD.count("\n") + 1


def read(tmp_path, more):
    shutil.copy(MAPS / "first-battle.tmx", tmp_path)
    (tmp_path / "s.toml").write_text(HEAD + more, "utf-8")
    return read_scenario(tmp_path / "s.toml")


def event(when, do='{ say = "Hello" }', name=""):
    return f'[[events]]\nwhen = {when}\ndo = [{do}]\nid = "{name}"\n'


@pytest.mark.parametrize(
    ("more", "line", "words"),
    [
        (event('{ enters = "mil" }'), 1, 'no place "mil". Did you mean "mill"'),
        (event('{ destroyed = "convoi" }'), 1, 'no unit or tag "convoi". Did you mean "convoy"'),
        (event('{ exited = 1, unit = "q" }'), 1, 'no unit "q"'),
        (event('{ exited = 1, tag = "lorry" }'), 1, 'no tag "lorry"'),
        (event('{ seen = "convoy", side = "red" }'), 1, "No unit fits"),
        (event('{ after = "alarm" }'), 1, 'no event "alarm"'),
        (event('{ side = "red" }'), 1, "needs one of: round, enters"),
        (event("{ losses = 101 }"), 1, "from 1 to 100"),
        (event("{ round = 1 }", '{ arrive = ["relief"] }'), 2, 'no unit or tag "relief"'),
        (event("{ round = 1 }", '{ win = "green" }'), 2, 'no side "green"'),
        (event("{ round = 1 }", "{ points = 2 }"), 2, '"points" needs "side"'),
        (event("{ round = 1 }", '{ terrain = "lava", place = "mill" }'), 2, 'no terrain "lava"'),
        (event('{ after = "b" }', name="a") + event('{ after = "a" }', name="b"), 1, "in a circle"),
        (event('{ after = "a" }', name="a"), 1, "in a circle"),
        (event("{ round = 1 }", name="a") + event("{ round = 1 }", name="A"), 7, '"A" is taken'),
        ('[[places]]\nid = "ford"\n', 0, 'name an object on the map "ford"'),
        ('[[places]]\nid = "ford"\ncells = [[40, 1]]\n', 2, "off the map"),
        ('[[places]]\nid = "out"\nedge = "east"\nexit = "grey"\n', 3, 'no side "grey"'),
        ('[[sides]]\nid = "green"\ncolour = "greenish"\n', 2, "not a colour"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, more, line, words):
    with pytest.raises(BadInput, match=words) as caught:
        read(tmp_path, more)
    assert caught.value.line == FIRST_NEW_LINE + line


def test_a_reserve_that_nothing_brings_on_is_named_with_its_line(tmp_path):
    relief = '[[units]]\nid = "relief"\nside = "red"\nat = [9, 1]\nreserve = true\ntags = ["late"]\n'
    warning = f"Line {FIRST_NEW_LINE + 4}: relief is a reserve that no event brings on."
    assert any(text.startswith(warning) for text in read(tmp_path, relief).warnings)
    called = read(tmp_path, relief + event("{ round = 2 }", '{ arrive = "late" }'))
    assert not any("is a reserve" in text for text in called.warnings)


def test_there_may_be_a_thousand_events_and_no_more(tmp_path):
    assert len(read(tmp_path, event("{ round = 2 }") * 1000).setup.script.events) == 1000
    with pytest.raises(BadInput, match="events is over the limit of 1,000"):
        read(tmp_path, event("{ round = 2 }") * 1001)


def test_it_is_read_as_people_type_it(tmp_path):
    typed = '[[Events]]\nWhen = { Losses = "50%", Side = "RED" }\n'
    typed += 'Do = { Terrain = "Woods, hill", Place = "Mill" }\n'
    tidy = event('{ losses = 50, side = "red" }', '{ terrain = ["forest", "hills"], place = "mill" }')
    assert read(tmp_path, typed).setup.script == read(tmp_path, tidy).setup.script


def test_a_place_is_an_edge_or_the_map_object_of_its_name(tmp_path):
    drawn = '<objectgroup><object name="Ford" x="128" y="256" width="256" height="128"/></objectgroup>'
    read(tmp_path, "")
    path = tmp_path / "first-battle.tmx"
    path.write_text(path.read_text("utf-8").replace("</map>", f"{drawn}</map>"), "utf-8")
    (tmp_path / "s.toml").write_text(
        HEAD + '[[places]]\nid = "ford"\n[[places]]\nid = "out"\nedge = "South"\n'
    )
    _, ford, out = read_scenario(tmp_path / "s.toml").setup.script.places
    assert (ford.name, ford.cells) == ("Ford", ((1, 2), (2, 2)))
    assert (out.name, out.cells) == ("the south edge", tuple((x, 7) for x in range(12)))


@pytest.mark.parametrize("seed", range(10))
def test_events_read_back_as_they_were_written(seed):
    made = random_story("honor", seed)
    written = [
        convert(plain(entry_of_event(made.setup, one)), EventEntry) for one in made.setup.script.events
    ]
    assert read_events(Position(made.setup, made.start), written) == made.setup.script.events
