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
_ALIGN_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}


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
        self.read_rules: Callable[[Any], object] | None = None  # opens the rulebook at a location
        self.scroll_to: Callable[[FRect], object] | None = None  # set while a scrolling column is drawn
        self._clip = self.rect

    def pixels(self, rect: FRect) -> pygame.Rect:
        left, top, right, bottom = (round(edge * self.scale) for edge in (*rect.topleft, *rect.bottomright))
        return pygame.Rect(left, top, right - left, bottom - top)

    def at(self, point: Point) -> Point:
        return point[0] * self.scale, point[1] * self.scale

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before, self._clip = self._clip, self._clip.clip(rect)
        self.surface.set_clip(self.pixels(self._clip))
        try:
            yield
        finally:
            self._clip = before
            self.surface.set_clip(self.pixels(before))

    def measure(self, draw: Callable[[], float]) -> float:
        """Return the height that `draw` gives, without showing or recording anything."""
        controls = len(self.hit_areas)
        with self.clipped(FRect()):
            result = draw()
        del self.hit_areas[controls:]
        return result

    def shows(self, rect: FRect) -> bool:
        return self._clip.colliderect(rect)

    def add(self, area: HitArea) -> bool:
        """Record a control, and return whether the pointer is on it."""
        if area.action and self.scroll_to and self._clip:
            area.reveal = partial(self.scroll_to, area.rect)
        area.rect = area.rect.clip(self._clip)
        self.hit_areas.append(area)
        return area.rect.collidepoint(self.pointer)

    def box(
        self, rect: FRect, fill: Colour | None, radius: float = 0, edge: Colour | None = None, line: float = 1
    ) -> None:
        thickness = max(round(line * self.scale), 1)
        shapes.rounded_box(self.surface, self.pixels(rect), fill, round(radius * self.scale), edge, thickness)

    def panel(self, rect: FRect, fill: Colour, radius: float = 0, edge: Colour | None = None) -> None:
        """Draw a box that also hides what is under it from the pointer."""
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
        """Draw one line, centred on the height `y`, and return its width."""
        pixels = round(style.size * self.scale)
        if max_width:
            text = shortened(text, style.face, pixels, round(max_width * self.scale))
        image = render_text(text, style.face, pixels, style.colour)
        left, top = x * self.scale - image.width * _ALIGN_SHARE[align], y * self.scale - image.height / 2
        self.surface.blit(image, (round(left), round(top + 0.01)))  # halves go one way, for even lines
        return image.width / self.scale

    def two_lines(self, text: str, x: float, y: float, width: float, style: TextStyle = BODY) -> None:
        """Draw a text on one line or two close ones, centred on the height `y`."""
        first, *rest = self.lines(text, width, style) or [""]
        half = style.size / 2 + 0.5 if rest else 0
        self.text(first, x, y - half, style)
        self.text(" ".join(rest), x, y + half, style, max_width=width)

    def tip_if_cut(self, rect: FRect, text: str, style: TextStyle) -> None:
        """Show the whole of a text as a tooltip, if it is too wide for its rectangle."""
        self.add(HitArea(rect, tip=text if self.width(text, style) > rect.width else ""))

    def lines(self, text: str, width: float, style: TextStyle = BODY) -> tuple[str, ...]:
        pixels = round(style.size * self.scale)
        return wrapped(text, style.face, pixels, round(width * self.scale)) if text else ()

    def height(self, text: str, width: float, style: TextStyle = BODY) -> float:
        return len(self.lines(text, width, style)) * style.leading

    def paragraph(
        self, text: str, x: float, top: float, width: float, style: TextStyle = BODY, align: Align = "left"
    ) -> float:
        """Draw wrapped text, and return its bottom."""
        for line in self.lines(text, width, style):
            self.text(line, x + width * _ALIGN_SHARE[align], top + style.leading / 2, style, align)
            top += style.leading
        return top
