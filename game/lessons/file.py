"""A lesson as it is written: a scenario, perhaps with a sketch for its map, and then its steps."""

from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from game.board.board import MOST_CELLS_ACROSS, Board
from game.board.grid import Cell, Grid
from game.errors import BadInput, FieldError, did_you_mean
from game.files.base.toml_reader import TomlFile
from game.files.base.validate import convert, normalise_key
from game.files.maps.text_map import board_from_sketch
from game.files.scenario.reader import AnyScenario, ScenarioFile, scenario_in

_MOST_STEPS = 100
NonEmptyText = Annotated[str, Meta(min_length=1)]


class LessonAttack(Struct, frozen=True):
    by: Annotated[tuple[str, ...], Meta(min_length=1)]  # the lead first
    on: NonEmptyText
    odds: str = ""


class LessonOrder(Struct, frozen=True):
    order: NonEmptyText
    unit: str = ""
    at: Cell | None = None
    target: str = ""
    number: int | None = None


class LessonStep(Struct, frozen=True):
    text: NonEmptyText
    # What it does, in this order. The board stays so for the steps after it.
    erase: dict[str, tuple[Cell, ...]] = {}
    paint: dict[str, tuple[Cell, ...]] = {}
    move: dict[str, Cell] = {}
    change: dict[str, dict[str, Any]] = {}
    orders: tuple[LessonOrder, ...] | None = None
    dice: dict[str, tuple[int, ...]] = {}
    # What it shows, until the next step.
    attack: LessonAttack | None = None
    select: str = ""
    overlay: Literal["sight", "cover", "threat", "heat"] | None = None
    ruler: Annotated[tuple[Cell | str, ...], Meta(max_length=2)] = ()


class _LessonKeys(Struct, frozen=True):
    steps: Annotated[tuple[LessonStep, ...], Meta(min_length=1, max_length=_MOST_STEPS)]
    cells: str = ""
    grid: str = Grid.SQUARE.value


class Lesson(NamedTuple):
    scenario: AnyScenario
    steps: tuple[LessonStep, ...]


def lesson_in(source: TomlFile) -> Lesson:
    """Return the file's lesson, checked for form alone: only taking its steps shows that they work."""
    lesson_keys, scenario_keys = _LessonKeys.__struct_fields__, ScenarioFile.__struct_fields__
    rest = {key: value for key, value in source.data.items() if normalise_key(key) not in lesson_keys}
    with source.explaining():
        if unknown := next((key for key in rest if normalise_key(key) not in scenario_keys), None):
            advice = did_you_mean(unknown, lesson_keys + scenario_keys)
            raise FieldError((unknown,), f'Unknown key "{unknown}". {advice}')
        own = convert({key: value for key, value in source.data.items() if key not in rest}, _LessonKeys)
        if bool(own.cells) == ("map" in map(normalise_key, rest)):
            cause = 'A lesson needs either a "map" or a sketch in "cells", and not both.'
            raise FieldError(("cells",), cause)
        return Lesson(scenario_in(source, rest, _board(own) if own.cells else None), own.steps)


def _board(own: _LessonKeys) -> Board:
    grids = {normalise_key(grid): grid for grid in Grid}
    if normalise_key(own.grid) not in grids:
        advice = did_you_mean(own.grid, map(str, Grid))
        raise FieldError(("grid",), f'There is no grid "{own.grid}". {advice}')
    try:
        board = board_from_sketch(grids[normalise_key(own.grid)], own.cells)
    except BadInput as error:
        raise FieldError(("cells",), error.cause) from None
    if max(board.width, board.height) > MOST_CELLS_ACROSS:
        raise FieldError(("cells",), f"A board has at most {MOST_CELLS_ACROSS} cells each way.")
    return board
