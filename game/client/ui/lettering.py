"""Text as surfaces. It is only ever drawn, never read as markup."""

from functools import lru_cache

import pygame

from game.client.ui.faces import face_for
from game.client.ui.style import Colour, font

_LONGEST = 400  # characters on one line; far more than any screen shows


def _plain(text: str) -> str:
    text = text[:_LONGEST]
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


@lru_cache(maxsize=8192)
def width_of(text: str, face: str, pixels: int) -> int:
    return font(face_for(text, face), pixels).size(_plain(text))[0]


@lru_cache(maxsize=2048)
def lettered(text: str, face: str, pixels: int, colour: Colour) -> pygame.Surface:
    if not width_of(text, face, pixels):
        return pygame.Surface((0, font(face, pixels).get_height()), pygame.SRCALPHA)
    return font(face_for(text, face), pixels).render(_plain(text), True, colour)


@lru_cache(maxsize=2048)
def shortened(text: str, face: str, pixels: int, width: int) -> str:
    """The text, ending in an ellipsis if it is too wide."""
    if width_of(text, face, pixels) <= width:
        return text
    text = text[: max(width, 1)]
    while text and width_of(f"{text}…", face, pixels) > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


@lru_cache(maxsize=1024)
def wrapped(text: str, face: str, pixels: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and width_of(f"{line} {word}", face, pixels) <= width:
                line = f"{line} {word}"
                continue
            lines += [line] * bool(line)
            line = word
            while (
                len(line) > 1 and width_of(line, face, pixels) > width
            ):  # a path, or a script with no spaces
                fits = max(len(shortened(line, face, pixels, width)) - 1, 1)
                lines.append(line[:fits])
                line = line[fits:]
        lines.append(line)
    return tuple(lines)
