"""Building, both set-ups, stations, the score and the clock."""

import re
from random import Random

import pytest

from game.ai.players import decide
from game.board.grid import Grid
from game.engine.commands import CANCEL, COMMIT, decision_of, every_option
from game.engine.decisions import Refusal
from game.engine.state import Command
from game.errors import FieldError
from game.rules.frames.refit import BUILD
from tests.kit import begin, random_board
from tests.rules.frames.yard import (
    FRAMES,
    asked,
    blue,
    cells,
    do,
    fight,
    made,
    next_round,
    red,
    reloaded,
    sit_out,
)

ASSETS = {"setup": "assets"}


def forces(blues, reds):
    """Squads that have no place, by their frames."""
    return [
        *(blue(f"b{n}", None, f) for n, f in enumerate(blues)),
        *(red(f"r{n}", None, f) for n, f in enumerate(reds)),
    ]


def scores(battle):
    return [FRAMES.mechanics.score(battle.view(side), side) for side in ("blue", "red")]


def gap(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def place(battle, side, name, cell, allowed):
    assert battle.sides_to_act == [side]
    view = asked(battle)
    taken = view.occupants if name else [station.at for station in view.state.objectives]
    assert cells(battle, name) == {c for c in view.setup.board if allowed(c) and c not in taken}
    do(battle, "place", name, cell)


def near(reach, *others):
    return lambda cell: any(gap(cell, other) <= reach for other in others)


def test_the_duel_step_by_step():
    battle = fight(
        forces([4] * 4, [4] * 4),
        {(14, 1): "building", (14, 0): "building", (14, 2): "building"},
        size=(29, 15),
    )
    assert [(station.at, station.owner) for station in battle.state.objectives] == [((14, 7), "")]
    # 12 to 16 from the middle leaves three columns, and only their ends are 12 from one another.
    place(battle, "blue", "", (2, 0), lambda c: c[0] <= 2 and not 2 < c[1] < 12)
    place(battle, "red", "", (26, 2), lambda c: c[0] >= 26 and not 2 < c[1] < 12)
    place(battle, "blue", "", (0, 13), lambda c: c[0] <= 2 and c[1] >= 12)
    place(battle, "red", "", (28, 14), lambda c: c[0] >= 26 and c[1] == 14)
    for number in range(2):
        place(battle, "blue", f"b{number}", (3, number), near(1, (2, 0), (0, 13)))
        place(battle, "red", f"r{number}", (25, 1 + number), near(1, (26, 2), (28, 14)))
    place(battle, "blue", "b3", (13, 1), lambda c: c[0] == 13)
    line = cells(battle, "r2")
    assert {(15, 1), (15, 10), (15, 14)} <= line  # hidden, or over 8 cells off
    assert {x for x, _ in line} == {15}
    assert not line & {(15, 8), (15, 9)}
    do(battle, "place", "r2", (15, 1))
    place(battle, "blue", "b2", (0, 5), lambda c: c[0] < 4)
    place(battle, "red", "r3", (28, 5), lambda c: c[0] > 24)
    assert (battle.state.round, scores(battle)) == (1, [2, 2])


def test_a_scenario_keeps_its_own_objectives_and_placed_squads_and_a_full_zone_says_so():
    units = [blue("a", (5, 5)), blue("b"), red("x", (9, 5))]
    battle = fight(units, size=(12, 9), objectives=[{"at": [7, 1]}])
    assert "own edge, as there is no room next to" in decision_of(asked(battle)).prompt(asked(battle))
    place(battle, "blue", "b", (0, 0), lambda c: c[0] < 4)
    assert (battle.state.round, len(battle.state.objectives), battle.state.units["a"].at) == (1, 1, (5, 5))


def test_the_assets_set_up_step_by_step():
    battle = fight(forces([1] * 3, [4] * 3), size=(60, 14), house_rules=ASSETS)  # blue leads, and so defends
    own = [(0, 0), (8, 0), (4, 6)]
    place(battle, "blue", "", own[0], lambda c: True)
    place(battle, "blue", "", own[1], near(8, own[0]))
    place(battle, "blue", "", own[2], lambda c: max(c) <= 8)
    for number in range(2):
        place(battle, "blue", f"b{number}", (16, number), near(8, *own))
    for number, name in enumerate(["r0", "r1", "r2", "", "", ""]):
        place(battle, "red", name, (30, number), lambda c: not near(8, *own)(c))
    place(battle, "blue", "b2", (1, 1), near(8, *own))
    assert (battle.state.round, scores(battle)) == (1, [36, 24])


@pytest.mark.parametrize(
    ("blues", "reds", "prices", "defender"),
    [
        ([3, 3], [3, 3], (5, 5), "red"),
        ([2, 2], [4], (4, 6), "red"),
        ([1, 1, 1], [4, 4], (5, 5), "blue"),
        ([2], [2, 2], (7, 3), "blue"),
    ],
)
def test_points_per_asset_and_who_defends(blues, reds, prices, defender):
    battle = fight(forces(blues, reds), house_rules=ASSETS)
    assert scores(battle) == [prices[0] * len(blues), prices[1] * len(reds)]
    assert battle.sides_to_act == [defender]


def test_the_price_stays_as_squads_and_stations_are_lost_and_stations_change_hands_at_once():
    units = [blue("a", (0, 0), 1), red("x", (4, 0), 1), red("y", (20, 9))]
    battle = fight(units, objectives=[{"at": [4, 1], "owner": "red"}], house_rules=ASSETS)
    assert scores(battle) == [7, 9]
    do(battle, "move", "a", (3, 0))
    assert scores(battle) == [7, 9]
    do(battle, "attack", "a", "x")
    do(battle, "take it", faces=[6])
    assert scores(battle) == [14, 3]


def test_the_clock_drops_each_round_and_for_each_player_who_asks():
    units, stations = [blue("a", (0, 0)), red("x", (9, 9))], [{"at": [3, 0]}]
    assert FRAMES.presentation.clock(asked(fight(units))) == "Clock at 11"
    battle = fight(units, objectives=stations, rounds=6)
    do(battle, "move", "a", (2, 0))
    assert scores(battle) == [1, 0]
    next_round(battle)
    sit_out(battle)
    do(battle, "run down")
    do(battle, "run down")
    assert (battle.state.round, FRAMES.presentation.clock(asked(battle))) == (3, "Clock at 2")
    sit_out(battle)
    do(battle, "run down")
    assert battle.state.result.winner == "blue"


def refit(battle, name, **numbers):
    for verb, number in numbers.items():
        battle.submit("blue", Command(verb, name, number=number))


def test_squads_are_built_in_secret_within_the_limits_and_priced_as_built():
    battle = fight([blue("a", (0, 0), 2), red("x", (9, 9), 4)], house_rules={**ASSETS, "build": True})
    refit(battle, "a", frames=5, direct=2, spot=2)
    for too_many in ({"frames": 6}, {"frames": 0}, {"direct": 3}, {"melee": 1}):
        with pytest.raises(Refusal):
            refit(battle, "a", **too_many)
    battle.submit("blue", COMMIT)
    view = battle.view("red")
    assert FRAMES.presentation.counter(view, view.units["a"]).strength == 2
    battle.submit("red", COMMIT)
    assert sorted(battle.state.units["a"].systems) == ["direct", "direct", "spot", "spot"]
    assert scores(battle) == [4, 6]


def test_a_duel_force_cannot_grow_even_by_cancelling_the_cut_that_paid_for_it():
    battle = fight(
        [blue("a", (0, 0), 3), blue("b", (0, 1), 3), red("x", (9, 9))], house_rules={"build": True}
    )
    with pytest.raises(Refusal):
        refit(battle, "b", direct=1)
    refit(battle, "a", frames=1)
    refit(battle, "b", direct=2)
    battle.submit("blue", Command(CANCEL, choice="frames a"))
    assert not battle.view("blue").draft


def test_a_limited_refit_counts_what_is_added_and_not_what_is_taken_away():
    units = [blue("a", (0, 0), 3), blue("b", (0, 1), 3), red("x", (9, 9))]
    battle = fight(units, house_rules={**ASSETS, "build": True, "most_added": 3})
    refit(battle, "a", frames=1, defense=2)
    assert "1 of 3 left to add" in BUILD.prompt(battle.view("blue"))
    with pytest.raises(Refusal):
        refit(battle, "b", frames=5)
    refit(battle, "b", frames=4)
    with pytest.raises(Refusal):
        refit(battle, "b", direct=1)
    refit(battle, "a", frames=3)  # as it was written, so nothing is added
    refit(battle, "a", defense=1)
    refit(battle, "b", direct=1)
    assert "0 of 3 left to add" in BUILD.prompt(battle.view("blue"))


@pytest.mark.parametrize("grid", Grid)
@pytest.mark.parametrize("setup", ["duel", "assets"])
def test_a_small_map_is_refused_with_a_size_that_is_just_enough(setup, grid):
    def load(*size):
        return made(forces([4] * 3, [4] * 3), size=size, grid=grid, house_rules={"setup": setup})

    with pytest.raises(FieldError, match="this one is 7 by 5") as refused:
        load(7, 5)
    width, height = map(int, re.search(r"at least (\d+) by (\d+)", str(refused.value)).groups())
    if (setup, grid) == ("duel", Grid.SQUARE):
        assert (width, height) == (25, 13)
    battle = begin(load(width, height))
    while not battle.state.round:
        battle.submit(battle.sides_to_act[0], *decide("random", asked(battle), 0))
    assert len(battle.state.objectives) == {"duel": 5, "assets": 6}[setup]
    for smaller in {(max(width - 1, 7), height), (width, max(height - 1, 5))} - {(width, height)}:
        with pytest.raises(FieldError, match="needs a map"):
            load(*smaller)


def test_a_map_that_is_too_wet_is_refused():
    with pytest.raises(FieldError, match="Water"):
        made(forces([4], [4]), {(x, y): "water" for x in range(3) for y in range(14)})


@pytest.mark.parametrize("seed", range(5))
def test_random_games_through_building_and_set_up_end_and_can_be_saved(seed):
    random, setup = Random(seed), ("duel", "assets")[seed % 2]
    ground = random_board(random, list(Grid)[seed % 5], (30, 20) if setup == "duel" else (18, 12), (-7, -4))
    units = [
        {"id": f"{side}{n}", "side": side, **entry}
        for side in ("blue", "red")
        for n, entry in enumerate(FRAMES.forces.random_entries(random))
    ]
    start = made(units, on=ground, rounds=3, house_rules={"setup": setup, "build": True})
    battle = begin(start, seed)
    for _ in range(500):
        if battle.state.result:
            break
        view = asked(battle)
        assert any(option.available for option in every_option(view))
        assert decision_of(view).prompt(view)
        assert FRAMES.presentation.turn_order(view)
        for command in decide("random", view, seed):
            battle.submit(view.side, command)
        if random.random() < 0.1:
            before, battle = battle, reloaded(battle)
            assert (battle.state, battle.journal) == (before.state, before.journal)
    assert battle.state.result
    standing = [squad.at for squad in battle.state.units.values() if not squad.fate]
    assert len(set(standing) - {None}) == len(standing)
    assert len({station.at for station in battle.state.objectives}) == {"duel": 5, "assets": 6}[setup]
