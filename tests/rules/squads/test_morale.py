"""Every morale test, rallies and troop quality."""

import pytest

from game.engine.decisions import Refusal
from game.engine.state import REFEREE, Command
from game.rules.squads import morale
from tests.kit import log, seal, throw
from tests.rules.squads.field import (
    AUTOMATICS_MISS,
    FAIL,
    PASS,
    RIFLES,
    SMGS,
    SQUADS,
    aim,
    attack,
    blue,
    fight,
    fire,
    line,
    move,
    position,
    red,
    roll,
)

SHOT_AT = {"fired_on_by": ("x",)}
ENEMY = red("x", (10, 5))


def under_fire(squad=RIFLES, terrain=None, more=(), state=SHOT_AT, **keys):
    return fight([blue("a", (5, 5), squad), ENEMY, *more], terrain, {"a": state}, **keys)


@pytest.mark.parametrize(
    ("squad", "men", "needs"),
    [
        ("8 grunts Rifle", 8, 6),
        ("8 rabble Rifle", 8, 9),
        ("8 hardened Rifle", 8, 4),
        ("8 Rifle Leader-3", 8, 5),
        ("8 Rifle Leader-1 Tactics-2", 8, 4),
        ("8 Rifle", 4, 6),
        ("8 Rifle", 3, 8),
    ],
)
def test_what_morale_needs(squad, men, needs):
    field = position([blue("a", (5, 5), squad)], states={"a": {"men": men}})
    assert morale.morale(field, field.units["a"]).needs == needs


@pytest.mark.parametrize(("shooter", "needs"), [(SMGS, 6), ("8 Rifle LMG", 8), ("8 LMG", 8)])
def test_fire_that_misses_still_tests_a_squad_in_the_open_next_round(shooter, needs):
    battle = fight([blue("a", (5, 5)), red("x", (10, 5), shooter)])
    attack(battle, red=[fire("x", "a")], dice=[AUTOMATICS_MISS, (needs // 2, needs // 2)])
    assert line(battle, "keeps its nerve").working.startswith(f"Needed {needs}+")
    attack(battle)
    assert battle.state.round == 3


@pytest.mark.parametrize(
    ("terrain", "end", "pace"),
    [
        ({(4, 5): "wall", (6, 5): "wall"}, (4, 5), "walked"),
        ({(3, 5): "wall"}, (3, 5), "ran"),
        ({(0, 5): "wall"}, (3, 5), "ran"),
        ({(3, 5): "wall", **{(4, y): "mountain" for y in (4, 5, 6)}}, (4, 5), "ran"),
        ({}, (3, 3), "ran"),
    ],
)
def test_failing_in_the_open_sends_it_to_cover(terrain, end, pace):
    battle = under_fire(terrain=terrain, more=[blue("c", None, {}, leads="a"), blue("b", (9, 9))])
    roll(battle, (2, 3))
    with pytest.raises(Refusal, match="lost its nerve"):
        battle.submit("blue", move("a", (6, 6)))
    seal(battle, "moves")
    units = battle.state.units
    assert (units["a"].at, units["a"].pace, units["c"].pace) == (end, pace, pace)


def test_a_squad_that_will_not_leave_cover_stays_and_fires_and_the_log_says_why():
    battle = under_fire("8 Rifle Leader-3", {(5, 5): "wall"}, state={**SHOT_AT, "support_fire": True})
    seal(battle, "moves", [move("a", (7, 5))])
    roll(battle, (1, 3))
    entry = line(battle, "will not leave cover under fire")
    assert (entry.throws[0].value, entry.working) == (
        4,
        "Needed 5+ (83%): 7+ with military +1, Leader-3 +3, support fire −2.",
    )
    battle.submit("blue", fire("a", "x"))
    assert battle.state.units["a"].at == (5, 5)


@pytest.mark.parametrize(
    ("state", "to", "dice"), [(SHOT_AT, (6, 5), [(3, 3)]), (SHOT_AT, (5, 6), []), ({}, (6, 5), [])]
)
def test_leaving_cover_is_tested_only_under_fire_and_into_the_open(state, to, dice):
    battle = under_fire(terrain={(5, 5): "wall", (5, 6): "wall"}, state=state)
    seal(battle, "moves", [move("a", to)])
    roll(battle, *dice)
    assert battle.state.units["a"].at == to


@pytest.mark.parametrize(
    ("full", "men", "causes"),
    [
        (8, 8, ["its first loss"]),
        (8, 7, []),
        (8, 5, []),
        (8, 4, ["losing over half"]),
        (8, 3, []),
    ],
)
def test_casualty_tests(full, men, causes):
    battle = fight(
        [blue("a", (5, 5), f"{full} Rifle"), red("x", (7, 5), {})], states={"a": {"men": men}}, rounds=1
    )
    attack(battle, red=[fire("x", "a")], dice=[PASS, 1, *[PASS] * len(causes)])
    assert [text for text in log(battle) if "holds" in text] == [
        f"a holds after {cause}." for cause in causes
    ]


def test_passing_both_marks_at_once_calls_for_both_tests():
    field = position([blue("a", (5, 5))])
    assert [check.needs for check in morale.casualty_tests(field, field.units["a"], 3).values()] == [8, 8]


@pytest.mark.parametrize(
    ("at", "skill", "dice", "fate"),
    [
        ((3, 5), 2, [(3, 3)], ""),
        ((3, 5), 2, [(3, 2)], "bailed out"),
        ((2, 5), 2, [], "bailed out"),
        ((3, 5), 0, [], "bailed out"),
    ],
)
def test_a_broken_squad_gets_one_rally_from_within_two_cells(at, skill, dice, fate):
    battle = fight(
        [blue("a", (5, 5)), blue("c", at, {"leader": skill}), red("x", (7, 5), {"skill": 9})],
        {(5, 5): "wall"},
    )
    squad = attack(battle, red=[fire("x", "a")], dice=[PASS, 1, FAIL, *dice])["a"]
    assert line(battle, "a breaks")
    assert (squad.fate, squad.broken) == (fate, False)
    assert SQUADS.presentation.losses(battle.view("red"), squad) == "1 knocked out"
    assert SQUADS.presentation.remarks(battle.view("red"), []) == [
        f"Blue: 1 knocked out{', 7 bailed out' * bool(fate)}."
    ]


THREE = [red("y", (10, 6)), red("z", (10, 7)), red("c", (10, 8), {})]


@pytest.mark.parametrize(("shooters", "tests"), [("xyz", True), ("xy", False), ("xyc", False)])
def test_fire_from_three_squads_is_overwhelming_and_a_broken_squad_does_nothing(shooters, tests):
    more = [*THREE, blue("b", (9, 9))]
    battle = under_fire(terrain={(5, 5): "wall"}, more=more, state={"fired_on_by": tuple(shooters)})
    roll(battle, *[FAIL] * tests)
    assert battle.state.units["a"].broken == tests
    if tests:
        for decision, order in (("moves", move("a", (4, 5))), ("attacks", fire("a", "x"))):
            with pytest.raises(Refusal, match="broken"):
                battle.submit("blue", order)
            seal(battle, decision)


def test_a_referee_can_call_any_fire_overwhelming():
    battle = under_fire(terrain={(5, 5): "wall"}, refereed=True)
    battle.submit(REFEREE, Command("call", choice="yes"))
    roll(battle, FAIL)
    assert battle.state.units["a"].broken


@pytest.mark.parametrize(("die", "fate"), [(3, "bailed out"), (4, "")])
def test_rabble_that_fail_in_the_open_rout_on_1_to_3(die, fate):
    battle = under_fire("8 rabble Rifle")
    roll(battle, (4, 4), die)
    assert battle.state.units["a"].fate == fate


@pytest.mark.parametrize(("die", "broken", "at"), [(4, True, (5, 5)), (5, False, (4, 5))])
def test_hardened_troops_fall_back_in_order_on_5_or_6(die, broken, at):
    battle = under_fire("8 hardened Rifle", {(4, 5): "wall"}, THREE, {"fired_on_by": tuple("xyz")})
    roll(battle, FAIL, die)
    assert (battle.state.units["a"].broken, battle.state.units["a"].at) == (broken, at)


def test_a_fallen_leader_takes_his_skills_and_costs_2_for_two_rounds():
    leader = blue("c", None, {"leader": 1, "tactics": 1}, leads="a")
    battle = fight([blue("a", (5, 5)), leader, red("x", (7, 5), {})], {(5, 5): "wall"})

    def needs():
        return morale.morale(battle.view("blue"), battle.state.units["a"]).needs

    seen = [needs()]
    assert attack(battle, red=[aim("x", "c")], dice=[PASS, (3, 3, 3), 1])["a"].fired_on_by == ("x",)
    for _ in range(3):
        seen.append(needs())
        attack(battle)
    assert seen == [4, 8, 8, 6]


def test_characters_never_test():
    battle = fight([blue("c", (5, 5), {}), red("x", (7, 5))])
    seal(battle, "moves")
    seal(battle, "attacks", red=[fire("x", "c")])
    throw(battle, *FAIL, *FAIL)
    assert (battle.state.round, battle.sides_to_act) == (2, ["blue", "red"])


def test_a_squad_sent_to_cover_walks_toward_the_enemy_for_it_and_may_still_fire():
    battle = fight([blue("a", (2, 4)), red("x", (10, 4))], {(3, 4): "wall"}, {"a": {"fired_on_by": ("x",)}})
    roll(battle, FAIL)
    seal(battle, "moves")
    assert (battle.state.units["a"].at, battle.state.units["a"].pace) == ((3, 4), "walked")
    battle.submit("blue", fire("a", "x"))


def test_a_leading_characters_skills_replace_the_squads_for_better_or_worse():
    squad = blue("a", (2, 4), "8 grunts, Cloth, Rifle, Leader-2, Tactics-2")
    field = position([squad, blue("c", None, {"tactics": 1}, leads="a"), red("x", (3, 4))])
    sums = SQUADS.analysis.other_odds["assault"](field, field.units["a"], field.units["x"]).sums
    assert dict(sums[0].modifiers) == {"military": 1, "Tactics-1": 1}
    assert next(part for part in sums if part.name == "Assault").total == 1
