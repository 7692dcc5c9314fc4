"""The round, in the order of the sequence of play."""

from game.dice.pools import Total
from game.dice.sources import Roll
from game.engine.rounds import begin_round, end_round
from game.engine.state import Step, Unit
from game.rules.mercenary.turns import TURN
from game.rules.mercenary.units import Field, MercenaryPlay, Troops, roster_of


def start_round(play: MercenaryPlay) -> None:
    begin_round(play)
    play.rolls_for("Initiative")
    for side in play.setup.side_ids:
        words: list[str | Unit] = []
        for unit in play.friends(side):
            tactics = roster_of(play, unit).tactics
            total = (
                play.dice.roll(Roll(unit.name + f" (Tactics {tactics:+d})" * bool(tactics), Total(2), side))
                + tactics
            )
            words += [", ", play.change(unit, initiative=total, turn="", attacked_from=()), f" {total}"]
        if words:
            play.say("Initiative: ", *words[1:], ".")
    play.then("next unit")


def in_order(field: Field) -> list[Troops]:
    """Ties go to the attacker, and within a side to the unit listed first."""
    return sorted(
        field.occupants.values(), key=lambda unit: (-unit.initiative, field.setup.side_ids.index(unit.side))
    )


def next_unit(play: MercenaryPlay) -> None:
    if unit := next((unit for unit in in_order(play) if not unit.turn), None):
        play.change(unit, turn="active")
        play.then(Step("turn", unit.side, unit.id))
    else:
        end_round(play, "start")


STEPS = {"start": start_round, "next unit": next_unit}
DECISIONS = {"turn": TURN}
