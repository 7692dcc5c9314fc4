"""Rolling fire, and then casualties, morale and vehicle damage."""

from game.dice.pools import Total
from game.dice.sources import Roll
from game.engine.display import counted
from game.engine.forced_moves import fall_back
from game.engine.play import listed
from game.engine.rounds import end_if_wiped_out
from game.engine.telling import Party
from game.rules.cards.deck import card_in_play, playing
from game.rules.cards.declarations import FIRE, able_squads
from game.rules.cards.fire import casualty_chance, damage_roll, is_destroyed, roll_markers, volley, zones
from game.rules.cards.hiding import go, reveal
from game.rules.cards.movement import free_cells
from game.rules.cards.units import CardsPlay, Stand, column, group_key, group_of, groups


def is_squad(unit: Stand) -> bool:
    return not unit.is_carrier


def _marker_zones(play: CardsPlay, total: int) -> str:
    table = play.tables.infantry
    return zones(total, f"places {table.severe}", f"places {table.ordinary}")


def roll_fire(play: CardsPlay) -> None:
    side = play.step.side
    for order in play.orders(side, FIRE):
        target = play.units[order.target]
        fire = volley(play, able_squads(play, play.units[order.unit]), target)
        squads = [reveal(play, unit) for unit in fire.squads]
        for unit in squads:
            play.trace_fire(unit, target, "direct")
        play.rolls_for(Party(squads[0].group_name, squads), " against ", target)
        markers = roll_markers(play.tables, fire, play.dice)
        play.change(target, markers=target.markers + markers)
        verb = f" {'fires' if len(squads) == 1 else 'fire'}{' first' * (side != playing(play))} at "
        result = counted(markers, "marker") if markers else "no effect"
        play.say(
            *listed(squads),
            verb,
            target,
            f": {result}.",
            working=""
            if target.is_carrier
            else f"{_marker_zones(play, fire.total.total)}. {fire.total.working()}.",
        )
    play.set_orders(side, ())


def settle_casualties(play: CardsPlay) -> None:
    """Every marked squad tests before any column is crossed off."""
    marked = [unit for unit in play.units.values() if unit.markers and is_squad(unit)]
    for unit in marked:
        play.rolls_for(unit)
        lost = is_destroyed(play, unit, unit.markers, play.dice)
        play.say(
            unit,
            " is destroyed." if lost else " comes through.",
            working=f"{casualty_chance(play, unit, unit.markers).working()}.",
        )
        play.remove(unit, "destroyed", markers=0) if lost else play.change(unit, markers=0)
    for group in groups(marked):
        crossed = min(group[0].crossed + sum(unit.markers for unit in group), len(play.tables.sheet) - 1)
        for unit in list(play.units.values()):
            if group_key(unit) == group_key(group[0]) and not unit.fate:
                play.change(unit, crossed=crossed)
        if survivors := group_of(play, group[0]):
            _test_morale(play, survivors)
    end_if_wiped_out(play, is_squad)


def _test_morale(play: CardsPlay, group: list[Stand]) -> None:
    first = group[0]
    morale, name = column(play, first).morale, Party(first.group_name, group)
    play.rolls_for(name)
    holds = play.dice.roll(Roll("Morale", Total(1, 10), first.side)) <= morale
    working = f"Holds on {morale} or less, with {counted(first.crossed, 'column')} crossed off."
    play.say(
        name,
        " holds." if holds else " falls back, and cannot fire until its next card is over.",
        working=working,
    )
    for unit in () if holds else group:
        unit = play.change(unit, shaken=1 + (unit.side == playing(play)))
        view = play.view(unit.side)
        if unit.at is not None and (
            way := fall_back(view, unit, free_cells(view, unit, play.tables.infantry.fall_back))
        ):
            go(play, unit, way, "falls back")


def resolve_vehicle_damage(play: CardsPlay) -> None:
    """On a card that calls for it; and for a vehicle with a fire aboard, on any."""
    for unit in list(play.units.values()):
        if unit.is_carrier and unit.markers and (unit.burning or card_in_play(play).damage):
            _damage(play, unit)
    end_if_wiped_out(play, is_squad)


def _damage(play: CardsPlay, unit: Stand) -> None:
    play.rolls_for(unit)
    result = damage_roll(play.tables, unit.markers, unit.side, play.dice)
    each = play.tables.vehicles.per_marker
    working = (
        f"{zones(unit.markers * each, 'blows up', 'burns')}. {counted(unit.markers, 'marker')} at "
        f"{each} each."
    )
    if result == "severe":
        play.say(unit, " blows up.", working=working)
        for passenger in play.riders(unit):
            play.say(passenger, " is lost with it.")
            play.remove(passenger, "lost with its carrier")
        play.remove(unit, "blown up", markers=0, burning=False)
    elif result == "ordinary":
        play.say(
            unit,
            " has a fire aboard: one more marker, and it tests again after the next card.",
            working=working,
        )
        play.change(unit, markers=unit.markers + 1, burning=True)
    else:
        play.say(
            unit,
            " puts its fire out." if unit.burning else " is unharmed, and its markers go.",
            working=working,
        )
        play.change(unit, markers=0, burning=False)
