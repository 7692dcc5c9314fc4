"""Assaults with typed-in dice, and their odds."""

from collections import Counter
from math import sqrt

import icepool
import pytest

from game.engine.decisions import Refusal
from game.engine.state import Command
from game.rules.squads.melee import fighting
from tests.kit import begin, log, scenario, seal, start_of, throw
from tests.rules.squads.field import (
    FAIL,
    PASS,
    RIFLES,
    RIFLES_MISS,
    SMGS,
    SQUADS,
    assault,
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

WIN, DRAW, LOSE = (6, 6, 1, 1), (4, 4, 3, 4), (1, 1, 6, 6)  # between equals, the defender having +1
RUSH = (PASS, RIFLES_MISS)


def unhurt(hits):
    return (6,) * hits


def rush(*dice, ours=RIFLES, theirs=RIFLES, more=(), terrain=None, answer=(), **keys):
    units = [blue("a", (5, 5), ours), red("x", (7, 5), theirs), *more]
    battle = fight(units, terrain, **{"rounds": 1, **keys})
    return battle, attack(battle, [assault("a", "x")], answer, dice)


@pytest.mark.parametrize(
    ("squad", "men", "total"),
    [
        ("8 Rifle", 5, 0),
        ("8 Rifle", 4, -2),
        ("8 Rifle bayonets", 8, 1),
        ("8 SMG bayonets", 8, 1),
        ("8 Rifle battle dress", 8, 2),
        ("8 Rifle Leader-2 Tactics-3", 8, 3),
        ("8 rabble Rifle", 8, -2),
        ("8 hardened Rifle", 8, 2),
        ({"weapon": "Cutlass", "skill": 2, "tactics": 1}, 1, 4),
    ],
)
def test_the_modifiers(squad, men, total):
    field = position([blue("a", (5, 5), squad)], states={"a": {"men": men}})
    assert [fighting(field, field.units["a"], defending).total for defending in (False, True)] == [
        total,
        total + 1,
    ]


def test_a_leading_character_adds_tactics_and_weapon_skill():
    field = position(
        [blue("a", (5, 5), "8 Rifle Tactics-1"), blue("c", None, {"skill": 3, "tactics": 2}, leads="a")]
    )
    assert fighting(field, field.units["a"], False).total == 5


def test_an_assault_reaches_two_cells_and_a_leader_goes_in_only_with_his_squad():
    units = [blue("a", (4, 5)), blue("b", (6, 5)), blue("c", None, {}, leads="b"), red("x", (7, 5))]
    battle = fight(units)
    seal(battle, "moves")
    for name, why in (("a", "within 2 cells"), ("c", "must leave b to assault alone")):
        with pytest.raises(Refusal, match=why):
            battle.submit("blue", assault(name, "x"))


def test_a_character_assaults_with_no_morale_test():
    battle = fight([blue("c", (5, 5), {"weapon": "Cutlass", "skill": 3}), red("x", (7, 5), "2 Blade")])
    # 3 + 3, +1 for the cutlass and +3 for skill, against 4 + 3, +1 for blades and +1 for defending.
    units = attack(battle, [assault("c", "x")], dice=[(3, 3), (4, 3), (1, 1), (1, 1)])
    assert "c beats x, 10 to 9." in log(battle)
    assert (units["x"].fate, units["c"].at) == ("knocked out", (7, 5))


def test_a_characters_assault_comes_out_as_its_odds_say():
    units = [blue("c", (5, 5), {"armour": "Cloth", "skill": 2, "endurance": 12}), red("x", (7, 5), "3 Rifle")]
    scene, games, out = scenario("squads", units, rounds=1), 1500, 0
    forecast = SQUADS.analysis.other_odds["assault"](start_of(scene), *scene.start.units.values())
    for seed in range(games):
        out += bool(attack(begin(scene, seed), [assault("c", "x")])["c"].fate)
    chance = forecast.charts[2].odds[1]
    assert forecast.charts[0].odds["refused"] == 0
    assert abs(out - games * chance) <= 4 * sqrt(games * chance * (1 - chance))


def test_an_assault_from_cover_is_at_minus_2_and_a_squad_that_fails_stays():
    battle, units = rush((3, 4), terrain={(5, 5): "wall"})
    assert line(battle, "will not assault").working.startswith("Needed 8+")
    assert units["a"].at == (5, 5)


def test_a_defender_that_has_fired_fires_again_without_cover_and_can_stop_the_assault():
    cover = {(6, y): "wall" for y in (4, 5, 6)}
    battle, units = rush(
        RIFLES_MISS, PASS, (5, 6, 1, 1), 1, (1,) * 4, FAIL, terrain=cover, answer=[fire("x", "a")]
    )
    assert line(battle, "oncoming").throws[0].label == "Hits on the first man (11+)"
    assert (units["a"].men, units["a"].broken, units["a"].at[0], units["x"].men) == (7, True, 6, 8)


def test_the_loser_is_hit_all_round_and_falls_back_and_the_winner_takes_the_cell():
    losses, terrain = (1, 2, 3, 4, 5, 6, 6, 6), {(9, 5): "wall", (7, 5): "wall"}
    _, units = rush(*RUSH, WIN, losses, (4, 5, 6), (3, 3), PASS, terrain=terrain)
    assert [(units[name].men, units[name].at) for name in "ax"] == [(7, (7, 5)), (4, (9, 5))]


def test_a_defender_that_wins_stays_where_it_is():
    _, units = rush(*RUSH, LOSE, unhurt(3), unhurt(8), PASS, terrain={(4, 4): "wall"})
    assert (units["a"].at, units["x"].at) == ((4, 4), (7, 5))


@pytest.mark.parametrize(
    ("cover", "fate"), [((9, 5), "bailed out"), ((10, 5), "surrendered"), ((7, 5), "surrendered")]
)
def test_a_loser_that_fails_morale_surrenders_unless_cover_is_near(cover, fate):
    battle, units = rush(*RUSH, WIN, unhurt(8), unhurt(3), FAIL, terrain={cover: "wall"})
    assert (units["x"].fate, units["a"].at) == (fate, (7, 5))
    assert SQUADS.presentation.remarks(battle.view("red"), [])[0].startswith(f"Red: 8 {fate}.")


def test_a_draw_locks_both_until_they_roll_again_next_round():
    more = [blue("b", (5, 7)), red("y", (9, 7))]
    battle, _ = rush(*RUSH, DRAW, unhurt(6), more=more, rounds=2)
    with pytest.raises(Refusal, match="locked"):
        battle.submit("blue", move("a", (5, 5)))
    seal(battle, "moves")
    for order in (fire("a", "y"), fire("b", "x"), assault("b", "x")):
        with pytest.raises(Refusal):
            battle.submit("blue", order)
    seal(battle, "attacks")
    roll(battle, (4, 4, 4, 4), unhurt(11), PASS)
    assert line(battle, "a is beaten by x, 8 to 9")
    assert not any(unit.locked_with for unit in battle.state.units.values())


def test_squads_that_assault_each_other_both_fire_and_neither_defends():
    battle, _ = rush(
        PASS, PASS, RIFLES_MISS, RIFLES_MISS, (3, 3, 3, 3), unhurt(6), answer=[assault("x", "a")]
    )
    assert line(battle, "a draws with x, 6 to 6")


def test_a_defender_broken_by_this_rounds_fire_surrenders():
    battle = fight([blue("a", (5, 5)), blue("c", (7, 7), {}), red("x", (7, 5))], rounds=1)
    units = attack(battle, [assault("a", "x"), fire("c", "x")], dice=[PASS, 1, FAIL, PASS])
    assert (units["x"].fate, units["a"].at, units["a"].men) == ("surrendered", (7, 5), 8)


@pytest.mark.parametrize(("theirs", "why"), [("1 Rifle", "is gone"), ("2 Rifle", "is broken")])
def test_an_assault_lapses_when_fire_has_settled_it(theirs, why):
    battle = fight([blue("a", (5, 5)), blue("c", (7, 7), {}), red("x", (7, 5), theirs)], rounds=1)
    if why == "is gone":
        attack(battle, [assault("a", "x"), fire("c", "x")], dice=[PASS, 1])
    else:
        attack(battle, [assault("a", "x")], [fire("x", "a")], [PASS, 1, FAIL])
    assert why in line(battle, "is called off").text


def test_an_assault_needs_a_free_cell_next_to_the_target():
    field = start_of(
        scenario("squads", [blue("a", (0, 0)), blue("b", (0, 1)), red("x", (0, 2))], size=(1, 5))
    )
    with pytest.raises(Refusal, match="no free cell"):
        SQUADS.analysis.other_odds["assault"](field, field.units["a"], field.units["x"])


def test_a_beaten_leader_takes_a_hit_and_a_winning_one_a_throw_at_minus_4():
    more = [blue("c", None, {"weapon": "Shotgun"}, leads="a"), red("d", None, {}, leads="x")]
    dice = WIN, (1, 1, 1, 1), 1, unhurt(8), (3, 4), unhurt(3), PASS
    battle, units = rush(PASS, *dice, theirs="8 Blade", more=more)
    assert (units["d"].body, units["c"].body) == ((3, 7, 7), (7, 7, 7))
    assert line(battle, "strikes at c").throws[0].label == "Hits (10+)"  # no armour +1, short +1, -4
    assert units["a"].fired_on_by == ()


def test_a_lone_character_takes_an_ordinary_throw_in_a_draw():
    battle, _ = rush(PASS, FAIL, DRAW, FAIL, unhurt(3), theirs={})
    assert line(battle, "strikes at x").throws[0].label == "Hits (4+)"


def test_a_beaten_lone_character_falls_back_untested():
    _, units = rush(PASS, FAIL, WIN, (1, 1, 1), 1, unhurt(3), theirs={}, terrain={(8, 5): "wall"})
    assert (units["x"].at, units["x"].body, units["a"].at) == ((8, 5), (4, 7, 7), (7, 5))


def test_the_first_sides_assaults_come_first():
    battle = fight([red("y", (5, 9)), blue("b", (7, 9)), blue("a", (5, 5)), red("x", (7, 5))])
    attack(battle, [assault("a", "x")], [assault("y", "b")], [FAIL, FAIL])
    assert [text[0] for text in log(battle) if "will not assault" in text] == ["a", "y"]


DUEL = [blue("a", (2, 2), "6 grunts, Cloth, SMG, Tactics-1"), red("x", (4, 2), SMGS)]


def forecast(scene):
    field = start_of(scene)
    return SQUADS.analysis.other_odds["assault"](field, field.units["a"], field.units["x"])


def test_the_odds_agree_with_icepool():
    two = 2 @ icepool.d6

    def man(needs):
        return (two >= needs) & (icepool.d6 <= 4)

    def after(lost):
        clash = (two + 2 - 2 * (lost >= 3) - two - 2).map(
            lambda n: "win" if n > 0 else "lose" if n else "draw"
        )
        stands = (two >= 7) & (two >= 7) if lost > 3 else two >= 5
        return stands.if_else(clash, "repelled") if lost else clash

    expected = (two >= 5).if_else(((3 @ man(6)).clip(0, 1) + 4 @ man(9)).map(after), "refused")
    odds = forecast(scenario("squads", DUEL)).charts[0].odds
    assert odds == pytest.approx({name: float(expected.probability(name)) for name in expected})


def test_rolled_assaults_agree_with_the_exact_odds():
    scene, games = scenario("squads", DUEL, rounds=1), 500
    endings = {"will not assault": "refused", " beats ": "win", "draws with": "draw", "is beaten": "lose"}
    rolled = [Counter(), Counter(), Counter()]
    for seed in range(games):
        units = attack(battle := begin(scene, seed), [Command("assault", "a", target="x")])
        ending = next((name for words, name in endings.items() if words in "".join(log(battle))), "repelled")
        for counts, result in zip(rolled, (ending, 8 - units["x"].men, 6 - units["a"].men), strict=True):
            counts[result] += 1
    for counts, chart in zip(rolled, forecast(scene).charts, strict=True):
        for result in counts.keys() | chart.odds.keys():
            chance = chart.odds[result]
            assert abs(counts[result] - games * chance) <= 4 * sqrt(games * chance * (1 - chance)) + 1


@pytest.mark.parametrize(("corner", "ends_at"), [("grass", (6, 6)), ("impassable", (5, 5))])
def test_the_winner_does_not_squeeze_between_closed_cells(corner, ends_at):
    units = [blue("a", (5, 5), "8 hardened, Cloth, SMG"), red("x", (6, 6), "2 grunts, Blade")]
    battle = fight(units, {(5, 6): "impassable", (6, 5): corner})
    after = attack(battle, [assault("a", "x")], dice=[PASS, PASS, FAIL, (1, 1), (6, 6, 6)])
    assert after["a"].at == ends_at


def test_with_initiative_defensive_fire_forces_no_test_in_the_next_turn():
    units = [blue("a", (5, 5), "8 hardened, Cloth, SMG"), red("x", (6, 5), "2 grunts, Cloth, Rifle")]
    battle = fight(units, house_rules={"initiative": True})
    seal(battle, "moves")
    seal(battle, "attacks", [assault("a", "x")])
    throw(battle, *PASS)
    throw(battle, 1, 1)  # the defenders miss
    throw(battle, *PASS, *FAIL, 1, 1, 6, 6, 6)
    assert battle.state.units["x"].fate
    assert battle.state.units["a"].fired_on_by == ()
