"""The panel for giving orders. Its buttons come first, so that no card or odds can push them about."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.board.grid import cell_name
from game.client.panels import cards
from game.client.panels.odds import draw_attack_odds
from game.client.screens.battle.button_grid import GAP, HEIGHT, ButtonGrid, Control
from game.client.screens.battle.option_buttons import OptionButtons
from game.client.screens.battle.order_giver import OrderGiver
from game.client.screens.board.map_pane import MapPane
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.widgets import button, button_width, chosen_if
from game.engine.commands import CANCEL, decision_of
from game.engine.decisions import Option
from game.engine.state import Command, Unit
from game.engine.wording import clause
from game.plugin.ruleset import rules_of

_ROW_BUTTON = 68


class OrdersPanel:
    def __init__(self, pane: MapPane, giver: OrderGiver) -> None:
        self._pane, self._giver = pane, giver
        # By side and kind of decision: the grids for the whole side, and for the selected unit.
        self._grids = defaultdict[tuple[str, str], tuple[ButtonGrid, ButtonGrid]](
            lambda: (ButtonGrid(), ButtonGrid())
        )

    def draw(self, canvas: Canvas, column: FRect, top: float, is_brief: bool = False) -> float:
        """Draw the panel. In brief, the selected unit's card is shown only while it is pointed at."""
        selection, pointed = self._giver.selection, self._pane.pointed
        view, unit = selection.view, selection.unit
        other = view.occupants.get(pointed) if pointed else None
        is_own = other and unit and other.id in (unit.id, unit.aboard)
        # A question with its own odds stays up, though the pointer still rests on the last target.
        if other is None or is_own or (selection.decision_odds and not selection.unit_options):
            return self._draw_orders(canvas, column, top, has_card=bool(is_own) or not is_brief)
        with canvas.clipped(FRect()):  # unseen while another unit is pointed at, but their keys still work
            self._draw_orders(canvas, column, top, has_card=False)
        if odds := selection.odds(unit, other):
            if self._pane.app.pointer_rests:  # and is not just on its way to the panel
                selection.last_pointed = other
            if pointed and selection.is_destination(pointed):
                later = "Attacks come after the moves. A click now marches toward it."
                gold = style.SMALL.coloured(style.GOLD)
                top = canvas.paragraph(later, column.left, top + 8, column.width, gold) + 8
            top = draw_attack_odds(canvas, column, top - 1, view, odds) - 12
        return cards.draw_card(canvas, column, top + 12, view, selection.meant(other))

    def _draw_orders(self, canvas: Canvas, column: FRect, top: float, has_card: bool) -> float:
        giver, selection = self._giver, self._giver.selection
        view, unit = selection.view, selection.unit
        buttons, moment = OptionButtons(selection, giver.give_to_group, giver.arm), (view.round, view.step)
        side_grid, unit_grid = self._grids[view.side, view.asked.name]
        controls = [
            *self._whole_side_fire(canvas),
            *buttons.controls(canvas, column.width, selection.side_options),
        ]
        bottom = side_grid.draw(canvas, column, top + 10, controls, moment, "That cannot be done now.")
        top = top if bottom == top + 10 else bottom
        if selection.decision_odds:
            top = draw_attack_odds(canvas, column, top + 4, view, selection.decision_odds) - 12
        if unit is None:
            return top + 5 if controls or selection.decision_odds else top
        if unit.side == view.side and decision_of(view).for_units:
            plans = self._aimed_plans()
            top = self._draw_plan(canvas, column, top + 8, unit, plans[0] if plans else None)
            controls = [
                *self._selecting(canvas, unit),
                *buttons.controls(canvas, column.width, selection.unit_options),
            ]
            why_not = f"{unit.name} cannot do that now."
            top = unit_grid.draw(canvas, column, top, controls, (unit.id, moment), why_not)
            for plan in () if selection.group else plans[1:]:
                top = self._draw_plan(canvas, column, top, unit, plan)
            top -= 6
        if has_card or unit.side != view.side or view.cell_or_none(unit) is None:
            top = cards.draw_card(canvas, column, top + 12, view, unit)
        else:
            words = f"Point at {unit.name} for the card."
            top = canvas.paragraph(words, column.left, top + 8, column.width, style.SMALL) + 8
        odds = selection.odds(unit, selection.last_pointed or selection.declared_target)
        return draw_attack_odds(canvas, column, top, view, odds) if odds else top

    def _whole_side_fire(self, canvas: Canvas) -> list[Control]:
        giver, decision = self._giver, decision_of(self._giver.selection.view)
        if decision.attack is None:
            return []
        if decision.sealed:
            again, best = "Same targets again", f"All {decision.attack} at best odds"
            who = "Each unit without an order takes"
        else:
            again, best, who = "Same target again", f"{decision.attack.capitalize()} at best odds", "Attack"
        idle = None if giver.selection.can_attack else "No unit without orders has a target in reach."
        new = None if giver.last_targets else "None of your units has attacked yet."
        return [
            _control(
                canvas,
                again,
                giver.attack_same_targets,
                "z",
                f"{who} the target that it had last.",
                idle or new,
            ),
            _control(
                canvas, best, giver.attack_at_best_odds, "w", f"{who} the target with the best figure.", idle
            ),
        ]

    def _selecting(self, canvas: Canvas, unit: Unit) -> list[Control]:
        """Return the buttons that select others: by a box, the unit's group, and those that ride with it."""
        pane, box, view = self._pane, self._giver.box, self._giver.selection.view
        if view.cell_or_none(unit) is None:
            return []
        tip = (
            "Drag a box round units, or click each, to order them together. Shift does the same at any time."
        )
        found = [_control(canvas, "Select several", box.toggle, tip=tip, is_lit=box.is_armed)]
        group_of = partial(rules_of(view.setup).presentation.group, view)
        if name := group_of(unit):
            mates = [one for one in view.units_on_board(unit.side) if group_of(one) == name]
            alone = None if mates[1:] else f"No other unit of {name} is on the board."
            found.append(
                _control(
                    canvas, "Select group", partial(pane.pick_group, mates), None, f"All of {name}", alone
                )
            )
        for rider in view.riders(unit):
            control = _control(canvas, f"Select {rider.name}", partial(pane.pick, rider))
            found.append(control._replace(is_common=False))
        return found

    def _aimed_plans(self) -> list[tuple[Option, Command]]:
        return [plan for plan in self._giver.selection.selected_plans if plan[1].cell or plan[1].target]

    def _draw_plan(
        self, canvas: Canvas, column: FRect, top: float, unit: Unit, plan: tuple[Option, Command] | None
    ) -> float:
        """Draw a row that says what the selected unit has been told, with the ways to go on or back."""
        giver, selection = self._giver, self._giver.selection
        view, row = selection.view, FRect(column.left, top, column.width, HEIGHT)
        canvas.box(row, style.WELL, 6)
        place, words = FRect(row.right - _ROW_BUTTON, top, _ROW_BUTTON, HEIGHT), unit.name
        if not view.may_order(unit):
            words, place.left = f"{clause(unit.name, '[takes]')} orders from {unit.commander}", row.right
        elif giver.unconfirmed:
            words = self._in_words(
                *next((option, order) for option, order, _ in giver.unconfirmed if option and order)
            )
            button(canvas, place, "Confirm", giver.confirm, "return", look="main")
        elif plan:
            option, order = plan
            words, plans = self._in_words(option, order), self._aimed_plans() if selection.group else [plan]
            cancel = partial(giver.give, *(Command(CANCEL, choice=one.slot) for _, one in plans))
            whose = view.units[order.unit]
            why_not = None if view.may_order(whose) else f"That is {whose.commander}'s order."
            button(canvas, place, "Cancel", cancel, "delete", "backspace", disabled_reason=why_not)
            if not decision_of(view).sealed and not option.standing and not selection.group:
                place = FRect(place.left - 40 - GAP, top, 40, HEIGHT)
                button(
                    canvas, place, "Go", partial(giver.give, order), tip="Make this turn's move along the way"
                )
        else:
            place.left = row.right
        words = f"{len(selection.group)} units together" if selection.group else words
        canvas.text(words, row.left + 10, row.centery, style.STRONG, max_width=place.left - row.left - 16)
        return row.bottom + GAP

    def _in_words(self, option: Option, order: Command) -> str:
        label = option.offer.label.removesuffix("…")
        if order.cell:
            return f"{label} {'at' if option.offer.style == 'place' else 'to'} {cell_name(order.cell)}"
        target = self._giver.selection.view.units[order.target].name
        return label if label.endswith(f" {target}") else f"{label} {target}"


def _control(
    canvas: Canvas,
    label: str,
    action: Callable[[], object],
    key: str | None = None,
    tip: str | None = None,
    why_not: str | None = None,
    is_lit: bool = False,
) -> Control:
    def draw(canvas: Canvas, rect: FRect) -> None:
        keys = [key] if key else []
        button(canvas, rect, label, action, *keys, tip=tip, disabled_reason=why_not, look=chosen_if(is_lit))

    return Control(label, label, button_width(canvas, label) - 12, draw)
