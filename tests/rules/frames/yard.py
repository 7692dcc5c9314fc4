"""Shorthand for the tests of frames."""

from game.engine.commands import every_option
from game.engine.state import Command
from game.files.saves.format import Players, Saved, decode_save, encode_save
from game.plugin.registry import rule_set
from tests.kit import begin, scenario, start_of, throw, unit

FRAMES = rule_set("frames")


def blue(name, at=None, frames=4, systems="", **keys):
    return unit(name, "blue", at, frames=frames, systems=systems.split(), **keys)


def red(name, at=None, frames=4, systems="", **keys):
    return {**blue(name, at, frames, systems, **keys), "side": "red"}


def made(units, terrain=None, size=(26, 14), **keys):
    return scenario("frames", units, terrain, size, **keys)


def fight(units, terrain=None, **keys):
    return begin(made(units, terrain, **keys), typed=True)


def forecast(units, terrain=None, spot=False, **keys):
    """The first squad attacks or spots the last."""
    position = start_of(made(units, terrain, **keys))
    squad, target = (position.units[units[place]["id"]] for place in (0, -1))
    return (FRAMES.analysis.other_odds["spot"] if spot else FRAMES.analysis.odds)(position, squad, target)


def asked(battle):
    """The view of the side that has to decide."""
    return battle.view(battle.sides_to_act[0])


def do(battle, verb, name="", aim=None, faces=(), choice=""):
    """`aim` is a cell or a target. The faces have to be exactly those that are asked for."""
    cell, target = (None, aim) if isinstance(aim, str) else (aim, "")
    battle.submit(battle.sides_to_act[0], Command(verb, name, choice, cell, target))
    throw(battle, *faces)
    assert not faces or battle.faces_needed is None
    return battle.state.units


def in_turn(battle):
    return sorted({option.unit for option in every_option(asked(battle)) if not option.standing} - {""})


def cells(battle, name=""):
    return {cell for o in every_option(asked(battle)) if o.unit == name for cell in o.cells or ()}


def sit_out(battle):
    """Every squad that is left does nothing this round."""
    while asked(battle).step.name == "activation":
        do(battle, "end", in_turn(battle)[0])


def next_round(battle):
    sit_out(battle)
    do(battle, "leave")
    do(battle, "leave")


def reloaded(battle):
    return decode_save(encode_save(Saved(battle, Players({"blue": "human", "red": "human"}))).decode()).battle
