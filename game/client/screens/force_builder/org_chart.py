"""The organisation chart, as a tree that folds. Only the lines in sight are drawn."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache, partial

import pygame
from pygame import FRect

from game.client.map.silhouettes import draw_silhouette
from game.client.map.symbols import smoothed
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.widgets import Scroll
from game.plugin.display import Symbol
from game.rules.mercenary.formations import Element, Force
from game.rules.mercenary.presentation.panels import fresh_counter

_ROW, _INDENT, _DEEPEST, _OPEN_UP_TO = 30, 16, 7, 40
ChartLine = tuple[int, Element]


@lru_cache(maxsize=32)
def _symbol(symbol: Symbol, width: int) -> pygame.Surface:
    def draw(surface: pygame.Surface, fine: int) -> None:
        draw_silhouette(surface, symbol, surface.get_rect(), style.TEXT, style.PANEL)

    return smoothed((width, width), draw, style.TEXT)


class OrgChart:
    """A force as a tree. A line is named `prefix` and its name; its box adds " tick", its arrow " fold"."""

    def __init__(self, force: Force, prefix: str = "") -> None:
        self._prefix, self._scroll = prefix, Scroll()
        self._sought: str | None = None
        large = len(force.elements) > _OPEN_UP_TO
        self._folded = {element.id for depth, element in force.chart() if large and depth}
        self._lay_out(force)

    def _lay_out(self, force: Force) -> None:
        def unfolded(elements: Sequence[Element], depth: int) -> Iterator[ChartLine]:
            for element in elements:
                yield depth, element
                if element.id not in self._folded:
                    yield from unfolded([force.elements[part] for part in element.parts], depth + 1)

        self._force = force
        self.lines = list(unfolded([element for depth, element in force.chart() if not depth], 0))

    def fold(self, key: str) -> None:
        self._folded ^= {key}
        self._lay_out(self._force)

    def seek(self, force: Force, key: str) -> None:
        """Unfold and scroll until an element is in sight."""
        parents = {part: element.id for element in force.elements.values() for part in element.parts}
        self._sought = key
        while key := parents.get(key, ""):
            self._folded.discard(key)
        self._lay_out(force)

    def draw(
        self,
        canvas: Canvas,
        rect: FRect,
        force: Force,
        ticked: Collection[str],
        pick: Callable[[str], object],
        tick: Callable[[str], object],
        ink: style.Colour = style.GOLD,
    ) -> None:
        if force is not self._force:
            self._lay_out(force)

        def contents(top: float) -> float:
            if self._sought:
                place = next((n for n, (_, one) in enumerate(self.lines) if one.id == self._sought), 0)
                self._scroll.reveal(canvas, rect, top + place * _ROW, top + (place + 1) * _ROW)
                self._sought = None
            first = int((rect.top - top) // _ROW)
            in_sight = self.lines[first : first + int(rect.height // _ROW) + 2]
            for place, (depth, element) in enumerate(in_sight, first):
                row = FRect(rect.left + 6, top + place * _ROW, rect.width - 18, _ROW)
                on, label = element.id in ticked, self._prefix + element.name
                tip = "\n".join(element.differences)
                if canvas.add(HitArea(row.copy(), label, partial(pick, element.id), tip=tip)) or on:
                    fill = style.blend(style.PANEL, ink, 0.2) if on else style.RAISED
                    canvas.box(row.inflate(0, -2), fill, 6)
                self._draw_line(canvas, row, min(depth, _DEEPEST), element)
                box = FRect(row.right - _ROW, row.top, _ROW, _ROW)
                hovered = canvas.add(HitArea(box, f"{label} tick", partial(tick, element.id)))
                if on:
                    x, y = box.center
                    canvas.box(box.inflate(-14, -14), ink, 4)
                    canvas.line([(x - 4, y), (x - 1, y + 3), (x + 4, y - 4)], style.INK, 2)
                else:
                    canvas.box(box.inflate(-14, -14), style.WELL, 4, style.DIM if hovered else style.RULE)
            return top + len(self.lines) * _ROW

        self._scroll.draw(canvas, rect, contents)

    def _draw_line(self, canvas: Canvas, row: FRect, depth: int, element: Element) -> None:
        for level in range(depth):
            canvas.box(FRect(row.left + 12 + level * _INDENT, row.top, 1, _ROW), style.RULE)
        x, y = row.left + 12 + depth * _INDENT, row.centery
        if element.parts:
            label = f"{self._prefix}{element.name} fold"
            arrow = HitArea(FRect(x - 12, row.top, 24, _ROW), label, partial(self.fold, element.id))
            shape = [(-2, -5), (4, 0), (-2, 5)] if element.id in self._folded else [(-5, -2), (5, -2), (0, 4)]
            canvas.polygon([(x + a, y + b) for a, b in shape], style.TEXT if canvas.add(arrow) else style.DIM)
        elif depth:
            canvas.box(FRect(x - _INDENT, y, _INDENT + 6, 1), style.RULE)
        if element.roster:
            canvas.picture(_symbol(fresh_counter(element).symbol, round(21 * canvas.scale)), (x + 22, y))
        else:
            canvas.box(FRect(x + 12, y - 7, 20, 14), None, 2, style.BAD)
            canvas.text("≠", x + 22, y - 1, style.STRONG.coloured(style.BAD), "centre")
        right = row.right - _ROW - 2
        right -= canvas.text(f"{element.size:,}", right, y, style.TextStyle(14), "right") + 5
        words = style.STRONG if element.parts else style.BODY
        left = x + 40 + canvas.text(element.name, x + 40, y, words, max_width=right - x - 42)
        kind = f"{element.organisation} of"
        if left + 8 + canvas.width(kind, style.SMALL) <= right:
            canvas.text(kind, right, y + 1, style.SMALL.coloured(style.FAINT), "right")
