"""The round, in the order of the sequence of play.

A turn's steps name the side that is playing it. Without the initiative rule they name none, and both play.
"""

from functools import partial

from game.engine.events import Callout
from game.engine.log_redaction import Verb
from game.engine.state import Step
from game.rulekit import hazards
from game.rulekit.rounds import begin_round, end_round, pause_for_events
from game.rulekit.sealed_moves import MARCH, keep_marches
from game.rulekit.victory import result_after_round, settle_objectives
from game.rules.squads import assault, bailing_out, initiative, morale_effects
from game.rules.squads.casualties import fire_together
from game.rules.squads.declarations import ATTACKS, EVADE, FIRE
from game.rules.squads.fire import out_of_reach, shot
from game.rules.squads.move_phase import MOVES, cannot_move, carry_out_moves, in_contact
from game.rules.squads.units import SquadsContext, Troops, TurnOrder, is_surprised


def _playing(context: SquadsContext) -> tuple[str, ...]:
    return (context.step.side,) if context.step.side else context.sides_playing


def _in_turn(context: SquadsContext) -> list[Troops]:
    """Return the units that play this turn. A surprised side's rallies and tests wait for a real one."""
    return [
        unit
        for side in _playing(context)
        for unit in context.units_in_play(side)
        if not is_surprised(context, unit)
    ]


def start_round(context: SquadsContext) -> None:
    begin_round(context)
    if context.is_over:
        return
    if context.round == 1 and context.tables.surprise:
        initiative.roll_for_surprise(context)
    if context.round > 1 and context.tables.initiative:
        initiative.roll_for_initiative(context)
    context.push("turns")


def order_turns(context: SquadsContext) -> None:
    sides = initiative.turn_order(context) if context.tables.initiative else [""]
    context.push(*(Step("turn", side) for side in sides), "hazards", "end of round")


def start_turn(context: SquadsContext) -> None:
    if context.step.side in context.state.story.out:
        return
    for unit in _in_turn(context):
        context.update_unit(unit, pace="", evading=False)
    for unit in _in_turn(context):
        if unit.broken:
            morale_effects.rally(context, unit)
    for unit in _in_turn(context):
        morale_effects.under_fire(context, unit)
    side, sides = context.step.side, _playing(context)
    context.push(Step("marches", side), *(Step("moves", one) for one in sides), Step("move", side), "events")
    context.push(*(Step("attacks", one) for one in sides), Step("fire", side))


def review_marches(context: SquadsContext) -> None:
    """End the marches of units that were fired on, cannot move, or have an enemy to attack."""
    for side in _playing(context):
        keep_marches(context, side, partial(_halts, context))


def _halts(context: SquadsContext, unit: Troops) -> bool:
    return bool(unit.fired_on_by or cannot_move(context, unit)) or in_contact(
        context.view(unit.side), unit, unit.cell
    )


def _forget_fire(context: SquadsContext) -> None:
    for unit in _in_turn(context):
        context.update_unit(unit, fired_on_by=(), support_fire=False)


def move(context: SquadsContext) -> None:
    carry_out_moves(context, _playing(context))
    _forget_fire(context)
    for side in _playing(context):
        context.set_orders(side, context.orders(side, MARCH))


def fire(context: SquadsContext) -> None:
    orders = [order for side in _playing(context) for order in context.orders(side)]
    for order in orders:
        if order.verb == EVADE:
            context.log(
                context.update_unit(context.units[order.unit], evading=True),
                Verb(" [evades]."),
                callouts=[Callout(order.unit, "Evades")],
            )
    pairs = [(order.unit, order.target) for order in orders if order.verb == FIRE]
    for together in [[pair] for pair in pairs] if context.tables.initiative else [pairs]:
        _fire_together(context, together)
    for unit in _still_fighting(context):
        context.push(Step("fight on", unit=unit.id, target=unit.locked_with))
    for order in orders:
        if order.verb == assault.ASSAULT:
            context.push(Step(assault.ASSAULT, unit=order.unit, target=order.target))
    context.push(Step("end of turn", context.step.side))


def _fire_together(context: SquadsContext, names: list[tuple[str, str]]) -> None:
    shots = []
    for unit, target in ((context.units[one], context.units[other]) for one, other in names):
        if target.fate or out_of_reach(context, unit, target):  # where losses land at once, it may be gone
            context.log(unit, Verb(" [has] lost [its] target."))
        else:
            shots.append(shot(context, unit, target))
    for name, tests in fire_together(context, shots).items():
        morale_effects.take_casualty_tests(context, context.units[name], tests)


def _still_fighting(context: SquadsContext) -> list[Troops]:
    """Return, of each locked pair, the one that assaulted; the earlier side's, if both did."""
    rank = context.setup.side_ids.index
    locked = (unit for unit in _in_turn(context) if unit.locked_with and not unit.defending)
    pairs = ((unit, context.units[unit.locked_with]) for unit in locked)
    return [unit for unit, other in pairs if other.defending or rank(unit.side) < rank(other.side)]


def end_turn(context: SquadsContext) -> None:
    if context.tables.initiative:  # then only fire since this turn counts, and not that met in its assaults
        _forget_fire(context)
    for side in _playing(context):
        context.set_orders(side, context.orders(side, MARCH))
    pause_for_events(context)


def finish_round(context: SquadsContext) -> None:
    context.set_public(TurnOrder(order=context.public(TurnOrder).order))
    settle_objectives(context, _holds_ground)
    # Where events may change the result, `bailing_out.settle` makes the calls as the battle ends.
    result = None if context.setup.script.events else result_after_round(context)
    if result and (calls := bailing_out.calls(context, result)):
        context.push(*calls, "end of round")
    else:
        end_round(context, "start", _holds_ground)


def _holds_ground(unit: Troops) -> bool:
    return not unit.broken


STEPS = {
    "start": start_round,
    "turns": order_turns,
    "turn": start_turn,
    "in the open": morale_effects.in_the_open,
    "marches": review_marches,
    "move": move,
    "events": pause_for_events,
    "fire": fire,
    assault.ASSAULT: assault.assault,
    "fight on": assault.fight_on,
    "escape": assault.escape,
    "take the cell": assault.take_the_cell,
    "count the cost": assault.count_the_cost,
    "end of turn": end_turn,
    "hazards": hazards.harm_units,
    "end of round": finish_round,
}
DECISIONS = {
    "initiative": initiative.SEIZE_THE_INITIATIVE,
    "moves": MOVES,
    "attacks": ATTACKS,
    "overwhelming fire": morale_effects.OVERWHELMING_FIRE,
    "surrender or rout": assault.SURRENDER_OR_ROUT,
    "bailed out": bailing_out.WHAT_BECAME_OF_THEM,
}
RULE_IDS = {
    "hazards": hazards.RULE,
    "start": "optional-rules",
    "initiative": "optional-rules",
    **dict.fromkeys(("turn", "overwhelming fire", "in the open"), "morale"),
    "move": "the-round",
    "fire": "fire",
    **dict.fromkeys(("assault", "fight on", "escape", "take the cell", "count the cost"), "assault"),
    **dict.fromkeys(("surrender or rout", "bailed out"), "assault"),
}
