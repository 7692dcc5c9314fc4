"""Skirmish: a whole rule set for Defilade, and a computer player. rules.md has the rules."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

import defilade
from defilade import plugin as p


class SkirmishTables(p.Tables, frozen=True, kw_only=True):
    """The shape of rules.toml."""

    terrain: dict[str, p.Terrain]
    move: int
    range: int
    needs: int
    cover: int
    luck: int


class FighterEntry(p.Entry, frozen=True, kw_only=True):
    """A fighter as a scenario writes it."""

    health: Annotated[int, Meta(ge=1, le=9)] = 3


class Fighter(p.Unit, frozen=True, kw_only=True):
    """A fighter in battle."""

    health: int
    has_acted: bool = False


class Luck(p.PrivateState, Struct, frozen=True):
    """A side's secret."""

    spent: int = 0


Position = p.Position[Fighter, SkirmishTables]
View = p.View[Fighter, SkirmishTables]
Context = p.StepContext[Fighter, SkirmishTables]


def start_round(context: Context) -> None:
    p.begin_round(context)
    for unit in list(context.units.values()):
        context.update_unit(unit, has_acted=False)
    context.push(*(p.Step("turn", side) for side in context.sides_playing), "end of round")


def moves(view: View, unit: Fighter) -> Iterator[p.Option]:
    if not unit.has_acted:
        routes = view.free_routes(p.MovementCosts.cached(view.land), unit, view.tables.move)
        yield p.Option("move", p.Offer("Move", direct=True), unit.id, cells=routes)


def why_no_shot(position: Position, unit: Fighter, target: Fighter) -> str | None:
    if position.distance(unit, target) > position.tables.range:
        return f"{target.name} is out of range."
    return position.why_unseen(unit, target)


def shots(view: View, unit: Fighter) -> Iterator[p.Option]:
    if not unit.has_acted:
        targets = {enemy.id: why_no_shot(view, unit, enemy) for enemy in view.enemies(unit.side)}
        yield p.Option("shoot", p.Offer("Shoot", direct=True, style="attack"), unit.id, targets=targets)
        if left := view.tables.luck - view.private(unit.side, Luck).spent:
            offer = p.Offer(f"Lucky shot ({left})…", style="attack")
            yield p.Option("shoot", offer, unit.id, choice="lucky", targets=targets)


def end_turn(view: View) -> Iterator[p.Option]:
    yield p.Option("end", p.Offer("End turn", finishes=True))


def roll_harm(position: Position, unit: Fighter, target: Fighter, dice: p.Dice) -> int:
    """Return the health that a shot takes. Play and the odds both use this."""
    covered = p.common_cover(position.land, p.sight_line(position.land, unit.cell, target.cell))
    needs = position.tables.needs + (position.tables.cover if covered else 0)
    return 1 if dice.roll(p.Roll(f"To hit ({needs}+)", p.Total(2), unit.side)) >= needs else 0


def shoot(context: Context, unit: Fighter, target: Fighter, lucky: bool) -> None:
    context.trace_fire(unit, target, "direct")
    harm = roll_harm(context, unit, target, context.dice)
    if lucky:
        context.set_private(unit.side, Luck(context.private(unit.side, Luck).spent + 1))
        harm = harm or roll_harm(context, unit, target, context.dice)
    event = p.Attacked((unit.id,), target.id, harm)
    context.log(unit, p.Verb(" [hits] " if harm else " [misses] "), target, ".", event=event, rule="shooting")
    if context.update_unit(target, health=target.health - harm).health == 0:
        context.log(target, p.Verb(" [falls]."), event=p.Lost(target.id), rule="shooting")
        context.remove_unit(target, "fallen")


def resolve_turn(context: Context, command: p.Command) -> None:
    if command.verb == "end":
        return
    unit = context.update_unit(context.units[command.unit], has_acted=True)
    if command.verb == "move":
        path = p.open_part(context, unit, command.path)  # it stops short of an unseen enemy
        context.log(context.move(unit, path), p.Verb(" [moves]."))
    else:
        shoot(context, unit, context.units[command.target], command.choice == "lucky")
    if not p.end_if_wiped_out(context):
        context.push(p.Step("turn", unit.side))


def odds(position: Position, unit: Fighter, target: Fighter, others: Sequence[Fighter] = ()) -> p.AttackOdds:
    if why := why_no_shot(position, unit, target):
        raise p.Refusal(why)
    chances = p.tabulate(lambda dice: roll_harm(position, unit, target, dice))
    return p.AttackOdds(f"{unit.name} shoots", (), (p.OddsChart("Health lost", chances, target.side),))


TURN = p.Decision[Fighter, SkirmishTables](
    title="Turn",
    prompt=lambda view: "Click a fighter, then a cell or an enemy.",
    for_units={"move": moves, "shoot": shots},
    for_side={"end": end_turn},
    resolve=resolve_turn,
    waiting=lambda view: [unit for unit in view.units_on_board(view.side) if not unit.has_acted],
)

RULES = p.RuleSet[Fighter, SkirmishTables](
    name="skirmish",
    title="Skirmish: a few fighters",
    folder=Path(__file__).parent,
    mechanics=p.Mechanics(
        unit_type=Fighter,
        tables_type=SkirmishTables,
        strength=lambda unit: unit.health,
        steps={"start": start_round, "end of round": lambda context: p.end_round(context, "start")},
        decisions={"turn": TURN},
        rule_ids={"turn": "turns"},
        private_type=Luck,
    ),
    schema=p.ScenarioSchema(
        entry_type=FighterEntry,
        make_unit=lambda entry, common, setup: Fighter(**asdict(common), health=entry.health),
    ),
    analysis=p.Analysis(odds=odds),  # optional, as are all the other parts
)


def reckless(view: defilade.View) -> list[defilade.Command]:
    """Attack if possible, and otherwise give the last command listed. It plays under any rule set."""
    commands = view.commands()
    return [next((command for command in commands if command.target), commands[-1])]
