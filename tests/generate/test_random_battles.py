"""What holds for every random battle, whatever its rules, grid, size and seed."""

import dataclasses
import os
import subprocess
import sys
import zlib
from collections import deque
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.board.grid import Grid
from game.board.paths import open_steps
from game.board.terrain_map import TerrainMap
from game.engine.events import Fired
from game.engine.position import Position
from game.files.base.disk import write_all
from game.files.scenario.reader import read_scenario
from game.generate import battle_files, random_battle
from game.generate.canvas import TerrainCanvas
from game.generate.recipes import atlas, recipe_for
from game.generate.terrain import make_terrain
from game.plugin.registry import rule_set, rule_set_names
from game.rulekit.conditions import strength_left
from game.simulate.run import play_out
from tests.kit import COMMON

ROOT = Path(__file__).parents[2]
NAMES, GRIDS = rule_set_names(), list(Grid)
SIZES = [None, None, (4, 4), (5, 9), (40, 4), (9, 8), (13, 30)]
CASES = [(name, GRIDS[(n + m) % 5], size, n) for m, name in enumerate(NAMES) for n, size in enumerate(SIZES)]


@cache
def battle(name, grid, size, seed):
    return random_battle(rule_set(name), grid, size, seed)


def flood(start, steps):
    """The number of steps to each cell that can be reached."""
    found, queue = {start: 0}, deque([start])
    while queue:
        for near in steps(cell := queue.popleft()):
            if near not in found:
                found[near] = found[cell] + 1
                queue.append(near)
    return found


def marches(made, unit):
    land, closed_to = made.setup.landscape(), made.setup.rules.mechanics.why_blocked
    can_enter = cache(lambda cell: not closed_to(land, unit, cell))
    steps = flood(unit.at, lambda cell: open_steps(land.board, cell, can_enter))
    return [
        min(steps.get(cell, 10**6) for cell in (one.at, *land.board.neighbours(one.at)))
        for one in made.start.objectives
    ]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_forces_are_even_and_every_unit_can_reach_every_objective(case):
    made = battle(*case)
    start, board = Position(made.setup, made.start), made.setup.board
    assert (board.width, board.height) == (case[2] or recipe_for(made.setup.rules).size)
    blue, red = ([unit for unit in start.units.values() if unit.side == side] for side in ("blue", "red"))
    assert len(blue) in ((8, 9) if case[0] == "cards" and board.index.size >= 100 else (4, 5, 6))
    assert not made.warnings or board.index.size < 100
    assert strength_left(start, "blue") == strength_left(start, "red")
    assert [replace(u, id="", side="", name="", at=None) for u in blue] == [
        replace(u, id="", side="", name="", at=None) for u in red
    ]
    assert len({one.at for one in made.start.objectives}) == len(made.start.objectives) > 0
    assert all(one.name in made.setup.briefing and not one.owner for one in made.start.objectives)
    ours, theirs = ([marches(made, unit) for unit in side] for side in (blue, red))
    assert max(max(march) for march in ours + theirs) < 10**6
    if case[2] is None:
        assert made.setup.rounds <= 8
        # The slowest troops of any rule set run two cells a round.
        assert all(
            min(steps) <= 2 * made.setup.rounds
            for side in (ours, theirs)
            for steps in zip(*side, strict=True)
        )
        assert abs(sum(march[0] for march in ours) - sum(march[0] for march in theirs)) <= 3 * len(blue)


@pytest.mark.parametrize("seed", range(16))
def test_rivers_run_downhill_to_the_edge_without_gaps_and_roads_join_the_towns(seed):
    grid, size = GRIDS[seed % 2 * (1 + seed % 3)], (64, 50) if seed < 4 else (22, 14)
    canvas = TerrainCanvas(grid, size, Random(seed))
    country = replace(list(atlas().countries.values())[seed % len(atlas().countries)], river=1)
    prizes = make_terrain(canvas, country, 16)
    board, land = canvas.board(), TerrainMap(canvas.board(), COMMON)
    assert len(canvas.rivers) > (seed < 4)
    for course in canvas.rivers:
        assert len(set(course)) == len(course)
        assert all("water" in board[cell].terrain for cell in course)
        assert len(board.neighbours(course[-1])) < len(grid.steps)
        for here, there in pairwise(course):
            assert land[there].elevation <= land[here].elevation
            assert grid.distance(here, there) == 1
            assert grid.is_hex or here[0] == there[0] or here[1] == there[1]
    towns = [site.at for site in prizes if site.place.road]
    for town in towns[:1]:
        paved = flood(town, lambda cell: [near for near in board.neighbours(cell) if land[near].paved])
        assert set(towns) <= set(paved)
    assert all(abs(land[a].elevation - land[b].elevation) <= 1 for a in board for b in board.neighbours(a))


@pytest.mark.parametrize("case", [case for case in CASES if case[3] == 0], ids=str)
def test_the_files_load_back_as_the_same_battle_and_the_sides_fight(case, tmp_path):
    made = battle(*case)
    write_all(battle_files(made, tmp_path))
    read = read_scenario(tmp_path / "scenario.toml")
    assert read.setup.board.same_terrain(made.setup.board)
    assert (read.start, read.setup.briefing, read.setup.sides[0].name) == (
        made.start,
        made.setup.briefing,
        made.setup.sides[0].name,
    )
    brief = dataclasses.replace(read, setup=dataclasses.replace(read.setup, rounds=4))
    fought = play_out(brief, {"blue": "normal", "red": "normal"}, 1)
    assert any(isinstance(event, Fired) for event in fought.journal)


def test_on_the_widest_map_the_sides_still_start_near_each_other():
    made = battle("cards", Grid.SQUARE, (512, 4), 1)
    columns = [unit.at[0] for unit in made.start.units.values()]
    assert max(columns) - min(columns) < 50


def fingerprint(made):
    board = made.setup.board
    return zlib.crc32(repr(([board[cell] for cell in board], made.start, made.setup.briefing)).encode())


def test_a_seed_gives_one_battle_even_in_a_process_that_orders_its_sets_otherwise():
    code = (
        "from tests.generate.test_random_battles import *; print(*(fingerprint(battle(*c)) for c in "
        "CASES[::7]))"
    )
    env = {**os.environ, "PYTHONHASHSEED": "7"}
    there = subprocess.run(
        [sys.executable, "-c", code], env=env, capture_output=True, check=True, cwd=ROOT
    ).stdout
    assert [int(word) for word in there.split()] == [fingerprint(battle(*case)) for case in CASES[::7]]
    assert fingerprint(battle(*CASES[0])) != fingerprint(battle(*CASES[0][:3], 99))


def test_the_data_names_only_what_exists():
    for name in NAMES:
        assert set(recipe_for(rule_set(name)).countries) <= set(atlas().countries)
    for country in atlas().countries.values():
        assert len(country.prizes) >= 3
        assert {*country.prizes, *country.places} <= set(atlas().places)
        assert {country.summit, *(growth.terrain for growth in country.growth)} <= set(COMMON)
    for place in atlas().places.values():
        assert {*place.heart, *place.around} <= set(COMMON)
