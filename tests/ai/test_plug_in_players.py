"""Players from other packages, and rule sets that have no computer player of their own."""

import json
from dataclasses import replace

import pytest

import defilade
from game.ai.hints import hint
from game.ai.players import decide, default_player, player_names
from game.cli import main
from game.plugin.registry import plug_ins, rule_set
from tests.kit import begin, scenario, unit

BOTS = """
from defilade import Command
def idle(view): return view.commands()[-1:]
def rash(view): return [Command("fly")]
"""
ENTRY_POINTS = "[defilade.players]\nIdle = bots:idle\nrash = bots:rash\nlost = bots:lost\nhard = bots:rash\n"
SIMULATE = ["simulate", "first-battle", "-n", "2", "--seed", "1", "--json"]


@pytest.fixture(autouse=True)
def package(tmp_path, monkeypatch):
    """An installed package's list of entry points."""
    (tmp_path / "bots.py").write_text(BOTS)
    info = tmp_path / "bots-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: bots\nVersion: 1\n")
    (info / "entry_points.txt").write_text(ENTRY_POINTS)
    monkeypatch.syspath_prepend(tmp_path)
    plug_ins.cache_clear()
    yield info / "entry_points.txt"
    plug_ins.cache_clear()


def test_a_plug_in_plays_in_workers_and_its_save_names_it_when_it_is_gone(package, tmp_path, capsys):
    assert main([*SIMULATE, "--player", "red=IDLE", "--jobs", "2", "--save-dir", str(tmp_path)]) == 0
    here = defilade.simulate(defilade.load_scenario("first-battle"), 2, 1, {"red": defilade.player("idle")})
    assert json.loads(capsys.readouterr().out)["wins"] == here.wins == {"blue": 2, "red": 0}
    package.unlink()
    plug_ins.cache_clear()
    assert main(["play", str(tmp_path / "seed-1.defilade")]) == 2
    error = capsys.readouterr().err
    assert '"idle"' in error and "plug-in" in error


@pytest.mark.parametrize(
    ("who", "words"), [("rash", "gave the illegal command"), ("lost", "cannot be loaded")]
)
def test_a_faulty_plug_in_in_a_worker_exits_with_2(who, words, capsys):
    assert main([*SIMULATE, "--player", f"red={who}", "--jobs", "2"]) == 2
    error = capsys.readouterr().err
    assert f'"{who}"' in error and words in error


def test_rules_with_no_computer_player_have_random_and_plug_ins_but_no_hints():
    bare = replace(rule_set("honor"), ai=None)
    assert player_names(bare) == ["random", "idle", "lost", "rash"]
    assert player_names(rule_set("honor")) == ["easy", "normal", "hard", "expert", *player_names(bare)]
    assert default_player(bare) == "random"
    view = begin(scenario(bare, [unit("a", "blue", (0, 0)), unit("b", "red", (5, 5))])).view("blue")
    assert decide("random", view, 1)[-1:] == decide("idle", view, 1)
    with pytest.raises(defilade.BadInput, match='no "normal" player'):
        decide("normal", view, 1)
    with pytest.raises(defilade.Refusal, match="no hints"):
        hint(view)
