"""What the computer does under frames."""

import pytest

from game.ai.players import decide
from tests.kit import begin
from tests.rules.frames.yard import (
    asked,
    blue,
    do,
    fight,
    made,
    red,
    sit_out,
)


def play(battle, until):
    """The computer's commands, for both sides."""
    given = []
    while not until():
        for command in decide("normal", view := asked(battle), 0):
            battle.submit(view.side, command)
            given.append(command)
    return given


@pytest.mark.parametrize(
    ("setup", "size"), [("duel", (29, 15)), ("assets", (26, 14)), ("assets", (256, 256))]
)
def test_it_deploys_with_a_station_guarded(setup, size):
    units = [
        side(f"{side.__name__}{n}", None, 3, load)
        for side in (blue, red)
        for n, load in enumerate(("artillery", "direct"))
    ]
    battle = begin(made(units, size=size, house_rules={"setup": setup}))
    play(battle, lambda: battle.state.round)
    view = battle.view("red")
    assert len(view.occupants) == 4
    assert any(
        view.grid.distance(squad.cell, station.at) <= 1
        for squad in view.units_on_board("red")
        for station in view.state.objectives
        if station.owner == "red"
    )


def test_its_guns_wait_for_the_spotter_and_then_fire():
    units = [
        blue("guns", (0, 0), 2, "artillery"),
        blue("eyes", (0, 5), 3, "spot spot"),
        red("x", (22, 0), 5, "direct"),
    ]
    battle = begin(made(units))
    given = [(c.verb, c.unit) for c in play(battle, lambda: battle.sides_to_act == ["red"])]
    assert given[0] == ("pass", "")
    assert given.index(("spot", "eyes")) < given.index(("attack", "guns"))


def test_it_defends_when_drawn_in():
    battle = fight([blue("a", (0, 0), 3, "direct direct"), red("x", (4, 0), 5, "direct defense")])
    do(battle, "attack", "a", "x")
    assert decide("normal", asked(battle), 0)[0].verb == "defense"


def test_it_walks_to_a_station_and_takes_it():
    battle = begin(
        made(
            [blue("a", (0, 0), 3, "direct"), red("x", (25, 13), 5)],
            objectives=[{"at": [8, 0], "owner": "red"}],
        )
    )
    play(battle, lambda: battle.state.round == 3)
    assert battle.state.objectives[0].owner == "blue"


def test_it_attacks_the_squad_that_holds_a_station():
    units = [blue("a", (5, 5), 2, "direct"), red("x", (9, 2), 4), red("holder", (9, 8), 4)]
    battle = begin(made(units, objectives=[{"at": [10, 9]}]))
    assert [c.target for c in play(battle, lambda: battle.sides_to_act == ["red"]) if c.verb == "attack"] == [
        "holder"
    ]


@pytest.mark.parametrize(("owner", "verb"), [("blue", "run down"), ("", "leave"), ("red", "leave")])
def test_it_runs_the_clock_down_only_when_ahead(owner, verb):
    battle = fight([blue("a", (0, 0)), red("x", (20, 9))], objectives=[{"at": [9, 9], "owner": owner}])
    sit_out(battle)
    assert decide("normal", battle.view("blue"), 0)[0].verb == verb
