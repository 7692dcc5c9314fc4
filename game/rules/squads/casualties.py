"""Rolling fire, and taking men and characters off the field."""

from collections.abc import Sequence

from game.engine.events import Attacked, Callout, Lost
from game.engine.log_redaction import Verb
from game.engine.wording import counted
from game.rulekit.placement import nearest_free_cell
from game.rulekit.target_roll import TargetRoll
from game.rules.squads import morale
from game.rules.squads.fire import Shot, at_character, at_squad
from game.rules.squads.units import KNOCKED_OUT, SquadsContext, Troops, gives_support_fire
from game.rules.squads.wounds import Body

Tests = dict[str, dict[str, TargetRoll]]  # for each squad, its casualty tests by their causes


def men_down(count: int) -> str:
    return f"{counted(count, 'man', 'men') if count else 'nobody'} knocked out"


def wounds_in_words(before: Body, after: Body) -> str:
    changes = [
        f"{name} down from {old} to {new}"
        for name, old, new in zip(Body._fields, before, after, strict=True)
        if old != new
    ]
    return ", ".join(changes) or "no wound"


def wound_callout(unit: Troops, before: Body, after: Body) -> Callout:
    return Callout(unit.id, "Unhurt", "miss") if after == before else Callout(unit.id, "Wounded", "harm")


def fire_together(
    context: SquadsContext, shots: Sequence[Shot], verb: str = " [fires] at ", hand_to_hand: bool = False
) -> Tests:
    """Roll every shot, and only then land the losses. Returns the tests that are now due."""
    lost: dict[str, int] = {}
    bodies: dict[str, Body] = {}
    for shot in shots:
        target = context.units[shot.target.id]
        context.trace_fire(shot.unit, target, "direct")
        if target.body is None or target.unhurt is None:
            harm = at_squad(shot.volley, context.dice)
            lost[target.id], result = lost.get(target.id, 0) + harm, men_down(harm)
            callout = Callout.of_loss(target.id, harm, "No losses")
        else:
            before = bodies.get(target.id, target.body)
            after = bodies[target.id] = at_character(shot.volley, target.unhurt, before, context.dice)
            harm, result = int(bool(after.fate and not before.fate)), wounds_in_words(before, after)
            callout = wound_callout(target, before, after)
        event = Attacked((shot.unit.id,), target.id, harm)
        context.log(
            shot.unit,
            Verb(verb),
            target,
            f": {result}.",
            working=shot.working(),
            event=event,
            callouts=[callout],
        )
        if not hand_to_hand:
            _note_fire(context, shot)
    for name, body in bodies.items():
        wound_character(context, context.units[name], body)
    return lose_men(context, lost)


def _note_fire(context: SquadsContext, shot: Shot) -> None:
    """Note that the target has been fired on; for a leading character, that its squad has."""
    target = context.units[shot.target.aboard or shot.target.id]
    fired_on_by = tuple(dict.fromkeys((*target.fired_on_by, shot.unit.id)))
    support_fire = target.support_fire or gives_support_fire(context, shot.unit)
    context.update_unit(target, fired_on_by=fired_on_by, support_fire=support_fire)


def lose_men(context: SquadsContext, losses: dict[str, int]) -> Tests:
    tests = {}
    for name, count in losses.items():
        unit = context.units[name]
        left = max(unit.men - count, 0)
        tests[name] = morale.casualty_tests(context, unit, left)
        if left:
            context.update_unit(unit, men=left)
        else:
            callouts = [Callout(unit.id, "Wiped out", "killed")]
            context.log(unit, Verb(" [has] nobody left standing."), event=Lost(unit.id), callouts=callouts)
            leave_the_field(context, unit, KNOCKED_OUT, men=0)
    return tests


def wound_character(context: SquadsContext, unit: Troops, body: Body) -> None:
    if not body.fate:
        context.update_unit(unit, body=body)
        return
    callouts = [Callout(unit.id, body.fate.capitalize(), "killed")]
    context.log(unit, f" is {body.fate}.", event=Lost(unit.id), callouts=callouts)
    if unit.aboard:
        context.update_unit(
            context.units[unit.aboard],
            mourns_until=context.round + context.tables.morale.leader_fallen_rounds,
        )
    leave_the_field(context, unit, body.fate, body=body, men=0)


def leave_the_field(context: SquadsContext, unit: Troops, fate: str, **fields: object) -> None:
    """Take a unit out of the battle. Characters with it stay, in its cell or the nearest free one."""
    unit = context.units[unit.id]
    cell = context.cell_of(unit)
    unlock(context, unit)
    riders = [context.update_unit(rider, aboard="") for rider in context.riders(unit)]
    context.remove_unit(unit, fate, broken=False, **fields)
    for rider in riders:
        if (place := nearest_free_cell(context, rider, cell)) is None:
            context.remove_unit(rider, fate)
        else:
            context.update_unit(rider, at=place)


def unlock(context: SquadsContext, unit: Troops) -> None:
    for one in (unit, context.units[unit.locked_with]) if unit.locked_with else ():
        context.update_unit(one, locked_with="", defending=False)
