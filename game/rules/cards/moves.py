"""A card's movement: each squad and carrier in turn, in whatever order the player likes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.board.grid import Cell, cell_name
from game.engine.marches import why_not_there
from game.engine.options import Decision, Option
from game.engine.play import listed
from game.engine.state import Command, Step
from game.rules.cards.deck import card_in_play
from game.rules.cards.hiding import go, reveal, reveal_beside
from game.rules.cards.movement import allowance, free_cells
from game.rules.cards.units import CardsPlay, CardsView, Field, Stand, check_rider, group_of

MOVE, TOGETHER, HOLD, BOARD, JUMP, ALL_OFF, DONE = (
    "move",
    "together",
    "hold",
    "board",
    "jump",
    "all off",
    "done",
)


def cannot_move(field: Field, unit: Stand, how: str = "moved") -> str:
    """Boarding or jumping off is the whole group's move, so its squads all move in one way."""
    if unit.has_moved:
        return f"{unit.name} has had its move on this card."
    if other := next((one.moved for one in group_of(field, unit) if one.has_moved and one.moved != how), ""):
        return (
            f"{unit.group_name} has already {other}{' off' * (other == 'jumped')} on this card, and that is "
            "the group's move."
        )
    return ""


def _move(view: CardsView, unit: Stand) -> Iterator[Option]:
    card, barred = card_in_play(view), cannot_move(view, unit, "jumped" if unit.aboard else "moved")
    budget = allowance(card, unit)
    cells = {} if barred else free_cells(view, unit, budget)
    gives_up = f". {unit.group_name} then cannot fire on this card" * (
        card.allows == "either" and not unit.is_carrier
    )
    gives_up += ". It is revealed" * unit.hidden
    too_far = (
        "A squad jumps off next to its carrier."
        if unit.aboard
        else f"That is beyond this card's move of {budget}."
    )
    yield Option(
        JUMP if unit.aboard else MOVE,
        "Jump off" if unit.aboard else "Move",
        unit.id,
        barred=barred,
        cells=cells,
        direct=True,
        explain=lambda cell: (
            ("Jumps off here" if unit.aboard else f"Costs {cells[cell].cost} of {budget}") + gives_up
        ),
        why_not=partial(why_not_there, view, unit, too_far=too_far),
    )


def _walk(view: CardsView, unit: Stand) -> Iterator[Option]:
    return iter(()) if unit.aboard else _move(view, unit)


def _jump(view: CardsView, unit: Stand) -> Iterator[Option]:
    return _move(view, unit) if unit.aboard else iter(())


def _followers(field: Field, unit: Stand) -> list[Stand]:
    return [
        one for one in group_of(field, unit) if one.id != unit.id and one.at is not None and not one.moved
    ]


def _together(view: CardsView, unit: Stand) -> Iterator[Option]:
    if _followers(view, unit):
        hint = (
            "This squad goes where you click, and the rest of its group gather round it, in cover if "
            "they can."
        )
        for move in _walk(view, unit):
            yield replace(move, verb=TOGETHER, label="Move the group…", direct=False, key="m", hint=hint)


def _hold(view: CardsView, unit: Stand) -> Iterator[Option]:
    if not unit.moved and not unit.aboard:
        yield Option(HOLD, "Hold", unit.id, key="h", hint="Stay here. So does any unit that you do not move.")


def _board(view: CardsView, unit: Stand) -> Iterator[Option]:
    carriers = [one for one in view.friends(unit.side) if one.is_carrier]
    if carriers and unit.at is not None and not unit.is_carrier:
        targets = {one.id: check_rider(view, unit, one) for one in carriers if view.distance(unit, one) == 1}
        reasons = list(targets.values()) or ["No carrier is next to it."]
        yield Option(
            BOARD,
            "Board…",
            unit.id,
            barred=cannot_move(view, unit, "boarded") or reasons[0] * all(reasons),
            targets=targets,
            key="b",
            hint="Every squad of the group that is next to the carrier gets in. That is the group's move.",
            style="join",
        )


def _all_off(view: CardsView, unit: Stand) -> Iterator[Option]:
    if passengers := view.riders(unit):
        jumps = [next(_move(view, one)) for one in passengers]
        barred = (
            "" if any(jump.available for jump in jumps) else jumps[0].barred or "No cell next to it is free."
        )
        hint = "Into cover where there is any. To place each squad yourself, select it and click a cell."
        yield Option(ALL_OFF, "All jump off", unit.id, barred=barred, key="j", hint=hint)


def _done(view: CardsView) -> Iterator[Option]:
    yield Option(DONE, "End movement", finishes=True, hint="Units that have not moved stay where they are.")


def yet_to_move(view: CardsView) -> list[Stand]:
    return [unit for unit in view.friends(view.side) if not unit.moved and not cannot_move(view, unit)]


def _best_place(field: Field, cells: list[Cell], near: Cell) -> Cell | None:
    def cost(cell: Cell) -> tuple[float, Cell]:
        return max(field.grid.distance(cell, near), 1) - 1.5 * field.land[cell].cover, cell[::-1]

    return min(cells, key=cost, default=None)


def _walk_to(play: CardsPlay, unit: Stand, path: tuple[Cell, ...]) -> None:
    go(play, play.change(unit, moved="moved"), path)


def _gather(play: CardsPlay, unit: Stand, command: Command) -> None:
    _walk_to(play, unit, command.path)
    for one in _followers(play, unit):
        cells = free_cells(play.view(one.side), one, allowance(card_in_play(play), one))
        if (cell := _best_place(play, [one.cell, *cells], command.path[-1])) in cells and cell:
            _walk_to(play, one, cells[cell].path)


def _jump_to(play: CardsPlay, unit: Stand, cell: Cell) -> None:
    reveal(play, play.units[unit.aboard])
    if enemy := play.occupants.get(cell):
        play.say(unit, " finds ", reveal(play, enemy), " there, and stays aboard.")
        return
    play.say(
        play.change(unit, at=cell, aboard="", hidden=False, moved="jumped"),
        f" jumps off at {cell_name(cell)}.",
    )
    reveal_beside(play, unit.side, [cell])


def _empty_carrier(play: CardsPlay, carrier: Stand) -> None:
    for unit in play.riders(carrier):
        cell = _best_place(play, list(free_cells(play.view(unit.side), unit, 1)), carrier.cell)
        if cell and not cannot_move(play, unit, "jumped"):
            _jump_to(play, unit, cell)


def _get_in(play: CardsPlay, unit: Stand, carrier: Stand) -> None:
    carrier = reveal(play, carrier)
    squads = [one for one in group_of(play, unit) if one.at is not None and play.distance(one, carrier) == 1]
    aboard = [play.change(one, at=None, aboard=carrier.id, hidden=False, moved="boarded") for one in squads]
    play.say(*listed(aboard), " boards " if len(aboard) == 1 else " board ", carrier, ".")


def _carry_out(play: CardsPlay, command: Command) -> None:
    if command.verb == DONE:
        return
    unit = play.units[command.unit]
    if command.verb == HOLD:
        play.change(unit, moved="held")
    elif command.verb == MOVE:
        _walk_to(play, unit, command.path)
    elif command.verb == TOGETHER:
        _gather(play, unit, command)
    elif command.verb == JUMP:
        _jump_to(play, unit, command.path[-1])
    elif command.verb == ALL_OFF:
        _empty_carrier(play, unit)
    else:
        _get_in(play, unit, play.units[command.target])
    play.then(Step("movement", unit.side))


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
    for_units={MOVE: _walk, JUMP: _jump, TOGETHER: _together, HOLD: _hold, BOARD: _board, ALL_OFF: _all_off},
    carry_out=_carry_out,
    waiting=yet_to_move,
)
