"""The odds of an attack before the dice."""

from collections.abc import Sequence

from game.dice.odds import average
from game.engine.decisions import Refusal
from game.engine.odds import AttackOdds, OddsChart
from game.engine.wording import percent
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
from game.rules.mercenary.units import MercenaryPosition, MercenaryView, Troops, roster_of, thresholds_at


def weapons_for(position: MercenaryPosition, unit: Troops, target: Troops) -> list[Weapon]:
    return [
        weapon
        for weapon in roster_of(position, unit).weapons
        if not cannot_attack(position, unit, weapon, target)
    ]


def why_not(position: MercenaryPosition, unit: Troops, target: Troops) -> str:
    """Why no weapon will do; "" if one will."""
    reasons = [cannot_attack(position, unit, weapon, target) for weapon in roster_of(position, unit).weapons]
    return (
        "" if not all(reasons) else next((reason for reason in reasons if "cannot see" in reason), reasons[0])
    )


def best_weapon(position: MercenaryPosition, unit: Troops, target: Troops) -> Weapon:
    return max(
        weapons_for(position, unit, target),
        key=lambda weapon: average(loss_odds(attack(position, unit, weapon, target).blow)),
    )


def giving_way(position: MercenaryPosition, target: Troops, losses: dict[int, float]) -> tuple[float, float]:
    """The chances that it is driven back, and that it routs."""
    full, fails, chances = (
        roster_of(position, target).endurance,
        1 - morale_check(position, target).chance,
        [0.0, 0.0],
    )
    for lost, chance in losses.items():
        passed = thresholds_at(target.endurance - lost, full)
        if 0 < lost < target.endurance and passed > target.thresholds:
            chances[passed == ROUTS_AT] += chance * fails
    return chances[0], chances[1]


def with_weapon(position: MercenaryPosition, unit: Troops, weapon: Weapon, target: Troops) -> AttackOdds:
    made, marksmen = attack(position, unit, weapon, target), roster_of(position, unit).marksmen
    losses = loss_odds(made.blow)
    driven, routs = giving_way(position, target, losses)
    note = (
        f"It hits on {made.check.needs}+ ({percent(made.check.chance)}), and the margin adds to damage"
        + f"; Marksmen re-roll {marksmen}D" * bool(marksmen)
        + f". The loss is damage × {unit.troops} troops ÷ {made.blow.troops_per_loss}."
        + f" Driven back: {percent(driven)}. Routed: {percent(routs)}." * bool(driven or routs)
    )
    return AttackOdds(
        f"{unit.name} attacks {target.name}",
        tuple(part for part in (made.check.bonus, made.dice, made.added) if part.modifiers),
        (OddsChart("Endurance lost", losses, target.side),),
        headline="Flank" * is_flanked(position, unit, target),
        note=note,
    )


def odds(position: MercenaryPosition, unit: Troops, target: Troops, others: Sequence[Troops]) -> AttackOdds:
    """With the first weapon that reaches. Any others count as having attacked earlier in the round."""
    for one in (unit, *others):
        if why := why_not(position, one, target):
            raise Refusal(why)
    for one in others:
        target = attacked_by(position, target, one)
    return with_weapon(position, unit, weapons_for(position, unit, target)[0], target)


def preview(view: MercenaryView, unit: Troops, target: Troops) -> AttackOdds | None:
    if why := why_not(view, unit, target):
        return AttackOdds(f"No attack on {target.name}", (), (), note=why)
    return with_weapon(view, unit, best_weapon(view, unit, target), target)
