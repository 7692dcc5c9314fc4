"""Attack dice, spot, the cover bonus, and shooting cover away."""

import icepool
import pytest

from game.board.sight import sight_line
from game.engine.decisions import Refusal
from tests.kit import start_of
from tests.rules.frames.yard import (
    FRAMES,
    asked,
    blue,
    do,
    fight,
    forecast,
    made,
    next_round,
    red,
    reloaded,
)


def chances(die):
    return pytest.approx({outcome: float(die.probability(outcome)) for outcome in die})


def needs(terrain, at=(4, 0), systems="direct", **keys):
    sums = forecast([blue("a", (0, 0), 4, systems), red("x", at, **keys)], terrain).sums
    return next(part.total for part in sums if part.name == "Needs")


@pytest.mark.parametrize(
    ("distance", "systems", "target", "spot", "d6s", "d8s", "number"),
    [
        (1, "", "", 0, 3, 0, 3),
        (1, "direct direct", "defense", 0, 3, 0, 4),
        (1, "melee melee", "defense defense", 1, 4, 2, 5),
        (2, "direct melee", "", 0, 4, 0, 3),
        (8, "direct direct artillery", "defense", 3, 4, 2, 4),
        (9, "direct direct artillery", "", 1, 4, 1, 3),
        (25, "artillery artillery", "defense defense", 2, 4, 2, 5),
    ],
)
def test_the_odds_of_an_attack_by_three_frames_on_four(distance, systems, target, spot, d6s, d8s, number):
    hits = sum((die >= number for die in [icepool.d6] * d6s + [icepool.d8] * d8s), icepool.Die([0]))
    odds = forecast([blue("a", (0, 0), 3, systems), red("x", (distance, 0), 4, target, spot=spot)])
    assert odds.charts[0].odds == chances(hits.map(lambda count: min(count, 4)))


@pytest.mark.parametrize(
    ("distance", "systems", "spot", "why"),
    [
        (2, "melee artillery", 1, "no direct weapon"),
        (9, "direct", 1, "no artillery weapon"),
        (9, "artillery", 0, "not spotted"),
        (8, "direct", 1, "cannot see"),
    ],
)
def test_attacks_that_are_not_allowed(distance, systems, spot, why):
    with pytest.raises(Refusal, match=why):
        forecast([blue("a", (0, 0), 3, systems), red("x", (distance, 0), spot=spot)], {(5, 0): "building"})


def test_artillery_needs_no_sight_line():
    assert needs({(5, 0): "mountain"}, (12, 0), "artillery", spot=1) == 3


@pytest.mark.parametrize(
    ("terrain", "number"),
    [
        ({}, 3),
        ({(4, 0): "wall"}, 4),
        ({(2, 0): "forest"}, 4),
        ({(0, 0): "forest"}, 3),
        ({(2, 0): "forest", (3, 0): "forest", (4, 0): "hills wall"}, 4),
        ({(4, 0): "hills"}, 4),
        ({(4, 0): "building"}, 4),
        ({(0, 0): "building", (4, 0): "fort"}, 3),
        ({(0, 0): "hills", (4, 0): "building town"}, 3),
        ({(0, 0): "hills", (2, 0): "forest", (4, 0): "wall"}, 3),
    ],
)
def test_the_cover_bonus_and_that_spot_cancels_it(terrain, number):
    assert (needs(terrain), needs(terrain, spot=1)) == (number, 3)


def test_a_grazed_line_gives_the_bonus_and_so_does_cover_on_either_line():
    assert needs({(1, 0): "building"}, (2, 2)) == needs({(0, 1): "building"}, (2, 2)) == 4
    assert needs({(1, 0): "wall"}, (2, 2)) == needs({(0, 1): "wall"}, (2, 2)) == 4


def test_melee_cancels_the_bonus():
    assert needs({(1, 0): "forest hills"}, (1, 0)) == 3


def test_sight_and_cover_after_terrain_is_destroyed():
    terrain = {(2, 0): "forest", (4, 0): "wall road", (5, 0): "rubble", (0, 2): "building"}
    battle = fight([blue("a", (0, 0), 3, "direct"), red("x", (5, 0), 5, "defense")], terrain)

    def left():
        land = asked(reloaded(battle)).land
        line = sight_line(land, (0, 0), (5, 0))
        assert line.visible
        assert not sight_line(land, (0, 0), (0, 4)).visible
        return [x for x in range(6) if land[x, 0].cover], FRAMES.analysis.cover.applies(land, line)

    assert left() == ([2, 4, 5], True)
    do(battle, "attack", "a", "x")
    assert do(battle, "take it", faces=[3, 4, 2, 5])["x"].frames == 4  # the 4 misses, though cover goes
    assert left() == ([2], True)
    assert "road" in asked(battle).land[4, 0].terrain
    next_round(battle)
    do(battle, "attack", "a", "x")
    assert do(battle, "take it", faces=[4, 4, 4, 4])["x"].frames == 4
    assert left() == ([], False)
    next_round(battle)
    do(battle, "attack", "a", "x")
    assert do(battle, "take it", faces=[4, 3, 1, 1])["x"].frames == 3


def test_a_forest_that_house_rules_make_tall_stops_blocking_once_it_is_shot_away():
    units = [blue("a", (0, 0), 1, "direct"), red("x", (2, 0))]
    battle = fight(units, {(2, 0): "forest"}, house_rules={"terrain": {"forest": {"height": 1}}})
    assert not sight_line(asked(battle).land, (0, 0), (4, 0)).visible
    do(battle, "attack", "a", "x")
    do(battle, "take it", faces=[3, 1])
    assert sight_line(asked(battle).land, (0, 0), (4, 0)).visible


@pytest.mark.parametrize(
    ("at", "ground", "spot"), [((1, 0), "grass", 0), ((3, 0), "hills", 0), ((3, 0), "grass", 1)]
)
def test_cover_that_gives_no_bonus_is_not_shot_away(at, ground, spot):
    units = [blue("a", (0, 0), 1, "direct melee"), red("x", at, 4, "defense", spot=spot)]
    battle = fight(units, {(0, 0): ground, at: "wall"})
    do(battle, "attack", "a", "x")
    do(battle, "take it", faces=[3] * (2 + spot))
    assert not battle.state.edits


@pytest.mark.parametrize(("frames", "systems", "theirs"), [(1, "", 1), (3, "spot", 4), (5, "spot spot", 5)])
def test_the_odds_of_spotting(frames, systems, theirs):
    odds = forecast([blue("a", (0, 0), frames, systems), red("x", (8, 0), theirs)], spot=True)
    assert odds.charts[0].odds == chances(
        (frames + len(systems.split())) @ icepool.d6.map(lambda face: int(face <= theirs))
    )


@pytest.mark.parametrize(
    ("distance", "ground", "fewest"),
    [(8, "grass", 0), (8, "forest", 0), (8, "building", 1), (9, "grass", 2), (25, "building", 2)],
)
def test_how_many_spot_systems_it_takes(distance, ground, fewest):
    def spot(count):
        return forecast(
            [blue("a", (0, 0), 1, "spot " * count), red("x", (distance, 0))], {(4, 0): ground}, spot=True
        )

    assert spot(fewest).charts
    if fewest:
        with pytest.raises(Refusal, match="spot system"):
            spot(fewest - 1)


def test_spot_serves_others_and_later_rounds_and_falls_with_attacks_and_moves():
    units = [
        blue("a", (0, 0), 1, "spot spot artillery"),
        blue("b", (0, 1), 4, "artillery"),
        red("x", (12, 0), 4, "melee melee"),
    ]
    battle = fight(units)
    assert do(battle, "spot", "a", "x", [1, 4, 4])["x"].spot == 3
    do(battle, "end", "a")
    do(battle, "attack", "b", "x")
    assert do(battle, "take it", faces=[1] * 6)["x"].spot == 2
    do(battle, "end", "b")
    assert do(battle, "move", "x", (15, 0))["x"].spot == 1
    next_round(battle)
    assert FRAMES.presentation.counter(asked(battle), battle.state.units["x"]).badges[0].text == "1"
    do(battle, "attack", "a", "x")
    assert do(battle, "take it", faces=[1, 1, 1])["x"].spot == 0


@pytest.mark.parametrize(("weapon", "distance"), [("direct", 3), ("artillery", 12)])
def test_spot_counts_for_the_spotters_own_attack(weapon, distance):
    battle = fight([blue("a", (0, 0), 1, f"spot spot {weapon}"), red("x", (distance, 0), 4, "melee melee")])
    assert do(battle, "spot", "a", "x", [2, 6, 6])["x"].spot == 1
    do(battle, "attack", "a", "x")
    do(battle, "take it")
    assert battle.faces_needed.sides == (6, 6, 8)


@pytest.mark.parametrize("rolled", [False, True])
def test_a_move_action_lowers_spot_even_if_it_ends_where_it_began(rolled):
    battle = fight([blue("a", (0, 0), 1, "direct", spot=2), red("x", (3, 0))])
    if rolled:
        do(battle, "roll", "a", faces=[3], choice="gamble")
    squad = do(battle, "stay", "a")["a"]
    assert (squad.at, squad.spot, squad.actions) == ((0, 0), 1, ("move",))


def test_range_bands():
    position = start_of(made([blue("a", (0, 0), 1, "direct artillery"), red("x", (3, 0))]))
    melee, direct, artillery = FRAMES.analysis.ranges(position, position.units["a"])
    assert (melee.farthest, direct.nearest, direct.farthest, artillery.nearest) == (1, 2, 8, 9)
