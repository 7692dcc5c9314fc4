"""Remakes the README's animation by playing a round in the real window: `python -m tests.animation`."""

import os
import tempfile

from PIL import Image, ImageDraw

from game.ai.players import decide
from game.engine.commands import COMMIT
from game.files.locate import find
from game.files.scenario.reader import read_scenario
from tests.client.driver import Driver
from tests.screenshots import IMAGES, zoom

SCENARIO, SEED, ROUND = "lake-crossing", 1, 5
SIZE = 1280, 720
FRAME_MS = 80
POINTER = (0, 0), (0, 21), (5, 16), (9, 24), (12, 23), (9, 15), (15, 15)


class Film:
    """Plays with the mouse at a watchable pace, and keeps each frame."""

    def __init__(self, driver):
        self.driver, self.frames = driver, []

    def shoot(self):
        """Keep the next frame, with the pointer that the desktop would draw on it."""
        self.driver.frame(FRAME_MS / 1000)
        picture = Image.frombytes("RGB", SIZE, self.driver.pixels())
        x, y = self.driver.app.pointer
        ImageDraw.Draw(picture).polygon([(x + dx, y + dy) for dx, dy in POINTER], "white", "black")
        self.frames.append(picture)

    def wait(self, seconds):
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            self.shoot()

    def click(self, where, pause=0.0):
        self.driver.point(where)
        self.wait(0.25 + pause)
        self.driver.click(where, settle=False)

    def give(self, command):
        driver = self.driver
        if driver.screen.map.selected != command.unit:
            self.click(driver.at(command.unit))
        self.click(driver.at(command.cell or command.target), pause=1.3 if command.target else 0.4)

    def commit(self):
        driver = self.driver
        button = next(area for area in driver.app.hit_areas if area.label == "Commit")
        self.click(button.rect.center, pause=0.3)
        if "Commit anyway" in driver.labels:
            driver.key("return", settle=False)
        while not (driver.screen.deciding or driver.screen.map.animator.behind):  # the computer is thinking
            driver.frame()
        while not driver.screen.deciding:
            self.shoot()
        self.wait(0.8)

    def play_decision(self):
        """Give the moves and attacks that the computer would."""
        for command in decide("normal", self.driver.view, 0):
            if command == COMMIT:
                self.commit()
            elif command.verb in ("move", "attack"):
                self.give(command)

    def save(self, path):
        """Write a GIF. With one palette and no dithering, a frame stores only the pixels that changed."""
        samples = self.frames[:: len(self.frames) // 12]
        sheet = Image.frombytes(
            "RGB", (SIZE[0], SIZE[1] * len(samples)), b"".join(map(Image.Image.tobytes, samples))
        )
        palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.frames)
        first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


def film_a_round():
    driver = Driver.playing(read_scenario(find(SCENARIO)), seed=SEED, size=SIZE)
    driver.play_until(lambda: driver.view.round == ROUND)
    zoom(driver, (11, 9), 2)
    film = Film(driver)
    while driver.view.round == ROUND:
        film.play_decision()
    film.wait(2)
    return film


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["DEFILADE_HOME"] = home
        film_a_round().save(IMAGES / "battle.gif")
