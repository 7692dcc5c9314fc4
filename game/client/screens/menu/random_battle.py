"""The menu's random battle: choose the rules, grid and size, and roll until the ground looks good."""

import secrets
from concurrent.futures import Future
from functools import partial
from itertools import count

import pygame
from pygame import FRect

from game.board.board import MOST_CELLS_ACROSS
from game.client.screens.menu.rules_choice import AnyRules, draw_rules_choice, rules_with_forces
from game.client.screens.menu.scenario_details import ScenarioDetails
from game.client.setup.battle_options import BattleOptions
from game.client.setup.thumbnails import Thumbnails
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.form import Form, NumberRange, captioned, choice_row, columns
from game.client.ui.screen import Screen
from game.client.ui.widgets import Scroll, banner, button
from game.files.base.disk import clashes, write_all
from game.files.locate import safe_name, user_folder
from game.generate import FEWEST_CELLS_ACROSS, LAYOUTS, SCENARIO_FILE, battle_files, random_battle, usual_size
from game.hosting.background import in_the_background
from game.plugin.registry import DEFAULT_RULES, rule_set

_PANEL = 380
_GRIDS = {"square": "Squares", "hex": "Hexes"}
_SIZES = {"Small": 0.75, "Usual": 1, "Large": 1.5, "Huge": 2.5}
_SEEDS = NumberRange(0, 999_999_999)
_Wanted = tuple[AnyRules, str, int, int, int]


def _make(wanted: _Wanted) -> BattleOptions:
    rules, grid, across, down, seed = wanted
    return BattleOptions(random_battle(rules, LAYOUTS[grid], (across, down), seed))


class RandomBattle(Screen):
    def __init__(self, app: App, rules: str, back: Action) -> None:
        self.app, self._back = app, back
        self._offered = [one for one in rules_with_forces() if (one.folder / "battles.toml").is_file()]
        self.rules = next((one for one in self._offered if one.name == rules), rule_set(DEFAULT_RULES))
        self.grid, self.seed = "square", secrets.randbelow(10**6)
        self.across, self.down = self._sized("Usual")
        self._form, self._thumbnails, self._scroll = Form(), Thumbnails(), Scroll()
        self._details = ScenarioDetails(self._thumbnails)
        self._made_for, self.options = self._wanted, _make(self._wanted)
        self._making: tuple[_Wanted, Future[BattleOptions]] | None = None

    @property
    def _wanted(self) -> _Wanted:
        return self.rules, self.grid, self.across, self.down, self.seed

    def _sized(self, name: str) -> tuple[int, int]:
        across, down = usual_size(self.rules)
        return round(across * _SIZES[name]), round(down * _SIZES[name])

    @property
    def _size_name(self) -> str | None:
        return next((name for name in _SIZES if self._sized(name) == (self.across, self.down)), None)

    def _set_size(self, name: str | None) -> None:
        if name:
            self.across, self.down = self._sized(name)

    def _set_rules(self, rules: AnyRules) -> None:
        usual_size(rules)  # refuses a faulty battles.toml before anything has changed
        size, self.rules = self._size_name, rules
        self._set_size(size)

    def _roll(self) -> None:
        self.seed = secrets.randbelow(10**6)

    def _catch_up(self, wait: bool = True) -> None:
        """Make the battle that is asked for, with the players and switches chosen for the last."""
        while self._making or self._made_for != self._wanted:
            self._making = self._making or (self._wanted, in_the_background(_make, self._wanted))
            if not wait and not self._making[1].done():
                return
            (self._made_for, work), self._making = self._making, None
            before, self.options = self.options, work.result()
            self.options.carry_over(before.players.values(), before.rules_on)

    def _start(self) -> None:
        self._catch_up()
        self.app.navigator.play(self.options.begin())

    def _keep(self) -> None:
        """Save the battle as files in a folder of its own, so that nothing is replaced."""
        self._catch_up()
        scenario = self.options.pictured
        name = safe_name(scenario.setup.title)
        for number in count(1):
            folder = user_folder() / "scenarios" / (name if number == 1 else f"{name} {number}")
            if not clashes(files := battle_files(scenario, folder)):
                break
        write_all(files)
        self.app.show_toast(f"Saved {folder / SCENARIO_FILE}", good=True)

    def intercept(self, event: pygame.Event) -> bool:
        return self._form.intercept(event)

    def update(self, seconds: float) -> bool:
        self._form.update(seconds)
        if self._making or self._made_for != self._wanted:
            self._catch_up(wait=False)  # a vast map takes seconds
            return True
        return self._thumbnails.make_one()

    def draw(self, canvas: Canvas) -> None:
        self._thumbnails.new_frame()
        whole = canvas.rect
        canvas.box(whole, style.TABLE)
        self._details.draw(canvas, _PANEL, self.options, self._start)
        if self._made_for != self._wanted:
            banner(canvas, "Making the map…", (whole.width + _PANEL) / 2, whole.height / 3, style.GOLD)
        canvas.box(FRect(0, 0, _PANEL, whole.height), style.PANEL)
        canvas.text("Random battle", 20, 40, style.TITLE)
        canvas.text("New ground, and the same force for both sides", 21, 70, style.SMALL)
        room = FRect(0, 90, _PANEL, whole.height - 152)
        self._scroll.draw(canvas, room, partial(self._draw_choices, canvas))
        back, keep = columns(FRect(20, whole.bottom - 54, _PANEL - 40, 38), 92, 0)
        button(canvas, back, "Back", self._back, "escape")
        button(canvas, keep, "Keep as files", self._keep, "ctrl+s", tip="A Tiled map and a scenario, to edit")

    def _draw_choices(self, canvas: Canvas, top: float) -> float:
        row = captioned(canvas, FRect(20, top + 30, _PANEL - 40, 34), "Rules")
        row = draw_rules_choice(canvas, row, self._offered, self.rules, self._set_rules)
        canvas.text(self.rules.title, row.left + 1, row.bottom + 14, style.SMALL, max_width=row.width)
        row = captioned(canvas, row.move(0, 92), "Grid")
        choice_row(canvas, row, "Grid", _GRIDS, self.grid, partial(setattr, self, "grid"))
        row = row.move(0, 68)
        sizes = {name: name for name in _SIZES}
        choice_row(canvas, captioned(canvas, row, "Size"), "Size", sizes, self._size_name, self._set_size)
        row, cells = row.move(0, 68), NumberRange(FEWEST_CELLS_ACROSS, MOST_CELLS_ACROSS)
        across, down = columns(row, 0, 0, gap=16)
        for place, label, key, span in (
            (across, "Cells across", "across", cells),
            (down, "Cells down", "down", cells),
            (row.move(0, 68), "Seed", "seed", _SEEDS),
        ):
            captioned(canvas, place, label)
            self._form.number(canvas, place, label, getattr(self, key), span, partial(setattr, self, key))
        roll = row.move(0, 132).inflate(0, 10)
        button(canvas, roll, "Roll again", self._roll, "r", tip="Another seed")
        return roll.bottom
