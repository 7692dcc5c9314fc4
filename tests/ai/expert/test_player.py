import dataclasses

import pytest

from game.ai.players import decide
from game.engine.commands import COMMIT
from game.engine.events import Moved
from game.engine.state import Command
from game.files.locate import bundled_scenarios
from game.files.scenario.reader import read_scenario
from game.plugin.registry import BUNDLED
from game.simulate.run import play_out
from tests.kit import begin, random_scenario, scenario, unit

ENTRIES = {"squads": {"squad": "8 grunts, SMG"}, "mercenary": {"roster": "squad-11"}}
BOTH = {"allows": "both", "infantry": 3, "vehicles": 6}
EXPERT = {"blue": "expert", "red": "normal"}


def commands_of(who, battle, side, decision):
    """A player's commands when a side first has a decision. Until then, everyone does as `normal` would."""
    while side not in battle.sides_to_act or battle.view(side).asked.name != decision:
        for command in decide("normal", battle.view(other := battle.sides_to_act[0]), 1):
            battle.submit(other, command)
    return decide(who, battle.view(side), 1)


def verbs_of(commands):
    return {command.verb for command in commands}


@pytest.mark.parametrize("rules", BUNDLED)
def test_in_the_last_round_it_takes_the_objective_that_wins(rules):
    entry, wall = ENTRIES.get(rules, {}), {(8, y): "impassable 9" for y in range(5)}
    units = [unit("a", "blue", (3, 2), **entry), unit("b", "red", (11, 2), **entry)]
    objectives = [{"at": [1, 2], "points": 2}, {"at": [5, 2]}, {"at": [11, 4], "owner": "red"}]
    battle = play_out(scenario(rules, units, wall, size=(12, 5), rounds=1, objectives=objectives), EXPERT, 1)
    assert battle.state.objectives[0].owner == battle.state.result.winner == "blue"


@pytest.mark.parametrize("rules", BUNDLED)
def test_it_gives_legal_orders_to_odd_forces(rules):
    battle = begin(random_scenario(rules, 2), 2)
    while battle.state.round < 2 and battle.state.result is None:
        for command in decide("expert", battle.view(side := battle.sides_to_act[0]), 2):
            battle.submit(side, command)
    assert any(isinstance(event, Moved) for event in battle.journal)


def test_rules_with_no_fitted_value_get_a_player_like_hard():
    made = random_scenario("honor", 1, rounds=2)
    rules = dataclasses.replace(
        made.setup.rules, ai=dataclasses.replace(made.setup.rules.ai, fight_model=None)
    )
    view = begin(dataclasses.replace(made, setup=dataclasses.replace(made.setup, rules=rules))).view("blue")
    assert decide("expert", view, 1) == decide("hard", view, 1)


def test_it_loads_the_barges_of_lake_crossing():
    battle = begin(read_scenario(bundled_scenarios()["lake-crossing"]))
    assert "board" in verbs_of(commands_of("expert", battle, "blue", "orders"))


def test_a_carrier_fetches_a_group_that_has_far_to_go():
    squads = [unit(f"a{y}", "blue", (0, y), group="alpha") for y in (0, 1)]
    units = [unit("car", "blue", (3, 3), kind="carrier"), *squads, unit("b", "red", (39, 3))]
    made = scenario("cards", units, size=(40, 4), rounds=12, objectives=[{"at": [36, 1]}])
    battle = begin(made)
    while battle.sides_to_act == ["blue"]:
        for command in decide("expert", battle.view("blue"), 1):
            battle.submit("blue", command)
    assert [battle.state.units[name].aboard for name in ("a0", "a1")] == ["car", "car"]


@pytest.mark.parametrize(("squads", "fires"), [(1, False), (3, True)])
def test_it_keeps_an_ambush_for_a_good_shot(squads, fires):
    hidden = [unit(f"a{y}", "blue", (0, y), group="alpha", hidden=True) for y in range(squads)]
    made = scenario("cards", [*hidden, unit("b", "red", (6, 1))], rounds=4, house_rules={"deck": [BOTH]})
    battle = begin(made)
    battle.submit("blue", Command("done"))
    assert ("fire" in verbs_of(commands_of("expert", battle, "blue", "fire"))) == fires


@pytest.mark.parametrize(("men", "assaults"), [("1 grunts", False), ("12 hardened", True)])
def test_a_last_man_does_not_assault_against_the_odds(men, assaults):
    ours, theirs = f"{men}, Mesh, Cutlass", "14 rabble, Mesh, Shotgun"
    units = [unit("a", "blue", (2, 2), squad=ours), unit("b", "red", (3, 2), squad=theirs)]
    battle = begin(scenario("squads", units, objectives=[{"at": [3, 2], "owner": "red"}]))
    for side in ("blue", "red"):
        battle.submit(side, COMMIT)
    assert "assault" in verbs_of(decide("hard", battle.view("blue"), 1))
    assert ("assault" in verbs_of(decide("expert", battle.view("blue"), 1))) == assaults


def test_a_squad_under_fire_keeps_both_actions_if_it_can_close_and_strike():
    """Two dice are little to fear, and three frames move four cells."""
    swords = unit("b", "red", (4, 1), frames=3, systems=["melee", "melee"])
    units = [unit("a", "blue", (0, 1), frames=1, systems=["direct"]), swords]
    battle = begin(scenario("frames", units, objectives=[{"at": [0, 0], "owner": "blue"}], rounds=1))
    battle.submit("blue", Command("attack", "a", target="b"))
    assert verbs_of(decide("hard", battle.view("red"), 1)) == {"defense"}
    assert verbs_of(decide("expert", battle.view("red"), 1)) == {"take it"}


@pytest.mark.parametrize(("who", "charges"), [("hard", True), ("expert", False)])
def test_an_unarmed_spotter_does_not_charge_a_larger_squad(who, charges):
    spotter = unit("a", "blue", (0, 1), frames=2, systems=["spot", "movement"])
    guns = unit("b", "red", (3, 1), frames=3, systems=["artillery", "artillery"])
    battle = begin(scenario("frames", [spotter, guns], objectives=[{"at": [6, 1]}], rounds=4))
    while battle.state.units["a"].turn in ("offered", "passed", "active"):
        battle.submit(side := battle.sides_to_act[0], *decide(who, battle.view(side), 1))
    assert ("attack" in battle.state.units["a"].actions) == charges
