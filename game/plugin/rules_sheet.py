"""The one-page rules sheet of the printed kit: its parts, and the sections that most rule sets share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from game.engine.codec import plain
from game.engine.position import Position
from game.engine.state import PUBLIC
from game.rulekit.mission import mission_of

OBJECTIVES_RULE = "As a round ends, each goes to a side that has a unit on or beside it while no enemy has."
_MOST_TERMS = 6  # of the scenario's own; more are left to the mission pages


class SheetRule(NamedTuple):
    """A paragraph that begins with a few words in bold."""

    name: str
    text: str


class SheetChart(NamedTuple):
    """A table. Its first row is the headings."""

    rows: Sequence[Sequence[str]]


SheetPart = str | SheetRule | SheetChart


class SheetSection(NamedTuple):
    heading: str
    parts: Sequence[SheetPart]


def board_section(position: Position[Any, Any], *more: str | SheetRule) -> SheetSection:
    """Return the rules of the grid and of sight, with `more` after them."""
    diagonal = "" if position.grid.is_hex else ", a diagonal as one"
    squeeze = "" if position.grid.is_hex else " No diagonal step goes between two closed cells."
    cells = f"Count steps{diagonal}. One unit to a cell. Pass through friends, never enemies.{squeeze}"
    sight = (
        "Centre to centre, from half a level above each cell. A cell between blocks it if its level plus its "
        "terrain's height is above the line. Units never block. A line along an edge or corner that is "
        "blocked on one side only is grazed, and still sees."
    )
    heights = sorted({row.height for row in position.tables.terrain.values() if row.height})
    for height in heights:
        names = (name for name, row in position.tables.terrain.items() if row.height == height)
        sight += f" Height {height}: {', '.join(names)}."
    fog = "The referee shows a side only the enemies that its team can see. Only those can be attacked."
    fog_rule = [SheetRule("Fog.", fog)] if position.setup.fog else []
    rules = SheetRule("Cells.", cells), SheetRule("Sight.", sight)
    return SheetSection("The board", [*rules, *fog_rule, *more])


def terrain_with(position: Position[Any, Any], has: Callable[[Any], object]) -> str:
    """Return the names of the terrain whose row passes a test, or "none"."""
    return ", ".join(name for name, row in position.tables.terrain.items() if has(row)) or "none"


def victory_section(position: Position[Any, Any], objectives: str | None = OBJECTIVES_RULE) -> SheetSection:
    """Return how the battle is won, given the rule set's words for how objectives are taken."""
    lines = mission_of(position, PUBLIC)
    terms = [line.text for line in lines if line.kind != "end"]
    if len(terms) > _MOST_TERMS:
        terms = ["Each side's mission lists the other ways to win and to score."]
    has_objectives = objectives and position.state.objectives
    taking = [SheetRule("Objectives.", f"{objectives} Each scores for its holder.")] if has_objectives else []
    ending = " ".join(line.text for line in lines if line.kind == "end")
    return SheetSection("Victory", [*terms, *taking, ending])


def closing_sections(position: Position[Any, Any], exception: str | None = None) -> list[SheetSection]:
    """Return the board with the common terrain, and victory. `exception` says who cannot take objectives."""
    columns = "cover", "slow", "closed", "needs_bridge"
    cover, slow, closed, bridged = (terrain_with(position, attrgetter(key)) for key in columns)
    terrain = (
        SheetRule("Cover:", f"a grazed line, or being in {cover}."),
        SheetRule("Slow,", f"unless there is a road: {slow}."),
        SheetRule("Closed:", f"{closed}; unless bridged, {bridged}."),
    )
    objectives = f"{OBJECTIVES_RULE} {exception}" if exception else OBJECTIVES_RULE
    return [board_section(position, *terrain), victory_section(position, objectives)]


def table_values(table: Mapping[str, Any], place: str = "") -> Iterator[tuple[str, str]]:
    """Yield the name and the value, in words, of everything in a nest of tables."""
    for key, value in table.items():
        name = place + key.replace("_", " ")
        if isinstance(value, dict):
            yield from table_values(value, f"{name}, ")
        else:
            yield name, _in_words(value)


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {text}" for name, text in table_values(value))
    if isinstance(value, list):
        return "; ".join(map(_in_words, value)) or "none"
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def plain_sheet(position: Position[Any, Any], primer: Sequence[tuple[str, str]]) -> list[SheetSection]:
    """Return the sheet of a rule set that has none of its own: its primer, and the values in its tables."""
    tables = {key: value for key, value in plain(position.tables).items() if key not in ("terrain", "rounds")}
    values = list(table_values(tables))
    return [
        *(SheetSection(heading, [text]) for heading, text in primer),
        *([SheetSection("Tables", [SheetChart([("Rule", "Value"), *values])])] if values else []),
        board_section(position),
        victory_section(position),
    ]
