"""Adding, dragging, editing and removing units and objectives."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.board.grid import Cell, cell_name
from game.client.map import marks
from game.client.panels import cards
from game.client.panels.odds import draw_attack_odds
from game.client.screens.referee import unit_panel
from game.client.screens.referee.data_form import DataForm
from game.client.screens.referee.tool import ROW, Tool, buttons
from game.client.screens.referee.unit_panel import PUT_DOWN
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.form import choice_row
from game.engine.decisions import Refusal
from game.engine.position import Position
from game.engine.state import Objective, Unit
from game.plugin.ruleset import rules_of
from game.referee import edits
from game.referee.compare_odds import Pin, attack_odds
from game.referee.unit_entries import new_unit

if TYPE_CHECKING:
    from game.client.screens.referee.screen import RefereeScreen

OBJECTIVE = "Objective"
odds_of = lru_cache(maxsize=8)(attack_odds)


@lru_cache(maxsize=4)
def _samples(position: Position[Any, Any], side: str) -> dict[str, dict[str, Any]]:
    return dict(rules_of(position.setup).editor.samples(position, side))


class UnitTool(Tool):
    name = "Units"

    def __init__(self, screen: "RefereeScreen") -> None:
        super().__init__(screen)
        self._side_number, self.armed = 0, ""
        self._flag: Cell | None = None  # the objective that is selected
        self._dragging = False
        self.data_form = DataForm(screen.app, screen.form, {("character",), ("systems",), ("champions",)})

    @property
    def side(self) -> str:
        return self.desk.setup.side_ids[self._side_number]

    def prompt(self) -> str:
        if self.armed == PUT_DOWN:
            return "Click a cell to put it down. Esc backs out."
        if self.armed:
            owner = f" for {self.desk.setup.name_of(self.side)}" * (self.armed != OBJECTIVE)
            return f"Click cells to add “{self.armed}”{owner}. Esc stops."
        if not self.desk.battle.state.units:
            return "Choose a side and a + button in the panel, then click cells to add units."
        return "Drag to move, or click to edit. With a unit selected, point at an enemy for the odds."

    # The map

    def _objective_at(self, cell: Cell | None) -> Objective | None:
        return next((one for one in self.desk.battle.state.objectives if one.at == cell), None)

    def _unit_at(self, cell: Cell) -> Unit | None:
        """Or one that is to arrive there."""
        view = self.screen.shown
        return view.occupants.get(cell) or next(
            (one for one in view.units.values() if one.entry == cell), None
        )

    def grab(self, cell: Cell) -> Callable[[Cell, bool], None] | None:
        thing = (
            (cell == self._flag and self._objective_at(cell))
            or self._unit_at(cell)
            or self._objective_at(cell)
        )
        if (
            thing is None
            or self.armed in (OBJECTIVE, PUT_DOWN)
            or (self.armed and isinstance(thing, Objective))
        ):
            return None
        now, left = cell, False

        def drag(to: Cell, released: bool) -> None:
            """It passes over cells where the thing could not stay, and says why only if it ends on one."""
            nonlocal now, left
            left |= to != cell
            self._dragging = not released
            if not left:
                if released:
                    self._select(cell)
                return
            self.screen.selected, self._flag = (thing.id, None) if isinstance(thing, Unit) else ("", now)
            if to == cell and now != cell:
                self.desk.take_back()
                now = cell
            elif to != now and (
                released or isinstance(thing, Objective) or to not in self.screen.shown.occupants
            ):
                try:
                    self.screen.edit(partial(self._put, thing=thing, cell=to), instead=now != cell)
                    now = to
                except Refusal:
                    if released:
                        raise
            self._flag = None if isinstance(thing, Unit) else now

        return drag

    def _put(self, play: edits.AnyContext, thing: Unit | Objective, cell: Cell) -> None:
        if isinstance(thing, Objective):
            moved = [replace(one, at=cell) if one == thing else one for one in play.state.objectives]
            edits.set_objectives(play, moved, f"moves an objective to {cell_name(cell)}")
            return
        unit, there = play.units[thing.id], play.occupants.get(cell)
        if (
            there
            and there.side == unit.side
            and not rules_of(play.setup).schema.check_rider(play, unit, there)
        ):
            edits.put_aboard(play, unit, there)
        else:
            edits.move_unit(play, unit, cell)

    def _select(self, cell: Cell) -> None:
        """Further clicks go through what a unit carries, and the objective under it."""
        view, screen = self.screen.shown, self.screen
        unit = self._unit_at(cell)
        stack = [
            *([unit.id, *(one.id for one in view.riders(unit))] if unit else []),
            *[""] * bool(self._objective_at(cell)),
        ]
        now = "" if self._flag == cell else screen.selected or None
        screen.selected = stack[
            (stack.index(now) + 1) % len(stack) if now in stack and now is not None else 0
        ]
        self._flag, self.armed = None if screen.selected else cell, ""

    def click(self, cell: Cell | None) -> None:
        position, samples = self.desk.position, _samples(self.screen.shown, self.side)
        if cell is None or not self.armed:
            self.screen.selected, self._flag = "", None
        elif self.armed == PUT_DOWN:
            self.screen.edit(partial(self._put, thing=position.units[self.screen.selected], cell=cell))
            self.armed = ""
        elif self.armed == OBJECTIVE:
            unit_panel.set_objectives(
                self, [*position.state.objectives, Objective(cell)], f"adds an objective at {cell_name(cell)}"
            )
            self.screen.selected, self._flag = "", cell
        elif self.armed in samples:
            unit = new_unit(position, self.side, self.armed, samples[self.armed], cell)
            self.screen.edit(partial(edits.add_unit, unit=unit))
            self.screen.selected, self._flag = unit.id, None
            self.armed *= self.armed in rules_of(position.setup).editor.samples(self.desk.position, self.side)

    def back_out(self) -> bool:
        busy = bool(self.armed or self._flag)
        self.armed, self._flag = "", self._flag if self.armed else None
        return busy

    def draw_marks(self, canvas: Canvas, over_counters: bool) -> None:
        view, screen = self.screen.shown, self.screen
        for unit in view.units.values() if over_counters else ():
            if unit.entry and unit.entry not in view.occupants:
                screen.table.draw_ghost(canvas.surface, view, unit, unit.entry, 150)
                below = screen.camera.centre(unit.entry) + Vector2(0, screen.table.counter_size / 2)
                marks.label(
                    canvas.surface,
                    f"round {unit.arrives}"
                    if screen.camera.cell_size > 52 * canvas.scale
                    else f"R{unit.arrives}",
                    below,
                    round(11 * canvas.scale),
                    style.PAPER,
                    style.INK,
                )
        if over_counters and self._flag and self._objective_at(self._flag):
            marks.border(canvas.surface, self.screen.camera, {self._flag}, style.WHITE, 4 * canvas.scale)

    # The panel

    def arm(self, name: str) -> None:
        self.armed = name

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        screen, view = self.screen, self.screen.shown
        unit, other = (
            view.units.get(screen.selected),
            view.occupants.get(screen.pointed) if screen.pointed else None,
        )
        self.armed *= self.armed != PUT_DOWN or unit is not None
        if unit and other and other.side != unit.side and not self._dragging:
            top = draw_attack_odds(canvas, column, top + 4, view, odds_of(view, Pin(unit.id, other.id))) - 12
            return cards.draw_card(canvas, column, top + 12, view, other)
        names = dict(enumerate(side.name for side in view.setup.sides))
        choice_row(
            canvas,
            FRect(column.left, top + 6, column.width, ROW),
            "Add for",
            names,
            self._side_number,
            partial(setattr, self, "_side_number"),
        )
        offered = (*_samples(view, self.side), OBJECTIVE)
        top = buttons(
            canvas,
            column,
            top + ROW + 12,
            [(f"+ {n}", partial(self.arm, n), n == self.armed) for n in offered],
        )
        if objective := self._objective_at(self._flag):
            return unit_panel.draw_objective(self, canvas, column, top, objective)
        return (
            unit_panel.draw_unit(self, canvas, column, top, unit)
            if unit
            else self._draw_rosters(canvas, column, top + 6)
        )

    def _draw_rosters(self, canvas: Canvas, column: FRect, top: float) -> float:
        view = self.screen.shown
        for side in view.setup.side_ids:
            top = cards.draw_roster(canvas, column, top, view, side, self.screen.pick, waiting_too=True)
        return top
