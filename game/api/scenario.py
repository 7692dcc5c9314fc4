"""A scenario, as `import defilade` gives it."""

import os
from collections.abc import Mapping
from typing import Any

from game.ai.public_view import PublicUnit, public_units
from game.engine.position import Position
from game.errors import BadInput
from game.files.base.file_kind import require_kind
from game.files.base.toml_reader import TomlFile
from game.files.base.validate import normalise_key
from game.files.locate import find
from game.files.scenario.reader import MOST_UNITS, AnyScenario, read_scenario, scenario_in


class PublicScenario:
    """A battle that is laid out and has not begun. `load_scenario` makes it, and it never changes."""

    def __init__(self, scenario: AnyScenario) -> None:
        self._scenario = scenario

    @property
    def title(self) -> str:
        """Its title, or else the name of its file."""
        return self._scenario.setup.title

    @property
    def rules(self) -> str:
        """The name of its rule set."""
        return self._scenario.setup.rules.name

    @property
    def sides(self) -> list[str]:
        """The ids of its sides, the attacker first."""
        return list(self._scenario.setup.side_ids)

    @property
    def teams(self) -> dict[str, tuple[str, ...]]:
        """The sides of each team. A side with no allies is a team of one."""
        return dict(self._scenario.setup.teams)

    @property
    def units(self) -> dict[str, PublicUnit]:
        """The units that are in play at the start, by id."""
        return public_units(Position(self._scenario.setup, self._scenario.start))

    @property
    def warnings(self) -> list[str]:
        """What `defilade check` would warn of."""
        return list(self._scenario.warnings)


def engine_scenario(scenario: PublicScenario) -> AnyScenario:
    return scenario._scenario


def load_scenario(
    name: str | os.PathLike[str], house_rules: Mapping[str, Any] | None = None
) -> PublicScenario:
    """Return the scenario in a file, or the bundled one of that name. Raises BadInput.

    `house_rules` has the shape of a scenario's `[house_rules]` table, and is laid over the file's own.
    """
    path = find(os.fspath(name))
    require_kind(path, "scenario", advice="`defilade list` shows the bundled ones.")
    if not house_rules:
        return PublicScenario(read_scenario(path))
    source = TomlFile(path, MOST_UNITS)
    try:
        return PublicScenario(scenario_in(source, _merged(source.data, {"house_rules": house_rules})))
    except BadInput as error:
        read_scenario(path)  # raises, if the fault is the file's own
        raise BadInput(f"These house rules do not fit {path.name}. {error.cause}") from None


def _merged(table: object, changes: Any) -> Any:
    """Return a TOML table with changes laid over it, however either spells its keys."""
    if not isinstance(changes, Mapping):
        return list(changes) if isinstance(changes, tuple) else changes
    merged = dict(table) if isinstance(table, dict) else {}
    spellings = {normalise_key(key): key for key in merged}
    for typed, value in changes.items():
        key = spellings.get(normalise_key(str(typed)), str(typed))
        merged[key] = _merged(merged.get(key), value)
    return merged
