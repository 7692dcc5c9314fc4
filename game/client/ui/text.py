"""Text as surfaces. It is only ever drawn, never read as markup."""

from bisect import bisect_right
from functools import lru_cache

import pygame

from game.client.ui.font_fallback import JOINERS, runs
from game.client.ui.style import Colour, font

_LONGEST = 400  # characters on one line; far more than any screen shows


def _pieces(text: str, face: str, pixels: int) -> list[tuple[str, pygame.Font]]:
    text = text[:_LONGEST]
    if not text.isprintable():
        text = "".join(c if c.isprintable() or c in JOINERS else " " for c in text)
    return [(run.text, font(run.file, pixels, run.script, run.right_to_left)) for run in runs(text, face)]


@lru_cache(maxsize=8192)
def width_of(text: str, face: str, pixels: int) -> int:
    return sum(part_font.size(part)[0] for part, part_font in _pieces(text, face, pixels))


@lru_cache(maxsize=2048)
def render_text(text: str, face: str, pixels: int, colour: Colour) -> pygame.Surface:
    usual = font(face, pixels)
    pieces = [(part, part_font) for part, part_font in _pieces(text, face, pixels) if part_font.size(part)[0]]
    if len(pieces) == 1 and pieces[0][1] is usual:
        return usual.render(pieces[0][0], True, colour)
    # Other fonts stand on the same line, and have as much room above as below so that it stays centred.
    room, left = pixels // 4, 0
    line = pygame.Surface((width_of(text, face, pixels), usual.get_height() + 2 * room), pygame.SRCALPHA)
    for part, part_font in pieces:
        image = part_font.render(part, True, colour)
        line.blit(image, (left, room + usual.get_ascent() - part_font.get_ascent()))
        left += part_font.size(part)[0]
    return line


@lru_cache(maxsize=2048)
def shortened(text: str, face: str, pixels: int, width: int) -> str:
    """Return the text, cut to end in an ellipsis if it is too wide."""
    if width_of(text, face, pixels) <= width:
        return text
    lengths = range(1, min(len(text), _LONGEST))
    fits = bisect_right(lengths, width, key=lambda length: width_of(f"{text[:length]}…", face, pixels))
    return f"{text[:fits].rstrip()}…"


@lru_cache(maxsize=1024)
def wrapped(text: str, face: str, pixels: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and width_of(f"{line} {word}", face, pixels) <= width:
                line = f"{line} {word}"
                continue
            if line:
                lines.append(line)
            line = word
            # A path, or a script with no spaces, may be wider than a line.
            while len(line) > 1 and width_of(line, face, pixels) > width:
                fits = max(len(shortened(line, face, pixels, width)) - 1, 1)
                lines.append(line[:fits])
                line = line[fits:]
        lines.append(line)
    return tuple(lines)
