"""Playing a battle: turning clicks into commands, and showing what comes of them."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.board.grid import Cell
from game.client.panels.top_bar import Prompt
from game.client.screens.battle import dialogs, order_marks, save_dialog, side_panel
from game.client.screens.battle.hint import HintRequest
from game.client.screens.battle.hotseat import draw_hand_over, draw_take_over
from game.client.screens.battle.selection import Selection
from game.client.screens.board.animation import EventAnimator
from game.client.screens.board.screen import AnyView, BoardScreen
from game.client.screens.replay.screen import ReplayScreen
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import Choice, Message
from game.client.ui.keys import key_of
from game.client.ui.style import Colour
from game.client.ui.widgets import banner, button, note
from game.engine.commands import CANCEL, COMMIT, decision_of
from game.engine.decisions import Option, Refusal
from game.engine.state import Command, Unit
from game.hosting.local_seat import LocalSeat

_PAUSE_BEFORE_REPORT = 1.2


class BattleScreen(BoardScreen):
    def __init__(self, app: App, sitting: LocalSeat, briefed: bool = False) -> None:
        super().__init__(
            app, EventAnimator(sitting.battle, sitting.viewer, sitting.seen.get(sitting.viewer, 0))
        )
        self.sitting = sitting
        self._armed: tuple[str, str] | None = None
        self._hand: Selection | None = None
        self._asked: object = None
        self._hinting: HintRequest | None = None
        self._briefed = briefed or not (sitting.is_new and self.setup.briefing)
        self._since_end, self._untouched = 0.0, sitting.is_new and self.battle.state.round == 1
        self._taking_over = False  # the other player has the next decision, and has not yet touched anything
        self.has_advice = bool(sitting.humans and self.setup.tips)
        self._covered = sitting.hand_over_to is not None

    @property
    def deciding(self) -> bool:
        return (
            not self.playback.behind and not self._covered and self.sitting.viewer in self.battle.sides_to_act
        )

    @property
    def view(self) -> AnyView:
        return self.playback.view if self.playback.behind else self.battle.view(self.sitting.viewer)

    @property
    def hand(self) -> Selection:
        hand, view = self._hand, self.view
        if hand is None or (hand.view, hand.selected, hand.armed) != (view, self.selected, self._armed):
            hand = self._hand = Selection(view, self.selected, self._armed)
        return hand

    @property
    def hinting(self) -> HintRequest | None:
        """A hint lasts until anything changes."""
        return self._hinting if self._hinting and self.deciding and self._hinting.view is self.view else None

    # What happens without the player

    def update(self, seconds: float) -> bool:
        sitting, moving = self.sitting, super().update(seconds)
        save_dialog.tell_of_branch(self.app, sitting)
        if self._covered:
            return False
        if not self._briefed:
            self._briefed = True
            dialogs.show_briefing(self)
            return True
        moving |= self.play_on(seconds)
        sitting.seen[sitting.viewer] = self.playback.shown
        if self.playback.behind:
            return True
        if self.battle.state.result is not None:
            self.has_advice = False
            return self._lead_to_report(seconds) or moving
        if sitting.computer_to_play:
            sitting.let_computer_play()
            return True
        if sitting.hand_over_to:
            self._covered = not moving
            return True
        if (side := sitting.next_human) and side != sitting.viewer:
            self._seat(side, alone=False)
            return True
        return self._notice_new_decision() or moving or bool(self.hinting and not self.hinting.hint)

    def _lead_to_report(self, seconds: float) -> bool:
        before, self._since_end = self._since_end, self._since_end + seconds
        if before < _PAUSE_BEFORE_REPORT <= self._since_end:
            self.selected = ""
            dialogs.show_report(self)
        return before < _PAUSE_BEFORE_REPORT

    def _seat(self, side: str, alone: bool) -> None:
        self.sitting.seat(side, alone)
        self.playback = EventAnimator(self.battle, side, self.sitting.seen.get(side, 0))
        self._covered, self.selected, self._armed = False, "", None
        self.sight.ruler = None  # it would show what the last player had in mind
        self._taking_over = not alone
        self.log.to_newest()
        if self.battle.hides_units:  # and this, where their units are
            self.camera.fit()

    def _notice_new_decision(self) -> bool:
        """A decision about one unit starts with it selected, and any other with none."""
        asked = self.view.round, self.view.step
        if asked == self._asked:
            return False
        self._asked, self._armed = asked, None
        self.selected = ""
        if (step := self.view.step) and step.unit in self.view.units:
            self.pick(self.view.units[step.unit])
        return True

    # What the player does

    def give(self, command: Command) -> None:
        before = {order.slot: order for order in self.view.draft}
        self.sitting.submit(command)
        self._armed, self._untouched = None, False
        self.log.to_newest()
        if command != COMMIT and self.view.step is not None:
            kept = {order.slot for order in self.view.draft} | {command.choice * (command.verb == CANCEL)}
            if lapsed := [order for slot, order in before.items() if slot not in kept]:
                names = ", ".join(dict.fromkeys(self.view.units[order.unit].name for order in lapsed))
                self.app.show_toast(f"That cancels an earlier order for {names}. Ctrl+Z brings it back.")

    def arm(self, option: Option) -> None:
        self._armed = None if self._armed == (option.verb, option.choice) else (option.verb, option.choice)

    def pick(self, unit: Unit) -> None:
        super().pick(unit)
        self._armed = None

    def on_click(self, cell: Cell | None) -> None:
        intent = self.hand.intent(cell) if cell and self.deciding else None
        occupant = self.view.occupants.get(cell) if cell else None
        if intent and intent.command:
            again = intent.command in self.view.draft
            self.give(Command(CANCEL, choice=intent.command.slot) if again else intent.command)
        elif intent and intent.refusal:
            raise Refusal(intent.refusal)
        elif occupant is not None:  # a second click on a carrier selects what it carries
            stack = [occupant.id, *(rider.id for rider in self.view.riders(occupant))]
            place = stack.index(self.selected) + 1 if self.selected in stack else 0
            self.pick(self.view.units[stack[place % len(stack)]])
        else:
            self.selected, self._armed = "", None

    def back_out(self) -> None:
        self.selected, self._armed = self.selected if self._armed else "", None

    def on_key(self, key: str) -> None:
        if key == "escape" and not self.selected and not self._armed:
            self.show_menu()
        elif key == "f5":
            self.restart()
        elif not self._covered:
            super().on_key(key)

    def intercept(self, event: pygame.Event) -> bool:
        self._untouched &= event.type != pygame.MOUSEBUTTONDOWN
        if self._taking_over and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._taking_over = False
            if event.type == pygame.KEYDOWN and key_of(event) == "return":
                return True  # it may be the last player's, and would throw this one's decision away
        on_map = (
            event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and not self.app.spot_under_pointer()
        )
        if on_map and self.playback.behind and not self._covered:
            self.playback.skip()
            return True
        return super().intercept(event)

    def ask_for_hint(self) -> None:
        if not self.deciding:
            raise Refusal("A hint is for when it is your decision.")
        self._hinting = self.hinting or HintRequest(self.view, self.selected)

    def next_unit(self) -> None:
        waiting, order = self.hand.waiting, list(self.view.units)
        here = order.index(self.selected) if self.selected else -1
        self.pick(min(waiting, key=lambda unit: (order.index(unit.id) - here - 1) % len(order)))

    def undo(self) -> None:
        self.sitting.undo()
        self.playback.jump_to(len(self.battle.journal))
        self._armed = None

    def commit(self) -> None:
        view, title = self.view, "Commit with attacks unused?"
        warning = warn(view) if (warn := decision_of(view).warning) else ""
        # One Enter too many, on the way in from the menu, would otherwise cost the first round.
        if (
            not warning
            and self._untouched
            and self.hand.waiting
            and not view.draft
            and len(self.sitting.humans) == 1
        ):
            title, warning = "Commit with no orders?", "Every unit will stay where it is."
        if warning:
            choices = [
                Choice("Go back", keys=("escape",)),
                Choice("Commit anyway", partial(self.give, COMMIT), ("return",)),
            ]
            self.app.open_dialog(Message(title, warning, choices))
        else:
            self.give(COMMIT)

    # Dialogs

    def show_replay(self) -> None:
        side = self.battle.spoiler_free_viewer(
            self.sitting.humans if self._covered else [self.sitting.viewer]
        )
        self.app.show(ReplayScreen(self.app, self.battle, side, back=self))

    def show_menu(self) -> None:
        dialogs.show_menu(self)

    def restart(self) -> None:
        from game.client.main.open_file import restart  # which opens this screen

        restart(self.app, self.sitting)

    def leave(self) -> None:
        from game.client.screens.menu import Menu  # which opens this screen

        self.app.show(Menu(self.app))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        save = partial(save_dialog.save, self.app, self.sitting)
        if self._covered and (side := self.sitting.hand_over_to):
            draw_hand_over(canvas, self.setup, side, partial(self._seat, side, True), save, self.show_menu)
            return
        super().draw(canvas)
        if self.sitting.autosave_trouble:
            banner(
                canvas,
                self.sitting.autosave_trouble,
                self.map_area.centerx,
                self.map_area.top + 30,
                style.BAD,
            )
        if self.hinting:
            self.hinting.draw(canvas, self.map_area, self.give, partial(setattr, self, "_hinting", None))
        if self._taking_over and self.deciding:
            draw_take_over(canvas, self.setup, self.sitting.viewer, self.map_area)
        elif self.deciding and not self.sight.ruler and not self.gliding:
            self._draw_pointer_note(canvas)

    def prompt(self) -> Prompt:
        sitting, view = self.sitting, self.view
        if self.playback.behind:
            return Prompt(None, "The battle unfolds", "Click the map to skip ahead.")
        if (result := view.state.result) is not None:
            return Prompt(
                result.winner,
                "wins" if result.winner else "A draw",
                f"{result.reason[0].upper()}{result.reason[1:]}.",
            )
        if not self.deciding:
            return Prompt(sitting.computer_to_play, "is thinking…" if sitting.computer_to_play else "", "")
        decision = decision_of(view)
        if self._armed and self.hand.live:
            aim = "a ringed counter" if self.hand.live[0].cells is None else "a dotted cell"
            return Prompt(view.side, self.hand.live[0].offer.label, f"Click {aim}. Esc backs out.")
        if self.battle.hides_units and self.hand.is_formality:
            return Prompt(
                view.side, decision.title, "You have no choice here, but skipping it would tell the enemy so."
            )
        return Prompt(view.side, decision.title, decision.prompt(view))

    def top_buttons(self) -> Sequence[Choice]:
        save = partial(save_dialog.save, self.app, self.sitting)
        return (
            Choice("Hint", self.ask_for_hint, ("i",)),
            Choice("Save", save, ("ctrl+s",)),
            Choice("Help", self.show_help, ("f1",)),
            Choice("Menu", self.show_menu, ("f10",)),
        )

    def rings(self) -> dict[str, Colour]:
        return order_marks.rings(self.hand) if self.deciding else super().rings()

    def draw_marks(self, canvas: Canvas, over_counters: bool) -> None:
        pointed = None if self.sight.ruler or self.gliding else self.pointed
        if self.hinting and over_counters:
            self.hinting.draw_marks(canvas, self.camera)
        if self.deciding and over_counters:
            order_marks.draw_over(canvas.surface, self.table, self.hand, pointed, canvas.scale)
        elif self.deciding:
            order_marks.draw_under(canvas.surface, self.table, self.hand, pointed)

    def is_destination(self, cell: Cell) -> bool:
        command = (
            self.hand.intent(cell).command if self.deciding and self.selected in self.view.units else None
        )
        return bool(command and command.cell)

    def _draw_pointer_note(self, canvas: Canvas) -> None:
        intent = self.hand.intent(self.pointed) if self.pointed else None
        if intent and intent.refusal:
            note(canvas, intent.refusal, canvas.pointer, style.DANGER, self.map_area)
        elif intent and intent.option and intent.option.offer.explain and self.pointed:
            note(canvas, intent.option.offer.explain(self.pointed), canvas.pointer, within=self.map_area)
        elif self.pointed not in self.view.occupants and (
            lost := [marker.name for marker in self.view.markers if marker.at == self.pointed]
        ):
            note(canvas, f"Last seen here: {', '.join(lost)}", canvas.pointer, within=self.map_area)

    def advice(self) -> str:
        """The scenario's tip for this moment."""
        view = self.view
        if not self.deciding or view.step is None:
            return ""
        ordered = any(order.unit == self.selected for _, order in self.hand.plans)
        when = "ordered" if ordered else "selected" if self.hand.unit_options else "start"
        tips = [
            t
            for t in self.setup.tips
            if (t.decision, t.when) == (view.step.name, when) and t.round <= view.round
        ]
        return max(tips, key=lambda tip: tip.round).text if tips else ""

    def draw_column(self, canvas: Canvas, column: FRect, top: float) -> float:
        if not self.deciding:
            return super().draw_column(canvas, column, top)
        return side_panel.draw_column(self, canvas, column, top)

    def draw_undo(self, canvas: Canvas, rect: FRect) -> FRect:
        """Returns the room that is left."""
        nothing = self.battle.why_no_undo * (not self.sitting.can_undo)
        button(
            canvas,
            FRect(rect.topleft, (66, rect.height)),
            "Undo",
            self.undo,
            "ctrl+z",
            disabled_reason=nothing,
        )
        return FRect(rect.left + 72, rect.top, rect.width - 72, rect.height)

    def draw_foot(self, canvas: Canvas, rect: FRect) -> None:
        if self.playback.behind:
            button(canvas, rect, "Skip", self.playback.skip, "space")
        elif self.battle.state.result is not None:
            button(
                canvas, rect, "After-action report", partial(dialogs.show_report, self), "return", look="main"
            )
        elif self.deciding:
            side_panel.draw_foot(self, canvas, self.draw_undo(canvas, rect))
