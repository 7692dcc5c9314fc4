"""The force builder with a regiment of 500 squads: `python -m tests.benchmarks.builder`."""

import os
from itertools import cycle

import pygame

from game.client.screens.force_builder.edits import ForceEdits
from game.client.screens.force_builder.screen import Builder
from tests.benchmarks.timing import best_of
from tests.client.driver import Driver


def regiment():
    driver = Driver(lambda app: Builder(app, app.quit))
    draft = driver.screen.document
    for parts in (5, 5, 5, 4):
        for _ in range(parts - 1):
            draft.organise(ForceEdits.copy)
        draft.select(*(top.id for top in draft.force.tops))
        draft.organise(ForceEdits.group)
    driver.settle()
    return driver


def click(driver, label):
    driver.click(next(spot for spot in driver.app.hit_areas if spot.label == label).rect.center, settle=False)


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    driver, pay = regiment(), cycle(["Pay +", "Pay -"])
    print(len(driver.screen.document.written.units), "squads")
    print(f"A frame: {best_of(lambda: driver.point((100, 200))) * 1e3:.0f} ms")
    print(f"Changing all: {best_of(lambda: click(driver, next(pay))) * 1e3:.0f} ms")
    driver.screen.document.select("first-squad")
    driver.post(pygame.WINDOWEXPOSED)
    driver.settle()
    print(f"Changing one: {best_of(lambda: click(driver, next(pay))) * 1e3:.0f} ms")
