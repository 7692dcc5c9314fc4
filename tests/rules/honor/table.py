"""Shorthand for honor's tests."""

from game.engine.state import Command
from game.plugin.registry import rule_set
from tests.kit import begin, scenario, seal, start_of, throw, unit

HONOR = rule_set("honor")
COMMANDER = [{"name": "Vale", "role": "command", "command": "4D+2", "tactics": "3D+1"}]


def blue(name, at=None, **keys):
    return unit(name, "blue", at, **keys)


def red(name, at=None, **keys):
    return unit(name, "red", at, **keys)


def made(units, terrain=None, **keys):
    """Each side gets a bystander in a far corner, so that a loss does not end the battle."""
    return scenario("honor", [*units, blue("b-far", (0, 8)), red("r-far", (11, 8))], terrain, **keys)


def fight(units, terrain=None, **keys):
    return begin(made(units, terrain, **keys), typed=True)


def odds(units, terrain=None, **keys):
    """The first unit attacks the last, and any others support it."""
    position = start_of(made(units, terrain, **keys))
    lead, *others, target = (position.units[one["id"]] for one in units)
    return HONOR.analysis.odds(position, lead, target, others)


def totals(forecast):
    return {part.name: part.total for part in forecast.sums}


def move(name, cell, verb="move"):
    return Command(verb, name, cell=cell)


def attack(name, target):
    return Command("attack", name, target=target)


def play_round(battle, orders=(), attacks=(), faces=()):
    """Commands go to whichever side owns their unit."""
    for decision, commands in (("orders", orders), ("attacks", attacks)):
        owned = [[c for c in commands if battle.state.units[c.unit].side == side] for side in ("blue", "red")]
        seal(battle, decision, *owned)
    throw(battle, *faces)
    assert battle.faces_needed is None
    return battle.state.units
