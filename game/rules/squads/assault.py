"""Step 5: assaults, from the morale test to the fall back."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.decisions import Decision, Offer, Option
from game.engine.events import Attacked, Callout, Lost
from game.engine.log_redaction import PrivateText, Verb
from game.engine.state import REFEREE, Command, Step
from game.engine.wording import counted
from game.rulekit.moves import open_part
from game.rules.squads import morale
from game.rules.squads.casualties import (
    Tests,
    fire_together,
    leave_the_field,
    lose_men,
    men_down,
    unlock,
    wound_callout,
    wound_character,
    wounds_in_words,
)
from game.rules.squads.fire import defensive_shot, knock_outs, throw_at_character
from game.rules.squads.melee import approach, beyond_assault, cannot_assault, clash, fighting, hits_taken
from game.rules.squads.morale_effects import fall_back_to_cover, rout, take_casualty_tests, take_test
from game.rules.squads.move_costs import TroopsCosts
from game.rules.squads.units import SURRENDERED, SquadsContext, SquadsView, Troops, weapon_of
from game.rules.squads.wounds import wound

ASSAULT = "assault"


def _strike_off(context: SquadsContext, unit: Troops, target: Troops) -> bool:
    """Use up the unit's order to assault the target, and say whether it had one."""
    order = context.order(unit, ASSAULT)
    if order is None or order.target != target.id:
        return False
    context.set_orders(unit.side, [other for other in context.orders(unit.side) if other is not order])
    return True


def _goes_in(context: SquadsContext, unit: Troops) -> bool:
    if (check := morale.starting_assault(context, unit)) is None:
        callouts = [Callout(unit.id, "Charges", "steady")]
        context.log(unit, Verb(" [goes] in to the assault."), callouts=callouts)
        return True
    passes, fails = ("[goes] in to the assault", "Charges"), ("will not assault, and [stays]", "Balks")
    return take_test(context, unit, check, passes, fails)


def assault(context: SquadsContext) -> None:
    unit, target = context.units[context.step.unit], context.units[context.step.target]
    if not _strike_off(context, unit, target) or unit.fate:
        return
    if why := cannot_assault(context, unit) or beyond_assault(context, unit, target):
        context.log("The assault by ", unit, " is called off.", PrivateText(f" {why}", (unit, target)))
        return
    if not _goes_in(context, unit):
        return
    mutual = (
        not cannot_assault(context, target)
        and _strike_off(context, target, unit)
        and _goes_in(context, target)
    )
    unit = context.move(unit, approach(context, unit, target) or ())
    if target.broken:
        _surrender(context, target)
        context.push(Step("take the cell", unit=unit.id, cell=target.cell))
        return
    pairs = [(target, unit), *([(unit, target)] if mutual else [])]
    shots = [shot for one, other in pairs if (shot := defensive_shot(context, one, other))]
    tests = fire_together(context, shots, " [fires] at the oncoming ")
    standing = [one for one in (unit, target) if _stands(context, one, tests)]
    if len(standing) == 2:
        _fight(context, context.units[unit.id], context.units[target.id], defended=not mutual)
    elif mutual and standing:
        _overrun(context, standing[0], unit if standing[0] is target else target)


def _stands(context: SquadsContext, unit: Troops, tests: Tests) -> bool:
    unit = context.units[unit.id]
    return not unit.fate and take_casualty_tests(context, unit, tests.get(unit.id, {}))


def _overrun(context: SquadsContext, unit: Troops, target: Troops) -> None:
    """End a mutual assault in which fire has stopped one of the two."""
    if context.units[target.id].broken:
        _surrender(context, target)
    context.push(Step("take the cell", unit=unit.id, cell=target.cell))


def fight_on(context: SquadsContext) -> None:
    """Roll again for units that drew last time."""
    unit, target = context.units[context.step.unit], context.units[context.step.target]
    if unit.locked_with == target.id:
        unlock(context, unit)
        _fight(context, context.units[unit.id], context.units[target.id], target.defending)


def _fight(context: SquadsContext, unit: Troops, target: Troops, defended: bool) -> None:
    ours, theirs = fighting(context, unit, False), fighting(context, target, defended)
    context.trace_fire(unit, target, "clash")
    outcome = clash(
        ours.total - theirs.total, ((unit.name, unit.side), (target.name, target.side)), context.dice
    )
    one, other = (
        throw.value + part.total for throw, part in zip(context.dice.throws[-2:], (ours, theirs), strict=True)
    )
    verb = {"win": " [beats] ", "draw": " [draws] with ", "lose": " [is] beaten by "}[outcome]
    loser = {"win": target, "draw": None, "lose": unit}[outcome]
    callout = Callout(loser.id, "Beaten", "setback") if loser else Callout(target.id, "Locked in combat")
    working = f"{ours.working()}; {theirs.working()}."
    context.log(unit, Verb(verb), target, f", {one} to {other}.", working=working, callouts=[callout])

    beaten_characters = (
        [] if loser is None else [one for one in (loser, *context.riders(loser)) if one.is_character]
    )
    tests = _exchange_blows(context, unit, target, loser)
    if loser is None:
        if all([_stands(context, one, tests) for one in (unit, target)]):  # noqa: C419 - both test, whatever the first does
            context.update_unit(unit, locked_with=target.id)
            context.update_unit(target, locked_with=unit.id, defending=defended)
        return
    winner = unit if loser is target else target
    _after_defeat(context, context.units[loser.id])
    context.push(*(Step("escape", unit=one.id) for one in beaten_characters))
    if winner is unit or not defended:
        context.push(Step("take the cell", unit=winner.id, cell=loser.cell))
    context.push(Step("count the cost", unit=winner.id, number=winner.men))


def _exchange_blows(context: SquadsContext, unit: Troops, target: Troops, loser: Troops | None) -> Tests:
    """Roll both sides' hits, from the units as they stood at the roll, and return the tests due."""
    losses, parties = {}, {one.id: [one, *context.riders(one)] for one in (unit, target)}
    for one, other in ((target, unit), (unit, target)):
        for character in (member for member in parties[one.id] if member.is_character):
            if one is loser:
                _hit_character(
                    context, character, other, max(weapon_of(context, m).damage for m in parties[other.id])
                )
            else:
                blow = throw_at_character(context, other, character, loser is None)
                fire_together(context, [blow], " [strikes] at ", hand_to_hand=True)
        if not one.is_character:
            hits = hits_taken(context, one, one is loser)
            context.rolls_for("Hits on ", one)
            losses[one.id] = knock_outs(hits, context.tables.fire.knocked_out_up_to, other.side, context.dice)
            words = Verb(f" [takes] {counted(hits, 'hit')}: {men_down(losses[one.id])}.")
            context.log(one, words, event=Attacked((other.id,), one.id, losses[one.id]))
    return lose_men(context, losses)


def _hit_character(context: SquadsContext, unit: Troops, by: Troops, damage: int) -> None:
    assert unit.body is not None
    assert unit.unhurt is not None
    context.rolls_for("A hit on ", unit)
    body = wound(unit.body, unit.unhurt, 1, damage, by.side, context.dice)
    event = Attacked((by.id,), unit.id, int(bool(body.fate)))
    callouts = [wound_callout(unit, unit.body, body)]
    context.log(unit, f" is hit: {wounds_in_words(unit.body, body)}.", event=event, callouts=callouts)
    wound_character(context, unit, body)


def _after_defeat(context: SquadsContext, unit: Troops) -> None:
    """Test the loser's morale, once for all that its losses would have called for."""
    if unit.fate or unit.is_character:
        return
    passes, fails = ("[keeps] together in defeat", "Falls back"), ("[goes] to pieces in defeat", "Breaks")
    if take_test(context, unit, morale.morale(context, unit), passes, fails):
        fall_back_to_cover(context, unit)
    else:
        context.push(Step("surrender or rout", REFEREE, unit.id))


def _surrender_or_rout(view: SquadsView) -> Iterator[Option]:
    unit, land = view.units[view.asked.unit], view.land
    near = {unit.cell}
    for _ in range(view.tables.assault.surrender_range):
        near |= {cell for one in near for cell in land.board.neighbours(one)}
    refuge = any(land[cell].cover and not land[cell].closed for cell in near - view.occupants.keys())
    calls = [
        Option("call", Offer("It routs"), choice="rout"),
        Option("call", Offer("It surrenders"), choice="surrender"),
    ]
    yield from calls if refuge else reversed(calls)


def _surrender(context: SquadsContext, unit: Troops) -> None:
    callouts = [Callout(unit.id, "Surrenders", "routed")]
    context.log(unit, Verb(" [surrenders]."), event=Lost(unit.id), callouts=callouts)
    leaders = context.riders(unit)
    leave_the_field(context, unit, SURRENDERED)
    if context.step.name == ASSAULT:  # after a fight they are already on the agenda
        context.push(*(Step("escape", unit=leader.id) for leader in leaders))


def _call(context: SquadsContext, call: Command) -> None:
    (rout if call.choice == "rout" else _surrender)(context, context.units[context.step.unit])


def _at_close_quarters(view: SquadsView) -> list[tuple[Troops, Troops]]:
    unit = view.units[view.asked.unit]
    return [(enemy, unit) for enemy in view.enemies_beside(unit.side, unit.at)] if unit.at else []


SURRENDER_OR_ROUT = Decision(
    title="Referee's call",
    prompt=lambda view: f"Will {view.units[view.asked.unit].name} surrender or rout?",
    for_side={"call": _surrender_or_rout},
    resolve=_call,
    about=_at_close_quarters,
)


def escape(context: SquadsContext) -> None:
    """Have a beaten character who is now alone fall back, untested."""
    if (unit := context.units[context.step.unit]).at is not None:
        fall_back_to_cover(context, unit)


def take_the_cell(context: SquadsContext) -> None:
    unit, cell = context.units[context.step.unit], context.step.cell
    steps = TroopsCosts.cached(context.land).steps(unit.at) if unit.at else ()
    if cell is not None and cell in steps and open_part(context, unit, (cell,)):
        context.log(context.move(unit, (cell,)), Verb(" [takes] the ground."))


def count_the_cost(context: SquadsContext) -> None:
    """Take the winner's casualty tests. The step's `number` is how many men it had."""
    unit = context.units[context.step.unit]
    if not unit.fate:
        take_casualty_tests(
            context, unit, morale.casualty_tests(context, replace(unit, men=context.step.number), unit.men)
        )
