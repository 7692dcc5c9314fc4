"""Drawing and naming places, and putting labelled markers on the map."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal, get_args

from msgspec.structs import replace
from pygame import FRect

from game.board.grid import Cell, cell_name
from game.client.map import marks
from game.client.screens.referee.picker import picker, toggled
from game.client.screens.referee.table import RefereeTable
from game.client.screens.referee.tool import Tool
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.column import ROW, chooser, heading, labelled, remark, row_at
from game.client.ui.form import choice_row, columns
from game.client.ui.widgets import button, chosen_if, toggle
from game.engine.script import Edge, Place
from game.engine.state import MapMarker
from game.engine.wording import counted
from game.referee import rulings, story
from game.referee.painting import stroke

_EDGES: dict[Edge, str] = {edge: f"The {edge} edge" for edge in get_args(Edge)}
_ABOUT = (
    "A place is a named patch of the map, which events can watch, and units can deploy in or leave by. "
    "A marker is only a label. Every player sees both."
)


class PlaceTool(Tool):
    name = "Places"
    is_secret = True

    def __init__(self, table: RefereeTable) -> None:
        super().__init__(table)
        self._adding: Literal["place", "marker"] | None = None
        self._chosen: int | None = None  # by its number, since a place's id may follow its name
        self._erasing = False
        self._stroke: dict[Cell, None] = {}  # the cells of the drag in hand, in order

    @property
    def place(self) -> Place | None:
        places = self.editor.setup.script.places
        return places[self._chosen] if self._chosen is not None and self._chosen < len(places) else None

    def prompt(self) -> str:
        if self._adding == "place":
            return "Drag over the cells of the new place. Esc backs out."
        if self._adding:
            return "Click the marker's cell. Esc backs out."
        if place := self.place:
            verb = "take them from" if self._erasing else "add them to"
            return f"Drag over cells to {verb} {place.name}. Esc stops."
        return "Add a place or a marker. Click a place to change it, or drag a marker."

    def back_out(self) -> bool:
        busy = bool(self._adding or self.place)
        self._choose(None)
        return busy

    def _choose(self, number: int | None) -> None:
        self._chosen, self._adding, self._erasing = number, None, False

    def _arm(self, what: Literal["place", "marker"]) -> None:
        self._chosen, self._adding, self._erasing = None, what, False

    # The map

    def click(self, cell: Cell | None) -> None:
        script = self.editor.setup.script
        if cell and self._adding == "marker":
            self._ask_for_label(cell)
        else:
            self._choose(next(map(script.places.index, script.places_at(cell)), None))

    def grab(self, cell: Cell) -> Callable[[Cell, bool], None] | None:
        if self._adding == "place" or self.place:
            self._stroke, last = {cell: None}, cell

            def drag(to: Cell, released: bool) -> None:
                nonlocal last
                self._stroke |= dict.fromkeys(stroke(self.editor.setup.board, last, to, edge_to_edge=False))
                last = to
                if released:
                    self._end_stroke()

            return drag
        marker = next((one for one in self._markers if one.at == cell), None)
        return partial(self._drag_marker, marker) if marker and not self._adding else None

    def _cells_after_stroke(self) -> tuple[Cell, ...]:
        cells = self.place.cells if self.place else ()
        if self._erasing:
            return tuple(cell for cell in cells if cell not in self._stroke)
        return tuple(dict.fromkeys((*cells, *self._stroke)))

    def _end_stroke(self) -> None:
        cells, self._stroke = self._cells_after_stroke(), {}
        if self.place is None:
            self._add_place(cells=cells)
        elif cells != self.place.cells:
            self._change(cells=cells, edge=None)

    def draw_marks(self, canvas: Canvas, over_counters: bool) -> None:
        if over_counters and (self.place or self._stroke):
            cells = self._cells_after_stroke()
            marks.border(canvas.surface, self.map.camera, cells, style.GOLD, 4 * canvas.scale)

    # Changes

    def _add_place(self, edge: Edge | None = None, cells: Sequence[Cell] = ()) -> None:
        self.change_story("adds a place", story.add_place, cells, edge)
        self._choose(len(self.editor.setup.script.places) - 1)

    def _change(self, **changes: Any) -> None:
        if place := self.place:
            self.change_story(f"changes {place.name}", story.change_place, place, **changes)

    def _remove(self, place: Place) -> None:
        self.change_story(f"removes {place.name}", story.remove_place, place)
        self._choose(None)

    @property
    def _markers(self) -> tuple[MapMarker, ...]:
        return self.editor.battle.state.map_markers

    def _put_marker(self, old: MapMarker | None, new: MapMarker | None, did: str) -> None:
        markers = [new if one is old else one for one in self._markers] if old else [*self._markers, new]
        self.editor.annotate(partial(rulings.set_markers, markers=list(filter(None, markers)), did=did))

    def _ask_for_label(self, cell: Cell) -> None:
        from game.client.ui.text_input import AskName  # slow to import

        def add(typed: str) -> None:
            label = typed.strip()
            self._put_marker(None, MapMarker(cell, label), f"marks {cell_name(cell)} “{label}”")

        self._adding = None
        advice = "Every player sees its label."
        self.app.open_dialog(AskName(f"Mark {cell_name(cell)}", advice, "", "Add", add))

    def _drag_marker(self, marker: MapMarker, to: Cell, released: bool) -> None:
        self._stroke = {} if released else {to: None}
        if released and to != marker.at:
            self._put_marker(marker, replace(marker, at=to), f"moves “{marker.label}” to {cell_name(to)}")

    def _relabel(self, marker: MapMarker, label: str) -> None:
        self._put_marker(marker, replace(marker, label=label), f"marks {cell_name(marker.at)} “{label}”")

    # The panel

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        drawn, edge, marker = columns(FRect(column.left, top + 8, column.width, ROW), 0, 0, 0, gap=5)
        button(canvas, drawn, "+ Place", partial(self._arm, "place"), look=chosen_if(self._adding == "place"))
        picker(canvas, self.app, edge, "+ Edge", _EDGES, (), self._add_place, hint="+ Edge")
        look = chosen_if(self._adding == "marker")
        button(canvas, marker, "+ Marker", partial(self._arm, "marker"), look=look)
        top, places = drawn.bottom + 8, self.editor.setup.script.places
        if not (places or self._markers):
            return remark(canvas, column, top + 4, _ABOUT)
        for number, place in enumerate(places):
            line, top, is_chosen = row_at(column, top), top + ROW + 3, place is self.place
            choose = partial(self._choose, None if is_chosen else number)
            chooser(canvas, line, f"Place={place.name}", choose, is_chosen)
            canvas.text(place.name, line.left + 9, line.centery, style.STRONG, max_width=line.width - 160)
            size = f"{place.edge} edge" if place.edge else counted(len(place.cells), "cell")
            uses = (use for use, sides in (("exit", place.exit), ("deploy", place.deploy)) if sides)
            about = ", ".join((*uses, size))
            canvas.text(about, line.right - 8, line.centery, style.SMALL, "right")
            if is_chosen:
                top = self._draw_place(canvas, column.inflate(-12, 0), top + 4, place)
        return self._draw_markers(canvas, column, top) + 8

    def _draw_place(self, canvas: Canvas, column: FRect, top: float, place: Place) -> float:
        row = labelled(canvas, column, top, "Name")
        self.form.text(canvas, row, "Name", place.name, lambda name: self._change(name=name))
        row, modes = labelled(canvas, column, top + 33, "Cells"), {False: "Add", True: "Take away"}
        choice_row(canvas, row, "Cells", modes, self._erasing, partial(setattr, self, "_erasing"))
        tip = "Its units leave the board when they end a move here"
        top = self._draw_sides(
            canvas, labelled(canvas, column, top + 66, "Exit for"), "Exit for", place.exit, "exit", tip
        )
        if not self.editor.begun:
            tip = "Its player places the units that start here anywhere in it, before the first round"
            row = labelled(canvas, column, top + 4, "Deploy")
            top = self._draw_sides(canvas, row, "Deploy", place.deploy, "deploy", tip)
        remove = FRect(column.right - 84, top + 2, 84, ROW)
        button(canvas, remove, "Remove", partial(self._remove, place), "delete")
        return remove.bottom + 10

    def _draw_sides(
        self, canvas: Canvas, row: FRect, label: str, on: tuple[str, ...], key: str, tip: str
    ) -> float:
        """Draw a switch for each side, which puts it among the place's sides under `key`."""
        for side in self.editor.setup.sides:
            toggle(
                canvas,
                row,
                side.name,
                side.id in on,
                partial(self._change, **{key: toggled(on, side.id)}),
                tip,
            )
            canvas.hit_areas[-1].label = f"{label} {side.name}"
            row.top += ROW
        return row.top

    def _draw_markers(self, canvas: Canvas, column: FRect, top: float) -> float:
        if self._markers:
            top = heading(canvas, column, top, "Markers")
        for marker in self._markers:
            where = cell_name(marker.at)
            label, cross = columns(labelled(canvas, column, top, f"At {where}"), 0, 26, gap=4)
            self.form.text(canvas, label, f"Marker at {where}", marker.label, partial(self._relabel, marker))
            remove = partial(self._put_marker, marker, None, f"takes “{marker.label}” off the map")
            button(canvas, cross, "×", remove, tip="Remove it", name=f"Remove the marker at {where}")
            top += ROW + 5
        return top
