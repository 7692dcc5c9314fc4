"""The optional rules for who acts first: surprise and initiative."""

from collections.abc import Iterator

from game.dice.pools import Total
from game.dice.sources import Roll
from game.engine.decisions import Decision, Offer, Option
from game.engine.odds import ModifiedValue, bonus
from game.engine.state import Command, Step
from game.rules.squads.shorthand import BATTLE_DRESS
from game.rules.squads.units import (
    SquadsContext,
    SquadsPosition,
    SquadsView,
    TurnOrder,
    leadership,
    quality_of,
)

SEIZE, WAIT = "seize", "wait"


def _opposed(context: SquadsContext, dice: int, sums: dict[str, ModifiedValue]) -> tuple[dict[str, int], str]:
    """Return each side's total, and the working."""
    names = {side: context.setup.name_of(side) for side in sums}
    totals = {
        side: context.dice.roll(Roll(names[side], Total(dice), side)) + part.total
        for side, part in sums.items()
    }
    return totals, "; ".join(
        f"{part._replace(name=names[side]).working()} makes {totals[side]}" for side, part in sums.items()
    ) + "."


def _best_leadership(position: SquadsPosition, side: str) -> tuple[int, int]:
    skills = [(0, 0), *(leadership(position, unit) for unit in position.units_in_play(side))]
    return max(leader for leader, _ in skills), max(tactics for _, tactics in skills)


def _alertness(position: SquadsPosition, side: str) -> ModifiedValue:
    table, army = position.tables.ambush, position.units_in_play(side)
    leader, tactics = _best_leadership(position, side)
    return bonus(
        "Surprise",
        ("Leader", table.leader if leader else 0),
        ("Tactics", table.tactics if tactics else 0),
        (
            "military training",
            table.military if any(quality_of(position, unit).military for unit in army) else 0,
        ),
        ("battle dress", table.battle_dress if any(unit.armour == BATTLE_DRESS for unit in army) else 0),
        (
            f"{table.crowd_from} or more troops",
            table.crowd if sum(unit.men for unit in army) >= table.crowd_from else 0,
        ),
    )


def roll_for_surprise(context: SquadsContext) -> None:
    context.rolls_for("Surprise")
    totals, working = _opposed(
        context, 1, {side: _alertness(context, side) for side in context.setup.side_ids}
    )
    slower, quicker = sorted(totals, key=totals.__getitem__)
    if totals[quicker] - totals[slower] >= context.tables.ambush.lead:
        context.set_public(TurnOrder(surprised=(slower,)))
        context.log(
            context.side_name(slower), " is taken by surprise, and does nothing this round.", working=working
        )
    else:
        context.log("Neither side is taken by surprise.", working=working)


def turn_order(position: SquadsPosition) -> tuple[str, ...]:
    return position.public(TurnOrder).order or position.setup.side_ids


def roll_for_initiative(context: SquadsContext) -> None:
    context.rolls_for("Initiative")
    first, second = turn_order(context)
    best = {side: _best_leadership(context, side)[1] for side in (first, second)}
    totals, working = _opposed(
        context, 2, {side: bonus("", ("Tactics", tactics)) for side, tactics in best.items()}
    )
    if totals[second] > totals[first]:
        context.log(context.side_name(second), " may seize the initiative.", working=working)
        context.push(Step("initiative", second))
    else:
        context.log(context.side_name(first), " keeps the initiative.", working=working)


def _seize(view: SquadsView) -> Iterator[Option]:
    yield Option(
        SEIZE, Offer("Go first", key="f", hint="You play two turns running, and the enemy ends the round.")
    )


def _wait(view: SquadsView) -> Iterator[Option]:
    yield Option(WAIT, Offer("Go second", key="s", hint="The order stays as it is, and you end the round."))


def _choose(context: SquadsContext, command: Command) -> None:
    side = context.side_name(context.step.side)
    if command.verb == SEIZE:
        context.set_public(TurnOrder(order=turn_order(context)[::-1]))
        context.log(side, " takes the initiative.")
    else:
        context.log(side, " chooses to go second.")


SEIZE_THE_INITIATIVE = Decision(
    title="Initiative",
    prompt=lambda view: "You won the roll. Do you seize the initiative, and go first this round?",
    for_side={SEIZE: _seize, WAIT: _wait},
    resolve=_choose,
)
