"""Teams, knock-outs and resigning, and the rulings of each rule set for more than two sides."""

import pytest

from game.engine.commands import COMMIT, RESIGN, every_command
from game.engine.decisions import Refusal
from game.engine.events import Attacked
from game.engine.state import WITHDRAWN, Command, Result
from game.errors import FieldError
from game.rules.frames.scoring import Scoreboard
from tests.kit import begin, log, scenario, throw, unit
from tests.rulekit.test_scripted_events import destroy, pass_until

THREE = [{"id": "blue"}, {"id": "red"}, {"id": "green"}]
ALLIED = [{"id": "blue", "team": "west"}, {"id": "red"}, {"id": "green", "team": "West"}]
APART = [unit("a", "blue", (1, 1)), unit("x", "red", (10, 7)), unit("g", "green", (10, 1))]


def test_a_side_that_is_knocked_out_leaves_the_rest_playing():
    battle = begin(scenario("honor", APART, sides=THREE))
    destroy(battle, "x")
    assert "Red has no units left." in log(battle)
    assert battle.sides_to_act == ["blue", "green"]
    destroy(battle, "a")
    assert battle.state.result == Result("green", "Blue has no units left")


def test_a_side_that_resigns_is_not_waited_for_and_cannot_win():
    objectives = [{"at": [10, 7], "owner": "red", "points": 5}, {"at": [1, 1]}]
    battle = begin(scenario("honor", APART, sides=THREE, objectives=objectives, rounds=2))
    battle.submit("blue", COMMIT)
    battle.submit("red", RESIGN)
    assert battle.sides_to_act == ["green"]
    with pytest.raises(Refusal, match="still playing"):
        battle.submit("red", RESIGN)
    pass_until(battle, 3)
    assert battle.state.units["x"].fate == WITHDRAWN
    assert battle.state.result == Result("blue", "it leads on points, 1 to 0")


def test_the_last_enemys_resignation_ends_the_battle_for_the_whole_team():
    battle = begin(scenario("honor", APART, sides=ALLIED))
    battle.submit("red", RESIGN)
    assert battle.state.result.winners == ("blue", "green")
    assert log(battle)[-1] == "Victory for Blue and Green: Red has resigned."


def test_allies_add_their_points_and_neither_dispute_objectives_nor_fight():
    units = [*APART, unit("h", "green", (2, 1))]
    objectives = [{"at": [1, 1]}, {"at": [10, 1]}, {"at": [10, 7]}]
    battle = begin(scenario("honor", units, sides=ALLIED, objectives=objectives, rounds=1))
    pass_until(battle, 2)
    assert not any(isinstance(event, Attacked) for event in battle.journal)
    assert [one.owner for one in battle.state.objectives] == ["blue", "green", "red"]
    assert battle.state.result == Result("blue", "they lead on points, 2 to 1", ("green",))


@pytest.mark.parametrize(("sides", "seen"), [(ALLIED, {"a", "g", "x"}), (THREE, {"a"})])
def test_a_team_shares_its_sight(sides, seen):
    ridge = {(5, y): "mountain" for y in range(9)}
    battle = begin(scenario("honor", APART, ridge, sides=sides, fog=True))
    assert set(battle.view("blue").units) == seen


def test_each_team_has_markers_of_its_own():
    ridge = {(5, y): "mountain" for y in range(1, 9)}
    units = [unit("a", "blue", (0, 0)), unit("x", "red", (6, 0)), unit("g", "green", (9, 4))]
    battle = begin(scenario("honor", units, ridge, sides=THREE, fog=True))
    battle.submit("red", Command("move", "x", cell=(6, 2)))
    pass_until(battle, 2)
    assert [marker.id for marker in battle.view("blue").markers] == ["x"]
    assert (battle.view("green").markers, battle.view("green").units["x"].at) == ([], (6, 2))


def test_in_honor_two_sides_attack_one_unit_apart_and_it_strikes_back_once():
    units = [unit("a", "blue", (3, 3)), unit("x", "red", (4, 3)), unit("g", "green", (5, 3))]
    battle = begin(scenario("honor", units, sides=THREE))
    for side in ("blue", "red", "green"):
        battle.submit(side, COMMIT)
    for side, name in (("blue", "a"), ("green", "g")):
        battle.submit(side, Command("attack", name, target="x"))
    pass_until(battle, 2)
    attacks = [(event.attackers, event.target) for event in battle.journal if isinstance(event, Attacked)]
    assert attacks == [(("a",), "x"), (("x",), "a"), (("g",), "x")]


def test_in_cards_each_side_has_a_card_in_the_order_of_the_file():
    battle = begin(scenario("cards", APART, sides=THREE))
    pass_until(battle, 2)
    cards = [line.split()[0] for line in log(battle) if " draws " in line]
    assert cards[:4] == ["Blue", "Red", "Green", "Blue"]


def test_in_squads_the_highest_roll_may_go_first_and_the_rest_keep_their_order():
    units = [{**one, "squad": "8 grunts, Mesh, Rifle"} for one in APART]
    battle = begin(scenario("squads", units, sides=THREE, house_rules={"initiative": True}))
    battle.set_manual_dice(("blue", "red", "green"), refereed=False)
    while battle.faces_needed is None:
        battle.submit(battle.sides_to_act[0], COMMIT)
    throw(battle, 3, 3, 4, 4, 5, 5)
    battle.submit("green", Command("seize"))
    assert battle.state.public.order == ("green", "blue", "red")


def frames(counts, setup):
    sides = [f"s{number}" for number in range(len(counts))]
    units = [
        unit(f"{side}-{n}", side) for side, count in zip(sides, counts, strict=True) for n in range(count)
    ]
    return scenario(
        "frames", units, size=(30, 24), sides=[{"id": side} for side in sides], house_rules={"setup": setup}
    )


def test_in_frames_by_assets_all_the_others_attack_and_place_in_turn_from_the_lowest_score():
    battle = begin(frames([3, 4, 2], "assets"))
    # Both counts run the same way, so the prices are 5, 3 and 7, and the scores 30, 21 and 35.
    assert battle.view("s0").public(Scoreboard).points_per_asset == {"s0": 5, "s1": 3, "s2": 7}
    turns = []
    while not battle.state.round:
        view = battle.view(battle.sides_to_act[0])
        turns.append(view.side[1] + ("d" if view.step.name == "deploy" else "s"))
        battle.submit(view.side, next(every_command(view)))
    assert " ".join(turns) == "2s 2s 2s 2d 2d 1d 0d 1d 0d 1d 0d 1d 1s 0s 1s 0s 1s 0s"


@pytest.mark.parametrize(("count", "setup"), [(3, "duel"), (6, "assets")])
def test_in_frames_too_many_sides_cannot_deploy(count, setup):
    with pytest.raises(FieldError, match=f"This has {count}"):
        frames([2] * count, setup)
