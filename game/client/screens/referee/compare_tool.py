"""Pinning an attack, so that every change shows what it does to the odds."""

from functools import partial

from pygame import FRect

from game.board.grid import Cell
from game.board.terrain import Stack
from game.client.map import marks
from game.client.panels.odds import draw_attack_odds
from game.client.screens.referee import comparison
from game.client.screens.referee.heat_map import HeatMap
from game.client.screens.referee.table import RefereeTable
from game.client.screens.referee.terrain_table import TerrainTable
from game.client.screens.referee.tool import Tool
from game.client.screens.referee.unit_tool import odds_of
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.column import ROW, buttons, heading
from game.client.ui.form import choice_row
from game.engine.decisions import Refusal
from game.engine.odds import AttackOdds
from game.plugin.registry import rule_set, rule_set_names
from game.plugin.ruleset import rules_of
from game.referee.compare_odds import Pin

_ABOUT = (
    "Pin an attack, then change something. Before and after appear side by side under the map, with a "
    "terrain table and a heat map here."
)


class CompareTool(Tool):
    name = "Compare"

    def __init__(self, table: RefereeTable) -> None:
        super().__init__(table)
        self.pin: Pin | None = None
        self.before = AttackOdds("", (), ())
        self.shows_heat = False
        self._heat: HeatMap | None = None
        self._stacks: list[Stack] = []  # chosen for the terrain table

    @property
    def after(self) -> AttackOdds:
        return odds_of(self.map.view, self.pin) if self.pin else self.before

    @property
    def _on_the_board(self) -> bool:
        view, pin = self.map.view, self.pin
        units = [view.units.get(pin.unit), view.units.get(pin.target)] if pin else [None]
        return all(unit and view.cell_or_none(unit) for unit in units)

    @property
    def _heat_is_up(self) -> bool:
        return self.shows_heat and not self.map.sight.showing

    def _switch_heat(self) -> None:
        """Switch the heat map, which takes the place of any other overlay."""
        self.shows_heat = not self._heat_is_up
        self.map.sight.showing = ""

    @property
    def heat(self) -> HeatMap | None:
        view = self.map.view
        if not self.shows_heat or self.pin is None or not self._on_the_board:
            return None
        if self._heat is None or (self._heat.position, self._heat.pin) != (view, self.pin):
            self._heat = HeatMap(view, self.pin)
        return self._heat

    def pin_to(self, pin: Pin | None) -> None:
        """Pin an attack, and take its present odds as "before"."""
        self.pin, self.map.selected = pin, ""
        self.before = self.after

    def prompt(self) -> str:
        if self.pin:
            return "Now change anything, under any tab. Click the attacker's friends to add them."
        start = "Click an attacker, then its target, to pin that attack."
        return "Click the target." if self.map.selected else start

    def click(self, cell: Cell | None) -> None:
        view, pin = self.map.view, self.pin
        unit, clicked = view.units.get(self.map.selected), view.occupants.get(cell) if cell else None
        lead = view.units.get(pin.unit) if pin else None
        if pin and lead and clicked and clicked.side == lead.side and clicked.id != lead.id:
            others = tuple(name for name in pin.others if name != clicked.id)
            self.pin = pin._replace(others=others if clicked.id in pin.others else (*others, clicked.id))
        elif pin and lead and clicked and view.is_enemy(lead, clicked):
            self.pin = pin._replace(target=clicked.id)
        elif unit and clicked and view.is_enemy(unit, clicked):
            self.pin_to(Pin(unit.id, clicked.id))
        else:
            super().click(cell)

    def draw_pin(self, canvas: Canvas, over_counters: bool) -> None:
        """Draw the pinned attack and the heat map's figures."""
        view, camera, pin = self.map.view, self.map.camera, self.pin
        if over_counters and (heat := self.heat) and self.map.sight.overlay is heat:
            heat.draw_figures(canvas.surface, camera)
        if over_counters and pin and self._on_the_board:
            end = camera.centre(view.cell_of(view.units[pin.target]))
            colour, width = style.DANGER if self.after.charts else style.FAINT, max(camera.cell_size / 12, 3)
            clear = self.map.map_view.counter_size * 0.4
            for name in (pin.unit, *pin.others):
                if name in view.units and (cell := view.cell_or_none(view.units[name])):
                    ends = [camera.centre(cell), end]
                    marks.arrow(canvas.surface, ends, colour, width, name != pin.unit, (clear, clear))

    def draw_below(self, canvas: Canvas, rect: FRect) -> None:
        comparison.draw_comparison(canvas, rect, self.map.view, self.before, self.after)

    def draw_upright(self, canvas: Canvas, column: FRect, top: float) -> float:
        return comparison.draw_upright(canvas, column, top, self.map.view, self.before, self.after)

    def show_terrain_table(self) -> None:
        if not (self.pin and self._on_the_board):
            raise Refusal("The attacker or its target is not on the board. Unpin, and pin another attack.")
        self.app.open_dialog(TerrainTable(self.map.view, self.pin, self._stacks, self.table.exporter))

    def switch_rules(self, name: str) -> None:
        if name != self.editor.setup.rules.name:
            if self.table.seat.campaign:
                raise Refusal("A campaign keeps to one rule set.")
            warnings = self.editor.switch_rules(rule_set(name))
            done = f"Now under {name}, with its plainest units. Undo goes back."
            self.app.show_toast(" ".join([done, *warnings]), good=True)

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        view, pin, row = self.map.view, self.pin, FRect(column.left, 0, column.width, ROW)
        row.top = heading(canvas, column, top, "The same ground, under the rules of")
        names = {name: name for name in rule_set_names()}
        choice_row(canvas, row, "Rules", names, view.setup.rules.name, self.switch_rules)
        if pin is None:
            unit, other = self.map.selected_unit, self.map.pointed_unit
            if unit and other and view.is_enemy(unit, other):
                odds = odds_of(view, Pin(unit.id, other.id))
                return draw_attack_odds(canvas, column, row.bottom + 12, view, odds)
            dim = style.BODY.coloured(style.DIM)
            return canvas.paragraph(_ABOUT, column.left, row.bottom + 14, column.width, dim)
        top = heading(canvas, column, row.bottom + 4, "The pinned attack")
        if kinds := rules_of(view.setup).analysis.other_odds:
            row.top, top = top, top + ROW + 6
            names = {"": "Attack", **{name: name.capitalize() for name in kinds}}
            choice_row(
                canvas, row, "Odds of", names, pin.instead, lambda one: self.pin_to(pin._replace(instead=one))
            )
        items: list[tuple[str, Action, bool]] = [
            ("Terrain table…", self.show_terrain_table, False),
            ("Heat map", self._switch_heat, self._heat_is_up),
            ("Make this “before”", partial(self.pin_to, pin), False),
            ("Unpin", partial(self.pin_to, None), False),
        ]
        return draw_attack_odds(canvas, column, buttons(canvas, column, top, items) + 6, view, self.after)
