"""Remakes the manual's pictures by playing in the real window: `python -m tests.screenshots`."""

import os
import tempfile
from pathlib import Path

import pygame

from game.ai.players import decide
from game.board.grid import Grid
from game.campaign import progress
from game.client.main.local_campaign import LocalCampaign
from game.client.screens.menu import Menu
from game.client.screens.menu.random_battle import RandomBattle
from game.client.screens.picture.screen import FitScreen
from game.files.locate import find
from game.files.scenario.reader import read_scenario
from game.generate.picture.reader import read_picture
from game.hosting.campaign_host import CampaignHost
from game.simulate.run import play_out
from tests.campaign.kit import begun
from tests.client.driver import Driver
from tests.client.screens.referee.hands import Referee
from tests.generate.picture.drawn import painted_map

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SIZE = (1500, 900)


def playing(name, seed):
    return Driver.playing(read_scenario(find(name)), seed=seed, size=SIZE)


def zoom(driver, cell, turns):
    driver.point(driver.at(cell))
    driver.post(pygame.MOUSEWHEEL, x=0, y=turns)
    driver.settle()


def battle():
    """A second battalion is about to join an attack."""
    driver = playing("lake-crossing", 1)

    def attacks():
        planned = decide("normal", driver.view, 0)
        near = [
            c
            for c in planned
            if c.target and driver.view.distance(*map(driver.view.units.get, (c.unit, c.target))) == 1
        ]
        return [c for c in near if sum(other.target == c.target for other in near) == 2]

    driver.play_until(lambda: driver.view.round > 2 and driver.view.step.name == "attacks" and attacks())
    *first, last = attacks()
    for command in first:
        driver.give(command)
    driver.select(last.unit)
    zoom(driver, last.target, 2)
    driver.point(driver.at(last.target))
    return driver


def sight():
    """What the siege guns see, and why not the mine."""
    driver = playing("iron-pass", 2)
    driver.play_until(lambda: driver.view.round > 1)
    driver.select(next(unit.id for unit in driver.view.units_on_board("blue") if unit.name == "Siege Guns"))
    driver.key("v")
    driver.key("t")
    driver.point(driver.at((18, 3)))
    return driver


def forces():
    """A rise in pay for a whole platoon."""
    driver = Driver(Menu, SIZE)
    for label in ("Forces", "Grey Lances (bundled)", "First Platoon", "Add weapon", "Pay +"):
        driver.press(label)
    return driver


def army():
    """Three squads and a character, with points to spare."""
    driver = Driver(lambda app: RandomBattle(app, "squads", lambda: None), SIZE)
    for label in (
        *("Forces=My own army", "Build my army…", "Remove all", "Add squad", "Copy", "Weapon=LMG", "Men=4"),
        *("Add character", "Leader=2", "Add squad", "Quality=Hardened", "Weapon=ACR"),
    ):
        driver.press(label)
    return driver


def referee():
    """A pinned attack, after the ground under its target has been painted."""
    driver = Referee.at_blank(size=SIZE)
    for brush, cells in {
        "water": [(9, 0), (9, 2), (8, 3), (8, 6), (9, 7)],
        "road": [(0, 6), (5, 5), (11, 5)],
        "forest": [(1, 1), (3, 1), (2, 2)],
        "hills": [(6, 1), (6, 2)],
    }.items():
        driver.press(brush)
        driver.drag(*cells)
    driver.pin_two((4, 3), (5, 3))
    for brush in ("forest", "hills", "fort"):
        driver.presses("Tab=Ground", brush)
        driver.click_on((5, 3))
    driver.point(driver.at((5, 3)))
    return driver


def presenting():
    """A heat map, for the projector."""
    driver = Referee.at_blank("squads", Grid.ODD_ROWS, SIZE)
    driver.pin_two((1, 4), (5, 3))
    for brush, cells in {"forest": [(5, 3), (6, 2), (7, 3)], "building": [(4, 6), (5, 6)]}.items():
        driver.presses("Tab=Ground", brush)
        driver.drag(*cells)
    driver.presses("Tab=Compare", "Heat map", "Present")
    driver.point(driver.at((4, 6)))
    return driver


def real_dice():
    """Three faces are in, and the wild die has exploded."""
    driver = Referee.at_table(read_scenario(find("iron-pass")), SIZE)
    driver.presses("Tab=Table", "Dice of blue=Real")
    editor = driver.editor
    editor.begin(2)
    while editor.battle.faces_needed is None:
        side = editor.battle.sides_to_act[0]
        for command in decide("normal", editor.battle.view(side), 0):
            editor.submit(side, command)
    driver.settle()
    for key in "642":
        driver.key(key)
    return driver


def event_form():
    """An event that tells of a unit, and brings it on."""
    driver = Referee.at_table(read_scenario(find("the-foundry")))
    driver.presses("Tab=Events", "Edit roll out")
    return driver


def campaign():
    """The first battle is won, and two are on offer."""
    played = begun(find("thirty-days"), red="normal")
    battle = play_out(progress.next_scenario(played), {"blue": "normal", "red": "random"}, 1)
    host = CampaignHost.begin(progress.after_battle(played, battle))
    return Driver(lambda app: LocalCampaign(app, host).screen(), SIZE)


def fitting():
    """A crooked scan, with the grid that was found on it."""
    path = Path(os.environ["DEFILADE_HOME"]) / "alder-ford.jpg"
    painted_map().save(path, quality=90)
    return Referee(lambda app: FitScreen(app, read_picture(path)), (1280, 720))


def tagging():
    """Tag similar proposes the woods and the hills from three examples of each."""
    driver = fitting()
    driver.press("Next: tag the terrain")
    for brush, cells in {"forest": [(4, 3), (6, 3)], "hills": [(18, 3), (20, 3)]}.items():
        driver.press(brush)
        driver.drag(*cells)
    driver.press("Tag similar")
    return driver


PICTURES = [
    fitting,
    tagging,
    campaign,
    forces,
    army,
    battle,
    sight,
    referee,
    presenting,
    real_dice,
    event_form,
]

if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    for picture in PICTURES:
        with tempfile.TemporaryDirectory() as home:  # or one picture's overlay is remembered in the next
            os.environ["DEFILADE_HOME"] = home
            driver = picture()
            driver.settle()
            pygame.image.save(driver.app.surface, IMAGES / f"{picture.__name__}.png")
