"""Armies bought with points, the battles that they fight, and their files."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.board.grid import Grid
from game.cli import main
from game.engine.battle import Battle
from game.engine.deployment import deployment_cells
from game.errors import BadInput
from game.files.base.house_rules import tables_for
from game.files.scenario.reader import read_scenario
from game.generate import BattlePlan, points_of, random_army, random_battle
from game.generate.army_file import read_army, write_army
from game.generate.buying import armies_for
from game.generate.plan import MISSIONS
from game.plugin.force_support import ForceSupport
from game.plugin.registry import rule_set

BUILT = "honor", "squads", "frames", "cards"
RULES = (*BUILT, "mercenary")


def bought(name, points=500, seed=1):
    rules = rule_set(name)
    return rules, random_army(rules, tables_for(rules), points, Random(seed))


@pytest.mark.parametrize("name", RULES)
def test_random_armies_differ_and_spend_nearly_all_their_points(name):
    armies = [bought(name, 600, seed)[1] for seed in range(3)]
    rules = rule_set(name)
    assert all(570 <= points_of(rules, tables_for(rules), army) <= 600 for army in armies)
    assert armies[0] != armies[1] != armies[2]
    assert armies[0] == bought(name, 600, 0)[1]


@pytest.mark.parametrize("name", RULES)
def test_generate_with_points_writes_a_battle_that_draws_no_warning(name, tmp_path, capsys):
    assert main(["generate", "--rules", name, "--points", "450", "--seed", "3", "-o", str(tmp_path)]) == 0
    scenario = read_scenario(tmp_path / "scenario.toml")
    assert not scenario.warnings
    assert Battle.begin(scenario, 1).sides_to_act


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_given_army_keeps_its_names_and_deploys_no_nearer_to_the_enemy(mission):
    rules, army = bought("honor")
    made = random_battle(rules, Grid.SQUARE, None, 2, plan=BattlePlan(mission, armies=(army,)))
    own, theirs = ([one for one in made.start.units.values() if one.side == side] for side in ("blue", "red"))
    assert [unit.name for unit in own] == [unit.name for unit in army.units]
    cells = set(deployment_cells(made.setup, "blue"))

    def gap(cells):
        return min(Grid.SQUARE.distance(cell, unit.at) for cell in cells for unit in theirs if unit.at)

    assert cells > {unit.at for unit in own}
    assert gap(cells) == gap(unit.at for unit in own)
    assert cells.isdisjoint(deployment_cells(made.setup, "red"))


def test_a_lone_side_matches_a_team_of_two():
    rules = rule_set("frames")
    armies = armies_for(rules, tables_for(rules), BattlePlan("meeting", 3, points=400), Random(1))
    points = [points_of(rules, tables_for(rules), army) for army in armies]
    assert points == pytest.approx([400, 800, 400], rel=0.05)


@pytest.mark.parametrize(
    ("plan", "why"),
    [(BattlePlan(points=99_999), "from 400 to 1,200 points"), (BattlePlan(None, 2, 8, 500), "not both")],
)
def test_points_that_cannot_be_spent_are_refused(plan, why):
    with pytest.raises(BadInput, match=why):
        random_battle(rule_set("cards"), Grid.SQUARE, None, 1, plan=plan)


@pytest.mark.parametrize("name", BUILT)
def test_an_army_file_gives_back_the_same_army(name, tmp_path, capsys):
    rules, army = bought(name)
    write_army(path := tmp_path / "mine.toml", rules, army)
    tables, again = tables_for(rules), read_army(path).army

    def described(army):
        kind_of = rules.forces.builder.kind_of
        return [(one.name, kind_of(one.entry, [], tables).picks(one.entry)) for one in army.units]

    assert described(again) == described(army)
    assert points_of(rules, tables, again) == points_of(rules, tables, army)
    assert main(["check", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["kind"] == "army"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('army_for = "honer"\n[[units]]\n', "honor"),
        ('army_for = "mercenary"\n[[units]]\n', "no army builder"),
        ('army_for = "honor"\n[[units]]\n[[units]]\nforce = 11\n', r"(?s)4.*Force is 10 at most"),
        ('army_for = "honor"\n[[units]]\nat = [1, 1]\n', 'Leave out "at"'),
        ('army_for = "honor"\n[[units]]\nofense = "5D"\n', "offense"),
        ('army_for = "cards"\n' + '[[units]]\ngroup = "a"\n' * 5, "at most 4 squads"),
        ('rules = "honor"\n[[units]]\n', "army_for"),
    ],
)
def test_a_faulty_army_file_is_explained(text, why, tmp_path):
    (path := tmp_path / "army.toml").write_text(text)
    with pytest.raises(BadInput, match=why):
        read_army(path)


def test_rules_without_a_price_make_random_battles_but_none_by_points():
    honor = rule_set("honor")
    rules = replace(honor, forces=ForceSupport(random_entries=honor.forces.random_entries))
    assert random_battle(rules, Grid.SQUARE, None, 1).start.units
    with pytest.raises(BadInput, match="no points values"):
        random_battle(rules, Grid.SQUARE, None, 1, plan=BattlePlan(points=500))
