"""The odds of an attack before it is made, from the same strikes that play rolls."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.display import Chart, Forecast, signed
from game.engine.options import Refusal
from game.engine.state import Command
from game.rules.honor.attacks import (
    Attack,
    Points,
    Strike,
    is_barrage,
    is_immune,
    shares,
    strike_odds,
    strikes,
)
from game.rules.honor.champions import with_roles
from game.rules.honor.declarations import ATTACK, cannot_attack, declared, out_of_reach, points_bought
from game.rules.honor.mines import barrage_track
from game.rules.honor.orders import ABANDON, BOARD, MERGE, RALLY, REST, without_guns
from game.rules.honor.units import Battalion, Field, HonorView


def exchange(
    field: Field, attack: Attack, points: Points
) -> tuple[Strike, dict[int, float], dict[int, float]]:
    """The attack's strike, the target's losses, and the attackers' if the target strikes back."""
    target = field.units[attack.target]
    strike = next(s for s in strikes(field, [attack], points, attack.first_strike) if not s.reply)
    theirs: dict[int, float] = defaultdict(float)
    for loss, chance in strike_odds(strike).items():
        theirs[min(loss, target.force)] += chance
    ours: dict[int, float] = defaultdict(float)
    for loss, chance in (theirs if attack.first_strike else {0: 1.0}).items():
        hurt = replace(target, force=target.force - loss, at=target.at if loss < target.force else None)
        reply = next((s for s in strikes(field.supposing([hurt]), [attack], points, False) if s.reply), None)
        for harm, reply_chance in _harm_done(reply) if reply else [(0, 1.0)]:
            ours[harm] += chance * reply_chance
    return strike, dict(sorted(theirs.items())), dict(sorted(ours.items()))


def _harm_done(reply: Strike) -> list[tuple[int, float]]:
    return [
        (sum(min(share, unit.force) for unit, share in shares(reply, loss)), chance)
        for loss, chance in strike_odds(reply).items()
    ]


def forecast(field: Field, attack: Attack, points: Points, caveat: str = "") -> Forecast:
    strike, theirs, ours = exchange(field, attack, points)
    lead, target = strike.lead, strike.target
    charts = [Chart(f"{target.name} loses", theirs, target.side)]
    notes = [caveat]
    if strike.harmless:
        count, needed = (
            field.track(barrage_track(target.cell)) + 1,
            field.tables.artillery.barrages_to_collapse,
        )
        notes.append(
            f"A mine is immune to artillery. This is number {count} of the {needed} that collapse it."
        )
    elif strike.barrage:
        notes.append("A barrage costs a charge and draws no reply.")
    else:
        title = "The attackers lose" if strike.supporters else f"{lead.name} loses"
        charts.append(Chart(f"{title}, if it strikes back", ours, lead.side))
    sums = (strike.dice, strike.pips, strike.bonus, strike.durability, strike.guard)
    return Forecast(
        f"{lead.name} {'shells' if strike.barrage else 'attacks'} {target.name}",
        tuple(part for part in sums if part.modifiers),
        tuple(charts),
        headline=_headline(strike, attack),
        note=" ".join(filter(None, notes)),
    )


def _headline(strike: Strike, attack: Attack) -> str:
    support = [
        f"{reason.capitalize()} {signed(pips)}"
        for reason, pips in strike.pips.modifiers
        if reason in ("flanking", "overwhelming force")
    ]
    return ", ".join(support + ["First strike"] * attack.first_strike)


def odds(field: Field, unit: Battalion, target: Battalion, others: Sequence[Battalion]) -> Forecast:
    if target.aboard:
        raise Refusal(f"{target.name} is aboard a vessel. Attack the vessel.")
    for attacker in (unit, *others):
        if why := cannot_attack(field, attacker) or out_of_reach(field, attacker, target):
            raise Refusal(why)
        if others and field.distance(attacker, target) > 1:
            raise Refusal(f"{attacker.name} is not next to {target.name}, and a barrage takes no support.")
        if others and is_immune(field, target, attacker):
            raise Refusal(f"A mine is immune to artillery, so {attacker.name} adds nothing to this attack.")
    names = tuple(attacker.id for attacker in (unit, *others))
    return forecast(field, Attack(names, target.id, barrage=is_barrage(field, unit, target)), Points())


def as_planned(view: HonorView) -> Field:
    """The field as it would be if this side's moves came off and the enemy stood still."""
    ends = {order.unit: order.path[-1] for order in view.draft if order.path}
    units = [with_roles(view, unit) for unit in view.army(view.side)]
    return view.supposing(
        replace(unit, at=ends[unit.id], aboard="") if unit.id in ends else unit for unit in units
    )


def _as_ordered(view: HonorView) -> Field:
    """The planned field, with what else the orders settle before anyone attacks."""
    field, units = as_planned(view), []
    for unit in field.army(view.side):
        merge, board = view.order(unit, MERGE), view.order(unit, BOARD)
        ordered = replace(
            without_guns(view, unit) if view.order(unit, ABANDON) else unit,
            force=unit.force + bool(view.order(unit, RALLY)),
            resting=bool(view.order(unit, REST)),
            merging_into=merge.target if merge else "",
        )
        units.append(replace(ordered, at=None, aboard=board.target) if board else ordered)
    return field.supposing(units)


def preview(view: HonorView, unit: Battalion, target: Battalion) -> Forecast | None:
    if view.step is not None and view.step.name == "attacks":
        if cannot_attack(view, unit) or out_of_reach(view, unit, target):
            return None
        kept = [o for o in view.draft if o.verb != ATTACK or o.target == target.id]
        joined = any(o.verb == ATTACK and o.unit == unit.id for o in kept)
        return _joining(view, unit, kept + [Command(ATTACK, unit.id, target=target.id)] * (not joined), "")
    field = _as_ordered(view)
    unit = field.units[unit.id]
    if unit.at is None or cannot_attack(field, unit) or target.trapped:
        return None
    if field.distance(unit, target) > 1:
        attack = Attack((unit.id,), target.id, barrage=not out_of_reach(field, unit, target))
        return forecast(
            field, attack, Points(), "If it stays there." if attack.barrage else "If they were neighbours."
        )
    near = [friend for friend in field.friends(unit.side) if field.distance(friend, target) == 1]
    orders = [
        Command(ATTACK, friend.id, target=target.id) for friend in near if not cannot_attack(field, friend)
    ]
    return _joining(field, unit, orders, "If the moves come off and it stays there.")


def _joining(field: Field, unit: Battalion, orders: list[Command], caveat: str) -> Forecast:
    attack = next(attack for attack in declared(field, orders) if unit.id in attack.attackers)
    return forecast(field, attack, points_bought(orders), caveat)
