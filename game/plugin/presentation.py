"""What a rule set has the window and the printed kit say."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from game.board.grid import Cell
from game.engine.events import Event
from game.engine.position import Position
from game.engine.setup import T
from game.engine.state import Objective, U, Unit
from game.engine.wording import counted
from game.plugin.display import CardRow, Counter, OptionalRule, TurnOrderItem, UnitCard
from game.plugin.rules_sheet import SheetSection
from game.plugin.terrain_text import common_effects
from game.rulekit.victory import objective_name


def _plain_counter(position: Position[Any, Any], unit: Unit) -> Counter:
    strength = position.setup.rules.mechanics.strength(unit)
    return Counter("infantry", "", strength, max(strength, 1))


def _plain_card(position: Position[Any, Any], unit: Unit) -> UnitCard:
    return UnitCard("Unit", (CardRow("Strength", str(position.setup.rules.mechanics.strength(unit))),))


def _plain_terrain(position: Position[Any, Any], cell: Cell) -> list[CardRow]:
    terrain, table = position.land[cell], position.land.table
    effects = {name: common_effects(terrain, table[name], "cover", "slow") for name in terrain.terrain}
    return [CardRow(name, "", ", ".join(listed) or "no effect") for name, listed in effects.items()]


def objectives_held(position: Position[Any, Any], side: str) -> list[tuple[str, int]]:
    """Return the name and points of each objective that a side holds."""
    return [(objective_name(one), one.points) for one in position.state.objectives if one.owner == side]


@dataclass(frozen=True, kw_only=True)
class Presentation(Generic[U, T]):
    """Words and numbers to show. A rule set never draws."""

    primer: tuple[tuple[str, str], ...] = ()
    """The rules in brief, as headings and paragraphs, for the help screen."""
    rules_sheet: Callable[[Position[U, T]], Sequence[SheetSection]] | None = None
    """The printed kit's page of rules, from the tables in force. By default, the primer and the tables."""
    strength_name: str = "strength"
    measure: Callable[[int], str] = lambda cells: counted(cells, "cell")
    """A number of cells in the rule set's own measure, such as miles."""
    optional_rules: tuple[OptionalRule, ...] = ()
    """Switches that the menu offers before a battle."""
    counter: Callable[[Position[U, T], U], Counter] = _plain_counter
    card: Callable[[Position[U, T], U], UnitCard] = _plain_card
    terrain_effects: Callable[[Position[U, T], Cell], list[CardRow]] = _plain_terrain
    """A row for each layer of a cell's stack."""
    group: Callable[[Position[U, T], U], str | None] = lambda position, unit: None
    """The name of a unit's group or formation, which heads it in the roster."""
    objective_worth: Callable[[Position[U, T], Objective], int] = lambda position, objective: objective.points
    """The points that an objective is giving its holder."""
    score_parts: Callable[[Position[U, T], str], Sequence[tuple[str, int]]] = objectives_held
    """What a side's `Mechanics.score` is made of: a few words for each part, and its points."""
    turn_order: Callable[[Position[U, T]], Sequence[TurnOrderItem]] | None = None
    """The items of a list beside the map, for rules with an order of play to show."""
    clock: Callable[[Position[U, T]], str | None] = lambda position: None
    """A few words to go under the round's number."""
    regrouped: tuple[str, ...] = ()
    """The fates that are no loss, such as merging. The report leaves those units out."""
    losses: Callable[[Position[U, T], U], str | None] = lambda end, unit: None
    """A note beside a unit in the after-action report."""
    champions: Callable[[U], Sequence[str]] = lambda unit: ()
    """The names of the people with a unit who share the credit for its deeds in that report."""
    remarks: Callable[[Position[U, T], Sequence[Event[U]]], list[str]] = lambda end, journal: []
    """The closing lines of that report."""
