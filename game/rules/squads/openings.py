"""The optional rules for who acts first: surprise and initiative."""

from game.dice.pools import Total
from game.dice.sources import Roll
from game.engine.display import Sum, bonus
from game.rules.squads.shorthand import BATTLE_DRESS
from game.rules.squads.units import Field, SquadsPlay, quality_of, surprise_track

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


def _alertness(field: Field, side: str) -> Sum:
    table, army = field.tables.ambush, field.army(side)
    return bonus(
        "Surprise",
        ("Leader", table.leader * any(unit.leader for unit in army)),
        ("Tactics", table.tactics * any(unit.tactics for unit in army)),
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
    best = {side: max((unit.tactics for unit in play.army(side)), default=0) for side in (first, second)}
    totals, working = _opposed(
        play, 2, {side: bonus("", ("Tactics", tactics)) for side, tactics in best.items()}
    )
    if totals[second] > totals[first]:
        play.set_track(_SECOND_LEADS, 1 - play.track(_SECOND_LEADS))
        play.say(play.side_name(second), " takes the initiative.", working=working)
    else:
        play.say(play.side_name(first), " keeps the initiative.", working=working)
