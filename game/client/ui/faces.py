"""Borrowing one of the system's fonts, for a script that the bundled ones lack."""

from contextlib import suppress
from functools import cache, lru_cache

import pygame
import pygame.freetype

from game.bundle import ASSETS

_BORROWED = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),  # Windows
    *("arialunicodems", "pingfangsc", "hiraginosansgb", "applesdgothicneo"),  # macOS
    *("dejavusans", "notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "droidsansfallback", "freesans"),
)
_BEYOND_CYRILLIC = "\u0530"


def face_for(text: str, face: str) -> str:
    """`face`, unless another font has letters of this text that it lacks; then that font's path."""
    if text.isascii():
        return face
    return _having("".join(sorted({c for c in text if c >= _BEYOND_CYRILLIC and c.isalpha()})), face)


@lru_cache(maxsize=1024)
def _having(letters: str, face: str) -> str:
    if not letters or _has(face, letters):
        return face
    paths = filter(None, map(pygame.font.match_font, _BORROWED))
    return next((path for path in paths if _has(path, letters)), face)


def _has(face: str, letters: str) -> bool:
    with suppress(OSError, pygame.error):
        return None not in _opened(face).get_metrics(letters)
    return False


@cache
def _opened(face: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(ASSETS / "fonts" / face, 12)
