"""A template and the armies as they now are, made into a scenario."""

import dataclasses
from collections.abc import Mapping

from msgspec.structs import replace

from game.campaign.muster import entries_for, forces_for
from game.campaign.template import Template
from game.engine.script import ScriptedEvent
from game.engine.setup import Picture
from game.engine.state import Unit
from game.files.saves.map_art import map_named
from game.files.scenario.events import entry_of_event
from game.files.scenario.places import entry_of_place
from game.files.scenario.reader import AnyScenario, ScenarioFile, build_scenario
from game.files.scenario.remainder import script_for
from game.plugin.campaign_support import Army
from game.plugin.ruleset import rules_of
from game.rulekit.conditions import concerns


def sides_fielded(template: Template, armies: Mapping[str, Army]) -> list[str]:
    """Return the sides that would have a unit in a battle."""

    def has_units(side: str) -> bool:
        army, own = armies.get(side, Army()), [entry for entry in template.units if entry["side"] == side]
        comes = (template.deploys(side) or one.recruit for one in army.units if template.carries(side))
        return any(comes) or any(not entry.get("carried") or army.unit(entry["id"]) for entry in own)

    return list(filter(has_units, template.side_ids))


def field(template: Template, armies: Mapping[str, Army], pictures: Mapping[str, Picture]) -> AnyScenario:
    """Return the scenario, less the sides, events and tips that have nobody left. Raises FieldError.

    `pictures` are those of the whole campaign, as a veteran keeps its own.
    """
    sides = sides_fielded(template, armies)
    armies = {side: army for side, army in armies.items() if side in sides and template.carries(side)}
    setup = template.setup.setup(map_named(template.map), {**template.pictures, **pictures})
    forces = forces_for(setup, template.units, template.forces, armies)
    entries = entries_for(dataclasses.replace(setup, forces=forces), template.units, armies)
    units = [
        Unit(id=one["id"], side=one["side"], name="", tags=tuple(one.get("tags", ()))) for one in entries
    ]
    script = script_for(setup.script, units, sides)
    written = ScenarioFile(
        rules=setup.rules.name,
        map="-",
        title=setup.title,
        briefing=setup.briefing,
        rounds=setup.rounds,
        fog=setup.fog,
        sides=tuple(map(setup.side, sides)),
        objectives=tuple(
            one if one.owner in sides else replace(one, owner="") for one in template.objectives
        ),
        units=tuple(entries),
        places=tuple(map(entry_of_place, script.places)),
        events=tuple(entry_of_event(setup, _within_reach(event, units)) for event in script.events),
        markers=template.markers,
        notes=template.notes,
        tips=tuple(tip for tip in setup.tips if tip.side in (None, *sides)),
        legend=setup.legend,
    )
    files = {entry.get("picture") for entry in entries}
    used = {key: picture for key, picture in setup.pictures.items() if picture.file in files}
    rules, own_forces = rules_of(setup), [forces.get(side) for side in sides]
    return build_scenario(written, rules, setup.tables, setup.board, None, setup.map_file, own_forces, used)


def _within_reach(event: ScriptedEvent, units: list[Unit]) -> ScriptedEvent:
    """Return an event that asks for no more units to leave by an exit than there are."""
    when = (
        replace(one, number=max(min(one.number, sum(concerns(one, unit) for unit in units)), 1))
        if one.kind == "exited"
        else one
        for one in event.when
    )
    return replace(event, when=tuple(when))
