"""Taking positions before a battle: dragging a counter to a cell, or clicking one and then the other."""

import pygame

from game.board.grid import Cell
from game.client.screens.battle.order_giver import OrderGiver
from game.client.screens.board.map_pane import MapPane
from game.engine.deployment import TAKE_POSITIONS, orders_to_place
from game.engine.state import Unit


class Placing:
    def __init__(self, pane: MapPane, giver: OrderGiver) -> None:
        self._pane, self._giver = pane, giver
        self._held: str | None = None  # the unit that the button went down on

    @property
    def is_active(self) -> bool:
        selection = self._giver.selection
        return selection.view.asked.name == TAKE_POSITIONS and not selection.group

    @property
    def _in_hand(self) -> Unit | None:
        """The selected unit, if it can be placed."""
        selection = self._giver.selection
        return selection.unit if selection.live else None

    def partner_at(self, cell: Cell | None) -> Unit | None:
        """Return the friend that the selected unit would change places with, by a click on a cell."""
        selection, unit = self._giver.selection, self._in_hand
        other = selection.view.occupants.get(cell) if cell and self.is_active else None
        is_open = unit and any(cell in (option.cells or ()) for option in selection.live)
        return other if is_open and other != unit else None

    def on_mouse(self, event: pygame.Event) -> bool:
        """Return whether the event went to taking hold of a counter, or to letting it go."""
        pane, view = self._pane, self._giver.selection.view
        if not self.is_active or pane.sight.ruler or not hasattr(event, "pos"):
            return False
        cell, held = pane.camera.cell_at(event.pos), view.units.get(self._held) if self._held else None
        if event.type == pygame.MOUSEMOTION:
            if held and cell != held.at:
                pane.selected = held.id
            return False
        self._held = None
        if event.button != pygame.BUTTON_LEFT:
            return False
        if event.type == pygame.MOUSEBUTTONDOWN:
            unit = view.occupants.get(cell) if cell else None
            self._held = unit.id if unit and view.may_order(unit) else None
            return self._held is not None
        if held and not pane.app.area_under_pointer():
            pane.selected = pane.selected if cell == held.at else held.id
            self.click(cell)
        return held is not None

    def click(self, cell: Cell | None) -> None:
        view, unit = self._giver.selection.view, self._in_hand
        if unit and cell and (cell not in view.occupants or self.partner_at(cell)):
            self._giver.give(*orders_to_place(view, unit, cell))
            self._pane.deselect()
        elif unit and cell == unit.at and not view.riders(unit):
            self._pane.deselect()
        else:
            self._pane.select_at(cell)
