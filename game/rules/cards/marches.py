"""Marches, which go on as each card's movement ends."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.decisions import Option
from game.engine.state import Command
from game.rulekit.open_marches import end_march, next_leg, note_leg, open_march
from game.rulekit.sealed_moves import MARCH, keep_marches
from game.rules.cards.deck import card_in_play
from game.rules.cards.fire import cannot_hit
from game.rules.cards.hiding import go
from game.rules.cards.move_costs import allowance, cannot_move, costs_for, free_cells
from game.rules.cards.units import CardsContext, CardsView, Stand, group_of


def in_contact(view: CardsView, unit: Stand, cell: Cell) -> bool:
    """Return whether, in a cell, the unit could fire on a known enemy, be fired on, or be next to one."""
    there = replace(unit, at=cell)
    return bool(view.enemies_beside(unit.side, cell)) or any(
        not cannot_hit(view, there, enemy) or not cannot_hit(view, enemy, there)
        for enemy in view.enemies_within(there, max(view.tables.range.heavy, view.tables.range.rifles))
    )


def march(view: CardsView, unit: Stand) -> Iterator[Option]:
    if unit.at is not None:
        reach = partial(free_cells, view, unit, allowance(card_in_play(view), unit))
        contact = partial(in_contact, view, unit)
        yield open_march(view, unit, costs_for(view, unit), reach, contact, not cannot_move(view, unit))


def review(context: CardsContext, side: str) -> None:
    """End the marches of groups that have met the enemy or fallen back, as the side's card is drawn."""

    def halts(unit: Stand) -> bool:
        view, group = context.view(side), group_of(context, unit) or [unit]
        return any(one.shaken or (one.at and in_contact(view, one, one.at)) for one in group)

    if context.orders(side, MARCH):
        keep_marches(context, side, halts)


def go_a_leg(context: CardsContext, order: Command) -> None:
    go(context, context.update_unit(context.units[order.unit], moved="moved"), order.path)
    unit = context.units[order.unit]
    note_leg(context, order, in_contact(context.view(unit.side), unit, unit.cell))


def carry_on(context: CardsContext, side: str) -> None:
    """Move each marching unit that has had no other order, the nearest to its goal first."""

    def still_to_go(order: Command) -> int:
        unit = context.units[order.unit]
        return context.grid.distance(unit.at, order.cell) if unit.at and order.cell else 0

    for order in sorted(context.orders(side, MARCH), key=still_to_go):
        unit = context.units[order.unit]
        if unit.at is None or unit.moved or cannot_move(context, unit):
            continue
        if leg := next_leg(next(march(context.view(side), unit)), order):
            go_a_leg(context, leg)
        else:
            end_march(context, unit)
