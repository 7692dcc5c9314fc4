"""Fog, mostly under `honor`. Forest at x = 5 hides east from west, but for a gap at 5,4."""

import pytest

from game.ai.players import decide
from game.engine.decisions import Refusal
from game.engine.events import Fired, Glimpsed, Moved
from game.engine.history import History, log_lines, witnessed
from game.engine.state import PUBLIC, REFEREE, Command
from game.engine.view import view_of
from tests.kit import begin, scenario, seal, throw, unit

BELT = {(5, y): "forest" for y in range(9) if y != 4}
RIDGE = dict.fromkeys(BELT, "mountain")  # for `frames`, where trees do not block sight
WATCH = unit("watch", "blue", (0, 4))


def fogged(*units, rules="honor", terrain=BELT, typed=False, **keys):
    return begin(scenario(rules, list(units), terrain, fog=True, **keys), typed=typed)


def play_round(battle, blue=(), red=()):
    seal(battle, "orders", blue, red)
    seal(battle, "attacks")


def move(name, cell):
    return [Command("move", name, cell=cell)]


def markers(view):
    return {marker.id: marker.at for marker in view.markers}


def shown(battle, side, kind):
    return [event for event in battle.journal if isinstance(event, kind) and witnessed(event, side)]


def test_a_side_is_shown_only_what_it_sees_until_the_battle_is_over():
    late = unit("late", "red", (1, 1), arrives=2)
    battle = fogged(WATCH, unit("plain", "red", (9, 4)), unit("behind", "red", (9, 0)), late, rounds=2)
    assert set(battle.view("blue").units) == set(battle.view(PUBLIC).units) == {"watch", "plain"}
    play_round(battle)
    assert set(battle.view("blue").units) == {"watch", "plain", "late"}
    play_round(battle)
    assert "behind" in battle.view("blue").units


def test_a_move_across_a_gap_is_seen_only_there_and_leaves_a_marker():
    battle = fogged(WATCH, unit("x", "red", (6, 2), movement=4))
    play_round(battle, red=move("x", (6, 6)))
    path = shown(battle, "red", Moved)[0].path
    in_the_gap = next(cell for cell in path if cell[1] == 4)
    assert [(one.unit.at, one.path) for one in shown(battle, "blue", Glimpsed)] == [(in_the_gap, ())]
    assert not shown(battle, "blue", Moved)
    assert list(log_lines(battle.journal, "blue")) == ["Round 1", "Round 2"]
    replayed = History(battle.scenario, battle.journal).state_after(len(battle.journal))
    assert (
        markers(battle.view("blue")) == markers(view_of(battle.setup, replayed, "blue")) == {"x": in_the_gap}
    )
    assert not battle.view(PUBLIC).markers


@pytest.mark.parametrize(
    ("blue", "red", "stays"),
    [((), (), True), ((), move("x", (8, 4)), False), (move("watch", (5, 4)), (), False)],
    ids=["an empty cell in view keeps it", "seen again", "searched"],
)
def test_when_a_marker_goes(blue, red, stays):
    thicket = {(x, y): "forest" for x in (5, 6, 7) for y in range(4)} | {(5, 5): "forest"}
    battle = fogged(
        unit("watch", "blue", (2, 4), movement=4), unit("x", "red", (6, 4), movement=8), terrain=thicket
    )
    play_round(battle, red=move("x", (6, 2)))
    where = markers(battle.view("blue"))
    assert where.keys() == {"x"}
    play_round(battle, blue, red)
    assert markers(battle.view("blue")) == (where if stays else {})


def test_a_move_into_an_unseen_enemy_stops_short():
    lane = {(x, y): "impassable mountain" for x in range(12) for y in (3, 5)} | {(3, 4): "town road"}
    battle = fogged(unit("a", "blue", (1, 4), movement=6), unit("x", "red", (5, 4)), terrain=lane)
    assert not battle.view("blue").enemies("blue")
    seal(battle, "orders", move("a", (6, 4)))
    assert battle.state.units["a"].at == (4, 4)
    assert "x" in battle.view("blue").units


def shelled(*faces):
    guns = unit("Thunderer", "red", (7, 1), abilities=["artillery"], range=9, offense="2D")
    battle = fogged(WATCH, guns, unit("eyes", "red", (9, 4)), typed=True)
    seal(battle, "orders")
    seal(battle, "attacks", red=[Command("attack", "Thunderer", target="watch")])
    throw(battle, *faces)
    return battle


def test_a_side_hears_what_an_unseen_gun_does_to_it_but_not_where_the_gun_is():
    battle = shelled(3, 4)
    told = list(log_lines(battle.journal, "blue"))
    assert told[1].startswith("  An unseen enemy shells watch: ")
    assert told[2].endswith("= 7")
    assert told[3] == "Round 2"
    assert [(fire.start, fire.end) for fire in shown(battle, "blue", Fired)] == [((0, 4), (0, 4))]
    for side in ("red", REFEREE):
        assert [line for line in log_lines(battle.journal, side) if "shells" in line] == [
            told[1].replace("An unseen enemy", "Thunderer")
        ]


def test_two_who_destroy_each_other_are_both_seen_to_be_gone():
    weak = {"force": 1, "offense": "2D", "durability": 1}
    pairs = [unit("a", "blue", (5, 0), **weak), unit("x", "red", (6, 0), **weak)]
    far = [unit("b", "blue", (0, 8)), unit("y", "red", (11, 8))]
    battle = fogged(*pairs, *far, terrain={(x, 4): "mountain" for x in range(12)} | BELT, typed=True)
    seal(battle, "orders")
    seal(battle, "attacks", [Command("attack", "a", target="x")])
    throw(battle, 5, 5, 5, 5)
    for side, other in (("blue", "x"), ("red", "a")):
        assert battle.view(side).units[other].fate == "destroyed"
        assert f"  {other} is destroyed." in log_lines(battle.journal, side)
        assert not battle.view(side).markers


def test_a_spotted_squad_stays_shown():
    reds = [unit("lit", "red", (9, 0), spot=1), unit("dark", "red", (9, 1))]
    assert set(fogged(WATCH, *reds, rules="frames", terrain=RIDGE).view("blue").units) == {"watch", "lit"}


def test_under_assets_the_score_is_the_same_for_both_sides():
    battle = fogged(
        WATCH, unit("x", "red", (9, 0)), rules="frames", terrain=RIDGE, house_rules={"setup": "assets"}
    )
    score = battle.setup.rules.mechanics.score
    assert score(battle.view("blue"), "red") == score(battle.view("red"), "red") > 0


def test_a_draft_can_be_undone_but_not_a_move_that_was_carried_out():
    battle = fogged(WATCH, unit("x", "red", (9, 0)))
    battle.submit("blue", *move("watch", (1, 4)))
    battle.undo("blue")
    assert battle.view("blue").draft == ()
    for fog in (False, True):
        battle = begin(scenario("frames", [WATCH, unit("x", "red", (9, 0))], BELT, fog=fog))
        battle.submit("blue", *move("watch", (0, 5)))
        assert battle.can_undo("blue") != fog
    with pytest.raises(Refusal, match="where units can be unseen"):
        battle.undo("blue")


def test_the_computer_makes_for_a_marker():
    thicket = {(x, y): "forest" for x in range(12) for y in (1, 2)}
    battle = fogged(unit("a", "blue", (5, 5)), unit("x", "red", (0, 3)), terrain=thicket)
    play_round(battle, red=move("x", (0, 2)))
    assert markers(battle.view("blue")) == {"x": (0, 3)}
    order = decide("normal", battle.view("blue"), 1)[0]
    assert order.cell[0] < 5


@pytest.mark.parametrize("corner", [(0, 0), (11, 0), (11, 8)])
def test_with_nothing_to_go_on_the_computer_searches(corner):
    woods = {(x, y): "forest" for x in (2, 9) for y in range(9)}
    units = [unit("a", "blue", (5, 8)), unit("b", "blue", (6, 8)), unit("x", "red", corner, movement=1)]
    battle = fogged(*units, terrain=woods, rounds=20)
    while not battle.view("blue").enemies("blue"):
        seal(battle, "orders", decide("normal", battle.view("blue"), 1)[:-1])
        seal(battle, "attacks")
    assert battle.state.result is None
