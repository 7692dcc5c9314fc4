"""The odds of an attack before it is made, from the same strikes that play rolls."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.engine.decisions import Refusal
from game.engine.odds import AttackOdds, OddsChart
from game.engine.state import Command
from game.engine.wording import clause, signed
from game.rules.honor.attacks import (
    DeclaredAttack,
    OffenseRoll,
    Points,
    Strike,
    is_barrage,
    is_immune,
    offense_odds,
    split_loss,
    strike_odds,
    strikes,
)
from game.rules.honor.champions import with_roles
from game.rules.honor.declarations import ATTACK, cannot_attack, declared, out_of_reach, points_bought
from game.rules.honor.mines import barrages_on
from game.rules.honor.orders import ABANDON, BOARD, MERGE, RALLY, REST, without_guns
from game.rules.honor.units import Battalion, HonorPosition, HonorView

_IF_IT_STAYS = "These odds suppose that the target stays put."


def exchange(
    position: HonorPosition, attack: DeclaredAttack, points: Points
) -> tuple[Strike, dict[int, float], dict[int, float]]:
    """Return the attack's strike, the target's losses, and the attackers' if the target strikes back."""
    target, rolls = position.units[attack.target], strikes(position, [attack], points, attack.first_strike)
    strike = next(roll for roll in rolls if not roll.reply)
    theirs: dict[int, float] = defaultdict(float)
    for loss, chance in strike_odds(strike).items():
        theirs[min(loss, target.force)] += chance
    ours: dict[int, float] = defaultdict(float)
    for loss, chance in (theirs if attack.first_strike else {0: 1.0}).items():
        if attack.first_strike:
            hurt = replace(target, force=target.force - loss, at=target.at if loss < target.force else None)
            rolls = strikes(position.with_units([hurt]), [attack], points, False)
        reply = next((roll for roll in rolls if roll.reply), None)
        harms = _harm_done(reply.blow, *[unit.force for unit in reply.shared_among]) if reply else [(0, 1.0)]
        for harm, reply_chance in harms:
            ours[harm] += chance * reply_chance
    return strike, dict(sorted(theirs.items())), dict(sorted(ours.items()))


@lru_cache(maxsize=4096)
def _harm_done(reply: OffenseRoll, *forces: int) -> list[tuple[int, float]]:
    """Return the chance of each total that a reply takes from attackers of these forces."""
    return [
        (sum(map(min, split_loss(loss, len(forces)), forces)), chance)
        for loss, chance in offense_odds(reply).items()
    ]


def forecast(position: HonorPosition, attack: DeclaredAttack, points: Points, caveat: str = "") -> AttackOdds:
    strike, theirs, ours = exchange(position, attack, points)
    lead, target = strike.lead, strike.target
    charts = [OddsChart(f"Force lost by {target.name}", theirs, target.side)]
    notes = [caveat]
    if strike.harmless:
        count = barrages_on(position, target.cell) + 1
        needed = position.tables.artillery.barrages_to_collapse
        notes.append(
            f"A mine is immune to artillery. It takes {needed} barrages to "
            f"collapse it, and this makes {count}."
        )
    elif strike.barrage:
        notes.append("A barrage costs a charge and draws no reply.")
    else:
        charts.append(OddsChart("Lost to a strike back", ours, lead.side))
    sums = (strike.dice, strike.pips, strike.bonus, strike.durability, strike.guard)
    return AttackOdds(
        f"{clause(lead.name, '[shells]' if strike.barrage else '[attacks]')} {target.name}",
        tuple(part for part in sums if part.modifiers),
        tuple(charts),
        headline=_headline(strike, attack),
        note=" ".join(filter(None, notes)),
    )


def _headline(strike: Strike, attack: DeclaredAttack) -> str:
    support = [
        f"{reason.capitalize()} {signed(pips)}"
        for reason, pips in strike.pips.modifiers
        if reason in ("flanking", "overwhelming force")
    ]
    return ", ".join(support + (["First strike"] if attack.first_strike else []))


def odds(
    position: HonorPosition, unit: Battalion, target: Battalion, others: Sequence[Battalion]
) -> AttackOdds:
    if target.aboard:
        raise Refusal(f"{clause(target.name, '[is]')} aboard a vessel. Attack the vessel.")
    for attacker in (unit, *others):
        if why := cannot_attack(position, attacker) or out_of_reach(position, attacker, target):
            raise Refusal(why)
        if others and position.distance(attacker, target) > 1:
            raise Refusal(
                f"{clause(attacker.name, '[is]')} not next to {target.name}, and a barrage takes no support."
            )
        if others and is_immune(position, target, attacker):
            raise Refusal(
                f"A mine is immune to artillery, so {attacker.name} can add nothing to this attack."
            )
    names = tuple(attacker.id for attacker in (unit, *others))
    return forecast(
        position, DeclaredAttack(names, target.id, barrage=is_barrage(position, unit, target)), Points()
    )


def as_planned(view: HonorView) -> HonorPosition:
    """Return the field as it would be if this side's moves came off and the enemy stood still."""
    ends = {order.unit: order.path[-1] for order in view.draft if order.path}
    units = [with_roles(view, unit) for unit in view.units_in_play(view.side)]
    return view.with_units(
        replace(unit, at=ends[unit.id], aboard="") if unit.id in ends else unit for unit in units
    )


def _as_ordered(view: HonorView) -> HonorPosition:
    """Return the planned field, with what else the orders settle before anyone attacks."""
    position, units = as_planned(view), []
    for unit in position.units_in_play(view.side):
        merge, board = view.order(unit, MERGE), view.order(unit, BOARD)
        ordered = replace(
            without_guns(view, unit) if view.order(unit, ABANDON) else unit,
            force=unit.force + bool(view.order(unit, RALLY)),
            resting=bool(view.order(unit, REST)),
            merging_into=merge.target if merge else "",
        )
        units.append(replace(ordered, at=None, aboard=board.target) if board else ordered)
    return position.with_units(units)


def preview(view: HonorView, unit: Battalion, target: Battalion) -> AttackOdds | None:
    if view.step is not None and view.step.name == "attacks":
        if cannot_attack(view, unit) or out_of_reach(view, unit, target):
            return None
        kept = [o for o in view.draft if o.verb != ATTACK or o.target == target.id]
        joined = any(o.verb == ATTACK and o.unit == unit.id for o in kept)
        return _joining(
            view, unit, kept + ([Command(ATTACK, unit.id, target=target.id)] if not joined else []), ""
        )
    position = _as_ordered(view)
    unit = position.units[unit.id]
    if unit.at is None or cannot_attack(position, unit) or target.trapped:
        return None
    if position.distance(unit, target) > 1:
        attack = DeclaredAttack((unit.id,), target.id, barrage=not out_of_reach(position, unit, target))
        return forecast(
            position,
            attack,
            Points(),
            _IF_IT_STAYS if attack.barrage else "These odds suppose that they are neighbours.",
        )
    near = [friend for friend in position.units_on_board(unit.side) if position.distance(friend, target) == 1]
    orders = [
        Command(ATTACK, friend.id, target=target.id) for friend in near if not cannot_attack(position, friend)
    ]
    return _joining(
        position, unit, orders, "These odds suppose that your moves come off, and the target stays put."
    )


def _joining(position: HonorPosition, unit: Battalion, orders: list[Command], caveat: str) -> AttackOdds:
    attack = next(attack for attack in declared(position, orders) if unit.id in attack.attackers)
    return forecast(position, attack, points_bought(orders), caveat)
