"""Sentences with names and pictures in them, set piece by piece. In real pixels."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import pygame

from game.client.map.map_view import side_colours
from game.client.ui import style
from game.client.ui.font_fallback import RIGHT_TO_LEFT
from game.client.ui.style import TextStyle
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
    spans: Iterable[TextSpan], setup: Setup[Any, Any], scale: float
) -> Iterator[pygame.Surface]:
    """Yield a sentence's words, with each name in its side's colour."""
    for span in spans:
        named = TextStyle(_WORDS.size, side_colours(setup, span.side).text, style.BOLD)
        yield from word_pieces(span.text, named if span.side else _WORDS, scale)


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
