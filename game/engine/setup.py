"""What stays the same throughout a battle."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, Protocol, TypeVar

from msgspec import Meta, Struct, structs

from game.board.board import Board
from game.board.grid import Cell, cell_name
from game.board.movement import why_closed
from game.board.terrain import Stack
from game.board.terrain_map import TerrainMap
from game.engine.script import Script
from game.engine.state import REFEREE, State, U

MOST_SIDES = 6
MOST_STATED_UNITS = 1000
Count = Annotated[int, Meta(ge=0, le=10_000)]
Positive = Annotated[int, Meta(ge=1, le=10_000)]
Signed = Annotated[int, Meta(ge=-10_000, le=10_000)]


class TableSection(Struct, frozen=True, forbid_unknown_fields=True):
    """One table of a rules.toml."""


class Tables(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A rules.toml. Each rule set subclasses this, and names its own kind of terrain row."""

    rounds: Positive
    terrain: dict[str, Any]  # as dict[str, Terrain], or a subclass of Terrain


T = TypeVar("T", bound=Tables)


class Side(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    id: Annotated[str, Meta(min_length=1)]
    name: str = ""
    force: str = ""  # its file, under rules that have them
    team: str = ""  # its own id by default
    colour: str = ""  # as "#3f8f4f"; by default, one for its place in the list
    briefing: str = ""  # for this side alone
    stated_units: Annotated[int, Meta(ge=0, le=MOST_STATED_UNITS)] = 0  # all are told this; reserves aside


class Picture(Struct, frozen=True):
    """What is drawn on a unit's counter in place of its symbol."""

    png: bytes
    file: str = ""  # as the scenario names it


class Tip(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A scenario's advice to a human player, due during one kind of decision from a round onwards."""

    text: str
    decision: str
    round: Positive = 1
    when: Literal["start", "selected", "ordered"] = "start"
    side: str | None = None
    # These three wait for a unit: the selected one if `when` is "selected", or else any of the side's.
    unit: str | None = None  # its id or a tag
    can: str | None = None  # the verb of an order that is open to it
    condition: str | None = None  # a key that its entry's `condition` would have


@dataclass(frozen=True, kw_only=True)
class UnitRules(Generic[U]):
    """The part of a rule set's mechanics that needs no position."""

    strength: Callable[[U], int]
    """A unit's strength, which breaks ties and measures losses."""
    refitted_strength: Callable[[U, U], int | None] = lambda written, now: None
    """The strength that a unit began with, if a refit has changed it from what the scenario wrote."""
    why_blocked: Callable[[TerrainMap, U, Cell], str | None] = lambda land, unit, cell: why_closed(land, cell)
    """Why a unit cannot stand in a cell."""
    always_visible: Callable[[U], bool] = lambda unit: False
    """Whether fog fails to hide a unit, wherever it is."""


class RulesInUse(Protocol):
    """As much of a rule set as a set-up needs to know."""

    @property
    def name(self) -> str: ...

    @property
    def mechanics(self) -> UnitRules[Any]: ...


@dataclass(frozen=True, eq=False)
class Setup(Generic[U, T]):
    rules: RulesInUse  # `rules_of` in game.plugin gives the whole rule set
    tables: T
    board: Board
    sides: tuple[Side, ...]  # the attacker first
    rounds: int
    title: str = ""
    briefing: str = ""
    fog: bool = False
    tips: tuple[Tip, ...] = ()
    map_file: Path | None = None  # only for its art
    legend: dict[str, str] = field(default_factory=dict)
    forces: Mapping[str, Any] = field(default_factory=dict)  # by side
    script: Script = field(default_factory=Script)
    pictures: Mapping[str, Picture] = field(default_factory=dict)  # at a seat, only those of units seen

    @cached_property
    def side_ids(self) -> tuple[str, ...]:
        return tuple(side.id for side in self.sides)

    @cached_property
    def teams(self) -> dict[str, tuple[str, ...]]:
        """The sides of each team."""
        teams = {side.id: side.team or side.id for side in self.sides}
        return {team: tuple(side for side in teams if teams[side] == team) for team in teams.values()}

    @cached_property
    def _team_by_side(self) -> dict[str, str]:
        return {side: team for team, sides in self.teams.items() for side in sides}

    @cached_property
    def _allies_by_side(self) -> dict[str, tuple[str, ...]]:
        return {side: sides for sides in self.teams.values() for side in sides}

    @cached_property
    def _opponents_by_side(self) -> dict[str, tuple[str, ...]]:
        sides = self.side_ids
        return {side: tuple(other for other in sides if other not in self.allies(side)) for side in sides}

    def team_of(self, side: str) -> str:
        return self._team_by_side.get(side, side)

    def allies(self, side: str) -> tuple[str, ...]:
        """Return the sides of a side's team, itself among them."""
        return self._allies_by_side.get(side) or (side,)

    def opponents(self, side: str) -> tuple[str, ...]:
        return self._opponents_by_side.get(side, self.side_ids)

    def are_enemies(self, side: str, other: str) -> bool:
        return self.team_of(side) != self.team_of(other)

    def side(self, name: str) -> Side:
        return self.sides[self.side_ids.index(name)]

    def name_of(self, side: str) -> str:
        return "Referee" if side == REFEREE else self.side(side).name

    def destination(self, start: Cell | None, end: Cell) -> str:
        """Return where a move ends, for the log: "to 3,4", or "to Coast Road at 3,4"."""
        there, left = self.script.places_at(end), self.script.places_at(start)
        if entered := next((place for place in there if place not in left), None):
            return f"to {entered.name} at {cell_name(end)}"
        return f"to {cell_name(end)}, still at {there[0].name}" if there else f"to {cell_name(end)}"

    def landscape(self, edits: tuple[tuple[Cell, Stack], ...] = ()) -> TerrainMap:
        """Return the board with these edits. Recent ones are kept, along with all they have worked out."""
        return self._landscapes(edits)

    @cached_property
    def _landscapes(self) -> Callable[[tuple[tuple[Cell, Stack], ...]], TerrainMap]:
        board, terrain = self.board, self.tables.terrain
        return lru_cache(4)(lambda edits: TerrainMap(board.edited(dict(edits)), terrain))

    @cached_property
    def has_secrets(self) -> bool:
        """Whether it has anything to tell one side and not the others."""
        whispers = (action.to for event in self.script.events for action in event.do)
        return any(side.briefing for side in self.sides) or any(whispers)

    def known_to(self, side: str) -> "Setup[U, T]":
        """Return it without the other sides' briefings, and with only the events that are in the missions."""
        if side == REFEREE or not (self.script.events or self.has_secrets):
            return self
        if side not in self._known:
            sides = tuple(one if one.id == side else structs.replace(one, briefing="") for one in self.sides)
            known = self._known[side] = replace(self, sides=sides, script=self.script.as_players_know_it())
            vars(known)["_landscapes"] = self._landscapes  # so that sight and paths are worked out only once
        return self._known[side]

    @cached_property
    def _known(self) -> dict[str, "Setup[U, T]"]:
        return {}


AnySetup = Setup[Any, Any]


@dataclass(frozen=True)
class Scenario(Generic[U, T]):
    setup: Setup[U, T]
    start: State[U]
    warnings: tuple[str, ...] = ()
    file: Path | None = None  # to read it again after an edit
