"""Inventing a terrain, or changing one that was invented."""

import dataclasses
from collections.abc import Callable
from functools import partial
from typing import Any, get_args

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.board.board import Board
from game.board.grid import Grid
from game.board.terrain import MOST_HARM, MOST_LEVELS, Pattern, Stack, terrain_spelt, terrain_word
from game.client.map.autotiled_art import BundledPicture
from game.client.overlays.tags import draw_chip
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.dialogs import CANCEL, Choice, Dialog
from game.client.ui.form import Form, FormScreen, NumberRange, captioned, choice_row, columns
from game.engine.decisions import Refusal
from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.state import State
from game.engine.wording import capitalised
from game.errors import FieldError
from game.files.base.validate import hex_colour
from game.files.maps.looks import TerrainLook, house_looks
from game.plugin.ruleset import rules_of, terrain_effects

_COLOURS = {
    "red": "#d8402a", "orange": "#f08a24", "yellow": "#e8d04a", "lime": "#9acd32", "green": "#3f8f5f",
    "teal": "#2fa8a0", "ice": "#bfe6f5", "blue": "#3f6fd0", "purple": "#8a55c0", "pink": "#e873b0",
    "brown": "#7a5535", "grey": "#8c8c8c", "black": "#2e2a2c",
}  # fmt: skip
_EXAMPLES: dict[str, dict[str, Any]] = {
    "lava": {"colour": _COLOURS["red"], "pattern": "waves", "slow": True, "harm": 2},
    "minefield": {"colour": _COLOURS["yellow"], "pattern": "crosses", "harm": 2, "harm_on": 5},
    "gas": {"colour": _COLOURS["lime"], "pattern": "rings", "height": 1, "harm": 1, "harm_on": 4},
    "smoke": {"colour": _COLOURS["grey"], "pattern": "arcs", "height": 1, "cover": True},
    "drifts": {"colour": _COLOURS["ice"], "pattern": "dots", "slow": True},
}
_GOING = {(False, False): "Open", (True, False): "Slow", (False, True): "Closed"}  # by slow, and closed
_KEYS = "slow", "closed", "cover", "height", "elevation", "harm", "harm_on", "colour", "pattern"
_PATCH = (1, 1), (2, 1), (1, 2), (2, 2), (3, 2), (2, 3)  # the cells of the sample
_SAMPLE, _ROW, _LONGEST_NAME = 190, 30, 24


class HouseTerrain(FormScreen, Dialog):
    width = 780

    def __init__(
        self, setup: Setup[Any, Any], name: str | None, then: Callable[[str, dict[str, Any]], object]
    ) -> None:
        """Invent a terrain, or change the one of this `name`. `then` is given its name and the keys set."""
        done = Choice("Change it" if name else "Invent it", self._finish, ("return",))
        super().__init__(f"Change {name}" if name else "Invent a terrain", [CANCEL, done])
        self._setup, self._then, self.form = setup, then, Form()
        self.name, self._is_new, table = name or "", name is None, setup.tables.terrain
        look = house_looks(table)[name] if name else TerrainLook(_COLOURS["red"], "waves")
        self.row = replace(table[name] if name else type(table["grass"])(), **look._asdict())
        self._sample: tuple[object, pygame.Surface] | None = None

    def _finish(self) -> None:
        self.closed = False  # it stays if the terrain is refused
        self.form.finish()
        if not self.name:
            raise Refusal("Give it a name first.")
        blank, before = type(self.row)(), self._setup.tables.terrain.get(self.name, self.row)
        changed = (
            key for key in _KEYS if {getattr(self.row, key), getattr(before, key)} != {getattr(blank, key)}
        )
        self._then(self.name, {key: getattr(self.row, key) for key in changed})
        self.closed = True

    def _rename(self, typed: str) -> None:
        name = terrain_word(typed)
        if "," in name or len(name) > _LONGEST_NAME or name == "elevation":
            raise Refusal(f'A name has at most {_LONGEST_NAME} letters and no comma, and is not "elevation".')
        if taken := terrain_spelt(name, self._setup.tables.terrain):
            raise Refusal(f"There is {taken} already. Choose another name.")
        self.name = name

    def _start_from(self, example: str) -> None:
        self.name, self.row = example, type(self.row)(**_EXAMPLES[example])
        if rules_of(self._setup).mechanics.hazards is None:
            self.row = replace(self.row, harm=0, harm_on=1)

    def _set(self, key: str, value: object) -> None:
        self.row = replace(self.row, **{key: value})

    def _set_going(self, going: tuple[bool, bool]) -> None:
        self.row = replace(self.row, slow=going[0], closed=going[1])

    def _type_colour(self, typed: str) -> None:
        try:
            self._set("colour", hex_colour(typed, ()))
        except FieldError as error:
            raise Refusal(error.cause) from None

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        row = FRect(left + _SAMPLE + 24, top + 20, width - _SAMPLE - 24, _ROW)
        if self._is_new:
            typed, examples = columns(row, 170, 0, gap=16)
            self.form.text(
                canvas, captioned(canvas, typed, "Name"), "Name", self.name, self._rename, "Its name"
            )
            free = {name: name.capitalize() for name in _EXAMPLES if name not in self._setup.tables.terrain}
            if free:
                choice_row(
                    canvas,
                    captioned(canvas, examples, "Or start from"),
                    "From",
                    free,
                    self.name,
                    self._start_from,
                )
            row = row.move(0, 56)
        bottom = self._draw_effects(canvas, self._draw_looks(canvas, row))
        return max(bottom, self._draw_sample(canvas, FRect(left, top + 2, _SAMPLE, _SAMPLE)))

    def _draw_looks(self, canvas: Canvas, row: FRect) -> FRect:
        """Draw the colours and the patterns, and return the place of the next row."""
        *places, typed = columns(captioned(canvas, row, "Colour"), *[0] * len(_COLOURS), 84, gap=3)
        for (word, colour), place in zip(_COLOURS.items(), places, strict=True):
            canvas.add(HitArea(place.copy(), f"Colour={word}", partial(self._set, "colour", colour)))
            edge = style.WHITE if colour == self.row.colour else style.RULE
            canvas.box(place, TerrainLook(colour, "plain").rgb, 5, edge, 2)
        self.form.text(canvas, typed, "Colour", self.row.colour, self._type_colour)
        row = captioned(canvas, row.move(0, 56), "Pattern")
        for pattern, place in zip(
            get_args(Pattern), columns(row, *[0] * len(get_args(Pattern)), gap=2), strict=True
        ):
            canvas.add(
                HitArea(
                    place.copy(), f"Pattern={pattern}", partial(self._set, "pattern", pattern), tip=pattern
                )
            )
            draw_chip(canvas, place, Stack(("sample",)), {"sample": TerrainLook(self.row.colour, pattern)})
            if pattern == self.row.pattern:
                canvas.box(place.inflate(4, 4), None, 4, style.GOLD, 3)
        return row.move(0, 56)

    def _draw_effects(self, canvas: Canvas, row: FRect) -> float:
        terrain, (going, cover) = self.row, columns(row, 280, 0, gap=16)
        now = terrain.slow and not terrain.closed, terrain.closed
        choice_row(canvas, captioned(canvas, going, "To enter"), "Going", _GOING, now, self._set_going)
        labels = {False: "None", True: "Cover"}
        choice_row(
            canvas,
            captioned(canvas, cover, "Cover"),
            "Cover",
            labels,
            terrain.cover,
            partial(self._set, "cover"),
        )
        row, levels = row.move(0, 56), NumberRange(-MOST_LEVELS, MOST_LEVELS)
        height, level, _ = columns(row, 132, 132, 0, gap=16)
        self._draw_number(canvas, height, "height", "Blocks sight to height", levels._replace(low=0))
        self._draw_number(canvas, level, "elevation", "Elevation", levels)
        if rules_of(self._setup).mechanics.hazards is None:
            return row.bottom + 4
        harm, needs = columns(row.move(0, 56), 132, 0, gap=16)
        self._draw_number(canvas, harm, "harm", "Hits at a round's end", NumberRange(0, MOST_HARM))
        if terrain.harm:
            faces = {face: f"{face}+" if face > 1 else "Certain" for face in range(1, 7)}
            place = captioned(canvas, needs, "Each needs, on a d6")
            choice_row(canvas, place, "Needs", faces, terrain.harm_on, partial(self._set, "harm_on"))
        return harm.bottom + 4

    def _draw_number(
        self, canvas: Canvas, place: FRect, key: str, caption: str, allowed: NumberRange
    ) -> None:
        place, value = captioned(canvas, place, caption), getattr(self.row, key)
        self.form.number(canvas, place, key.capitalize(), value, allowed, partial(self._set, key))

    def _draw_sample(self, canvas: Canvas, frame: FRect) -> float:
        """Draw a patch of it, and under that what its card will say."""
        setup, name = self._setup, self.name or "new terrain"
        board = (
            Board.blank(Grid.SQUARE, 5, 5)
            .themed(setup.board.theme)
            .edited(dict.fromkeys(_PATCH, Stack((name,))))
        )
        look, size = TerrainLook(self.row.colour, self.row.pattern or "plain"), canvas.pixels(frame).size
        if self._sample is None or self._sample[0] != (look, size):
            picture = BundledPicture(board, looks={name: look})
            area = pygame.Rect((0, 0), picture.size).inflate([-length for length in picture.cell_size])
            self._sample = (look, size), pygame.transform.smoothscale(picture.draw(area), size)
        canvas.picture(self._sample[1], frame.center)
        tables = replace(setup.tables, terrain={**setup.tables.terrain, name: self.row})
        sample = Position(dataclasses.replace(setup, tables=tables, board=board), State(units={}))
        words = "; ".join(filter(None, terrain_effects(sample, _PATCH[0])[0][1:]))
        canvas.text(f"Under {setup.rules.name}", frame.left, frame.bottom + 14, style.LABEL)
        return canvas.paragraph(
            capitalised(words) + ".",
            frame.left,
            frame.bottom + 24,
            frame.width,
            style.TextStyle(14),
        )
