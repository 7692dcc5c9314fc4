"""Adding, editing and removing sides, and putting them in teams."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.client.dialogs.picking import pick_file
from game.client.map.map_view import side_colours
from game.client.screens.referee.picker import picker
from game.client.screens.referee.tool import Tool, side_label
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.column import ROW, chooser, heading, labelled, remark, row_at
from game.client.ui.form import NumberRange, columns
from game.client.ui.widgets import button
from game.engine.position import AnyPosition
from game.engine.setup import MOST_SIDES, MOST_STATED_UNITS, Side
from game.files.locate import bundled_forces, forces_folder, user_folder
from game.referee import sides
from game.referee.editor import SIDES_ARE_FIXED
from game.rulekit.condition_text import sides_text

_USUAL = dict(zip(("blue", "red", "green", "purple", "yellow", "crimson"), style.SIDES, strict=True))
_SWATCHES = (*(colours.fill for colours in style.SIDES), (20, 150, 160), (110, 114, 120))


def _written(colour: style.Colour) -> str:
    return f"#{bytes(colour[:3]).hex()}"


def _without_side(position: AnyPosition, name: str) -> AnyPosition:
    """Remove a side. Those after it keep their colours, which by default go with a place in the list."""
    setup = position.setup
    position = sides.remove_side(position, name)
    for side in setup.side_ids[setup.side_ids.index(name) + 1 :]:
        position = sides.change_side(position, side, colour=_written(side_colours(setup, side).fill))
    return position


class SideTool(Tool):
    name = "Sides"
    is_secret = True
    _chosen: str | None = None

    @property
    def side(self) -> Side:
        setup = self.editor.setup
        return next((side for side in setup.sides if side.id == self._chosen), setup.sides[0])

    def prompt(self) -> str:
        return "Up to six sides. Those on one team share sight and victory, and never fight each other."

    def _add(self) -> None:
        setup = self.editor.setup
        taken = {side_colours(setup, side).fill for side in setup.side_ids}
        name, colours = next((name, colours) for name, colours in _USUAL.items() if colours.fill not in taken)
        colour = "" if colours is style.SIDES[len(setup.sides)] else _written(colours.fill)
        self.change_story("adds a side", sides.add_side, name, colour)
        self._chosen = self.editor.setup.side_ids[-1]

    def _change(self, key: str, value: str) -> None:
        did = f"changes the {key} of {self.side.name}"
        self.change_story(did, sides.change_side, self.side.id, **{key: value})

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        setup, top = self.editor.setup, top + 8
        for side in setup.sides:
            line, top = row_at(column, top), top + ROW + 3
            choose = partial(setattr, self, "_chosen", side.id)
            chooser(canvas, line, f"Side={side.name}", choose, side == self.side)
            side_label(canvas, line.move(6, 0).move_to(width=line.width - 130), setup, side.id)
            if len(setup.allies(side.id)) > 1:
                canvas.text(setup.team_of(side.id), line.right - 8, line.centery, style.SMALL, "right", 116)
        fixed = SIDES_ARE_FIXED if self.editor.begun else None
        add, _, remove = columns(FRect(column.left, top + 3, column.width, ROW), 84, 0, 84)
        full = "A battle has at most six sides." if len(setup.sides) == MOST_SIDES else None
        button(canvas, add, "+ Side", self._add, disabled_reason=fixed or full)
        without = partial(self.change_story, "removes a side", _without_side, self.side.id)
        last = "A battle needs two sides." if len(setup.sides) == 2 else None
        tip = f"Remove {self.side.name}, and its units"
        button(canvas, remove, "Remove", without, tip=tip, disabled_reason=fixed or last)
        return self._draw_side(canvas, column, heading(canvas, column, add.bottom, self.side.name))

    def _draw_side(self, canvas: Canvas, column: FRect, top: float) -> float:
        side, rename = self.side, partial(self._change, "name")
        self.form.text(canvas, labelled(canvas, column, top, "Name"), "Name", side.name, rename)
        self._draw_colours(canvas, labelled(canvas, column, top + 33, "Colour"))
        top += 66
        top = self._draw_stated_units(canvas, column, top)
        if not self.editor.begun:
            top = self._draw_force(canvas, column, self._draw_team(canvas, column, top))
        place, brief = labelled(canvas, column, top, "Briefing"), partial(self._change, "briefing")
        top = self.long_text(canvas, place, "Briefing", side.briefing, brief, "For this side alone")
        return remark(canvas, column, top + 4, SIDES_ARE_FIXED) if self.editor.begun else top

    def _draw_stated_units(self, canvas: Canvas, column: FRect, top: float) -> float:
        side, did = self.side, f"changes the stated units of {self.side.name}"
        field = labelled(canvas, column, top, "Stated").move_to(width=116)
        canvas.text("units, as all are told", field.right + 8, field.centery, style.SMALL)
        self.form.number(
            canvas,
            field,
            "Stated units",
            side.stated_units,
            NumberRange(0, MOST_STATED_UNITS),
            lambda units: self.change_story(did, sides.change_side, side.id, stated_units=units),
            "How many units every side is told that it has, reserves aside. 0 tells nothing",
        )
        return top + 33

    def _draw_colours(self, canvas: Canvas, row: FRect) -> None:
        now = side_colours(self.editor.setup, self.side.id).fill
        *places, typed = columns(row, *[17] * len(_SWATCHES), 0, gap=3)
        for place, colour in zip(places, _SWATCHES, strict=True):
            choose = partial(self._change, "colour", _written(colour))
            hovered = canvas.add(HitArea(place, f"Colour={_written(colour)}", choose))
            canvas.box(place.inflate(0, -4), colour, 4, style.WHITE if hovered or colour == now else None, 2)
        tip = "Or type one, such as #3f8f4f or teal"
        self.form.text(canvas, typed, "Colour", _written(now), partial(self._change, "colour"), tip=tip)

    def _draw_team(self, canvas: Canvas, column: FRect, top: float) -> float:
        setup, side = self.editor.setup, self.side.id
        others = ([one for one in members if one != side] for members in setup.teams.values())
        teams: dict[str | None, str] = {None: "On its own"}
        teams |= {members[0]: f"With {sides_text(setup, members)}" for members in others if members}
        partner = next((one for one in setup.allies(side) if one != side), None)
        join = partial(self.change_story, "changes the teams", sides.ally, side)
        picker(canvas, self.app, labelled(canvas, column, top, "Team"), "Team", teams, [partner], join)
        if partner is None:
            return top + 33
        team = setup.team_of(side)
        rename = partial(self.change_story, "renames a team", sides.rename_team, team)
        self.form.text(canvas, labelled(canvas, column, top + 33, "Called"), "Team name", team, rename)
        return top + 66

    def _draw_force(self, canvas: Canvas, column: FRect, top: float) -> float:
        if (force := self.editor.setup.forces.get(self.side.id)) is None:
            return top
        forces: dict[Path | str | None, str] = {path: name for name, path in bundled_forces().items()}
        forces[None] = "Open a file…"
        place = labelled(canvas, column, top, "Force")
        picker(canvas, self.app, place, "Force", forces, [force.name], self._take_force)
        return top + 33

    def _take_force(self, path: Path | str | None) -> None:
        app, side = self.app, self.side
        if path is None:
            folders = [forces_folder(), user_folder()]
            pick_file(app, "Open a force", folders, [".toml"], self._take_force)
            return
        had_units = any(unit.side == side.id for unit in self.editor.position.units.values())
        self.change_story("changes a force", sides.change_force, side.id, Path(path))
        if had_units:
            app.show_toast(f"{side.name}'s units went with its old force. Undo brings them back.", good=True)
