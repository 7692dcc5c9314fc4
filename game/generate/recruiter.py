"""Drawing the random forces of a rule set."""

from random import Random
from typing import Any

from game.board.board import Board
from game.board.grid import Grid
from game.engine.setup import Setup, Side, Tables
from game.engine.state import Unit
from game.errors import BadInput
from game.files.base.validate import convert
from game.files.forces import force_from
from game.files.scenario.reader import make_unit
from game.plugin.ruleset import RuleSet, forces_of

_MOST_FORCES_DRAWN = 2000

Entries = list[dict[str, Any]]


class Recruiter:
    """Draws forces, as entries and any force file's data. None has ships, as no river is fair to all."""

    def __init__(self, rules: RuleSet[Any, Any], tables: Tables, random: Random) -> None:
        self._rules, self._tables, self._random, self._support = rules, tables, random, forces_of(rules)

    def usual(self, numbers: tuple[int, int]) -> tuple[Entries, dict[str, Any] | None]:
        (fewest, most), (data, force) = numbers, self._force_file()
        for _ in range(_MOST_FORCES_DRAWN):
            entries = self._support.random_entries(self._random)
            if fewest <= len(entries) <= most and self._on_land(entries, force):
                return entries, data
        raise BadInput(f"The {self._rules.name} rules made no random force of {fewest} to {most} land units.")

    def sized(self, count: int) -> tuple[Entries, dict[str, Any] | None]:
        if self._support.sized_force:
            return self._support.sized_force(self._random, count)
        (data, force), entries = self._force_file(), Entries()
        for _ in range(_MOST_FORCES_DRAWN):
            drawn = self._support.random_entries(self._random)
            entries += [entry for entry in drawn if self._on_land([entry], force)]
            if len(entries) >= count:
                return entries[:count], data
        raise BadInput(f"The {self._rules.name} rules made no random force of {count} land units.")

    def units(self, entries: Entries, force: Any) -> list[Unit]:
        written = (
            convert({"id": "-", "side": "blue", **one}, self._rules.schema.entry_type) for one in entries
        )
        return [make_unit(self._bare_setup(force), entry, None, ()) for entry in written]

    def _bare_setup(self, force: Any) -> Setup[Any, Any]:
        board, sides = Board.blank(Grid.SQUARE, 1, 1), (Side("blue"), Side("red"))
        return Setup(self._rules, self._tables, board, sides, self._tables.rounds, forces={"blue": force})

    def _on_land(self, entries: Entries, force: Any) -> bool:
        grass, why_blocked = self._bare_setup(force).landscape(), self._rules.mechanics.why_blocked
        return not any(why_blocked(grass, unit, (0, 0)) for unit in self.units(entries, force))

    def _force_file(self) -> tuple[dict[str, Any] | None, Any]:
        """Return the data of a force without warnings, and the force; Nones if there are no force files."""
        if self._support.random_force is None:
            return None, None
        for _ in range(_MOST_FORCES_DRAWN):
            data = self._support.random_force(self._random)
            if not (force := force_from({**data, "name": "-"}, self._tables)).warnings:
                return data, force
        raise BadInput(f"The {self._rules.name} rules made no random force without warnings.")
