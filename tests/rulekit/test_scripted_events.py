"""Each condition and action of a scenario's events, as docs/missions.md gives them."""

from random import Random

import pytest

from game.engine.commands import every_command, passing_command
from game.engine.history import log_lines
from game.engine.state import EXITED, REFEREE, WITHDRAWN, Command, Result
from game.plugin.registry import rule_set
from game.rulekit.conditions import strength_left
from game.rulekit.mission import TIE_BREAK, mission_of, objectives_line
from tests.kit import begin, log, scenario, seal, unit

RULE_SETS = "cards", "frames", "honor", "mercenary", "squads"
MILL = {"id": "mill", "name": "the Mill", "cells": [[3, 1], [3, 2]]}
EAST = {"id": "east", "name": "Coast Road", "edge": "east", "exit": ["blue"]}
SAY = [{"say": "A bell rings."}]


def honor(*events, units=(), **keys):
    units = [unit("a", "blue", (2, 1), tags=["convoy"]), unit("x", "red", (8, 7)), *units]
    return begin(scenario("honor", units, places=[MILL, EAST], events=list(events), **keys))


def move(name, cell):
    return Command("move", name, cell=cell)


def pass_until(battle, last_round):
    while battle.state.result is None and battle.state.round < last_round:
        side = battle.sides_to_act[0]
        battle.submit(side, passing_command(battle.view(side)))


def happened(battle):
    return battle.state.story.happened


def plain_units(rules, **cells):
    """Foot units of a rule set, by id; the blue ones begin with "a"."""
    entry = next(one for one in rule_set(rules).forces.random_entries(Random(0)) if "aboard" not in one)
    keys = {"mercenary": {"roster": entry.get("roster")}, "squads": {"squad": "8 grunts, Mesh, Rifle"}}
    return [
        unit(name, "blue" if name[0] == "a" else "red", at, **keys.get(rules, {}))
        for name, at in cells.items()
    ]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_unit_that_ends_a_move_on_its_exit_leaves_and_wins_before_its_side_is_found_empty(rules):
    win = {"when": {"exited": 1, "side": "blue"}, "do": [{"win": "blue", "outcome": "breakout"}]}
    made = scenario(rules, plain_units(rules, a=(10, 1), x=(0, 8)), places=[EAST], events=[win])
    battle = begin(made)
    while battle.state.result is None:
        view = battle.view(battle.sides_to_act[0])
        out = [one for one in every_command(view) if (one.unit, one.verb, one.cell) == ("a", "move", (11, 1))]
        battle.submit(view.side, out[0] if out and not view.draft else passing_command(view))
    reason = "a unit of " + made.setup.name_of("blue") + " has got off the east edge"
    assert battle.state.result == Result("blue", reason, outcome="breakout")
    assert (battle.state.round, battle.state.units["a"].fate) == (1, EXITED)
    assert strength_left(battle.view(REFEREE), "blue") == made.start.start_strength["blue"]
    assert any("to Coast Road at 11,1" in line for line in log(battle))


def test_a_unit_that_only_stands_on_an_exit_stays_and_so_does_an_enemy_that_moves_there():
    battle = honor(units=[unit("b", "blue", (11, 0)), unit("y", "red", (10, 4))])
    seal(battle, "orders", red=[move("y", (11, 4))])
    pass_until(battle, 3)
    assert (battle.state.units["b"].at, battle.state.units["y"].at) == ((11, 0), (11, 4))


def test_round_and_after_count_from_the_start_of_a_round_whatever_the_order_in_the_file():
    battle = honor(
        {"id": "later", "when": {"after": "first", "rounds": 2}, "do": SAY},
        {"id": "at once", "when": {"after": "first"}, "do": SAY},
        {"id": "first", "when": {"round": 2}, "do": SAY},
    )
    pass_until(battle, 6)
    assert happened(battle) == {"first": 2, "at once": 2, "later": 4}
    assert log(battle).count("A bell rings.") == 3


@pytest.mark.parametrize(
    ("narrowing", "fires"),
    [
        ({}, True),
        ({"side": "blue"}, True),
        ({"side": "red"}, False),
        ({"tag": "convoy"}, True),
        ({"unit": "x"}, False),
    ],
)
def test_enters_is_narrowed(narrowing, fires):
    battle = honor({"id": "e", "when": {"enters": "mill", **narrowing}, "do": SAY})
    seal(battle, "orders", [move("a", (3, 1))])
    assert ("e" in happened(battle)) == fires


def test_every_condition_of_a_list_must_hold():
    battle = honor({"id": "e", "when": [{"enters": "mill"}, {"round": 3}], "do": SAY})
    seal(battle, "orders", [move("a", (3, 1))])
    pass_until(battle, 5)
    assert happened(battle) == {"e": 3}


def test_holding_needs_rounds_running_with_no_enemy_there():
    event = {"id": "e", "when": {"holds": "mill", "side": "blue", "rounds": 2}, "do": SAY}
    battle = honor(event, units=[unit("y", "red", (4, 3))])
    seal(battle, "orders", [move("a", (3, 1))])
    pass_until(battle, 2)
    seal(battle, "orders", red=[move("y", (3, 2))])
    pass_until(battle, 3)
    seal(battle, "orders", red=[move("y", (4, 3))])
    pass_until(battle, 7)
    assert happened(battle) == {"e": 4}


def destroy(battle, *names):
    battle.apply_edit(lambda context: [context.remove_unit(context.units[n], "destroyed") for n in names])
    pass_until(battle, battle.state.round + 1)


def test_destroyed_waits_for_the_whole_tag_and_losses_for_the_share():
    battle = honor(
        {"id": "convoy", "when": {"destroyed": "convoy"}, "do": SAY},
        {"id": "a third", "when": {"losses": 33, "side": "blue"}, "do": SAY},
        {"id": "more", "when": {"losses": 34, "side": "blue"}, "do": SAY},
        {"id": "half the convoy", "when": {"losses": 50, "tag": "convoy"}, "do": SAY},
        {"id": "red", "when": {"losses": 1, "side": "red"}, "do": SAY},
        units=[unit("b", "blue", (0, 0), tags=["Convoy"]), unit("c", "blue", (0, 2))],
    )
    destroy(battle, "a")
    assert set(happened(battle)) == {"a third", "half the convoy"}
    destroy(battle, "b")
    assert set(happened(battle)) == {"a third", "half the convoy", "convoy", "more"}


def test_a_withdrawn_unit_is_neither_destroyed_nor_a_loss():
    battle = honor(
        {"id": "go", "when": {"round": 1}, "do": [{"withdraw": ["convoy"]}]},
        {"when": {"destroyed": "a"}, "do": SAY},
        {"when": {"losses": 1}, "do": SAY},
        units=[unit("b", "blue", (0, 0))],
    )
    assert (battle.state.units["a"].fate, set(happened(battle))) == (WITHDRAWN, {"go"})


def test_seen_needs_a_sight_line_even_without_fog():
    wall = {(5, y): "mountain" for y in range(1, 9)}
    units = [unit("b", "blue", (4, 2)), unit("y", "red", (9, 0))]
    battle = honor({"id": "e", "when": {"seen": "b"}, "do": SAY}, units=units, terrain=wall)
    pass_until(battle, 2)
    seal(battle, "orders", [move("b", (4, 0))])
    assert happened(battle) == {"e": 2}


def test_a_reserve_is_unknown_to_the_enemy_until_it_arrives_and_keeps_its_side_in():
    battle = honor(
        {"when": {"round": 3}, "do": [{"arrive": ["relief"]}]},
        units=[unit("relief", "red", (2, 1), reserve=True)],
    )
    assert "relief" not in battle.view("blue").units
    destroy(battle, "x")
    assert battle.state.result is None
    pass_until(battle, 3)
    assert battle.view("blue").units["relief"].at == (1, 0)  # its own cell is taken


def test_a_reserve_that_may_never_come_does_not_keep_a_beaten_side_in():
    battle = honor(
        {"when": {"enters": "mill"}, "do": [{"arrive": ["relief"]}]},
        units=[unit("relief", "red", (9, 1), reserve=True)],
    )
    destroy(battle, "x")
    assert battle.state.result == Result("blue", "Red has no units left")


def test_new_terrain_replaces_the_stack_and_moves_a_unit_that_cannot_stay():
    flood = {"when": {"round": 2}, "do": [{"terrain": "impassable", "place": "mill"}]}
    battle = honor(flood, terrain={(3, 1): "forest road"})
    seal(battle, "orders", [move("a", (3, 1))])
    pass_until(battle, 2)
    assert battle.view("red").land.board[3, 1].terrain == ("impassable",)
    assert battle.state.units["a"].at == (2, 0)


def test_a_win_by_the_round_is_told_as_holding_out():
    won = honor({"when": {"round": 1}, "do": [{"win": "red"}]})
    assert won.state.result == Result("red", "it has held out until round 1")


def test_points_decide_the_battle_and_a_draw_has_its_outcome():
    scored = honor({"when": {"round": 1}, "do": [{"points": 2, "side": "red"}]}, rounds=1)
    pass_until(scored, 2)
    assert scored.state.result == Result("red", "it leads on points, 2 to 0")
    drawn = honor({"when": {"round": 1}, "do": [{"draw": True, "outcome": "truce"}]})
    assert drawn.state.result == Result(None, "the battle has reached round 1", outcome="truce")


def test_a_view_holds_only_its_own_briefing_and_words_and_the_events_of_the_missions():
    battle = honor(
        {"id": "whisper", "when": {"round": 1}, "do": [{"say": "For red.", "to": "red"}]},
        {"id": "snare", "when": {"round": 1}, "do": [{"points": 1, "side": "red"}], "secret": True},
        {"id": "end", "when": {"after": "snare", "rounds": 5}, "do": [*SAY, {"win": "red"}]},
        sides=[{"id": "blue", "briefing": "Blue's plan."}, {"id": "red", "briefing": "Red's plan."}],
    )
    view = battle.view("blue")
    known = repr((view.setup.sides, view.setup.script, view.state, list(log_lines(battle.journal, "blue"))))
    assert [word for word in ("Red's plan", "For red", "whisper", "snare", "bell") if word in known] == []
    assert "Blue's plan" in known
    assert "  For red." in log_lines(battle.journal, "red")


def test_the_mission_gives_each_way_to_win_and_lose_with_progress():
    battle = honor(
        {"when": {"destroyed": "convoy"}, "do": [{"win": "red"}]},
        {"when": {"exited": 3, "side": "blue"}, "do": [{"win": "blue"}]},
        {"when": {"round": 9}, "do": [{"win": "red"}], "secret": True},
        units=[unit("b", "blue", (10, 0), tags=["convoy"])],
    )
    seal(battle, "orders", [move("b", (11, 0))])
    assert [line[:3] for line in mission_of(battle.view("blue"), "blue")] == [
        ("win", "You win when 3 Blue units have got off the east edge.", "1 of 3 off the east edge"),
        ("lose", "You lose when every convoy unit is destroyed.", "0 of 2 destroyed"),
        ("end", "The last side with units in the battle wins.", None),
        ("end", "After round 12, the side with the most points wins.", "0 to 0"),
        ("end", TIE_BREAK, None),
    ]


def test_the_mission_counts_the_objectives_that_a_side_holds():
    units = [unit("b", "blue", (0, 0)), unit("r", "red", (11, 8))]
    flags = [{"at": [3, 3], "owner": "red"}, {"at": [6, 3], "owner": "red"}, {"at": [9, 3]}]
    battle = begin(scenario("honor", units, objectives=flags))
    held = [objectives_line(battle.view(side), side).progress for side in ("blue", "red")]
    assert held == ["0 of 3 held", "2 of 3 held"]
    assert objectives_line(begin(scenario("honor", units)).view("blue"), "blue") is None


@pytest.mark.parametrize(("deadline", "counts_points"), [(12, False), (13, True)])
def test_the_mission_speaks_of_points_only_if_the_battle_can_last_until_they_count(deadline, counts_points):
    battle = honor({"when": {"round": deadline}, "do": [{"win": "red"}]})
    terms = [line.text for line in mission_of(battle.view("blue"), "blue")]
    assert terms[0] == f"You lose as round {deadline} begins."
    assert (TIE_BREAK in terms) == counts_points
    pass_until(battle, 14)
    assert (battle.state.result.reason != f"it has held out until round {deadline}") == counts_points


def test_under_fog_the_enemy_is_not_shown_the_progress_of_unseen_units():
    battle = honor(
        {"when": {"exited": 2, "side": "blue"}, "do": [{"win": "blue"}]},
        {"when": {"holds": "mill", "side": "blue", "rounds": 3}, "do": [{"win": "blue"}]},
        units=[unit("b", "blue", (10, 0))],
        terrain={(x, 5): "mountain" for x in range(12)},
        fog=True,
    )
    seal(battle, "orders", [move("a", (3, 1)), move("b", (11, 0))])
    pass_until(battle, 2)
    progress = {
        side: [one.progress for one in mission_of(battle.view(side), side)[:2]] for side in ("blue", "red")
    }
    assert progress == {
        "blue": ["1 of 2 off the east edge", "1 of 3 rounds held"],
        "red": ["0 of 2 off the east edge", "0 of 3 rounds held"],
    }


def test_the_losses_of_units_with_no_strength_are_counted_by_head():
    lorries = [unit(f"lorry-{n}", "blue", (0, n), kind="carrier", tags=["lorry"]) for n in range(4)]
    event = {"id": "e", "when": {"losses": 50, "tag": "lorry"}, "do": SAY}
    battle = begin(scenario("cards", [*lorries, *plain_units("cards", a=(1, 1), x=(9, 8))], events=[event]))
    destroy(battle, "lorry-0")
    assert not happened(battle)
    destroy(battle, "lorry-1")
    assert "e" in happened(battle)
