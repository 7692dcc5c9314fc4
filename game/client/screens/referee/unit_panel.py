"""The Units tab's forms, for the unit or the objective that is selected."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.board.grid import cell_name
from game.client.screens.referee.data_form import DataForm
from game.client.screens.referee.picker import side_choice
from game.client.screens.referee.table import RefereeTable
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.column import ROW, headed_row
from game.client.ui.form import NumberRange
from game.client.ui.widgets import button, chosen_if, toggle
from game.engine.state import Objective, Unit
from game.files.scenario.writer import entry_of
from game.plugin.editor_support import EditableStat
from game.plugin.ruleset import rules_of
from game.referee import edits, rulings
from game.referee.unit_entries import edited_unit

PUT_DOWN = "Put down"


def draw_unit_buttons(
    canvas: Canvas, row: FRect, table: RefereeTable, unit: Unit, put_down: Action, armed: bool
) -> None:
    remove = partial(table.seat.edit, partial(edits.remove_unit, unit=unit))
    button(canvas, FRect(row.left, row.top, 84, ROW), "Remove", remove, "delete")
    second = FRect(row.left + 90, row.top, 96, ROW)
    if unit.is_to_come and table.editor.begun:
        bring_on = partial(table.seat.edit, partial(rulings.bring_on, unit=unit))
        button(canvas, second, "Bring on", bring_on)
    elif unit.at is None:
        button(canvas, second, PUT_DOWN, put_down, tip="Then click a cell", look=chosen_if(armed))
    elif rules_of(table.editor.setup).schema.check_deployment and not table.editor.begun:
        lift = partial(edits.change_unit, unit=replace(unit, at=None), what="to be deployed")
        place, tip = FRect(row.left + 90, row.top, 130, ROW), "Its player places it when the battle starts"
        button(canvas, place, "Leave to deploy", partial(table.seat.edit, lift), tip=tip)
    button(canvas, FRect(row.right - 76, row.top, 76, ROW), "All units", table.map.deselect, look="quiet")


def draw_unit_form(
    canvas: Canvas, column: FRect, top: float, table: RefereeTable, form: DataForm, unit: Unit
) -> float:
    view, rules, begun = table.map.view, rules_of(table.editor.setup), table.editor.begun
    for stat in rules.editor.editable_stats(view, unit) if begun else ():
        top = _draw_stat(canvas, FRect(column.left, top, column.width, ROW - 1), table, stat)

    def change(entry: dict[str, Any], what: str) -> None:
        if entry.get("reserve"):  # it waits for an event, not for a round
            entry = {**entry, "arrives": 1}
        changed = edited_unit(table.editor.position, unit, entry)
        table.seat.edit(partial(edits.change_unit, unit=changed, what=what))

    hidden = ["id", "side", "picture", "carried"]  # only a scenario's file can give the last two
    if begun:  # the stats above set its condition
        hidden.append("condition")
    if unit.aboard:  # it comes on with its carrier
        hidden.append("reserve")
    if unit.aboard or unit.reserve or (not unit.entry and (begun or not unit.at)):
        hidden.append("arrives")
    lines = form.lines(rules.schema.entry_type, entry_of(view, unit), hidden)
    return form.draw(canvas, column, top, lines, change) + 8


def _draw_stat(canvas: Canvas, row: FRect, table: RefereeTable, stat: EditableStat[Any]) -> float:
    is_switch = (stat.least, stat.most) == (0, 1)

    def change(value: int) -> None:
        shown = ("yes" if value else "no") if is_switch else value
        table.seat.edit(partial(edits.change_unit, unit=stat.with_value(value), what=f"{stat.name}, {shown}"))

    if is_switch:
        toggle(canvas, row, stat.name, bool(stat.value), partial(change, 1 - stat.value))
    else:
        canvas.text(stat.name, row.left + 2, row.centery, style.TextStyle(14))
        place = FRect(row.right - 124, row.top, 124, row.height)
        table.form.number(canvas, place, stat.name, stat.value, NumberRange(stat.least, stat.most), change)
    return row.bottom + 4


def set_objectives(table: RefereeTable, objectives: Sequence[Objective], did: str) -> None:
    table.seat.edit(partial(edits.set_objectives, objectives=objectives, did=did))


def draw_objective(
    canvas: Canvas, column: FRect, top: float, table: RefereeTable, objective: Objective
) -> float:
    every, where, form = table.editor.battle.state.objectives, cell_name(objective.at), table.form

    def change(key: str, value: object) -> None:
        changed = [replace(one, **{key: value}) if one is objective else one for one in every]
        set_objectives(table, changed, f"changes the {key} of the objective at {where}")

    row = headed_row(canvas, column, top, f"The objective at {where}")
    form.text(canvas, row, "Name", objective.name, partial(change, "name"), hint="Its name")
    owners = {"": "Nobody", **{side.id: side.name for side in table.editor.setup.sides}}
    hand_to = partial(change, "owner")
    side_choice(canvas, table.app, row.move(0, 34), "Held by", owners, objective.owner, hand_to)
    row = row.move(0, 68)
    canvas.text("Points", row.left + 2, row.centery, style.TextStyle(14))
    place = FRect(row.left + 56, row.top, 124, ROW)
    form.number(canvas, place, "Points", objective.points, NumberRange(0, 10_000), partial(change, "points"))
    others = [one for one in every if one is not objective]
    remove = partial(set_objectives, table, others, f"removes the objective at {where}")
    button(canvas, FRect(row.right - 84, row.top, 84, ROW), "Remove", remove, "delete")
    return row.bottom + 12
