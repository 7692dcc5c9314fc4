"""Step 3: the sealed attacks and command points, and reading them back as attacks."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.board.sight import sight_line
from game.board.sight_to_many import cells_in_sight
from game.dice.odds import average
from game.engine.decisions import Decision, Offer, Option, Targets, could_still_attack
from game.engine.state import Command
from game.engine.wording import clause, counted
from game.rules.honor.attacks import DeclaredAttack, Points, is_barrage, strike, strike_odds
from game.rules.honor.merging import is_merging
from game.rules.honor.units import ARTILLERY, Battalion, HonorPosition, HonorView

ATTACK, LEAD, FIRST_STRIKE, OFFENSE_DICE, DURABILITY_DICE = "attack", "lead", "first", "press", "brace"
POINT_VERBS = (FIRST_STRIKE, OFFENSE_DICE, DURABILITY_DICE)


def cannot_attack(position: HonorPosition, unit: Battalion) -> str | None:
    if unit.trapped:
        return f"{clause(unit.name, '[is]')} trapped underground."
    if unit.aboard:
        return f"{unit.name} cannot attack from aboard a vessel."
    if unit.resting:
        return f"{clause(unit.name, '[is]')} resting this round, and can only strike back."
    if is_merging(position, unit):
        return f"{clause(unit.name, '[is]')} merging this round, and can only strike back."
    return None


def out_of_reach(position: HonorPosition, unit: Battalion, target: Battalion) -> str | None:
    """Return why a target is out of reach. Only neighbours fight, but for a barrage on what a friend sees."""
    if target.trapped:
        return f"{clause(target.name, '[is]')} trapped underground, and cannot be attacked."
    distance = position.distance(unit, target)
    if distance == 1:
        return None
    if ARTILLERY not in unit.abilities:
        return f"{clause(target.name, '[is]')} {distance} cells away, and only neighbours fight."
    if distance > unit.range:
        return f"{clause(target.name, '[is]')} {distance} cells away, beyond the guns' range of {unit.range}."
    if not unit.charges:
        return f"{clause(unit.name, '[has]')} no charges left. A round of rest restores them."
    if sight_line(position.land, unit.cell, target.cell).visible:
        return None
    observers = [friend.cell for friend in position.friends(unit.side) if not friend.trapped]
    if not any(cells_in_sight(position.land, target.cell, observers)):
        return f"No friendly unit can see {target.name}."
    return None


def best_first(position: HonorPosition, attackers: Sequence[Battalion], target: Battalion) -> list[Battalion]:
    """Return the attackers, with the one that would do most harm as the lead first."""
    if len(attackers) == 1:
        return list(attackers)
    line_ups = [[lead, *(unit for unit in attackers if unit is not lead)] for lead in attackers]
    return max(line_ups, key=lambda units: average(strike_odds(strike(position, units, target, Points()))))


def declared(position: HonorPosition, orders: Sequence[Command]) -> list[DeclaredAttack]:
    """Return the attacks that orders declare. Neighbours attack one target together, and a barrage alone."""
    leads = {order.choice: order.unit for order in orders if order.verb == LEAD}
    first = {order.unit for order in orders if order.verb == FIRST_STRIKE}
    attacks: list[DeclaredAttack] = []
    together: dict[str, list[Battalion]] = {}
    for order in orders:
        if order.verb == ATTACK:
            unit = position.units[order.unit]
            if is_barrage(position, unit, position.units[order.target]):
                attacks.append(
                    DeclaredAttack((unit.id,), order.target, barrage=True, first_strike=unit.id in first)
                )
            else:
                together.setdefault(order.target, []).append(unit)
    # Points are only of use to a lead, so spending them is a way of choosing it.
    spenders = {order.unit for order in orders if order.verb in (FIRST_STRIKE, OFFENSE_DICE)}
    for target, units in together.items():
        names = [unit.id for unit in best_first(position, units, position.units[target])]
        names.sort(key=lambda name: (name != leads.get(target), name not in spenders))
        attacks.append(DeclaredAttack(tuple(names), target, first_strike=names[0] in first))
    return attacks


def points_bought(orders: Sequence[Command]) -> Points:
    return Points(
        {order.unit: order.number or 0 for order in orders if order.verb == OFFENSE_DICE},
        {order.unit: order.number or 0 for order in orders if order.verb == DURABILITY_DICE},
    )


def attack_of(view: HonorView, unit: Battalion) -> DeclaredAttack | None:
    """Return the attack that a unit has joined in this draft."""
    if (order := view.order(unit, ATTACK)) is None:
        return None
    orders = [other for other in view.draft if other.verb != ATTACK or other.target == order.target]
    return next(attack for attack in declared(view, orders) if unit.id in attack.attackers)


def _attack(view: HonorView, unit: Battalion) -> Iterator[Option]:
    why_disabled = cannot_attack(view, unit)
    enemies = [] if why_disabled else view.enemies(unit.side)
    near = partial(view.enemies_within, unit, max(unit.range, 1))
    targets = Targets(enemies, partial(out_of_reach, view, unit), near)
    yield Option(
        ATTACK,
        Offer("Attack", direct=True, style="attack"),
        unit.id,
        slot=f"attack {unit.id}",
        disabled_reason=why_disabled,
        targets=targets,
    )


def _lead(view: HonorView, unit: Battalion) -> Iterator[Option]:
    attack = attack_of(view, unit)
    alone = None if attack and attack.attackers[1:] else "Only a joint attack on one target has a lead."
    target = attack.target if attack else ""
    if not cannot_attack(view, unit):
        hint = "The lead alone rolls. Only its Offense, edge and champions count."
        chosen = bool(attack and not alone and attack.attackers[0] == unit.id)
        offer = Offer("Lead the attack", key="l", hint=hint, chosen=chosen)
        yield Option(LEAD, offer, unit.id, target, slot=f"lead {target}", disabled_reason=alone)


def _spend(
    view: HonorView, unit: Battalion, verb: str, label: str, hint: str, why_disabled: str | None
) -> Iterator[Option]:
    if (commander := unit.in_command) and not unit.trapped:
        others = [order for order in view.orders(unit.side, *POINT_VERBS) if order.unit == unit.id]
        spent = {order.verb: order.number or 1 for order in others}
        left = commander.points - sum(spent.values())
        most = left + spent.get(verb, 0)
        yield Option(
            verb,
            Offer(label, hint=hint, group=f"{commander.name}: {counted(left, 'command point')} left"),
            unit.id,
            slot=f"{verb} {unit.id}",
            disabled_reason=why_disabled
            or (None if most > 0 else f"{commander.name} has no command points left."),
            most=None if verb == FIRST_STRIKE else most,
        )


def _only_supports(view: HonorView, unit: Battalion) -> str | None:
    order = view.order(unit, ATTACK)
    if order is None or is_barrage(view, unit, view.units[order.target]):
        return None
    mates = {other.unit for other in view.orders(unit.side, ATTACK) if other.target == order.target}
    rivals = [other for other in view.orders(unit.side, LEAD) if other.choice == order.target] or [
        other
        for other in view.orders(unit.side, FIRST_STRIKE, OFFENSE_DICE)
        if other.unit in mates and not is_barrage(view, view.units[other.unit], view.units[order.target])
    ]
    if rivals and rivals[0].unit != unit.id:
        return (
            f"{clause(view.units[rivals[0].unit].name, '[leads]')} this attack, and "
            "only the lead's points count."
        )
    return None


def _offense_dice(view: HonorView, unit: Battalion) -> Iterator[Option]:
    engaged = view.order(unit, ATTACK) or (unit.at is not None and view.enemies_beside(unit.side, unit.at))
    why_disabled = (
        _only_supports(view, unit) if engaged else "It has no attack to make, and nobody to strike back at."
    )
    hint = "Each command point buys a bonus die on its attack, or on its strike back."
    return _spend(view, unit, OFFENSE_DICE, "Attack dice", hint, why_disabled)


def _durability_dice(view: HonorView, unit: Battalion) -> Iterator[Option]:
    if not unit.in_command:
        return iter(())
    threatened = unit.at is not None and (
        view.setup.fog
        or any(view.distance(unit, enemy) <= max(enemy.range, 1) for enemy in view.enemies(unit.side))
    )
    why_disabled = None if threatened else "No enemy can attack it this round."
    hint = "Each command point buys a bonus die of Durability, for the round."
    return _spend(view, unit, DURABILITY_DICE, "Durability dice", hint, why_disabled)


def _first_strike(view: HonorView, unit: Battalion) -> Iterator[Option]:
    why_disabled = _only_supports(view, unit) if view.order(unit, ATTACK) else "Declare its attack first."
    hint = "For one command point, its attack lands before the target can answer."
    return _spend(view, unit, FIRST_STRIKE, "First strike", hint, why_disabled)


def _could_attack(view: HonorView) -> list[Battalion]:
    armed = (
        unit
        for unit in view.units_on_board(view.side)
        if ARTILLERY in unit.abilities or view.enemies_beside(unit.side, unit.cell)
    )
    idle = (unit for unit in armed if not view.order(unit, ATTACK))
    return [unit for unit in idle if next(_attack(view, unit)).available]


ATTACKS = Decision(
    title="Attacks",
    prompt=lambda view: "Click a counter and then its target, or have all attack at once. Then commit.",
    for_units={
        ATTACK: _attack,
        LEAD: _lead,
        OFFENSE_DICE: _offense_dice,
        DURABILITY_DICE: _durability_dice,
        FIRST_STRIKE: _first_strike,
    },
    waiting=_could_attack,
    attack=ATTACK,
    independent=(DURABILITY_DICE,),
    warning=could_still_attack(_could_attack),
)
