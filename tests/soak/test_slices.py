"""A short seeded slice of each long run, and what a crash or a full disk does to a battle."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.ai.players import decide
from game.client.screens.menu import Menu
from game.files.locate import recent_saves
from game.files.saves.format import read_save
from game.hosting.host import Host
from game.plugin.registry import rule_set, rule_set_names
from game.rules.honor.sequence import start_round
from tests.client.driver import Driver
from tests.kit import random_scenario
from tests.soak import battles, campaigns, monkey, network

HUMANS = {"blue": "human", "red": "human"}


@pytest.mark.parametrize("rules", rule_set_names())
def test_random_battles(rules, tmp_path):
    assert sum(battles.play(rules, tmp_path, seed) for seed in range(12)) > 100


def test_a_random_campaign():
    assert campaigns.play(0)[0] > 1


def test_bots_finish_their_battles_through_a_kill_and_cut_lines(tmp_path):
    counts = network.run(
        tmp_path, 0, [("honor", 3), ("cards", 1)], 2, (0.2, 0.3), most_kills=1, cut_chance=0.01
    )
    assert (counts["battles"], counts["kills"]) == (2, 1)


def test_a_failure_leaves_a_save_that_reproduces_it(tmp_path, monkeypatch):
    def faulty(context):
        start_round(context)
        if context.round == 3:
            raise ZeroDivisionError

    monkeypatch.setitem(rule_set("honor").mechanics.steps, "start", faulty)
    with pytest.raises(ZeroDivisionError):
        battles.play("honor", tmp_path, 0)
    monkeypatch.undo()
    battle = read_save(tmp_path / "failed-honor-0.defilade").battle
    side, commands = (
        battle.sides_to_act[0],
        decide("random", battle.view(battle.sides_to_act[0]), battle.state.dice.seed),
    )
    monkeypatch.setitem(rule_set("honor").mechanics.steps, "start", faulty)
    for command in commands[:-1]:
        battle.submit(side, command)
    with pytest.raises(ZeroDivisionError):
        battle.submit(side, commands[-1])


def test_random_input_reaches_every_screen_and_dialog(tmp_path):
    seen = {name for seed in range(len(monkey.STARTS)) for name in monkey.run(seed, 12, tmp_path / str(seed))}
    assert monkey.screen_names() - seen == set()


def states(count):
    """Plays a battle that saves itself, and gives its state after each command."""
    host = Host.begin(random_scenario("honor", 1), HUMANS, 1)
    while True:
        side = host.battle.sides_to_act[0]
        for command in decide("random", host.battle.view(side), 1):
            host.submit(side, command)
            yield host
            if not (count := count - 1):
                return


@pytest.mark.parametrize("flush", [12, 13], ids=["record written", "record counted"])
def test_killing_the_process_in_a_save_loses_at_most_that_decision(flush, home, tmp_path, monkeypatch):
    """The first save flushes once and each later one twice, so these fall in the seventh."""
    script = f"""
import itertools, os
from tests.soak.test_slices import states
flushes = itertools.count(1)
os.fsync = lambda file: next(flushes) == {flush} and os.kill(os.getpid(), 9)
list(states(20))
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode
    driver = Driver(Menu)
    driver.press("Continue")
    monkeypatch.setenv("DEFILADE_HOME", str(tmp_path / "elsewhere"))
    assert driver.battle.state == [one.battle.state for one in states(7)][flush - 7]


def test_a_full_disk_is_reported_and_spoils_nothing(monkeypatch):
    def full(file):
        os.ftruncate(file, os.fstat(file).st_size - 40)
        raise OSError(errno.ENOSPC, "No space left on device")

    playing = states(7)
    saved = [next(playing).battle.state for _ in range(4)][-1]
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        for _ in range(2):  # an append, and then a rewrite
            assert "No space left" in next(playing).files.trouble
            assert [read_save(path).battle.state for path in recent_saves()] == [saved]
    host = next(playing)
    assert not host.files.trouble
    assert read_save(recent_saves()[0]).battle.state == host.battle.state
