"""Ground that harms whoever ends a round on it. The expected losses are those of docs/rules/board.md."""

import dataclasses
from math import ceil
from random import Random

import pytest

from game.ai.easy import easy_player
from game.ai.greedy import normal_player
from game.engine.commands import passing_command
from game.engine.events import LogLine
from game.engine.state import Command
from game.errors import FieldError
from game.files.base.house_rules import tables_for
from game.files.scenario.warnings import without_effect
from game.plugin.registry import rule_set
from game.plugin.ruleset import terrain_effects
from game.rules.honor.attacks import added_durability
from game.rules.honor.move_costs import step_cost
from tests.kit import begin, log, scenario, seal, start_of, throw, unit

KEYS = {
    "honor": {"force": 8},
    "squads": {"squad": "12 hardened, Cloth, Rifle"},
    "frames": {"frames": 3, "systems": ["direct"]},
    "cards": {"group": "a"},
    "mercenary": {"roster": "squad-11"},
}
EVERY = pytest.mark.parametrize("name", KEYS)
WALL = {(20, y): "impassable town" for y in range(9)}  # red waits behind it


def on_lava(rules, lava=((2, 2),), mover=None, more=(), keys=None, **row):
    name = getattr(rules, "name", rules)
    units = [
        unit("one", "blue", (2, 2), **mover or KEYS[name]),
        unit("far", "red", (22, 4), **KEYS[name]),
        *more,
    ]
    ground, house_rules = WALL | dict.fromkeys(lava, "lava"), {"terrain": {"lava": row or {"harm": 1}}}
    return scenario(rules, units, ground, (23, 9), house_rules=house_rules, **keys or {})


def play(battle, rounds, blue=None):
    random = Random(1)
    while battle.state.result is None and battle.state.round <= rounds and not battle.faces_needed:
        side = battle.sides_to_act[0]
        view = battle.view(side)
        for command in blue(view, random) if blue and side == "blue" else [passing_command(view)]:
            battle.submit(side, command)
    return battle


def burns(battle):
    return [line for line in log(battle) if "the round in the lava" in line]


@pytest.mark.parametrize(
    ("name", "field", "left", "words"),
    [
        ("honor", "force", 6, "−2 force"),
        ("squads", "men", 10, "−2 men"),
        ("frames", "frames", 1, "−2 frames"),
    ],
)
def test_each_hit_costs_one_of_its_strength(name, field, left, words):
    battle = play(begin(on_lava(name, harm=2)), 1)
    assert getattr(battle.state.units["one"], field) == left
    assert burns(battle) == [f"one ends the round in the lava: {words}."]
    (line,) = (one for one in battle.journal if isinstance(one, LogLine) and one.text in burns(battle))
    assert [(one.unit, one.word) for one in line.callouts] == [("one", f"Lava: {words}")]


def test_a_roster_loses_tenths_of_its_full_endurance():
    made = on_lava("mercenary")
    full = made.start.units["one"].endurance
    assert play(begin(made), 2).state.units["one"].endurance == full - 2 * ceil(full / 10)


def test_a_squads_markers_are_settled_at_once_and_a_carriers_wait():
    carrier = unit("truck", "blue", (3, 3), kind="carrier")
    battle = begin(on_lava("cards", [(2, 2), (3, 3)], more=[carrier], keys={"rounds": 1}, harm=2))
    one, truck = (play(battle, 1).state.units[name] for name in ("one", "truck"))
    assert (one.markers, truck.markers) == (0, 2)
    assert one.fate or one.crossed == 2


def test_a_character_takes_a_die_of_wounds_for_each_hit():
    made = on_lava("squads", mover={"character": {"weapon": "Rifle"}}, harm=2)
    battle = play(begin(made, typed=True), 1)
    throw(battle, 1, 2, 1)
    assert sum(battle.state.units["one"].body) == sum(made.start.units["one"].body) - 3


def test_dice_decide_the_hits_and_layers_add_up():
    house_rules = {"terrain": {"lava": {"harm": 3, "harm_on": 5}, "forest": {"harm": 1}}}
    units = [unit("one", "blue", (2, 2), force=8), unit("far", "red", (9, 2))]
    battle = play(
        begin(scenario("honor", units, {(2, 2): "lava forest road"}, house_rules=house_rules), typed=True), 1
    )
    throw(battle, 4, 5, 6)
    assert battle.state.units["one"].force == 5


@EVERY
def test_the_last_unit_can_be_lost_to_it_before_it_takes_an_objective(name):
    battle = play(begin(on_lava(name, keys={"rounds": 1, "objectives": [{"at": [3, 2]}]}, harm=20)), 1)
    assert battle.state.units["one"].fate and battle.state.result.winners == ("red",)


def test_passing_through_costs_nothing():
    battle = begin(on_lava("honor", [(3, y) for y in range(9)]))
    seal(battle, "orders", [Command("move", "one", cell=(4, 2))])
    assert play(battle, 1).state.units["one"].at == (4, 2) and not burns(battle)


def test_a_march_halts_before_a_strip_that_it_cannot_clear():
    battle = begin(on_lava("honor", [(x, y) for x in (6, 7) for y in range(9)]))
    seal(battle, "orders", [Command("march", "one", cell=(12, 2))])
    assert play(battle, 4).state.units["one"].at == (12, 2) and not burns(battle)


def test_an_unseen_unit_is_harmed_in_secret():
    battle = play(begin(on_lava("honor", keys={"fog": True})), 1)
    assert burns(battle)
    assert not any(
        "lava" in one.text for one in battle.journal if isinstance(one, LogLine) and one.shown_to("red")
    )


@EVERY
def test_the_card_explains_it(name):
    (row,) = terrain_effects(start_of(on_lava(name, harm=2, harm_on=4)), (2, 2))
    assert row.detail.startswith("ending a round here: 2 dice, each a hit on 4+. A hit ")


def test_rules_that_know_nothing_of_harm_ignore_it_and_say_so():
    rules = rule_set("honor")
    plain = dataclasses.replace(rules, mechanics=dataclasses.replace(rules.mechanics, hazards=None))
    made = on_lava(plain)
    assert play(begin(made), 1).state.units["one"].force == 8
    assert terrain_effects(start_of(made), (2, 2))[0].detail == "no effect"
    assert 'rules ignore "harm"' in next(without_effect(start_of(made), {"terrain": {"lava": {"harm": 1}}}))


def test_new_terrain_has_its_cover_and_cost_under_honor_too():
    land = start_of(on_lava("honor", cover=True, slow=True)).land
    assert (added_durability(land, (2, 2)), step_cost(land, land[2, 2])) == (2, 2)


def test_a_colour_is_checked_and_spelt_one_way():
    rules = rule_set("cards")
    row = tables_for(rules, {"terrain": {"Lava": {"Color": "Orange Red", "pattern": "Wave"}}}).terrain["lava"]
    assert (row.colour, row.pattern) == ("#ff4500", "waves")
    with pytest.raises(FieldError, match='"molten" is not a colour'):
        tables_for(rules, {"terrain": {"lava": {"colour": "molten"}}})


GOAL = {"rounds": 14, "objectives": [{"at": [12, 2]}]}


@EVERY
@pytest.mark.parametrize("player", [normal_player, easy_player])
def test_the_computer_goes_round_a_lake_of_it(name, player):
    lake = [(x, y) for x in range(5, 10) for y in range(6)]
    battle = play(begin(on_lava(name, lake, keys=GOAL)), 14, player)
    assert not burns(battle)
    assert player is easy_player or battle.state.objectives[0].owner == "blue"


@EVERY
def test_the_computer_steps_off_it(name):
    battle = play(
        begin(on_lava(name, keys={"objectives": [{"at": [2, 2], "owner": "blue"}]})), 3, normal_player
    )
    assert len(burns(battle)) <= (name == "cards")  # its first card may allow no move


@EVERY
def test_the_computer_wades_where_there_is_no_other_way(name):
    band = [(x, y) for x in range(4, 10) for y in range(9)]
    battle = play(begin(on_lava(name, band, keys=GOAL, harm=1, harm_on=6)), 14, normal_player)
    assert burns(battle) and battle.state.objectives[0].owner == "blue"
