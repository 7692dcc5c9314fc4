"""The optional rules for who acts first: surprise and initiative."""

from collections.abc import Iterator

from game.dice.pools import Total
from game.dice.sources import Roll
from game.engine.display import Sum, bonus
from game.engine.options import Decision, Option
from game.engine.state import Command, Step
from game.rules.squads.shorthand import BATTLE_DRESS
from game.rules.squads.units import Field, SquadsPlay, SquadsView, leadership, quality_of, surprise_track

SEIZE, WAIT = "seize", "wait"
_SECOND_LEADS = "the second side leads"


def _opposed(play: SquadsPlay, dice: int, sums: dict[str, Sum]) -> tuple[dict[str, int], str]:
    """Each side's total, and the working."""
    names = {side: play.setup.name_of(side) for side in sums}
    totals = {
        side: play.dice.roll(Roll(names[side], Total(dice), side)) + part.total for side, part in sums.items()
    }
    return totals, "; ".join(
        f"{part._replace(name=names[side]).working()} makes {totals[side]}" for side, part in sums.items()
    ) + "."


def _best_leadership(field: Field, side: str) -> tuple[int, int]:
    skills = [(0, 0), *(leadership(field, unit) for unit in field.army(side))]
    return max(leader for leader, _ in skills), max(tactics for _, tactics in skills)


def _alertness(field: Field, side: str) -> Sum:
    table, army = field.tables.ambush, field.army(side)
    leader, tactics = _best_leadership(field, side)
    return bonus(
        "Surprise",
        ("Leader", table.leader if leader else 0),
        ("Tactics", table.tactics if tactics else 0),
        ("military training", table.military * any(quality_of(field, unit).military for unit in army)),
        ("battle dress", table.battle_dress * any(unit.armour == BATTLE_DRESS for unit in army)),
        (
            f"{table.crowd_from} or more troops",
            table.crowd * (sum(unit.men for unit in army) >= table.crowd_from),
        ),
    )


def roll_for_surprise(play: SquadsPlay) -> None:
    play.rolls_for("Surprise")
    totals, working = _opposed(play, 1, {side: _alertness(play, side) for side in play.setup.side_ids})
    slower, quicker = sorted(totals, key=totals.__getitem__)
    if totals[quicker] - totals[slower] >= play.tables.ambush.lead:
        play.set_track(surprise_track(slower), 1)
        play.say(
            play.side_name(slower), " is taken by surprise, and does nothing this round.", working=working
        )
    else:
        play.say("Neither side is taken by surprise.", working=working)


def turn_order(field: Field) -> tuple[str, str]:
    first, second = field.setup.side_ids
    return (second, first) if field.track(_SECOND_LEADS) else (first, second)


def roll_for_initiative(play: SquadsPlay) -> None:
    play.rolls_for("Initiative")
    first, second = turn_order(play)
    best = {side: _best_leadership(play, side)[1] for side in (first, second)}
    totals, working = _opposed(
        play, 2, {side: bonus("", ("Tactics", tactics)) for side, tactics in best.items()}
    )
    if totals[second] > totals[first]:
        play.say(play.side_name(second), " may seize the initiative.", working=working)
        play.then(Step("initiative", second))
    else:
        play.say(play.side_name(first), " keeps the initiative.", working=working)


def _seize(view: SquadsView) -> Iterator[Option]:
    yield Option(SEIZE, "Go first", key="f", hint="You play two turns running, and the enemy ends the round.")


def _wait(view: SquadsView) -> Iterator[Option]:
    yield Option(WAIT, "Go second", key="s", hint="The order stays as it is, and you end the round.")


def _choose(play: SquadsPlay, command: Command) -> None:
    side = play.side_name(play.step.side)
    if command.verb == SEIZE:
        play.set_track(_SECOND_LEADS, 1 - play.track(_SECOND_LEADS))
        play.say(side, " takes the initiative.")
    else:
        play.say(side, " chooses to go second.")


SEIZE_THE_INITIATIVE = Decision(
    title="Initiative",
    prompt=lambda view: "You won the roll. Do you seize the initiative, and go first this round?",
    for_side={SEIZE: _seize, WAIT: _wait},
    carry_out=_choose,
)
