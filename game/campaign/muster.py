"""Putting armies into a scenario: which units come, and where they start."""

import dataclasses
from collections.abc import Mapping, Sequence
from itertools import chain, count, zip_longest
from typing import Any

from msgspec import ValidationError
from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell, Grid
from game.engine.deployment import deployment_cells
from game.engine.position import Position
from game.engine.script import Script
from game.engine.setup import MOST_SIDES, AnySetup, Side
from game.engine.state import State, Unit
from game.errors import FieldError
from game.files.base.validate import convert
from game.files.forces import force_from
from game.files.scenario.reader import as_rider, make_unit
from game.files.scenario.references import check_distinct
from game.plugin.campaign_kit import EntryData
from game.plugin.campaign_support import Army, ForceData
from game.plugin.ruleset import rules_of
from game.plugin.schema import typed_entry
from game.rulekit.placement import nearest_free_cell, rings
from game.spelling import folded

_ABREAST = 20  # on parade
_ROOM_EACH = 4  # cells of a deployment place, for each unit


def forces_for(
    setup: AnySetup, written: Sequence[EntryData], named: Mapping[str, ForceData], armies: Mapping[str, Army]
) -> dict[str, Any]:
    """Return each side's force: its army's, joined by what its new units need of the one that is `named`."""
    forces = {}
    for side in setup.side_ids:
        data, army = named.get(side), armies.get(side, Army())
        if army.force and data:
            new = [entry for entry in written if entry["side"] == side and not entry.get("carried")]
            data = rules_of(setup).campaign.joined_force(army.force, data, new)
        if data := data or army.force:
            forces[side] = force_from(data, setup.tables)
    return forces


def entries_for(setup: AnySetup, written: Sequence[EntryData], armies: Mapping[str, Army]) -> list[EntryData]:
    """Return a scenario's entries with its carried units filled in or left out, and all of them placed.

    Recruits come too, and to a deployment place the whole army does. Raises FieldError.
    """
    rider_key, entries = rules_of(setup).campaign.rider_key, list[EntryData]()
    for entry in written:
        if not entry.get("carried"):
            entries.append(entry)
        elif veteran := armies.get(entry["side"], Army()).unit(entry["id"]):
            kept = {
                key: value for key, value in veteran.entry.items() if key != rider_key or "at" not in entry
            }
            entries.append(kept | {key: value for key, value in entry.items() if key != "carried"})
    named = {folded(entry["id"]) for entry in entries}
    for side, army in armies.items():
        all_come = bool(deployment_cells(setup, side))
        coming = (one for one in army.units if (all_come or one.recruit) and folded(one.id) not in named)
        entries += [{**one.entry, "id": one.id, "side": side} for one in coming]
    return _placed(setup, entries, written)


def _unit(setup: AnySetup, entry: EntryData, number: int) -> Unit:
    typed = convert(entry, rules_of(setup).schema.entry_type, ("units", number))
    return make_unit(setup, typed, typed.at, ("units", number))


def _placed(setup: AnySetup, entries: list[EntryData], written: Sequence[EntryData]) -> list[EntryData]:
    """Give a cell to each unit that has lost its carrier, and to each veteran that has none to stand in.

    One that can stand nowhere on the map, such as a vessel on dry land, is left out.
    """
    rules, land = rules_of(setup), setup.landscape()
    as_written = {folded(entry["id"]): entry for entry in written}
    present = {folded(entry["id"]) for entry in entries}
    standing: dict[str, Unit] = {}
    unplaced: list[tuple[int, Unit, Cell | None]] = []
    for number, entry in enumerate(entries):
        if (carrier := folded(str(entry.get(rules.campaign.rider_key, "")))) in present:
            continue
        own, its_carrier = as_written.get(folded(entry["id"])), as_written.get(carrier, {})
        if may_move := own is None or own.get("carried") or its_carrier.get("carried"):
            entries[number] = {key: value for key, value in entry.items() if key != rules.campaign.rider_key}
        unit = _unit(setup, entries[number], number)
        cell = unit.at or unit.entry
        if may_move and (
            cell is None or (cell in setup.board and rules.mechanics.why_blocked(land, unit, cell))
        ):
            unplaced.append((number, unit, cell or _cell_in(its_carrier)))
        else:
            standing[unit.id] = unit
    left_out = set()
    for number, unit, wanted in unplaced:
        position = Position(setup, State(units=dict(standing)))
        if cell := _cell_for(position, unit, wanted, written):
            entries[number] = entries[number] | {"at": list(cell)}
            standing[unit.id] = replace(unit, at=cell)
        elif nearest_free_cell(position, unit, (setup.board.left, setup.board.top)) is None:
            left_out.add(number)
    return [entry for number, entry in enumerate(entries) if number not in left_out]


def _cell_in(entry: EntryData) -> Cell | None:
    return (entry["at"][0], entry["at"][1]) if "at" in entry else None


def _cell_for(
    position: Position[Any, Any], unit: Unit, wanted: Cell | None, written: Sequence[EntryData]
) -> Cell | None:
    """Return a cell near the one wanted, or else in its side's deployment place, or else near its side."""
    setup = position.setup
    if wanted is None and (cells := deployment_cells(setup, unit.side)):
        why_blocked = setup.rules.mechanics.why_blocked
        for cell in _from_the_middle(cells):
            if cell not in position.occupants and not why_blocked(position.land, unit, cell):
                return cell
        wanted = cells[0]
    if wanted is None:
        own = [entry for entry in written if entry["side"] == unit.side and "at" in entry]
        wanted = _cell_in(min(own, key=lambda entry: not entry.get("carried"), default={}))
    return nearest_free_cell(position, unit, wanted) if wanted and wanted in setup.board else None


def _from_the_middle(cells: Sequence[Cell]) -> list[Cell]:
    x, y = (sum(axis) / len(cells) for axis in zip(*cells, strict=True))
    return sorted(cells, key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)


def parade(setup: AnySetup, side: str, army: Army) -> Position[Any, Any]:
    """Return an army alone on open ground, to check it or to show its cards. Raises FieldError."""
    forces = {side: force_from(army.force, setup.tables)} if army.force else {}
    if army.units and side not in setup.side_ids:  # it sat that battle out
        setup = dataclasses.replace(setup, sides=(*setup.sides[: MOST_SIDES - 1], Side(side)))
    board = Board.blank(Grid.SQUARE, _ABREAST, len(army.units) // _ABREAST + 1)
    setup = dataclasses.replace(setup, board=board, forces=forces, script=Script(), fog=False, map_file=None)
    cells = ([number % _ABREAST, number // _ABREAST] for number in count())
    entries = [{**one.entry, "id": one.id, "side": side, "at": next(cells)} for one in army.units]
    units = units_of(setup, entries)
    for number, entry in enumerate(entries):
        try:  # a scenario's reader forgives slips of spelling, but an interlude reads an entry as it stands
            typed_entry(entry, rules_of(setup).schema.entry_type)
        except ValidationError as error:
            raise FieldError(("units", number), f'The unit "{entry["id"]}" is miswritten: {error}.') from None
    return Position(setup, State(units=units))


def units_of(setup: AnySetup, entries: Sequence[EntryData]) -> dict[str, Unit]:
    """Return the units that these entries make, each rider aboard its carrier. Raises FieldError."""
    check_distinct([entry["id"] for entry in entries], "units", "unit")
    units = {entry["id"]: _unit(setup, entry, number) for number, entry in enumerate(entries)}
    for unit in [unit for unit in units.values() if unit.aboard]:
        carrier = units.get(unit.aboard)
        units[unit.id] = as_rider(unit, carrier) if carrier else replace(unit, aboard="")
    return units


def deployment_near(board: Board, posts: Sequence[Cell], units: int) -> tuple[Cell, ...]:
    """Return the cells of a deployment place round some posts, with room for so many units."""
    cells: dict[Cell, None] = {}
    for at_one_distance in zip_longest(*(rings(board, post) for post in posts), fillvalue=()):
        cells |= dict.fromkeys(chain(*at_one_distance))
        if len(cells) >= _ROOM_EACH * units:
            break
    return tuple(cells)
