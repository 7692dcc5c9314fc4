"""Sentences with names and pictures in them, set piece by piece. In real pixels."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import pygame

from game.client.map.map_view import side_colours
from game.client.ui import style
from game.client.ui.font_fallback import RIGHT_TO_LEFT
from game.client.ui.style import SideColours, TextStyle
from game.client.ui.text import render_text
from game.engine.events import TextSpan
from game.engine.setup import Setup

LINE = 21
_WORDS = TextStyle(14.5)


def word_pieces(text: str, text_style: TextStyle, scale: float) -> Iterator[pygame.Surface]:
    # Words that run from right to left stay together, or they would be set in the wrong order.
    for word in re.findall(rf"(?:[{RIGHT_TO_LEFT}][{RIGHT_TO_LEFT}\d ]{{0,40}})?\S{{1,40}}\s*|\s+", text):
        yield render_text(word, text_style.face, round(text_style.size * scale), text_style.colour)


def sentence_pieces(
    spans: Iterable[TextSpan], designations: Iterable[str | None], setup: Setup[Any, Any], scale: float
) -> Iterator[pygame.Surface]:
    """Yield a sentence's words, with each name in its side's colour.

    A unit's designation comes before its name, unless it can be read in the name already.
    """
    for span, designation in zip(spans, designations, strict=True):
        colours = side_colours(setup, span.side)
        named = TextStyle(_WORDS.size, colours.text, style.BOLD)
        pieces = list(word_pieces(span.text, named if span.side else _WORDS, scale))
        if designation and designation not in span.text:
            pieces[0] = _after_chip(designation, colours, pieces[0], scale)
        yield from pieces


def _after_chip(designation: str, colours: SideColours, word: pygame.Surface, scale: float) -> pygame.Surface:
    """Return a designation, as the roster shows it, and a word as one piece that no line break parts."""
    letters = render_text(designation, style.NARROW, round(12 * scale), colours.ink)
    chip, gap = pygame.Rect(0, 0, letters.width + round(6 * scale), round(16 * scale)), round(3 * scale)
    piece = pygame.Surface((chip.width + gap + word.width, word.height), pygame.SRCALPHA)
    chip.centery = piece.height // 2
    pygame.draw.rect(piece, colours.fill, chip, border_radius=gap)
    piece.fblits([(letters, letters.get_rect(center=chip.center)), (word, (chip.right + gap, 0))])
    return piece


def flowed(
    paragraphs: Sequence[Sequence[pygame.Surface]], width: int, scale: float, hanging: bool = True
) -> pygame.Surface:
    """Return pieces set left to right, no wider than they need. If `hanging`, later lines are indented."""
    line, indent = round(LINE * scale), round(16 * scale) if hanging else 0
    placed, y, widest = [], -line, 1
    for pieces in filter(None, paragraphs):
        x, y = indent if y >= 0 else 0, y + line
        for piece in pieces:
            if x + piece.width > width:
                x, y = indent, y + line
            placed.append((piece, (x, y + (line - piece.height) // 2)))
            x += piece.width
            widest = max(widest, min(x, width))
    image = pygame.Surface((widest, max(y + line, 1)), pygame.SRCALPHA)
    image.fblits(placed)
    return image
