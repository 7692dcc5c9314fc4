"""Keeping the right unit selected: the one that a decision is about, and after an order the next."""

from game.client.screens.battle.selection import Selection
from game.client.screens.board.map_pane import MapPane
from game.engine.commands import decision_of


class AutoSelect:
    def __init__(self, pane: MapPane) -> None:
        self._pane = pane
        self.chosen: str | None = None  # the unit that was selected for the player, until the next click
        self._decision: object = None
        self._before_orders: list[Selection] = []  # as things stood before each order of this decision
        self._is_order_new = False

    def note_order(self, before: Selection) -> None:
        self._before_orders.append(before)
        self._is_order_new = True

    def follow(self, now: Selection) -> bool:
        """Select whichever unit is due, and return whether anything was."""
        view, is_order_new, self._is_order_new = now.view, self._is_order_new, False
        if (view.round, view.step, view.commander) != self._decision:
            self._decision, self._before_orders = (view.round, view.step, view.commander), []
            self._pane.deselect()
            self.chosen = None
            if view.step and (unit := view.units.get(view.step.unit)):
                self._pane.pick(unit)
            return True
        if not self._before_orders:
            return False
        before = self._before_orders[-1]
        if is_order_new:
            if _is_finished_with(before, now):
                self.next_unit(now)
                self.chosen = self._pane.selected
            return True
        if view is before.view or view.state != before.view.state:
            return False
        self._before_orders.pop()  # it has been undone
        self._pane.pick_group(before.group or ([before.unit] if before.unit else []))
        return True

    def next_unit(self, now: Selection) -> None:
        order = {name: place for place, name in enumerate(now.view.units)}
        here = order.get(now.selected, -1)
        self._pane.pick(min(now.waiting, key=lambda unit: (order[unit.id] - here - 1) % len(order)))


def _is_finished_with(before: Selection, now: Selection) -> bool:
    """Return whether an order has left the selected units nothing to do, and another is waiting."""
    waiting = {unit.id for unit in now.waiting}
    if not waiting or (now.selected in waiting and not before.group):
        return False
    if any(unit.id not in waiting for unit in before.waiting):
        return True
    return not decision_of(now.view).sealed and not any(option.available for option in now.unit_options)
