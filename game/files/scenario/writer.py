"""A position as the scenario that would start from it."""

from collections.abc import Mapping
from typing import Any

import msgspec

from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.state import Unit
from game.files.base.house_rules import tables_for
from game.plugin.ruleset import rules_of

AnyPosition = Position[Any, Any]


def plain(value: object) -> Any:
    """As dicts and lists, which is how a file gives it."""
    return msgspec.json.decode(msgspec.json.encode(value))


def _changes(printed: Mapping[str, Any], now: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: _changes(printed[key], value)
        if isinstance(value, dict) and isinstance(printed.get(key), dict)
        else value
        for key, value in now.items()
        if key not in printed or printed[key] != value
    }


def house_rules_of(setup: Setup[Any, Any]) -> dict[str, Any]:
    """How its tables differ from the printed ones. A printed figure that is struck out is written false."""

    def struck(data: Any) -> Any:
        return (
            {key: struck(value) for key, value in data.items()}
            if isinstance(data, dict)
            else False
            if data is None
            else data
        )

    changes: dict[str, Any] = struck(_changes(plain(tables_for(rules_of(setup))), plain(setup.tables)))
    return changes


def entry_of(position: AnyPosition, unit: Unit) -> dict[str, Any]:
    """Keys with nothing to say are left out. One still to come has as long to wait as it has now."""
    wait = unit.arrives and unit.arrives - max(position.round - 1, 0)
    common = {
        "id": unit.id,
        "side": unit.side,
        "name": unit.name,
        "at": unit.at or unit.entry,
        "arrives": wait if wait > 1 and not unit.aboard else None,
    }
    entry = {**common, **rules_of(position.setup).editor.entry_of(position, unit)}
    return {
        key: value
        for key, value in plain(entry).items()
        if value is not False and value not in (None, "", [], {})
    }


def scenario_data(
    position: AnyPosition, map_name: str, force_files: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """As a scenario file has it. Units that are out of the battle are left out."""
    setup = position.setup
    data = {
        "title": setup.title,
        "rules": setup.rules.name,
        "map": map_name,
        "briefing": setup.briefing,
        "rounds": setup.rounds,
        "fog": setup.fog,
        "house_rules": house_rules_of(setup),
        "legend": setup.legend,
        "sides": [
            {"id": side.id, "name": side.name} | ({"force": force_files[side.id]} if force_files else {})
            for side in setup.sides
        ],
        "objectives": plain(position.state.objectives),
        "units": [entry_of(position, unit) for unit in position.units.values() if not unit.fate],
        "tips": plain(setup.tips),
    }
    return {key: value for key, value in data.items() if value}
