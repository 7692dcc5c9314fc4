"""What `hard` makes of the enemies that it cannot see, and of the strength that they began with."""

import dataclasses
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.players import decide
from game.ai.sampling import battle_from_sample, sample_state
from game.board.sight import sight_line
from game.engine.battle import Battle
from game.engine.commands import COMMIT
from game.engine.state import Command
from game.files.locate import bundled_scenarios
from game.files.scenario.reader import read_scenario
from game.hosting.messages import ViewData
from game.plugin.registry import rule_set_names
from game.rulekit.mission import stated_forces
from game.simulate.run import play_out
from tests.kit import begin, random_scenario, scenario, unit


def bundled(name):
    return read_scenario(bundled_scenarios()[name])


def stating(made, units):
    """The scenario, with everyone told that red has so many units."""
    sides = tuple(replace(one, stated_units=units) if one.id == "red" else one for one in made.setup.sides)
    return dataclasses.replace(made, setup=dataclasses.replace(made.setup, sides=sides))


def with_units(battle, units):
    return Battle(battle.scenario, replace(battle.state, units=units), battle.journal)


def blues_view(made):
    battle = begin(made)
    while "blue" not in battle.sides_to_act or not battle.state.round:
        for command in decide("easy", battle.view(side := battle.sides_to_act[0]), 1):
            battle.submit(side, command)
    return battle.view("blue")


def imagined(view, seed=1):
    return battle_from_sample(view, sample_state(view, Random(seed)), (), seed).state


def test_an_imagined_battle_keeps_the_starting_strengths_after_losses():
    battle = begin(bundled("iron-pass"))
    mauled = {name: replace(one, force=1) for name, one in battle.state.units.items()}
    view = with_units(battle, mauled).view("blue")
    assert imagined(view).start_strength == {"blue": 74, "red": 87}
    assert imagined(ViewData.of(view).view(view.setup)).start_strength == {"blue": 74, "red": 87}


def test_a_starting_strength_is_as_refitted():
    units = [unit("a", "blue", (0, 0), frames=1), unit("x", "red", (9, 8), frames=4)]
    battle = begin(scenario("frames", units, house_rules={"build": True}))
    for side, command in (("red", Command("frames", "x", number=2)), ("red", COMMIT), ("blue", COMMIT)):
        battle.submit(side, command)
    assert imagined(battle.view("blue")).start_strength == {"blue": 1, "red": 2}


@pytest.mark.parametrize("secret", [{"hidden": True}, {"reserve": True}])
def test_a_starting_strength_leaves_out_what_is_neither_seen_nor_stated(secret):
    units = [unit("a", "blue", (0, 4)), unit("b", "red", (9, 4), force=6), unit("c", "red", (9, 6), **secret)]
    state = imagined(begin(scenario("honor", units)).view("blue"))
    assert state.start_strength["red"] == 6
    assert set(state.units) == {"a", "b"}


def test_the_stated_partisans_of_kessel_are_imagined_where_they_could_be_hiding():
    view, places = blues_view(bundled("kessel")), set()
    assert not view.enemies("blue")
    for seed in range(5):
        state = imagined(view, seed)
        partisans = [one for one in state.units.values() if one.side == "red"]
        assert len({one.at for one in partisans}) == state.start_strength["red"] == 11
        assert all(one.hidden and not view.enemies_beside("red", one.at) for one in partisans)
        places |= {one.at for one in partisans}
    assert len(places) > 25


def test_under_fog_only_the_missing_are_imagined_and_out_of_sight():
    units = [unit("a", "blue", (0, 4)), unit("b", "red", (6, 4), force=7), unit("c", "red", (9, 4))]
    made = scenario("honor", units, {(7, y): "forest" for y in range(9)}, fog=True)
    view = begin(stating(made, 3)).view("blue")
    guessed = [one for one in imagined(view).units.values() if one.id not in view.units]
    assert [(one.side, one.force) for one in guessed] == [("red", 7)] * 2
    assert not any(sight_line(view.land, (0, 4), one.at).visible for one in guessed)


@pytest.mark.parametrize("fog", [False, True])
def test_battles_that_differ_only_in_a_secret_get_the_same_commands(fog):
    def commands(*secrets):
        ours = [unit("a", "blue", (0, 4)), unit("b", "blue", (1, 6))]
        woods, flags = {(7, y): "forest" for y in range(9)}, [{"at": [6, 1]}, {"at": [6, 7]}]
        units = [*ours, unit("seen", "red", (6, 4)), *secrets]
        made = stating(scenario("honor", units, woods, objectives=flags, rounds=2, fog=fog), 3)
        return decide("hard", begin(made).view("blue"), 1)

    weak = [unit("x", "red", (9, 0), force=1, hidden=not fog)]
    strong = [unit(f"y{y}", "red", (8, y), force=10, hidden=not fog) for y in (6, 7, 8)]
    assert commands(*weak) == commands(*strong) == commands(unit("z", "red", (11, 4), reserve=True))


@pytest.mark.parametrize("rules", rule_set_names())
def test_the_rules_play_on_with_imagined_units(rules):
    view = blues_view(stating(random_scenario(rules, 2, rounds=2), 20))
    state = sample_state(view, Random(1))
    assert sum(one.side == "red" for one in state.units.values()) == 20
    battle = battle_from_sample(view, state, (), 1)
    assert play_out(battle, {"blue": "random", "red": "random"}, 1).state.result


@pytest.mark.parametrize("name", ["kessel", "sable-bridges", "first-raid", "night-raid"])
def test_a_bundled_scenario_states_the_truth(name):
    made = bundled(name)
    count = sum(one.side == "red" and not one.reserve for one in made.start.units.values())
    assert stated_forces(made.setup).endswith(f": {made.setup.name_of('red')}, {count} units.")
