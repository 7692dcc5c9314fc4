"""The menu's random battle: choose the rules, mission and size, and roll until the ground looks good."""

from functools import partial
from itertools import count

import pygame
from pygame import FRect

from game.board.board import MOST_CELLS_ACROSS
from game.board.theme import Theme
from game.client.screens.menu.battle_maker import BattleMaker, MadeBattle, WantedBattle
from game.client.screens.menu.force_choice import OWN, ForceChoice
from game.client.screens.menu.rules_choice import AnyRules, draw_rules_choice, rules_with_forces
from game.client.screens.menu.scenario_details import ScenarioDetails
from game.client.setup.battle_options import BattleOptions
from game.client.setup.thumbnails import Thumbnails
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.form import Form, NumberRange, captioned, choice_row, columns
from game.client.ui.screen import Screen
from game.client.ui.widgets import Scroll, button
from game.engine.setup import MOST_SIDES
from game.errors import BadInput
from game.files.base.disk import clashes, write_all
from game.files.locate import safe_name, user_folder
from game.generate import (
    FEWEST_CELLS_ACROSS,
    SCENARIO_FILE,
    battle_files,
    plan,
    short_seed,
    usual_size,
)
from game.plugin.registry import DEFAULT_RULES, rule_set

_PANEL = 380
_GRIDS = {"square": "Squares", "hex": "Hexes"}
_SIZES = {"Small": 0.75, "Usual": 1, "Large": 1.5, "Huge": 2.5}
_SEEDS = NumberRange(0, 999_999_999)
_MISSIONS = {
    plan.MEETING: ("Meeting", "Equal forces race for the ground between them"),
    plan.ATTACK: ("Attack and defend", "One side holds the objectives, and waits for relief"),
    plan.RAID: ("Raid", "Wreck a guarded place, and get away"),
    plan.BREAKTHROUGH: ("Breakthrough", "Get half of the force through the enemy's line"),
    plan.CONVOY: ("Convoy", "Escort a convoy past an ambush"),
    plan.FREE_FOR_ALL: ("Free-for-all", "Every side for itself, with one prize in the middle"),
}
_SIDES = {number: str(number) for number in range(2, MOST_SIDES + 1)}
_THEMES: dict[Theme | None, str] = {None: "Any", **{theme: theme.capitalize() for theme in Theme}}
_NO_WAIT = 0.25  # seconds, within which a progress bar would only flicker
_ROW, _STEP = 30, 53  # a control's height, and from one captioned control to the next


class RandomBattle(Screen):
    def __init__(self, app: App, rules: str, back: Action) -> None:
        self.app, self._back = app, back
        self._offered = [one for one in rules_with_forces() if (one.folder / "battles.toml").is_file()]
        self.rules = next((one for one in self._offered if one.name == rules), rule_set(DEFAULT_RULES))
        self.grid, self.seed = "square", short_seed()
        self.mission, self.sides = plan.MEETING, 2
        self.theme: Theme | None = None  # with none, the country has one that suits it
        self.across, self.down = self._sized("Usual")
        self.forces = ForceChoice()
        self._problem: BadInput | None = None  # why the battle that is asked for cannot be made
        self._form, self._thumbnails, self._scroll = Form(), Thumbnails(), Scroll()
        self._details = ScenarioDetails(self._thumbnails)
        self._made_for, self.options = self._wanted, BattleOptions(self._wanted.make())
        self._making: BattleMaker | None = None
        self._when_made: Action | None = None

    @property
    def _wanted(self) -> WantedBattle:
        battle_plan = self.forces.put_in(
            plan.BattlePlan(self.mission, self.sides), self.rules, self._usual_force
        )
        return WantedBattle(
            self.rules, self.grid, (self.across, self.down), self.seed, battle_plan, self.theme
        )

    @property
    def _usual_force(self) -> int:
        return plan.force_size_for(self.rules, (self.across, self.down), self.sides)

    def _sized(self, name: str) -> tuple[int, int]:
        across, down = usual_size(self.rules, plan.BattlePlan(sides=self.sides))
        return round(across * _SIZES[name]), round(down * _SIZES[name])

    @property
    def _size_name(self) -> str | None:
        return next((name for name in _SIZES if self._sized(name) == (self.across, self.down)), None)

    def _set_size(self, name: str | None) -> None:
        if name:
            self.across, self.down = self._sized(name)
            self.forces.size = self.forces.points = None

    def _set_rules(self, rules: AnyRules) -> None:
        usual_size(rules)  # refuses a faulty battles.toml before anything has changed
        size, self.rules, self.forces.size = self._size_name, rules, None
        self._set_size(size)

    def _set_sides(self, sides: int) -> None:
        size, self.sides = self._size_name, sides
        if size:
            self.across, self.down = self._sized(size)

    def _set_mission(self, mission: str) -> None:
        self.mission = mission
        if mission == plan.FREE_FOR_ALL and self.sides == 2:
            self._set_sides(3)

    def _roll(self) -> None:
        self.seed = short_seed()

    def _build(self) -> None:
        rules, forces, size = self.rules, self.forces, self._usual_force
        then = partial(forces.use_army, rules)
        self.app.navigator.buy_army(rules, forces.army(rules, size), forces.budget(rules, size), then)

    def _catch_up(self) -> None:
        """Go on making the battle that is asked for, and drop any other."""
        if self._making and self._making.wanted != self._wanted:
            self._stop()
        if self._made_for == self._wanted:
            return
        self._making = self._making or BattleMaker(self._wanted)
        try:
            if made := self._making.advance():
                self._show(made)
        except BadInput as problem:
            self._made_for, self._making, self._problem = self._wanted, None, problem

    def _show(self, made: MadeBattle) -> None:
        """Take up a new battle, with the players and switches chosen for the last."""
        before, self.options = self.options, BattleOptions(made.scenario)
        self.options.carry_over(before.players.values(), before.rules_on)
        self._made_for, self._making, self._problem = self._wanted, None, None
        self._thumbnails.ready_art = made.art

    def _stop(self) -> None:
        if self._making:
            self._making.cancel()
        self._making = self._when_made = None

    def _cancel(self) -> None:
        """Stop, and go back to the choices of the battle that is on show."""
        self._stop()
        self.rules, self.grid, (self.across, self.down), self.seed, battle_plan, self.theme = self._made_for
        self.mission, self.sides = battle_plan.mission_played, battle_plan.sides
        self.forces.go_back_to(battle_plan, self.rules, self._usual_force)

    def _leave(self) -> None:
        self._stop()
        self._back()

    def _once_made(self, action: Action) -> None:
        """Act on the battle that is asked for: now, or as soon as it is ready."""
        self._catch_up()
        if self._making:
            self._when_made = action
        elif self._problem:
            raise self._problem
        else:
            action()

    def _start(self) -> None:
        self.app.navigator.play(self.options.begin())

    def _keep(self) -> None:
        """Save the battle as files in a folder of its own, so that nothing is replaced."""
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
            self._catch_up()
            if not self._making:
                action, self._when_made = self._when_made, None
                if action and not self._problem:
                    action()
            return True
        return self._thumbnails.make_one()

    def draw(self, canvas: Canvas) -> None:
        self._thumbnails.new_frame()
        whole = canvas.rect
        canvas.box(whole, style.TABLE)
        if self._problem:
            left, width = _PANEL + 60, whole.width - _PANEL - 120
            canvas.paragraph(self._problem.cause, left, whole.height / 2 - 30, width, style.TextStyle(19))
        else:
            self._details.draw(canvas, _PANEL, self.options, partial(self._once_made, self._start))
        canvas.box(FRect(0, 0, _PANEL, whole.height), style.PANEL)
        canvas.text("Random battle", 20, 40, style.TITLE)
        canvas.text("New ground, a mission and even forces", 21, 70, style.SMALL)
        room = FRect(0, 90, _PANEL, whole.height - 152)
        self._scroll.draw(canvas, room, partial(self._draw_choices, canvas))
        back, keep = columns(FRect(20, whole.bottom - 54, _PANEL - 40, 38), 92, 0)
        slow = self._making if self._making and self._making.seconds > _NO_WAIT else None
        button(canvas, back, "Back", self._leave, *(() if slow else ("escape",)))
        keep_files = partial(self._once_made, self._keep)
        button(canvas, keep, "Keep as files", keep_files, "ctrl+s", tip="A Tiled map and a scenario, to edit")
        if slow:
            self._draw_progress(canvas, slow)

    def _draw_progress(self, canvas: Canvas, making: BattleMaker) -> None:
        box = FRect(0, 0, 420, 92).move_to(center=((canvas.rect.width + _PANEL) / 2, canvas.rect.height / 3))
        canvas.box(box, style.PANEL, 10, style.GOLD)
        bar, cancel = columns(FRect(box.left + 20, box.bottom - 46, box.width - 40, _ROW), 0, 100, gap=16)
        canvas.text(f"{making.doing}… {making.share:.0%}", bar.left, box.top + 26, style.BODY)
        bar = bar.inflate(0, -18)
        canvas.box(bar, style.WELL, 6)
        canvas.box(FRect(bar.topleft, (max(bar.width * making.share, bar.height), bar.height)), style.GOLD, 6)
        button(canvas, cancel, "Cancel", self._cancel, "escape")

    def _draw_choices(self, canvas: Canvas, top: float) -> float:
        row = captioned(canvas, FRect(20, top + 24, _PANEL - 40, _ROW), "Rules")
        row = draw_rules_choice(canvas, row, self._offered, self.rules, self._set_rules)
        canvas.text(self.rules.title, row.left + 1, row.bottom + 13, style.SMALL, max_width=row.width)
        row = self._draw_missions(canvas, row.move(0, _STEP + 22)).move(0, _STEP + 22)
        sides, grid = columns(row, 0, 0, gap=16)
        has_teams = self.sides > 2 and self.mission != plan.FREE_FOR_ALL
        captioned(canvas, sides, "Sides, in two teams" if has_teams else "Sides")
        choice_row(canvas, sides, "Sides", _SIDES, self.sides, self._set_sides)
        choice_row(
            canvas, captioned(canvas, grid, "Grid"), "Grid", _GRIDS, self.grid, partial(setattr, self, "grid")
        )
        row, set_theme = row.move(0, _STEP), partial(setattr, self, "theme")
        choice_row(canvas, captioned(canvas, row, "Theme"), "Theme", _THEMES, self.theme, set_theme)
        row, sizes = row.move(0, _STEP), {name: name for name in _SIZES}
        choice_row(canvas, captioned(canvas, row, "Size"), "Size", sizes, self._size_name, self._set_size)
        row, cells = row.move(0, _STEP), NumberRange(FEWEST_CELLS_ACROSS, MOST_CELLS_ACROSS)
        across, down = columns(row, 0, 0, gap=16)
        number, seed = across.move(0, 2 * _STEP), down.move(0, 2 * _STEP)
        self._number(canvas, across, "Cells across", "across", cells)
        self._number(canvas, down, "Cells down", "down", cells)
        self.forces.draw(canvas, self._form, row.move(0, _STEP), number, self.rules, self._usual_force)
        self._number(canvas, seed, "Seed", "seed", _SEEDS)
        roll = FRect(row.left, seed.bottom + 12, row.width, 38)
        if self.forces.source_under(self.rules) == OWN:
            build, roll = columns(roll, 0, 0, gap=16)
            button(canvas, build, "Build my army…", self._build, "b", tip="Or buy one at random, or open one")
        button(canvas, roll, "Roll again", self._roll, "r", tip="Another seed")
        return roll.bottom

    def _number(self, canvas: Canvas, place: FRect, label: str, key: str, allowed: NumberRange) -> None:
        value, change = getattr(self, key), partial(setattr, self, key)
        self._form.number(canvas, captioned(canvas, place, label), label, value, allowed, change)

    def _draw_missions(self, canvas: Canvas, first: FRect) -> FRect:
        """Draw the missions in two rows, and return the second."""
        labels = [(mission, label) for mission, (label, _) in _MISSIONS.items()]
        last = captioned(canvas, first, "Mission").move(0, _ROW + 3)
        for row, choices in ((first, labels[:3]), (last, labels[3:])):
            choice_row(canvas, row, "Mission", dict(choices), self.mission, self._set_mission)
        canvas.text(
            _MISSIONS[self.mission][1], last.left + 1, last.bottom + 13, style.SMALL, max_width=last.width
        )
        return last
