"""The log, newest at the bottom. Only the entries in sight are laid out, so its length costs nothing."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import Any

import pygame
from pygame import FRect

from game.client.map.map_view import side_colours
from game.client.panels.dice import die_image, percentage_bar
from game.client.panels.rule_links import link_log_line
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.font_fallback import RIGHT_TO_LEFT
from game.client.ui.style import TextStyle
from game.client.ui.text import render_text
from game.client.ui.widgets import button
from game.dice.sources import Throw
from game.engine.events import Event, LogLine, RoundBegan
from game.engine.history import witnessed
from game.engine.setup import Setup

_LINE, _DIE = 21, 17
_WORDS = TextStyle(14.5)


class LogPanel:
    def __init__(self) -> None:
        self._scrolled = 0  # entries scrolled past, from the newest

    def draw(
        self,
        canvas: Canvas,
        rect: FRect,
        setup: Setup[Any, Any],
        journal: Sequence[Event[Any]],
        upto: int,
        side: str,
    ) -> None:
        canvas.panel(rect, style.WELL)
        scale = canvas.scale
        bottom, width = canvas.pixels(rect).bottom - round(6 * scale), round((rect.width - 26) * scale)
        newest_first = (journal[place] for place in range(upto - 1, -1, -1))
        entries = (e for e in newest_first if isinstance(e, LogLine | RoundBegan) and witnessed(e, side))
        more, drawn = False, []
        line = round(_LINE * canvas.scale)
        top = bottom - (bottom - canvas.pixels(rect).top - 2) // line * line  # so that only whole lines show
        with canvas.clipped(FRect(rect.left, top / scale, rect.width, rect.bottom - top / scale)):
            for number, entry in enumerate(entries):
                if number >= self._scrolled:
                    image = _entry_image(entry, setup, width, canvas.scale)
                    bottom -= image.height
                    place = canvas.surface.blit(image, (round((rect.left + 16) * scale), bottom))
                    drawn.append((entry, FRect([length / scale for length in place])))
                    if more := bottom < top:
                        break
        on_wheel = partial(self._scroll, more)
        canvas.add(HitArea(rect.copy(), "Log", on_wheel=on_wheel))
        for entry, area in drawn:
            if isinstance(entry, LogLine) and entry.rule and area:
                link_log_line(canvas, area, setup.rules.name, entry.rule, on_wheel)
        if self._scrolled:
            corner = FRect(rect.right - 38, rect.bottom - 34, 30, 26)
            button(canvas, corner, "↓", self.to_newest, tip="To the newest line", look="main")

    def to_newest(self) -> None:
        self._scrolled = 0

    def _scroll(self, more: bool, turn: float) -> None:
        self._scrolled = max(self._scrolled + min(round(turn), 1 if more else 0), 0)


def _words(text: str, text_style: TextStyle, scale: float) -> Iterator[pygame.Surface]:
    # Words that run from right to left stay together, or they would be set in the wrong order.
    for word in re.findall(rf"(?:[{RIGHT_TO_LEFT}][{RIGHT_TO_LEFT}\d ]{{0,40}})?\S{{1,40}}\s*|\s+", text):
        yield render_text(word, text_style.face, round(text_style.size * scale), text_style.colour)


def _dice(throw: Throw, scale: float) -> Iterator[pygame.Surface]:
    yield from _words(f"{throw.label} ", style.SMALL, scale)
    gap, owner = pygame.Surface((round(2 * scale), 1), pygame.SRCALPHA), ""
    for die in throw.dice:
        if die.owner != owner:
            owner = die.owner
            yield from _words(f" {owner} ", style.SMALL.coloured(style.GOLD), scale)
        for face in die.faces:
            yield from (die_image(face, die.sides, die.kind, die.dropped, round(_DIE * scale)), gap)
        if len(die.faces) > 1 and die.kind in ("hit", "miss"):  # keeps the pairs of a volley apart
            yield from (gap, gap, gap)
    if throw.zones:
        yield from (gap, gap, percentage_bar(throw.value, throw.zones, scale))
    is_count = any(die.kind in ("hit", "miss") for die in throw.dice)  # which an = would pass off as a sum
    total = f" {'→' if is_count else '='} {throw.value:0{2 if throw.zones else 1}}    "
    yield from _words(total, TextStyle(14, style.TEXT, style.BOLD), scale)


@lru_cache(maxsize=128)
def _entry_image(
    entry: LogLine | RoundBegan, setup: Setup[Any, Any], width: int, scale: float
) -> pygame.Surface:
    if isinstance(entry, RoundBegan):
        return _flowed([list(_words(f"Round {entry.round}", style.SECTION, scale))], width, scale)
    sentence: list[pygame.Surface] = []
    for part in entry.words:
        named = TextStyle(_WORDS.size, side_colours(setup, part.side).text, style.BOLD)
        sentence += _words(part.text, named if part.side else _WORDS, scale)
    working = [piece for throw in entry.throws for piece in _dice(throw, scale)]
    return _flowed([sentence, [*working, *_words(entry.working, style.SMALL, scale)]], width, scale)


def _flowed(paragraphs: list[list[pygame.Surface]], width: int, scale: float) -> pygame.Surface:
    """Return pieces set left to right, with all but the first line indented."""
    line, indent = round(_LINE * scale), round(16 * scale)
    placed, y = [], -line
    for pieces in filter(None, paragraphs):
        x, y = indent if y >= 0 else 0, y + line
        for piece in pieces:
            if x + piece.width > width:
                x, y = indent, y + line
            placed.append((piece, (x, y + (line - piece.height) // 2)))
            x += piece.width
    image = pygame.Surface((max(width, 1), max(y + line, 1)))
    image.fill(style.WELL)
    image.fblits(placed)
    return image
