"""Copies of a battle and of a campaign for another machine, which name no file on this one."""

import dataclasses
import zlib
from collections import Counter
from collections.abc import Mapping
from pathlib import PurePath, PureWindowsPath
from typing import Any

from msgspec.structs import replace

from game.bundle import MAPS
from game.campaign.progress import earlier_battle
from game.campaign.state import Campaign, Fought, Interlude
from game.campaign.template import Template
from game.engine.battle import Battle
from game.engine.setup import Picture, Scenario, Side
from game.files.saves.format import Saved, encode_save
from game.files.saves.map_art import map_named
from game.plugin.campaign_kit import EntryData
from game.plugin.campaign_support import Army


def battle_to_share(battle: Battle[Any, Any]) -> Battle[Any, Any]:
    setup = battle.setup
    setup = dataclasses.replace(
        setup,
        map_file=setup.map_file if setup.map_file and setup.map_file.parent == MAPS else None,
        sides=_without_folders(setup.sides),
        pictures={key: Picture(one.png, PurePath(one.file).name) for key, one in setup.pictures.items()},
    )
    return Battle(Scenario(setup, battle.scenario.start), battle.state, battle.journal)


def campaign_to_share(campaign: Campaign) -> Campaign:
    """Return a campaign that names no file of this machine. Raises BadInput if a battle in it is damaged."""
    campaign = with_plain_picture_names(campaign)
    plan = campaign.plan

    def shared(battle: Template) -> Template:
        path, setup = map_named(battle.map), replace(battle.setup, sides=_without_folders(battle.setup.sides))
        is_everywhere = battle.map in plan.art or (
            path and path.is_relative_to(MAPS) and ".." not in path.parts
        )
        return replace(battle, setup=setup, map=battle.map if is_everywhere else "")

    chapters = {name: replace(one, battle=shared(one.battle)) for name, one in plan.chapters.items()}
    campaign = replace(campaign, plan=replace(plan, chapters=chapters), acknowledged={})

    def fought(number: int) -> Fought:
        battle, seating = earlier_battle(campaign, number)
        save = zlib.compress(encode_save(Saved(battle_to_share(battle), seating)))
        return replace(campaign.fought[number], save=save)

    return replace(campaign, fought=tuple(map(fought, range(len(campaign.fought)))))


def _without_folders(sides: tuple[Side, ...]) -> tuple[Side, ...]:
    return tuple(replace(side, force=PurePath(side.force).name) for side in sides)


def with_plain_picture_names(campaign: Campaign) -> Campaign:
    """Return a campaign whose units name their pictures without folders: a side sees its entries."""
    plan = campaign.plan
    files = dict.fromkeys(
        one.file for chapter in plan.chapters.values() for one in chapter.battle.pictures.values()
    )
    names, times = {}, Counter[str]()
    for file in files:
        name = PureWindowsPath(file).name  # which reads the paths of every system
        times[name] += 1
        names[file] = name if times[name] == 1 else f"{times[name]} {name}"
    chapters = {}
    for key, chapter in plan.chapters.items():
        battle = chapter.battle
        pictures = {digest: replace(one, file=names[one.file]) for digest, one in battle.pictures.items()}
        units = tuple(_renamed(entry, names) for entry in battle.units)
        chapters[key] = replace(chapter, battle=replace(battle, units=units, pictures=pictures))
    return replace(
        campaign,
        plan=replace(plan, chapters=chapters),
        fought=tuple(replace(one, before=_renamed_in(one.before, names)) for one in campaign.fought),
        interlude=_renamed_in(campaign.interlude, names),
    )


def _renamed(entry: EntryData, names: Mapping[str, str]) -> EntryData:
    return entry | {"picture": names[entry["picture"]]} if entry.get("picture") in names else entry


def _renamed_in(interlude: Interlude, names: Mapping[str, str]) -> Interlude:
    def renamed(army: Army) -> Army:
        return replace(
            army, units=tuple(replace(one, entry=_renamed(one.entry, names)) for one in army.units)
        )

    camps = {
        side: replace(camp, army=renamed(camp.army), earlier=tuple(map(renamed, camp.earlier)))
        for side, camp in interlude.camps.items()
    }
    return replace(interlude, camps=camps)
