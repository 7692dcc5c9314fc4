"""The message that tells a seat a battle's set-up. It names no file."""

from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell, Grid
from game.board.terrain import Stack
from game.engine.codec import decode
from game.engine.script import Script
from game.engine.setup import Setup, Side, Tip
from game.engine.state import PUBLIC
from game.files.base.house_rules import tables_for
from game.plugin.registry import rule_set

_AS_THEY_ARE = "rounds", "title", "briefing", "fog", "tips", "legend", "script"


class SetupData(msgspec.Struct, frozen=True):
    rules: str
    tables: dict[str, Any]
    grid: Grid
    stacks: tuple[Stack, ...]
    rows: list[bytes]  # each cell's place in `stacks`
    origin: Cell
    sides: tuple[Side, ...]
    rounds: int
    title: str
    briefing: str
    fog: bool
    tips: tuple[Tip, ...]
    legend: dict[str, str]
    script: Script
    forces: dict[str, msgspec.Raw]  # an enemy's card and the odds against it are worked out from its force

    @staticmethod
    def of(setup: Setup[Any, Any]) -> "SetupData":
        setup = setup.known_to(PUBLIC)
        board = setup.board
        return SetupData(
            rules=setup.rules.name,
            tables=msgspec.to_builtins(setup.tables),
            grid=board.grid,
            stacks=board.stacks,
            rows=[row.tobytes() for row in board.index.astype("<u4")],
            origin=(board.left, board.top),
            sides=tuple(replace(side, force="") for side in setup.sides),
            forces={side: msgspec.Raw(msgspec.json.encode(force)) for side, force in setup.forces.items()},
            **{name: getattr(setup, name) for name in _AS_THEY_ARE},
        )

    def setup(self, map_file: Path | None) -> Setup[Any, Any]:
        """Return the set-up, with its art taken from a map on this machine if there is one."""
        rules = rule_set(self.rules)
        index = np.array([np.frombuffer(row, "<u4") for row in self.rows])
        board = Board(self.grid, self.stacks, index, self.origin)
        kind = rules.schema.force_type or Any
        forces = {side: decode(rules.mechanics, force, kind) for side, force in self.forces.items()}
        terms = {name: getattr(self, name) for name in ("sides", *_AS_THEY_ARE)}
        return Setup(rules, tables_for(rules, self.tables), board, map_file=map_file, forces=forces, **terms)
