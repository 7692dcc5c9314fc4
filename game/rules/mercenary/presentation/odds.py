"""The odds of an attack before the dice."""

from collections.abc import Sequence

from game.dice.odds import average
from game.engine.decisions import Refusal
from game.engine.odds import AttackOdds, OddsChart
from game.engine.wording import clause, counted, percent
from game.rules.mercenary.attacks import (
    ROUTS_AT,
    at_range,
    attack,
    attacked_by,
    cannot_attack,
    is_flanked,
    loss_odds,
    morale_check,
)
from game.rules.mercenary.rosters import Weapon
from game.rules.mercenary.units import (
    FieldedRoster,
    MercenaryPosition,
    MercenaryView,
    roster_of,
    thresholds_at,
)


def weapons_for(position: MercenaryPosition, unit: FieldedRoster, target: FieldedRoster) -> list[Weapon]:
    return [
        weapon
        for weapon in roster_of(position, unit).weapons
        if not cannot_attack(position, unit, weapon, target)
    ]


def why_not(position: MercenaryPosition, unit: FieldedRoster, target: FieldedRoster) -> str | None:
    """Return why no weapon will do; None if one will."""
    reasons = [cannot_attack(position, unit, weapon, target) for weapon in roster_of(position, unit).weapons]
    if not all(reasons):
        return None
    distance, weapons = position.distance(unit, target), roster_of(position, unit).weapons
    in_range = any(at_range(position, weapon, distance) is not None for weapon in weapons)
    return position.why_unseen(unit, target) if in_range else reasons[0]


def best_weapon(position: MercenaryPosition, unit: FieldedRoster, target: FieldedRoster) -> Weapon:
    return max(
        weapons_for(position, unit, target),
        key=lambda weapon: average(loss_odds(attack(position, unit, weapon, target).blow)),
    )


def giving_way(
    position: MercenaryPosition, target: FieldedRoster, losses: dict[int, float]
) -> tuple[float, float]:
    """Return the chances that it is driven back, and that it routs."""
    full = roster_of(position, target).endurance
    fails = 1 - morale_check(position, target).chance
    chances = [0.0, 0.0]
    for lost, chance in losses.items():
        passed = thresholds_at(target.endurance - lost, full)
        if 0 < lost < target.endurance and passed > target.thresholds:
            chances[passed == ROUTS_AT] += chance * fails
    return chances[0], chances[1]


def with_weapon(
    position: MercenaryPosition, unit: FieldedRoster, weapon: Weapon, target: FieldedRoster
) -> AttackOdds:
    made, marksmen = attack(position, unit, weapon, target), roster_of(position, unit).marksmen
    losses = loss_odds(made.blow)
    driven, routs = giving_way(position, target, losses)
    note = (
        f"It hits on {made.check.needs}+ ({percent(made.check.chance)}), and "
        "each point over adds 1 to damage."
        + (f" Marksmen re-roll up to {counted(marksmen, 'low die', 'low dice')}." if marksmen else "")
        + f" With {counted(unit.troops, 'troop')}, each point of damage costs the target "
        + f"{unit.troops / made.blow.troops_per_loss:.2f} Endurance."
        + (f" Chance to drive it back: {percent(driven)}." if driven else "")
        + (f" Chance to rout it: {percent(routs)}." if routs else "")
    )
    return AttackOdds(
        f"{clause(unit.name, '[attacks]')} {target.name}",
        tuple(part for part in (made.check.bonus, made.dice, made.added) if part.modifiers),
        (OddsChart("Endurance lost", losses, target.side),),
        headline="Flank" if is_flanked(position, unit, target) else "",
        note=note,
    )


def odds(
    position: MercenaryPosition, unit: FieldedRoster, target: FieldedRoster, others: Sequence[FieldedRoster]
) -> AttackOdds:
    """Return the odds with the first weapon that reaches. `others` count as having attacked earlier."""
    for one in (unit, *others):
        if why := why_not(position, one, target):
            raise Refusal(why)
    for one in others:
        target = attacked_by(position, target, one)
    return with_weapon(position, unit, weapons_for(position, unit, target)[0], target)


def preview(view: MercenaryView, unit: FieldedRoster, target: FieldedRoster) -> AttackOdds | None:
    if why := why_not(view, unit, target):
        return AttackOdds(f"No attack on {target.name}", (), (), note=why)
    return with_weapon(view, unit, best_weapon(view, unit, target), target)
