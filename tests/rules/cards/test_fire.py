"""Fire at infantry and at vehicles, casualties, morale and damage."""

import icepool
import pytest

from game.engine.commands import options
from game.engine.decisions import Refusal
from tests.rules.cards.company import (
    BOTH,
    BOTH_DAMAGE,
    CARDS,
    EITHER,
    HOLDS,
    MOVE,
    MOVE_DAMAGE,
    Game,
    blue,
    group,
    odds,
    red,
)

THREE = group(blue, "a", (1, 4), (1, 5), (1, 6))
GUNS = group(blue, "h", (1, 4), (1, 5), kind="heavy")
PAIR = group(red, "x", (8, 5), (8, 7))
LOADED = [*group(red, "x", "car", "car", "car"), red("car", (8, 5), kind="carrier")]
D100 = icepool.d100 - 1
SHEET = list(zip(range(5, 65, 5), (9, 9, 9, 8, 8, 7, 7, 6, 6, 6, 5, 4), strict=True))


def markers(total):
    return D100.map(lambda roll: 3 if roll < total // 2 else int(roll < total))


def as_odds(die):
    return pytest.approx({value: float(die.probability(value)) for value in die})


def worn(columns):
    return {name: {"crossed": columns} for name in ("x1", "x2")}


@pytest.mark.parametrize(("roll", "placed"), [(0, 3), (36, 3), (37, 1), (74, 1), (75, 0), (99, 0)])
def test_the_percentage_roll_with_t_of_75(roll, placed):
    game = Game([*THREE, *PAIR]).draw(BOTH).fire(a1="x1")
    assert game.asking == "Fire, 75%"
    assert game.percent(roll)["x1"].markers == placed


@pytest.mark.parametrize(
    ("squads", "ground", "each"),
    [(1, "grass", 25), (4, "grass", 25), (5, "grass", 25), (9, "grass", 25), (3, "forest", 15)],
)
def test_each_squad_adds_to_t_which_may_pass_100(squads, ground, each):
    units = [*group(blue, "a", *((1, y) for y in range(squads))), red("x", (8, 5))]
    assert odds(units, {(8, 5): ground}).charts[0].odds == as_odds(markers(squads * each))


@pytest.mark.parametrize(("kind", "reach"), [("rifles", 9), ("heavy", 18)])
def test_only_squads_in_range_add(kind, reach):
    squads = group(blue, "a", (0, 0), (1, 1), kind=kind)
    assert [odds([*squads, red("x", (x, 0))]).sums[0].total for x in (reach, reach + 1)] == [50, 25]
    with pytest.raises(Refusal, match=f"whose range is {reach}"):
        odds([*squads, red("x", (reach + 2, 0))])


def test_squads_that_cannot_see_or_are_aboard_add_nothing():
    units = [*group(blue, "a", (1, 5), (8, 0), "car"), blue("car", (5, 8), kind="carrier"), red("x", (8, 5))]
    assert odds(units, {(4, 5): "building"}).sums[0].total == 25


@pytest.mark.parametrize(("roll", "fate"), [(44, "destroyed"), (45, "")])
def test_four_columns_gone_and_two_markers_is_45_per_cent(roll, fate):
    game = (
        Game([*THREE, blue("b", (2, 2)), *PAIR], states=worn(4))
        .draw(BOTH)
        .fire(a1="x1", b="x1")
        .percent(50, 20)
    )
    assert game.asking == "Destroyed, 45%"
    game.percent(roll).morale(HOLDS)
    assert (game["x1"].fate, game["x1"].markers, game["x2"].crossed) == (fate, 0, 6)


def test_every_marked_squad_tests_on_the_column_from_before_the_fire():
    game = Game([*THREE, blue("b", (2, 2)), *PAIR]).draw(BOTH).fire(a1="x1", b="x2").percent(0, 20)
    assert game.asking == "Destroyed, 35%"
    assert game.percent(99).asking == "Destroyed, 15%"
    assert game.percent(99).morale(HOLDS).asking == "Card, of 6 left"
    assert [(game[name].crossed, game[name].markers) for name in ("x1", "x2")] == [(4, 0)] * 2


@pytest.mark.parametrize("gone", range(12))
def test_the_data_sheet(gone):
    """One marker tests on this column, and morale is rolled on the next; the last always stays."""
    prior, morale = SHEET[gone][0], SHEET[min(gone + 1, 11)][1]
    for face, shaken in ((morale, False), (morale + 1, True)):
        game = Game([*THREE, *PAIR], states=worn(gone)).draw(BOTH).fire(a1="x1").percent(50)
        assert game.asking == f"Destroyed, {10 + prior}%"
        assert (game.percent(99).morale(face)["x2"].at != (8, 7)) == shaken
    sheet = CARDS.presentation.card(game.battle.view("red"), game["x1"]).sheet
    assert sheet.crossed == min(gone + 1, 11)
    assert [
        (int(one), int(other)) for one, other in zip(*(line for _, line in sheet.lines), strict=True)
    ] == SHEET


def test_a_group_that_fails_falls_back_three_cells_and_loses_one_card_of_fire():
    game = Game([blue("a", (5, 5)), *PAIR]).draw(BOTH).fire(a="x1").percent(20, 99).morale(10)
    assert [game[name].at[0] for name in ("x1", "x2")] == [11, 11]
    assert game.draw(BOTH).stand().asking == "Card, of 5 left"
    assert game.idle(MOVE).draw(BOTH_DAMAGE).stand().asking == "fire"


def test_a_squad_that_arrives_shares_the_sheet_and_cannot_fire_for_a_group_that_fell_back():
    units = [
        blue("x1", (8, 5), group="x"),
        blue("x2", (8, 7), group="x", arrives=2),
        blue("y", (9, 9)),
        red("a", (5, 5)),
    ]
    game = Game(units)
    game.idle(MOVE).draw(BOTH).fire(a="x1").percent(20, 99).morale(10).draw(BOTH).stand()
    assert (game["x2"].at, game["x2"].crossed) == ((8, 7), 1)
    assert "fallen back" in next(options(game.battle.view("blue"), "x2")).disabled_reason


def test_odds_add_up_the_markers_of_several_groups():
    units = [*THREE, *group(blue, "b", (2, 1), (2, 2)), red("x1", (8, 5))]
    forecast, total = (
        odds(units, states={"x1": {"crossed": 4}}, others=["b1", "b2", "a2"]),
        markers(75) + markers(50),
    )
    assert forecast.charts[0].odds == as_odds(total)
    lost = total.map(lambda count: (count and 10 * count + 25) > D100)
    assert forecast.figures["destroyed"] == pytest.approx(float(lost.probability(True)))


@pytest.mark.parametrize(("ground", "chance"), [("grass", 75), ("forest road", 50)])
def test_each_heavy_squad_rolls_alone_at_a_vehicle(ground, chance):
    units = [*GUNS, blue("rifles", (1, 6), group="h"), *LOADED]
    game = Game(units, {(8, 5): ground}).draw(BOTH).fire(h1="car").percent(chance - 1, chance)
    assert (game["car"].markers, game.asking) == (1, "Card, of 6 left")
    assert odds(units, {(8, 5): ground}).charts[0].odds == as_odds(2 @ (chance > D100))


def test_what_cannot_be_fired_at_or_fire():
    with pytest.raises(Refusal, match="Rifles cannot harm"):
        odds([*THREE, *LOADED])
    with pytest.raises(Refusal, match="unarmed"):
        odds([LOADED[-1], *THREE])
    with pytest.raises(Refusal, match="aboard do not fire"):
        odds([*LOADED, *THREE])
    with pytest.raises(Refusal, match="cannot be chosen"):
        Game([*GUNS, *LOADED]).draw(BOTH).fire(h1="x1")


@pytest.mark.parametrize(
    ("roll", "fate", "left"), [(36, "blown up", 0), (37, "", 4), (74, "", 4), (75, "", 0)]
)
def test_one_hit_then_the_passengers_jump_off_then_two_more_hits(roll, fate, left):
    game = Game([*GUNS, *LOADED]).draw(BOTH).fire(h1="car").percent(74, 75)
    assert game["car"].markers == 1
    game.draw(MOVE).do("all off", "car").stand()
    assert game.draw(BOTH_DAMAGE).fire(h1="car").percent(10, 60).asking == "Damage, 75%"
    game.percent(roll)
    assert (game["car"].fate, game["car"].markers, game["car"].burning) == (fate, left, left == 4)
    assert all(game[name].at for name in ("x1", "x2", "x3"))


def test_a_carrier_blows_up_with_all_aboard_on_its_own_sides_card():
    game = Game([*GUNS, *LOADED]).draw(BOTH).fire(h1="car").percent(0, 99).idle(MOVE_DAMAGE).percent(11)
    assert not any(game[name].in_play for name in ("car", "x1", "x2", "x3"))


def test_a_fire_aboard_tests_after_every_card_until_it_is_out():
    game = Game(LOADED, states={"car": {"markers": 1}}).idle(MOVE_DAMAGE).percent(12)
    assert game.idle(MOVE).asking == "Damage, 50%"
    assert game.percent(49).idle(EITHER).asking == "Damage, 75%"
    assert game.percent(75).idle(MOVE_DAMAGE).asking == "Card, of 4 left"
    assert (game["car"].markers, game["car"].burning) == (0, False)


def test_the_odds_of_destroying_a_carrier_follow_any_fire_to_its_end():
    def test(count):
        if count <= 0:
            return count
        return D100.map(lambda roll: -1 if roll < 25 * count // 2 else count + 1 if roll < 25 * count else 0)

    end = (2 @ (D100 < 75)).map(test, repeat=9)
    assert set(end) == {-1, 0}
    assert odds([*GUNS, *LOADED]).figures["destroyed"] == pytest.approx(float(end.probability(-1)))
