"""Champions who change battalion."""

import pytest

from game.engine.decisions import Refusal
from game.engine.state import Command
from tests.kit import seal
from tests.rules.honor.table import COMMANDER, attack, blue, fight, play_round, red

ASH = [{"name": "Ash", "dice": 2}]


def going_over(host="b", place=0):
    return Command("transfer", "a", str(place), target=host)


def test_going_over_to_a_neighbour_is_a_champions_one_thing_that_round():
    battle = fight([blue("a", (1, 1), champions=ASH), blue("b", (2, 1)), red("x", (3, 1))])
    units = play_round(battle, [going_over()], [attack("b", "x")], faces=[2] * 12)
    assert ([one.name for one in units["b"].champions], units["a"].champions) == (["Ash"], ())
    seal(battle, "orders")
    seal(battle, "attacks", [attack("b", "x")])
    assert len(battle.faces_needed.sides) == 6 + 2


def test_only_a_neighbouring_friend_takes_a_champion():
    battle = fight([blue("a", (1, 1), champions=ASH), blue("b", (3, 1)), blue("c", (1, 2)), red("x", (2, 1))])
    for host in "bx":
        with pytest.raises(Refusal):
            battle.submit("blue", going_over(host))


def test_a_commander_who_goes_over_spends_nothing_and_yields_to_the_hosts():
    battle = fight([blue("a", (1, 1), champions=[*ASH, *COMMANDER]), blue("b", (2, 1), champions=COMMANDER)])
    units = play_round(battle, [Command("hurry", "a"), going_over(place=1), going_over(place=0)])
    assert [(one.role, one.points) for one in units["b"].champions] == [
        ("command", 8),
        ("fight", 8),
        ("fight", 0),
    ]
