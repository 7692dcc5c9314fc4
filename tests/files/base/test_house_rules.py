"""Terrain that house rules change, and terrain that they invent."""

import pytest

from game.engine.battle import Battle
from game.files.base.house_rules import tables_for
from game.files.saves.format import Players, Saved, read_save, write_save
from game.files.scenario.reader import read_scenario
from game.plugin.registry import rule_set, rule_set_names
from tests.files.tiled.maps import BLANK, LAND, layer, load, properties, tmx


@pytest.mark.parametrize("rules", rule_set_names())
@pytest.mark.parametrize("word", ["swamp", "woods", "bridge", "river", "rough ground"])
def test_an_everyday_word_invents_a_terrain_and_changes_no_other(rules, word):
    terrain = dict(tables_for(rule_set(rules), {"terrain": {word.title(): {"height": 7}}}).terrain)
    assert terrain.pop(word).height == 7
    assert terrain == tables_for(rule_set(rules)).terrain


@pytest.mark.parametrize(
    ("typed", "name"), [("Hill", "hills"), ("industries", "industry"), ("impassible", "impassable")]
)
def test_another_spelling_changes_the_terrain_itself(typed, name):
    terrain = tables_for(rule_set("honor"), {"terrain": {typed: {"height": 7}}}).terrain
    assert terrain[name].height == 7 and terrain.keys() == tables_for(rule_set("honor")).terrain.keys()


@pytest.mark.parametrize(
    ("invented", "painted", "meant"),
    [("swamp", "Swamps", "swamp"), ("marshes", "marsh", "marshes"), ("swamp", "marsh", "rough")],
)
def test_a_map_means_the_invented_terrain_and_a_save_keeps_it(tmp_path, invented, painted, meant):
    load(tmp_path, tmx(LAND, layer([0, BLANK, 0, 0, 0, 0], properties(terrain=painted))))
    (tmp_path / "a.toml").write_text(
        'rules = "honor"\nmap = "map.tmx"\nsides = [{ id = "blue" }, { id = "red" }]\n'
        'units = [{ id = "a", side = "blue", at = [0, 0] }, { id = "b", side = "red", at = [2, 1] }]\n'
        f"[house_rules.terrain.{invented}]\nheight = 7\n"
    )
    battle = Battle.begin(read_scenario(tmp_path / "a.toml"), 1)
    write_save(tmp_path / "a.defilade", Saved(battle, Players({"blue": "human", "red": "human"})))
    for setup in (battle.setup, read_save(tmp_path / "a.defilade").battle.setup):
        assert setup.board[1, 0].terrain == (meant,)
        assert (setup.tables.terrain[invented].height, setup.tables.terrain["rough"].height) == (7, 0)
