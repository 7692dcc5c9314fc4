"""The odds of an attack before the dice."""

from collections.abc import Sequence

from game.dice.odds import average
from game.engine.display import Chart, Forecast, percent
from game.engine.options import Refusal
from game.rules.mercenary.attacks import (
    ROUTS_AT,
    attack,
    attacked_by,
    cannot_attack,
    is_flanked,
    loss_odds,
    morale_check,
)
from game.rules.mercenary.rosters import Weapon
from game.rules.mercenary.units import Field, MercenaryView, Troops, roster_of, thresholds_at


def weapons_for(field: Field, unit: Troops, target: Troops) -> list[Weapon]:
    return [
        weapon for weapon in roster_of(field, unit).weapons if not cannot_attack(field, unit, weapon, target)
    ]


def why_not(field: Field, unit: Troops, target: Troops) -> str:
    """Why no weapon will do; "" if one will."""
    reasons = [cannot_attack(field, unit, weapon, target) for weapon in roster_of(field, unit).weapons]
    return (
        "" if not all(reasons) else next((reason for reason in reasons if "cannot see" in reason), reasons[0])
    )


def best_weapon(field: Field, unit: Troops, target: Troops) -> Weapon:
    return max(
        weapons_for(field, unit, target),
        key=lambda weapon: average(loss_odds(attack(field, unit, weapon, target).blow)),
    )


def giving_way(field: Field, target: Troops, losses: dict[int, float]) -> tuple[float, float]:
    """The chances that it is driven back, and that it routs."""
    full, fails, chances = (
        roster_of(field, target).endurance,
        1 - morale_check(field, target).chance,
        [0.0, 0.0],
    )
    for lost, chance in losses.items():
        passed = thresholds_at(target.endurance - lost, full)
        if 0 < lost < target.endurance and passed > target.thresholds:
            chances[passed == ROUTS_AT] += chance * fails
    return chances[0], chances[1]


def with_weapon(field: Field, unit: Troops, weapon: Weapon, target: Troops) -> Forecast:
    made, marksmen = attack(field, unit, weapon, target), roster_of(field, unit).marksmen
    losses = loss_odds(made.blow)
    driven, routs = giving_way(field, target, losses)
    note = (
        f"It hits on {made.check.needs}+ ({percent(made.check.chance)}), and the margin adds to damage"
        + f"; Marksmen re-roll {marksmen}D" * bool(marksmen)
        + f". The loss is damage × {unit.troops} troops ÷ {made.blow.troops_per_loss}."
        + f" Driven back: {percent(driven)}. Routed: {percent(routs)}." * bool(driven or routs)
    )
    return Forecast(
        f"{unit.name} attacks {target.name}",
        tuple(part for part in (made.check.bonus, made.dice, made.added) if part.modifiers),
        (Chart("Endurance lost", losses, target.side),),
        headline="Flank" * is_flanked(field, unit, target),
        note=note,
    )


def odds(field: Field, unit: Troops, target: Troops, others: Sequence[Troops]) -> Forecast:
    """With the first weapon that reaches. Any others count as having attacked earlier in the round."""
    for one in (unit, *others):
        if why := why_not(field, one, target):
            raise Refusal(why)
    for one in others:
        target = attacked_by(field, target, one)
    return with_weapon(field, unit, weapons_for(field, unit, target)[0], target)


def preview(view: MercenaryView, unit: Troops, target: Troops) -> Forecast | None:
    if why := why_not(view, unit, target):
        return Forecast(f"No attack on {target.name}", (), (), note=why)
    return with_weapon(view, unit, best_weapon(view, unit, target), target)
