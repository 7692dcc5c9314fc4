"""Artillery against a mine, the collapse, and abandoning guns."""

import pytest

from game.engine.commands import options
from game.engine.decisions import Refusal
from game.engine.state import REFEREE, Command
from tests.kit import begin, log, seal
from tests.rules.honor.table import attack, blue, fight, made, move, odds, play_round, red

GUNS, MINE, SHELL = {"abilities": ["artillery"]}, {(4, 1): "mine"}, [attack("g", "x")]


@pytest.mark.parametrize("x", [1, 3])
def test_a_mine_is_immune_at_any_range_and_the_third_attack_collapses_it(x):
    units = [blue("g", (x, 1), **GUNS), red("x", (4, 1))]
    assert [chart.odds for chart in odds(units, MINE).charts] == [{0: 1.0}]
    battle = fight(units, MINE)
    assert [play_round(battle, attacks=SHELL)["x"].force for _ in range(3)] == [10, 10, 3]


def test_artillery_neither_supports_an_attack_on_a_mine_nor_answers_one_from_it():
    battle = fight([blue("g", (3, 1), **GUNS), blue("a", (5, 1)), red("x", (4, 1))], MINE)
    play_round(battle, attacks=[*SHELL, attack("a", "x")], faces=[2] * 11)
    assert "a attacks x: no harm." in log(battle)
    play_round(battle, attacks=[attack("x", "g")], faces=[2] * 5)
    assert "g strikes back at x" not in " ".join(log(battle))


@pytest.mark.parametrize("x", [1, 3])
def test_fire_on_a_mine_spoils_no_rest_or_merge(x):
    units = [blue("g", (x, 1), **GUNS), red("x", (4, 1), force=4), red("y", (5, 1), force=3)]
    battle = fight(units, MINE)
    play_round(battle, [Command("rest", "x")], SHELL)
    assert play_round(battle, attacks=SHELL)["x"].force == 5
    assert play_round(fight(units, MINE), [Command("merge", "y", target="x")], SHELL)["x"].force == 7


def trapping(rounds=12):
    units = [blue("g", (1, 1), **GUNS, charges=9), red("x", (4, 1)), red("y", (7, 1))]
    battle = begin(made(units, MINE, rounds=rounds, objectives=[{"at": [3, 2]}]), typed=True, refereed=True)
    for _ in range(3):
        play_round(battle, attacks=SHELL)
    battle.submit(REFEREE, Command("call", choice="traps"))
    return battle


def test_the_trapped_neither_act_nor_are_attacked_until_a_friend_spends_a_whole_round_beside_them():
    battle = trapping()
    assert (battle.state.units["x"].force, list(options(battle.view("red"), "x"))) == (10, [])
    seal(battle, "orders", red=[move("y", (5, 1))])
    with pytest.raises(Refusal, match="trapped"):
        battle.submit("blue", *SHELL)
    seal(battle, "attacks")
    assert (battle.state.round, battle.state.units["x"].trapped) == (5, True)
    assert not play_round(battle)["x"].trapped
    battle.submit("red", move("x", (4, 2)))


def test_those_still_trapped_at_the_end_are_lost():
    battle = trapping(rounds=3)
    assert (battle.state.units["x"].fate, battle.state.units["x"].force) == ("lost underground", 0)


@pytest.mark.parametrize(("offense", "left"), [("7D", "5D"), ("5D+1", "5D"), ("4D+2", "4D+2")])
def test_abandoning_guns_lowers_offense_to_5d(offense, left):
    battle = fight([blue("g", (1, 1), offense=offense, **GUNS)])
    assert str(play_round(battle, [Command("abandon", "g")])["g"].offense) == left
