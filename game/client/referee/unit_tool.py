"""Adding, dragging, editing and removing units and objectives."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.board.grid import Cell, cell_name
from game.client.map import marks
from game.client.panels import cards
from game.client.panels.odds import draw_forecast
from game.client.referee.data_form import DataForm
from game.client.referee.tool import ROW, Tool, buttons, heading
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.fields import Span, choice_row
from game.client.ui.widgets import Look, button, toggle
from game.engine import edits
from game.engine.options import Refusal
from game.engine.position import Position
from game.engine.ruleset import Dial
from game.engine.state import Objective, Unit
from game.files.scenario_writer import entry_of
from game.referee.comparing import Pin, foretell
from game.referee.entries import edited, new_unit

if TYPE_CHECKING:
    from game.client.referee.screen import RefereeScreen

OBJECTIVE, PUT_DOWN = "Objective", "Put down"
odds_of = lru_cache(maxsize=8)(foretell)


@lru_cache(maxsize=4)
def _samples(position: Position[Any, Any], side: str) -> dict[str, dict[str, Any]]:
    return dict(position.setup.rules.refereeing.samples(position, side))


class UnitTool(Tool):
    name = "Units"

    def __init__(self, screen: "RefereeScreen") -> None:
        super().__init__(screen)
        self._side_number, self.armed = 0, ""
        self._flag: Cell | None = None  # the objective that is selected
        self._dragging = False
        self._form = DataForm(screen.app, screen.form, {("character",), ("systems",), ("champions",)})

    @property
    def side(self) -> str:
        return self.desk.setup.side_ids[self._side_number]

    def prompt(self) -> str:
        if self.armed == PUT_DOWN:
            return "Click a cell to put it down. Esc backs out."
        if self.armed:
            owner = f" for {self.desk.setup.name_of(self.side)}" * (self.armed != OBJECTIVE)
            return f"Click cells to add “{self.armed}”{owner}. Esc stops."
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

    def _put(self, play: edits.AnyPlay, thing: Unit | Objective, cell: Cell) -> None:
        if isinstance(thing, Objective):
            moved = [replace(one, at=cell) if one == thing else one for one in play.state.objectives]
            edits.set_objectives(play, moved, f"moves an objective to {cell_name(cell)}")
            return
        unit, there = play.units[thing.id], play.occupants.get(cell)
        if there and there.side == unit.side and not play.setup.rules.check_rider(play, unit, there):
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
            self._set_objectives(
                [*position.state.objectives, Objective(cell)], f"adds an objective at {cell_name(cell)}"
            )
            self.screen.selected, self._flag = "", cell
        elif self.armed in samples:
            unit = new_unit(position, self.side, self.armed, samples[self.armed], cell)
            self.screen.edit(partial(edits.add_unit, unit=unit))
            self.screen.selected, self._flag = unit.id, None
            self.armed *= self.armed in position.setup.rules.refereeing.samples(self.desk.position, self.side)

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

    def _arm(self, name: str) -> None:
        self.armed = "" if name == self.armed else name

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        screen, view = self.screen, self.screen.shown
        unit, other = (
            view.units.get(screen.selected),
            view.occupants.get(screen.pointed) if screen.pointed else None,
        )
        self.armed *= self.armed != PUT_DOWN or unit is not None
        if unit and other and other.side != unit.side and not self._dragging:
            top = draw_forecast(canvas, column, top + 4, view, odds_of(view, Pin(unit.id, other.id))) - 12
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
            [(f"+ {n}", partial(self._arm, n), n == self.armed) for n in offered],
        )
        if objective := self._objective_at(self._flag):
            return self._draw_objective(canvas, column, top, objective)
        return (
            self._draw_unit(canvas, column, top, unit)
            if unit
            else self._draw_rosters(canvas, column, top + 6)
        )

    def _draw_rosters(self, canvas: Canvas, column: FRect, top: float) -> float:
        view = self.screen.shown
        for side in view.setup.side_ids:
            top = cards.draw_roster(canvas, column, top, view, side, self.screen.pick, waiting_too=True)
        return top

    def _draw_unit(self, canvas: Canvas, column: FRect, top: float, unit: Unit) -> float:
        view, rules = self.screen.shown, self.desk.setup.rules
        top = cards.draw_card(canvas, column, top + 6, view, unit)
        remove = partial(self.screen.edit, partial(edits.remove_unit, unit=unit))
        button(canvas, FRect(column.left, top, 84, ROW), "Remove", remove, "delete")
        if unit.at is None:
            look: Look = "chosen" if self.armed == PUT_DOWN else "plain"
            button(
                canvas,
                FRect(column.left + 90, top, 96, ROW),
                PUT_DOWN,
                partial(self._arm, PUT_DOWN),
                tip="Then click a cell",
                look=look,
            )
        elif rules.check_deployment and not self.desk.begun:
            lift = partial(edits.change_unit, unit=replace(unit, at=None), what="to be deployed")
            button(
                canvas,
                FRect(column.left + 90, top, 130, ROW),
                "Leave to deploy",
                partial(self.screen.edit, lift),
                tip="Its player places it when the battle starts",
            )
        button(
            canvas,
            FRect(column.right - 76, top, 76, ROW),
            "All units",
            partial(setattr, self.screen, "selected", ""),
            look="quiet",
        )
        top += ROW + 8
        for dial in rules.refereeing.dials(view, unit) if self.desk.begun else ():
            top = self._draw_dial(canvas, FRect(column.left, top, column.width, ROW - 1), dial)

        def change(entry: dict[str, Any], what: str) -> None:
            self.screen.edit(
                partial(edits.change_unit, unit=edited(self.desk.position, unit, entry), what=what)
            )

        entry = entry_of(view, unit)
        hidden = (
            "id",
            "side",
            *["arrives"] * bool(unit.aboard or (not unit.entry and (self.desk.begun or not unit.at))),
        )
        return (
            self._form.draw(canvas, column, top, self._form.lines(rules.entry_type, entry, hidden), change)
            + 8
        )

    def _draw_dial(self, canvas: Canvas, row: FRect, dial: Dial[Any]) -> float:
        def turn(value: int) -> None:
            shown = ("no", "yes")[value] if (dial.least, dial.most) == (0, 1) else value
            self.screen.edit(
                partial(edits.change_unit, unit=dial.turned(value), what=f"{dial.name}, {shown}")
            )

        if (dial.least, dial.most) == (0, 1):
            toggle(canvas, row, dial.name, bool(dial.value), partial(turn, 1 - dial.value))
        else:
            canvas.text(dial.name, row.left + 2, row.centery, style.Type(14))
            self.screen.form.number(
                canvas,
                FRect(row.right - 124, row.top, 124, row.height),
                dial.name,
                dial.value,
                Span(dial.least, dial.most),
                turn,
            )
        return row.bottom + 4

    def _set_objectives(self, objectives: Sequence[Objective], did: str) -> None:
        self.screen.edit(partial(edits.set_objectives, objectives=objectives, did=did))

    def _draw_objective(self, canvas: Canvas, column: FRect, top: float, objective: Objective) -> float:
        every, where, form = self.desk.battle.state.objectives, cell_name(objective.at), self.screen.form

        def change(key: str, value: object) -> None:
            changed = [replace(one, **{key: value}) if one is objective else one for one in every]
            self._set_objectives(changed, f"changes the {key} of the objective at {where}")

        row = FRect(column.left, heading(canvas, column, top, f"The objective at {where}"), column.width, ROW)
        form.text(canvas, row, "Name", objective.name, partial(change, "name"), hint="Its name")
        owners = {"": "Nobody", **{side.id: side.name for side in self.desk.setup.sides}}
        choice_row(canvas, row.move(0, 34), "Held by", owners, objective.owner, partial(change, "owner"))
        row = row.move(0, 68)
        canvas.text("Points", row.left + 2, row.centery, style.Type(14))
        form.number(
            canvas,
            FRect(row.left + 56, row.top, 124, ROW),
            "Points",
            objective.points,
            Span(0, 10_000),
            partial(change, "points"),
        )
        remove = partial(
            self._set_objectives,
            [one for one in every if one is not objective],
            f"removes the objective at {where}",
        )
        button(canvas, FRect(row.right - 84, row.top, 84, ROW), "Remove", remove, "delete")
        return row.bottom + 12
