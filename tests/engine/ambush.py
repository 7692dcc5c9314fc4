"""A tiny rule set that needs what honor does not: open turns, hidden units and interrupts.

Sides alternate. A scout steps to a neighbouring cell, or fells the forest there. Stepping next to a
hidden enemy interrupts the turn: that enemy may shoot, which reveals it.
"""

from dataclasses import replace
from pathlib import Path

from msgspec.structs import asdict

from game.board.paths import Route
from game.board.terrain import Stack, Terrain
from game.dice.pools import Total
from game.dice.sources import Roll
from game.engine.options import Decision, Option
from game.engine.rounds import begin_round, end_round
from game.engine.ruleset import Entry
from game.engine.setup import Tables
from game.engine.state import Step, Unit
from game.rules import rule_set


class AmbushTables(Tables, frozen=True, kw_only=True):
    terrain: dict[str, Terrain]
    hits_on: int


class ScoutEntry(Entry, frozen=True, kw_only=True):
    hidden: bool = False


def start(play):
    begin_round(play)
    play.ask_both("turn")
    play.then("end")


def near(view, unit, wanted):
    return {cell: Route((cell,), 1) for cell in view.setup.board.neighbours(unit.at) if wanted(cell)}


def step(view, unit):
    yield Option("step", "Step", unit.id, cells=near(view, unit, lambda cell: cell not in view.occupants))


def fell(view, unit):
    yield Option(
        "fell", "Fell", unit.id, cells=near(view, unit, lambda cell: "forest" in view.land[cell].terrain)
    )


def take_turn(play, command):
    if command.verb == "fell":
        play.set_ground(command.cell, Stack())
    elif command.cell not in play.occupants:
        unit = play.move(play.units[command.unit], command.path)
        for enemy in play.enemies_beside(unit.side, unit.at):
            if enemy.hidden:
                play.then(Step("ambush", enemy.side, enemy.id, unit.id))


def spring(play, command):
    shooter, target = play.units[play.step.unit], play.units[play.step.target]
    if command.verb == "wait":
        play.say(shooter, " lies low.")
        return
    shooter = play.change(shooter, hidden=False)
    hit = play.dice.roll(Roll("Ambush", Total(2), shooter.side)) >= 2 * play.tables.hits_on
    play.say(shooter, " hits " if hit else " misses ", target)
    if hit:
        play.remove(target, "shot")


AMBUSH = replace(
    rule_set("honor"),  # for the panels, which these tests never show
    name="ambush",
    tables_file=Path(__file__).with_name("ambush.toml"),
    tables_type=AmbushTables,
    entry_type=ScoutEntry,
    unit_type=Unit,
    enlist=lambda entry, common, tables: Unit(**asdict(common) | {"hidden": entry.hidden}),
    flaw=lambda setup, unit: "",
    oddities=lambda position: (),
    strength=lambda unit: 1,
    closed_to=lambda land, unit, cell: "",
    steps={"start": start, "end": lambda play: end_round(play, "start")},
    decisions={
        "turn": Decision(
            title="Turn",
            prompt=lambda view: "Step.",
            for_units={"step": step, "fell": fell},
            carry_out=take_turn,
        ),
        "ambush": Decision(
            title="Ambush",
            prompt=lambda view: "Shoot?",
            for_side={verb: lambda view, verb=verb: [Option(verb, verb)] for verb in ("shoot", "wait")},
            carry_out=spring,
        ),
    },
)
