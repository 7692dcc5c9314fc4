import pytest

from game.engine.decisions import Refusal
from game.engine.state import Command
from tests.kit import seal
from tests.rules.honor.table import COMMANDER, attack, blue, fight, move, play_round, red

REST = Command("rest", "a")
NO_HARM = (1,) * 6


def merge(donor, receiver="a"):
    return Command("merge", donor, target=receiver)


def test_one_round_restores_charges_and_a_second_force_and_points():
    battle = fight([blue("a", (1, 1), force=5, abilities=["jets"], champions=COMMANDER)])
    play_round(battle, [Command("hurry", "a"), move("a", (2, 2), "jet")])
    first = play_round(battle, [REST])["a"]
    assert (first.charges, first.force, first.in_command.points) == (2, 5, 7)
    second = play_round(battle)["a"]
    assert (second.force, second.in_command.points, second.resting) == (6, 8, False)


def test_one_rest_and_one_point_of_force_a_day():
    battle = fight([blue("a", (1, 1), force=5, champions=COMMANDER)], house_rules={"rounds_in_a_day": 3})
    assert play_round(battle, [REST, Command("rally", "a")])["a"].force == 6
    play_round(battle, [Command("hold", "a")])
    for command, reason in ((REST, "today's rest"), (Command("rally", "a"), "force back today")):
        with pytest.raises(Refusal, match=reason):
            battle.submit("blue", command)
    play_round(battle)
    assert play_round(battle, [REST, Command("rally", "a")])["a"].force == 7


def test_a_spoiled_rest_costs_durability_but_not_the_days_rest():
    battle = fight([blue("a", (1, 1)), red("x", (2, 1))])
    units = play_round(battle, [REST], [attack("x", "a")], (3,) * 6 + (2,) * 6)
    assert (units["a"].force, units["x"].force, units["a"].resting) == (8, 8, False)
    assert play_round(battle, [REST])["a"].rounds_rested == 1


@pytest.mark.parametrize(("terrain", "rests"), [("town", True), ("fort", True), ("forest", False)])
def test_a_barrage_spoils_a_rest_except_in_a_town_or_fort(terrain, rests):
    battle = fight([blue("a", (1, 1)), red("g", (4, 1), abilities=["artillery"])], {(1, 1): terrain})
    assert play_round(battle, [REST], [attack("g", "a")], NO_HARM)["a"].resting == rests


def test_a_passenger_rests_while_it_is_carried():
    units = [blue("boat", (1, 1), abilities=["vessel"]), blue("a", aboard="boat", force=4)]
    battle = fight(units, {(x, 1): "water" for x in range(9)})
    play_round(battle, [REST, move("boat", (4, 1))])
    assert play_round(battle, [move("boat", (7, 1))])["a"].force == 5


def test_donors_give_weakest_first_and_only_givers_count():
    units = [
        blue(
            "a",
            (2, 2),
            force=4,
            offense="6D",
            durability=12,
            abilities=["jets", "melee"],
            champions=COMMANDER,
        ),
        blue(
            "weak",
            (1, 2),
            force=3,
            offense="5D+2",
            durability=14,
            movement=3,
            abilities=["melee"],
            champions=COMMANDER,
        ),
        blue("middle", (3, 2), force=5, offense="4D", durability=11, abilities=["melee", "jets"]),
        blue("strong", (2, 3), force=9, offense="9D", movement=1),
    ]
    after = play_round(fight(units), [merge("strong"), merge("middle"), merge("weak")])
    new = after["a"]
    assert (new.force, str(new.offense), new.durability, new.movement, new.abilities) == (
        10,
        "5D",
        12,
        3,
        ("melee",),
    )
    assert [champion.role for champion in new.champions] == ["command", "fight"]
    assert (after["weak"].fate, after["strong"].force) == ("merged", 9)
    assert (after["middle"].force, after["middle"].at, str(after["middle"].offense)) == (2, (3, 2), "4D")


@pytest.mark.parametrize(("donor", "receiver", "abilities"), [("b", "a", ("artillery",)), ("a", "b", ())])
def test_only_artillery_that_takes_others_in_stays_artillery(donor, receiver, abilities):
    battle = fight([blue("a", (2, 2), force=4, abilities=["artillery"]), blue("b", (1, 2), force=4)])
    assert play_round(battle, [merge(donor, receiver)])[receiver].abilities == abilities


def test_an_attack_on_any_of_them_cancels_the_merge_and_draws_a_reply():
    battle = fight([blue("a", (1, 1), force=4), blue("b", (2, 1), force=4), red("x", (3, 1), force=4)])
    units = play_round(battle, [merge("b")], [attack("x", "b")], (3,) * 6 + NO_HARM)
    assert [units[name].force for name in "abx"] == [4, 4, 2]


def test_the_receiver_must_be_under_full_force_and_do_nothing_else():
    battle = fight([blue("a", (1, 1), force=4), blue("b", (2, 1)), red("x", (0, 1))])
    with pytest.raises(Refusal, match="full force"):
        battle.submit("blue", merge("a", "b"))
    battle.submit("blue", merge("b"))
    battle.submit("blue", move("a", (1, 2)))
    assert [order.verb for order in battle.view("blue").draft] == ["move"]
    battle.undo("blue")
    seal(battle, "orders")
    assert battle.sides_to_act == ["red"]


def test_a_passenger_cannot_rest_through_its_vessels_own_fight():
    units = [blue("boat", (1, 1), abilities=["vessel"]), blue("a", aboard="boat"), red("x", (2, 1))]
    after = play_round(fight(units, {(1, 1): "water"}), [REST], [attack("boat", "x")], NO_HARM * 2)
    assert (after["a"].resting, after["a"].rounds_rested) == (False, 0)
