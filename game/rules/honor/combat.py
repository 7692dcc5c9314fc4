"""Step 4: the attacks are rolled and land, first strikes before the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from game.board.grid import Cell
from game.dice.sources import Throw
from game.engine.events import Attacked, Callout
from game.engine.log_redaction import LogPart, Verb
from game.engine.state import REFEREE, Command, Step, Unit
from game.engine.wording import counted, listed
from game.rulekit.sealed_moves import MARCH
from game.rules.honor.attacks import DeclaredAttack, Strike, is_underground, roll_offense, shares, strikes
from game.rules.honor.declarations import (
    DURABILITY_DICE,
    FIRST_STRIKE,
    OFFENSE_DICE,
    POINT_VERBS,
    declared,
    points_bought,
)
from game.rules.honor.losses import lose_force
from game.rules.honor.mines import barrages_on, shell_mine
from game.rules.honor.units import Battalion, HonorContext

# Once revealed, attacks are kept in this form, so that losses cannot change who leads or what is a barrage.
_MELEE, _BARRAGE = "melee", "barrage"
_BOUGHT = {OFFENSE_DICE: "attack dice", DURABILITY_DICE: "Durability dice", FIRST_STRIKE: "a first strike"}


def spend_points(context: HonorContext, unit: Battalion, points: int, purpose: str) -> Battalion:
    commander = unit.in_command
    assert commander is not None
    champions = tuple(replace(c, points=c.points - points) if c is commander else c for c in unit.champions)
    context.log(
        f"{commander.name} of ",
        unit,
        f" spends {counted(points, 'command point')} on {purpose}.",
        rule="champions",
    )
    return context.update_unit(unit, champions=champions)


def first_strikes(context: HonorContext) -> None:
    for order in context.all_orders(*POINT_VERBS):
        spend_points(context, context.units[order.unit], order.number or 1, _BOUGHT[order.verb])
    for side in context.setup.side_ids:
        revealed = [
            Command(
                _BARRAGE if a.barrage else _MELEE,
                name,
                FIRST_STRIKE if a.first_strike else "",
                None,
                a.target,
                number,
            )
            for number, a in enumerate(declared(context, context.orders(side)))
            for name in a.attackers
        ]
        context.set_orders(side, [*context.orders(side, MARCH, OFFENSE_DICE, DURABILITY_DICE), *revealed])
    _land(context, first=True)


def other_attacks(context: HonorContext) -> None:
    for side in context.setup.side_ids:  # the destroyed make no attack, and so engage nobody
        context.set_orders(
            side, [o for o in context.orders(side) if o.choice or context.units[o.unit].in_play]
        )
    _land(context, first=False)


def engaged(context: HonorContext) -> set[str]:
    """Return both sides of each fight between neighbours, and each target of a barrage outside a mine."""
    shelled = (context.units[order.target] for order in context.all_orders(_BARRAGE))
    fighting = {name for order in context.all_orders(_MELEE) for name in (order.unit, order.target)}
    return fighting | {unit.id for unit in shelled if unit.at is None or not is_underground(context, unit)}


def _revealed(context: HonorContext) -> Iterator[DeclaredAttack]:
    for side in context.setup.side_ids:
        for _, (lead, *others) in groupby(context.orders(side, _MELEE, _BARRAGE), lambda order: order.number):
            names = (lead.unit, *(order.unit for order in others))
            yield DeclaredAttack(names, lead.target, lead.verb == _BARRAGE, first_strike=bool(lead.choice))


def _land(context: HonorContext, first: bool) -> None:
    """Roll every strike from the same strengths, then take all the losses together."""
    losses: Counter[str] = Counter()
    shelled: dict[Cell, Battalion] = {}
    for strike in strikes(context, list(_revealed(context)), points_bought(context.all_orders()), first):
        for unit in (strike.lead, *strike.supporters):
            context.trace_fire(unit, strike.target, "arc" if strike.barrage else "clash")
        if context.distance(strike.lead, strike.target) > 1:
            context.update_unit(strike.lead, charges=strike.lead.charges - 1)
        if strike.harmless:
            shell_mine(context, strike.lead, strike.target)
            shelled[strike.target.cell] = strike.target
            continue
        context.rolls_for(*_who(strike, first))
        harm = roll_offense(strike.blow, context.dice, strike.lead.side, strike.target.side)
        attackers, taken = tuple(unit.id for unit in (strike.lead, *strike.supporters)), shares(strike, harm)
        losses.update({unit.id: loss for unit, loss in taken})
        working = _working(strike, context.dice.throws)
        event = Attacked(attackers, strike.target.id, harm)
        callouts = _callouts(strike.target, taken)
        context.log(*_who(strike, first), *_harm(taken), working=working, event=event, callouts=callouts)
    for name, loss in losses.items():
        lose_force(context, context.units[name], loss)
    for cell, occupier in shelled.items():
        if (
            barrages_on(context, cell) >= context.tables.artillery.barrages_to_collapse
            and context.units[occupier.id].in_play
        ):
            context.push(Step("collapse", REFEREE, occupier.id))


def _who(strike: Strike, first: bool) -> list[LogPart]:
    if strike.reply:
        return [strike.lead, Verb(" [strikes] back at "), strike.target]
    verb = Verb(" [shells] " if strike.barrage else " [flanks] " if strike.flanking else " [attacks] ")
    support = [", supported by ", *listed(strike.supporters)] if strike.supporters else []
    return ["First strike: " if first else "", strike.lead, verb, strike.target, *support]


def _harm(taken: list[tuple[Battalion, int]]) -> list[str | Unit]:
    total = sum(loss for _, loss in taken)
    if total == 0:
        return [": no harm."]
    if len(taken) == 1:
        return [f": {total} force lost."]
    parts: list[str | Unit] = [part for unit, loss in taken if loss for part in (", ", unit, f" {loss}")]
    return [f": {total} force lost (", *parts[1:], ")."]


def _callouts(target: Battalion, taken: list[tuple[Battalion, int]]) -> list[Callout]:
    """Return the target's loss, and then that of each friend who took a share."""
    losses = {target.id: 0} | {unit.id: loss for unit, loss in taken if loss}
    return [Callout.of_loss(name, loss) for name, loss in losses.items()]


def _working(strike: Strike, throws: Sequence[Throw]) -> str:
    offense = "; ".join(part.working() for part in (strike.dice, strike.pips, strike.bonus) if part.modifiers)
    defence = "; ".join(part.working() for part in (strike.durability, strike.guard) if part.modifiers)
    *guard, thrown = (throw.value for throw in throws)
    totals = (
        f"The attack comes to {thrown + strike.pips.total}, against {strike.durability.total + sum(guard)}"
    )
    return f"{totals}. {offense}. {defence}."
