"""Playing on a picture: `python -m tests.benchmarks.pictures`. With a display, it opens on that."""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pygame
from PIL import Image

from game.board.board import Board
from game.board.terrain import Stack
from game.client.export.png import preview
from game.client.map.art import BoardArt
from game.client.screens.menu import Menu
from game.engine.position import Position
from game.engine.state import State
from game.files.locate import bundled_scenarios
from game.files.scenario.reader import read_scenario
from game.generate.picture.fitting import Fitting
from game.generate.picture.printed_grid import PrintedGrid
from game.hosting.collector import full_collections_put_off
from game.referee.similar import cell_looks, similar_tags
from tests.benchmarks.window import SIZE, frame, report, touring
from tests.client.screens.referee.hands import Referee
from tests.generate.picture.drawn import painted_map

SCAN = 8000, 6000
TO_THE_FIRST_FRAME = """
import os, sys, game.cli, game.client.shell.app
game.client.shell.app.App.run = lambda app: (app.frame([], 0), os._exit(0))
raise SystemExit(game.cli.main(sys.argv[1:]))
"""


def scan():
    """The painted map, enlarged and given a scanner's grain."""
    image = painted_map().resize(SCAN, Image.Resampling.BICUBIC)
    return Image.blend(image, Image.effect_noise(SCAN, 40).convert("RGB"), 0.08)


def seconds(work, *arguments, **keys):
    """Processor time, a child's included, which other work on the machine disturbs less than the clock."""
    began = sum(os.times()[:4])
    work(*arguments, **keys)
    return sum(os.times()[:4]) - began


def launching(*arguments):
    return seconds(
        subprocess.run, [sys.executable, "-c", TO_THE_FIRST_FRAME, *map(str, arguments)], check=True
    )


def pressing(driver, label):
    """Seconds from a click until its first frame is drawn."""
    area = next(area for area in driver.app.hit_areas if area.label == label)
    taken = seconds(driver.click, pygame.Vector2(area.rect.center) * driver.app.scale, settle=False)
    driver.settle()
    return taken


def dragging_a_mark(driver):
    screen, times = driver.screen, []
    start = screen.view.to_screen(screen.panel.fitting.marks[1])
    driver.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    for step in range(1, 91):
        driver.post(pygame.MOUSEMOTION, pos=start + pygame.Vector2(40, 0).rotate(4 * step) - (40, 0))
        times.append(frame(driver))
    driver.post(pygame.MOUSEBUTTONUP, pos=start, button=1)
    driver.settle()
    return times


def opening(path):
    print(f"{path.name}, {path.stat().st_size / 2**20:.0f} MB")
    print(f"  launch to the fitted grid: {launching('referee', path):.1f} s")
    driver = Referee(Menu, SIZE)
    driver.post(pygame.DROPFILE, file=str(path))
    print(f"  drop to the fitted grid: {seconds(driver.frame):.1f} s")
    driver.settle()
    report("dragging a mark", dragging_a_mark(driver))
    print(f"  on to the table: {pressing(driver, 'Next: tag the terrain'):.1f} s")
    print(f"  launch to the table, later: {launching('referee', driver.screen.seat.source):.1f} s")
    return driver


def panning(driver):
    driver.press("Shape=Fill")
    driver.click_on((3, 3))
    with full_collections_put_off():  # as in App.run
        report("panning and zooming, every cell tagged and shown", touring(driver))
        driver.key("b")
        report("the same with the tags off", touring(driver))


def tagging_similar():
    """Three cells of each terrain that is alone in ten or more, on each bundled map drawn as one picture."""
    proposed = right = exact = wanted = 0
    for path in bundled_scenarios().values():
        art = BoardArt(read_scenario(path).setup)
        truth, examples = art.setup.board, {}
        for name in art.setup.tables.terrain.keys() - {"grass"}:
            cells = [cell for cell in truth if truth[cell].terrain == (name,)]
            if len(cells) >= 10:
                examples |= dict.fromkeys(Random(name).sample(cells, 3), Stack((name,)))
                wanted += len(cells) - 3
        centres = np.array([art.picture.centre(cell) for cell in truth]) / art.sketch_shrink
        breadth = min(art.picture.cell_size) / art.sketch_shrink
        looks = cell_looks(pygame.surfarray.array3d(art.sketch()), centres, breadth)
        found = similar_tags(Board.blank(truth.grid, truth.width, truth.height).edited(examples), looks)
        proposed += len(found)
        right += sum(tag.terrain[0] in truth[cell].terrain for cell, tag in found.items())
        exact += sum(tag.terrain == truth[cell].terrain for cell, tag in found.items())
    print(f"Tag similar: {right / proposed:.0%} of {proposed:,} proposals have that terrain, ", end="")
    print(f"and it finds {exact / wanted:.0%} of the {wanted:,} cells that are left")


def finding_grids():
    """Each bundled map as one picture, with the window's own faint grid on it."""
    outcomes = Counter()
    for path in bundled_scenarios().values():
        setup = read_scenario(path).setup
        art, board = preview(Position(setup, State(units={})), (1777, 1333), grid_lines=True), setup.board
        image = Image.frombytes("RGB", art.size, pygame.image.tobytes(art, "RGB"))
        if (fitting := Fitting.found(image.size, PrintedGrid(image))) is None:
            outcomes["not found"] += 1
            continue
        (fit, cells), untrimmed = fitting.board, replace(fitting, trim=(0, 0, 0, 0), stagger=None).board[1]
        size = board.width, board.height
        is_exact = (fit.grid, cells[2:]) == (board.grid, size)
        outcomes["exact" if is_exact else "margins wrong" if untrimmed[2:] == size else "wrong"] += 1
    print(f"Printed grids: {dict(outcomes)}")


def main(folder):
    image, paths = scan(), [folder / f"scan.{ending}" for ending in ("webp", "png", "jpg")]
    for path in paths:
        image.save(path, quality=90, compress_level=1, method=0)
    del image
    for path in paths:
        driver = opening(path)
    panning(driver)
    finding_grids()
    tagging_similar()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DEFILADE_HOME"] = home
        if sys.platform == "linux" and "DISPLAY" not in os.environ:
            os.environ["SDL_VIDEODRIVER"] = "dummy"
        main(Path(home))
