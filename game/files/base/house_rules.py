"""A rule set's tables: the common terrain, then its rules.toml, then a scenario's house rules."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.board.terrain import Terrain, common_terrain, terrain_spelt, terrain_word
from game.engine.setup import T, Tables
from game.errors import BadInput, FieldError, KeyPath
from game.files.base.validate import convert, hex_colour, normalise_key
from game.plugin.registry import BUNDLED, rule_set
from game.plugin.ruleset import RuleSet


@cache
def _standard_tables(file: Path) -> dict[str, Any]:
    return overridden({"terrain": common_terrain()}, tomllib.loads(file.read_text(encoding="utf-8")))


def overridden(table: dict[str, Any], changes: Mapping[str, Any], terrain: bool = False) -> dict[str, Any]:
    """Return a table with changes laid over it, key by key and table by table."""
    merged = dict(table)
    keys = {normalise_key(key): key for key in table}
    for typed, value in changes.items():
        if terrain:  # no synonyms: a house rule for "swamp" invents a terrain, and leaves rough alone
            key = terrain_spelt(typed, table) or terrain_word(typed)
        else:
            key = keys.get(normalise_key(typed), typed)
        if isinstance(value, dict) and isinstance(merged.get(key), dict):
            value = overridden(merged[key], value, terrain=key == "terrain")
        merged[key] = value
    return merged


def rules_named(typed: str) -> RuleSet[Any, Any]:
    """Return the rule set that a file names. A bundled one may be spelt as any key may. Raises BadInput."""
    return rule_set(key if (key := normalise_key(typed)) in BUNDLED else typed)


def tables_for(rules: RuleSet[Any, T], house_rules: Mapping[str, Any] | None = None) -> T:
    """Return the tables under these house rules. Raises FieldError, placed under `house_rules`."""
    file, kind = rules.folder / "rules.toml", rules.mechanics.tables_type
    _check_standard_tables(file, kind)
    return checked_tables(overridden(_standard_tables(file), house_rules or {}), kind, ("house_rules",))


def checked_tables(data: Mapping[str, Any], kind: type[T], place: KeyPath = ()) -> T:
    """Return whole tables from plain data, with each colour spelt as "#e4572e". Raises FieldError."""
    tables = convert(data, kind, place)
    recoloured = {
        name: replace(row, colour=hex_colour(row.colour, (*place, "terrain", name, "colour")))
        for name, row in tables.terrain.items()
        if row.colour
    }
    return replace(tables, terrain={**tables.terrain, **recoloured}) if recoloured else tables


@cache
def _check_standard_tables(file: Path, kind: type[Tables]) -> None:
    """Raise BadInput for a fault in a rule set's own tables, so that no scenario is blamed for it."""
    try:
        tables = convert(_standard_tables(file), kind)
    except FieldError as error:
        raise BadInput(error.cause, file) from None
    if not isinstance(tables.terrain["grass"], Terrain):
        raise BadInput(f"{kind.__name__} needs the field terrain: dict[str, Terrain].", file)
