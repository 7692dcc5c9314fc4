"""Hidden squads, and reaction fire."""

import pytest

from game.engine.decisions import Refusal
from game.engine.events import LogLine
from tests.rules.cards.company import (
    BOTH,
    BOTH_DAMAGE,
    EITHER,
    HOLDS,
    MOVE,
    MOVE_DAMAGE,
    Game,
    blue,
    group,
    red,
)

AMBUSH = [*group(red, "x", (9, 4), (9, 5), hidden=True), red("x3", (9, 6), group="x")]


def test_a_hidden_squad_is_not_shown_and_cannot_be_a_target():
    game = Game([blue("a", (3, 5)), *AMBUSH]).draw(BOTH)
    assert {"x1", "x2", "x3"} & set(game.battle.view("blue").units) == {"x3"}
    with pytest.raises(Refusal, match="cannot be chosen"):
        game.fire(a="x1")


def test_hidden_squads_fire_on_their_own_card_so_riders_can_jump_off():
    units = [blue("car", (3, 5), kind="carrier"), blue("a", aboard="car")]
    game = Game([*units, red("x", (9, 5), kind="heavy", hidden=True)]).draw(MOVE_DAMAGE).stand()
    assert game.asking == "Card, of 6 left"
    game.draw(BOTH).fire(x="car").percent(0)
    assert game.draw(BOTH_DAMAGE).do("jump", "a", (2, 5))["car"].markers == 1


def reacting(units):
    return Game(units, house_rules={"reaction_fire": True})


@pytest.mark.parametrize("card", [BOTH, EITHER, MOVE])
def test_reaction_fire_follows_movement_on_any_card_and_only_the_hidden_add(card):
    game = reacting([blue("a", (3, 5)), *AMBUSH]).draw(card).fire("first fire", x3="a")
    assert game.asking == "Fire, 50%"
    game.percent(99)
    assert {"x1", "x2"} <= set(game.battle.view("blue").units)


def test_reaction_fire_is_settled_before_the_enemy_shoots_and_costs_no_card():
    game = reacting([*group(blue, "a", (3, 5), (3, 6)), *AMBUSH]).draw(BOTH).fire("first fire", x1="a1")
    assert game.percent(0, 0).morale(HOLDS).fire(a2="x1").asking == "Fire, 25%"
    assert game.percent(99).draw(BOTH).fire(x1="a2").asking == "Fire, 75%"
    with pytest.raises(Refusal, match="hidden when the card was drawn"):
        game.percent(99).draw(BOTH_DAMAGE).fire("first fire", x1="a2")


def test_a_group_driven_back_by_reaction_fire_does_not_shoot():
    game = (
        reacting([blue("a", (7, 5)), *AMBUSH])
        .draw(BOTH)
        .fire("first fire", x1="a")
        .percent(49, 99)
        .morale(10)
    )
    with pytest.raises(Refusal, match="fallen back"):
        game.fire(a="x3")


def test_a_squad_found_during_the_move_still_has_reaction_fire():
    game = reacting([blue("a", (6, 3)), *AMBUSH]).draw(BOTH).do("move", "a", (8, 3))
    assert (game["x1"].hidden, game["x2"].hidden) == (False, True)
    assert game.fire("first fire", x1="a").asking == "Fire, 50%"


def test_a_move_into_a_hidden_squad_stops_short():
    game = Game([blue("a", (5, 4)), *AMBUSH]).draw(MOVE).do("move", "a", (9, 4))
    assert (game["a"].at[0], game["x1"].hidden) == (8, False)


def test_moving_reveals_a_squad_and_holding_does_not():
    game = Game(AMBUSH).idle(MOVE).draw(MOVE).do("move", "x1", (10, 4)).do("hold", "x2")
    assert (game["x1"].hidden, game["x2"].hidden) == (False, True)


def test_jumping_off_next_to_a_squad_reveals_it():
    game = Game([blue("car", (7, 3), kind="carrier"), blue("a", aboard="car"), *AMBUSH]).draw(MOVE)
    assert game["x1"].hidden
    assert not game.do("jump", "a", (8, 3))["x1"].hidden


def test_a_side_that_never_had_hidden_squads_is_not_asked_for_reaction_fire():
    assert reacting(AMBUSH).idle(MOVE).draw(MOVE).stand().asking == "Card, of 5 left"


def test_a_morale_roll_does_not_give_away_the_rest_of_a_group():
    game = Game([blue("a", (3, 5)), *AMBUSH]).draw(BOTH).fire(a="x3").percent(0, 0).morale(HOLDS)
    last = next(event for event in reversed(game.battle.journal) if isinstance(event, LogLine))
    assert ("holds" in last.text, last.shown_to("red"), last.shown_to("blue")) == (True, True, False)


def test_boarding_reveals_a_hidden_carrier():
    game = Game([blue("car", (5, 5), kind="carrier", hidden=True), blue("a", (4, 5))])
    game.draw(BOTH).do("board", "a", "car")
    assert {"a", "car"} <= set(game.battle.view("red").units)


def test_hidden_passengers_are_revealed_when_their_carrier_moves():
    game = Game([blue("car", (5, 5), kind="carrier"), *group(blue, "a", "car", hidden=True)])
    game.draw(BOTH).do("move", "car", (5, 8))
    assert "a1" in game.battle.view("red").units
