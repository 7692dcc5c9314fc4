"""What each terrain does, in the rule set's own words."""

from dataclasses import replace

import numpy as np
import pygame
from pygame import FRect

from game.board.board import Board
from game.board.grid import Cell
from game.board.terrain import Stack
from game.client.export.pdf.pages import BODY, FAINT, SMALL, STRONG, Pages
from game.client.map.autotiled_art import BundledPicture
from game.client.map.map_view import AnyPosition
from game.client.tiled_render import MapPicture
from game.engine.position import Position
from game.engine.state import State
from game.plugin.ruleset import rules_of

_MOST_STACKS = 12
_SWATCH = 22


def print_terrain_chart(pages: Pages, position: AnyPosition, picture: MapPicture) -> None:
    """Swatches come from the map's own `picture` where they can."""
    examples = _examples(position.land.board)
    singles: list[tuple[str, ...]] = [(name,) for name in position.tables.terrain]
    stacks = [names for names in examples if len(names) > 1][:_MOST_STACKS]
    kinds = [*singles, *stacks]
    board = Board.blank(position.grid, 3 * len(kinds), 5)
    # A road or a wall needs neighbours, to look like one.
    board = board.edited(
        {
            (3 * place + 1, y): Stack(names)
            for place, names in enumerate(kinds)
            for y in ((1, 2, 3) if names in (("road",), ("wall",)) else (2,))
        }
    )
    samples, bundled = Position(replace(position.setup, board=board), State(units={})), BundledPicture(board)
    pages.turn("Terrain chart")
    groups = {
        "Terrain chart": [names for names in singles if any(names[0] in one for one in examples)],
        "Stacks on this map": stacks,
    }
    groups["Other terrain"] = [names for names in singles if names not in groups["Terrain chart"]]
    for title, group in groups.items():
        if group:
            pages.heading(
                title,
                rules_of(position.setup).title * (title == "Terrain chart"),
                keep=min(len(group), 8) * (_SWATCH + 5),
            )
        for names in group:
            cell = 3 * kinds.index(names) + 1, 2
            rows = rules_of(position.setup).presentation.terrain_effects(samples, cell)
            effects = [(f"{row.name}: " * (len(rows) > 1) + "; ".join(filter(None, row[1:]))) for row in rows]
            level = samples.land[cell].elevation
            top = pages.row(
                [
                    ("", BODY, 0.07),
                    (", ".join(names), STRONG, 0.19),
                    (f"level {level}" * bool(level), SMALL, 0.08),
                    ("\n".join(effects), BODY._replace(size=9), 0.66),
                ],
                _SWATCH + 5,
            )
            swatch = FRect(pages.body.left, (top + pages.y - _SWATCH) / 2, _SWATCH, _SWATCH)
            pages.picture(
                _swatch(picture, examples[names]) if names in examples else _swatch(bundled, cell), swatch
            )
            pages.box(swatch, None, FAINT, 0.4)


def _examples(board: Board) -> dict[tuple[str, ...], Cell]:
    """A cell of each stack on the board, the commonest first."""
    entries, counts = np.unique(board.index, return_counts=True)
    examples: dict[tuple[str, ...], Cell] = {}
    for entry in entries[np.argsort(-counts, kind="stable")].tolist():
        places = np.flatnonzero(board.index == entry)
        examples.setdefault(board.stacks[entry].terrain, board.cell_at(int(places[len(places) // 2])))
    return examples


def _swatch(picture: MapPicture, cell: Cell) -> pygame.Surface:
    side = min(picture.cell_size)
    return picture.draw(pygame.Rect(0, 0, side, side).move_to(center=picture.centre(cell)))
