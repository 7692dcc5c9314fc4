"""Keeping the computer's units off harmful ground, whatever the rule set's evaluator makes of it."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from game.board.grid import Cell
from game.engine.mechanics import mechanics_of
from game.engine.state import Command, Unit
from game.engine.view import View

_FATAL = 20  # how much more a loss counts when it is the unit's end


def minds_hazards(view: View[Any, Any]) -> bool:
    return view.land.has_hazards and mechanics_of(view.setup).hazards is not None


def with_harm_counted(view: View[Any, Any], scored: Sequence[tuple[float, Command]]) -> list[float]:
    """Return the scores with the strength that each move would lose or save at the round's end.

    A unit with something worth doing on safe ground ends no move on harmful ground. So it halts before
    a strip that it can cross next round, and wades only where there is no other way.
    """
    moves = [_move_of(view, command) for _, command in scored]
    scores = [
        score + (_loss(view, move[0], view.cell_or_none(move[0])) - _loss(view, *move) if move else 0)
        for (score, _), move in zip(scored, moves, strict=True)
    ]
    pairs = list(zip(scores, moves, strict=True))
    have_a_safe_way = {move[0].id for score, move in pairs if move and score > 0 and not _loss(view, *move)}
    return [
        min(score, 0) - _loss(view, *move)
        if move and move[0].id in have_a_safe_way and _loss(view, *move)
        else score
        for score, move in pairs
    ]


def _move_of(view: View[Any, Any], command: Command) -> tuple[Unit, Cell] | None:
    unit = view.units.get(command.unit or view.asked.unit)
    return (unit, command.cell) if unit and command.cell is not None else None


def _loss(view: View[Any, Any], unit: Unit, cell: Cell | None) -> float:
    mechanics = mechanics_of(view.setup)
    if cell is None or mechanics.hazards is None or not (hits := view.land[cell].harm):
        return 0.0
    lost = mechanics.hazards.toll(view, unit, ceil(hits)).strength * hits / ceil(hits)
    return lost * (_FATAL if lost >= max(mechanics.strength(unit), 1) else 1)
