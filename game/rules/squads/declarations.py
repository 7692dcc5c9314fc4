"""Step 3: the sealed attacks."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from game.engine.decisions import Decision, Offer, Option, Targets, could_still_attack
from game.engine.wording import signed
from game.rules.squads.assault import ASSAULT
from game.rules.squads.fire import cannot_attack, farthest_band, longest_range, out_of_reach
from game.rules.squads.melee import beyond_assault, cannot_assault
from game.rules.squads.presentation.odds import assault_odds
from game.rules.squads.units import SquadsView, Troops

FIRE, EVADE = "fire", "evade"


def _slot(unit: Troops) -> str:
    return f"attack {unit.id}"


def _fire(view: SquadsView, unit: Troops) -> Iterator[Option]:
    why_disabled = cannot_attack(view, unit)
    enemies = [] if why_disabled else view.enemies(unit.side)
    in_sight = partial(view.enemies_in_sight, unit, longest_range(view, unit))
    targets = Targets(enemies, partial(out_of_reach, view, unit), in_sight)
    offer = Offer("Fire at", direct=True, style="attack")
    yield Option(FIRE, offer, unit.id, slot=_slot(unit), disabled_reason=why_disabled, targets=targets)
    near = [] if why_disabled else view.enemies_within(unit, longest_range(view, unit))
    for leader in (rider for enemy in near for rider in view.riders(enemy) if not targets[enemy.id]):
        hint = f"Fire at {leader.name} alone, rather than at {view.units[leader.aboard].name}."
        offer = Offer(f"Aim at {leader.name}…", hint=hint, style="attack")
        yield Option(FIRE, offer, unit.id, leader.id, slot=_slot(unit), targets={leader.id: None})


def _assault(view: SquadsView, unit: Troops) -> Iterator[Option]:
    why_disabled = cannot_assault(view, unit)
    enemies = [] if why_disabled else view.enemies(unit.side)
    near = partial(view.enemies_within, unit, view.tables.assault.range)
    targets = Targets(enemies, partial(beyond_assault, view, unit), near)
    if not why_disabled and not targets.has_choice:
        why_disabled = f"No enemy within {view.tables.assault.range} cells can be assaulted."
    start = "With no morale test," if unit.is_character else "Test morale,"
    hint = f"{start} close through the defender's fire, and fight hand to hand."
    offer = Offer("Assault…", key="a", hint=hint, style="attack")
    offer.forecast = lambda target: assault_odds(view, unit, view.units[target])
    yield Option(ASSAULT, offer, unit.id, slot=_slot(unit), disabled_reason=why_disabled, targets=targets)


def _evade(view: SquadsView, unit: Troops) -> Iterator[Option]:
    if unit.is_character:
        table = view.tables.fire
        hint = (
            f"Instead of firing: {signed(table.evading_medium)} to be hit at medium range, and "
            f"{signed(table.evading_beyond)} beyond."
        )
        # With nobody to hide from there is nothing to decide. Under initiative the enemy has yet to move.
        exposed = view.tables.initiative or any(
            not out_of_reach(view, one, unit)
            for enemy in view.enemies_in_sight(unit, farthest_band(view))
            for one in (enemy, *view.riders(enemy))
        )
        why_disabled = cannot_attack(view, unit) or (None if exposed else "No enemy can fire on it.")
        offer = Offer("Evade", key="e", hint=hint)
        yield Option(EVADE, offer, unit.id, slot=_slot(unit), disabled_reason=why_disabled)


def _with_targets(view: SquadsView) -> list[Troops]:
    return [
        unit
        for unit in view.units_in_play(view.side)
        if any(option.available for option in chain(_fire(view, unit), _assault(view, unit)))
    ]


def _could_attack(view: SquadsView) -> list[Troops]:
    # The window asks after every order, and no order changes who has a target.
    key = "with targets", view.side, view.round, view.state.public, *view.units.values()
    ordered = {order.unit for order in view.orders(view.side, FIRE, ASSAULT, EVADE)}
    return [
        unit for unit in view.land.remember_map(key, partial(_with_targets, view)) if unit.id not in ordered
    ]


ATTACKS = Decision(
    title="Attacks",
    prompt=lambda view: "Click a counter and then its target, or have all fire at once. Then commit.",
    for_units={FIRE: _fire, ASSAULT: _assault, EVADE: _evade},
    waiting=_could_attack,
    attack=FIRE,
    independent=(EVADE,),
    warning=could_still_attack(_could_attack),
)
