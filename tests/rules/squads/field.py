"""Shorthand for the tests of squads."""

import dataclasses

from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.events import LogLine
from game.engine.state import Command
from game.plugin.registry import rule_set
from tests.kit import begin, log, scenario, seal, start_of, throw, unit

SQUADS = rule_set("squads")
RIFLES, SMGS = "8 grunts, Cloth, Rifle", "8 grunts, Cloth, SMG"
PASS, FAIL = (6, 6), (1, 1)
# A full squad's volley, as the faces to type.
RIFLES_MISS, AUTOMATICS_MISS = (1,) * 8, (1,) * 14


def _entry(name, side, at, squad, keys):
    what = {"squad": squad} if isinstance(squad, str) else {"character": {"weapon": "Rifle", **squad}}
    return {**unit(name, side, at, **what, **keys), "name": name}


def blue(name, at=None, squad=RIFLES, **keys):
    """A squad or, given a table, a character."""
    return _entry(name, "blue", at, squad, keys)


def red(name, at=None, squad=RIFLES, **keys):
    return _entry(name, "red", at, squad, keys)


def made(units, terrain=None, **keys):
    """Each side gets a harmless bystander far away, so that a loss does not end the battle."""
    far = [blue("b-far", (0, 29), "1 rabble, Blade"), red("r-far", (29, 29), "1 rabble, Blade")]
    return scenario("squads", [*units, *far], terrain, **{"size": (30, 30), **keys})


def altered(scene, states):
    """The scenario with some units starting as the battle might have left them."""
    units = {name: replace(one, **states.get(name, {})) for name, one in scene.start.units.items()}
    return dataclasses.replace(scene, start=replace(scene.start, units=units))


def position(units, terrain=None, states=None, **keys):
    return start_of(altered(made(units, terrain, **keys), states or {}))


def fight(units, terrain=None, states=None, refereed=False, **keys) -> Battle:
    return begin(altered(made(units, terrain, **keys), states or {}), typed=True, refereed=refereed)


def move(name, cell):
    return Command("move", name, cell=cell)


def fire(name, target):
    return Command("fire", name, target=target)


def aim(name, leader):
    return Command("fire", name, leader, target=leader)


def assault(name, target):
    return Command("assault", name, target=target)


def roll(battle, *groups):
    """Type these faces, which must be all that the rules ask for."""
    throw(battle, *(face for group in groups for face in (group if isinstance(group, tuple) else [group])))
    assert battle.faces_needed is None, log(battle)


def attack(battle, blue=(), red=(), dice=()):
    """Nobody moves, and these attacks are made."""
    seal(battle, "moves")
    seal(battle, "attacks", blue, red)
    roll(battle, *dice)
    return battle.state.units


def line(battle, words):
    """The one entry in the log that has these words."""
    (entry,) = (event for event in battle.journal if isinstance(event, LogLine) and words in event.text)
    return entry
