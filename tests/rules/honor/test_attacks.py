import icepool
import pytest

from game.board.grid import Grid
from game.engine.commands import COMMIT
from game.engine.decisions import Refusal
from game.engine.state import REFEREE, Command
from tests.dice.oracle import losses, wild_pool
from tests.kit import begin, log, seal
from tests.rules.honor.table import COMMANDER, HONOR, attack, blue, fight, made, odds, play_round, red, totals

A, X = (4, 4), (5, 4)
GUNS = {"abilities": ["artillery"]}
NO_HARM = (2, 1, 1, 1, 1, 1)


@pytest.mark.parametrize(
    ("terrain", "no_harm", "average"),
    [("grass", 10.36, 3.254), ("fort", 34.41, 1.556), ("fort mountain", 54.77, 0.901)],
)
def test_six_dice_against_durability_12(terrain, no_harm, average):
    chart = odds([blue("a", A), red("x", X)], {X: terrain}).charts[0]
    assert (round(100 * chart.odds[0], 2), round(chart.average, 3)) == (no_harm, average)


def test_champions_on_both_sides_agree_with_icepool():
    fighters, helper = [{"name": "Ash", "dice": 2}, {"name": "Elm"}], [{"name": "Yew", "role": "aid"}]
    forecast = odds([blue("a", A, offense="5D+2", champions=fighters), red("x", X, champions=helper)])
    assert forecast.charts[0].odds == pytest.approx(
        losses(wild_pool(5, 3) + 2 - 12 - icepool.d6.explode(depth=14)), abs=1e-9
    )


@pytest.mark.parametrize(
    ("terrain", "durability"),
    [
        ("road", 12),
        ("forest", 14),
        ("forest hills", 16),
        ("forest hills fort", 22),
        ("water", 12),
        ("town", 16),
    ]
    + [("building", 16), ("industry", 17), ("mine", 18), ("mountain", 15), ("rubble wall rough scrub", 12)],
)
def test_terrain_stacks(terrain, durability):
    assert totals(odds([blue("a", A), red("x", X)], {X: terrain}))["Durability"] == durability


def test_high_ground_is_against_the_lead_attacker():
    terrain = {X: "mountain", A: "mountain"}
    assert totals(odds([blue("a", A), blue("b", (4, 3)), red("x", X)], terrain))["Durability"] == 14
    assert totals(odds([blue("b", (4, 3)), blue("a", A), red("x", X)], terrain))["Durability"] == 15


def test_armour_as_dice_resting_and_house_rules():
    target = red("x", X, durability="4D+1", resting=True)
    house = {"terrain": {"Forests": {"durability": 3}}}
    assert totals(odds([blue("a", A), target], {X: "forest"}, house_rules=house))["Durability"] == 13 - 4 + 3


def test_a_mines_occupier_attacks_at_a_die_less():
    assert totals(odds([blue("a", A), red("x", X)], {A: "mine"}))["Offense"] == 5


def test_edge_goes_only_to_the_stronger_and_losses_stop_at_what_the_target_has():
    forecast = odds([blue("a", A), red("x", X, force=7)])
    assert (totals(forecast)["Pips"], max(forecast.charts[0].odds)) == (3, 7)
    assert "Pips" not in totals(odds([blue("a", A, force=7), red("x", X)]))


@pytest.mark.parametrize(
    ("grid", "at", "headline"),
    [
        (Grid.SQUARE, (5, 3), "Overwhelming force +3"),
        (Grid.SQUARE, (6, 3), "Flanking +7"),
        (Grid.ODD_ROWS, (4, 3), "Overwhelming force +3"),
        (Grid.ODD_ROWS, (5, 3), "Flanking +7"),
    ],
)
def test_support_adds_half_or_from_a_flank_all(grid, at, headline):
    forecast = odds(
        [blue("a", A), blue("b", at, force=7, champions=[{"name": "Ash"}]), red("x", X)], grid=grid
    )
    assert forecast.headline == headline
    assert "Bonus dice" not in totals(forecast)


@pytest.mark.parametrize(
    ("over", "loss"), [(0, 0), (1, 1), (3, 1), (4, 2), (15, 5), (16, 6), (27, 9), (28, 10), (40, 10)]
)
def test_the_loss_table(over, loss):
    battle = fight([blue("a", A, offense=f"1D+{10 + over}"), red("x", X, offense="1D")])
    assert play_round(battle, attacks=[attack("a", "x")], faces=(2, 2))["x"].force == 10 - loss


def test_losses_land_together_so_the_destroyed_still_strike_back():
    battle = fight([blue("a", A), red("x", X, force=1)])
    units = play_round(battle, attacks=[attack("a", "x")], faces=(5,) * 6 + (3,) * 6)
    assert (units["x"].fate, units["a"].force) == ("destroyed", 8)


@pytest.mark.parametrize("declares", [(), (attack("x", "lead"),), (attack("x", "weak"),)])
def test_the_outnumbered_share_out_their_damage(declares):
    battle = fight(
        [blue("weak", (4, 3), force=6), blue("lead", A, force=5), blue("big", (4, 5)), red("x", X, force=5)]
    )
    attacks = [
        *(attack(name, "x") for name in ("weak", "lead", "big")),
        Command("lead", "lead", "x"),
        *declares,
    ]
    units = play_round(battle, attacks=attacks, faces=NO_HARM + (5, 5, 5, 4, 4, 4))  # 27 beats 12 by 15
    assert [units[name].force for name in ("lead", "big", "weak")] == [5 - 2, 10 - 2, 6 - 1]


def test_a_unit_that_attacks_elsewhere_makes_no_reply():
    battle = fight([blue("a", A), blue("c", (6, 4)), red("x", X)])
    units = play_round(
        battle, attacks=[attack("a", "x"), attack("x", "c")], faces=NO_HARM + (3,) * 6 + NO_HARM
    )
    assert (units["a"].force, units["c"].force) == (10, 8)


def test_a_first_strike_lands_before_the_answer():
    battle = fight([blue("a", A, force=5, champions=COMMANDER), red("x", X)])
    units = play_round(battle, attacks=[attack("a", "x"), Command("first", "a")], faces=(4,) * 6 + (2,) * 6)
    assert units["x"].force == 6
    assert units["a"].force == 4  # an edge of 1, not of 5: 13 against 12
    assert units["a"].in_command.points == 7


def test_a_target_destroyed_by_a_first_strike_never_answers():
    battle = fight([blue("a", A, champions=COMMANDER), red("x", X, force=2)])
    units = play_round(
        battle, attacks=[attack("a", "x"), Command("first", "a"), attack("x", "a")], faces=(4,) * 6
    )
    assert (units["x"].fate, units["a"].force) == ("destroyed", 10)


def test_points_buy_bonus_dice_and_cannot_be_overspent():
    battle = fight([blue("a", A, champions=COMMANDER), red("x", X)])
    seal(battle, "orders")
    for command in (attack("a", "x"), Command("press", "a", number=2), Command("brace", "a", number=1)):
        battle.submit("blue", command)
    with pytest.raises(Refusal, match="1 to 7"):
        battle.submit("blue", Command("press", "a", number=8))
    units = play_round(battle, faces=(*NO_HARM, 6, 2, 1) + (5,) + (3,) * 6)
    assert (units["x"].force, units["a"].force, units["a"].in_command.points) == (8, 9, 5)


def test_choosing_another_lead_gives_back_the_old_leads_points():
    battle = fight([blue("a", A, champions=COMMANDER), blue("b", (4, 3)), red("x", X)])
    seal(battle, "orders")
    for command in (attack("a", "x"), attack("b", "x"), Command("first", "a"), Command("lead", "b", "x")):
        battle.submit("blue", command)
    assert [order.verb for order in battle.view("blue").draft] == ["attack", "attack", "lead"]


def test_the_preview_turns_from_overwhelming_force_to_flanking():
    battle = fight([blue("a", A), blue("b", (4, 3)), blue("c", (6, 4)), red("x", X)])
    seal(battle, "orders")
    headlines = []
    for name in "abc":
        view = battle.view("blue")
        headlines.append(HONOR.analysis.preview(view, view.units[name], view.units["x"]).headline)
        battle.submit("blue", attack(name, "x"))
    assert headlines == ["", "Overwhelming force +5", "Flanking +20"]


def test_a_barrage_costs_a_charge_needs_a_friends_eyes_and_draws_no_reply():
    guns, target, wood = (
        blue("g", (1, 4), **GUNS),
        red("x", (7, 4)),
        {(x, y): "forest" for x in (2,) for y in range(9)},
    )
    with pytest.raises(Refusal, match="No friendly unit can see"):
        odds([guns, target], wood)
    units = play_round(
        fight([guns, blue("eyes", A), target], wood), attacks=[attack("g", "x")], faces=(3,) * 6
    )
    assert (units["x"].force, units["g"].force, units["g"].charges) == (8, 10, 2)


@pytest.mark.parametrize(
    ("units", "reason"),
    [
        ([blue("a", A), red("x", (6, 4))], "only neighbours"),
        ([blue("g", (1, 4), **GUNS), red("x", (8, 4))], "range of 6"),
        ([blue("g", (1, 4), charges=0, **GUNS), red("x", X)], "no charges"),
        ([blue("g", (1, 4), **GUNS), blue("a", A), red("x", X)], "takes no support"),
        ([blue("a", A, resting=True), red("x", X)], "resting"),
    ],
)
def test_illegal_attacks(units, reason):
    with pytest.raises(Refusal, match=reason):
        odds(units)


def test_artillery_fights_a_neighbour_like_any_unit():
    units = play_round(
        fight([blue("g", A, **GUNS), red("x", X)]), attacks=[attack("g", "x")], faces=(3,) * 12
    )
    assert (units["g"].charges, units["g"].force) == (3, 8)


def test_the_third_barrage_collapses_a_mine():
    battle = fight([blue("g", (1, 4), **GUNS), red("x", X, force=8)], {X: "mine hills"})
    assert [play_round(battle, attacks=[attack("g", "x")])["x"].force for _ in range(3)] == [8, 8, 2]
    assert battle.view("red").land[X].terrain == ("hills", "rubble")


def test_a_referee_may_rule_that_the_mine_holds():
    house = {"artillery": {"barrages_to_collapse": 1}}
    battle = begin(
        made([blue("g", (1, 4), **GUNS), red("x", X)], {X: "mine"}, house_rules=house), refereed=True
    )
    seal(battle, "orders")
    battle.submit("blue", attack("g", "x"))
    battle.submit("blue", COMMIT)
    assert battle.sides_to_act == [REFEREE]
    battle.submit(REFEREE, Command("call", choice="holds"))
    assert (battle.state.units["x"].force, log(battle)[-1]) == (10, "The mine over x holds.")


def test_the_report_tells_whose_dice_exploded():
    battle = fight([blue("a", A, champions=[{"name": "Ash"}, {"name": "Elm"}]), red("x", X)])
    play_round(battle, attacks=[attack("a", "x")], faces=(*NO_HARM, 6, 6, 2, 3, *NO_HARM))
    assert HONOR.presentation.remarks(battle.view("blue"), battle.journal) == [
        "Ash's dice exploded once, for 14."
    ]


def planned(battle, *commands):
    """The odds that blue is shown for `a` against `x`, while it gives these orders."""
    for command in commands:
        battle.submit("blue", command)
    view = battle.view("blue")
    return HONOR.analysis.preview(view, view.units["a"], view.units["x"])


@pytest.mark.parametrize(
    ("order", "headline"),
    [
        (Command("hold", "b"), "Overwhelming force +5"),
        (Command("rest", "b"), ""),
        (Command("merge", "b", target="weak"), ""),
        (Command("board", "b", target="boat"), ""),
    ],
)
def test_planned_odds_count_no_support_from_a_unit_ordered_to_something_else(order, headline):
    others = [blue("weak", (3, 3), force=2), blue("boat", (4, 2), abilities=["vessel"])]
    battle = fight([blue("a", A), blue("b", (4, 3)), *others, red("x", X)], {(4, 2): "water"})
    assert planned(battle, order).headline == headline


def test_planned_odds_count_a_rest_broken_off_and_force_bought_back():
    battle = fight([blue("a", A, force=9, resting=True, champions=COMMANDER), red("x", X)])
    assert planned(battle) is None
    ours = planned(battle, Command("hold", "a"), Command("rally", "a")).charts[1]
    assert ours.odds[0] == pytest.approx(0.1036, abs=5e-5)  # 6D at equal force against Durability 12


def test_planned_odds_offer_no_barrage_from_abandoned_guns():
    battle = fight([blue("a", (1, 4), abilities=["artillery"]), red("x", X)])
    assert "shells" in planned(battle).title
    assert "shells" not in planned(battle, Command("abandon", "a")).title
