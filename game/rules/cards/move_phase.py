"""A card's movement: each squad and carrier in turn, in whatever order the player likes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.board.grid import Cell, cell_name
from game.engine.decisions import Decision, Offer, Option, why_no_target
from game.engine.log_redaction import Verb
from game.engine.state import Command, Step
from game.engine.wording import listed
from game.rulekit.rounds import pause_for_events
from game.rulekit.sealed_moves import MARCH, keep_marches, why_not_there
from game.rules.cards import marches
from game.rules.cards.deck import card_in_play
from game.rules.cards.hiding import go, reveal, reveal_beside
from game.rules.cards.move_costs import allowance, cannot_move, free_cells
from game.rules.cards.units import (
    CardsContext,
    CardsPosition,
    CardsView,
    Stand,
    carriers_of,
    check_rider,
    group_of,
)

MOVE, TOGETHER, HOLD, DONE = "move", "together", "hold", "done"
BOARD, JUMP, ALL_OFF = "board", "jump", "all off"


def _move(view: CardsView, unit: Stand) -> Iterator[Option]:
    card, why_disabled = card_in_play(view), cannot_move(view, unit, "jumped" if unit.aboard else "moved")
    budget = allowance(card, unit)
    cells = {} if why_disabled else free_cells(view, unit, budget)
    gives_up = (
        f". {unit.group_name} then cannot fire on this card"
        if card.allows == "either" and not unit.is_carrier
        else ""
    )
    gives_up += ". Moving reveals it" if unit.hidden else ""
    if unit.aboard:
        verb, too_far = JUMP, "A squad jumps off next to its carrier."
        offer = Offer("Jump off", direct=True, explain=lambda cell: f"Jumps off here{gives_up}")
    else:
        verb, too_far = MOVE, f"That is beyond this card's move of {budget}."
        offer = Offer("Move", direct=True)
        offer.explain = lambda cell: f"Uses {cells[cell].cost} of {budget} movement{gives_up}"
    why_not = partial(why_not_there, view, unit, too_far=too_far)
    yield Option(verb, offer, unit.id, disabled_reason=why_disabled, cells=cells, why_not=why_not)


def _walk(view: CardsView, unit: Stand) -> Iterator[Option]:
    return iter(()) if unit.aboard else _move(view, unit)


def _jump(view: CardsView, unit: Stand) -> Iterator[Option]:
    return _move(view, unit) if unit.aboard else iter(())


def _followers(position: CardsPosition, unit: Stand) -> list[Stand]:
    return [
        one for one in group_of(position, unit) if one.id != unit.id and one.at is not None and not one.moved
    ]


def _together(view: CardsView, unit: Stand) -> Iterator[Option]:
    if group_of(view, unit)[1:]:
        hint = "This squad goes where you click, and its group gathers round it, in cover if it can."
        alone = None if _followers(view, unit) else "No other squad of its group is left to move."
        for move in _walk(view, unit):
            offer = replace(move.offer, label="Gather at…", direct=False, key="m", hint=hint)
            yield replace(move, verb=TOGETHER, offer=offer, disabled_reason=move.disabled_reason or alone)


def _hold(view: CardsView, unit: Stand) -> Iterator[Option]:
    if not unit.aboard:
        offer = Offer("Hold", key="h", hint="Stay here. So does any unit that has no order.")
        why_disabled = "It has had its order on this card." if unit.moved else None
        yield Option(HOLD, offer, unit.id, disabled_reason=why_disabled)


def _board(view: CardsView, unit: Stand) -> Iterator[Option]:
    if unit.at is not None and not unit.is_carrier and carriers_of(view, unit.side):
        beside = (one for one in view.units_within(unit.at, 1) if one.is_carrier and one.side == unit.side)
        targets = {one.id: check_rider(view, unit, one) for one in beside}
        no_target = why_no_target(targets, "No carrier is next to it.")
        hint = "Every squad of the group next to the carrier gets in, as the group's move."
        offer = Offer("Board…", key="b", hint=hint, style="join")
        why_disabled = cannot_move(view, unit, "boarded") or no_target
        yield Option(BOARD, offer, unit.id, disabled_reason=why_disabled, targets=targets)


def _all_off(view: CardsView, unit: Stand) -> Iterator[Option]:
    if passengers := view.riders(unit):
        jumps = [next(_move(view, one)) for one in passengers]
        why_disabled = (
            ""
            if any(jump.available for jump in jumps)
            else jumps[0].disabled_reason or "No cell next to it is free."
        )
        hint = "Into cover where there is any. To place each squad yourself, select it and click a cell."
        offer = Offer("All jump off", key="j", hint=hint)
        yield Option(ALL_OFF, offer, unit.id, disabled_reason=why_disabled)


def _done(view: CardsView) -> Iterator[Option]:
    offer = Offer("End movement", finishes=True, hint="Marches go on, and other units stay where they are.")
    yield Option(DONE, offer)


def is_yet_to_move(view: CardsView, unit: Stand) -> bool:
    return not unit.moved and not cannot_move(view, unit) and not view.order(unit, MARCH)


def yet_to_move(view: CardsView) -> list[Stand]:
    return [unit for unit in view.units_on_board(view.side) if is_yet_to_move(view, unit)]


def _best_place(position: CardsPosition, cells: list[Cell], near: Cell) -> Cell | None:
    def cost(cell: Cell) -> tuple[float, Cell]:
        shelter = 1.5 if position.land[cell].cover else 0.0
        return max(position.grid.distance(cell, near), 1) - shelter, cell[::-1]

    return min(cells, key=cost, default=None)


def _walk_to(context: CardsContext, unit: Stand, path: tuple[Cell, ...]) -> None:
    go(context, context.update_unit(unit, moved="moved"), path)


def _gather(context: CardsContext, unit: Stand, command: Command) -> None:
    _walk_to(context, unit, command.path)
    for one in _followers(context, unit):
        cells = free_cells(context.view(one.side), one, allowance(card_in_play(context), one))
        if (cell := _best_place(context, [one.cell, *cells], command.path[-1])) in cells and cell:
            _walk_to(context, one, cells[cell].path)


def _jump_to(context: CardsContext, unit: Stand, cell: Cell) -> None:
    reveal(context, context.units[unit.aboard])
    if enemy := context.occupants.get(cell):
        context.log(unit, Verb(" [stays] aboard, finding "), reveal(context, enemy), " in the way.")
        return
    words = Verb(f" [jumps] off at {cell_name(cell)}.")
    context.log(context.update_unit(unit, at=cell, aboard="", hidden=False, moved="jumped"), words)
    reveal_beside(context, unit.side, [cell])


def _empty_carrier(context: CardsContext, carrier: Stand) -> None:
    for unit in context.riders(carrier):
        cell = _best_place(context, list(free_cells(context.view(unit.side), unit, 1)), carrier.cell)
        if cell and not cannot_move(context, unit, "jumped"):
            _jump_to(context, unit, cell)


def _get_in(context: CardsContext, unit: Stand, carrier: Stand) -> None:
    carrier = reveal(context, carrier)
    squads = [
        one for one in group_of(context, unit) if one.at is not None and context.distance(one, carrier) == 1
    ]
    aboard = [
        context.update_unit(one, at=None, aboard=carrier.id, hidden=False, moved="boarded") for one in squads
    ]
    context.log(*listed(aboard), Verb(" [boards] ", several=len(aboard) > 1), carrier, ".")


def _give_order(context: CardsContext, unit: Stand, command: Command) -> None:
    if command.verb == HOLD:
        context.update_unit(unit, moved="held")
    elif command.verb == MOVE:
        _walk_to(context, unit, command.path)
    elif command.verb == TOGETHER:
        _gather(context, unit, command)
    elif command.verb == JUMP:
        _jump_to(context, unit, command.path[-1])
    elif command.verb == ALL_OFF:
        _empty_carrier(context, unit)
    else:
        _get_in(context, unit, context.units[command.target])


def _resolve(context: CardsContext, command: Command) -> None:
    side, before = context.step.side, context.units
    if command.verb == DONE:
        if not context.orders(side, MARCH):
            return
        marches.carry_on(context, side)
    elif command.verb == MARCH:
        marches.go_a_leg(context, command)
    else:
        _give_order(context, context.units[command.unit], command)
        keep_marches(context, side, lambda one: one.moved != before[one.id].moved)
    pause_for_events(context, lambda one: not one.is_carrier)
    if not context.is_over and command.verb != DONE:
        context.push(Step("movement", side))


def _prompt(view: CardsView) -> str:
    then = {
        "both": "Fire follows.",
        "either": "A group that moves cannot fire.",
        "move": "There is no fire on this card.",
    }
    return f"Click a counter, then a cell, for as many as you like. {then[card_in_play(view).allows]}"


MOVEMENT = Decision(
    title="Movement",
    prompt=_prompt,
    for_side={DONE: _done},
    for_units={
        MOVE: _walk,
        MARCH: marches.march,
        JUMP: _jump,
        TOGETHER: _together,
        HOLD: _hold,
        BOARD: _board,
        ALL_OFF: _all_off,
    },
    resolve=_resolve,
    waiting=yet_to_move,
)
