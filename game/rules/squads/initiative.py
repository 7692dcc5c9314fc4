"""The optional rules for who acts first: surprise and initiative."""

from collections.abc import Iterator

from game.dice.pools import Total
from game.dice.sources import Roll
from game.engine.decisions import Decision, Offer, Option
from game.engine.log_redaction import Verb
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
    sides, lead = context.sides_playing, context.tables.ambush.lead
    totals, working = _opposed(context, 1, {side: _alertness(context, side) for side in sides})
    surprised = tuple(
        side
        for side in sides
        if any(
            totals[other] - totals[side] >= lead for other in sides if context.setup.are_enemies(side, other)
        )
    )
    if surprised:
        context.set_public(TurnOrder(surprised=surprised))
    else:
        context.log(f"{'Neither' if len(sides) == 2 else 'No'} side is taken by surprise.", working=working)
    for side in surprised:
        words = Verb(" [is] taken by surprise, and [does] nothing this round.")
        context.log(context.side_name(side), words, working=working)


def turn_order(position: SquadsPosition) -> tuple[str, ...]:
    order = position.public(TurnOrder).order or position.setup.side_ids
    return tuple(side for side in order if side in position.sides_playing)


def roll_for_initiative(context: SquadsContext) -> None:
    """Roll for each side. The highest may go first; a tie goes to the one that is earlier now."""
    context.rolls_for("Initiative")
    order = turn_order(context)
    sums = {side: bonus("", ("Tactics", _best_leadership(context, side)[1])) for side in order}
    totals, working = _opposed(context, 2, sums)
    if (winner := max(order, key=totals.__getitem__)) == order[0]:
        context.log(context.side_name(winner), Verb(" [keeps] the initiative."), working=working)
    else:
        context.log(context.side_name(winner), " may seize the initiative.", working=working)
        context.push(Step("initiative", winner))


def _seize(view: SquadsView) -> Iterator[Option]:
    is_last = turn_order(view)[-1] == view.side
    hint = (
        "You play two turns running, and the enemy ends the round."
        if is_last
        else "The rest keep their order."
    )
    yield Option(SEIZE, Offer("Go first", key="f", hint=hint))


def _wait(view: SquadsView) -> Iterator[Option]:
    label = "Go second" if len(turn_order(view)) == 2 else "Keep your place"
    yield Option(WAIT, Offer(label, key="s", hint="The order stays as it is."))


def _choose(context: SquadsContext, command: Command) -> None:
    side = context.side_name(context.step.side)
    if command.verb == SEIZE:
        rest = (other for other in turn_order(context) if other != context.step.side)
        context.set_public(TurnOrder(order=(context.step.side, *rest)))
        context.log(side, Verb(" [takes] the initiative."))
    else:
        words = Verb(" [chooses] to go second." if len(turn_order(context)) == 2 else " [keeps] [its] place.")
        context.log(side, words)


SEIZE_THE_INITIATIVE = Decision(
    title="Initiative",
    prompt=lambda view: "You won the roll. Do you seize the initiative, and go first this round?",
    for_side={SEIZE: _seize, WAIT: _wait},
    resolve=_choose,
)
