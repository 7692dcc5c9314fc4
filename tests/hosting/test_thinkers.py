import os
import subprocess
import sys
import time

import psutil
import pytest

from game.ai.hints import hint
from game.ai.players import PLAYERS
from game.engine.decisions import Refusal
from game.errors import BadInput
from game.hosting.host import Host
from game.hosting.processes import thinking_processes
from game.hosting.thinkers import commands_from, think_about
from game.plugin.registry import rule_set_names
from tests.kit import begin, random_scenario

BUSY_FOR_EVER = """
import os, time
from game.hosting.thinkers import think_about
from game.hosting.processes import thinking_processes
from tests.hosting.test_thinkers import process_id, spin
from tests.kit import begin, random_scenario

view = begin(random_scenario("honor", 1)).view("blue")
with thinking_processes():
    worker = think_about(view, process_id).result()
    think_about(view, spin)
    time.sleep(0.2)
    print(worker, flush=True)
    input()
"""


def process_id(view):
    return os.getpid()


def spin(view):
    while True:
        pass


def dies_away_from(view, home):
    return "survived" if os.getpid() == home else os._exit(1)


def first_round(made):
    host = Host.begin(made, dict.fromkeys(made.setup.side_ids, "normal"), 1)
    while host.battle.state.round < 2 and host.battle.state.result is None:
        host.let_computer_play()
        time.sleep(0.001)
    return host.battle.state, host.battle.journal


def test_another_process_plays_hints_and_refuses_just_as_a_thread_does():
    scenarios = [random_scenario(name, 1) for name in rule_set_names()]
    battle = begin(scenarios[0])
    view = battle.view(battle.sides_to_act[0])
    on_threads = [*map(first_round, scenarios), hint(view)]
    with thinking_processes():
        worker = think_about(view, process_id).result()
        assert worker != os.getpid()
        assert [*map(first_round, scenarios), think_about(view, hint).result()] == on_threads
        with pytest.raises(BadInput, match='no player "nobody"'):
            commands_from("nobody", view, 1).result()
        assert think_about(view, dies_away_from, os.getpid()).result() == "survived"
    assert not psutil.pid_exists(worker)


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_busy_thinker_ends_with_its_program(is_killed):
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [sys.executable, "-c", BUSY_FOR_EVER], stdin=pipe, stdout=pipe, text=True
    ) as program:
        worker = int(program.stdout.readline())
        assert worker in [child.pid for child in psutil.Process(program.pid).children()]
        if is_killed:
            program.kill()
        # Every process that it started holds the other end of this pipe.
        assert program.communicate("\n", timeout=30)[0] == ""
        assert is_killed or program.returncode == 0


@pytest.mark.parametrize("rules", rule_set_names())
@pytest.mark.parametrize("error", [Refusal("The ambush at 3,4 cannot move."), BadInput("It is illegal.")])
def test_a_computer_player_that_fails_passes_the_decision_and_is_not_asked_again(rules, error, monkeypatch):
    host, asked = Host.begin(random_scenario(rules, 1), {"blue": "easy", "red": "easy"}, 1), []

    def fail(view, random):
        asked.append(host.battle.state)
        raise error

    monkeypatch.setitem(PLAYERS, "easy", fail)
    with pytest.raises(BadInput, match="This decision is passed for") as raised:
        while True:
            host.let_computer_play()
            time.sleep(0.001)
    assert len(asked) == 1 and host.battle.state != asked[0]
    assert "ambush" not in str(raised.value)
