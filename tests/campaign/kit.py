"""Small campaigns for the tests, written as files."""

from random import Random

import tomlkit

from game.board.board import Board
from game.board.grid import Grid
from game.campaign import progress
from game.campaign.file import read_campaign
from game.engine.commands import RESIGN
from game.engine.endings import end_battle, victory_for
from game.files.base.disk import write_all
from game.files.maps.writer import map_with_tiles
from game.plugin.registry import rule_set

SIDES = [{"id": "blue"}, {"id": "red"}]


def own(name, at, /, **keys):
    return {"id": name, "side": "blue", "at": list(at), **keys}


def foe(name, at, /, **keys):
    return {"id": name, "side": "red", "at": list(at), **keys}


def carried(name, at, /, **keys):
    return own(name, at, carried=True, **keys)


def write(folder, battles, rules="honor", **terms):
    """Write a campaign, and return its path. Each battle's entry has its scenario's keys under "holds"."""
    if not (folder / "map.tmx").exists():
        write_all(map_with_tiles(Board.blank(Grid.SQUARE, 14, 8), folder / "map.tmx", {}))
    entries = []
    for battle in battles:
        entry = {"scenario": f"{battle['id']}.toml", **battle}
        if scenario := entry.pop("holds", None):
            data = {"rules": rules, "map": "map.tmx", "rounds": 3, "sides": SIDES, **scenario}
            (folder / entry["scenario"]).write_text(tomlkit.dumps(data))
        entries.append(entry)
    (path := folder / "road.toml").write_text(
        tomlkit.dumps({"title": "Road", "side": "blue", **terms, "battles": entries})
    )
    return path


def two_battles(folder, rules, **terms):
    """Write a campaign of a random force that fights twice, the second time from a deployment place."""
    support, first, second = rule_set(rules).forces, {}, {}
    entries = [one for one in support.random_entries(Random(4)) if "vessel" not in one.get("abilities", ())]
    if support.random_force:
        (folder / "force.toml").write_text(tomlkit.dumps(support.random_force(Random(4))))
        first["sides"] = [side | {"force": "force.toml"} for side in SIDES]
        second["sides"] = [SIDES[0], first["sides"][1]]
    foes = [foe(f"foe-{n}", (9 + n // 8, n % 8), **entry) for n, entry in enumerate(entries)]
    first["units"] = [own(f"own-{n}", (4 - n // 8, n % 8), **entry) for n, entry in enumerate(entries)] + foes
    camp = {"id": "camp", "cells": [[x, y] for x in range(3) for y in range(8)], "deploy": ["blue"]}
    second |= {"units": foes, "places": [camp]}
    return write(
        folder, [{"id": "one", "next": "two", "holds": first}, {"id": "two", "holds": second}], rules, **terms
    )


def begun(path, seed=1, **players):
    plan = read_campaign(path).plan
    return progress.begin(plan, dict.fromkeys(plan.side_names, "human") | players, seed)


def fought(campaign, loser="red", edit=None, resigns=False):
    """Return a campaign after its next battle, in which a referee makes an edit and a side loses."""
    battle = progress.next_battle(campaign)
    if edit:
        battle.apply_edit(edit)
    if battle.state.result is None and resigns:
        battle.submit(loser, RESIGN)
    elif battle.state.result is None:
        winner = next(side for side in battle.setup.side_ids if side != loser)
        battle.apply_edit(lambda context: end_battle(context, victory_for(battle.setup, winner, "so ruled")))
    return progress.after_battle(campaign, battle)


def killing(*names, fate="destroyed"):
    return lambda context: [context.remove_unit(context.units[name], fate) for name in names]
