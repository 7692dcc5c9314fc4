"""What each terrain does, in the rule set's own words."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pygame
from pygame import FRect

from game.board.board import Board
from game.board.grid import Cell
from game.board.terrain import Stack
from game.client.export.pdf.pages import BODY, FAINT, SMALL, STRONG, Pages
from game.client.map.autotiled_art import BundledPicture
from game.client.tiled_render import MapPicture
from game.engine.position import AnyPosition, Position
from game.engine.state import State
from game.files.maps.looks import house_looks
from game.plugin.display import CardRow
from game.plugin.ruleset import rules_of, terrain_effects

_MOST_STACKS = 12
_SWATCH = 22


def print_terrain_chart(pages: Pages, position: AnyPosition, picture: MapPicture) -> None:
    """Print each terrain's effects, with a swatch from the map's own `picture` if it has one."""
    examples = _examples(position.land.board)
    singles: list[tuple[str, ...]] = [(name,) for name in position.tables.terrain]
    stacks = [names for names in examples if len(names) > 1][:_MOST_STACKS]
    kinds = [*singles, *stacks]
    edits: dict[Cell, Stack] = {}
    for place, names in enumerate(kinds):
        ys = (1, 2, 3) if names in (("road",), ("wall",)) else (2,)  # these need neighbours, to look right
        edits |= {(3 * place + 1, y): Stack(names) for y in ys}
    board, rules = Board.blank(position.grid, 3 * len(kinds), 5).edited(edits), rules_of(position.setup)
    board = board.themed(position.setup.board.theme)
    samples = Position(replace(position.setup, board=board), State(units={}))
    bundled = BundledPicture(board, looks=house_looks(position.tables.terrain))
    pages.new_page("Terrain chart")
    used = [names for names in singles if any(names[0] in one for one in examples)]
    unused = [names for names in singles if names not in used]
    groups = {"Terrain chart": used, "Stacks on this map": stacks, "Other terrain": unused}
    for title, group in groups.items():
        if group:
            note = rules.title if group is used else ""
            pages.heading(title, note, keep=min(len(group), 8) * (_SWATCH + 5))
        for names in group:
            cell = 3 * kinds.index(names) + 1, 2
            effects = _in_words(terrain_effects(samples, cell))
            level = f"level {elevation}" if (elevation := samples.land[cell].elevation) else ""
            row = [("", BODY, 0.07), (", ".join(names), STRONG, 0.19), (level, SMALL, 0.08)]
            top = pages.row([*row, (effects, BODY._replace(size=9), 0.66)], _SWATCH + 5)
            swatch = FRect(pages.body.left, (top + pages.y - _SWATCH) / 2, _SWATCH, _SWATCH)
            image = _swatch(picture, examples[names]) if names in examples else _swatch(bundled, cell)
            pages.picture(image, swatch)
            pages.box(swatch, None, FAINT, 0.4)


def _in_words(rows: Sequence[CardRow]) -> str:
    effects = [(row.name, "; ".join(filter(None, row[1:]))) for row in rows]
    return "\n".join(f"{name}: {effect}" if len(rows) > 1 else effect for name, effect in effects)


def _examples(board: Board) -> dict[tuple[str, ...], Cell]:
    """Return a cell of each stack on the board, the commonest first."""
    entries, counts = np.unique(board.index, return_counts=True)
    examples: dict[tuple[str, ...], Cell] = {}
    for entry in entries[np.argsort(-counts, kind="stable")].tolist():
        places = np.flatnonzero(board.index == entry)
        examples.setdefault(board.stacks[entry].terrain, board.cell_at(int(places[len(places) // 2])))
    return examples


def _swatch(picture: MapPicture, cell: Cell) -> pygame.Surface:
    side = min(picture.cell_size)
    return picture.draw(pygame.Rect(0, 0, side, side).move_to(center=picture.centre(cell)))
