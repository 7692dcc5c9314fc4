"""The referee's table: a battle screen with tools in tabs, for setting up, comparing and adjudicating."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.board.grid import Cell
from game.client.dialogs.help import REFEREEING, HelpDialog
from game.client.panels.top_bar import Prompt
from game.client.screens.battle import dialogs, save_dialog
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.board.animation import EventAnimator
from game.client.screens.board.screen import AnyView, BoardScreen
from game.client.screens.referee import comparison, map_marks, menus
from game.client.screens.referee.compare_tool import CompareTool
from game.client.screens.referee.dice_tray import DiceTray
from game.client.screens.referee.export import Exporter
from game.client.screens.referee.game_tool import GameTool
from game.client.screens.referee.rules_tool import RulesTool
from game.client.screens.referee.seat import RefereeSeat
from game.client.screens.referee.terrain_tool import TerrainTool
from game.client.screens.referee.tool import Tool
from game.client.screens.referee.unit_tool import UnitTool
from game.client.screens.replay.screen import ReplayScreen
from game.client.shell.app import App
from game.client.shell.keyboard import steps_the_pointer
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import Choice, Message
from game.client.ui.form import Form, choice_row, columns
from game.client.ui.keys import digit_of, key_of
from game.client.ui.widgets import button
from game.engine.decisions import Refusal
from game.engine.state import REFEREE, Unit
from game.plugin.ruleset import rules_of
from game.referee.edits import AnyContext

PLAY = "Play"
_TABS, _PRESENTED_LOG, _LARGE_TYPE = 44, 72, 1.25


class RefereeScreen(BattleScreen):
    def __init__(self, app: App, chair: RefereeSeat) -> None:
        self.chair, self.desk = chair, chair.desk
        super().__init__(app, chair, briefed=True)
        self.has_advice = self.presenting = False
        self.form, self.compare = Form(), CompareTool(self)
        self.take_away = Exporter(app, self.desk, chair.source)
        tools = (TerrainTool(self), UnitTool(self), self.compare, RulesTool(self), GameTool(self))
        self.tools: dict[str, Tool] = {tool.name: tool for tool in tools}
        self.tab = PLAY if self.desk.begun else UnitTool.name if self.battle.state.units else TerrainTool.name
        self.tray: DiceTray | None = None
        self._called: object = None
        self._drag: tuple[Callable[[Cell, bool], None], Cell] | None = None
        self._followed, self._begun = self.battle.state, self.desk.begun
        self._warnings = self.battle.scenario.warnings
        self.look_through(chair.eyes)

    @property
    def tool(self) -> Tool | None:
        """None while the battle is being played, or only shown."""
        return None if self.presenting else self.tools.get(self.tab)

    @property
    def deciding(self) -> bool:
        return self.tool is None and not self.playback.behind and self.chair.next_human == self.chair.viewer

    @property
    def shown(self) -> AnyView:
        return self.playback.view if self.playback.behind else self.battle.view(self.chair.eyes)

    @property
    def view(self) -> AnyView:
        return self.battle.view(self.chair.viewer) if self.deciding else self.shown

    def look_through(self, eyes: str) -> None:
        self.chair.look_through(eyes)
        self.playback = EventAnimator(self.battle, eyes, len(self.battle.journal))
        if (
            pin := self.compare.pin
        ) and eyes != REFEREE:  # "before" may have been worked out with more in view
            self.compare.pin_to(pin if {pin.unit, pin.target} <= self.shown.units.keys() else None)

    @property
    def calling(self) -> bool:
        return REFEREE in self.battle.sides_to_act and not self.playback.behind

    def edit(self, change: Callable[[AnyContext], None], instead: bool = False) -> None:
        """Through one side's eyes, a refusal names no unit that it cannot see."""
        try:
            self.desk.edit(change, instead)
        except Refusal as refusal:
            seen = self.desk.battle.view(self.chair.eyes).units
            if any(
                unit.name in str(refusal) for unit in self.desk.position.units.values() if unit.id not in seen
            ):
                raise Refusal("That cannot be done. Show everything to see why.") from None
            raise

    def open_tab(self, tab: str) -> None:
        self.tab, self._armed, self._scroll.offset = tab, None, 0
        self.selected *= tab != self.compare.name  # there, the first click is the attacker

    def present(self) -> None:
        self.presenting = not self.presenting
        self.selected *= not self.compares  # its card would take the comparison's place
        self.magnification = _LARGE_TYPE if self.presenting else 1

    # Keeping up with the desk

    def _follow(self) -> bool:
        """Says whether anything had changed."""
        desk, changed = (
            self.desk,
            self.desk.battle is not self.battle or self.battle.state is not self._followed,
        )
        if desk.battle is not self.battle:
            self.battle, self.setup = desk.battle, desk.setup
            self.table.art.setup = desk.setup
            just_begun = desk.begun and not self._begun and self.tab == PLAY
            self.playback = EventAnimator(
                self.battle, self.chair.eyes, 0 if just_begun else len(self.battle.journal)
            )
            self._armed = None
        if changed and self._drag is None:
            self._followed = self.battle.state
            self.chair.follow()
        self.chair.battle, self._begun = self.battle, desk.begun
        self.chair.viewer = self.chair.next_human or REFEREE
        if self.tab == PLAY and not desk.begun:
            self.open_tab(UnitTool.name)
        asked = self.battle.faces_needed
        if asked is None or self.tray is None or self.tray.asked is not asked:
            self.tray = DiceTray(asked, desk.finish_roll) if asked else None
        self.sight.guest = self.compare.heat if self.compares else None
        if self.calling and self._called is not self.battle.state:
            self._called = self.battle.state
            if unit := self.shown.units.get(self.battle.state.agenda[0].unit):
                self.pick(unit)
        return changed and self._drag is None

    def update(self, seconds: float) -> bool:
        if self._warnings:
            self.app.open_dialog(Message("It opened, with warnings", "\n\n".join(self._warnings)))
            self._warnings = ()
        self.form.update(seconds)
        moving = self._follow() | BoardScreen.update(self, seconds) | self.play_on(seconds)
        save_dialog.tell_of_branch(self.app, self.chair)
        if self.playback.behind:
            return True
        if self.battle.state.result is not None:
            return (self.tool is None and self._lead_to_report(seconds)) or moving
        self._since_end = 0
        return (self.deciding and self._notice_new_decision()) or moving

    def begin(self) -> None:
        self.desk.begin()
        self.open_tab(PLAY)

    def pick(self, unit: Unit) -> None:
        self.selected, self._armed = unit.id, None
        if cell := self.shown.cell_or_none(unit) or unit.entry:
            self.camera.bring_into_view(cell)

    def next_unit(self) -> None:
        self.selected *= self.selected in self.view.units  # it may be an enemy that only the referee sees
        super().next_unit()

    def undo(self) -> None:
        self.desk.undo()

    def save(self) -> None:
        save_dialog.save(self.app, self.chair) if self.desk.begun else self.take_away.save_scenario()

    def show_menu(self) -> None:
        menus.show_menu(self)

    def show_help(self) -> None:
        self.app.open_dialog(
            HelpDialog(
                rules_of(self.setup), REFEREEING, [Choice("How to play, and the rules", super().show_help)]
            )
        )

    def before_closing(self, then: Action) -> None:
        self._drag = None
        menus.once_saved(self, then)

    def take_file(self, path: Path) -> bool:
        self._drag = None
        menus.open_instead(self, path)
        return True

    def show_replay(self) -> None:
        self.app.show(ReplayScreen(self.app, self.battle, self.chair.eyes, back=self))

    # The mouse and the keys

    def intercept(self, event: pygame.Event) -> bool:
        self._follow()
        if self.form.intercept(event):
            return True
        if (
            event.type == pygame.KEYDOWN
            and self.tray
            and not self.playback.behind
            and self.tray.on_key(digit_of(event) or key_of(event))
        ):
            return True
        released = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        if self._drag and (released or event.type == pygame.MOUSEMOTION):
            drag, last = self._drag
            cell = self.camera.cell_at(event.pos) or last
            self._drag = None if released else (drag, cell)
            drag(cell, released)
            return True
        if self._drag and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            return not steps_the_pointer(event)  # an undo in mid-stroke would pull the ground from under it
        return super().intercept(event)

    def on_mouse(self, event: pygame.Event) -> None:
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        cell = self.camera.cell_at(event.pos) if pressed and not self.sight.ruler else None
        if self.tool and cell and (drag := self.tool.grab(cell)):
            self._drag = drag, cell
        else:
            super().on_mouse(event)

    def on_click(self, cell: Cell | None) -> None:
        self.tool.click(cell) if self.tool else super().on_click(cell)

    def back_out(self) -> None:
        if not (self.tool and self.tool.back_out()):
            super().back_out()

    def on_key(self, key: str) -> None:
        tabs = {f"ctrl+{number}": tab for number, tab in enumerate(self._tabs, 1)}
        keys: dict[str, Action] = {
            "ctrl+z": self.desk.undo,
            "ctrl+y": self.desk.redo,
            "ctrl+s": self.save,
            "f1": self.show_help,
            "f5": partial(menus.read_again, self),
            "f10": self.show_menu,
        }
        if key in tabs and not self.presenting:
            self.open_tab(tabs[key])
        elif key in keys:  # though their buttons may be out of sight
            keys[key]()
        elif key == "escape" and self.presenting and not self.selected:
            self.present()
        elif key != "escape" or not (self.tool and self.tool.back_out()):
            super().on_key(key)

    # Drawing

    @property
    def _tabs(self) -> list[str]:
        return [*[PLAY] * self.desk.begun, *self.tools]

    @property
    def side_width(self) -> float:
        return 0 if self.presenting and not (self.desk.begun or self.compares) else super().side_width

    @property
    def compares(self) -> bool:
        """In a battle, the tabs for running it keep the log instead."""
        running = self.desk.begun and (self.presenting or self.tab in (PLAY, GameTool.name))
        return self.compare.pin is not None and not running

    @property
    def below_height(self) -> float:
        if self.presenting and not self.log.tall:
            return _PRESENTED_LOG * self.desk.begun
        return (
            comparison.HEIGHT
            if self.compares and not self.presenting
            else super().below_height * self.desk.begun
        )

    @property
    def shows_cell(self) -> bool:
        return self.tool.shows_cell if self.tool else self.desk.begun

    def keeps_selected(self, unit: Unit) -> bool:
        return unit.in_play or (self.tool is not None and not unit.fate)

    def draw(self, canvas: Canvas) -> None:
        self._follow()
        super().draw(canvas)
        map_marks.draw_questions(self, canvas)

    def draw_below(self, canvas: Canvas, rect: FRect) -> None:
        if self.compares and not self.presenting:
            comparison.draw_comparison(canvas, rect, self.shown, self.compare.before, self.compare.after)
        elif self.desk.begun:
            super().draw_below(canvas, rect)

    def draw_head(self, canvas: Canvas, rect: FRect) -> float:
        if self.presenting:
            return 0
        tabs = FRect(rect.left + 10, rect.top + 9, rect.width - 20, 28)
        choice_row(canvas, tabs, "Tab", {tab: tab for tab in self._tabs}, self.tab, self.open_tab)
        canvas.box(FRect(rect.left, rect.top + _TABS, rect.width, 1), style.RULE)
        return _TABS + 1

    def draw_column(self, canvas: Canvas, column: FRect, top: float) -> float:
        if self.presenting and self.compares and not self.selected:
            return comparison.draw_upright(
                canvas, column, top, self.shown, self.compare.before, self.compare.after
            )
        return self.tool.draw(canvas, column, top) if self.tool else super().draw_column(canvas, column, top)

    def draw_marks(self, canvas: Canvas, over_counters: bool) -> None:
        super().draw_marks(canvas, over_counters)
        map_marks.draw_marks(self, canvas, over_counters)

    def draw_undo(self, canvas: Canvas, rect: FRect) -> FRect:
        desk, (undo, redo, rest) = self.desk, columns(rect, 46, 46, 0, gap=4)
        button(
            canvas,
            undo,
            "Undo",
            desk.undo,
            "ctrl+z",
            disabled_reason="There is nothing to undo." * (not desk.can_undo),
        )
        button(
            canvas,
            redo,
            "Redo",
            desk.redo,
            "ctrl+y",
            disabled_reason="There is nothing to redo." * (not desk.can_redo),
        )
        return rest

    def draw_foot(self, canvas: Canvas, rect: FRect) -> None:
        if self.deciding or self.playback.behind:
            super().draw_foot(canvas, rect)
            return
        desk, main = self.desk, self.draw_undo(canvas, rect)
        if not desk.begun:
            button(canvas, main, "Start the battle", self.begin, look="main")
        elif self.battle.state.result is not None:
            button(canvas, main, "After-action report", partial(dialogs.show_report, self), look="main")
        elif self.tool:
            button(canvas, main, "Back to the battle", partial(self.open_tab, PLAY), look="main")
        elif sides := [side for side in self.battle.sides_to_act if side != REFEREE]:
            button(
                canvas,
                main,
                f"Show the view of {self.setup.name_of(sides[0])}",
                partial(self.look_through, sides[0]),
            )

    def prompt(self) -> Prompt:
        if self.tool:
            return Prompt(None, f"Referee: {self.tool.name}", self.tool.prompt())
        if not self.desk.begun:
            return Prompt(None, self.setup.title, rules_of(self.setup).title)
        if self.tray and not self.playback.behind:
            return Prompt(
                self.tray.asked.roll.side,
                "draws" if self.tray.asked.roll.cards else "rolls",
                "Type what came up, then Enter. The computer does whatever is left.",
            )
        if self.calling:
            return Prompt(None, "Referee's call", "The rules leave this to you. Enter takes the default.")
        if not self.deciding and not self.playback.behind and (waiting := self.battle.sides_to_act):
            return Prompt(waiting[0], "to decide", "Show its view, or everything, to give its orders.")
        return super().prompt()

    def top_buttons(self) -> Sequence[Choice]:
        if self.presenting:
            return [Choice("Edit", self.present, ("f2",))]
        return (
            Choice("Present", self.present, ("f2",)),
            Choice("Save", self.save, ("ctrl+s",)),
            Choice("Help", self.show_help, ("f1",)),
            Choice("Menu", self.show_menu, ("f10",)),
        )
