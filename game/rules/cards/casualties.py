"""Rolling fire, and then casualties, morale and vehicle damage."""

from game.dice.pools import Total
from game.dice.sources import Roll
from game.engine.events import Attacked, Callout, Lost, MoraleTested
from game.engine.log_redaction import UnitGroup, Verb
from game.engine.wording import counted, listed
from game.rulekit.retreat import fall_back
from game.rulekit.sealed_moves import MARCH
from game.rulekit.victory import end_if_wiped_out
from game.rules.cards.deck import card_in_play, playing
from game.rules.cards.declarations import FIRE, able_squads
from game.rules.cards.fire import (
    GroupFire,
    casualty_chance,
    damage_roll,
    is_destroyed,
    roll_markers,
    volley,
    zones,
)
from game.rules.cards.hiding import go, reveal
from game.rules.cards.move_costs import free_cells
from game.rules.cards.units import CardsContext, Stand, column, group_key, group_of, groups


def is_squad(unit: Stand) -> bool:
    return not unit.is_carrier


def _working(context: CardsContext, fire: GroupFire) -> str:
    table, chance = context.tables.infantry, fire.total._replace(name="Chance", suffix="%")
    results = zones(chance.total, counted(table.severe, "marker"), counted(table.ordinary, "marker"))
    return f"{chance.working()}: {results}."


def roll_fire(context: CardsContext) -> None:
    side = context.step.side
    for order in context.orders(side, FIRE):
        target = context.units[order.target]
        fire = volley(context, able_squads(context, context.units[order.unit]), target)
        squads = [reveal(context, unit) for unit in fire.squads]
        for unit in squads:
            context.trace_fire(unit, target, "direct")
        context.rolls_for(UnitGroup(squads[0].group_name, squads), " against ", target)
        markers = roll_markers(context.tables, fire, context.dice)
        context.update_unit(target, markers=target.markers + markers)
        verb = Verb(
            " [fires] at " if side == playing(context) else " [fires] first at ", several=len(squads) > 1
        )
        result = counted(markers, "marker") if markers else "no effect"
        context.log(
            *listed(squads),
            verb,
            target,
            f": {result}.",
            working="" if target.is_carrier else _working(context, fire),
            event=Attacked(tuple(unit.id for unit in squads), target.id, markers),
            callouts=[Callout(target.id, result.capitalize(), "harm" if markers else "miss")],
            rule="fire-at-vehicles" if target.is_carrier else None,
        )
    context.set_orders(side, context.orders(side, MARCH))


def settle_casualties(context: CardsContext) -> None:
    """Test every marked squad, then cross off the columns and test the groups' morale."""
    marked = [unit for unit in context.units.values() if unit.markers and is_squad(unit)]
    for unit in marked:
        context.rolls_for(unit)
        lost = is_destroyed(context, unit, unit.markers, context.dice)
        words = Verb(" [is] destroyed." if lost else " [survives] the fire.")
        working = f"{casualty_chance(context, unit, unit.markers).working()}."
        callouts = [] if lost else [Callout(unit.id, "Survives", "steady")]
        context.log(unit, words, working=working, event=Lost(unit.id) if lost else None, callouts=callouts)
        context.remove_unit(unit, "destroyed", markers=0) if lost else context.update_unit(unit, markers=0)
    for group in groups(marked):
        crossed = min(group[0].crossed + sum(unit.markers for unit in group), len(context.tables.sheet) - 1)
        for unit in list(context.units.values()):
            if group_key(unit) == group_key(group[0]) and not unit.fate:
                context.update_unit(unit, crossed=crossed)
        if survivors := group_of(context, group[0]):
            _test_morale(context, survivors)
    end_if_wiped_out(context, is_squad)


def _test_morale(context: CardsContext, group: list[Stand]) -> None:
    first = group[0]
    morale, name = column(context, first).morale, UnitGroup(first.group_name, group)
    context.rolls_for(name)
    holds = context.dice.roll(Roll("Morale", Total(1, 10), first.side)) <= morale
    working = f"Holds on {morale} or less, with {counted(first.crossed, 'column')} crossed off."
    words = Verb(" [holds]." if holds else " [falls] back, and cannot fire until [its] next card is over.")
    callouts = [] if holds else [Callout(first.id, "Falls back", "setback")]
    context.log(name, words, working=working, event=MoraleTested(first.id, holds), callouts=callouts)
    for unit in () if holds else group:
        unit = context.update_unit(unit, shaken=1 + (unit.side == playing(context)))
        view = context.view(unit.side)
        if unit.at is not None and (
            way := fall_back(view, unit, free_cells(view, unit, context.tables.infantry.fall_back))
        ):
            go(context, unit, way, "[falls] back")


def resolve_vehicle_damage(context: CardsContext) -> None:
    """Roll for each marked vehicle if the card calls for it, and for a burning one on any card."""
    for unit in list(context.units.values()):
        if unit.is_carrier and unit.markers and (unit.burning or card_in_play(context).damage):
            _damage(context, unit)
    end_if_wiped_out(context, is_squad)


def _damage(context: CardsContext, unit: Stand) -> None:
    context.rolls_for(unit)
    result = damage_roll(context.tables, unit.markers, unit.side, context.dice)
    each = context.tables.vehicles.per_marker
    working = (
        f"{zones(unit.markers * each, 'Blows up', 'catches fire')}. {counted(unit.markers, 'marker')} at "
        f"{each}% each."
    )
    if result == "severe":
        callouts = [Callout(unit.id, "Blows up", "killed")]
        context.log(unit, Verb(" [blows] up."), working=working, event=Lost(unit.id), callouts=callouts)
        for passenger in context.riders(unit):
            context.log(passenger, Verb(" [is] lost with "), unit, ".", event=Lost(passenger.id))
            context.remove_unit(passenger, "lost with its carrier")
        context.remove_unit(unit, "blown up", markers=0, burning=False)
    elif result == "ordinary":
        words = Verb(" [is] on fire: [it] [takes] one more marker, and [tests] again after the next card.")
        context.log(unit, words, callouts=[Callout(unit.id, "On fire", "harm")], working=working)
        context.update_unit(unit, markers=unit.markers + 1, burning=True)
    else:
        context.log(
            unit,
            Verb(" [puts] [its] fire out." if unit.burning else " [is] unharmed, and [sheds] [its] markers."),
            callouts=[Callout(unit.id, "Fire out" if unit.burning else "Unharmed", "steady")],
            working=working,
        )
        context.update_unit(unit, markers=0, burning=False)


def clear_markers(context: CardsContext, unit: Stand) -> None:
    """Clear the markers of a carrier that gets away before they are rolled for."""
    context.update_unit(unit, markers=0, burning=False)
