"""Hosting a table: its battle, who plays each seat, and who can reach it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from game.ai.players import player_names
from game.campaign import progress
from game.campaign.file import read_campaign
from game.campaign.save import SavedCampaign, read_campaign_save, recent_campaigns
from game.client.panels.seats import draw_seat_name, seat_name
from game.client.screens.menu.save_summary import summarise
from game.client.screens.menu.saved_battles import SavedBattles
from game.client.setup.battle_options import BattleOptions
from game.client.setup.player_choice import in_order_offered
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import CANCEL, CLOSE, Choice, Dialog, OptionsDialog
from game.client.ui.form import Form, FormScreen, NumberRange, columns
from game.client.ui.widgets import button, chosen_if, toggle
from game.engine.wording import a_or_an
from game.errors import BadInput
from game.files.base.file_kind import kind_of
from game.files.locate import bundled_campaigns, recent_saves
from game.files.saves.format import Players, Saved, read_save
from game.files.scenario.reader import AnyScenario, read_scenario
from game.hosting.host import new_battle
from game.hosting.network.links import EVERY_ADDRESS, THIS_MACHINE, Address, is_loopback
from game.hosting.network.own_table import reach_of
from game.hosting.network.protocol import REFEREE_SEAT, WATCHER, SeatId
from game.hosting.network.table_files import records_in, save_beside, tables_folder
from game.hosting.network.table_plan import TablePlan
from game.plugin.ruleset import rules_of

_ROW = 38
_PORTS = NumberRange(1, 65535)
_UNENCRYPTED = "The line is not encrypted, so open it only on a network that you trust."


class EarlierTables(SavedBattles):
    def __init__(self, app: App, then: Callable[[Path], object]) -> None:
        """List this machine's tables. `then` is given the chosen table's record."""
        records = {save_beside(path): path for path in reversed(records_in(tables_folder()))}
        super().__init__(app, list(records), lambda save: then(records[save]))
        self.title, self.choices = "Resume a table", [CLOSE]
        self.why_empty = "No table has been hosted on this machine yet."


class HostTable(FormScreen, Dialog):
    width = 780

    def __init__(
        self, app: App, chosen: BattleOptions | TablePlan, scenarios: Sequence[BattleOptions] = ()
    ) -> None:
        """Plan a table for the `chosen` battle. With no `scenarios`, it cannot be changed for another."""
        super().__init__("Host a table", [CANCEL, Choice("Open the table", self._open, ("return",))])
        self._app, self._scenarios, self.form = app, scenarios, Form()
        if isinstance(chosen, TablePlan):
            self._use(chosen, f"This {'campaign' if chosen.is_campaign else 'battle'}, from where it stands")
        else:
            self._use_scenario(chosen.as_switched)

    def _open(self) -> None:
        self.closed = False  # a port in use leaves all that was chosen
        own = self.plan.open()
        self._app.navigator.sit_at(own.connection, own)

    # The battle

    def _use(self, plan: TablePlan, remark: str) -> None:
        self.plan, self._remark = plan, remark
        self._open_host = EVERY_ADDRESS if is_loopback(plan.address.host) else plan.address.host
        self._set_address(plan.address)

    def _use_scenario(self, scenario: AnyScenario) -> None:
        fog = "with fog of war" if scenario.setup.fog else "with no fog of war"
        self._use(TablePlan(Saved(new_battle(scenario), Players({}))), f"A new battle, {fog}")

    def _use_file(self, path: Path) -> None:
        kind = kind_of(path)
        if kind == "save":
            self._use(TablePlan(read_save(path)), f'A copy of the save "{path.stem}"')
        elif kind == "scenario":
            self._use_scenario(read_scenario(path))
        elif kind == "campaign's save":
            self._use(TablePlan(read_campaign_save(path)), f'A copy of the campaign "{path.stem}"')
        elif kind == "campaign":
            campaign = progress.begin(read_campaign(path).plan)
            self._use(TablePlan(SavedCampaign(campaign, None)), "A new campaign")
        else:
            raise BadInput(
                f"This is {a_or_an(kind)}, and a table needs a scenario, a campaign or a save.", path
            )

    def _resume(self, record_path: Path) -> None:
        plan, parts = TablePlan.resuming(record_path), summarise(save_beside(record_path)).words.split(" · ")
        self._use(plan, f"{parts[-1 if plan.is_campaign else 0]}, under the same links as before")

    def take_file(self, path: Path) -> bool:
        self._use_file(path)
        return True

    def _pick_scenario(self) -> None:
        options = [
            Choice(one.scenario.setup.title, partial(self._use_scenario, one.as_switched))
            for one in self._scenarios
        ]
        self._app.open_dialog(OptionsDialog("Which scenario?", options))

    def _pick_campaign(self) -> None:
        paths = {read_campaign(path).plan.title: path for path in bundled_campaigns().values()}
        options = [Choice(title, partial(self._use_file, path)) for title, path in paths.items()]
        saved = SavedBattles(self._app, list(recent_campaigns()), self._use_file)
        saved.title, saved.why_empty = "Host a copy of a campaign", "You have begun no campaign yet."
        options.append(Choice("One of your own…", partial(self._app.open_dialog, saved)))
        self._app.open_dialog(OptionsDialog("Which campaign?", options))

    def _pick_save(self) -> None:
        self._app.open_dialog(SavedBattles(self._app, recent_saves(), self._use_file))

    def _pick_table(self) -> None:
        self._app.open_dialog(EarlierTables(self._app, self._resume))

    # Its seats and address

    def _pick_computer(self, seat: SeatId) -> None:
        plan = self.plan
        names = in_order_offered(player_names(rules_of(plan.setup)))
        options = [Choice(who.capitalize(), partial(plan.give_away, seat, who)) for who in names]
        self._app.open_dialog(
            OptionsDialog(f"Who plays {seat_name(plan.setup, seat, plan.side_names)}?", options)
        )

    def _set_address(self, address: Address) -> None:
        self.plan.address, self.reach = address, reach_of(address)

    # Drawing

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        row = FRect(left, top + 6, width, 32)
        name, scenario, campaign, save, table = columns(row, 0, 96, 104, 112, 124, gap=6)
        canvas.text(self.plan.title, left, top + 12, style.HEADING, max_width=name.width)
        canvas.text(self._remark, left, top + 34, style.SMALL, max_width=name.width)
        if self._scenarios:
            button(canvas, scenario, "Scenario…", self._pick_scenario, tip="With its switches as in the menu")
            button(
                canvas,
                campaign,
                "Campaign…",
                self._pick_campaign,
                tip="A chain of battles, on the same links",
            )
            button(canvas, save, "Save or file…", self._pick_save)
            button(
                canvas, table, "Earlier tables…", self._pick_table, tip="Go on with a table, by its old links"
            )
        row = self._ruled(canvas, row.move(0, 48))
        for seat in (*self.plan.computers, REFEREE_SEAT, WATCHER):
            self._draw_seat(canvas, row, seat)
            row = row.move(0, _ROW)
        return self._draw_address(canvas, self._ruled(canvas, row.move(0, 4)))

    def _ruled(self, canvas: Canvas, row: FRect) -> FRect:
        canvas.box(FRect(row.topleft, (row.width, 1)), style.RULE)
        return row.move(0, 11)

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: SeatId) -> None:
        plan = self.plan
        name, me, link, computer = columns(row, 0, 96, 96, 140, gap=6)
        draw_seat_name(canvas, name, plan.setup, seat, absent=plan.side_names)
        is_own, who = seat == plan.own_seat, plan.computers.get(seat)
        sit, tip = partial(plan.sit_at, seat), "You take this seat, in this window"
        button(canvas, me, "Me", sit, tip=tip, look=chosen_if(is_own), name=f"{seat}=me")
        if seat not in plan.computers:
            canvas.text("It has a link too, if you want it.", link.left + 6, row.centery, style.SMALL)
            return
        give, tip = partial(plan.give_away, seat, None), "Whoever you send its link to"
        look = chosen_if(not (is_own or who))
        button(canvas, link, "By link", give, tip=tip, look=look, name=f"{seat}=link")
        label, pick = f"Computer ({who})" if who else "Computer…", partial(self._pick_computer, seat)
        button(canvas, computer, label, pick, look=chosen_if(bool(who)), name=f"{seat}=computer")

    def _draw_address(self, canvas: Canvas, row: FRect) -> float:
        address = self.plan.address
        is_open = not is_loopback(address.host)
        switch, port = columns(row, 0, 140)

        def flip() -> None:
            self._set_address(replace(self.plan.address, host=THIS_MACHINE if is_open else self._open_host))

        def set_port(number: int) -> None:
            self._set_address(replace(self.plan.address, port=number))

        toggle(canvas, FRect(switch.topleft, (300, 32)), "Open the table to other machines", is_open, flip)
        canvas.text("Port", port.left - 10, port.centery, style.SMALL, "right")
        self.form.number(canvas, port, "Port", address.port, _PORTS, set_port)
        text, ink = (f"{self.reach} {_UNENCRYPTED}", style.GOLD) if is_open else (self.reach, style.DIM)
        canvas.paragraph(text, row.left, row.bottom + 6, row.width, style.BODY.coloured(ink))
        return row.bottom + 46  # room for two lines, so that the switch stays under the pointer
