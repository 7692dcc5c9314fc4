"""Giving orders: what clicks mean while a player decides, and the side panel that goes with that."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.board.grid import Cell
from game.client.panels import cards
from game.client.panels.odds import draw_attack_odds
from game.client.panels.top_bar import Prompt
from game.client.screens.battle import order_marks
from game.client.screens.battle.orders_panel import OrdersPanel
from game.client.screens.battle.selection import Selection
from game.client.screens.board.map_pane import AnyView, MapPane
from game.client.screens.board.panels import BoardPanels, ScreenParts
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import Choice, Message
from game.client.ui.form import columns
from game.client.ui.widgets import button, note
from game.engine.commands import CANCEL, COMMIT, decision_of
from game.engine.decisions import Option, Refusal
from game.engine.state import Command


class OrderEntry:
    def __init__(
        self,
        pane: MapPane,
        panels: BoardPanels,
        view: Callable[[], AnyView],
        submit: Callable[[Command], object],
    ) -> None:
        """`view` gives the view that orders are given from. A referee's map may show more."""
        self._pane, self._panels, self._view, self._submit = pane, panels, view, submit
        self.doubts_empty_commit = False  # whether to ask before committing no orders at all
        self.awaited: Sequence[str] = ()  # the other commanders who have still to finish this decision
        self._selection: Selection | None = None
        self._decision: object = None

    @property
    def selection(self) -> Selection:
        last, now = self._selection, (self._view(), self._pane.selected, self._pane.armed)
        if last is None or (last.view, last.selected, last.armed) != now:
            last = self._selection = Selection(*now)
        return last

    def take_over(self, parts: ScreenParts, draw_undo: Callable[[Canvas, FRect], FRect]) -> ScreenParts:
        """Return the parts with those for giving orders in place. `draw_undo` returns the room left."""
        return parts._replace(
            foot=lambda canvas, rect: self._draw_foot(canvas, draw_undo(canvas, rect)),
            column=self._draw_column,
            rings=lambda: order_marks.rings(self.selection),
            on_click=self._click,
            marks=self._draw_marks,
            is_destination=self._is_destination,
        )

    def notice_new_decision(self) -> bool:
        """Select the unit that a new decision is about, or none. Return whether the decision is new."""
        view = self._view()
        if (view.round, view.step, view.commander) == self._decision:
            return False
        self._decision = view.round, view.step, view.commander
        self._pane.deselect()
        if view.step and (unit := view.units.get(view.step.unit)):
            self._pane.pick(unit)
        return True

    def prompt(self, is_formality: bool) -> Prompt:
        view, live = self._view(), self.selection.live
        if self._pane.armed and live:
            aim = "a ringed counter" if live[0].cells is None else "a dotted cell"
            return Prompt(view.side, live[0].offer.label, f"Click {aim}. Esc backs out.")
        decision, why = decision_of(view), "You have no choice here, but skipping it would tell the enemy so."
        title = f"{view.commander}: {decision.title}" if view.commander else decision.title
        return Prompt(view.side, title, why if is_formality else decision.prompt(view))

    def tip(self) -> str | None:
        """Return the scenario's tip for this moment."""
        selection, view = self.selection, self._view()
        ordered = any(order.unit == selection.selected for _, order in selection.plans)
        moment = view.asked.name, "ordered" if ordered else "selected" if selection.unit_options else "start"
        tips = [
            tip for tip in view.setup.tips if (tip.decision, tip.when) == moment and tip.round <= view.round
        ]
        return max(tips, key=lambda tip: tip.round).text if tips else None

    # What the player does

    def give(self, command: Command) -> None:
        before = self._view()
        self._submit(command)
        self._pane.armed, self.doubts_empty_commit = None, False
        self._panels.log.to_newest()
        view = self._view()
        if command != COMMIT and view.step and (view.side, view.step) == (before.side, before.step):
            kept = {order.slot for order in view.draft}
            if command.verb == CANCEL:
                kept.add(command.choice)
            lapsed = (view.units[order.unit].name for order in before.draft if order.slot not in kept)
            if names := ", ".join(dict.fromkeys(lapsed)):
                warning = f"That cancels an earlier order for {names}. Ctrl+Z brings it back."
                self._pane.app.show_toast(warning)

    def _arm(self, option: Option) -> None:
        armed = option.verb, option.choice
        self._pane.armed = None if self._pane.armed == armed else armed

    def _click(self, cell: Cell | None) -> None:
        intent = self.selection.intent(cell) if cell else None
        if intent and intent.command:
            again = intent.command in self._view().draft
            self.give(Command(CANCEL, choice=intent.command.slot) if again else intent.command)
        elif intent and intent.refusal:
            raise Refusal(intent.refusal)
        else:
            self._pane.select_at(cell if cell in self._view().occupants else None)

    def _is_destination(self, cell: Cell) -> bool:
        command = self.selection.intent(cell).command if self.selection.unit else None
        return bool(command and command.cell)

    def _next_unit(self) -> None:
        selection, order = self.selection, list(self._view().units)
        here = order.index(selection.selected) if selection.unit else -1
        self._pane.pick(
            min(selection.waiting, key=lambda unit: (order.index(unit.id) - here - 1) % len(order))
        )

    def _commit(self) -> None:
        view, title = self._view(), "Commit with attacks unused?"
        warn = decision_of(view).warning
        # A commander is not warned of what only the others could do.
        warning = warn(view) if warn and (view.commander is None or self.selection.waiting) else None
        if not warning and self.doubts_empty_commit and self.selection.waiting and not view.draft:
            title, warning = "Commit with no orders?", "Every unit will stay where it is."
        if warning:
            anyway = Choice("Commit anyway", partial(self.give, COMMIT), ("return",))
            self._pane.app.open_dialog(Message(title, warning, [Choice("Go back", keys=("escape",)), anyway]))
        else:
            self.give(COMMIT)

    # Drawing

    @property
    def _aimed_at(self) -> Cell | None:
        return None if self._pane.sight.ruler or self._pane.gliding else self._pane.pointed

    def _draw_marks(self, canvas: Canvas, over_counters: bool) -> None:
        draw = order_marks.draw_over if over_counters else order_marks.draw_under
        draw(canvas, self._pane.map_view, self.selection, self._aimed_at)

    def draw_pointer_note(self, canvas: Canvas) -> None:
        if (cell := self._aimed_at) is None:
            return
        view, intent, area = self._view(), self.selection.intent(cell), self._pane.area
        if intent.refusal:
            note(canvas, intent.refusal, canvas.pointer, style.DANGER, area)
        elif intent.option and intent.option.offer.explain:
            note(canvas, intent.option.offer.explain(cell), canvas.pointer, within=area)
        elif cell not in view.occupants and (lost := [one.name for one in view.markers if one.at == cell]):
            note(canvas, f"Last seen here: {', '.join(lost)}", canvas.pointer, within=area)

    def _draw_column(self, canvas: Canvas, column: FRect, top: float) -> float:
        view, selection, pointed = self._view(), self.selection, self._pane.pointed
        unit, other = selection.unit, view.occupants.get(pointed) if pointed else None
        is_own = other and unit and other.id in (unit.id, unit.aboard)
        # A question with its own odds stays up, though the pointer still rests on the last target.
        if other is None or is_own or (selection.decision_odds and not selection.unit_options):
            return self._draw_orders(canvas, column, top)
        with canvas.clipped(FRect()):  # unseen while another unit is pointed at, but their keys still work
            self._draw_orders(canvas, column, top)
        if odds := selection.odds(unit, other):
            if self._pane.app.pointer_rests:  # and is not just on its way to the panel
                selection.last_pointed = other
            if pointed and self._is_destination(pointed):
                later = "Attacks come after the moves. A click now marches toward it."
                gold = style.SMALL.coloured(style.GOLD)
                top = canvas.paragraph(later, column.left, top + 8, column.width, gold) + 8
            top = draw_attack_odds(canvas, column, top - 1, view, odds) - 12
        return cards.draw_card(canvas, column, top + 12, view, selection.meant(other))

    def _draw_orders(self, canvas: Canvas, column: FRect, top: float) -> float:
        view, selection = self._view(), self.selection
        panel = OrdersPanel(selection, self.give, self._arm)
        if any(not option.offer.finishes for option in selection.side_options):
            top = panel.draw(canvas, column, top + 12, selection.side_options)
        if selection.decision_odds:
            top = draw_attack_odds(canvas, column, top, view, selection.decision_odds) - 12
        if (unit := selection.unit) is None:
            return top
        top = cards.draw_card(canvas, column, top + 12, view, unit)
        if unit.side == view.side and not view.may_order(unit):
            whose = f"{unit.name} takes orders from {unit.commander}."
            top = (
                canvas.paragraph(whose, column.left, top, column.width, style.SMALL.coloured(style.GOLD)) + 8
            )
        top = panel.draw(canvas, column, panel.draw_current(canvas, column, top), selection.unit_options)
        for rider in view.riders(unit):
            place, top = FRect(column.left, top, column.width, 28), top + 36
            button(canvas, place, f"Select {rider.name}", partial(self._pane.pick, rider))
        odds = selection.odds(unit, selection.last_pointed or selection.declared_target)
        return draw_attack_odds(canvas, column, top, view, odds) if odds else top

    def _draw_foot(self, canvas: Canvas, rect: FRect) -> None:
        waiting, sealed = len(self.selection.waiting), decision_of(self._view()).sealed
        last = next((option for option in self.selection.side_options if option.offer.finishes), None)
        place, main = columns(rect, 106, 0, gap=6) if sealed or last else (rect, rect)
        label = f"Next unit ({waiting})" if waiting else "Next unit"
        why_not = None if waiting else "None is waiting for orders."
        tip = "The next unit without orders"
        button(canvas, place, label, self._next_unit, "n", tip=tip, disabled_reason=why_not)
        if self.awaited and (sealed or last):
            ready = partial(self.give, last.command()) if last and not sealed else self._commit
            tip = f"Your part is done. Next: {', '.join(self.awaited)}"
            button(canvas, main, "Ready", ready, "return", tip=tip, look="main")
        elif sealed:
            button(canvas, main, "Commit", self._commit, "return", tip="Seal these orders", look="main")
        elif last:
            finish = partial(self.give, last.command())
            button(canvas, main, last.offer.label, finish, "return", tip=last.offer.hint, look="main")
