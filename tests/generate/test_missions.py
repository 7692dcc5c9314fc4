"""Missions, sides and force sizes in random battles."""

import json
import re
import tomllib
import zlib
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from game.board.grid import Grid
from game.cli import main
from game.engine.position import Position
from game.files.base.disk import write_all
from game.files.scenario.reader import read_scenario
from game.generate import BattlePlan, battle_files, random_battle
from game.generate.plan import MISSIONS, force_size_for, mission_named
from game.generate.recipes import recipe_for
from game.plugin.registry import rule_set
from game.simulate.run import play_out

RULES = "honor", "squads", "cards", "mercenary", "frames"
CASES = [
    (rules, mission, 2 + (n + n // 5) % 5, n) for n, (mission, rules) in enumerate(product(MISSIONS, RULES))
]
# Checksums of each cell's terrain, the scenario and the forces that release 0.1.0 wrote.
RELEASED = json.loads(Path(__file__).with_name("released_battles.json").read_text())


@cache
def battle(rules, mission, sides, seed):
    grid = Grid.ODD_ROWS if seed % 2 else Grid.SQUARE
    return random_battle(rule_set(rules), grid, None, seed, plan=BattlePlan(mission, sides))


def generate(folder, flags):
    return main(["generate", *flags.split(), "-o", str(folder)])


@pytest.mark.parametrize("flags", RELEASED)
def test_with_no_new_flag_a_seed_gives_the_battle_that_the_release_gave(flags, tmp_path):
    assert generate(tmp_path, flags) == 0
    scenario = tomllib.loads((tmp_path / "scenario.toml").read_text())
    forces = [tomllib.loads((tmp_path / s["force"]).read_text()) for s in scenario["sides"] if "force" in s]
    for weapon in (weapon for force in forces for unit in force["units"] for weapon in unit["weapons"]):
        for key in ("auto", "range"):  # the release left these out at other values than today's defaults
            weapon.pop(key, None)
    for unit in (unit for unit in scenario["units"] if "character" in unit):  # the release numbered them
        assert re.fullmatch("Lieutenant [A-Z][a-z]+", unit["name"])
        unit["name"] = f"Officer {int(unit['id'].partition('-')[2]) + (10 if unit['side'] == 'red' else 0)}"
    board = read_scenario(tmp_path / "scenario.toml").setup.board
    ground = to_builtins([board.stacks[number] for number in board.index.flat])
    sums = [zlib.crc32(json.dumps(part, sort_keys=True).encode()) for part in (ground, scenario, forces)]
    assert sums == RELEASED[flags]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_mission_reads_back_whole_with_no_warning(case, tmp_path):
    made, (_, mission, sides, _) = battle(*case), case
    write_all(battle_files(made, tmp_path))
    read = read_scenario(tmp_path / "scenario.toml")
    setup = read.setup
    assert not read.warnings
    assert (read.start, setup.script) == (made.start, made.setup.script)
    assert len({side.name for side in setup.sides}) == sides
    assert len(setup.teams) == (sides if mission == "free-for-all" else 2)
    assert len(set(Counter(setup.team_of(unit.side) for unit in read.start.units.values()).values())) == 1
    assert all(side.briefing for side in setup.sides)
    assert setup.script.places[0].name in setup.briefing
    assert any(action.win == "blue" for event in setup.script.events for action in event.do)


def moves_to(made, unit, goal):
    """Return how many of its longest ordinary moves take a lone unit to a place, and where it ends."""
    reach, seen, edge, moves = made.setup.rules.analysis.reach, {unit.at}, {unit.at}, 0
    while not edge & set(goal):
        assert edge
        # The most promising few are enough to find a way, and keep this quick.
        nearest = sorted(
            edge, key=lambda cell: (min(made.setup.board.grid.distance(cell, g) for g in goal), cell)
        )
        alone = (replace(unit, at=cell) for cell in nearest[:12])
        edge = {
            c
            for one in alone
            for c in reach(Position(made.setup, replace(made.start, units={one.id: one})), one)
        }
        edge, moves = edge - seen, moves + 1
        seen |= edge
    return moves, min(edge & set(goal))


@pytest.mark.parametrize("case", CASES, ids=str)
def test_the_first_side_can_march_to_its_victory_within_the_rounds(case):
    made, (rules, mission, sides, _) = battle(*case), case
    script, needed = made.setup.script, 0
    holding = max((trigger.number for trigger in script.triggers("holds")), default=0)
    goals = [script.places[0].cells] if holding else []
    goals += [place.cells for place in script.places if "blue" in place.exit]
    for unit in (unit for unit in made.start.units.values() if unit.side == "blue"):
        rounds, at = holding, unit.at
        for goal in goals:
            moves, at = moves_to(made, replace(unit, at=at), goal)
            rounds += moves
        needed = max(needed, rounds)
    if rules == "frames" and mission not in ("meeting", "free-for-all"):
        needed *= 1 + sides // 2  # each defender takes a round off the clock, every round
    assert 0 < needed <= made.setup.rounds


@pytest.mark.parametrize("case", [case for case in CASES if case[1] == "raid"], ids=str)
def test_a_raider_s_way_out_is_beyond_the_target(case):
    made = battle(*case)
    (target, *places), grid = made.setup.script.places, made.setup.board.grid
    (way_out,) = (place for place in places if "blue" in place.exit)
    for unit in (unit for unit in made.start.units.values() if unit.side == "blue"):
        to_exit, to_target = (min(grid.distance(unit.at, c) for c in one.cells) for one in (way_out, target))
        assert to_exit > to_target


@pytest.mark.parametrize("case", CASES[::7], ids=str)
def test_a_mission_plays_to_its_end(case):
    made = battle(*case)
    assert play_out(made, dict.fromkeys(made.setup.side_ids, "random"), 1).state.result


@pytest.mark.parametrize("rules", RULES)
def test_every_force_size_is_exact_and_draws_no_warning(rules):
    fewest, most = recipe_for(rule_set(rules)).force_sizes
    for size in range(fewest, most + 1) if rules == "cards" else (fewest, 2, 7, 11, most):
        plan = BattlePlan(MISSIONS[size % 6], 2, size)
        made = random_battle(rule_set(rules), Grid.SQUARE, None, size, plan=plan)
        assert Counter(unit.side for unit in made.start.units.values()) == {"blue": size, "red": size}
        assert not made.warnings


def test_the_force_that_suits_a_map_grows_with_it():
    sizes = [force_size_for(rule_set("honor"), (20 * scale, 13 * scale)) for scale in (1, 2, 4, 25)]
    assert sizes == [5, 10, 20, 40]


@pytest.mark.parametrize(
    "typed", ["Attack and Defend", "attack_defend", "ATTACK-AND-DEFEND", "attack & defend"]
)
def test_a_mission_is_known_however_it_is_spelt(typed):
    assert mission_named(typed) == "attack-and-defend"


def test_the_flags(tmp_path, capsys):
    assert generate(tmp_path, "--rules mercenary --mission FFA --sides four --force-size Large --json") == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["mission"], len(printed["sides"])) == ("free-for-all", 4)
    assert len(read_scenario(tmp_path / "scenario.toml").start.units) == 40


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--mission convy", 'Did you mean "convoy"?'),
        ("--sides 7", "from 2 to 6"),
        ("--force-size 5", "from 6 to 24 units"),
        ("--force-size 0", "from 6 to 24 units"),
        ("--force-size lots", "small, usual, large or huge"),
        ("--sides 6 --size 5x5", "no room for 36 units"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_cause(flags, cause, tmp_path, capsys):
    assert generate(tmp_path, f"--rules cards {flags}") == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
