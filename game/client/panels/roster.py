"""The roster: each side's units, one to a line, under their groups or formations."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import SRCALPHA, FRect, Surface

from game.client.map.designations import designation_of
from game.client.map.map_view import side_colours
from game.client.panels.cards import draw_heading
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.style import SideColours
from game.engine.position import AnyPosition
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
        where = _whereabouts(view, unit)
        tip = f"{unit.name}, {where}" if where else ""  # which a narrow line has no room for
        action = partial(self.pick, unit) if picks else None
        if canvas.add(HitArea(rect, unit.name, action, tip=tip)) and picks:
            canvas.box(rect, style.RAISED, 4)
        if canvas.shows(rect):
            image = _line_image(_unit_line(view, unit.id), rect.width, canvas.scale)
            canvas.surface.blit(image, canvas.pixels(rect))


class _UnitLine(NamedTuple):
    """What a unit's line shows."""

    designation: str
    name: str
    whereabouts: str | None
    commander: str | None
    strength: str
    share: float  # of its full strength
    colours: SideColours
    in_play: bool


@lru_cache(maxsize=64)
def _unit_line(view: AnyPosition, unit_id: str) -> _UnitLine:
    rules, unit = rules_of(view.setup), view.units[unit_id]
    counter = rules.presentation.counter(view, unit)
    return _UnitLine(
        designation_of(view, unit),
        unit.name,
        _whereabouts(view, unit),
        unit.commander,
        str(rules.mechanics.strength(unit) or "–"),
        min(counter.strength / max(counter.full_strength, 1), 1),
        side_colours(view.setup, unit.side),
        unit.in_play,
    )


@lru_cache(maxsize=64)
def _line_image(line: _UnitLine, width: float, scale: float) -> Surface:
    canvas = Canvas(Surface((round(width * scale), round(_LINE * scale)), SRCALPHA), scale)
    colours, y = line.colours, _LINE / 2
    chip = FRect(4, y - 8, _CHIP, 16)
    canvas.box(chip, colours.fill if line.in_play else colours.dark, 3)
    ink = _CHIP_WORDS.coloured(colours.ink if line.in_play else style.TEXT)
    canvas.text(line.designation, *chip.center, ink, "centre")
    right = width - 10 - max(canvas.text(line.strength, width - 4, y, style.TextStyle(14), "right"), 20)
    if width - 8 >= _ROOMY and line.in_play:
        bar = FRect(right - 44, y - 3, 44, 6)
        canvas.box(bar, style.WELL, 3)
        canvas.box(FRect(bar.topleft, (bar.width * line.share, 6)), colours.bar, 3)
        right = bar.left - 6
    if line.commander:
        right -= canvas.text(line.commander, right, y, style.SMALL, "right", 60) + 6
    words = style.TextStyle(14, colours.text if line.in_play else style.DIM)
    room, in_full = right - chip.right - 6, ", ".join(filter(None, (line.name, line.whereabouts)))
    shown = in_full
    if canvas.width(in_full, words) > room:  # the chip names an absent unit, so its whereabouts matter more
        shown = line.name if line.in_play else line.whereabouts or line.name
    canvas.text(shown, chip.right + 6, y, words, max_width=room)
    return canvas.surface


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
