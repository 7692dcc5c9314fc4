"""The window's speed and memory: `python -m tests.benchmarks.window`. With a display, it opens on that.

With `--launch` it times only that.
"""

import gc
import os
import resource
import subprocess
import sys
import tempfile
from dataclasses import replace
from functools import partial
from itertools import chain
from random import Random
from statistics import median
from threading import Timer
from time import perf_counter, process_time, thread_time

import numpy as np
import pygame
from msgspec.structs import replace as changed

from game.board.grid import Grid
from game.client.main.local_battle import battle_screen
from game.client.screens.menu import Menu
from game.engine.events import Attacked, LogLine, TextSpan
from game.engine.position import Position
from game.generate import random_battle
from game.hosting.collector import full_collections_put_off
from game.hosting.host import Host
from game.hosting.processes import thinking_processes
from game.plugin.registry import rule_set
from game.rulekit.placement import nearest_free_cell
from tests.benchmarks.timing import best_of, by_turns
from tests.client.driver import Driver

SIZE = 1920, 1080
# Both leave at once, since shutting down is no part of the wait.
THE_IMPORTS = "import os, pygame, numpy; os._exit(0)"
TO_THE_MENU = """
import os, game.cli, game.client.shell.app
game.client.shell.app.App.run = lambda app: (app.frame([], 0), os._exit(0))
raise SystemExit(game.cli.main([]))
"""
TO_A_SCENARIO = TO_THE_MENU.replace("app.frame([], 0)", "app.frame([], 0), app.frame([], 0)")


def crowded(made, units):
    """Copies of its units, scattered about the middle of the map."""
    position, random = Position(made.setup, changed(made.start, units={})), Random(1)
    for number in range(units):
        unit = random.choice(list(made.start.units.values()))
        at = nearest_free_cell(position, unit, (round(random.gauss(128, 20)), round(random.gauss(128, 14))))
        position = position.with_units([changed(unit, id=f"unit-{number}", name=f"Unit {number}", at=at)])
    return replace(made, start=position.state, setup=replace(made.setup, briefing=""))


def at_the_table(made, units):
    """With a unit's card, the roster, the log and the Sight overlay up. No message is encoded, as in play."""
    host = Host.begin(crowded(made, units), {"blue": "human", "red": "normal"}, 1)
    driver = Driver(lambda app: battle_screen(app, host), SIZE)
    for key in "ngu":
        driver.key(key)
    if not driver.screen.map.sight.showing:  # it is remembered from one table to the next
        driver.key("v")
    assert driver.screen.map.sight.overlay
    return driver


def frame(driver):
    """A frame's milliseconds: by the clock, and of the processor, which other work disturbs less."""
    began, worked = perf_counter(), thread_time()
    driver.frame(1 / 60)
    return 1e3 * (perf_counter() - began), 1e3 * (thread_time() - worked)


def touring(driver):
    """Frame times: zoom in by wheel notches, dragging round a circle at every fourth, and out again."""
    times, middle = [], pygame.Vector2(driver.screen.map.camera.window.center)
    for way in (1, -1):
        for notch in range(20):
            driver.post(pygame.MOUSEMOTION, pos=middle, rel=(0, 0), buttons=(0, 0, 0))
            driver.post(pygame.MOUSEWHEEL, x=0, y=way)
            times += [frame(driver) for _ in range(4)]
            if notch % 4 == 3:
                driver.post(pygame.MOUSEBUTTONDOWN, pos=middle, button=2)
                for step in range(1, 91):  # at 1,250 pixels a second
                    to = middle + pygame.Vector2(300, 0).rotate(4 * step) - (300, 0)
                    driver.post(pygame.MOUSEMOTION, pos=to, rel=(0, 0), buttons=(0, 1, 0))
                    times.append(frame(driver))
                driver.post(pygame.MOUSEBUTTONUP, pos=middle, button=2)
    return times


def pointing(driver):
    """Frame times: sweep the pointer round the counters, with eight rests for a march's route and a view."""
    times, middle = [], pygame.Vector2(driver.screen.map.camera.window.center)
    for step in range(160):
        to = middle + pygame.Vector2(200, 0).rotate(2.25 * step)
        driver.post(pygame.MOUSEMOTION, pos=to, rel=(0, 0), buttons=(0, 0, 0))
        times += [frame(driver) for _ in range(30 if step % 20 == 19 else 1)]
    return times


def watching(driver):
    """Frame times as a round is played: those that show it, and those in which the host works it out."""
    screen, showing, hosting = driver.screen, [], []
    screen.map.camera.zoom_about(screen.map.camera.window.center, 12)  # so that the camera has to follow
    driver.settle()
    while driver.view.round == 1:
        driver.key("return", settle=False)
        if "Commit anyway" in driver.labels:
            driver.key("return", settle=False)
        while not screen.deciding:
            is_thinking, state = not screen.map.animator.behind, driver.battle.state
            time = frame(driver)
            (hosting if is_thinking or driver.battle.state is not state else showing).append(time)
        showing += [frame(driver) for _ in range(60)]
    assert any(isinstance(event, Attacked) for event in screen.map.animator.log)
    return showing, hosting


def report(name, times):
    clock, processor = np.percentile(times, (50, 99, 100), axis=0).T
    figures = "median {:.1f} ms, 99% {:.1f}, longest {:.1f}"
    print(
        f"  {name}, {len(times)} frames: {figures.format(*clock)} (processor: {figures.format(*processor)})"
    )


def play(driver):
    """Report the frames of each part of a round, and of them all."""
    parts = {"panning and zooming": touring(driver), "pointing": pointing(driver)}
    parts["moves and attacks"], hosting = watching(driver)
    driver.key("0")
    assert "Hide the recap" in driver.labels
    parts["panning and zooming over the recap"] = touring(driver)
    for name, times in parts.items():
        report(name, times)
    report("all of those", list(chain(*parts.values())))
    report("while the computer and the rules work", hosting)


def steady(driver):
    """The median frame with the whole map in view, while the pointer moves over the top bar."""
    driver.key("0")
    times = []
    for step in range(100):
        driver.post(pygame.MOUSEMOTION, pos=(step, 2), rel=(0, 0), buttons=(0, 0, 0))
        times.append(frame(driver))
    return median(clock for clock, _ in times)


def tile_by_tile(driver):
    """Only the ground: one blit for each tile of each layer, all scaled beforehand."""
    camera, surface = driver.screen.map.camera, driver.app.surface
    tile = pygame.Surface((round(camera.cell_size),) * 2, pygame.SRCALPHA)
    tile.fill((90, 120, 60, 200))
    size, (left, top) = camera.cell_size, camera.origin
    layers = [gids.tolist() for gids in camera.art.picture.autotiles.layers.values()]

    def draw():
        for rows in layers:
            for y, row in enumerate(rows):
                for x, gid in enumerate(row):
                    if gid:
                        surface.blit(tile, (left + x * size, top + y * size))

    return 1e3 * best_of(draw, 5)


def with_a_log_of(driver, lines):
    journal = driver.battle.journal
    journal += [LogLine(words=(TextSpan(f"Line {number} of the log."),)) for number in range(lines)]
    driver.settle()
    return steady(driver)


def start_up():
    cached = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}

    def python(code):
        subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, env=cached)

    return by_turns([partial(python, code) for code in (TO_THE_MENU, TO_A_SCENARIO, THE_IMPORTS)], 15)


def idle(driver, seconds=10):
    driver.settle()
    Timer(seconds, driver.app.quit).start()
    began, worked = perf_counter(), process_time()
    driver.app.run()
    return (process_time() - worked) / (perf_counter() - began)


def main():
    menu, scenario, imports = start_up()
    print(f"To the menu: {menu:.2f} s, against {imports:.2f} s for the imports: {menu / imports:.1f} times")
    print(f"To its first scenario: {scenario:.2f} s: {scenario / imports:.1f} times")
    if "--launch" in sys.argv:
        return
    for grid in (Grid.SQUARE, Grid.ODD_ROWS):
        driver = None
        gc.collect()  # as an idle window would, on leaving the last battle
        made = random_battle(rule_set("honor"), grid, (256, 256), 1)
        driver = at_the_table(made, 200)
        print(grid.kind)
        with full_collections_put_off():  # as in App.run
            play(driver)
        whole, naive = steady(driver), tile_by_tile(driver)
        print(f"  zoomed out: {whole:.1f} ms, against {naive:.0f} tile by tile: {naive / whole:.1f} times")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    print(
        f"Log of 20 lines: {with_a_log_of(driver, 20):.1f} ms; of 10,020: {with_a_log_of(driver, 10_000):.1f}"
    )
    print(f"Idle in a battle: {idle(driver):.2%} of a core")
    print(
        "Zoomed out:",
        *(f"{units} units {steady(at_the_table(made, units)):.1f} ms;" for units in (20, 100, 1000)),
    )
    print(f"Idle at the menu: {idle(Driver(Menu, SIZE)):.2%} of a core")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DEFILADE_HOME"] = home
        if sys.platform == "linux" and "DISPLAY" not in os.environ:
            os.environ["SDL_VIDEODRIVER"] = "dummy"
        with thinking_processes():  # as in the window
            main()
