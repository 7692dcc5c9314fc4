"""What every level of computer player does for a mission, under every rule set."""

from random import Random

import pytest

from game.ai.hints import hint
from game.ai.players import decide
from game.api.testing.checks import with_other_secrets
from game.engine.commands import passing_command
from game.engine.state import EXITED
from game.plugin.registry import rule_set_names
from tests.kit import begin, scenario, unit
from tests.soak.stories import random_story

pytestmark = pytest.mark.parametrize("rules", rule_set_names())
every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])
with_expert = pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])

MILL = {"id": "mill", "name": "the Mill", "cells": [[6, 1]]}
ROAD = {"id": "road", "name": "Coast Road", "cells": [[7, 0], [7, 1], [7, 2]], "exit": ["blue"]}
WALL = {(x, y): "impassable 9" for x in (13, 14) for y in range(9)}
DECOY = [{"at": [0, 8]}]
AWAY = (17, 4)  # behind the wall


def story(rules, cells, when=None, do=None, terrain=WALL, **keys):
    """Units a, b and c are blue, g is green, and the rest are red."""
    units, rosters = [], iter(f"squad-{platoon}{squad}" for platoon in "123" for squad in "123")
    for name, at in cells.items():
        side = "blue" if name in "abc" else "green" if name == "g" else "red"
        entry = {"squads": {"squad": "8 grunts, rifles"}, "mercenary": {"roster": next(rosters)}}
        entry["frames"] = {"systems": ["direct"]}
        units.append(unit(name, side, at, **entry.get(rules, {})))
    events = [{"when": when, "do": [do]}] if when else []
    keys = {"places": [MILL, ROAD], "events": events, "rounds": 10, **keys}
    return scenario(rules, units, terrain, size=(18, 9), **keys)


def play(made, level, rounds=99):
    """Blue plays, and the others do nothing."""
    battle = begin(made, 1)
    while battle.state.result is None and battle.state.round <= rounds:
        view = battle.view(side := battle.sides_to_act[0])
        plays = side == "blue" and view.asked.name != "run the clock"
        for command in decide(level, view, 1) if plays else [passing_command(view)]:
            battle.submit(side, command)
    return battle.state


def exits(state):
    return {unit.id for unit in state.units.values() if unit.fate == EXITED}


def gap(state, name, cell):
    return max(abs(a - b) for a, b in zip(state.units[name].at, cell, strict=True))


WIN = {"win": "blue", "outcome": "done"}


@every_level
@pytest.mark.parametrize(
    "when",
    [
        {"exited": 2, "side": "blue"},
        {"enters": "mill", "unit": "b"},
        {"holds": "mill", "side": "blue", "rounds": 2},
        [{"exited": 1, "unit": "a"}, {"enters": "mill", "unit": "a"}],
    ],
    ids=["exit", "enter", "hold", "enter and then exit"],
)
def test_it_goes_where_it_wins(rules, level, when):
    made = story(rules, {"a": (2, 3), "b": (2, 5), "x": AWAY}, when, WIN, objectives=DECOY)
    assert play(made, level).result.outcome == "done"


@every_level
@pytest.mark.parametrize(
    ("when", "do", "most"),
    [
        (None, None, 0),
        ({"exited": 3, "side": "blue"}, WIN, 0),  # it has only two
        ({"exited": 2, "side": "blue"}, {"points": 5, "side": "blue"}, 0),  # it would have none left
        ({"exited": 1, "side": "blue"}, {"points": 5, "side": "blue"}, 1),
        ({"exited": 1, "side": "blue"}, {"win": "red"}, 0),
    ],
)
def test_only_those_leave_whose_leaving_gains(rules, level, when, do, most):
    cells = {"a": (5, 1), "b": (5, 2), "x": AWAY}
    state = play(story(rules, cells, when, do, objectives=[{"at": [8, 1]}], rounds=4), level)
    assert len(exits(state)) == most


@with_expert
def test_it_keeps_out_of_a_place_that_loses_the_battle(rules, level):
    yard = {"id": "yard", "cells": [[x, y] for x in (5, 6, 7) for y in (3, 4, 5)]}
    keys = {"places": [yard], "objectives": [{"at": [6, 4]}], "rounds": 4}
    made = story(rules, {"a": (3, 4), "x": AWAY}, {"enters": "yard", "side": "blue"}, {"win": "red"}, **keys)
    assert not play(made, level).story.entered


@every_level
@pytest.mark.parametrize("kind", ["enters", "holds"])
def test_it_stands_in_the_place_that_the_enemy_needs(rules, level, kind):
    when = {kind: "mill", "side": "red"}
    state = play(story(rules, {"a": (2, 4), "x": AWAY}, when, {"win": "red"}, objectives=DECOY), level, 6)
    assert state.units["a"].at == (6, 1)


@every_level
def test_it_blocks_the_enemys_exit(rules, level):
    keys = {"places": [{**ROAD, "exit": ["red"]}], "objectives": DECOY}
    made = story(rules, {"a": (2, 4), "x": AWAY}, {"exited": 1, "side": "red"}, {"win": "red"}, **keys)
    assert list(play(made, level, 6).units["a"].at) in ROAD["cells"]


@every_level
def test_an_escort_keeps_up_with_an_allys_unit(rules, level):
    sides = [{"id": "blue"}, {"id": "red"}, {"id": "green", "team": "blue"}]
    cells = {"a": (2, 6), "g": (9, 6), "x": AWAY}
    made = story(rules, cells, {"enters": "mill", "unit": "g"}, {"win": "green"}, sides=sides)
    assert gap(play(made, level, 6), "a", (9, 6)) <= 2


@every_level
def test_it_hunts_the_named_unit_and_not_the_nearest(rules, level):
    cells = {"a": (8, 1), "b": (8, 2), "x": (17, 8), "y": (0, 0)}
    screen = {(3, y): "impassable 9" for y in range(8)}
    made = story(rules, cells, {"destroyed": "x"}, WIN, screen, places=[], rounds=20)
    state, strength = play(made, level), made.setup.rules.mechanics.strength
    assert state.units["x"].is_lost or strength(state.units["x"]) < strength(made.start.units["x"])
    assert strength(state.units["y"]) == strength(made.start.units["y"])


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_of_two_targets_it_attacks_the_named_one(rules, level):
    for name in "xy":
        cells = {"a": (5, 4), "x": (6, 3), "y": (6, 5)}
        battle = begin(story(rules, cells, {"destroyed": name}, WIN, places=[]), 1)
        targets = []
        while not targets:
            view = battle.view(side := battle.sides_to_act[0])
            commands = decide(level, view, 1) if side == "blue" else [passing_command(view)]
            targets = [command.target for command in commands if command.target]
            for command in commands:
                battle.submit(side, command)
        assert targets[-1] == name


@every_level
def test_it_draws_its_own_named_unit_back(rules, level):
    cells = {"a": (10, 4), "b": (10, 5), "x": (15, 4)}
    made = story(rules, cells, {"destroyed": "a"}, {"win": "red"}, objectives=[{"at": [12, 4]}], places=[])
    assert gap(play(made, level, 5), "a", (15, 4)) >= 9


@every_level
def test_it_leaves_an_allys_objective_for_the_enemys(rules, level):
    sides = [{"id": "blue"}, {"id": "red"}, {"id": "green", "team": "blue"}]
    objectives = [{"at": [2, 4], "owner": "green"}, {"at": [9, 4], "owner": "red"}]
    made = story(rules, {"a": (4, 4), "g": (0, 0), "x": AWAY}, sides=sides, objectives=objectives, places=[])
    assert [one.owner for one in play(made, level).objectives] == ["green", "blue"]


def test_a_hint_names_the_mission(rules):
    battle = begin(story(rules, {"a": (2, 3), "x": AWAY}, {"exited": 1, "side": "blue"}, WIN), 1)
    sentences = []
    while battle.state.result is None:
        view = battle.view(side := battle.sides_to_act[0])
        command, sentence = hint(view) if side == "blue" else (passing_command(view), "")
        sentences.append(sentence)
        battle.submit(side, command)
    assert battle.state.result.outcome == "done"
    assert any("your mission is to leave by Coast Road" in sentence for sentence in sentences)


@pytest.mark.parametrize(("seed", "fog"), [(1, False), (5, True)])
def test_a_random_story_is_played_through_on_what_each_side_knows(rules, seed, fog):
    battle, random = begin(random_story(rules, seed, fog=fog, rounds=2), seed), Random(seed)
    while battle.state.result is None:
        side, level = battle.sides_to_act[0], random.choice(["easy", "normal", "hard"])
        commands = decide(level, battle.view(side), seed)
        if random.random() < 0.2:
            assert commands == decide(level, with_other_secrets(battle, side, random).view(side), seed)
        for command in commands:
            battle.submit(side, command)
