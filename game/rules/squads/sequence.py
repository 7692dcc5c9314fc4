"""The round, in the order of the sequence of play.

A turn's steps name the side that is playing it. Without the initiative rule they name none, and both play.
"""

from functools import partial

from game.engine.marches import MARCH, keep_marches
from game.engine.rounds import begin_round, end_round, result_after_round, settle_objectives
from game.engine.state import Step
from game.rules.squads import assault, bailing_out, nerve, openings
from game.rules.squads.casualties import fire_together
from game.rules.squads.declarations import ATTACKS, EVADE, FIRE
from game.rules.squads.fire import out_of_reach, shot
from game.rules.squads.moves import MOVES, cannot_move, carry_out_moves, in_contact
from game.rules.squads.units import SquadsPlay, Troops, is_surprised, surprise_track


def _playing(play: SquadsPlay) -> tuple[str, ...]:
    return (play.step.side,) if play.step.side else play.setup.side_ids


def _in_turn(play: SquadsPlay) -> list[Troops]:
    """A surprised side's rallies and tests wait for its first real turn."""
    return [unit for side in _playing(play) for unit in play.army(side) if not is_surprised(play, unit)]


def start_round(play: SquadsPlay) -> None:
    begin_round(play)
    if play.round == 1 and play.tables.surprise:
        openings.roll_for_surprise(play)
    if play.round > 1 and play.tables.initiative:
        openings.roll_for_initiative(play)
    play.then("turns")


def order_turns(play: SquadsPlay) -> None:
    play.then(
        *(Step("turn", side) for side in (openings.turn_order(play) if play.tables.initiative else [""]))
    )
    play.then("end of round")


def start_turn(play: SquadsPlay) -> None:
    for unit in _in_turn(play):
        play.change(unit, pace="", evading=False)
    for unit in _in_turn(play):
        if unit.broken:
            nerve.rally(play, unit)
    for unit in _in_turn(play):
        nerve.under_fire(play, unit)
    side, sides = play.step.side, _playing(play)
    play.then(Step("marches", side), *(Step("moves", one) for one in sides), Step("move", side))
    play.then(*(Step("attacks", one) for one in sides), Step("fire", side))


def review_marches(play: SquadsPlay) -> None:
    """A march ends when the unit is fired on or cannot move, or has an enemy to attack."""
    for side in _playing(play):
        keep_marches(play, side, partial(_halts, play))


def _halts(play: SquadsPlay, unit: Troops) -> bool:
    return bool(unit.fired_on_by or cannot_move(play, unit)) or in_contact(
        play.view(unit.side), unit, unit.cell
    )


def _forget_fire(play: SquadsPlay) -> None:
    for unit in _in_turn(play):
        play.change(unit, fired_on_by=(), support_fire=False)


def move(play: SquadsPlay) -> None:
    carry_out_moves(play, _playing(play))
    _forget_fire(play)
    for side in _playing(play):
        play.set_orders(side, play.orders(side, MARCH))


def fire(play: SquadsPlay) -> None:
    orders = [order for side in _playing(play) for order in play.orders(side)]
    for order in orders:
        if order.verb == EVADE:
            play.say(play.change(play.units[order.unit], evading=True), " evades.")
    pairs = [(order.unit, order.target) for order in orders if order.verb == FIRE]
    for together in [[pair] for pair in pairs] if play.tables.initiative else [pairs]:
        _fire_together(play, together)
    play.then(*(Step("fight on", unit=unit.id, target=unit.locked_with) for unit in _still_fighting(play)))
    play.then(
        *(Step(assault.ASSAULT, unit=o.unit, target=o.target) for o in orders if o.verb == assault.ASSAULT)
    )
    play.then(Step("end of turn", play.step.side))


def _fire_together(play: SquadsPlay, names: list[tuple[str, str]]) -> None:
    shots = []
    for unit, target in ((play.units[one], play.units[other]) for one, other in names):
        if target.fate or out_of_reach(play, unit, target):  # where losses land at once, it may be gone
            play.say(unit, " has lost its target.")
        else:
            shots.append(shot(play, unit, target))
    for name, tests in fire_together(play, shots).items():
        nerve.take_casualty_tests(play, play.units[name], tests)


def _still_fighting(play: SquadsPlay) -> list[Troops]:
    """Of each locked pair, the one that assaulted; the first side's, if both did."""
    first = play.setup.side_ids[0]
    locked = (unit for unit in _in_turn(play) if unit.locked_with and not unit.defending)
    return [unit for unit in locked if unit.side == first or play.units[unit.locked_with].defending]


def end_turn(play: SquadsPlay) -> None:
    if play.tables.initiative:  # then only fire since this turn counts, and not that met in its assaults
        _forget_fire(play)
    for side in _playing(play):
        play.set_orders(side, play.orders(side, MARCH))


def finish_round(play: SquadsPlay) -> None:
    for side in play.setup.side_ids:
        play.set_track(surprise_track(side), 0)
    settle_objectives(play, _holds_ground)
    if (result := result_after_round(play)) and (calls := bailing_out.calls(play, result)):
        play.then(*calls, "end of round")
    else:
        end_round(play, "start", _holds_ground)


def _holds_ground(unit: Troops) -> bool:
    return not unit.broken


STEPS = {
    "start": start_round,
    "turns": order_turns,
    "turn": start_turn,
    "in the open": nerve.in_the_open,
    "marches": review_marches,
    "move": move,
    "fire": fire,
    assault.ASSAULT: assault.assault,
    "fight on": assault.fight_on,
    "escape": assault.escape,
    "take the cell": assault.take_the_cell,
    "count the cost": assault.count_the_cost,
    "end of turn": end_turn,
    "end of round": finish_round,
}
DECISIONS = {
    "initiative": openings.SEIZE_THE_INITIATIVE,
    "moves": MOVES,
    "attacks": ATTACKS,
    "overwhelming fire": nerve.OVERWHELMING_FIRE,
    "surrender or rout": assault.SURRENDER_OR_ROUT,
    "bailed out": bailing_out.WHAT_BECAME_OF_THEM,
}
