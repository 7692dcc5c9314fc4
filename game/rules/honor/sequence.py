"""The round, in the order of the sequence of play."""

from msgspec.structs import asdict

from game.board.grid import cell_name
from game.engine.marches import MARCH, keep_marches, open_part
from game.engine.rounds import begin_round, end_round
from game.engine.state import Command
from game.rules.honor import champions, combat, mines
from game.rules.honor.attacks import left_to_right
from game.rules.honor.declarations import ATTACKS
from game.rules.honor.merging import complete_merges
from game.rules.honor.movement import closed_to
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
from game.rules.honor.units import Battalion, HonorPlay, day


def start_round(play: HonorPlay) -> None:
    begin_round(play)
    for side in play.setup.side_ids:
        # A rest under way goes on unless the player says otherwise, as a march does.
        rests = [Command(REST, unit.id, slot=main_slot(unit)) for unit in play.army(side) if unit.resting]
        play.set_orders(side, [*play.orders(side), *rests])
    play.ask_both("orders")
    play.then("moves")
    play.ask_both("attacks")
    play.then("first strikes", "other attacks", "end of round")


def carry_out_orders(play: HonorPlay) -> None:
    # A passenger goes just before its vessel, so that it lands from where the vessel stood.
    units = sorted(
        (unit for unit in play.units.values() if unit.in_play),
        key=lambda unit: (left_to_right(play, unit), not unit.aboard),
    )
    for unit in units:
        _prepare(play, unit)
    champions.change_battalions(play)
    for unit in units:  # first, so that no vessel sails without its passenger
        if order := play.order(unit, BOARD):
            vessel = play.units[order.target]
            play.say(play.change(unit, at=None, aboard=vessel.id), " boards ", vessel, ".")
    for unit in units:
        if order := play.order(unit, LAND):
            _land(play, unit, order)
        elif order := play.order(unit, MOVE, MARCH, JET):
            _move(play, play.units[unit.id], order)
    mines.start_rescues(play, {unit.id: unit for unit in units})
    play.keep_orders(MARCH)


def _prepare(play: HonorPlay, unit: Battalion) -> None:
    """Everything that an order settles before anyone moves."""
    before = unit.champions
    unit = play.change(unit, champions=champions.with_roles(play, unit).champions)
    for old, new in zip(before, unit.champions, strict=True):
        if old.role != new.role:
            play.say(f"{new.name} of ", unit, f" turns to {new.role}.")
    if play.order(unit, HURRY):
        unit = combat.spend_points(play, unit, 1, "+1 movement")
    if play.order(unit, RALLY):
        unit = play.change(unit, force=unit.force + 1, rallied_on=day(play))
        unit = combat.spend_points(play, unit, 1, "1 force back")
    if play.order(unit, ABANDON):
        unit = play.change(unit, **asdict(without_guns(play, unit)))
        play.say(unit, f" abandons its guns, and fights on at {unit.offense}.")
    resting, merge = bool(play.order(unit, REST)), play.order(unit, MERGE)
    receiver = merge.target if merge else ""
    play.change(unit, resting=resting, rounds_rested=unit.rounds_rested * resting, merging_into=receiver)


def _land(play: HonorPlay, unit: Battalion, order: Command) -> None:
    if order.path[-1] in play.occupants:
        play.say(unit, " finds its landing place taken, and stays aboard.")
    else:
        play.say(play.change(unit, at=order.path[-1], aboard=""), f" lands at {cell_name(order.path[-1])}.")


def _move(play: HonorPlay, unit: Battalion, order: Command) -> None:
    """A unit whose way has closed stops in the last free cell of its path."""
    if order.verb == JET:
        unit = play.change(unit, charges=unit.charges - 1)
        path = order.path
        while path and (path[-1] in play.occupants or closed_to(play.land, unit, path[-1])):
            path = path[:-1]
    else:
        path = open_part(play, unit, order.path)
    unit = play.move(unit, path)
    if path == order.path:
        verb = {MOVE: "moves", MARCH: "marches", JET: "jets"}[order.verb]
        play.say(unit, f" {verb} to {cell_name(unit.cell)}.")
    else:
        play.say(unit, f" finds its way closed, and stops at {cell_name(unit.cell)}.")


def finish_round(play: HonorPlay) -> None:
    engaged = combat.engaged(play)
    champions.settle_in(play)
    mines.complete_rescues(play)
    complete_rests(play, engaged)
    complete_merges(play, engaged)
    for side in play.setup.side_ids:
        keep_marches(
            play, side, lambda unit: unit.id in engaged or bool(play.enemies_beside(unit.side, unit.cell))
        )
    mines.give_up_the_trapped(play)
    end_round(play, "start", mines.is_free)


STEPS = {
    "start": start_round,
    "moves": carry_out_orders,
    "first strikes": combat.first_strikes,
    "other attacks": combat.other_attacks,
    "end of round": finish_round,
}
DECISIONS = {"orders": ORDERS, "attacks": ATTACKS, "collapse": mines.COLLAPSE}
