"""The roster: each side's units, one to a line, under their groups or formations."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect

from game.client.map.designations import designation_of
from game.client.map.map_view import AnyPosition, side_colours
from game.client.panels.cards import draw_heading
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.engine.state import EXITED, Unit
from game.plugin.ruleset import rules_of
from game.rulekit.condition_text import sides_text

_LINE, _HEADING, _FOOT, _CHIP = 21, 28, 6, 38
_ROOMY = 230  # the width from which a line has a bar for the unit's strength
_CHIP_WORDS = style.TextStyle(12, face=style.NARROW)


class UnitGroupLine(NamedTuple):
    name: str
    units: list[Unit]


class Roster(NamedTuple):
    """Draws the roster of a position. `pick_group` is for a click on a group's name."""

    view: AnyPosition
    pick: Callable[[Unit], object]
    pick_group: Callable[[Sequence[Unit]], object] | None = None
    picks_reserves: bool = False

    def height(self) -> float:
        sides = self.view.setup.side_ids
        return sum(_HEADING + _LINE * len(_lines(self.view, side)) + _FOOT for side in sides)

    def draw(self, canvas: Canvas, column: FRect, top: float, first: str | None = None) -> float:
        """Draw every side's units: those of `first`, then its allies', then the others'."""
        setup = self.view.setup
        allies = setup.allies(first) if first else ()
        for side in sorted(setup.side_ids, key=lambda side: (side != first, side not in allies)):
            measure = rules_of(setup).presentation.strength_name if column.width >= _ROOMY else ""
            top = draw_heading(canvas, column, top, _heading(self.view, side), measure)
            for line in _lines(self.view, side):
                rect, top = FRect(column.left - 4, top, column.width + 8, _LINE), top + _LINE
                if isinstance(line, Unit):
                    self._draw_unit(canvas, rect, line)
                else:
                    self._draw_group(canvas, rect, line)
            top += _FOOT
        return top

    def _draw_group(self, canvas: Canvas, rect: FRect, group: UnitGroupLine) -> None:
        in_play = [unit for unit in group.units if unit.in_play]
        action = partial(self.pick_group, in_play) if self.pick_group and in_play else None
        if canvas.add(HitArea(rect, f"Group {group.name}", action)) and action:
            canvas.box(rect, style.RAISED, 4)
        canvas.text(group.name, rect.left + 4, rect.centery + 1, style.LABEL, max_width=rect.width - 8)

    def _draw_unit(self, canvas: Canvas, rect: FRect, unit: Unit) -> None:
        view, picks = self.view, unit.in_play or (self.picks_reserves and unit.is_to_come)
        if canvas.add(HitArea(rect, unit.name, partial(self.pick, unit) if picks else None)) and picks:
            canvas.box(rect, style.RAISED, 4)
        if not canvas.shows(rect):
            return
        rules, colours, y = rules_of(view.setup), side_colours(view.setup, unit.side), rect.centery
        chip = FRect(rect.left + 4, y - 8, _CHIP, 16)
        canvas.box(chip, colours.fill if unit.in_play else colours.dark, 3)
        ink = _CHIP_WORDS.coloured(colours.ink if unit.in_play else style.TEXT)
        canvas.text(designation_of(view, unit), *chip.center, ink, "centre")
        strength = str(rules.mechanics.strength(unit) or "–")
        right = (
            rect.right - 10 - max(canvas.text(strength, rect.right - 4, y, style.TextStyle(14), "right"), 20)
        )
        if rect.width - 8 >= _ROOMY:
            counter, bar = rules.presentation.counter(view, unit), FRect(right - 44, y - 3, 44, 6)
            canvas.box(bar, style.WELL, 3)
            share = min(counter.strength / max(counter.full_strength, 1), 1)
            canvas.box(FRect(bar.topleft, (bar.width * share, 6)), colours.bar, 3)
            right = bar.left - 6
        if unit.commander:
            right -= canvas.text(unit.commander, right, y, style.SMALL, "right", 60) + 6
        name = ", ".join(filter(None, (unit.name, _whereabouts(view, unit))))
        words = style.TextStyle(14, colours.text if unit.in_play else style.DIM)
        canvas.text(name, chip.right + 6, y, words, max_width=right - chip.right - 6)


@lru_cache(maxsize=6)
def _lines(view: AnyPosition, side: str) -> list[Unit | UnitGroupLine]:
    """Return a side's lines: first the units that stand alone, and then each group's name and units."""
    group_of, groups = rules_of(view.setup).presentation.group, dict[str | None, list[Unit]]()
    for unit in view.units.values():
        if unit.side == side and unit.fate in ("", EXITED):
            groups.setdefault(group_of(view, unit), []).append(unit)
    lines: list[Unit | UnitGroupLine] = []
    named = {name: units for name, units in groups.items() if name and len(units) > 1}
    lines += (unit for name, units in groups.items() if name not in named for unit in units)
    for name, units in named.items():
        lines += UnitGroupLine(name, units), *units
    return lines


def _heading(view: AnyPosition, side: str) -> str:
    setup = view.setup
    if why_out := view.state.story.out.get(side):
        return f"{setup.name_of(side)} {why_out}"
    allies = [ally for ally in setup.allies(side) if ally != side]
    return f"{setup.name_of(side)}, with {sides_text(setup, allies)}" if allies else setup.name_of(side)


def _whereabouts(view: AnyPosition, unit: Unit) -> str | None:
    """Return where a unit is, if it has no cell of its own."""
    if unit.fate:
        return unit.fate
    if unit.is_to_come:
        return "in reserve" if unit.reserve else f"due in round {unit.arrives}"
    return f"with {view.units[unit.aboard].name}" if unit.aboard else None
