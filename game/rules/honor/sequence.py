"""The round, in the order of the sequence of play."""

from msgspec.structs import asdict

from game.board.grid import cell_name
from game.engine.log_redaction import Verb
from game.engine.state import Command
from game.rulekit import hazards
from game.rulekit.moves import log_move, open_part
from game.rulekit.rounds import begin_round, end_round, pause_for_events
from game.rulekit.sealed_moves import MARCH, keep_marches
from game.rules.honor import champions, combat, mines
from game.rules.honor.attacks import left_to_right
from game.rules.honor.declarations import ATTACKS
from game.rules.honor.merging import complete_merges
from game.rules.honor.move_costs import why_blocked
from game.rules.honor.orders import (
    ABANDON,
    BOARD,
    HURRY,
    JET,
    LAND,
    MERGE,
    MOVE,
    ORDERS,
    RALLY,
    REST,
    main_slot,
    without_guns,
)
from game.rules.honor.resting import complete_rests
from game.rules.honor.units import Battalion, HonorContext, day


def start_round(context: HonorContext) -> None:
    begin_round(context)
    if context.is_over:
        return
    for side in context.setup.side_ids:
        # A rest under way goes on unless the player says otherwise, as a march does.
        rests = [
            Command(REST, unit.id, slot=main_slot(unit))
            for unit in context.units_in_play(side)
            if unit.resting
        ]
        context.set_orders(side, [*context.orders(side), *rests])
    context.ask_all("orders")
    context.push("moves")
    context.ask_all("attacks")
    context.push("first strikes", "other attacks", "hazards", "end of round")


def carry_out_orders(context: HonorContext) -> None:
    # A passenger goes just before its vessel, so that it lands from where the vessel stood.
    units = sorted(
        (unit for unit in context.units.values() if unit.in_play),
        key=lambda unit: (left_to_right(context, unit), not unit.aboard),
    )
    for unit in units:
        _prepare(context, unit)
    champions.change_battalions(context)
    for unit in units:  # first, so that no vessel sails without its passenger
        if order := context.order(unit, BOARD):
            vessel = context.units[order.target]
            context.log(context.update_unit(unit, at=None, aboard=vessel.id), Verb(" [boards] "), vessel, ".")
    for unit in units:
        if order := context.order(unit, LAND):
            _land(context, unit, order)
        elif order := context.order(unit, MOVE, MARCH, JET):
            _move(context, context.units[unit.id], order)
    mines.start_rescues(context, {unit.id: unit for unit in units})
    context.keep_orders(MARCH)
    pause_for_events(context)


def _prepare(context: HonorContext, unit: Battalion) -> None:
    """Carry out all that a unit's orders settle before anyone moves."""
    before = unit.champions
    unit = context.update_unit(unit, champions=champions.with_roles(context, unit).champions)
    for old, new in zip(before, unit.champions, strict=True):
        if old.role != new.role:
            context.log(
                f"{new.name} of ", unit, f" changes role from {old.role} to {new.role}.", rule="champions"
            )
    if context.order(unit, HURRY):
        unit = combat.spend_points(context, unit, 1, "extra movement")
    if context.order(unit, RALLY):
        unit = context.update_unit(unit, force=unit.force + 1, rallied_on=day(context))
        unit = combat.spend_points(context, unit, 1, "restoring 1 force")
    if context.order(unit, ABANDON):
        unit = context.update_unit(unit, **asdict(without_guns(context, unit)))
        words = Verb(f" [abandons] [its] guns, and [fights] on at {unit.offense}.")
        context.log(unit, words, rule="special-units")
    resting, merge = bool(context.order(unit, REST)), context.order(unit, MERGE)
    receiver = merge.target if merge else ""
    rounds_rested = unit.rounds_rested if resting else 0
    context.update_unit(unit, resting=resting, rounds_rested=rounds_rested, merging_into=receiver)


def _land(context: HonorContext, unit: Battalion, order: Command) -> None:
    if order.path[-1] in context.occupants:
        context.log(unit, Verb(" [finds] [its] landing place taken, and [stays] aboard."))
    else:
        words = Verb(f" [lands] at {cell_name(order.path[-1])}.")
        context.log(context.update_unit(unit, at=order.path[-1], aboard=""), words)


def _move(context: HonorContext, unit: Battalion, order: Command) -> None:
    """Move a unit. If its way has closed, it stops in the last free cell of its path."""
    if order.verb == JET:
        unit = context.update_unit(unit, charges=unit.charges - 1)
        path = order.path
        while path and (path[-1] in context.occupants or why_blocked(context.land, unit, path[-1])):
            path = path[:-1]
    else:
        path = open_part(context, unit, order.path)
    verb = {MOVE: "moves", MARCH: "marches", JET: "jets"}[order.verb]
    log_move(context, context.move(unit, path), unit.at, verb, arrived=path == order.path)


def finish_round(context: HonorContext) -> None:
    engaged = combat.engaged(context)
    champions.settle_in(context)
    mines.complete_rescues(context)
    complete_rests(context, engaged)
    complete_merges(context, engaged)
    for side in context.setup.side_ids:
        keep_marches(
            context,
            side,
            lambda unit: unit.id in engaged or bool(context.enemies_beside(unit.side, unit.cell)),
        )
    mines.give_up_the_trapped(context)
    end_round(context, "start", mines.is_free)


STEPS = {
    "start": start_round,
    "moves": carry_out_orders,
    "first strikes": combat.first_strikes,
    "other attacks": combat.other_attacks,
    "hazards": hazards.harm_units,
    "end of round": finish_round,
}
DECISIONS = {"orders": ORDERS, "attacks": ATTACKS, "collapse": mines.COLLAPSE}
RULE_IDS = {
    "hazards": hazards.RULE,
    "moves": "the-round",
    "first strikes": "attacks",
    "other attacks": "attacks",
    "collapse": "artillery-against-a-mine",
    "end of round": "rest",
}
