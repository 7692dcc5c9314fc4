"""Doing what a lesson's step says. Whatever cannot be done is a FieldError, placed within the step."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from typing import Any

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.terrain import Stack, terrain_named
from game.engine.commands import options, passing_command
from game.engine.decisions import Option, Refusal
from game.engine.position import AnyPosition
from game.engine.state import REFEREE, Command, Unit
from game.engine.view import View
from game.engine.wording import clause
from game.errors import FieldError, KeyPath, did_you_mean
from game.files.base.validate import normalise_key
from game.files.scenario.references import id_named, why_off_board
from game.files.scenario.writer import entry_of
from game.lessons.file import LessonAttack, LessonOrder, LessonStep
from game.plugin.ruleset import rules_of
from game.referee import edits
from game.referee.compare_odds import Pin
from game.referee.editor import PositionEditor
from game.referee.unit_entries import edited_unit

_SEED = 1  # for the dice that a step does not fix, so that a lesson always goes the same way
_MOST_DECISIONS = 10_000  # in a round


@contextmanager
def errors_at(*place: str | int) -> Iterator[None]:
    """Turn a Refusal into a FieldError at this place, and put the place before a FieldError's own."""
    try:
        yield
    except Refusal as refusal:
        raise FieldError(place, str(refusal)) from None
    except FieldError as error:
        raise FieldError((*place, *error.place), error.cause) from None


def unit_named(position: AnyPosition, typed: str, place: KeyPath = ()) -> Unit:
    unit: Unit = position.units[id_named(typed, position.units, "unit", place)]
    if not unit.in_play or position.cell_or_none(unit) is None:
        raise FieldError(place, f"{clause(unit.name, '[is]')} not on the board.")
    return unit


def _checked_cell(position: AnyPosition, cell: Cell) -> Cell:
    if why := why_off_board(position.setup.board, cell):
        raise Refusal(why)
    return cell


def pin_of(position: AnyPosition, attack: LessonAttack) -> Pin:
    with errors_at("attack"):
        lead, *others = (unit_named(position, name).id for name in attack.by)
        kinds = rules_of(position.setup).analysis.other_odds
        kind = id_named(attack.odds, kinds, "kind of odds", ()) if attack.odds else None
        return Pin(lead, unit_named(position, attack.on).id, tuple(others), kind)


def ruler_of(position: AnyPosition, step: LessonStep) -> tuple[Cell, Cell]:
    def cell_of(end: Cell | str) -> Cell:
        if isinstance(end, str):
            return position.cell_of(unit_named(position, end))
        return _checked_cell(position, end)

    with errors_at("ruler"):
        ends = [cell_of(end) for end in step.ruler]
        if len(set(ends)) != 2:
            raise Refusal('The ruler needs two ends, as in ruler = ["scouts", [3, 4]].')
    return ends[0], ends[1]


def carry_out(editor: PositionEditor, step: LessonStep) -> None:
    for key, strokes in (("erase", step.erase), ("paint", step.paint)):
        for typed, cells in strokes.items():
            with errors_at(key, typed):
                _paint(editor, typed, cells, erasing=key == "erase")
    for name, cell in step.move.items():
        with errors_at("move", name):
            unit = unit_named(editor.position, name)
            editor.edit(partial(edits.move_unit, unit=unit, cell=_checked_cell(editor.position, cell)))
    for name, changes in step.change.items():
        with errors_at("change", name):
            _change(editor, unit_named(editor.position, name), changes)
    if step.orders is not None:
        with errors_at("orders"):
            _play_a_round(editor, step.orders, step.dice)


def _change(editor: PositionEditor, unit: Unit, changes: Mapping[str, Any]) -> None:
    entry = entry_of(editor.position, unit) | {normalise_key(key): new for key, new in changes.items()}
    if entry["id"] != unit.id:
        raise Refusal("A unit's id cannot be changed.")
    changed = edited_unit(editor.position, unit, entry)
    editor.edit(partial(edits.change_unit, unit=changed, what=", ".join(changes)))


def _paint(editor: PositionEditor, typed: str, cells: Sequence[Cell], erasing: bool) -> None:
    position = editor.position
    if (name := terrain_named(typed, position.tables.terrain)) is None:
        raise Refusal(f'There is no terrain "{typed}". {did_you_mean(typed, position.tables.terrain)}')
    stacks = {}
    for cell in cells:
        old = position.land.board[_checked_cell(position, cell)]
        stacks[cell] = Stack.of({*old.terrain} - {name} if erasing else {*old.terrain, name}, old.level)
    did = f"erases {name} from" if erasing else f"paints {name} on"
    editor.edit(partial(edits.paint, stacks=stacks, did=did))


def _play_a_round(
    editor: PositionEditor, orders: Sequence[LessonOrder], dice: Mapping[str, Sequence[int]]
) -> None:
    """Play up to a side's first decision of the next round, giving each order when it is first offered."""

    def known(name: str) -> str:
        return name and unit_named(editor.position, name).id

    waiting = [replace(order, unit=known(order.unit), target=known(order.target)) for order in orders]
    real_dice_sides, offers = editor.real_dice_sides, defaultdict[str, dict[str, str | None]](dict)
    editor.throw_real_dice(editor.setup.side_ids)
    try:
        if not editor.begun:
            editor.begin(_SEED)
        last = max(editor.battle.state.round, 1)
        for _ in range(_MOST_DECISIONS):
            battle, deciding = editor.battle, editor.battle.sides_to_act
            if asked := battle.faces_needed:
                label = normalise_key(asked.roll.label)
                faces = next((faces for name, faces in dice.items() if normalise_key(name) in label), ())
                editor.finish_roll(list(islice(cycle(faces), len(asked.sides))))
            elif not deciding or (battle.state.round > last and REFEREE not in deciding):
                break
            else:
                view = battle.view(deciding[0])
                editor.submit(view.side, _next_order(view, waiting, offers) or passing_command(view))
    finally:
        editor.throw_real_dice(real_dice_sides)
    if waiting:
        order, offered = waiting[0], offers[waiting[0].unit]
        why = offered.get(normalise_key(order.order)) or did_you_mean(order.order, offered)
        raise Refusal(f'The order "{order.order}" could not be given in this round. {why}')


def _next_order(
    view: View[Any, Any], waiting: list[LessonOrder], offers: Mapping[str, dict[str, str | None]]
) -> Command | None:
    """Take the first order on offer from `waiting`. `offers` gathers each unit's, and why any is disabled."""
    for order in waiting:
        for option in options(view, order.unit):
            offers[order.unit][normalise_key(option.verb)] = option.disabled_reason
            if not option.disabled_reason and normalise_key(order.order) in _names(option):
                waiting.remove(order)
                return option.command(order.at, order.target, order.number)
    return None


def _names(option: Option) -> tuple[str, str]:
    return normalise_key(option.verb), normalise_key(option.offer.label.rstrip("…"))
