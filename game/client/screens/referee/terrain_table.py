"""The pinned attack against every terrain, and against stacks of the referee's choosing."""

from functools import partial

from pygame import FRect

from game.board.terrain import Stack
from game.client.map.map_view import side_colours
from game.client.screens.referee.export import Exporter
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.column import buttons, heading
from game.client.ui.dialogs import CLOSE, Choice, Dialog
from game.engine.position import AnyPosition
from game.engine.wording import percent
from game.referee import compare_odds
from game.referee.compare_odds import OnTerrain, Pin, chance_of_no_loss, differences, loss_chart, on_terrain

_LINE = 22
_COLUMNS = (0, 0.2, 0.32, 0.66, 0.9)  # where each starts, as a share of the width


class TerrainTable(Dialog):
    width = 1040

    def __init__(self, position: AnyPosition, pin: Pin, stacks: list[Stack], exporter: Exporter) -> None:
        target = position.units[pin.target]
        csv = Choice("Save as CSV…", lambda: exporter.export_csv(compare_odds.terrain_rows(self.rows)))
        title = f"{position.units[pin.unit].name} against {target.name}, on each terrain"
        super().__init__(title, [csv, CLOSE])
        self.position, self.pin, self._side = position, pin, target.side
        singles = [Stack.of([name]) for name in position.tables.terrain]
        here = position.land.board[position.cell_of(target)]
        self._stacks = stacks  # which outlast this dialog
        known = [stack for stack in stacks if position.tables.terrain.keys() >= set(stack.terrain)]
        self.rows = list(on_terrain(position, pin, list(dict.fromkeys([*singles, here, *known]))))
        self._mix: set[str] = set()

    def _add_mix(self) -> None:
        if (stack := Stack.of(self._mix)) not in (row.stack for row in self.rows):
            self._stacks.append(stack)
            self.rows += on_terrain(self.position, self.pin, [stack])
        self._mix = set()

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        xs = [left + width * share for share in _COLUMNS]
        charts = [chart for row in self.rows if (chart := loss_chart(row.odds))]
        average = f"{charts[0].title if charts else 'Loss'}, on average"
        titles = "Under the target", "A step costs", "Compared with grass", average, "Chance of 0"
        for x, title in zip(xs, titles, strict=True):
            canvas.text(title, x, top + 8, style.LABEL)
        top += 20
        worst = max((chart.average or 0 for chart in charts), default=0) or 1
        for place, row in enumerate(self.rows):
            line = FRect(left - 6, top, width + 12, _LINE)
            canvas.box(line, style.PANEL if place % 2 else style.WELL, 4)
            canvas.add(HitArea(line, " + ".join(row.stack.terrain) + " row"))
            self._draw_row(canvas, xs, line.centery, row, worst)
            top += _LINE
        column = FRect(left, 0, width, 0)
        names = [name for name in self.position.tables.terrain if name != "grass"]
        switch = self._mix.symmetric_difference_update
        mixer = [(name, partial(switch, {name}), name in self._mix) for name in names]
        adder = [("Add this stack", self._add_mix, False)] if len(self._mix) > 1 else []
        top = heading(canvas, column, top, "Pick two or more, to add a stack")
        return buttons(canvas, column, top, [*mixer, *adder])

    def _draw_row(self, canvas: Canvas, xs: list[float], y: float, row: OnTerrain, worst: float) -> None:
        level = "" if row.stack.level is None else f", level {row.stack.level}"
        name = " + ".join(row.stack.terrain) + level
        canvas.text(name, xs[0], y, style.TextStyle(14, style.TEXT, style.BOLD), max_width=xs[1] - xs[0] - 8)
        canvas.text(row.move_cost, xs[1], y, style.TextStyle(14), max_width=xs[2] - xs[1] - 8)
        if (chart := loss_chart(row.odds)) is None:
            canvas.text(row.odds.note, xs[2], y, style.SMALL, max_width=xs[4] - xs[2])
            return
        changes = [
            f"{one.name} {one.after} "
            f"({', '.join(r.words for r in one.reasons if r.change == 'new') or 'was ' + one.before})"
            for one in differences(self.rows[0].odds, row.odds)
            if one.before != one.after
        ]
        ink = style.TextStyle(13, style.GOLD if changes else style.FAINT)
        canvas.text("; ".join(changes) or "–", xs[2], y, ink, max_width=xs[3] - xs[2] - 8)
        bar = FRect(xs[3] + 52, y - 5, (xs[4] - xs[3] - 68) * (chart.average or 0) / worst, 10)
        canvas.text(f"{chart.average:.2f}", xs[3] + 44, y, style.STRONG, "right")
        canvas.box(bar, side_colours(self.position.setup, self._side).fill, 2)
        canvas.text(percent(chance_of_no_loss(chart), 1), xs[4] + 48, y, style.TextStyle(14), "right")
