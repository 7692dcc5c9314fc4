"""The decks, and what each card lets a side do."""

import pytest

from game.engine.commands import options
from game.engine.decisions import Refusal
from tests.kit import scenario, start_of
from tests.rules.cards.company import (
    BOTH,
    BOTH_DAMAGE,
    CARDS,
    EITHER,
    EITHER_DAMAGE,
    MOVE,
    MOVE_DAMAGE,
    Game,
    blue,
    group,
    made,
    red,
)

CAR = blue("car", (5, 5), kind="carrier")
AROUND = {(x, y) for x in (4, 5, 6) for y in (4, 5, 6)} - {(5, 5)}


def cells(game, name, verb="move"):
    return set(next(options(game.battle.view(game.side), name, verb)).cells)


@pytest.mark.parametrize(
    ("card", "infantry", "vehicles", "fires", "damage"),
    [
        (BOTH_DAMAGE, 3, 6, True, True),
        (BOTH, 3, 6, True, False),
        (EITHER_DAMAGE, 3, 6, True, True),
        (EITHER, 5, 10, True, False),
        (MOVE_DAMAGE, 5, 10, False, True),
        (MOVE, 5, 10, False, False),
    ],
)
def test_the_table_of_cards(card, infantry, vehicles, fires, damage):
    units = [blue("a", (0, 0)), blue("car", (0, 20), kind="carrier"), red("x", (0, 9))]
    game = Game(units, states={"car": {"markers": 1}}).draw(card)
    assert [max(x for x, _ in cells(game, name)) for name in ("a", "car")] == [infantry, vehicles]
    assert (game.stand().asking == "fire") == fires
    assert game.fire().asking == ("Damage, 25%" if damage else "Card, of 6 left")


def test_a_round_is_a_card_each_and_a_spent_deck_is_reshuffled():
    game = Game([])
    assert game.battle.setup.rounds == 18
    for number, card in enumerate([3, 0, 5, 1, 4, 2], 1):
        assert game.battle.state.round == number
        assert not any("reshuffles" in line for line in game.log)
        game.idle(card, 5 - card)
    drawn = [line for line in game.log if line.startswith("Blue draws")]
    assert len(set(drawn)) == len(drawn) == 6
    assert "reshuffles" in game.draw(MOVE).log[-2]


def test_the_strip_shows_the_card_and_what_is_left():
    game = Game([]).idle(MOVE).draw(BOTH_DAMAGE)
    drawn, first, second = CARDS.presentation.turn_order(game.battle.view("blue"))
    assert ("Move and fire" in drawn.label, drawn.side) == (True, "red")
    assert (first.tip.count("Move only"), first.tip.count("Move and fire")) == (1, 2)
    assert (second.tip.count("Move only"), second.tip.count("Move and fire")) == (2, 1)


@pytest.mark.parametrize(
    ("card", "may"), [(BOTH, True), (BOTH_DAMAGE, True), (EITHER, False), (EITHER_DAMAGE, False)]
)
def test_or_is_chosen_group_by_group(card, may):
    game = Game([*group(blue, "a", (1, 1), (1, 2)), blue("b", (1, 3)), red("x", (7, 2))]).draw(card)
    view = game.do("move", "a1", (2, 1)).do("hold", "b").stand().battle.view("blue")
    assert [next(options(view, name)).available for name in ("a1", "a2", "b")] == [may, may, True]


def test_a_unit_moves_once_and_a_group_may_spread_out():
    game = (
        Game(group(blue, "a", (5, 5), (6, 5))).draw(MOVE).do("move", "a1", (0, 5)).do("move", "a2", (11, 5))
    )
    assert (game["a1"].at, game["a2"].at) == ((0, 5), (11, 5))
    with pytest.raises(Refusal, match="has already moved on this card"):
        game.do("move", "a1", (1, 5))


def test_moving_the_group_gathers_it_in_cover():
    game = (
        Game(group(blue, "a", (1, 1), (1, 2), (1, 3)), {(4, 3): "forest"})
        .draw(MOVE)
        .do("together", "a1", (4, 2))
    )
    assert (game["a1"].at, game["a2"].at) == ((4, 2), (4, 3))
    assert game.battle.view("blue").distance(game["a1"], game["a3"]) == 1


@pytest.mark.parametrize(
    ("kind", "ground", "farthest"),
    [
        ("rifles", "grass", 5),
        ("rifles", "forest", 4),
        ("rifles", "water", 0),
        ("carrier", "rough", 0),
        ("carrier", "forest", 0),
        ("carrier", "forest road", 10),
    ],
)
def test_slow_ground_costs_two_and_carriers_need_a_road_through_cover(kind, ground, farthest):
    start = start_of(made([blue("a", (0, 0), kind=kind)], {(1, y): ground for y in range(30)}))
    assert max(x for x, _ in CARDS.analysis.reach(start, start.units["a"])) == farthest


def test_boarding_is_the_groups_move_and_the_carrier_may_then_drive_off():
    game = Game([CAR, *group(blue, "a", (4, 5), (6, 6), (8, 8))]).draw(BOTH).do("board", "a1", "car")
    assert [game[name].aboard for name in ("a1", "a2", "a3")] == ["car", "car", ""]
    for command in (("move", "a3", (7, 7)), ("jump", "a1", (4, 5)), ("all off", "car")):
        with pytest.raises(Refusal, match="move"):
            game.do(*command)
    assert game.do("move", "car", (11, 5)).battle.view("blue").cell_or_none(game["a1"]) == (11, 5)


def test_a_group_may_board_a_carrier_that_has_come_to_it_but_not_walk_to_one():
    units = [CAR, blue("a", (8, 5))]
    assert Game(units).draw(BOTH).do("move", "car", (7, 5)).do("board", "a", "car")["a"].aboard == "car"
    with pytest.raises(Refusal, match="has already moved on this card"):
        Game(units).draw(BOTH).do("move", "a", (6, 5)).do("board", "a", "car")


def test_a_carrier_takes_one_group():
    game = Game([CAR, blue("a", aboard="car"), blue("b", (4, 5))]).draw(BOTH)
    with pytest.raises(Refusal, match="can carry only one group"):
        game.do("board", "b", "car")


def test_jumping_off_before_the_carrier_moves_and_after():
    game = Game([CAR, *group(blue, "a", "car", "car")], {(4, 4): "water"}).draw(BOTH)
    assert cells(game, "a1", "jump") == AROUND - {(4, 4)}
    game.do("jump", "a1", (5, 4)).do("move", "car", (10, 5)).do("jump", "a2", (11, 5))
    assert (game["a1"].at, game["a2"].at, game["a2"].aboard) == ((5, 4), (11, 5), "")
    with pytest.raises(Refusal, match="has already moved on this card"):
        game.do("move", "a2", (12, 5))


def test_all_jump_off_as_far_as_there_is_room():
    terrain = dict.fromkeys(AROUND, "water") | {(5, 6): "forest", (5, 4): "grass"}
    game = Game([CAR, *group(blue, "a", "car", "car", "car")], terrain).draw(BOTH).do("all off", "car")
    assert [game[name].at for name in ("a1", "a2", "a3")] == [(5, 6), (5, 4), None]


@pytest.mark.parametrize(("card", "asked"), [(BOTH, "fire"), (EITHER, "Card, of 6 left")])
def test_jumping_off_counts_as_moving(card, asked):
    game = Game([CAR, blue("a", aboard="car"), red("x", (9, 5))]).draw(card)
    assert game.do("all off", "car").stand().asking == asked


def test_carriers_and_passengers_neither_take_nor_contest_objectives():
    units = [CAR, blue("a", aboard="car"), red("x", (7, 5))]
    game = Game(units, objectives=[{"at": [4, 5]}, {"at": [6, 5]}]).idle(MOVE, MOVE)
    assert [one.owner for one in game.battle.state.objectives] == ["", "red"]


def test_a_side_with_only_empty_carriers_has_lost():
    scene = scenario("cards", [blue("a", (1, 1)), red("car", (9, 1), kind="carrier"), red("x", (5, 1))])
    game = Game([], scene=scene).draw(BOTH).fire(a="x").percent(0, 0)
    assert game.battle.state.result.winner == "blue"


@pytest.mark.parametrize(("card", "is_grey"), [(0, False), (2, True), (4, True)])
def test_a_squad_that_has_jumped_off_is_grey_only_if_the_card_leaves_it_no_fire(card, is_grey):
    game = Game([blue("car", (3, 3), kind="carrier"), *group(blue, "a", "car"), red("x", (8, 3))])
    view = game.draw(card).do("all off", "car").battle.view("blue")
    assert view.setup.rules.presentation.counter(view, game["a1"]).spent == is_grey
