"""One frame being drawn, in layout units that one factor scales to pixels.

Drawing a control also records where it is and what it does, so what can be clicked is what is shown.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import pygame
from pygame import FRect

from game.client.ui import shapes
from game.client.ui.shapes import Point
from game.client.ui.style import BODY, Colour, TextStyle
from game.client.ui.text import render_text, shortened, width_of, wrapped

Action = Callable[[], object]
Align = Literal["left", "centre", "right"]
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


@dataclass
class HitArea:
    """A part of the screen that takes the pointer. With no action, it only keeps clicks off the map."""

    rect: FRect
    label: str = ""
    action: Action | None = None
    keys: tuple[str, ...] = ()
    tip: str = ""
    disabled_reason: str | None = None
    on_wheel: Callable[[float], object] | None = None
    on_drag: Callable[[Point], object] | None = None  # called on the press too
    reveal: Action | None = None  # scrolls it into sight


class Canvas:
    def __init__(self, surface: pygame.Surface, scale: float = 1, pointer: Point = (-1, -1)) -> None:
        self.surface = surface
        self.scale = scale
        self.pointer = pointer
        self.rect = FRect(0, 0, surface.width / scale, surface.height / scale)
        self.hit_areas: list[HitArea] = []
        self.stale = False  # set when drawing has shown that the frame should be drawn again
        self.read_rules: Callable[[Any], object] | None = None  # opens them at a place, if the screen can
        self.scrolling: Callable[[FRect], object] | None = (
            None  # brings part of the column in hand into sight
        )
        self._window = self.rect

    def pixels(self, rect: FRect) -> pygame.Rect:
        left, top, right, bottom = (round(edge * self.scale) for edge in (*rect.topleft, *rect.bottomright))
        return pygame.Rect(left, top, right - left, bottom - top)

    def at(self, point: Point) -> Point:
        return point[0] * self.scale, point[1] * self.scale

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before, self._window = self._window, self._window.clip(rect)
        self.surface.set_clip(self.pixels(self._window))
        try:
            yield
        finally:
            self._window = before
            self.surface.set_clip(self.pixels(before))

    def shows(self, rect: FRect) -> bool:
        return self._window.colliderect(rect)

    def add(self, spot: HitArea) -> bool:
        """Record a control, and say whether the pointer is on it."""
        if spot.action and self.scrolling and self._window:
            spot.reveal = partial(self.scrolling, spot.rect)
        spot.rect = spot.rect.clip(self._window)
        self.hit_areas.append(spot)
        return spot.rect.collidepoint(self.pointer)

    def box(
        self, rect: FRect, fill: Colour | None, radius: float = 0, edge: Colour | None = None, line: float = 1
    ) -> None:
        thickness = max(round(line * self.scale), 1)
        shapes.rounded_box(self.surface, self.pixels(rect), fill, round(radius * self.scale), edge, thickness)

    def panel(self, rect: FRect, fill: Colour, radius: float = 0, edge: Colour | None = None) -> None:
        """A box that hides what is under it from the pointer too."""
        self.box(rect, fill, radius, edge)
        self.add(HitArea(rect))

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        shapes.stroke(self.surface, colour, [self.at(point) for point in points], width * self.scale)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        shapes.polygon(self.surface, colour, [self.at(point) for point in points])

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        pygame.draw.aacircle(self.surface, colour, self.at(centre), radius * self.scale)

    def picture(self, image: pygame.Surface, centre: Point) -> None:
        self.surface.blit(image, image.get_rect(center=self.at(centre)))

    def width(self, text: str, style: TextStyle = BODY) -> float:
        return width_of(text, style.face, round(style.size * self.scale)) / self.scale

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: TextStyle = BODY,
        align: Align = "left",
        max_width: float = 0,
    ) -> float:
        """One line, centred on the height `y` and no wider than `max_width`. Returns its width."""
        pixels = round(style.size * self.scale)
        if max_width:
            text = shortened(text, style.face, pixels, round(max_width * self.scale))
        image = render_text(text, style.face, pixels, style.colour)
        left, top = x * self.scale - image.width * _SHIFT[align], y * self.scale - image.height / 2
        self.surface.blit(image, (round(left), round(top + 0.01)))  # halves go one way, for even lines
        return image.width / self.scale

    def lines(self, text: str, width: float, style: TextStyle = BODY) -> tuple[str, ...]:
        return (
            wrapped(text, style.face, round(style.size * self.scale), round(width * self.scale))
            if text
            else ()
        )

    def height(self, text: str, width: float, style: TextStyle = BODY) -> float:
        return len(self.lines(text, width, style)) * style.leading

    def paragraph(
        self, text: str, x: float, top: float, width: float, style: TextStyle = BODY, align: Align = "left"
    ) -> float:
        """Wrapped text. Returns the height at which it ends."""
        for line in self.lines(text, width, style):
            self.text(line, x + width * _SHIFT[align], top + style.leading / 2, style, align)
            top += style.leading
        return top
