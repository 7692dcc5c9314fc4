"""A unit's turn: move and attack, move farther, split or combine."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import astuple, replace

from game.board.grid import Cell
from game.engine.decisions import Decision, Offer, Option, Targets
from game.engine.log_redaction import Verb
from game.engine.state import Command, Step
from game.engine.wording import clause, counted
from game.rulekit.moves import move_until_stopped
from game.rulekit.open_marches import end_march, next_leg, note_leg, open_march
from game.rulekit.rounds import pause_for_events
from game.rulekit.sealed_moves import MARCH, why_not_there
from game.rules.mercenary import regrouping
from game.rules.mercenary.attacks import cannot_attack, longest_range
from game.rules.mercenary.combat import make_attack
from game.rules.mercenary.move_costs import costs_for, free_cells
from game.rules.mercenary.presentation import odds
from game.rules.mercenary.rosters import Weapon
from game.rules.mercenary.units import (
    FieldedRoster,
    MercenaryContext,
    MercenaryView,
    element_of,
    force_of,
    roster_of,
)

MOVE, ATTACK, SPLIT, COMBINE, END = "move", "attack", "split", "combine", "end"
_OptionsFor = Callable[[MercenaryView, FieldedRoster], Iterator[Option]]


def _in_turn(offer: _OptionsFor) -> _OptionsFor:
    return lambda view, unit: offer(view, unit) if unit.id == view.asked.unit else iter(())


def _has_moved(unit: FieldedRoster) -> str | None:
    return f"{clause(unit.name, '[has]')} moved, and can now only attack." if unit.turn == "moved" else None


def _move(view: MercenaryView, unit: FieldedRoster) -> Iterator[Option]:
    table = view.tables.move
    cells = {} if _has_moved(unit) else free_cells(view, unit, table.only)

    def explain(cell: Cell) -> str:
        cost = cells[cell].cost
        return f"Uses {cost} of {table.only} movement: " + (
            "it can still attack" if cost <= table.and_attack and not unit.shaken else "no attack this turn"
        )

    why_not = partial(why_not_there, view, unit, too_far=f"That is beyond a move of {table.only}.")
    near = [cell for cell, route in cells.items() if route.cost <= table.and_attack and not unit.shaken]
    offer = Offer("Move", attack_cells=near, direct=True, explain=explain)
    yield Option(MOVE, offer, unit.id, disabled_reason=_has_moved(unit), cells=cells, why_not=why_not)


def _in_contact(view: MercenaryView, unit: FieldedRoster, cell: Cell) -> bool:
    """Return whether, in a cell, the unit could attack a known enemy or be attacked by one."""
    there = replace(unit, at=cell)
    farthest = max((rung.at for ladder in astuple(view.tables.ranges) for rung in ladder), default=0)
    return any(
        not odds.why_not(view, there, enemy) or not odds.why_not(view, enemy, there)
        for enemy in view.enemies_in_sight(there, farthest)
    )


def _march(view: MercenaryView, unit: FieldedRoster) -> Iterator[Option]:
    if unit.at is not None:
        reach = partial(free_cells, view, unit, view.tables.move.only)
        contact = partial(_in_contact, view, unit)
        yield open_march(view, unit, costs_for(view), reach, contact, unit.turn == "active")


def march_on(context: MercenaryContext, unit: FieldedRoster) -> Command | None:
    """Return the next leg of the unit's march, unless it has none, or its player must be asked."""
    if (order := context.order(unit, MARCH)) is None:
        return None
    view = context.view(unit.side)
    if unit.shaken or _in_contact(view, unit, unit.cell):
        return None
    return next_leg(next(_march(view, unit)), order)


def _attack(view: MercenaryView, unit: FieldedRoster) -> Iterator[Option]:
    """Yield the attack with the best weapon, and for a unit with several, one with each."""
    why_disabled = (
        clause(unit.name, "[was] driven back, and cannot attack this turn.") if unit.shaken else None
    )
    weapons = roster_of(view, unit).weapons
    in_sight = partial(view.enemies_in_sight, unit, longest_range(view, *weapons))
    targets = Targets(view.enemies(unit.side), partial(odds.why_not, view, unit), in_sight)
    offer = Offer("Attack", direct=True, style="attack")
    yield Option(ATTACK, offer, unit.id, disabled_reason=why_disabled, targets=targets)
    for place, weapon in enumerate(weapons if weapons[1:] else ()):
        yield _with_weapon(view, unit, weapon, str(place), why_disabled)


def _with_weapon(
    view: MercenaryView, unit: FieldedRoster, weapon: Weapon, choice: str, why_disabled: str | None
) -> Option:
    in_sight = partial(view.enemies_in_sight, unit, longest_range(view, weapon))
    targets = Targets(view.enemies(unit.side), partial(cannot_attack, view, unit, weapon), in_sight)
    hint = f"{weapon}. A plain click on an enemy uses whichever weapon would do most harm."
    offer = Offer(f"{weapon.name}…", hint=hint, group="Attack with", style="attack")
    offer.forecast = lambda target: odds.with_weapon(view, unit, weapon, view.units[target])
    none_near = None if targets.has_choice else "No enemy is in range of that weapon."
    return Option(ATTACK, offer, unit.id, choice, disabled_reason=why_disabled or none_near, targets=targets)


def _split(view: MercenaryView, unit: FieldedRoster) -> Iterator[Option]:
    if parts := element_of(view, unit).parts:
        hint = (
            f"Its {len(parts)} parts share its losses, and take the nearest free cells. That is their turn."
        )
        why_disabled = _has_moved(unit) or regrouping.cannot_split(view, unit)
        yield Option(SPLIT, Offer("Split", key="s", hint=hint), unit.id, disabled_reason=why_disabled)


def _combine(view: MercenaryView, unit: FieldedRoster) -> Iterator[Option]:
    for formation in regrouping.formations_of(view, unit):
        why_disabled = regrouping.cannot_combine(view, unit, formation)
        hint = "All its parts become one unit, in this cell. That is their turn."
        offer = Offer(f"Combine as {formation.name}", key="m", hint=hint)
        yield Option(COMBINE, offer, unit.id, formation.id, disabled_reason=why_disabled)


def _end(view: MercenaryView) -> Iterator[Option]:
    yield Option(END, Offer("End turn", finishes=True, hint="It does nothing more this round."))


def _prompt(view: MercenaryView) -> str:
    unit, table = view.units[view.asked.unit], view.tables.move
    if unit.turn == "moved":
        return f"{unit.name} may now attack. Click a ringed enemy, or end the turn."
    if unit.shaken:
        return (
            f"{clause(unit.name, '[was]')} driven back, and cannot attack. Move up to "
            f"{counted(table.only, 'cell')}."
        )
    return (
        f"{unit.name} may move {counted(table.and_attack, 'cell')} and attack, or move "
        f"{table.only}. Click a cell or an enemy."
    )


def _resolve(context: MercenaryContext, order: Command) -> None:
    unit = context.units[context.step.unit]
    if unit.turn != "moved":  # after its move, any march is one that goes on next round
        end_march(context, unit)
    if order.verb in (MOVE, MARCH) and _goes_on(context, unit, order):
        context.push(Step("turn", unit.side, unit.id))
        return
    if order.verb == END and unit.turn != "moved":
        context.log(unit, Verb(" [holds] [its] ground."))
    unit = context.update_unit(unit, turn="gone", shaken=False)
    if order.verb == ATTACK:
        target = context.units[order.target]
        weapon = (
            roster_of(context, unit).weapons[int(order.choice)]
            if order.choice
            else odds.best_weapon(context, unit, target)
        )
        make_attack(context, unit, weapon, target)
    elif order.verb == SPLIT:
        regrouping.split(context, unit)
    elif order.verb == COMBINE:
        regrouping.combine(context, unit, force_of(context, unit.side).elements[order.choice])
    context.push("next unit")


def _goes_on(context: MercenaryContext, unit: FieldedRoster, order: Command) -> bool:
    """Move, and say whether it can still attack."""
    short = order.path[-1] in free_cells(context.view(unit.side), unit, context.tables.move.and_attack)
    moved = context.update_unit(move_until_stopped(context, unit, order.path), turn="moved")
    if order.verb == MARCH:
        note_leg(context, order, _in_contact(context.view(unit.side), moved, moved.cell))
    pause_for_events(context)
    return not context.is_over and short and not unit.shaken and context.units[unit.id].in_play


_OFFERS: dict[str, _OptionsFor] = {MOVE: _move, ATTACK: _attack, SPLIT: _split, COMBINE: _combine}

TURN = Decision(
    title="Turn",
    prompt=_prompt,
    for_side={END: _end},
    for_units={verb: _in_turn(offer) for verb, offer in _OFFERS.items()} | {MARCH: _march},
    resolve=_resolve,
    attack=ATTACK,
    waiting=lambda view: [view.units[view.asked.unit]],
)
