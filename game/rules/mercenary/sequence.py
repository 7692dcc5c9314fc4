"""The round, in the order of the sequence of play."""

from operator import attrgetter

from game.dice.pools import Total
from game.dice.sources import Roll
from game.engine.state import Step, Unit
from game.rulekit import hazards
from game.rulekit.rounds import begin_round, end_round, pause_for_events
from game.rules.mercenary.turns import TURN, march_on
from game.rules.mercenary.units import FieldedRoster, MercenaryContext, MercenaryPosition, roster_of


def start_round(context: MercenaryContext) -> None:
    begin_round(context)
    if context.is_over:
        return
    context.rolls_for("Initiative")
    for side in context.setup.side_ids:
        words: list[str | Unit] = []
        for unit in context.units_on_board(side):
            tactics = roster_of(context, unit).tactics
            label = f"{unit.name} (Tactics {tactics:+d})" if tactics else unit.name
            total = context.dice.roll(Roll(label, Total(2), side)) + tactics
            rolled = context.update_unit(unit, initiative=total, turn="", attacked_from=())
            words += [", ", rolled, f" {total}"]
        if words:
            context.log("Initiative: ", *words[1:], ".")
    context.push("next unit")


def in_order(position: MercenaryPosition) -> list[FieldedRoster]:
    """Return the units by initiative. Ties go to the attacker, then to the unit listed first."""
    by_side = (unit for side in position.setup.side_ids for unit in position.units_on_board(side))
    return sorted(by_side, key=attrgetter("initiative"), reverse=True)


def next_unit(context: MercenaryContext) -> None:
    pause_for_events(context)
    if context.is_over:
        return
    if unit := next((unit for unit in in_order(context) if not unit.turn), None):
        unit = context.update_unit(unit, turn="active")
        context.push(Step("turn", unit.side, unit.id, answer=march_on(context, unit)))
    else:
        context.push("hazards", "end of round")


STEPS = {
    "start": start_round,
    "next unit": next_unit,
    "hazards": hazards.harm_units,
    "end of round": lambda context: end_round(context, "start"),
}
DECISIONS = {"turn": TURN}
RULE_IDS = {"hazards": hazards.RULE, "start": "battle", "turn": "battle"}
