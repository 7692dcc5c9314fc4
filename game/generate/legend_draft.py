"""A legend for someone else's map while it is being made: the answers so far, over the guesses."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from game.board.terrain import Stack
from game.files.base.disk import write_atomically
from game.files.base.house_rules import overridden, tables_for
from game.files.base.toml_reader import TomlFile
from game.files.base.toml_update import updated_file
from game.files.base.validate import convert, normalise_key
from game.files.scenario.reader import MOST_UNITS, ScenarioFile, read_parts, scenario_in
from game.files.tiled.survey import Entry, Survey, has_little_terrain
from game.generate.default_scenario import unused_path, write_first_scenario
from game.plugin.ruleset import RuleSet
from game.spelling import folded

_Legend = dict[str, str]
_ALL = 0.95  # of the cells


class LegendDraft:
    """The draft for a bare map, or for a `scenario` that is on it. `board` and `reading` follow it."""

    def __init__(self, map_path: Path, rules: RuleSet[Any, Any], scenario: Path | None = None) -> None:
        self.map_path, self.rules, self.scenario = map_path, rules, scenario
        self.answers: _Legend = {}
        self.house_rules: dict[str, Any] = {}
        if scenario:
            written = convert(TomlFile(scenario, MOST_UNITS).data, ScenarioFile)
            self.answers, self.house_rules = written.legend, written.house_rules
        self.tables = tables_for(rules, self.house_rules)
        self.survey = Survey(map_path)
        self._before: list[_Legend] = []
        self._stroke: object = None
        self.guesses: _Legend = {}
        self.reading = self._unguessed = self.survey.read(self.tables.terrain, self.answers)
        self.board = self.survey.board(self.tables.terrain, self.answers)
        self.uses_guesses = has_little_terrain(self.board)

    @classmethod
    def of_scenario(cls, path: Path) -> "LegendDraft":
        source = TomlFile(path, MOST_UNITS)
        with source.explaining():
            parts = read_parts(path, source.data)
        assert parts.map_path is not None
        return cls(parts.map_path, parts.rules, path)

    @property
    def legend(self) -> _Legend:
        answered = set(map(folded, self.answers))
        guesses = self.guesses if self.uses_guesses else {}
        return {key: value for key, value in guesses.items() if folded(key) not in answered} | self.answers

    @property
    def has_changes(self) -> bool:
        return bool(self._before)

    def is_guessed(self, entry: Entry) -> bool:
        """Return whether an entry owes its terrain to a guess."""
        return self.reading.terrain[entry] != self._unguessed.terrain[entry]

    def guess(self, by_look: Mapping[Entry, str]) -> None:
        """Guess at all that has no terrain: by its names, or else as it looks."""
        survey, known = self.survey, self.tables.terrain
        unnamed = survey.read(known, self.answers).unnamed
        by_name = {entry: survey.guess(entry, known) for entry in unnamed}
        self.guesses = {
            entry.key: guess
            for entry, guess in by_name.items()
            if entry.kind != "tile" and guess and guess != "grass"
        }
        blue = [tile for tile, guess in by_look.items() if guess == "water"]
        if survey.cells_of(blue, self.board).mean() > _ALL:  # so it is sky, or a backdrop
            by_look = {tile: guess for tile, guess in by_look.items() if guess != "water"}
        so_far = survey.read(known, self.guesses | self.answers).terrain
        for tile in (entry for entry in unnamed if entry.kind == "tile"):
            guess = by_name[tile] or (None if so_far[tile] else by_look.get(tile))
            if guess and guess not in (so_far[tile] or {"grass"}):
                self.guesses[tile.key] = guess
        self._read()

    def switch_guesses(self) -> None:
        self.uses_guesses = not self.uses_guesses
        self._read()

    def name(self, entries: Iterable[Entry], terrain: str, adds: bool = False, stroke: object = None) -> None:
        """Give these a terrain, or with `adds` one more. The changes of one `stroke` are undone together."""
        before, tiles = self.answers, []
        for entry in entries:
            kept = self.reading.terrain[entry] if adds and terrain != "grass" else ()
            value = ", ".join(Stack.of([*kept, terrain]).terrain)
            self._answer({entry.key: value}, instead_of=entry.tiles)
            # A tile that is on other layers too keeps its terrain there.
            shared = (
                {tile.key for tile in self.survey.tiles if len(tile.layers) > 1}
                if entry.kind == "layer"
                else ()
            )
            tiles += [(tile, value) for tile in entry.tiles if entry.kind != "tile" and tile not in shared]
        if self.answers == before:
            return
        self._read()
        # A name gives way to a tile's other names, but whoever clicks it means all of its tiles.
        by_key = {tile.key: ", ".join(sorted(self.reading.terrain[tile])) for tile in self.survey.tiles}
        if overruled := {key: value for key, value in tiles if by_key[key] != value}:
            self._answer(overruled)
            self._read()
        if stroke is None or stroke != self._stroke:
            self._before.append(before)
        self._stroke = stroke

    def undo(self) -> None:
        self.answers, self._stroke = self._before.pop(), None
        self._read()

    def set_rules(self, rules: RuleSet[Any, Any]) -> None:
        tables = tables_for(rules, self.house_rules)
        self.survey.read(tables.terrain, self.legend)  # which refuses a terrain that these rules lack
        self.rules, self.tables = rules, tables
        self._read()

    def invent(self, name: str, row: Mapping[str, Any]) -> None:
        """Add a terrain to the house rules, or change one."""
        self.house_rules = overridden(self.house_rules, {"terrain": {name: dict(row)}})
        self.tables = tables_for(self.rules, self.house_rules)
        self._read()

    def save(self) -> Path:
        """Write the legend into the scenario, or write a new one, and return its path."""
        if self.scenario is None:
            path = unused_path(self.map_path)
            write_first_scenario(path, self.map_path, self.rules, self.legend, self.house_rules)
            return path
        source = TomlFile(self.scenario, MOST_UNITS)
        spelt = {normalise_key(key): key for key in source.data}
        tables = {"legend": self.legend, "house_rules": self.house_rules}
        wanted = source.data | {spelt.get(key, key): table for key, table in tables.items() if table}
        scenario_in(source, wanted)  # a unit may now stand in water
        write_atomically(self.scenario, updated_file(source, wanted, lambda data: data, source.data))
        return self.scenario

    def _answer(self, answers: _Legend, instead_of: Iterable[str] = ()) -> None:
        replaced = set(map(folded, (*answers, *instead_of)))
        kept = {
            key: value for key, value in self.answers.items() if folded(key) not in replaced or key in answers
        }
        self.answers = kept | answers

    def _read(self) -> None:
        known = self.tables.terrain
        self.board = self.survey.board(known, self.legend)
        self.reading = self._unguessed = self.survey.read(known, self.legend)
        if self.legend != self.answers:
            self._unguessed = self.survey.read(known, self.answers)
