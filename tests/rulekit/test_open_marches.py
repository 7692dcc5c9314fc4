"""Marches under the rules that move one unit at a time."""

import pytest

from game.api.testing.checks import reloaded
from game.engine.commands import CANCEL, passing_command
from game.engine.decisions import Refusal
from game.engine.events import Moved
from game.engine.state import Command
from game.hosting.host import Host
from tests.kit import begin, scenario
from tests.rules.cards.company import blue, red
from tests.rules.mercenary import lances

MOVE_ONLY = {"deck": [{"allows": "move", "infantry": 3, "vehicles": 6}]}


def cards():
    units = [blue("a", (0, 0)), blue("b", (0, 2)), red("x", (22, 0))]
    return scenario("cards", units, size=(40, 3), house_rules=MOVE_ONLY)


def mercenary(**commanders):
    """Blue's a always goes before b."""
    ours = lances.force(lances.squad("a", tactics=15), lances.squad("b"))
    made = lances.made(
        ours, lances.force(lances.squad("x")), {"a": (0, 0), "b": (0, 2), "x": (35, 0)}, size=(40, 3)
    )
    return lances.altered(made, {name: {"commander": who} for name, who in commanders.items()})


def columns_by_round(battle, name, last_round):
    """Both sides pass at every decision. Return the column in which each of a unit's moves has ended."""
    while battle.state.round <= last_round:
        side = battle.sides_to_act[0]
        battle.submit(side, passing_command(battle.view(side)))
    return [event.path[-1][0] for event in battle.journal if isinstance(event, Moved) and event.unit == name]


def test_under_cards_a_march_takes_each_cards_move_until_a_rifle_reaches():
    battle = begin(cards())
    battle.submit("blue", Command("march", "a", cell=(20, 0)))
    assert columns_by_round(reloaded(battle), "a", 8) == [3, 6, 9, 12, 13]  # 9 cells from x


def test_under_mercenary_a_march_goes_4_a_turn_until_a_rifle_reaches():
    battle = begin(mercenary())
    battle.submit("blue", Command("march", "a", cell=(30, 0)))
    assert columns_by_round(reloaded(battle), "a", 7) == [4, 8, 12, 15]  # 20 cells from x


def test_a_march_ends_on_arrival_and_the_enemy_is_never_told_its_goal():
    battle = begin(cards())
    battle.submit("blue", Command("march", "a", cell=(5, 0)))
    assert (len(battle.view("blue").draft), battle.view("red").state.orders) == (1, {"red": ()})
    assert (columns_by_round(battle, "a", 3), battle.view("blue").draft) == ([3, 5], ())


@pytest.mark.parametrize("instead", [Command("hold", "a"), Command(CANCEL, choice="march a")])
def test_another_order_or_a_cancel_ends_a_march(instead):
    battle = begin(cards())
    battle.submit("blue", Command("march", "a", cell=(12, 0)))
    columns_by_round(battle, "a", 1)
    battle.submit("blue", instead)
    assert columns_by_round(battle, "a", 4) == [3]


def test_a_march_given_out_of_turn_costs_nothing_and_starts_in_its_own():
    battle = begin(mercenary())
    step = battle.view("blue").step
    battle.submit("blue", Command("march", "b", cell=(6, 2)))
    assert (battle.view("blue").step, battle.state.units["b"].at, battle.can_undo("blue")) == (
        step,
        (0, 2),
        True,
    )
    assert columns_by_round(battle, "b", 3) == [4, 6]


def test_a_commander_neither_waits_for_nor_cancels_anothers_march():
    host = Host.begin(mercenary(a="Ash", b="Bo"), {"blue": "human", "red": "human"}, 1)
    host.battle.submit("blue", Command("march", "b", cell=(6, 2)))
    assert host.deciders("blue") == ["Ash"]
    with pytest.raises(Refusal, match="b takes orders from Bo"):
        host.submit("blue", Command(CANCEL, choice="march b"), commander="Ash")


def test_a_commanders_orders_given_together_are_one_step_to_undo():
    units = [
        blue(name, (0, n), commander=who) for n, (name, who) in enumerate(zip("abcd", "AAAB", strict=True))
    ]
    host = Host.begin(scenario("cards", [*units, red("x", (11, 8))]), {"blue": "human", "red": "human"}, 1)
    host.submit("blue", Command("move", "a", cell=(1, 0)), Command("move", "b", cell=(1, 1)), commander="A")
    host.undo("blue", "A")
    assert [host.battle.state.units[name].at for name in "ab"] == [(0, 0), (0, 1)]
    assert host.why_no_undo("blue", "A")
