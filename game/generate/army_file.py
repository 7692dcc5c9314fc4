"""An army as a TOML file: the rules that it is for, and its units as a scenario would write them."""

from pathlib import Path
from random import Random
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from game.errors import BadInput, FieldError
from game.files.base.disk import write_all
from game.files.base.file_kind import require_kind
from game.files.base.house_rules import rules_named, tables_for
from game.files.base.toml_reader import TomlFile
from game.files.base.toml_writer import toml_bytes, without_none
from game.files.base.validate import convert
from game.generate.recruiter import Recruiter
from game.plugin.army_builder import MOST_ARMY_UNITS, UnitData, entries_of
from game.plugin.campaign_support import Army, Veteran
from game.plugin.ruleset import RuleSet, builder_of
from game.plugin.schema import NOBODY, Entry


class _ArmyFile(Struct, frozen=True, forbid_unknown_fields=True):
    army_for: str
    units: Annotated[tuple[dict[str, Any], ...], Meta(min_length=1, max_length=MOST_ARMY_UNITS)]


class OpenArmy(NamedTuple):
    rules: RuleSet[Any, Any]
    army: Army


def _battle_keys(rules: RuleSet[Any, Any]) -> set[str]:
    """Return the keys of an entry that only a scenario can fill in."""
    return {*Entry.__struct_fields__, rules.campaign.rider_key} - {"name", "hidden"}


def write_army(path: Path, rules: RuleSet[Any, Any], army: Army) -> None:
    left_out = _battle_keys(rules)
    units = [
        {"name": unit.name} | {key: value for key, value in unit.entry.items() if key not in left_out}
        for unit in army.units
    ]
    write_all({path: toml_bytes({"army_for": rules.name, "units": units})})


def read_army(path: Path) -> OpenArmy:
    """Return the army in a file, checked as the builder would. Raises BadInput."""
    require_kind(path, "army", advice='An army file has a line such as army_for = "honor".')
    source = TomlFile(path)
    with source.explaining():
        written = convert(source.data, _ArmyFile)
        try:
            builder = builder_of(rules := rules_named(written.army_for))
        except BadInput as error:
            raise FieldError(("army_for",), error.cause) from None
        entries = [_entry(rules, data, number) for number, data in enumerate(written.units)]
        army = Army(tuple(Veteran(f"unit-{number}", entry) for number, entry in enumerate(entries, 1)))
        for limit in builder.broken_limits(entries_of(army), tables_for(rules)):
            raise FieldError(("units",), limit)
    return OpenArmy(rules, army)


def _entry(rules: RuleSet[Any, Any], data: UnitData, number: int) -> UnitData:
    """Return a unit's entry, spelt as the rules have it and without its defaults. Raises FieldError."""
    place, entry_type = ("units", number), rules.schema.entry_type
    own = {"id": NOBODY.id, "side": NOBODY.side}
    given, blank = (
        without_none(msgspec.to_builtins(convert(one, entry_type, place))) for one in (own | data, own)
    )
    entry = {key: value for key, value in given.items() if value != blank.get(key)}
    for key in sorted(_battle_keys(rules) & entry.keys()):
        raise FieldError((*place, key), f'Leave out "{key}". It belongs in a scenario, and not in an army.')
    try:
        Recruiter(rules, tables_for(rules), Random()).units([entry], None)
    except FieldError as error:
        raise FieldError((*place, *error.place[-1:]), error.cause) from None
    return entry
