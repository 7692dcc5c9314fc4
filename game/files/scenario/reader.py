"""Reading a scenario file, and checking that the battle it describes can start."""

import dataclasses
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell, cell_name
from game.engine.position import Position
from game.engine.script import MOST_EVENTS, Place, Script
from game.engine.setup import Picture, Positive, Scenario, Setup, Side, Tables, Tip
from game.engine.state import MapMarker, Objective, State, Unit
from game.engine.wording import clause
from game.errors import BadInput, FieldError, KeyPath
from game.files.base.disk import as_text
from game.files.base.house_rules import rules_named, tables_for
from game.files.base.toml_reader import TomlFile, resolve_relative
from game.files.base.validate import convert, normalise_key
from game.files.scenario.events import EventEntry, read_events
from game.files.scenario.pictures import picture_key, read_pictures
from game.files.scenario.places import MOST_PLACES, read_places
from game.files.scenario.references import check_on_board, id_named
from game.files.scenario.sides import read_sides
from game.files.scenario.tips import read_tips
from game.files.scenario.warnings import forgotten_reserves, without_effect
from game.files.tiled import MapFile, read_map
from game.plugin.ruleset import RuleSet, rules_of
from game.plugin.schema import Entry
from game.rulekit.conditions import strength_left
from game.spelling import folded

MOST_UNITS = 1000
AnyScenario = Scenario[Any, Any]


class ScenarioFile(Struct, frozen=True, kw_only=True):
    rules: str
    map: Annotated[str, Meta(min_length=1)]
    title: str = ""
    briefing: str = ""
    rounds: Positive | None = None
    fog: bool = False
    sides: tuple[Side, ...]
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=MOST_UNITS)] = ()
    units: Annotated[tuple[dict[str, Any], ...], Meta(max_length=MOST_UNITS)] = ()
    places: Annotated[tuple[Place, ...], Meta(max_length=MOST_PLACES)] = ()
    events: Annotated[tuple[EventEntry, ...], Meta(max_length=MOST_EVENTS)] = ()
    markers: Annotated[tuple[MapMarker, ...], Meta(max_length=MOST_UNITS)] = ()
    notes: tuple[str, ...] = ()
    tips: tuple[Tip, ...] = ()
    house_rules: dict[str, Any] = {}
    legend: dict[str, str] = {}


def read_scenario(path: Path) -> AnyScenario:
    source = TomlFile(path, MOST_UNITS)
    if "battles" in map(normalise_key, source.data):
        raise BadInput("This is a campaign, and a scenario is needed. Name one of its battles.", path)
    return scenario_in(source, source.data)


class ScenarioParts(NamedTuple):
    """A scenario's file and those that it names, each read but not yet checked against the others."""

    written: ScenarioFile
    rules: RuleSet[Any, Any]
    tables: Tables
    board: Board
    map_file: MapFile | None
    map_path: Path | None
    forces: Sequence[Any]
    pictures: Mapping[str, Picture]


def scenario_in(source: TomlFile, data: dict[str, Any], board: Board | None = None) -> AnyScenario:
    """Return the scenario in `data`, which is all or part of the file's. A `board` stands in for its map."""
    with source.explaining():
        parts = read_parts(source.path, data, board)
        scenario = build_scenario(*parts)
    return scenario if board is not None else with_warnings(scenario, parts, source)


def read_parts(path: Path, data: dict[str, Any], board: Board | None = None) -> ScenarioParts:
    """Return the parts of the scenario in a file's data. Raises FieldError."""
    written = convert(data if board is None else {**data, "map": "-"}, ScenarioFile)
    try:
        rules = rules_named(written.rules)
    except BadInput as error:
        raise FieldError(("rules",), error.cause) from None
    tables = tables_for(rules, written.house_rules)
    forces = [
        _read_force(path, side.force, number, tables) if side.force and rules.schema.force_type else None
        for number, side in enumerate(written.sides)
    ]
    written = replace(written, title=written.title or as_text(path.stem))
    pictures = read_pictures(path, _picture_files(rules, written))
    if board is not None:
        return ScenarioParts(written, rules, tables, board, None, None, forces, pictures)
    map_path = resolve_relative(path, written.map, "*.tm[xj]", "map", ("map",))
    try:
        map_file = read_map(map_path, tables.terrain, written.legend)
    except BadInput as error:
        raise error if error.file else FieldError(("legend",), error.cause) from None
    return ScenarioParts(
        written, rules, tables, map_file.board, map_file, map_path.resolve(), forces, pictures
    )


def with_warnings(scenario: AnyScenario, parts: ScenarioParts, source: TomlFile) -> AnyScenario:
    """Return a scenario with the name of its file, and the warnings about that and its map."""
    ineffective = without_effect(Position(scenario.setup, scenario.start), parts.written.house_rules)
    forgotten = (f"Line {source.line_of(key)}: {text}" for key, text in forgotten_reserves(scenario))
    of_map = parts.map_file.warnings if parts.map_file else ()
    warnings = *source.warnings, *of_map, *scenario.warnings, *ineffective, *forgotten
    return Scenario(scenario.setup, scenario.start, warnings, source.path.resolve())


def build_scenario(
    written: ScenarioFile,
    rules: RuleSet[Any, Any],
    tables: Tables,
    board: Board,
    map_file: MapFile | None = None,
    map_path: Path | None = None,
    forces: Sequence[Any] = (),
    pictures: Mapping[str, Picture] | None = None,
) -> AnyScenario:
    """Return the scenario, checked, given each side's force if it has one. Raises FieldError."""
    entries = _entries(rules, written.units)  # first, as a campaign's battle may lack its forces too
    forces = forces or [None] * len(written.sides)
    setup: Setup[Any, Any] = Setup(
        rules,
        tables,
        board,
        read_sides(written.sides, forces),
        written.rounds or tables.rounds,
        title=written.title,
        briefing=written.briefing,
        fog=written.fog,
        tips=read_tips(written.tips, rules, [side.id for side in written.sides]),
        map_file=map_path,
        legend=written.legend,
        forces=_forces(rules, written.sides, forces),
        pictures=pictures or {},
    )
    places = {folded(name): cell for name, cell in map_file.places.items()} if map_file else {}
    units = _units(setup, entries, places)
    for number, marker in enumerate(written.markers):
        check_on_board(board, marker.at, ("markers", number, "at"))
    objectives = _objectives(setup, written.objectives)
    start = State(units=units, objectives=objectives, map_markers=written.markers, notes=written.notes)
    setup = with_script(Position(setup, start), written.places, written.events, map_file)
    position = Position(setup, start)
    _check_cells(position)
    if rules.schema.check_deployment and (why := rules.schema.check_deployment(position)):
        raise FieldError(("map",), why)
    problems = list(rules.schema.validate(position))
    for text, unit in problems:
        if unit is not None:
            raise FieldError(("units", list(start.units).index(unit)), text)
    strengths = {side: strength_left(position, side) for side in setup.side_ids}
    force_warnings = dict.fromkeys(warning for force in setup.forces.values() for warning in force.warnings)
    warnings = *force_warnings, *(problem.text for problem in problems)
    return Scenario(setup, replace(start, start_strength=strengths), warnings)


def with_script(
    position: Position[Any, Any],
    places: Sequence[Place],
    events: Sequence[EventEntry],
    map_file: MapFile | None = None,
) -> Setup[Any, Any]:
    """Return a position's set-up with these places and events, checked. Raises FieldError."""
    script = Script(read_places(position.setup, places, map_file))
    placed = Position(dataclasses.replace(position.setup, script=script), position.state)
    return dataclasses.replace(position.setup, script=Script(script.places, read_events(placed, events)))


def _picture_files(rules: RuleSet[Any, Any], written: ScenarioFile) -> list[str]:
    """Return the picture that each unit names. Only an entry that seems to name one is read for it."""
    kind = rules.schema.entry_type
    return [
        convert(data, kind, ("units", number)).picture if "picture" in map(normalise_key, data) else ""
        for number, data in enumerate(written.units)
    ]


def _read_force(scenario: Path, file: str, side: int, tables: Any) -> Any:
    from game.files.forces import read_force  # slow to import, and few scenarios have any

    return read_force(resolve_relative(scenario, file, "*.toml", "force", ("sides", side, "force")), tables)


def _forces(rules: RuleSet[Any, Any], sides: tuple[Side, ...], forces: Sequence[Any]) -> dict[str, Any]:
    for number, (side, force) in enumerate(zip(sides, forces, strict=True)):
        place = "sides", number
        if rules.schema.force_type and force is None:
            raise FieldError(place, f'The side "{side.id}" needs a force, as in force = "lances.toml".')
        if side.force and not rules.schema.force_type:
            raise FieldError((*place, "force"), f"The {rules.name} rules have no force files. Leave it out.")
    return {side.id: force for side, force in zip(sides, forces, strict=True) if force is not None}


def _objectives(setup: Setup[Any, Any], written: tuple[Objective, ...]) -> tuple[Objective, ...]:
    objectives = []
    for number, objective in enumerate(written):
        place = "objectives", number
        check_on_board(setup.board, objective.at, (*place, "at"))
        owner = objective.owner and id_named(objective.owner, setup.side_ids, "side", (*place, "owner"))
        objectives.append(replace(objective, owner=owner))
    return tuple(objectives)


def _entries(rules: RuleSet[Any, Any], written: Sequence[Any]) -> list[Entry]:
    entries: list[Entry] = []
    for number, data in enumerate(written):
        entries.append(entry := convert(data, rules.schema.entry_type, ("units", number)))
        if entry.carried:
            cause = f'"{entry.id}" is carried from an earlier battle, so open the campaign that this is in.'
            raise FieldError(("units", number, "carried"), cause)
    return entries


def _units(setup: Setup[Any, Any], entries: Sequence[Entry], places: dict[str, Cell]) -> dict[str, Unit]:
    units: dict[str, Unit] = {}
    for number, entry in enumerate(entries):
        place = ("units", number)
        key = folded(entry.id)
        if not key or key in units:
            cause = f'Each unit needs an id of its own, and "{entry.id}" is not one.'
            raise FieldError((*place, "id"), cause)
        units[key] = make_unit(setup, entry, entry.at or places.get(key), place)
    for side in setup.side_ids:
        if not any(unit.side == side for unit in units.values()):
            raise FieldError(("sides", setup.side_ids.index(side)), f'The side "{side}" has no [[units]].')
    by_id = {unit.id: unit for unit in units.values()}
    for number, unit in enumerate(by_id.values()):
        if unit.aboard:
            by_id[unit.id] = as_rider(unit, by_id[id_named(unit.aboard, by_id, "unit", ("units", number))])
    names = [*(tag for unit in reversed(by_id.values()) for tag in unit.tags), *by_id]
    spelling = {folded(name): name for name in names}
    return {name: with_tags_spelt(unit, spelling) for name, unit in by_id.items()}


def as_rider(unit: Unit, carrier: Unit) -> Unit:
    """Return the unit aboard a carrier, with which it also arrives."""
    arrives, reserve = carrier.arrives, carrier.reserve
    return replace(unit, aboard=carrier.id, at=None, entry=None, arrives=arrives, reserve=reserve)


def with_tags_spelt(unit: Unit, spelling: Mapping[str, str]) -> Unit:
    """Return the unit with one spelling of each tag, as events take no notice of case."""
    return replace(unit, tags=tuple(dict.fromkeys(spelling[folded(tag)] for tag in unit.tags)))


def make_unit(setup: Setup[Any, Any], entry: Entry, cell: Cell | None, place: KeyPath) -> Unit:
    side = id_named(entry.side, setup.side_ids, "side", (*place, "side"))
    common = Unit(
        id=entry.id,
        side=side,
        name=entry.name or entry.id,
        at=cell,
        hidden=entry.hidden,
        commander=entry.commander,
        tags=entry.tags,
        picture=entry.picture and picture_key(setup.pictures, entry.picture, (*place, "picture")),
    )
    if entry.arrives > setup.rounds:
        cause = f"{common.name} would arrive after the last round, {setup.rounds}."
        raise FieldError((*place, "arrives"), cause)
    if entry.reserve and entry.arrives > 1:
        cause = f'As a reserve, {common.name} must wait for an event. Leave out "arrives" or "reserve".'
        raise FieldError((*place, "arrives"), cause)
    if entry.reserve or entry.arrives > 1:
        due = 0 if entry.reserve else entry.arrives
        common = replace(common, at=None, entry=cell, arrives=due, reserve=entry.reserve)
    try:
        unit: Unit = rules_of(setup).schema.make_unit(entry, common, setup)
    except FieldError as error:
        raise FieldError((*place, *error.place), f"{common.name}: {error}") from None
    return unit


def _check_cells(position: Position[Any, Any]) -> None:
    rules = rules_of(position.setup)
    taken: dict[Cell, Unit] = {}
    for number, unit in enumerate(position.units.values()):
        place, cell = ("units", number, "at"), unit.at or unit.entry
        if unit.aboard:
            carrier = position.units[unit.aboard]
            why = "They are on different sides." if carrier.side != unit.side else None
            if why := why or rules.schema.check_rider(position, unit, carrier):
                raise FieldError(place, f"{unit.name} cannot start with {carrier.name}. {why}")
            continue
        if cell is None and rules.schema.check_deployment and not unit.is_to_come:
            continue
        if cell is None:
            advice = f'Give it at = [x, y], or name a map object "{unit.id}".'
            raise FieldError(place, f"{clause(unit.name, '[has]')} no place. {advice}")
        check_on_board(position.setup.board, cell, place)
        if why := rules.mechanics.why_blocked(position.land, unit, cell):
            raise FieldError(place, f"{unit.name} cannot stand at {cell_name(cell)}. {why}")
        if unit.at is not None and taken.setdefault(cell, unit) is not unit:
            both = f"{unit.name} and {taken[cell].name}"
            raise FieldError(place, f"{both} are both at {cell_name(cell)}. A cell holds one unit.")
