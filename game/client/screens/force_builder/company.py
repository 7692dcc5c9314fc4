"""The force builder between the battles of a campaign, where every change is paid for."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.client.panels.builder_bar import BarButton, discard_question
from game.client.screens.force_builder import ledger, open_save
from game.client.screens.force_builder.document import ForceDocument
from game.client.screens.force_builder.org_chart import OrgChart
from game.client.screens.force_builder.roster_choice import RosterChoice
from game.client.screens.force_builder.screen import SHEETS, Builder
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.form import choice_row
from game.engine.decisions import Refusal
from game.engine.setup import Setup
from game.engine.wording import counted
from game.plugin.campaign_support import Army
from game.rules.mercenary.interlude.company import element_for, file_of, reorganised


class CompanyBuilder(Builder):
    """The builder on a campaign's company. `army` is what Done would buy, and `accounts` its cost."""

    def __init__(
        self,
        app: App,
        setup: Setup[Any, Any],
        side: str,
        army: Army,
        cost_of: Callable[[Army], int],
        then: Callable[[Army], object],
    ) -> None:
        super().__init__(
            app, partial(app.show, app.screen), ForceDocument(file_of(army), tables=setup.tables)
        )
        self.at_table, self.keeps_second_window = app.screen.at_table, app.screen.keeps_second_window
        self.document.id_prefix = "hired-"  # or a later scenario's roster with the same id would replace it
        self._side, self._old, self._cost_of, self._then = side, army, cost_of, then
        self._old_force = force = self.document.force
        self._field_chart, self._is_fielding = OrgChart(force, "Field:"), False
        # The player's wishes outlast edits, so a formation forms up again as soon as its parts are alike.
        self._wanted = [element.id for one in army.units if (element := element_for(force, one))]
        self._in_barracks = self._units_outside(self._wanted)
        self._muster()
        self._unchanged = self.army

    def _units_outside(self, rosters: list[str]) -> set[str]:
        force = self.document.force
        units = {unit.id for unit in self.document.written.units}
        return units.difference(*(force.units_of(force.elements[key]) for key in rosters))

    def _muster(self) -> None:
        self._choice = RosterChoice(self.document.force)
        self._choice.pick(self._wanted, self._in_barracks)
        self._reckon()

    def _reckon(self) -> None:
        document = self.document
        self.army = reorganised(self._old, self._side, self._old_force, document.force, self._choice.rosters)
        self.accounts = ledger.ledger_for(self._old, self.army, self._cost_of, document.tables)

    def _catch_up(self) -> None:
        if self._choice.force is not self.document.force:
            self._muster()

    def _choose(self, how: Callable[[Any], None], what: str | int) -> None:
        how(what)
        self._wanted = list(self._choice.rosters)
        self._in_barracks = self._units_outside(self._wanted)
        self._reckon()

    def _toggle(self, key: str) -> None:
        self._choose(self._choice.toggle, key)
        self.document.select(key)

    def _done(self) -> None:
        self.form.finish()
        self._catch_up()
        if self.accounts.refusal:
            raise Refusal(self.accounts.refusal)
        if self.army != self._unchanged:
            self._then(self.army)
        if self.app.screen is self:
            self._leave()

    def before_closing(self, then: Action) -> None:
        self.form.finish()
        self._catch_up()
        if self.army == self._unchanged:
            then()
            return
        self.app.open_dialog(discard_question(then))

    def take_file(self, path: Path) -> bool:
        return path.suffix.lower() in SHEETS and super().take_file(path)

    def bar_buttons(self) -> list[BarButton]:
        return [
            BarButton("Done", self._done, "ctrl+return", 6, self.accounts.refusal),
            BarButton("Cancel", partial(self.before_closing, self._leave), "f10", 18),
            BarButton("Save as a force…", partial(open_save.save_as, self.app, self.document), "ctrl+s", 18),
        ]

    def status(self) -> tuple[str, style.TextStyle]:
        fielded = f"{self._choice.troops:,} in the field, as {counted(len(self._choice.rosters), 'roster')}"
        return fielded, style.SMALL

    def draw(self, canvas: Canvas) -> None:
        self._catch_up()
        super().draw(canvas)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        above = FRect(body.topleft, (body.width, body.height - ledger.HEIGHT))
        super().draw_body(canvas, above)
        ledger.draw_ledger(canvas, FRect(above.bottomleft, (body.width, ledger.HEIGHT)), self.accounts)

    def draw_left_panel(self, canvas: Canvas, rect: FRect) -> None:
        tabs, pages = (
            FRect(14, rect.top + 8, rect.width - 28, 28),
            {False: "Organisation", True: "In the field"},
        )
        choice_row(canvas, tabs, "Page", pages, self._is_fielding, partial(setattr, self, "_is_fielding"))
        if not self._is_fielding:
            self.draw_chart(canvas, rect)
            return
        choice, lines = self._choice, FRect(4, rect.top + 42, rect.width - 4, rect.height - 140)
        self._field_chart.draw(
            canvas, lines, choice.force, choice.rosters, self._toggle, self._toggle, style.GOOD
        )
        canvas.box(FRect(0, lines.bottom + 4, rect.width, 1), style.RULE)
        share = self.document.tables.campaign.barracks_salary
        advice = f"Each ticked roster fights as one. The rest stay in barracks, on {share}% of their wages."
        canvas.paragraph(advice, 16, lines.bottom + 12, rect.width - 32, style.SMALL)
        levels = FRect(14, rect.bottom - 44, rect.width - 28, 32)
        all_as = {level: f"All as {name.lower()}" for level, name in choice.levels.items()}
        choice_row(canvas, levels, "Field", all_as, choice.level, partial(self._choose, choice.at_level))


def open_company(
    app: App,
    setup: Setup[Any, Any],
    side: str,
    army: Army,
    cost_of: Callable[[Army], int],
    then: Callable[[Army], object],
) -> None:
    """Show the builder on a campaign's company. Done gives `then` the new army; either way it comes back."""
    app.show(CompanyBuilder(app, setup, side, army, cost_of, then))


def save_company(app: App, setup: Setup[Any, Any], army: Army) -> None:
    """Ask for a name, and save a campaign's company as an ordinary force file."""
    open_save.save_as(app, ForceDocument(file_of(army), tables=setup.tables))
