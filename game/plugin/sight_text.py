"""A sight line in words, for the ruler and the command line."""

from typing import Any

from game.board.grid import Cell, cell_name
from game.board.sight import Crossed, SightLine
from game.board.terrain_map import TerrainMap
from game.engine.wording import counted, signed
from game.plugin.ruleset import RuleSet


def distance_in_words(rules: RuleSet[Any, Any], line: SightLine) -> str:
    return f"{counted(line.distance, 'cell')} ({rules.presentation.measure(line.distance)})"


def cover_in_words(rules: RuleSet[Any, Any], line: SightLine) -> str:
    """Return whether the target has cover, as a sentence; "" if it is out of sight."""
    if not line.visible:
        return ""
    cover = "cover" if rules.analysis.cover.applies(line.land, line) else "no cover"
    return f"The target has {cover}{cover_figure(rules, line.land, line.end)}."


def cover_figure(rules: RuleSet[Any, Any], land: TerrainMap, cell: Cell) -> str:
    """Return a cell's degree of cover, such as " (Durability +4)", or "" if the rules have no degrees."""
    worth = rules.analysis.cover.worth(land, cell)
    return f" ({rules.analysis.cover.name} {signed(worth)})" if worth else ""


def sight_verdict(line: SightLine) -> str:
    return "blocked" if not line.visible else "grazed" if line.grazed else "clear"


def sight_reason(land: TerrainMap, line: SightLine) -> str:
    blockers = [crossed for crossed in line.crossed if crossed.blocks]
    if line.distance <= 1:
        return "Neighbours always see each other." if line.distance else "It is the same cell."
    if not blockers:
        return "Nothing on the way stands higher than the line."
    first = _blocker_in_words(land, blockers[0])
    if line.grazed:
        return f"{first} The line only brushes that cell, and is open on its other side."
    if other := next((c for c in blockers if c.lines & ~blockers[0].lines), None):
        return f"{first} The line only brushes it, but {cell_name(other.cell)} closes the other side."
    return first


def _blocker_in_words(land: TerrainMap, crossed: Crossed) -> str:
    ground = land[crossed.cell]
    tall = [name for name in ground.terrain if land.table[name].height or land.table[name].raises]
    high = [name for name in ground.terrain if land.table[name].elevation]
    what = " on ".join(tall[:1] + high[:1]) or "ground"
    height = f"{crossed.line_height:.2f}".rstrip("0").rstrip(".")
    top = f"The top of the {what} at {cell_name(crossed.cell)}"
    return f"{top} is at height {ground.top}, above the line's {height}."
