"""A campaign's battle before its carried units are known. It needs no file."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from game.engine.position import Position
from game.engine.setup import Picture, Scenario
from game.engine.state import MapMarker, Objective
from game.files.base.setup_data import SetupData
from game.files.saves.map_art import map_name
from game.files.scenario.export import force_data
from game.files.scenario.writer import entry_of
from game.plugin.campaign_kit import EntryData
from game.plugin.campaign_support import ForceData


class Template(Struct, frozen=True, kw_only=True, omit_defaults=True):
    setup: SetupData  # without forces
    map: str = ""  # for its art: a path as a save has it, or a key of the campaign's art
    units: tuple[EntryData, ...]
    forces: dict[str, ForceData] = {}  # by side, for its units that are not carried
    objectives: tuple[Objective, ...] = ()
    markers: tuple[MapMarker, ...] = ()
    notes: tuple[str, ...] = ()
    pictures: dict[str, Picture] = {}

    @property
    def side_ids(self) -> list[str]:
        return [side.id for side in self.setup.sides]

    def carries(self, side: str) -> bool:
        """Return whether a side brings an army to it."""
        return self.deploys(side) or any(one.get("carried") and one["side"] == side for one in self.units)

    def deploys(self, side: str) -> bool:
        """Return whether a side has a deployment place, to which its whole army comes."""
        return any(side in place.deploy for place in self.setup.script.places)

    @property
    def outcomes(self) -> set[str]:
        return {action.outcome for event in self.setup.script.events for action in event.do} - {""}


def template_of(
    scenario: Scenario[Any, Any],
    units: tuple[EntryData, ...] | None = None,
    forces: Mapping[str, ForceData] | None = None,
) -> Template:
    """Return a scenario as a template, with these entries and forces in place of its own."""
    setup, start = scenario.setup, scenario.start
    position = Position(setup, start)
    if units is None:
        units = tuple(entry_of(position, unit) for unit in start.units.values())
    if forces is None:
        forces = {side: force_data(position, side) for side in setup.forces}
    return Template(
        setup=msgspec.structs.replace(SetupData.of(setup), forces={}),
        map=map_name(setup.map_file),
        units=units,
        forces=dict(forces),
        objectives=start.objectives,
        markers=start.map_markers,
        notes=start.notes,
        pictures=dict(setup.pictures),
    )
