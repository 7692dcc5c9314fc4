"""The odds of fire and of an assault before they are made, from the same rolls that play uses."""

from collections.abc import Sequence
from math import prod

from msgspec.structs import replace

from game.dice.odds import follow, regroup
from game.dice.sources import Dice
from game.engine.decisions import Refusal
from game.engine.odds import AttackOdds, OddsChart
from game.engine.wording import clause, counted, percent
from game.rules.squads import morale
from game.rules.squads.fire import (
    Shot,
    at_character,
    body_odds,
    cannot_attack,
    defensive_shot,
    knock_outs,
    loss_odds,
    out_of_reach,
    shot,
    throw_at_character,
)
from game.rules.squads.melee import beyond_assault, cannot_assault, clash_odds, fighting, hits_taken
from game.rules.squads.units import SquadsPosition, SquadsView, Troops, gives_support_fire, weapon_of
from game.rules.squads.wounds import wound

OUTCOMES = ("refused", "repelled", "win", "draw", "lose")
Assaults = dict[tuple[str, Troops], float]  # each outcome, with the attacker as the defender's fire leaves it


def gives_way(position: SquadsPosition, target: Troops, losses: dict[int, float]) -> float:
    """Return the chance that a squad fails a casualty test."""
    return sum(chance * fails_after(position, target, lost) for lost, chance in losses.items())


def fails_after(position: SquadsPosition, target: Troops, lost: int) -> float:
    """Return the chance that a squad fails a casualty test on losing so many men."""
    tests = morale.casualty_tests(position, target, target.men - lost)
    return 1 - prod(check.chance for check in tests.values())


def _needing(needs: int) -> str:
    return "cannot miss" if needs <= 2 else "cannot hit" if needs > 12 else f"{needs}+ to hit"


def _throws(one: Shot) -> str:
    volley, whom = one.volley, one.target.name if one.target.is_character else "one man"
    first = f"{counted(volley.first, 'throw')} of 2D at {whom} ({_needing(volley.needs)})"
    if not volley.others:
        return f"{first}."
    each = "one at another" if volley.others == 1 else f"one each at {volley.others} more"
    return f"{first}, and {each} ({_needing(volley.others_need)})."


def fire_odds(position: SquadsPosition, unit: Troops, target: Troops, others: Sequence[Troops]) -> AttackOdds:
    for shooter in (unit, *others):
        if why := cannot_attack(position, shooter) or out_of_reach(position, shooter, target):
            raise Refusal(why)
    shots = [shot(position, shooter, target) for shooter in (unit, *others)]
    losses = loss_odds(target, *(one.volley for one in shots))
    sums = [one.to_hit._replace(name=one.unit.name) if others else one.to_hit for one in shots]
    notes = [] if others else [_throws(shots[0])]
    if shots[0].weapon != unit.weapon:
        notes.append(f"Only its {shots[0].weapon} reaches.")
    if target.is_character:
        notes.append(f"Chance to put {target.name} out of the fight: {percent(losses.get(1, 0))}.")
    if chance := gives_way(position, target, losses):
        notes.append(f"Chance that the losses make the squad give way: {percent(chance)}.")
    title = "Characters knocked out" if target.is_character else "Men knocked out"
    return AttackOdds(
        f"{clause(unit.name, '[fires]')} at {target.name}",
        tuple(sums),
        (OddsChart(title, losses, target.side),),
        headline="Support fire" if gives_support_fire(position, unit) and not target.is_character else "",
        note=" ".join(notes),
        chance=losses.get(1, 0) if target.is_character else None,
    )


def _after_fire(unit: Troops, answer: Shot | None) -> dict[Troops, float]:
    """Return the chance of each state that an attacker is left in. One that is out has no men."""
    if answer is None:
        return {unit: 1.0}
    if unit.body is None or unit.unhurt is None:
        return regroup(loss_odds(unit, answer.volley), lambda lost: replace(unit, men=unit.men - lost))
    bodies = body_odds(unit.body, unit.unhurt, answer.volley)
    return regroup(bodies, lambda body: replace(unit, men=0) if body.fate else replace(unit, body=body))


def assault_chances(position: SquadsPosition, unit: Troops, target: Troops) -> Assaults:
    check = morale.starting_assault(position, unit)
    goes, defence = check.chance if check else 1.0, fighting(position, target, True).total
    chances = {("refused", unit): 1 - goes}
    for left, chance in _after_fire(unit, defensive_shot(position, target, unit)).items():
        comes_on = 1 - gives_way(position, unit, {unit.men - left.men: 1.0}) if left.men else 0
        chances["repelled", left] = goes * chance * (1 - comes_on)
        advantage = fighting(position, left, False).total - defence
        for outcome, share in [("win", 1.0)] if target.broken else clash_odds(advantage).items():
            chances[outcome, left] = goes * chance * comes_on * share
    return {result: chance for result, chance in chances.items() if chance}


def _lost_in_the_fight(
    position: SquadsPosition, unit: Troops, other: Troops, outcome: str, beaten: bool, dice: Dice
) -> int:
    if outcome in ("refused", "repelled") or unit.broken or other.broken:
        return 0
    if unit.body is None or unit.unhurt is None:
        return knock_outs(
            hits_taken(position, unit, beaten), position.tables.fire.knocked_out_up_to, other.side, dice
        )
    if beaten:
        damage = max(weapon_of(position, one).damage for one in (other, *position.riders(other)))
        return bool(wound(unit.body, unit.unhurt, 1, damage, other.side, dice).fate)
    throw = throw_at_character(position, other, unit, drawn=outcome == "draw")
    return bool(at_character(throw.volley, unit.unhurt, unit.body, dice).fate)


def assault_odds(position: SquadsPosition, unit: Troops, target: Troops) -> AttackOdds:
    if why := cannot_assault(position, unit) or beyond_assault(position, unit, target):
        raise Refusal(why)
    chances, answer = assault_chances(position, unit, target), defensive_shot(position, target, unit)
    outcomes = dict.fromkeys(OUTCOMES, 0.0) | regroup(chances, lambda result: result[0])

    def ours(result: tuple[str, Troops], dice: Dice) -> int:
        outcome, left = result
        return (
            unit.men - left.men + _lost_in_the_fight(position, left, target, outcome, outcome == "lose", dice)
        )

    def theirs(outcome: str, dice: Dice) -> int:
        return int(_lost_in_the_fight(position, target, unit, outcome, outcome == "win", dice))

    check = morale.starting_assault(position, unit)
    sums = (
        *([check.bonus] if check else []),
        *([answer.to_hit._replace(name="Their fire")] if answer else []),
        fighting(position, unit, False),
        fighting(position, target, True),
    )
    charts = (
        OddsChart("How it ends", outcomes, unit.side),
        OddsChart(f"Men lost by {target.name}", dict(sorted(follow(outcomes, theirs).items())), target.side),
        OddsChart(f"Men lost by {unit.name}", dict(sorted(follow(chances, ours).items())), unit.side),
    )
    note = (
        "A broken defender surrenders."
        if target.broken
        else "This round's fire comes first, and may change these odds."
    )
    return AttackOdds(
        f"{clause(unit.name, '[assaults]')} {target.name}",
        sums,
        charts,
        "Assault",
        note,
        chance=outcomes["win"],
    )


def as_planned(view: SquadsView) -> SquadsPosition:
    """Return the field as it would be if this side's moves came off and the enemy stood still."""
    ends = {order.unit: order.path[-1] for order in view.draft if order.path}
    return view.with_units(replace(view.units[name], at=cell, aboard="") for name, cell in ends.items())


def preview(view: SquadsView, unit: Troops, target: Troops) -> AttackOdds | None:
    moving = view.step is not None and view.step.name == "moves"
    position = as_planned(view) if moving else view
    unit = position.units[unit.id]
    if why := cannot_attack(position, unit) or out_of_reach(position, unit, target):
        return AttackOdds(f"No fire at {target.name}", (), (), note=why)
    forecast = fire_odds(position, unit, target, ())
    if moving:
        note = f"{forecast.note} These odds suppose that the target stays put, and that nobody runs."
        return forecast._replace(note=note)
    firing = {order.unit for order in view.orders(unit.side, "fire") if order.target == target.id} | {unit.id}
    if not target.is_character and morale.overwhelmed(view, replace(target, fired_on_by=tuple(firing))):
        return forecast._replace(headline="Overwhelming fire")
    return forecast
