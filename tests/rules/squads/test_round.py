"""Moves, characters joining and leaving, surprise and initiative, and whole games."""

from random import Random

import pytest

from game.ai.players import decide
from game.board.grid import Grid
from game.engine.commands import COMMIT
from game.engine.decisions import Refusal
from game.engine.state import REFEREE, Command
from game.files.saves.format import Players, Saved, decode_save, encode_save
from game.simulate.run import play_out
from tests.kit import begin, log, random_board, scenario, seal, stack, start_of, throw
from tests.rules.squads.field import (
    FAIL,
    PASS,
    RIFLES,
    RIFLES_MISS,
    SQUADS,
    altered,
    assault,
    attack,
    blue,
    fight,
    fire,
    move,
    red,
    roll,
)


def test_a_walk_allows_fire_but_no_assault_and_a_run_allows_nothing():
    battle = fight([blue("a", (5, 5)), blue("b", (5, 6)), red("x", (8, 5))])
    with pytest.raises(Refusal):
        battle.submit("blue", move("a", (2, 5)))
    seal(battle, "moves", [move("a", (6, 5)), move("b", (7, 6))])
    battle.submit("blue", fire("a", "x"))
    for order, why in ((assault("a", "x"), "has moved"), (fire("b", "x"), "ran"), (assault("b", "x"), "ran")):
        with pytest.raises(Refusal, match=why):
            battle.submit("blue", order)


@pytest.mark.parametrize(
    ("ground", "farthest"), [("grass", 2), ("forest", 1), ("forest road", 2), ("water", 0)]
)
def test_a_run_ends_in_a_slow_cell(ground, farthest):
    field = start_of(scenario("squads", [blue("a", (0, 0)), red("x", (0, 8))], {(0, 1): ground}, size=(1, 9)))
    assert sorted(SQUADS.analysis.reach(field, field.units["a"])) == [(0, y + 1) for y in range(farthest)]


@pytest.mark.parametrize(
    ("start", "ours", "theirs", "ends"),
    [(2, 1, 1, (0, 2)), (4, 2, 2, (1, 3)), (3, 2, 1, (1, 2)), (3, 2, 2, (1, 3)), (3, 1, 2, (1, 2))],
)
def test_enemies_that_meet_on_a_map_one_cell_wide_stop_short(start, ours, theirs, ends):
    battle = begin(scenario("squads", [blue("a", (0, 0)), red("x", (0, start))], size=(1, 9)))
    seal(battle, "moves", [move("a", (0, ours))], [move("x", (0, theirs))])
    assert tuple(unit.at[1] for unit in battle.state.units.values()) == ends


@pytest.mark.parametrize(("to", "pace"), [(None, "walked"), ((6, 5), "ran")])
def test_a_character_joins_as_its_move_and_goes_with_the_squad(to, pace):
    battle = fight([blue("a", (5, 5)), blue("c", (4, 5), {}), red("x", (9, 5))])
    seal(battle, "moves", [Command("join", "c", target="a"), *[move("a", to)] * bool(to)])
    leader = battle.state.units["c"]
    assert (leader.aboard, battle.view("blue").cell_of(leader), leader.pace) == ("a", to or (5, 5), pace)


def test_a_character_leaves_as_its_move_and_still_shoots():
    battle = fight([blue("a", (5, 5)), blue("c", None, {}, leads="a"), red("x", (9, 5))])
    seal(battle, "moves", [move("c", (4, 5)), move("a", (7, 5))])
    battle.submit("blue", fire("c", "x"))
    assert (battle.state.units["c"].aboard, battle.state.units["c"].at) == ("", (4, 5))


@pytest.mark.parametrize("walker", ["8 Blade", {"weapon": "Blade"}])
def test_a_march_goes_on_until_the_unit_is_fired_on(walker):
    battle = fight([blue("a", (0, 5), walker), red("x", (15, 5), "1 Rifle")])
    seal(battle, "moves", [Command("march", "a", cell=(12, 5))])
    seal(battle, "attacks")
    attack(battle, red=[fire("x", "a")], dice=[FAIL, *[PASS] * isinstance(walker, str)])
    assert (battle.state.units["a"].at, battle.view("blue").draft) == ((4, 5), ())


def opening(ours, theirs, **rules):
    units = [blue("a", (5, 5), ours), red("x", (7, 5), theirs)]
    return begin(scenario("squads", units, house_rules=rules), typed=True)


@pytest.mark.parametrize(
    ("squad", "bonus"),
    [
        ("7 rabble Rifle", 0),
        ("8 rabble Rifle", -1),
        ("7 grunts Rifle", 1),
        ("7 rabble Rifle Leader-2", 1),
        ("7 rabble Rifle Tactics-3", 1),
        ("7 rabble Rifle battle dress", 2),
    ],
)
@pytest.mark.parametrize("lead", [2, 3])
def test_a_lead_of_three_wins_a_free_round(squad, bonus, lead):
    battle = opening(squad, "7 rabble Rifle", surprise=True)
    roll(battle, 2 + lead - bonus, 2)
    for decision in ("moves", "attacks"):
        assert battle.sides_to_act == ["blue", "red"][: 1 + (lead < 3)]
        seal(battle, decision)
    assert (battle.state.round, battle.sides_to_act) == (2, ["blue", "red"])


@pytest.mark.parametrize(("dice", "first"), [((4, 4, 3, 3), "blue"), ((4, 4, 3, 4), "red")])
def test_under_initiative_sides_take_turns_and_a_higher_roll_takes_the_lead(dice, first):
    battle, turns = opening(RIFLES, "8 Rifle Tactics-2", initiative=True), []
    while battle.sides_to_act:
        (side,) = battle.sides_to_act
        turns.append((side, battle.view(side).step.name))
        battle.submit(side, COMMIT)
    assert turns == [("blue", "moves"), ("blue", "attacks"), ("red", "moves"), ("red", "attacks")]
    roll(battle, dice)
    assert battle.sides_to_act == [first]


def test_under_initiative_losses_land_at_once_and_fire_is_felt_in_the_same_round():
    battle = opening({}, "8 Rifle", initiative=True)
    battle.submit("blue", COMMIT)
    seal(battle, "attacks", [fire("a", "x")])
    roll(battle, PASS, 1, PASS, PASS)
    assert log(battle)[-2:] == ["x holds after its first loss.", "x keeps its nerve under fire in the open."]
    assert (battle.state.round, battle.state.units["x"].men, battle.sides_to_act) == (1, 7, ["red"])


def melee(seed):
    """Led squads close together, so that assaults are common; every fourth map is one cell wide."""
    random, narrow, units = Random(seed), seed % 4 == 3, []
    ground = random_board(random, list(Grid)[seed % len(Grid)], (1, 12) if narrow else (5, 6))
    cells = sorted(ground, key=lambda cell: cell[::-1])
    for make, half in ((blue, cells[: len(cells) // 2]), (red, cells[len(cells) // 2 :])):
        *squads, character = SQUADS.forces.random_entries(random)
        for number, cell in enumerate(random.sample(half, 3)):
            name = f"{make.__name__}{number}"
            ground = ground.edited({cell: stack(random.choice(["grass", "wall"]))})
            units.append(make(name, cell, squads[number]["squad"]))
            units += [make(f"{name}-{n}", None, character["character"], leads=name) for n in range(number)]
    rules = {"surprise": seed % 3 > 0, "initiative": seed % 5 < 3}
    return scenario("squads", units, on=ground, rounds=4, house_rules=rules)


@pytest.mark.parametrize("seed", range(6))
def test_games_with_leaders_and_optional_rules_stay_sound_through_saving(seed):
    scene, players = melee(seed), {"blue": "random", "red": "normal" if seed % 2 else "random"}
    battle = begin(scene, seed)
    while battle.state.result is None:
        side, units = battle.sides_to_act[0], battle.state.units
        cells = [unit.at for unit in units.values() if unit.at]
        assert len(set(cells)) == len(cells)
        for unit in units.values():
            assert bool(unit.at) + bool(unit.aboard) + bool(unit.fate) == 1
            assert not unit.aboard or units[unit.aboard].at
            if other := units.get(unit.locked_with):
                assert (other.locked_with, scene.setup.board.grid.distance(unit.at, other.at)) == (unit.id, 1)
        for command in decide(players[side], battle.view(side), seed):
            battle.submit(side, command)
        battle = decode_save(encode_save(Saved(battle, Players(players))).decode()).battle
    assert battle.journal == play_out(scene, players, seed).journal


def test_a_surprised_side_does_nothing_in_its_own_turn_and_is_tested_in_the_next():
    units = [blue("a", (5, 5), "8 grunts, Cloth, Rifle, Leader-1"), red("x", (9, 5))]
    battle = fight(units, {(11, 5): "wall"}, house_rules={"surprise": True, "initiative": True})
    roll(battle, 6, 1)
    seal(battle, "moves")
    seal(battle, "attacks", [fire("a", "x")])
    throw(battle, *RIFLES_MISS)
    throw(battle, *FAIL, *PASS)
    battle.submit("red", Command("seize"))
    throw(battle, *FAIL)
    told = log(battle)
    assert told.index("Red takes the initiative.") < told.index("x will not stay in the open under fire.")


@pytest.mark.parametrize(("choice", "first"), [("seize", "red"), ("wait", "blue")])
def test_the_side_that_wins_the_roll_chooses_whether_to_take_the_lead(choice, first):
    battle = fight([], house_rules={"initiative": True})
    while not battle.faces_needed:
        battle.submit(battle.sides_to_act[0], COMMIT)
    roll(battle, FAIL, PASS)
    battle.submit("red", Command(choice))
    assert (battle.state.round, battle.sides_to_act) == (2, [first])


def bailing_out(owner, refereed=False):
    """A battle of one round, in which nobody can rally blue's broken squad."""
    units = [blue("a", (1, 1)), blue("b", (1, 8), "Blade"), red("x", (11, 8), "Blade")]
    scene = scenario("squads", units, rounds=1, objectives=[{"at": [6, 1], "owner": owner}])
    battle = begin(altered(scene, {"a": {"broken": True}}), refereed=refereed)
    seal(battle, "moves")
    return battle


@pytest.mark.parametrize(("winner", "afterwards"), [("blue", "rejoined"), ("red", "missing")])
def test_by_default_those_who_bailed_out_rejoin_unless_their_side_lost(winner, afterwards):
    battle = bailing_out(winner)
    assert battle.state.result.winner == winner
    assert SQUADS.presentation.remarks(battle.view("blue"), []) == [
        f"Blue: 8 bailed out. Of those who bailed out: 8 {afterwards}."
    ]


def test_the_referee_decides_what_became_of_those_who_bailed_out():
    battle = bailing_out("blue", refereed=True)
    assert battle.sides_to_act == [REFEREE]
    battle.submit(REFEREE, Command("call", choice="captured"))
    assert (battle.state.units["a"].afterwards, battle.state.result.winner) == ("captured", "blue")
