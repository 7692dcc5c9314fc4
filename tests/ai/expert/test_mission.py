import pytest

from game.ai.expert.lineup import Lineup
from game.ai.expert.mission import Mission, mission_of
from game.ai.players import decide
from game.engine.position import Position
from game.files.locate import bundled_scenarios
from game.files.scenario.reader import read_scenario
from game.plugin.registry import BUNDLED
from game.simulate.run import play_out
from tests.ai.expert.test_player import ENTRIES, EXPERT
from tests.kit import begin, scenario, unit

WALL = {(8, y): "impassable 9" for y in range(5)}


def bundled(name):
    return begin(read_scenario(bundled_scenarios()[name]))


def behind_a_wall(rules, **story):
    entry = ENTRIES.get(rules, {})
    units = [unit("a", "blue", (3, 2), **entry), unit("b", "red", (11, 2), **entry)]
    late = {"when": {"round": 1}, "do": {"points": 1, "side": "red"}}
    return scenario(rules, units, WALL, size=(12, 5), **story | {"events": [*story["events"], late]})


@pytest.mark.parametrize("side", ["blue", "red"])
def test_both_sides_read_last_light_alike(side):
    view = bundled("last-light").view(side)
    mission = Mission(view)
    assert (mission.rounds_left, mission.winner) == (10, "blue")
    assert [(len(goal.cells), goal.sides) for goal in mission.goals] == [(9, ("red",))]
    assert {name: vital for name, one in view.units.items() if (vital := mission.vital(one))} == {"teague": 1}


def test_the_lorries_of_a_convoy_are_in_the_lineup_and_alone_can_win_it():
    view = bundled("coast-road").view("blue")
    model = view.setup.rules.ai.fight_model
    lineup = Lineup(view, "blue", model, (), mission_of(view, model))
    (way_out,) = lineup.roles.is_exit[:, 0].nonzero()[0]
    runners = [name for name, row in lineup.rows.items() if lineup.roles.runs[row, way_out]]
    assert (runners, lineup.roles.needed[way_out]) == ([f"lorry-{n}" for n in (1, 2, 3, 4)], 3)


def test_a_limit_on_losses_is_only_for_the_side_that_it_names():
    events = [{"when": {"losses": 75, "side": "blue"}, "do": {"win": "red"}}]
    for side in ("blue", "red"):
        mission = Mission(begin(behind_a_wall("honor", events=events)).view(side))
        assert [mission.losses_to_spare([one]) for one in ("blue", "red")] == [0.75, None]


def test_a_secret_event_is_no_mission():
    units = [unit("a", "blue", (3, 2)), unit("b", "red", (7, 2))]
    events = [{"when": {"destroyed": "a"}, "do": {"win": "red"}, "secret": True}]
    view = begin(scenario("honor", units, events=events)).view("red")
    assert mission_of(view, view.setup.rules.ai.fight_model) is None


@pytest.mark.parametrize("rules", BUNDLED)
@pytest.mark.parametrize("when", [{"holds": "mill"}, {"enters": "mill"}, {"exited": 1}])
def test_in_the_last_round_it_meets_the_condition_that_wins(rules, when):
    places = [{"id": "mill", "cells": [[1, 2]], "exit": ["blue"] if "exited" in when else []}]
    events = [{"when": when | {"side": "blue"}, "do": {"win": "blue"}}]
    battle = play_out(behind_a_wall(rules, rounds=1, places=places, events=events), EXPERT, 1)
    assert battle.state.result.winner == "blue"


def test_in_a_battle_for_assets_a_squad_is_worth_as_much_as_a_station():
    battle = bundled("cinder-town")
    while not battle.state.round:
        for command in decide("expert", battle.view(side := battle.sides_to_act[0]), 1):
            battle.submit(side, command)
    position, model = Position(battle.setup, battle.state), battle.setup.rules.ai.fight_model
    prizes = Lineup(position, "blue", model, (), mission_of(battle.view("blue"), model)).prizes
    assert prizes.unit_points[:5, 0] == pytest.approx([prizes.scores[0, 0] / 8] * 5)  # and three stations
