"""Drawing a text object, in the bundled font whatever font the map names, unless that lacks its letters."""

import pygame

from game.bundle import ASSETS
from game.client.tiled_render.surfaces import blank, nearest
from game.client.ui.font_fallback import face_for
from game.client.ui.style import BOLD, REGULAR
from game.files.tiled.art import Text

_ALIGN = {0: pygame.FONT_LEFT, 0.5: pygame.FONT_CENTER, 1: pygame.FONT_RIGHT}


def render_text_object(text: Text, size: tuple[int, int], shrink: int) -> pygame.Surface:
    """Return the text drawn in its box, which clips it."""
    pygame.font.init()
    file = face_for(text.words, BOLD if "bold" in text.styles else REGULAR)
    pixel_size = max(1, nearest(text.pixel_size / shrink))
    font = pygame.font.Font(ASSETS / "fonts" / file, pixel_size)
    font.italic, font.underline = "italic" in text.styles, "underline" in text.styles
    font.strikethrough, font.align = "strikeout" in text.styles, _ALIGN[text.align[0]]
    # Far more than the box could show would only cost memory.
    words = text.words.replace("\0", "")[: 200 + 8 * size[0] * size[1] // pixel_size**2]
    box = blank(size)
    try:
        lines = font.render(words, True, text.colour, wraplength=size[0] if "wrap" in text.styles else 0)
    except pygame.error:  # the words have no width, or too much
        return box
    box.blit(lines, [nearest((size[n] - lines.size[n]) * text.align[n]) for n in (0, 1)])
    return box.premul_alpha()
