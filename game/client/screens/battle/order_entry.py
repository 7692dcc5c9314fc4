"""Giving orders: the parts of a screen that a decision takes over."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.board.grid import Cell
from game.client.panels.top_bar import Prompt
from game.client.screens.battle import order_marks
from game.client.screens.battle.order_giver import OrderGiver, Submit
from game.client.screens.battle.orders_panel import OrdersPanel
from game.client.screens.battle.placing import Placing
from game.client.screens.battle.plan_marks import PlanMarks
from game.client.screens.battle.selection import Intent, Selection
from game.client.screens.board.floating import IN_REACH
from game.client.screens.board.map_pane import MapPane
from game.client.screens.board.panels import BoardPanels, ScreenParts
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import Choice, Message
from game.client.ui.form import columns
from game.client.ui.widgets import button, note
from game.engine.commands import COMMIT, decision_of
from game.engine.decisions import Option
from game.engine.deployment import as_placed
from game.engine.state import Command
from game.engine.view import AnyView

_MOST_AVOIDED = 400  # cells; no panel could keep off a larger reach


class OrderEntry:
    def __init__(
        self,
        pane: MapPane,
        panels: BoardPanels,
        view: Callable[[], AnyView],
        submit: Submit,
    ) -> None:
        """Give orders from the view that `view` returns. A referee's map may show more."""
        self._pane, self._panels, self._submit = pane, panels, submit
        self._view: Callable[[], AnyView] = lambda: as_placed(view())
        self.doubts_empty_commit = False  # whether to ask before ending a decision with no orders
        self.awaited: Sequence[str] = ()  # the other commanders who have still to finish this decision
        self._giver = OrderGiver(pane, self._view, self._submit_and_show)
        self._panel, self._placing = OrdersPanel(pane, self._giver), Placing(pane, self._giver)
        self._plans = PlanMarks(pane.map_view)

    @property
    def selection(self) -> Selection:
        return self._giver.selection

    def confirm_moves(self, wanted: bool) -> None:
        """Say whether a move that is carried out at once is shown first, as it cannot be undone."""
        self._giver.confirms_moves = wanted

    def take_over(self, parts: ScreenParts, draw_undo: Callable[[Canvas, FRect], FRect]) -> ScreenParts:
        """Return the parts with those for giving orders in place. `draw_undo` returns the room left."""
        return parts._replace(
            foot=lambda canvas, rect: self._draw_foot(canvas, draw_undo(canvas, rect)),
            column=self._panel.draw,
            brief_column=partial(self._panel.draw, is_brief=True),
            rings=lambda: order_marks.rings(self.selection),
            on_click=self._placing.click if self._placing.is_active else self._giver.click,
            back_out=lambda: self._giver.back_out() or parts.back_out(),
            marks=self._draw_marks,
            is_destination=lambda cell: self.selection.is_destination(cell),
        )

    def update(self) -> bool:
        """Select the unit that is due, and go on with slow work. Return whether another frame is wanted."""
        return self._giver.update(self._aimed_at)

    def on_mouse(self, event: pygame.Event) -> bool:
        """Return whether the event went to selecting several units, or to dragging one into position."""
        return self._giver.box.on_mouse(event, self._view()) or self._placing.on_mouse(event)

    def prompt(self, is_formality: bool) -> Prompt:
        view, live = self._view(), self.selection.live
        if self._giver.box.is_active:
            return Prompt(
                view.side, "Select several", "Drag a box round your units, or click each. Esc backs out."
            )
        if self._giver.unconfirmed:
            return Prompt(
                view.side, "Confirm the move", "It cannot be undone. Click the cell again, or Confirm."
            )
        if self._pane.armed and live:
            cell = "any cell" if live[0].anywhere else "a dotted cell"
            aim = "a ringed counter" if live[0].cells is None else cell
            return Prompt(view.side, live[0].offer.label, f"Click {aim}. Esc backs out.")
        decision, why = decision_of(view), "You have no choice here, but skipping it would tell the enemy so."
        title = f"{view.commander}: {decision.title}" if view.commander else decision.title
        return Prompt(view.side, title, why if is_formality else decision.prompt(view))

    # What the player does

    def give(self, command: Command) -> None:
        self._giver.give(command)

    def _submit_and_show(self, *commands: Command) -> None:
        self._submit(*commands)
        self.doubts_empty_commit = False
        self._panels.log.to_newest()

    def _commit(self) -> None:
        view, title = self._view(), "Commit with attacks unused?"
        warn = decision_of(view).warning
        # A commander is not warned of what only the others could do.
        warning = warn(view) if warn and (view.commander is None or self.selection.waiting) else None
        if not warning and self._is_in_doubt and not view.draft:
            title, warning = "Commit with no orders?", "Every unit will stay where it is."
        self._give_or_ask(COMMIT, "Commit", title, warning)

    def _finish(self, option: Option) -> None:
        """End a run of open decisions."""
        label = option.offer.label
        warning = "Some of your units could still act." if self._is_in_doubt else None
        self._give_or_ask(option.command(), label, f"{label}?", warning)

    @property
    def _is_in_doubt(self) -> bool:
        return self.doubts_empty_commit and bool(self.selection.waiting)

    def _give_or_ask(self, command: Command, label: str, title: str, warning: str | None) -> None:
        if warning:
            anyway = Choice(f"{label} anyway", partial(self.give, command), ("return",))
            self._pane.app.open_dialog(Message(title, warning, [Choice("Go back", keys=("escape",)), anyway]))
        else:
            self.give(command)

    # Drawing

    @property
    def _aimed_at(self) -> Cell | None:
        is_busy = self._pane.sight.ruler or self._pane.gliding or self._giver.box.is_active
        return None if is_busy else self._pane.pointed

    def _draw_marks(self, canvas: Canvas, over_counters: bool) -> None:
        giver, map_view, selection, cell = self._giver, self._pane.map_view, self.selection, self._aimed_at
        together = None if over_counters else giver.group_move(cell)
        intent = selection.intent(cell) if cell and not together else Intent()
        if over_counters:
            self._plans.draw_aims(canvas, selection.view, intent)
            order_marks.draw_labels(canvas, map_view, selection, intent)
            giver.box.draw(canvas)
            return
        if len(reach := order_marks.reach(selection)) <= _MOST_AVOIDED:
            self._pane.floats.avoid(reach, IN_REACH)
        order_marks.draw_reach(canvas, map_view.camera, selection)
        self._plans.draw_moves(canvas, selection.view)
        if cell and intent.option and intent.option.offer.style == "place":
            order_marks.draw_placing(canvas, map_view, selection.view, intent.option, cell)
        else:
            self._plans.draw_intents(canvas, selection.view, [intent], has_ghosts=False)
        self._plans.draw_intents(
            canvas, selection.view, giver.unconfirmed or (together and together.result) or []
        )

    def draw_given_orders(self, canvas: Canvas, over_counters: bool) -> None:
        """Draw only the orders so far, for a side that is waiting for a table or for other players."""
        if over_counters:
            self._plans.draw_aims(canvas, self._view(), Intent())
        else:
            self._plans.draw_moves(canvas, self._view())

    def draw_pointer_note(self, canvas: Canvas) -> None:
        if (cell := self._aimed_at) is None or self._giver.group_move(cell):
            return
        view, intent, area = self._view(), self.selection.intent(cell), self._pane.area
        if partner := self._placing.partner_at(cell):
            note(canvas, f"Change places with {partner.name}", canvas.pointer, within=area)
        elif intent.refusal:
            note(canvas, intent.refusal, canvas.pointer, style.DANGER, area)
        elif intent.option and intent.option.offer.explain:
            note(canvas, intent.option.offer.explain(cell), canvas.pointer, within=area)
        elif cell not in view.occupants and (lost := [one.name for one in view.markers if one.at == cell]):
            note(canvas, f"Last seen here: {', '.join(lost)}", canvas.pointer, within=area)

    def _draw_foot(self, canvas: Canvas, rect: FRect) -> None:
        waiting, sealed = len(self.selection.waiting), decision_of(self._view()).sealed
        last = next((option for option in self.selection.side_options if option.offer.finishes), None)
        place, main = columns(rect, 106, 0, gap=6)
        label = f"Next unit ({waiting})" if waiting else "Next unit"
        why_not = None if waiting else "None is waiting for orders."
        tip = "The next unit without orders"
        next_unit = partial(self._giver.auto.next_unit, self.selection)
        button(canvas, place, label, next_unit, "n", tip=tip, disabled_reason=why_not)
        if sealed:
            label, tip, finish = "Commit", "Seal these orders", self._commit
        elif last:
            label, tip, finish = last.offer.label, last.offer.hint, partial(self._finish, last)
        else:
            return
        if self.awaited:
            label, tip = "Ready", f"Your part is done. Next: {', '.join(self.awaited)}"
        if self._giver.unconfirmed:  # Enter is then the key that confirms
            button(
                canvas, main, label, finish, disabled_reason="Confirm the move first, or back out with Esc."
            )
        else:
            button(canvas, main, label, finish, "return", tip=tip, look="main")
