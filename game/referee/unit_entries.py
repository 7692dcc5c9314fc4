"""Making and changing units through the entries that a scenario would give them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import Any

from msgspec.structs import asdict, replace

from game.board.grid import Cell
from game.engine.decisions import Refusal
from game.engine.position import AnyPosition
from game.engine.setup import Setup
from game.engine.state import Unit
from game.errors import FieldError
from game.files.base.validate import convert
from game.files.scenario.reader import as_rider, make_unit, with_tags_spelt
from game.files.scenario.writer import entry_of
from game.plugin.ruleset import rules_of
from game.spelling import folded


@contextmanager
def refusing() -> Iterator[None]:
    """Turn a FieldError into a Refusal, since an edit has no file to blame."""
    try:
        yield
    except FieldError as error:
        raise Refusal(error.cause) from None


def unit_from_entry(setup: Setup[Any, Any], data: Mapping[str, Any]) -> Unit:
    with refusing():
        entry = convert(data, rules_of(setup).schema.entry_type)
        return make_unit(setup, entry, entry.at, ())


def unit_from_sample(setup: Setup[Any, Any], data: Mapping[str, Any]) -> Unit:
    """Return a unit whose own keys come from the rule set, which is to blame if they will not do."""
    try:
        return unit_from_entry(setup, data)
    except Refusal as refusal:
        raise Refusal(f"The {setup.rules.name} rules have no sample unit to use here. {refusal}") from None


def new_unit(position: AnyPosition, side: str, label: str, sample: Mapping[str, Any], cell: Cell) -> Unit:
    """Return a unit made from a sample entry, with an id and a name that no other has."""
    ids, names = {folded(name) for name in position.units}, {unit.name for unit in position.units.values()}
    words = position.setup.name_of(side).split()
    stem = words[0] if len(words) == 1 else label
    name = next(name for n in count(1) if (name := f"{stem} {n}") not in names)
    unit_id = next(one for n in count(1) if folded(one := f"{side}-{n}") not in ids)
    return unit_from_sample(position.setup, {"id": unit_id, "side": side, "name": name, "at": cell, **sample})


def edited_unit(position: AnyPosition, unit: Unit, entry: Mapping[str, Any]) -> Unit:
    """Return the unit with what a change to its entry changes, and all else as the battle has left it."""
    before = asdict(unit_from_entry(position.setup, entry_of(position, unit)))
    after = asdict(unit_from_entry(position.setup, entry))
    changed = replace(unit, **{field: value for field, value in after.items() if value != before[field]})
    if changed.tags != unit.tags:
        others = [one for one in position.units.values() if one.id != unit.id]
        names = (*(tag for one in (changed, *others) for tag in one.tags), *position.units)
        changed = with_tags_spelt(changed, {folded(name): name for name in names})
    if changed.aboard:
        wanted = folded(changed.aboard)
        known = (one for one in position.units.values() if wanted in (folded(one.id), folded(one.name)))
        if (carrier := next(known, None)) is None:
            raise Refusal(f'There is no unit "{changed.aboard}".')
        return as_rider(changed, carrier)
    if unit.aboard:
        raise Refusal(f"To take {unit.name} off, choose Put down and click a cell.")
    if changed.arrives and changed.arrives != unit.arrives:  # an entry counts from the present round
        return replace(changed, arrives=changed.arrives + max(position.round - 1, 0))
    return changed
