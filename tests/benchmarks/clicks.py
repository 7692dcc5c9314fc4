"""A human's clicks in a battle of 500 a side: `python -m tests.benchmarks.clicks`.

Each is timed to the end of the frame that shows it. In a sealed decision, all but the last few units
have their orders already.
"""

import os
import tempfile
from argparse import ArgumentParser
from statistics import median
from time import thread_time
from unittest import mock

from game.ai.players import decide
from game.client.main.local_battle import battle_screen
from game.client.map.frame_budget import FrameBudget
from game.engine.battle import Battle
from game.engine.commands import decision_of, option_for
from game.files.saves.format import Players
from game.hosting.collector import full_collections_put_off
from game.hosting.host import Host
from game.plugin.registry import rule_set_names
from tests.benchmarks.scale import battle_of
from tests.client.driver import Driver

ORDERS = 4  # given by mouse in each decision
CELL = 40  # pixels
DECISIONS = 2  # that are sealed, or as many times ORDERS that are open


def is_by_mouse(view, command):
    """Whether a click on a counter, and another on the map, gives a command."""
    is_aimed = command.unit and (command.cell or command.target) and view.units[command.unit].at
    return bool(is_aimed) and option_for(view, command).offer.direct


def unhurried():
    """Between clicks, a frame finishes all its drawing. Otherwise the wait for it would take minutes."""
    return mock.patch.object(FrameBudget, "has_time", lambda budget: True)


def click(driver, cell):
    """The processor milliseconds for a click on a cell, once the pointer has come to rest there."""
    camera = driver.screen.map.camera
    camera.zoom_about(camera.window.center, CELL / camera.cell_size)
    camera.look_at(camera.to_picture(camera.centre(cell)))
    driver.point(camera.centre(cell))
    with unhurried():
        driver.settle()
    began = thread_time()
    driver.click(camera.centre(cell), settle=False)
    return 1e3 * (thread_time() - began)


def by_mouse(battle, commands):
    """The times of the clicks that give some commands, in a window on a copy of the battle."""
    side, copy, times = battle.sides_to_act[0], Battle(battle.scenario, battle.state, battle.journal), []
    players = Players({one: "human" if one == side else "normal" for one in battle.setup.side_ids})
    host = Host(copy, players)
    host.files.autosave(host.saved)  # as it would have by now, so that a click only adds to the file
    with unhurried():
        driver = Driver(lambda app: battle_screen(app, host), (1920, 1080))
        if driver.app.dialogs:
            driver.key("return")
    for command in commands:
        before, units = copy.state, copy.state.units
        if driver.screen.map.selected != command.unit:
            times.append(click(driver, units[command.unit].at))
        times.append(click(driver, aim := command.cell or units[command.target].at))
        if "Confirm" in driver.labels:
            times.append(click(driver, aim))
        assert driver.battle.state is not before, f"The clicks did not give {command}."
    return times


def clicks(name, units):
    battle, times, left = Battle.begin(battle_of(name, units, fog=False), 1), [], DECISIONS * ORDERS
    while left > 0:
        side = battle.sides_to_act[0]
        view = battle.view(side)
        commands, is_sealed = decide("normal", view, 1), decision_of(view).sealed
        is_timed = len(battle.sides_to_act) == 1 and view.round
        timed = [one for one in commands if is_timed and one.verb in ("move", "attack", "fire")]
        timed = [one for one in timed if is_by_mouse(view, one)][-ORDERS:]
        for command in (one for one in commands[:-1] if one not in timed and one.verb != "lead"):
            if all(command.unit != one.unit for one in timed):
                battle.submit(side, command)
        if timed:
            times += by_mouse(battle, timed)
            left -= len(timed)
        for command in (*(timed if is_sealed else ()), commands[-1]):
            battle.submit(side, command)
    return times


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--rules", nargs="+", default=rule_set_names())
    parser.add_argument("--units", type=int, default=500)
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as os.environ["DEFILADE_HOME"], full_collections_put_off():
        for name in args.rules:
            times = clicks(name, args.units)
            print(
                f"{name:10} {len(times)} clicks: median {median(times):.0f} ms, longest {max(times):.0f}",
                flush=True,
            )
