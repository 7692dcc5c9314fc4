"""The Units tab's forms, for the unit or the objective that is selected."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from pygame import FRect

from game.board.grid import cell_name
from game.client.panels import cards
from game.client.screens.referee.tool import ROW, heading
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.form import NumberRange, choice_row
from game.client.ui.widgets import Look, button, toggle
from game.engine.state import Objective, Unit
from game.files.scenario.writer import entry_of
from game.plugin.editor_support import EditableStat
from game.plugin.ruleset import rules_of
from game.referee import edits
from game.referee.unit_entries import edited_unit

if TYPE_CHECKING:
    from game.client.screens.referee.unit_tool import UnitTool

PUT_DOWN = "Put down"


def draw_unit(tool: "UnitTool", canvas: Canvas, column: FRect, top: float, unit: Unit) -> float:
    view, rules = tool.screen.shown, rules_of(tool.desk.setup)
    top = cards.draw_card(canvas, column, top + 6, view, unit)
    remove = partial(tool.screen.edit, partial(edits.remove_unit, unit=unit))
    button(canvas, FRect(column.left, top, 84, ROW), "Remove", remove, "delete")
    if unit.at is None:
        look: Look = "chosen" if tool.armed == PUT_DOWN else "plain"
        button(
            canvas,
            FRect(column.left + 90, top, 96, ROW),
            PUT_DOWN,
            partial(tool.arm, PUT_DOWN),
            tip="Then click a cell",
            look=look,
        )
    elif rules.schema.check_deployment and not tool.desk.begun:
        lift = partial(edits.change_unit, unit=replace(unit, at=None), what="to be deployed")
        button(
            canvas,
            FRect(column.left + 90, top, 130, ROW),
            "Leave to deploy",
            partial(tool.screen.edit, lift),
            tip="Its player places it when the battle starts",
        )
    button(
        canvas,
        FRect(column.right - 76, top, 76, ROW),
        "All units",
        partial(setattr, tool.screen, "selected", ""),
        look="quiet",
    )
    top += ROW + 8
    for dial in rules.editor.editable_stats(view, unit) if tool.desk.begun else ():
        top = _draw_dial(tool, canvas, FRect(column.left, top, column.width, ROW - 1), dial)

    def change(entry: dict[str, Any], what: str) -> None:
        tool.screen.edit(
            partial(edits.change_unit, unit=edited_unit(tool.desk.position, unit, entry), what=what)
        )

    entry = entry_of(view, unit)
    hidden = (
        "id",
        "side",
        *(["condition"] if tool.desk.begun else []),  # the dials above set it
        *["arrives"] * bool(unit.aboard or (not unit.entry and (tool.desk.begun or not unit.at))),
    )
    return (
        tool.data_form.draw(
            canvas, column, top, tool.data_form.lines(rules.schema.entry_type, entry, hidden), change
        )
        + 8
    )


def _draw_dial(tool: "UnitTool", canvas: Canvas, row: FRect, dial: EditableStat[Any]) -> float:
    def turn(value: int) -> None:
        shown = ("no", "yes")[value] if (dial.least, dial.most) == (0, 1) else value
        tool.screen.edit(
            partial(edits.change_unit, unit=dial.with_value(value), what=f"{dial.name}, {shown}")
        )

    if (dial.least, dial.most) == (0, 1):
        toggle(canvas, row, dial.name, bool(dial.value), partial(turn, 1 - dial.value))
    else:
        canvas.text(dial.name, row.left + 2, row.centery, style.TextStyle(14))
        tool.screen.form.number(
            canvas,
            FRect(row.right - 124, row.top, 124, row.height),
            dial.name,
            dial.value,
            NumberRange(dial.least, dial.most),
            turn,
        )
    return row.bottom + 4


def set_objectives(tool: "UnitTool", objectives: Sequence[Objective], did: str) -> None:
    tool.screen.edit(partial(edits.set_objectives, objectives=objectives, did=did))


def draw_objective(
    tool: "UnitTool", canvas: Canvas, column: FRect, top: float, objective: Objective
) -> float:
    every, where, form = tool.desk.battle.state.objectives, cell_name(objective.at), tool.screen.form

    def change(key: str, value: object) -> None:
        changed = [replace(one, **{key: value}) if one is objective else one for one in every]
        set_objectives(tool, changed, f"changes the {key} of the objective at {where}")

    row = FRect(column.left, heading(canvas, column, top, f"The objective at {where}"), column.width, ROW)
    form.text(canvas, row, "Name", objective.name, partial(change, "name"), hint="Its name")
    owners = {"": "Nobody", **{side.id: side.name for side in tool.desk.setup.sides}}
    choice_row(canvas, row.move(0, 34), "Held by", owners, objective.owner, partial(change, "owner"))
    row = row.move(0, 68)
    canvas.text("Points", row.left + 2, row.centery, style.TextStyle(14))
    form.number(
        canvas,
        FRect(row.left + 56, row.top, 124, ROW),
        "Points",
        objective.points,
        NumberRange(0, 10_000),
        partial(change, "points"),
    )
    remove = partial(
        set_objectives,
        tool,
        [one for one in every if one is not objective],
        f"removes the objective at {where}",
    )
    button(canvas, FRect(row.right - 84, row.top, 84, ROW), "Remove", remove, "delete")
    return row.bottom + 12
