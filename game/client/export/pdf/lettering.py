"""A line of text in a PDF, in every script that the window can show.

The bundled fonts are embedded. Other scripts are printed as fine pictures of what the window would draw,
since reportlab can neither join their letters nor embed most of the system's fonts.
"""

from functools import cache, lru_cache

import pygame
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.bundle import ASSETS
from game.client.ui.font_fallback import FontRun, runs
from game.client.ui.style import BOLD, NARROW, REGULAR, TextStyle, font

_FINE = 6  # pixels to a point, which is 432 to an inch


@cache
def embedded(face: str) -> str:
    """Return reportlab's name for a bundled font."""
    registerFont(TTFont(face, str(ASSETS / "fonts" / face)))
    return face


def _system_font(run: FontRun, size: float) -> pygame.Font | None:
    is_bundled = run.file in (REGULAR, BOLD, NARROW)
    return None if is_bundled else font(run.file, round(size * _FINE), run.script, run.right_to_left)


def _run_width(run: FontRun, size: float) -> float:
    if other := _system_font(run, size):
        return other.size(run.text)[0] / _FINE
    return stringWidth(run.text, embedded(run.file), size)


@lru_cache(maxsize=4096)
def width_of(text: str, style: TextStyle) -> float:
    return sum(_run_width(run, style.size) for run in runs(text, style.face))


def draw_line(canvas: Canvas, text: str, left: float, baseline: float, style: TextStyle) -> None:
    for run in runs(text, style.face):
        width = _run_width(run, style.size)
        if not (other := _system_font(run, style.size)):
            canvas.setFont(embedded(run.file), style.size)
            canvas.drawString(left, baseline, run.text)
        elif width:
            letters = other.render(run.text, True, style.colour)
            image = ImageReader(Image.frombytes("RGBA", letters.size, pygame.image.tobytes(letters, "RGBA")))
            bottom = baseline - (letters.height - other.get_ascent()) / _FINE
            canvas.drawImage(image, left, bottom, width, letters.height / _FINE, mask="auto")
        left += width
