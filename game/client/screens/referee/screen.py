"""The referee's screen: a map with tools in tabs, for setting up, comparing and adjudicating."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.client.dialogs.help import REFEREEING, HelpDialog
from game.client.dialogs.opening import tell_of_opening
from game.client.dialogs.report import ReportDelay
from game.client.dialogs.save_battle import SaveDialogs
from game.client.panels.top_bar import Prompt
from game.client.screens.battle.order_entry import OrderEntry
from game.client.screens.board.map_pane import DrawMarks
from game.client.screens.board.panels import BoardPanels, ScreenParts
from game.client.screens.board.screen import BoardScreen
from game.client.screens.board.watching import skip_on_click, watching_prompt
from game.client.screens.referee import comparison, map_marks, menus
from game.client.screens.referee.drag import ToolDrag
from game.client.screens.referee.projector_dialog import blank_projector, offer_projector, projector_of
from game.client.screens.referee.questions import Questions
from game.client.screens.referee.table import RefereeTable
from game.client.screens.referee.tabs import PLAY, UNITS, Tabs
from game.client.screens.referee.tool import Tool
from game.client.screens.referee.undo_buttons import draw_undo
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import Choice
from game.client.ui.widgets import banner, button
from game.engine.commands import decision_of
from game.engine.state import REFEREE, Command
from game.engine.view import AnyView
from game.hosting.feed import is_formality
from game.hosting.referee_seat import RefereeSeat
from game.plugin.ruleset import rules_of

_TOOLS_WIDTH, _LARGE_TYPE = 344, 1.15


class RefereeScreen(BoardScreen):
    keeps_second_window = True

    def __init__(self, app: App, seat: RefereeSeat, plays_presented: bool = True) -> None:
        """Lay out the table. `plays_presented` says whether orders can be given while presenting."""
        self._app, self.seat, self.editor, self._plays_presented = app, seat, seat.editor, plays_presented
        self.table = table = RefereeTable(app, seat)
        self.map, self.panels = table.map, BoardPanels(table.map)
        self.orders = OrderEntry(self.map, self.panels, self._ordering_view, self._submit)
        self.tabs, self.questions = Tabs(table, self.panels.scroll, self.show_view), Questions(table)
        self.ground, self.compare = self.tabs.ground, self.tabs.compare
        self.presenting = False
        self._saving, self._report_delay = SaveDialogs(app, seat), ReportDelay(self._show_report)
        self._drag = ToolDrag(self.map)
        self._saved, self._begun = (self.editor.battle, self.editor.battle.state), self.editor.begun
        self._is_new = True
        if projector := projector_of(app):
            projector.turn_to(self)

    @property
    def tool(self) -> Tool | None:
        """The open tab's tool, or None while the battle is being played or presented."""
        return None if self.presenting else self.tabs.tool

    @property
    def _playing(self) -> bool:
        return self._plays_presented if self.presenting else self.tabs.chosen == PLAY

    @property
    def deciding(self) -> bool:
        return self._playing and not self.map.animator.behind and self.seat.side_to_order is not None

    @property
    def compares(self) -> bool:
        """Whether a pinned attack's odds are shown. In a battle, the tabs for running it keep the log."""
        running = self.editor.begun and (self.presenting or self.tabs.runs_the_battle)
        return self.compare.pin is not None and not running

    @property
    def is_dragging(self) -> bool:
        return self._drag.is_under_way

    @property
    def is_working_in_private(self) -> bool:
        """Whether the pointer is editing, or giving orders that the other sides must not learn of."""
        if self.tool:
            return self.tabs.edits
        is_ordering = self.deciding and bool(self.map.selected)
        return is_ordering and (self.editor.battle.hides_units or decision_of(self._ordering_view()).sealed)

    def _ordering_view(self) -> AnyView:
        return self.editor.battle.view(self.seat.side_to_order or self.seat.viewer)

    def _submit(self, *commands: Command) -> None:
        self.editor.submit(self._ordering_view().side, *commands)

    def show_view(self, viewer: str) -> None:
        if viewer != self.seat.viewer:
            self.seat.viewer = viewer
            self.seat.autosave()
        self.table.show_from()
        if (pin := self.compare.pin) and viewer != REFEREE:  # "before" may have been worked out from more
            self.compare.pin_to(pin if {pin.unit, pin.target} <= self.map.view.units.keys() else None)

    def present(self) -> None:
        self.presenting = not self.presenting
        if self.compares:  # a unit's card would take the comparison's place
            self.map.deselect()
        self.map.map_view.large_names = self.presenting
        self.magnification = _LARGE_TYPE if self.presenting else 1

    def follow(self) -> bool:
        """Keep up with the editor, and return whether it had changed."""
        editor = self.editor
        self.table.follow(from_the_start=editor.begun and not self._begun and self.tabs.chosen == PLAY)
        self._begun, (battle, state) = editor.begun, self._saved
        changed = not self.is_dragging and (editor.battle is not battle or editor.battle.state is not state)
        if changed:
            self._saved = editor.battle, editor.battle.state
            self.seat.autosave()
        if self.tabs.chosen == PLAY and not editor.begun:
            self.tabs.open(UNITS)
        self.questions.follow()
        self.ground.follow(is_open=self.tool is self.ground)
        self.map.sight.guest = self.compare.heat if self.compares else None
        return changed

    def update(self, seconds: float) -> bool:
        if self._is_new:
            name_tiles = self.table.name_tiles if self.table.legend_file else None
            tell_of_opening(self._app, self.editor.battle.scenario, name_tiles)
            self._is_new = False
        self.table.brief_newcomer()
        self.table.form.update(seconds)
        moving = self.follow() | super().update(seconds) | self.map.animate(seconds)
        self._saving.tell_of_branch()
        if self.map.animator.behind:
            return True
        if self.editor.battle.state.result is not None:
            return (self.tool is None and self._report_delay.update(seconds)) or moving
        self._report_delay.waited = 0
        if self._playing and self.seat.let_computer_play():  # under any other tab, it waits for the referee
            return True
        return (self.deciding and self.orders.update()) or moving

    def _begin(self) -> None:
        self.table.exporter.save_new_map()
        self.editor.begin()
        self.tabs.open(PLAY)

    def _save(self) -> None:
        if self.seat.campaign:
            trouble = self.seat.files.trouble
            self._app.show_toast(trouble or "The campaign is saved as it stands.", good=trouble is None)
            return
        (self._saving.save if self.editor.begun else self.table.exporter.save_scenario)()

    def _project(self) -> None:
        offer_projector(self._app, self)

    def show_menu(self) -> None:
        menus.show_menu(self.table)

    def _show_help(self) -> None:
        more = [Choice("How to play, and the rules", self.panels.show_help)]
        self._app.open_dialog(HelpDialog(rules_of(self.editor.setup), REFEREEING, more))

    def _show_report(self) -> None:
        menus.show_report(self.table, self._way_on())

    def _way_on(self) -> Choice | None:
        """Return what leads on from the report of a campaign's battle."""
        return menus.next_battle_choice(self.table)._replace(keys=("return",)) if self.seat.campaign else None

    def before_closing(self, then: Action) -> None:
        self._drag.let_go()
        menus.once_saved(self.table, then)

    def take_file(self, path: Path) -> bool:
        self._drag.let_go()
        menus.open_instead(self.table, path)
        return True

    # The mouse and the keys

    def intercept(self, event: pygame.Event) -> bool:
        self.follow()
        if self.table.form.intercept(event) or self.questions.intercept(event) or self._drag.intercept(event):
            return True
        return skip_on_click(self.map, event) or super().intercept(event)

    def on_mouse(self, event: pygame.Event) -> None:
        is_grabbed = self.tool is not None and self._drag.begin(self.tool, event)
        if not (is_grabbed or (self.deciding and self.orders.on_mouse(event))):
            super().on_mouse(event)

    def _back_out(self) -> bool:
        """Let go of what the tool holds, or else of the selection. Return whether there was either."""
        if self.tool and self.tool.back_out():
            return True
        held = bool(self.map.selected or self.map.armed)
        self.map.back_out()
        return held

    def on_key(self, key: str) -> None:
        tabs = {f"ctrl+{number}": tab for number, tab in enumerate(self.tabs.names, 1)}
        keys: dict[str, Action] = {
            "ctrl+z": self.editor.undo,
            "ctrl+y": self.editor.redo,
            "ctrl+s": self._save,
            "f1": self._show_help,
            "f7": self._project,
            "f5": partial(menus.read_again, self.table),
            "f8": partial(blank_projector, self._app),
            "f10": self.show_menu,
        }
        if key in tabs and not self.presenting:
            self.tabs.open(tabs[key])
        elif key in keys:  # though their buttons may be out of sight
            keys[key]()
        elif key != "escape":
            super().on_key(key)
        elif not self._back_out():
            (self.present if self.presenting else self.show_menu)()

    # Drawing

    def parts(self) -> ScreenParts:
        begun = self.editor.begun
        buttons = (
            Choice("Projector…" if self._app.second_window else "Projector", self._project, ("f7",)),
            Choice("Present", self.present, ("f2",)),
            *([] if self.seat.campaign else [Choice("Save", self._save, ("ctrl+s",))]),
            Choice("Help", self._show_help, ("f1",)),
            Choice("Menu", self.show_menu, ("f10",)),
        )
        parts = self.panels.plain_parts(self._prompt, buttons, self._draw_foot)
        if self.deciding:
            parts = self.orders.take_over(parts, partial(draw_undo, self.editor))
        marks = partial(self._draw_marks, parts.marks)
        parts = parts._replace(marks=marks, back_out=self._back_out, shows_cell=begun, has_begun=begun)
        parts = parts._replace(hides_units=self.editor.battle.hides_units)
        if tool := self.tool:
            parts = parts._replace(column=tool.draw, on_click=tool.click)
            parts = parts._replace(shows_cell=tool.shows_cell, selects_reserves=True)
        if self.presenting:
            return self._presented(parts)
        if self.compares:
            parts = parts._replace(below=self.compare.draw_below, below_height=comparison.HEIGHT)
        return parts._replace(head=self.tabs.draw, side_width=_TOOLS_WIDTH)

    def _presented(self, parts: ScreenParts) -> ScreenParts:
        if self.compares and not self.map.selected:
            parts = parts._replace(column=self.compare.draw_upright)
        return parts._replace(shows_coordinates=False, buttons=[Choice("Edit", self.present, ("f2",))])

    def draw(self, canvas: Canvas) -> None:
        self.follow()
        super().draw(canvas)
        self.draw_over_map(canvas)

    def draw_over_map(self, canvas: Canvas) -> None:
        if trouble := self.seat.files.trouble:
            banner(canvas, trouble, self.map.area.centerx, self.map.area.top + 30, style.BAD)
        if self.deciding:
            self.orders.draw_pointer_note(canvas)
        self.questions.draw(canvas)

    def _draw_marks(self, draw_orders: DrawMarks, canvas: Canvas, over_counters: bool) -> None:
        draw_orders(canvas, over_counters)
        if not (over_counters or self.deciding or self.map.sight.overlay or self.questions.prompt()):
            map_marks.draw_reach(canvas, self.map)
        if self.compares:
            self.compare.draw_pin(canvas, over_counters)
        if over_counters and self.tool and self.tabs.shows_reserves:
            map_marks.draw_units_to_come(canvas, self.map)
        if self.tool:
            self.tool.draw_marks(canvas, over_counters)
        if over_counters and not self.map.animator.behind:
            map_marks.draw_shot(canvas, self.map, self.editor.battle.under_way)

    def _draw_foot(self, canvas: Canvas, rect: FRect) -> None:
        if self.map.animator.behind:
            button(canvas, rect, "Skip", self.map.animator.skip, "space")
            return
        battle, main = self.editor.battle, draw_undo(self.editor, canvas, rect)
        if self.tool is self.ground and self.map.map_view.art.is_tagged and not battle.state.units:
            button(canvas, main, "Next: add units", partial(self.tabs.open, UNITS), look="main")
        elif not self.editor.begun:
            button(canvas, main, "Start the battle", self._begin, look="main")
        elif battle.state.result is not None:
            button(canvas, main, "After-action report", self._show_report, look="main")
        elif self.tool:
            button(canvas, main, "Back to the battle", partial(self.tabs.open, PLAY), look="main")
        elif sides := [side for side in battle.sides_to_act if side not in (REFEREE, *self.editor.computers)]:
            label = f"Show the view of {battle.setup.name_of(sides[0])}"
            button(canvas, main, label, partial(self.show_view, sides[0]))

    def _prompt(self) -> Prompt:
        battle = self.editor.battle
        if self.tool:
            return Prompt(None, f"Referee: {self.tabs.chosen}", self.tool.prompt())
        if not self.editor.begun:
            return Prompt(None, battle.setup.title, rules_of(battle.setup).title)
        if prompt := self.questions.prompt() or watching_prompt(self.map):
            return prompt
        if self.deciding:
            return self.orders.prompt(battle.hides_units and is_formality(self._ordering_view()))
        return self._waiting_prompt()

    def _waiting_prompt(self) -> Prompt:
        if side := self.seat.computer_to_play:
            return Prompt(side, "is thinking", "The computer waits while any other tab is open.")
        side = next(side for side in self.editor.battle.sides_to_act if side not in self.editor.computers)
        return Prompt(side, "to decide", "Show its view, or everything, to give its orders.")
