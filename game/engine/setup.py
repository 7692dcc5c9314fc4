"""What stays the same throughout a battle, and is no secret from either side."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, Protocol, TypeVar

from msgspec import Meta, Struct

from game.board.board import Board
from game.board.grid import Cell
from game.board.movement import why_closed
from game.board.terrain import Stack
from game.board.terrain_map import TerrainMap
from game.engine.state import REFEREE, State, U

Count = Annotated[int, Meta(ge=0, le=10_000)]
Positive = Annotated[int, Meta(ge=1, le=10_000)]
Signed = Annotated[int, Meta(ge=-10_000, le=10_000)]


class TableSection(Struct, frozen=True, forbid_unknown_fields=True):
    """One table of a rules.toml."""


class Tables(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A rules.toml. Each rule set subclasses this, and names its own kind of terrain row."""

    rounds: Positive
    terrain: dict[str, Any]


T = TypeVar("T", bound=Tables)


class Side(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    id: Annotated[str, Meta(min_length=1)]
    name: str = ""
    force: str = ""  # its file, under rules that have them


class Tip(Struct, frozen=True, forbid_unknown_fields=True):
    """A scenario's advice to a human player, shown during one kind of decision from a round onwards."""

    text: str
    decision: str
    round: Positive = 1
    when: Literal["start", "selected", "ordered"] = "start"


@dataclass(frozen=True, kw_only=True)
class UnitRules(Generic[U]):
    """The part of a rule set's mechanics that needs no position."""

    strength: Callable[[U], int]
    """A unit's strength, which breaks ties and measures losses."""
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
    sides: tuple[Side, Side]  # the attacker first
    rounds: int
    title: str = ""
    briefing: str = ""
    fog: bool = False
    tips: tuple[Tip, ...] = ()
    map_file: Path | None = None  # only for its art
    legend: dict[str, str] = field(default_factory=dict)
    forces: Mapping[str, Any] = field(default_factory=dict)  # by side
    _landscapes: dict[tuple[tuple[Cell, Stack], ...], TerrainMap] = field(default_factory=dict, init=False)

    @property
    def side_ids(self) -> tuple[str, str]:
        return self.sides[0].id, self.sides[1].id

    def other(self, side: str) -> str:
        return self.sides[self.sides[0].id == side].id

    def name_of(self, side: str) -> str:
        return "Referee" if side == REFEREE else self.sides[self.side_ids.index(side)].name

    def landscape(self, edits: tuple[tuple[Cell, Stack], ...] = ()) -> TerrainMap:
        """Return the board with these edits. Recent ones are kept, along with all they have worked out."""
        land = self._landscapes.get(edits)
        if land is None:
            if len(self._landscapes) >= 4:
                self._landscapes.clear()
            land = self._landscapes[edits] = TerrainMap(self.board.edited(dict(edits)), self.tables.terrain)
        return land


@dataclass(frozen=True)
class Scenario(Generic[U, T]):
    setup: Setup[U, T]
    start: State[U]
    warnings: tuple[str, ...] = ()
    file: Path | None = None  # to read it again after an edit
