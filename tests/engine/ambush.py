"""A tiny rule set that needs what honor does not: open turns, hidden units and interrupts.

Sides alternate. A scout steps to a neighbouring cell, or fells the forest there. Stepping next to a
hidden enemy interrupts the turn: that enemy may shoot, which reveals it.
"""

from pathlib import Path

from msgspec.structs import asdict

from game.board.paths import Route
from game.board.terrain import Stack, Terrain
from game.dice.pools import Total
from game.dice.sources import Roll
from game.engine.decisions import Decision, Offer, Option
from game.engine.mechanics import Mechanics
from game.engine.setup import Tables
from game.engine.state import Step, Unit
from game.plugin.ruleset import RuleSet
from game.plugin.schema import Entry, ScenarioSchema
from game.rulekit.rounds import begin_round, end_round


class AmbushTables(Tables, frozen=True, kw_only=True):
    terrain: dict[str, Terrain]
    hits_on: int


class ScoutEntry(Entry, frozen=True, kw_only=True):
    hidden: bool = False


def start(context):
    begin_round(context)
    context.ask_all("turn")
    context.push("end")


def near(view, unit, wanted):
    return {cell: Route((cell,), 1) for cell in view.setup.board.neighbours(unit.at) if wanted(cell)}


def step(view, unit):
    yield Option(
        "step", Offer("Step"), unit.id, cells=near(view, unit, lambda cell: cell not in view.occupants)
    )


def fell(view, unit):
    yield Option(
        "fell",
        Offer("Fell"),
        unit.id,
        cells=near(view, unit, lambda cell: "forest" in view.land[cell].terrain),
    )


def take_turn(context, command):
    if command.verb == "fell":
        context.set_ground(command.cell, Stack())
    elif command.cell not in context.occupants:
        unit = context.move(context.units[command.unit], command.path)
        for enemy in context.enemies_beside(unit.side, unit.at):
            if enemy.hidden:
                context.push(Step("ambush", enemy.side, enemy.id, unit.id))


def spring(context, command):
    shooter, target = context.units[context.step.unit], context.units[context.step.target]
    if command.verb == "wait":
        context.log(shooter, " lies low.")
        return
    shooter = context.update_unit(shooter, hidden=False)
    hit = context.dice.roll(Roll("Ambush", Total(2), shooter.side)) >= 2 * context.tables.hits_on
    context.log(shooter, " hits " if hit else " misses ", target)
    if hit:
        context.remove_unit(target, "shot")


MECHANICS = Mechanics(
    unit_type=Unit,
    tables_type=AmbushTables,
    strength=lambda unit: 1,
    reveals_hidden_units=True,
    steps={"start": start, "end": lambda context: end_round(context, "start")},
    decisions={
        "turn": Decision(
            title="Turn",
            prompt=lambda view: "Step.",
            for_units={"step": step, "fell": fell},
            resolve=take_turn,
        ),
        "ambush": Decision(
            title="Ambush",
            prompt=lambda view: "Shoot?",
            for_side={
                verb: lambda view, verb=verb: [Option(verb, Offer(verb))] for verb in ("shoot", "wait")
            },
            resolve=spring,
        ),
    },
)
AMBUSH = RuleSet(
    name="ambush",
    title="Ambush",
    folder=Path(__file__).with_name("ambush_rules"),
    mechanics=MECHANICS,
    schema=ScenarioSchema(
        entry_type=ScoutEntry,
        make_unit=lambda entry, common, setup: Unit(**asdict(common) | {"hidden": entry.hidden}),
    ),
)
