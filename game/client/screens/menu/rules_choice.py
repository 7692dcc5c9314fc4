"""Choosing among the rule sets that can make up a force, and the grids that they are played on."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any

from pygame import FRect

from game.board.grid import Grid
from game.client.ui.canvas import Canvas
from game.client.ui.form import choice_row
from game.plugin.registry import rule_sets
from game.plugin.ruleset import RuleSet

AnyRules = RuleSet[Any, Any]
GRID_NAMES = {Grid.SQUARE: "Squares", Grid.ODD_ROWS: "Hexes"}


def rules_with_forces() -> list[AnyRules]:
    return [rules for rules in rule_sets() if rules.forces]


def draw_rules_choice(
    canvas: Canvas,
    row: FRect,
    offered: Sequence[AnyRules],
    chosen: AnyRules,
    then: Callable[[AnyRules], object],
) -> FRect:
    """Draw a button for each rule set, in as few equal rows as hold their names, and return the last row."""
    names = [(rules, rules.name.capitalize()) for rules in offered]
    for count in range(1, len(names) + 1):
        each = ceil(len(names) / count)
        rows = [dict(names[first : first + each]) for first in range(0, len(names), each)]
        if all(sum(canvas.width(name) + 12 for name in choices.values()) <= row.width for choices in rows):
            break
    for number, choices in enumerate(rows):
        place = row.move(0, number * (row.height + 3))
        choice_row(canvas, place, "Rules", choices, chosen, then)
    return place
