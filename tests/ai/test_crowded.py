"""The computer in a crowded battle, here with a crowd of few."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from game.ai.players import decide
from game.aikit import neighbourhood
from game.board.grid import Grid
from game.board.sight import sight_line
from game.board.team_sight import TeamSight
from game.engine.commands import every_option
from game.engine.fog import visibility_of
from game.engine.position import Position
from game.engine.state import State, Unit
from game.plugin.registry import rule_set_names
from tests.benchmarks.scale import battle_of
from tests.kit import begin, random_board, scenario, seal, unit
from tests.soak.stories import random_story


@pytest.mark.parametrize("who", ["normal", "hard"])
@pytest.mark.parametrize("rules", rule_set_names())
def test_its_orders_are_legal_when_it_looks_at_only_the_nearest_units(rules, who, monkeypatch):
    monkeypatch.setattr(neighbourhood, "CROWD", 0)
    monkeypatch.setattr(neighbourhood, "NEAREST", 2)
    monkeypatch.setattr(neighbourhood, "FEWER", 2)
    battle = begin(random_story(rules, 3, fog=who == "hard"))
    while battle.sides_to_act and battle.state.round < 3:
        for command in decide(who, battle.view(side := battle.sides_to_act[0]), 1):
            battle.submit(side, command)
    assert battle.state.result or battle.state.round == 3


def test_an_order_that_rests_on_an_enemy_outside_the_neighbourhood_is_passed_over(monkeypatch):
    for name, value in (("CROWD", 0), ("FEWER", 3)):
        monkeypatch.setattr(neighbourhood, name, value)
    champions = [{"name": "Ash", "role": "command", "command": "6D"}]
    blue = [unit("a", "blue", (3, 1), champions=champions), unit("b", "blue", (7, 1), champions=champions)]
    red = [unit(f"x{n}", "red", at) for n, at in enumerate([(2, 0), (2, 1), (2, 2), (8, 1)])]
    battle = begin(scenario("honor", [*blue, unit("c", "blue", (7, 7)), *red]))
    seal(battle, "orders")
    for command in decide("normal", battle.view("blue"), 1):  # b shares the neighbourhood of a, without x3
        battle.submit("blue", command)
    assert "blue" not in battle.sides_to_act


def test_a_crowd_attacks_the_enemies_next_to_it():
    units = [unit(f"{side}{y}", side, (x, y)) for side, x in (("blue", 0), ("red", 1)) for y in range(30)]
    battle = begin(scenario("honor", units, size=(2, 30)))
    seal(battle, "orders")
    view = battle.view("blue")
    assert neighbourhood.is_crowded(view)
    assert len({command.unit for command in decide("normal", view, 1) if command.target}) >= 25


@pytest.mark.parametrize("count", [5, 70])
@pytest.mark.parametrize("grid", [Grid.SQUARE, Grid.ODD_ROWS])
def test_a_team_sees_what_its_sight_lines_do_however_it_has_moved(grid, count):
    random = Random(count)
    setup = scenario("honor", [unit("a", "blue", (0, 0)), unit("x", "red", (1, 0))], grid=grid).setup
    setup = replace(setup, board=random_board(random, grid, (40, 12)))
    cells = list(setup.board)
    posts, watched = random.sample(cells[:120], count), random.sample(cells, 25)
    for _ in range(6):
        for moved in random.sample(range(count), random.choice([1, count])):
            posts[moved] = random.choice([cell for cell in cells[:120] if cell not in posts])
        units = {str(n): Unit(id=str(n), side="blue", name="", at=at) for n, at in enumerate(posts)}
        sees = visibility_of(position := Position(setup, State(units=units)), "blue")
        lines = [any(sight_line(position.land, post, cell).visible for post in posts) for cell in watched]
        assert list(map(sees, watched)) == lines
        sight = position.land.remember_map("sight", partial(TeamSight, position.land))
        seen = sight.look(frozenset(posts), frozenset(watched))
        assert [cell in seen for cell in watched] == lines
        watched[random.randrange(25)] = random.choice(cells)


@pytest.mark.parametrize("rules", rule_set_names())
def test_random_orders_are_legal_in_a_crowd(rules, monkeypatch):
    monkeypatch.setattr(neighbourhood, "CROWD", 0)
    battle = begin(random_story(rules, 4, fog=False))
    while battle.sides_to_act and battle.state.round < 2:
        for command in decide("random", battle.view(side := battle.sides_to_act[0]), 1):
            battle.submit(side, command)
    assert battle.state.result or battle.state.round == 2


@pytest.mark.parametrize("rules", rule_set_names())
def test_the_targets_in_reach_are_all_those_that_are_allowed(rules):
    battle, allowed = begin(battle_of(rules, 30, fog=False)), 0
    while not allowed:
        view = battle.view(side := battle.sides_to_act[0])
        for option in (option for option in every_option(view) if option.targets):
            names = [name for name, why_not in option.targets.items() if not why_not]
            assert list(option.allowed_targets()) == names
            allowed += len(names) if option.offer.style == "attack" else 0
        for command in decide("normal", view, 1):
            battle.submit(side, command)
