"""The force builder for a random battle, where the whole force is paid for with points."""

from collections.abc import Callable
from functools import partial
from random import Random

import msgspec
from pygame import FRect

from game.client.panels.budget import draw_budget
from game.client.panels.builder_bar import BarButton, discard_question
from game.client.screens.force_builder import open_save
from game.client.screens.force_builder.document import ForceDocument
from game.client.screens.force_builder.roster_choice import RosterChoice
from game.client.screens.force_builder.screen import Builder
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.form import choice_row, columns
from game.client.ui.widgets import button
from game.engine.decisions import Refusal
from game.engine.wording import counted
from game.files.base.toml_writer import without_none
from game.files.forces import force_from
from game.generate import random_army
from game.plugin.army_builder import MOST_ARMY_UNITS
from game.plugin.campaign_support import Army, Veteran
from game.rules.mercenary import RULES
from game.rules.mercenary.force_file import ForceFile
from game.rules.mercenary.points import price_of

_STRIP = 62


def _fielded_part(army: Army) -> ForceFile:
    """Return an army's force, less any troops that are in none of its rosters."""
    force = force_from(army.force or {})
    fielded = set[str]().union(*(force.units_of(force.elements[one.entry["roster"]]) for one in army.units))
    return force.as_file(without=force.elements.keys() - fielded)


class PointsBuilder(Builder):
    """Done gives `then` the whole force as an army. That and Cancel go back to the screen that was open."""

    def __init__(self, app: App, army: Army, budget: int, then: Callable[[Army], object]) -> None:
        super().__init__(app, partial(app.show, app.screen), ForceDocument(_fielded_part(army)))
        self._budget, self._then, self._first = budget, then, self.document.written
        self._muster([one.entry["roster"] for one in army.units])

    def _muster(self, wanted: list[str]) -> None:
        """Field every unit, in the wanted rosters as far as the force still has them."""
        self._choice, self._wanted = RosterChoice(self.document.force), wanted
        self._choice.pick(wanted, ())
        self._reckon()

    def _reckon(self) -> None:
        force, tables = self.document.force, self.document.tables
        self.points = sum(price_of(force, force.elements[key], tables) for key in self._choice.rosters)

    def _catch_up(self) -> None:
        if self._choice.force is not self.document.force:
            self._muster(self._wanted)

    def _field_at(self, level: int) -> None:
        self._choice.at_level(level)
        self._wanted = list(self._choice.rosters)
        self._reckon()

    def _why_not(self) -> str | None:
        if len(self._choice.rosters) > MOST_ARMY_UNITS:
            return f"An army has at most {MOST_ARMY_UNITS} rosters. Field larger ones, or fewer."
        over = self.points - self._budget
        return f"The force costs {counted(over, 'point')} more than you have." if over > 0 else None

    def _done(self) -> None:
        self.form.finish()
        self._catch_up()
        if why := self._why_not():
            raise Refusal(why)
        units = tuple(Veteran(key, {"roster": key}) for key in self._choice.rosters)
        self._then(Army(units, force=without_none(msgspec.to_builtins(self.document.force.as_file()))))
        self._leave()

    def _buy_at_random(self) -> None:
        army = random_army(RULES, self.document.tables, self._budget, Random())
        self.document.organise(lambda edits: (_fielded_part(army), ()))
        self._muster([one.entry["roster"] for one in army.units])

    def _cancel(self) -> None:
        self.form.finish()
        if self.document.written == self._first:
            self._leave()
            return
        self.app.open_dialog(discard_question(self._leave))

    def bar_buttons(self) -> list[BarButton]:
        return [
            BarButton("Done", self._done, "ctrl+return", 6, self._why_not()),
            BarButton("Cancel", self._cancel, "f10", 18),
            BarButton("Save", partial(open_save.save, self.app, self.document), "ctrl+s"),
            BarButton("Open…", self.choose, "ctrl+o", 18),
        ]

    def draw(self, canvas: Canvas) -> None:
        self._catch_up()
        super().draw(canvas)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        strip, choice = FRect(body.left, body.bottom - _STRIP, body.width, _STRIP), self._choice
        super().draw_body(canvas, FRect(body.topleft, (body.width, body.height - _STRIP)))
        canvas.box(strip, style.WELL)
        canvas.box(FRect(strip.topleft, (strip.width, 1)), style.RULE)
        budget, buy, caption, levels = columns(strip.inflate(-32, -28), 318, 130, 0, 380, gap=20)
        draw_budget(canvas, budget.move(0, -3), self.points, self._budget, "points")
        button(canvas, buy, "Buy at random", self._buy_at_random, "ctrl+r")
        fielded = f"It takes the field as {counted(len(choice.rosters), 'roster')}"
        canvas.text(fielded, *caption.midright, style.BODY, "right", caption.width)
        all_as = {level: f"All as {name.lower()}" for level, name in choice.levels.items()}
        choice_row(canvas, levels, "Field", all_as, choice.level, self._field_at)
