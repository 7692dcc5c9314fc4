"""The odds of a group's fire before the dice, from the same rolls that play uses."""

from collections.abc import Sequence
from functools import partial

from game.dice.odds import follow, tabulate
from game.dice.sources import Dice
from game.engine.decisions import Refusal
from game.engine.odds import AttackOdds, ModifiedValue, OddsChart
from game.engine.wording import clause, joined
from game.rules.cards.declarations import FIRE, able_squads, why_no_fire
from game.rules.cards.fire import GroupFire, damage_roll, is_destroyed, roll_markers, volley
from game.rules.cards.units import CardsPosition, CardsView, Stand, column, group_key, group_of


def marker_odds(position: CardsPosition, volleys: Sequence[GroupFire]) -> dict[int, float]:
    def more(fire: GroupFire, markers: int, dice: Dice) -> int:
        return markers + roll_markers(position.tables, fire, dice)

    odds = {0: 1.0}
    for fire in volleys:
        # Against a vehicle each squad rolls alone, and taking them one by one keeps a large group cheap.
        for part in (
            [fire._replace(shares=(one,)) for one in fire.shares] if fire.target.is_carrier else [fire]
        ):
            odds = follow(odds, partial(more, part))
    return dict(sorted(odds.items()))


def blows_up(position: CardsPosition, markers: int) -> float:
    """Return the chance, with any fire aboard followed to its end."""
    total, burning = 0.0, 1.0
    while burning and markers:
        odds = tabulate(partial(damage_roll, position.tables, markers, ""))
        total += burning * odds.get("severe", 0)
        burning *= odds.get("ordinary", 0)
        markers += 1
    return total


def destroyed(position: CardsPosition, target: Stand, markers: dict[int, float]) -> float:
    if target.is_carrier:
        return sum(chance * blows_up(position, target.markers + count) for count, chance in markers.items())
    return follow(markers, partial(is_destroyed, position, target)).get(True, 0.0)


def _forecast(position: CardsPosition, volleys: Sequence[GroupFire], note: str = "") -> AttackOdds:
    first, odds = volleys[0], marker_odds(position, volleys)
    target, names = first.target, [fire.squads[0].group_name for fire in volleys]
    if target.is_carrier:
        sums = [
            ModifiedValue(unit.name, (one,), "%")
            for fire in volleys
            for unit, one in zip(fire.squads, fire.shares, strict=True)
        ]
        about = "Each heavy squad rolls alone to hit. A hit places a marker, to be tested on a later card."
    else:
        sums = [
            ModifiedValue(name if volleys[1:] else "To hit", fire.shares, "%")
            for fire, name in zip(volleys, names, strict=True)
        ]
        each, prior = position.tables.infantry.per_marker, column(position, target).prior_effect
        about = f"Each marker adds {each}% to the chance to destroy it, and Prior Effect adds {prior}%."
    table = position.tables.vehicles if target.is_carrier else position.tables.infantry
    if any(one.value < table.open for fire in volleys for one in fire.shares):
        about = f"Cover: each firing squad has {table.cover}%, not {table.open}%. {about}"
    who = f"{joined(names)} fire" if volleys[1:] else clause(names[0], "[fires]")
    chance = destroyed(position, target, odds)
    return AttackOdds(
        f"{who} at {target.name}",
        tuple(sums),
        (OddsChart(f"Markers on {target.name}", odds, target.side),),
        note=f"{about} {note}".strip(),
        figures={"destroyed": chance},
        chance=chance,
    )


def odds(position: CardsPosition, unit: Stand, target: Stand, others: Sequence[Stand]) -> AttackOdds:
    if target.aboard or target.hidden:
        raise Refusal(
            f"{clause(target.name, '[is]')} "
            f"{'a passenger' if target.aboard else 'hidden'}, and cannot be a target."
        )
    leads = {group_key(one): one for one in (*others, unit)}
    for one in leads.values():
        if why := why_no_fire(position, one, group_of(position, one), target):
            raise Refusal(why)
    return _forecast(position, [volley(position, group_of(position, one), target) for one in leads.values()])


def preview(view: CardsView, unit: Stand, target: Stand) -> AttackOdds | None:
    firing = view.step is not None and view.step.name != "movement"
    squads = able_squads(view, unit) if firing else group_of(view, unit)
    if why := why_no_fire(view, unit, squads, target):
        return AttackOdds(f"No fire at {target.name}", (), (), note=why)
    mates = [view.units[o.unit] for o in view.orders(unit.side, FIRE) if o.target == target.id]
    volleys = [
        volley(view, able_squads(view, one), target) for one in mates if group_key(one) != group_key(unit)
    ]
    return _forecast(
        view,
        [volley(view, squads, target), *volleys],
        "These odds are from where its squads stand now." if not firing else "",
    )
