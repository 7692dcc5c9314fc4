"""Adding, dragging, editing and removing units and objectives."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.board.grid import Cell, cell_name
from game.client.map import marks
from game.client.panels import cards
from game.client.panels.odds import draw_attack_odds
from game.client.panels.roster import Roster
from game.client.screens.referee import unit_panel
from game.client.screens.referee.data_form import OPEN_IN_A_UNIT, DataForm
from game.client.screens.referee.picker import side_choice
from game.client.screens.referee.table import RefereeTable
from game.client.screens.referee.tool import Tool
from game.client.screens.referee.unit_panel import PUT_DOWN
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.column import buttons, remark, row_at
from game.client.ui.widgets import button
from game.engine.decisions import Refusal
from game.engine.position import Position
from game.engine.state import Objective, Unit
from game.plugin.ruleset import rules_of
from game.referee import edits
from game.referee.compare_odds import Pin, attack_odds
from game.referee.new_position import takes_even_forces, with_even_forces
from game.referee.unit_entries import new_unit

OBJECTIVE = "Objective"
odds_of = lru_cache(maxsize=8)(attack_odds)


@lru_cache(maxsize=4)
def _samples(position: Position[Any, Any], side: str) -> dict[str, dict[str, Any]]:
    return dict(rules_of(position.setup).editor.samples(position, side))


class UnitTool(Tool):
    name = "Units"

    def __init__(self, table: RefereeTable) -> None:
        super().__init__(table)
        self._side: str | None = None
        self.armed: str | None = None  # the button that a click on the map is to carry out
        self._objective: Cell | None = None  # the objective that is selected
        self._dragging = False
        self.data_form = DataForm(table.app, table.form, OPEN_IN_A_UNIT)

    @property
    def side(self) -> str:
        sides = self.editor.setup.side_ids
        return self._side if self._side in sides else sides[0]

    def prompt(self) -> str:
        if self.armed == PUT_DOWN:
            return "Click a cell to put it down. Esc backs out."
        if self.armed:
            owner = "" if self.armed == OBJECTIVE else f" for {self.editor.setup.name_of(self.side)}"
            return f"Click cells to add “{self.armed}”{owner}. Esc stops."
        if not self.editor.battle.state.units:
            return "Choose a side and a + button in the panel, then click cells to add units."
        return "Drag to move, or click to edit. With a unit selected, point at an enemy for the odds."

    # The map

    def _objective_at(self, cell: Cell | None) -> Objective | None:
        return next((one for one in self.editor.battle.state.objectives if one.at == cell), None)

    def _unit_at(self, cell: Cell) -> Unit | None:
        """Return the unit that is in a cell, or is to arrive there."""
        view = self.map.view
        arriving = (one for one in view.units.values() if one.entry == cell)
        return view.occupants.get(cell) or next(arriving, None)

    def grab(self, cell: Cell) -> Callable[[Cell, bool], None] | None:
        objective = self._objective_at(cell)
        thing = objective if objective and cell == self._objective else self._unit_at(cell) or objective
        if thing is None or self.armed in (OBJECTIVE, PUT_DOWN) or (self.armed and thing is objective):
            return None
        now, left = cell, False

        def drag(to: Cell, released: bool) -> None:
            """Pass over cells where the thing could not stay, and say why only if it ends on one."""
            nonlocal now, left
            left |= to != cell
            self._dragging = not released
            if not left:
                if released:
                    self._select(cell)
                return
            self.map.selected, self._objective = (thing.id, None) if isinstance(thing, Unit) else ("", now)
            can_stop = released or isinstance(thing, Objective) or to not in self.map.view.occupants
            if to == cell and now != cell:
                self.editor.take_back()
                now = cell
            elif to != now and can_stop:
                try:
                    self.table.seat.edit(partial(self._put, thing=thing, cell=to), instead=now != cell)
                    now = to
                except Refusal:
                    if released:
                        raise
            self._objective = None if isinstance(thing, Unit) else now

        return drag

    def _put(self, context: edits.AnyContext, thing: Unit | Objective, cell: Cell) -> None:
        if isinstance(thing, Objective):
            moved = [replace(one, at=cell) if one == thing else one for one in context.state.objectives]
            edits.set_objectives(context, moved, f"moves an objective to {cell_name(cell)}")
            return
        unit, there = context.units[thing.id], context.occupants.get(cell)
        check_rider = rules_of(context.setup).schema.check_rider
        if there and there.side == unit.side and not check_rider(context, unit, there):
            edits.put_aboard(context, unit, there)
        else:
            edits.move_unit(context, unit, cell)

    def _select(self, cell: Cell) -> None:
        """Select a cell's unit. Further clicks go through what it carries, and the objective under it."""
        view = self.map.view
        unit = self._unit_at(cell)
        stack = [unit.id, *(one.id for one in view.riders(unit))] if unit else []
        if self._objective_at(cell):
            stack.append("")  # no unit
        now = "" if self._objective == cell else self.map.selected or None
        place = stack.index(now) + 1 if now is not None and now in stack else 0
        self.map.selected = stack[place % len(stack)]
        self._objective, self.armed = None if self.map.selected else cell, None

    def click(self, cell: Cell | None) -> None:
        position, samples = self.editor.position, _samples(self.map.view, self.side)
        if cell is None or not self.armed:
            self.map.selected, self._objective = "", None
        elif self.armed == PUT_DOWN:
            self.table.seat.edit(partial(self._put, thing=position.units[self.map.selected], cell=cell))
            self.armed = None
        elif self.armed == OBJECTIVE:
            objectives = [*position.state.objectives, Objective(cell)]
            unit_panel.set_objectives(self.table, objectives, f"adds an objective at {cell_name(cell)}")
            self.map.selected, self._objective = "", cell
        elif self.armed in samples:
            unit = new_unit(position, self.side, self.armed, samples[self.armed], cell)
            self.table.seat.edit(partial(edits.add_unit, unit=unit))
            self.map.selected, self._objective = unit.id, None
            if self.armed not in rules_of(position.setup).editor.samples(self.editor.position, self.side):
                self.armed = None

    def back_out(self) -> bool:
        busy = bool(self.armed or self._objective)
        self.armed, self._objective = None, self._objective if self.armed else None
        return busy

    def draw_marks(self, canvas: Canvas, over_counters: bool) -> None:
        if over_counters and self._objective and self._objective_at(self._objective):
            marks.border(canvas.surface, self.map.camera, {self._objective}, style.WHITE, 4 * canvas.scale)

    # The panel

    def arm(self, name: str) -> None:
        self.armed = name

    def _add_even_forces(self) -> None:
        self.editor.replace_with(with_even_forces(self.editor.position))
        self.armed = None

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        view, unit, other = self.map.view, self.map.selected_unit, self.map.pointed_unit
        if self.armed == PUT_DOWN and unit is None:
            self.armed = None
        if unit and other and view.is_enemy(unit, other) and not self._dragging:
            top = draw_attack_odds(canvas, column, top + 4, view, odds_of(view, Pin(unit.id, other.id))) - 12
            return cards.draw_card(canvas, column, top + 12, view, other)
        row, names = row_at(column, top + 6), {side.id: side.name for side in view.setup.sides}
        side_choice(canvas, self.app, row, "Add for", names, self.side, partial(setattr, self, "_side"))
        offered = (*_samples(view, self.side), OBJECTIVE)
        adders = [(f"+ {name}", partial(self.arm, name), name == self.armed) for name in offered]
        top = buttons(canvas, column, row.bottom + 6, adders)
        if objective := self._objective_at(self._objective):
            return unit_panel.draw_objective(canvas, column, top, self.table, objective)
        top += 6
        if takes_even_forces(self.editor.position):
            button(canvas, row_at(column, top + 8), "Even forces", self._add_even_forces)
            words = "Gives each side the same random force, ready to play or to change."
            return remark(canvas, column, top + 42, words)
        if unit:
            row.top = cards.draw_card(canvas, column, top, view, unit)
            put_down = partial(self.arm, PUT_DOWN)
            unit_panel.draw_unit_buttons(canvas, row, self.table, unit, put_down, self.armed == PUT_DOWN)
            return unit_panel.draw_unit_form(canvas, column, row.bottom + 8, self.table, self.data_form, unit)
        return Roster(view, self.map.pick, picks_reserves=True).draw(canvas, column, top)
