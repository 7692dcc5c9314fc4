"""Which font draws each part of a line. The system's fonts are looked for only once one is needed."""

import re
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype

from game.bundle import ASSETS
from game.client.ui.style import REGULAR

RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
JOINERS = "\u200c\u200d"
# From one right-to-left letter to the last, with the spaces, figures and stops between them.
_BACKWARDS = re.compile(rf"([{RIGHT_TO_LEFT}](?:[\W\d]*[{RIGHT_TO_LEFT}])*…?)")
# Plain faces that Linux, Windows and macOS come with. Failing these, any that has the letter will do.
_LIKELY = (
    *("notosanscjksc", "microsoftyahei", "yugothic", "malgungothic", "pingfangsc", "hiraginosansgb"),
    *("applesdgothicneo", "notosans", "segoeui", "nirmalaui", "arialunicodems", "leelawadeeui", "dejavusans"),
)
# Scripts whose letters join or change places, by their first word in Unicode's names.
_SHAPED = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya"},
    **{"TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh"},
    **{"THAI": "Thai", "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr"},
}
_searched: dict[tuple[str, bool], str | None] = {}


class Run(NamedTuple):
    """Letters that one font draws in one go. `file` is a bundled font's name, or a system font's path."""

    text: str
    file: str
    script: str = ""
    backwards: bool = False


def runs(text: str, face: str) -> list[Run]:
    """From left to right, as they are drawn."""
    if text.isascii():
        return [Run(text, face)]
    found: list[Run] = []
    for place, stretch in enumerate(_BACKWARDS.split(text)):
        pieces = [
            Run("".join(letter for letter, _ in part), *look)
            for look, part in groupby(_looks(stretch, face), lambda pair: pair[1])
        ]
        found += pieces[::-1] if place % 2 else pieces
    return found


def face_for(text: str, face: str) -> str:
    """For text that has to be in one font: the first that it needs besides `face`, if any."""
    return next((run.file for run in runs(" ".join(text[:400].split()), face) if run.file != face), face)


def _looks(text: str, face: str) -> Iterator[tuple[str, tuple[str, str, bool]]]:
    look = None
    for letter in text:
        if look is None or not (unicodedata.combining(letter) or letter in JOINERS):
            backwards = unicodedata.bidirectional(letter) in ("R", "AL")
            look = _file_with(letter, face), _SHAPED.get(_script(letter), ""), backwards
        yield letter, look


def _script(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0]


@lru_cache(maxsize=2**14)
def _file_with(letter: str, face: str) -> str:
    if bundled := next((file for file in (face, REGULAR) if _has(file, letter)), None):
        return bundled
    script, bold = _script(letter), face != REGULAR
    likely = (_system_file(name, bold) for name in (f"notosans{script.lower()}", *_LIKELY))
    if file := next((file for file in likely if file and _has(file, letter)), None):
        return file
    if (script, bold) not in _searched:  # it opens every font, so it is done once for each script
        every = (
            _system_file(name, bold)
            for name in sorted(_system_names(), key=lambda name: ("sans" not in name, name))
        )
        _searched[script, bold] = next((file for file in every if file and _has(file, letter)), None)
    return _searched[script, bold] or face


@cache
def _system_names() -> frozenset[str]:
    with warnings.catch_warnings(action="ignore"):  # pygame warns if it cannot list any
        return frozenset(pygame.font.get_fonts())


def _system_file(name: str, bold: bool) -> str | None:
    return pygame.font.match_font(name, bold) if name in _system_names() else None


def _has(file: str, letter: str) -> bool:
    opened = _opened(file)
    return opened is not None and any(opened.get_metrics(letter))


@lru_cache(maxsize=24)
def _opened(file: str) -> pygame.freetype.Font | None:
    """pygame.font cannot tell a letter from the box that stands in for it, and pygame.freetype can."""
    pygame.freetype.init()
    try:
        opened = pygame.freetype.Font(ASSETS / "fonts" / file, 12)
    except (OSError, pygame.error):
        return None
    return opened if opened.scalable else None
