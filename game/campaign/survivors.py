"""Taking the survivors of any finished battle to another scenario or map, with no campaign file."""

import dataclasses
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.campaign.aftermath import camps_after, enlisted
from game.campaign.fielding import field, sides_fielded
from game.campaign.muster import deployment_near, entries_for, forces_for, units_of
from game.campaign.template import Template, template_of
from game.campaign.template_file import has_carried_units, read_template
from game.engine.battle import Battle
from game.engine.decisions import Refusal
from game.engine.position import Position
from game.engine.script import Edge, Place, Script
from game.engine.setup import Scenario, Setup
from game.engine.state import State
from game.errors import BadInput, FieldError
from game.files.base.disk import as_text
from game.files.base.file_kind import require_kind
from game.files.scenario.places import edge_cells
from game.files.scenario.reader import AnyScenario, read_scenario
from game.files.tiled import read_map
from game.plugin.campaign_kit import EntryData
from game.plugin.campaign_support import Army
from game.plugin.ruleset import rules_of
from game.referee.new_position import bundled_forces_for, under_other_rules
from game.spelling import folded

_EDGES: tuple[Edge, ...] = "west", "east", "north", "south"
_PLACING = "at", "arrives", "reserve", "hidden"


def next_battle_with_survivors(
    battle: Battle[Any, Any], path: Path, sides: Collection[str] | None = None
) -> AnyScenario:
    """Return the scenario or map at a path, with the survivors of these sides, or of all. Raises BadInput.

    A scenario with carried units says itself who comes. In any other, survivors take the places of
    the side with the same id, or else of the next side that is free.
    """
    setup, start = battle.setup, Position(battle.setup, battle.scenario.start)
    if battle.state.result is None:
        raise BadInput("The battle is not over, so its survivors are not yet known.")
    kind = require_kind(path, "scenario", "map")
    camps = camps_after(battle, {}, dict.fromkeys(setup.side_ids, False), {})
    armies = {side: camp.army for side, camp in camps.items() if camp.army.units and side in (sides or camps)}
    if not armies:
        raise BadInput("There are no survivors to take to another battle.")
    try:
        if kind == "map":
            return _on_bare_map(setup, armies, path)
        if has_carried_units(path):
            unharmed = {side: enlisted(start, side, Army(), carried=False) for side in camps}
            template, _, _ = read_template(path, [unharmed], house_rules={})
        else:
            template, armies = _in_place_of_its_own(_under_same_rules(read_scenario(path), setup), armies)
        return _fielded(template, armies, setup)
    except (FieldError, Refusal) as error:
        raise BadInput(f"The survivors cannot fight here. {error}", path) from None


def _fielded(template: Template, armies: Mapping[str, Army], last: Setup[Any, Any]) -> AnyScenario:
    if template.setup.rules != last.rules.name:
        raise Refusal(f"It carries units under the {template.setup.rules} rules, and not {last.rules.name}.")
    if len(sides_fielded(template, armies)) < 2:
        raise Refusal("Only one side would have anyone to field.")
    return field(template, armies, last.pictures)


def _under_same_rules(scenario: AnyScenario, last: Setup[Any, Any]) -> AnyScenario:
    if scenario.setup.rules is last.rules:
        return scenario
    return under_other_rules(Position(scenario.setup, scenario.start), rules_of(last))


def _in_place_of_its_own(
    scenario: AnyScenario, armies: Mapping[str, Army]
) -> tuple[Template, dict[str, Army]]:
    """Return a template in which survivors stand where its own units did, and the armies by its sides."""
    ids = scenario.setup.side_ids
    free = (side for side in ids if side not in armies)
    moved = {to: army for side, army in armies.items() if (to := side if side in ids else next(free, None))}
    template, rider_key = template_of(scenario), rules_of(scenario.setup).campaign.rider_key
    veterans = {folded(one.id) for army in moved.values() for one in army.units}
    units = [one for one in template.units if one["side"] not in moved and folded(one["id"]) not in veterans]
    for side, army in moved.items():
        posts = [one for one in template.units if one["side"] == side and rider_key not in one]
        units += _at_posts(side, army, posts, rider_key, bool(scenario.setup.script.events))
    forces = {side: force for side, force in template.forces.items() if side not in moved}
    return template_of(scenario, tuple(units), forces), moved


def _at_posts(
    side: str, army: Army, posts: list[EntryData], rider_key: str, has_events: bool
) -> Iterator[EntryData]:
    """Yield an entry for each veteran. It answers to the id and tags of the unit whose post it takes."""
    unfilled = iter(posts)
    for one in army.units:
        entry: EntryData = {"id": one.id, "side": side, "carried": True}
        if rider_key not in one.entry and (post := next(unfilled, None)):
            entry |= {key: post[key] for key in _PLACING if key in post}
            entry["tags"] = [*post.get("tags", ()), post["id"]] if has_events else post.get("tags", [])
        yield entry


def _on_bare_map(last: Setup[Any, Any], armies: Mapping[str, Army], path: Path) -> AnyScenario:
    """Return the map with each team along an edge. A side with no survivors is there, but has no units."""
    drawn = read_map(path, last.tables.terrain)
    sides = tuple(replace(side, briefing="", force="", stated_units=0) for side in last.sides)
    teams = list(last.teams)
    setup: Setup[Any, Any] = Setup(
        last.rules, last.tables, drawn.board, sides, last.tables.rounds, as_text(path.stem)
    )
    setup = dataclasses.replace(setup, fog=last.fog, map_file=path.resolve(), pictures=last.pictures)
    places = []
    for side, army in armies.items():
        edge = edge_cells(drawn.board, _EDGES[teams.index(last.team_of(side)) % len(_EDGES)])
        cells = deployment_near(drawn.board, [edge[len(edge) // 2]], len(army.units))
        places.append(Place(f"camp of {side}", f"{last.name_of(side)} camp", cells, deploy=(side,)))
    forces = bundled_forces_for(rules_of(last), last.tables, sides) | forces_for(setup, (), {}, armies)
    setup = dataclasses.replace(setup, script=Script(tuple(places)), forces=forces)
    units = units_of(setup, entries_for(setup, (), armies))
    return Scenario(setup, State(units=units), drawn.warnings)
