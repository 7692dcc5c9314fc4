"""A battle's set-up as data that names no file: what a save begins with, and what a seat is first sent."""

import dataclasses
import zlib
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Self

import msgspec
import numpy as np
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from game.board.board import MOST_CELLS_ACROSS, Board
from game.board.grid import Cell, Grid
from game.board.terrain import Stack
from game.board.theme import Theme
from game.engine.script import Script
from game.engine.setup import MOST_SIDES, Picture, Positive, Setup, Side, Tables, Tip
from game.engine.state import PUBLIC
from game.files.base.house_rules import tables_for
from game.plugin.registry import rule_set
from game.plugin.ruleset import RuleSet

_AS_THEY_ARE = "title", "briefing", "rounds", "fog", "sides", "tips", "legend", "script"
_Across = Annotated[int, Meta(ge=1, le=MOST_CELLS_ACROSS)]


class BoardData(Struct):
    grid: Grid
    origin: Cell
    width: _Across
    height: _Across
    stacks: tuple[Stack, ...]
    cells: bytes  # each one's place in `stacks`, compressed
    theme: Theme = Theme.TEMPERATE

    @classmethod
    def of(cls, board: Board) -> Self:
        cells, origin = zlib.compress(board.index.astype("<u4").tobytes()), (board.left, board.top)
        return cls(board.grid, origin, board.width, board.height, board.stacks, cells, board.theme)

    def board(self) -> Board:
        size = 4 * self.width * self.height
        cells = np.frombuffer(zlib.decompressobj().decompress(self.cells, size), "<u4")
        if cells.max() >= len(self.stacks):
            raise ValueError("a cell has no terrain")
        return Board(self.grid, self.stacks, cells.reshape(self.height, self.width), self.origin, self.theme)


class SetupData(Struct, frozen=True, kw_only=True):
    rules: str
    title: str
    briefing: str
    rounds: Positive
    fog: bool
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=MOST_SIDES)]
    tips: tuple[Tip, ...]
    legend: dict[str, str]
    tables: dict[str, Any]
    board: BoardData
    forces: dict[str, Raw] = {}  # a seat is sent them later, as far as it knows them
    script: Script = msgspec.field(default_factory=Script)

    @classmethod
    def of(cls, setup: Setup[Any, Any], **more: Any) -> Self:
        """Return a set-up's data. `more` has the fields that a subclass adds."""
        ground, terms = BoardData.of(setup.board), {name: getattr(setup, name) for name in _AS_THEY_ARE}
        forces = {side: Raw(msgspec.json.encode(force)) for side, force in setup.forces.items()}
        tables = msgspec.to_builtins(setup.tables)
        return cls(rules=setup.rules.name, tables=tables, board=ground, forces=forces, **terms, **more)

    def setup(self, map_file: Path | None, pictures: Mapping[str, Picture] | None = None) -> Setup[Any, Any]:
        """Return the set-up, with its art taken from a map on this machine if there is one."""
        rules, board = rule_set(self.rules), self.board.board()
        tables = _tables_in(rules, msgspec.json.encode(self.tables))
        kind: Any = rules.schema.force_type or Any
        forces = {side: msgspec.json.decode(force, type=kind) for side, force in self.forces.items()}
        terms = {name: getattr(self, name) for name in _AS_THEY_ARE}
        return Setup(rules, tables, board, map_file=map_file, forces=forces, pictures=pictures or {}, **terms)


@lru_cache(maxsize=8)  # checking them is slow, and a campaign asks for the same ones after every choice
def _tables_in(rules: RuleSet[Any, Any], data: bytes) -> Tables:
    """Return the tables in some JSON. A value that a later version adds takes its printed figure."""
    tables: Tables = tables_for(rules, msgspec.json.decode(data))
    return tables


def public_setup(setup: Setup[Any, Any]) -> SetupData:
    """Return as much of a set-up as every side knows."""
    known = setup.known_to(PUBLIC)
    sides = tuple(replace(side, force="") for side in known.sides)  # which names a file
    return SetupData.of(dataclasses.replace(known, sides=sides, forces={}))
