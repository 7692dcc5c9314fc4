"""Playing a battle from a seat."""

from functools import partial

import pygame
from pygame import FRect

from game.ai.hints import why_no_hints
from game.client.dialogs.report import Report, ReportDelay
from game.client.dialogs.settings import settings_choice
from game.client.panels.mission import MissionDialog, has_own_terms
from game.client.panels.top_bar import Prompt
from game.client.screens.battle.hand_over import draw_hand_over, draw_take_over
from game.client.screens.battle.hint import HintRequest
from game.client.screens.battle.host_controls import HostControls
from game.client.screens.battle.order_entry import OrderEntry
from game.client.screens.battle.tips import Tips
from game.client.screens.board.animation import EventAnimator
from game.client.screens.board.map_pane import MapPane
from game.client.screens.board.panels import BoardPanels, ScreenParts
from game.client.screens.board.recap_panel import RecapPanel
from game.client.screens.board.screen import BoardScreen
from game.client.screens.board.watching import skip_on_click, watching_prompt
from game.client.screens.replay.screen import ReplayScreen
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import Choice, Message, OptionsDialog
from game.client.ui.keys import key_of
from game.client.ui.widgets import banner, button
from game.engine.commands import RESIGN
from game.engine.decisions import Refusal
from game.engine.endings import side_out_text
from game.engine.state import REFEREE, Command
from game.engine.wording import inflected, is_plural
from game.hosting.commanders import commanders_of
from game.hosting.seat import Seat
from game.lessons.courses import is_guided_battle


class BattleScreen(BoardScreen):
    def __init__(self, app: App, seat: Seat, controls: HostControls, briefed: bool = False) -> None:
        """Play from a seat. `briefed` says that the scenario's briefing has just been read in the menu."""
        self._app, self.seat, self.controls = app, seat, controls
        self._lay_out()
        # One Enter too many, on the way in from the menu, would otherwise cost the first round.
        self.orders.doubts_empty_commit = (
            controls.is_new and controls.human_count == 1 and seat.view.round == 1
        )
        self._dialogs_seen = app.dialogs_opened  # as of the last click or order
        self.tips = Tips(seat.view)
        self._hint: HintRequest | None = None
        self._has_read_scenario = briefed and controls.is_new
        self._briefed: set[tuple[str, str | None]] = set()  # each side and commander who has sat here
        self._report_delay = ReportDelay(self._show_report)
        self._covered = seat.status.needs_privacy  # by the hand-over screen
        self._taking_over = False  # another player has the next decision, and has not yet touched anything

    def _lay_out(self) -> None:
        """Make all that depends on the set-up."""
        seat = self.seat
        self._setup, self._recording = seat.setup, seat.recording
        self.map = MapPane(self._app, EventAnimator(seat.setup, seat.recording), lambda: seat.view)
        self.panels, self.recap = BoardPanels(self.map), RecapPanel(self.map)
        self.orders = OrderEntry(self.map, self.panels, lambda: seat.view, self._submit)

    @property
    def deciding(self) -> bool:
        is_waiting = self.map.animator.behind or self._covered or self.seat.status.changes_commander
        return not (is_waiting or self.seat.is_waiting) and self.seat.view.step is not None

    @property
    def hint(self) -> HintRequest | None:
        """The hint that was asked for, until anything changes."""
        return self._hint if self._hint and self.deciding and self._hint.view is self.seat.view else None

    # Keeping up with the seat

    def _follow(self) -> None:
        if self._setup is not self.seat.setup:
            self._lay_out()
        elif self._recording is not self.seat.recording:
            self._recording = self.seat.recording
            self.map.animator = EventAnimator(self.seat.setup, self._recording)
            self.recap.follow(self.map.animator)
        self.map.animator.queue += self.seat.take_updates()
        self.orders.awaited = self.seat.status.awaited
        self.orders.confirm_moves(self.seat.status.hides_units)

    def update(self, seconds: float) -> bool:
        seat, moving = self.seat, super().update(seconds)
        self.controls.tell_of_branch()
        if self._covered:
            return False
        if self._brief_newcomer():
            return True
        moving |= self.map.animate(seconds)
        if self.map.animator.behind:
            return True
        view = seat.view
        seat.catch_up()
        self._follow()
        if seat.view is not view or seat.status.computer_to_play:
            return True
        if self.map.animator.unread and not self.deciding:  # it would be covered, or lost with the seat
            return moving
        if view.state.result is not None:
            return self._report_delay.update(seconds) or moving
        if seat.status.needs_privacy:
            self._covered = not moving
            return True
        if seat.status.next_side not in (None, view.side) or seat.status.changes_commander:
            self._hand_over()
            return True
        if seat.is_waiting:
            return moving
        moving |= self.orders.update()
        if self.deciding:
            moving |= self.tips.update(seconds, self.orders.selection)
        return moving or bool(self.hint and not self.hint.answer)

    def _brief_newcomer(self) -> bool:
        """Show the briefing to whoever has just sat down for the first time. Return whether it did."""
        view, setup = self.seat.view, self.seat.setup
        if (view.side, view.commander) in self._briefed or view.state.result is not None:
            return False
        self._briefed.add((view.side, view.commander))
        is_news = bool(setup.briefing) and not self._has_read_scenario
        if wanted := bool(is_news or self.seat.briefing or has_own_terms(setup)):
            self._show_mission()
            self._taking_over = False  # the briefing says who is to play
        return wanted

    def _hand_over(self) -> None:
        was_covered, self._covered, self._hint = self._covered, False, None
        leaving = self.seat.view.side
        self.seat.hand_over()
        self.recap.hand_over(leaving, self.seat.view.side, in_private=was_covered)
        self._follow()
        self._taking_over = not was_covered or self.seat.view.commander is not None
        self.map.deselect()
        self.panels.log.to_newest()
        self.map.sight.ruler = None  # it would show what the last player had in mind
        if was_covered and self.seat.status.hides_units:  # and this, where their units are
            self.map.camera.fit()

    # What the player does

    def _submit(self, *commands: Command) -> None:
        view = self.seat.view
        self.seat.submit(*commands)
        self._dialogs_seen = self._app.dialogs_opened
        self.recap.note_orders(commands, view)
        self.map.animator.unread.clear()
        self._follow()

    def undo(self) -> None:
        self.seat.undo()
        self._follow()
        self.map.armed = None

    def _ask_for_hint(self) -> None:
        if not self.deciding:
            raise Refusal("You can ask for a hint only on your turn.")
        if why := why_no_hints(self.seat.view):
            raise Refusal(why)
        self._hint = self.hint or HintRequest(self.seat.view, self.map.selected)

    def on_key(self, key: str) -> None:
        if key == "escape" and not self.map.selected and not self.map.armed:
            self._show_menu()
        elif key == "f5":
            self.controls.restart()
        elif key == "ctrl+s":  # though it may have no button
            self.controls.save()
        elif key == "f2" and not self._covered:
            self._show_mission()
        elif not self._covered:
            super().on_key(key)

    def intercept(self, event: pygame.Event) -> bool:
        self._watch_for_spare_enter(event)
        if self._taking_over and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._taking_over = False
            if event.type == pygame.KEYDOWN and key_of(event) == "return":
                return True  # it may be the last player's, and would throw this one's decision away
        return (not self._covered and skip_on_click(self.map, event)) or super().intercept(event)

    def _watch_for_spare_enter(self, event: pygame.Event) -> None:
        """Doubt an Enter that may have been meant for a dialog, the narration or the recap."""
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.orders.doubts_empty_commit, self._dialogs_seen = False, self._app.dialogs_opened
        elif event.type == pygame.KEYDOWN and key_of(event) == "return":
            had_dialog = self._dialogs_seen != self._app.dialogs_opened
            self.orders.doubts_empty_commit |= (
                had_dialog or self.recap.is_open or bool(self.map.animator.unread)
            )

    def on_mouse(self, event: pygame.Event) -> None:
        if not (self.deciding and self.orders.on_mouse(event)):
            super().on_mouse(event)

    # Dialogs

    def _show_mission(self) -> None:
        self._app.open_dialog(MissionDialog(self.seat.view, self.seat.briefing))

    def _ask_to_resign(self) -> None:
        view, setup = self.seat.view, self.seat.setup
        teams_left = {setup.team_of(side) for side in view.sides_playing if side != view.side}
        if len(teams_left) > 1:
            text = "Your units leave the board, and the other sides play on. You can stay and watch."
        else:
            text = "That ends the battle, and you lose it."
        if self.controls.way_on:
            text += " In a campaign, it also forfeits the battle's pay and reward."
        if len(commanders_of(view, view.side)) > 1:
            text += " You resign for every commander of your side."
        choices = [
            Choice("Resign", partial(self._submit, RESIGN)),
            Choice("Fight on", keys=("escape", "return")),
        ]
        title = f"Resign for {setup.name_of(view.side)}?"
        self._app.open_dialog(Message(title, f"{text} It cannot be undone.", choices))

    def _show_report(self) -> None:
        self.map.deselect()
        self.controls.record_result()
        app, setup = self._app, self.seat.setup
        ways_on = [
            Choice("Learn", partial(app.leave, app.navigator.show_learn))
            if is_guided_battle(setup)
            else Choice("Main menu", partial(app.leave, app.navigator.show_menu)),
            *self.controls.report_choices(),
            Choice("Replay", self._show_replay),
        ]
        onward = self.controls.way_on
        self.seat.ask_for_summary(lambda summary: app.open_dialog(Report(setup, summary, ways_on, onward)))

    def _show_replay(self) -> None:
        app, seat = self._app, self.seat
        is_open = seat.view.state.result is not None or seat.view.side == REFEREE
        ask = seat.ask_for_replay if is_open else None
        seat.ask_for_replay(lambda recording: app.show(ReplayScreen(app, seat.setup, recording, self, ask)))

    def _show_menu(self) -> None:
        app, setup, controls = self._app, self.seat.setup, self.controls
        view = self.seat.view
        can_resign = not self._covered and view.side in view.sides_playing and view.state.result is None
        options = [
            None if self._covered else Choice("Briefing and mission", self._show_mission, ("f2",)),
            Choice("Tips so far", lambda: app.open_dialog(self.tips.so_far())) if setup.tips else None,
            Choice("Replay" if self.seat.view.state.result else "Replay so far", self._show_replay),
            *controls.menu_choices(),
            Choice("Resign…", self._ask_to_resign) if can_resign else None,
            Choice("The rules", self.panels.show_rules, ("f3",)),
            settings_choice(app),
            Choice("Main menu", partial(app.leave, app.navigator.show_menu)),
            Choice("Quit", partial(app.leave, app.quit)),
        ]
        app.open_dialog(OptionsDialog(setup.title, [option for option in options if option]))

    # Drawing

    def parts(self) -> ScreenParts:
        buttons = (
            Choice("Hint", self._ask_for_hint, ("i",)),
            *([Choice("Save", self.controls.save, ("ctrl+s",))] if self.controls.saves_by_name else []),
            Choice("Help", self.panels.show_help, ("f1",)),
            Choice("Menu", self._show_menu, ("f10",)),
        )
        parts = self.panels.plain_parts(self._prompt, buttons, self._draw_foot)
        parts = parts._replace(show_mission=self._show_mission, hides_units=self.seat.status.hides_units)
        if not self.deciding:
            is_over = self.seat.view.state.result is not None and not self.map.animator.behind
            return self.recap.added_to(parts) if is_over else parts
        ordering = self.orders.take_over(parts, self._draw_undo)

        def draw_marks(canvas: Canvas, over_counters: bool) -> None:
            if self.hint and over_counters:
                self.hint.draw_marks(canvas, self.map.camera)
            ordering.marks(canvas, over_counters)

        def draw_notes(canvas: Canvas) -> None:
            if self.hint:
                self.hint.draw(canvas, self.map, self.orders.give, partial(setattr, self, "_hint", None))
            ordering.notes(canvas)
            self.tips.draw(canvas, self.map)

        return self.recap.added_to(ordering._replace(marks=draw_marks, notes=draw_notes))

    def draw(self, canvas: Canvas) -> None:
        seat = self.seat
        if self._covered and (side := seat.status.next_side):
            save = self.controls.save if self.controls.saves_by_name else None
            draw_hand_over(canvas, seat.setup, side, self._hand_over, save, self._show_menu)
            return
        super().draw(canvas)
        area = self.map.area
        if trouble := self.controls.autosave_trouble:
            banner(canvas, trouble, area.centerx, area.top + 30, style.BAD)
        if self._taking_over and self.deciding:
            draw_take_over(canvas, seat.view, self.map.floats)
        elif self.deciding:
            self.orders.draw_pointer_note(canvas)

    def _prompt(self) -> Prompt:
        if self.deciding:
            return self.orders.prompt(self.seat.status.is_formality)
        computer = self.seat.status.computer_to_play
        view = self.seat.view
        why_out = view.state.story.out.get(view.side)
        text = f"{side_out_text(view.setup, view.side, why_out)}. The others play on." if why_out else ""
        if self.map.animator.unread and not computer:
            return watching_prompt(self.map) or Prompt(None, "News", "Read it, then continue.")
        thinking = inflected("[is] thinking…", is_plural(view.setup.name_of(computer))) if computer else ""
        return watching_prompt(self.map) or Prompt(computer, thinking, text)

    def _draw_undo(self, canvas: Canvas, rect: FRect) -> FRect:
        place, why_not = FRect(rect.topleft, (66, rect.height)), self.seat.status.why_no_undo
        button(canvas, place, "Undo", self.undo, "ctrl+z", disabled_reason=why_not)
        return FRect(rect.left + 72, rect.top, rect.width - 72, rect.height)

    def _draw_foot(self, canvas: Canvas, rect: FRect) -> None:
        if self.map.animator.behind:
            # Where Next unit will be, so that a click that comes too late neither undoes nor commits.
            place = FRect(rect.left + 72, rect.top, 106, rect.height)
            button(canvas, place, "Skip", self.map.animator.skip, "space")
        elif self.map.animator.unread:
            button(canvas, rect, "Continue", self.map.animator.unread.clear, "return", look="main")
        elif self.seat.view.state.result is not None:
            button(canvas, rect, "After-action report", self._show_report, "return", look="main")
