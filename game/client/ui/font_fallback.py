"""Which font draws each part of a line. The system's fonts are looked for only once one is needed."""

import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype
from bidi import get_display
from cachetools import cached

from game.bundle import ASSETS
from game.client.ui.style import REGULAR

RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
JOINERS = "\u200c\u200d"
_RTL_WORD = re.compile(rf"((?:(?!\d)[{RIGHT_TO_LEFT}][{JOINERS}]?)+)")
_TAG, _RTL_MARK = "\u034f", "\u200f"  # both invisible; the tag combines, so it follows its bracket
_MIRRORED = dict(zip("()[]{}<>«»", ")(][}{><»«", strict=True))
# Plain faces that Linux, Windows and macOS come with. Failing these, any that has the letter will do.
_COMMON_FONTS = (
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


class FontRun(NamedTuple):
    """Letters that one font draws in one go. `file` is a bundled font's name, or a system font's path."""

    text: str
    file: str
    script: str = ""
    right_to_left: bool = False


def runs(text: str, face: str) -> list[FontRun]:
    """Return the runs of a line from left to right. Within each, the letters are in reading order."""
    if text.isascii():
        return [FontRun(text, face)]
    found: list[FontRun] = []
    for place, stretch in enumerate(_RTL_WORD.split(_in_visual_order(text))):
        step = -1 if place % 2 else 1  # the font joins the letters of a word, and needs them as written
        groups = groupby(_letter_fonts(stretch[::step], face), lambda pair: pair[1])
        found += [FontRun("".join(letter for letter, _ in part), *look) for look, part in groups][::step]
    return found


def _in_visual_order(text: str) -> str:
    if not _RTL_WORD.search(text):
        return text
    text = re.sub(f"(?<=[{RIGHT_TO_LEFT}])…", f"…{_RTL_MARK}", text)  # it stays at the end of its word
    # python-bidi does not mirror brackets. Each gets a tag, which ends up before those that it reverses.
    tagged = "".join(letter + _TAG if letter in _MIRRORED else letter for letter in text)
    shown = get_display(tagged, base_dir="L").replace(_RTL_MARK, "")
    return re.sub(f"([{re.escape(''.join(_MIRRORED))}]){_TAG}|{_TAG}(.)", _untagged, shown)


def _untagged(match: re.Match[str]) -> str:
    return match[1] or _MIRRORED.get(match[2], match[2])


def face_for(text: str, face: str) -> str:
    """Return one font for a whole text: the first that it needs besides `face`, or else `face`."""
    files = (look[0] for _, look in _letter_fonts(" ".join(text[:400].split()), face))
    return next((file for file in files if file != face), face)


def _letter_fonts(text: str, face: str) -> Iterator[tuple[str, tuple[str, str, bool]]]:
    look = None
    for letter in text:
        if look is None or not (unicodedata.combining(letter) or letter in JOINERS):
            right_to_left = unicodedata.bidirectional(letter) in ("R", "AL")
            look = _file_with(letter, face), _SHAPED.get(_script(letter), ""), right_to_left
        yield letter, look


def _script(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0]


@lru_cache(maxsize=2**14)
def _file_with(letter: str, face: str) -> str:
    if bundled := _first_with(letter, (face, REGULAR)):
        return bundled
    script, bold = _script(letter), face != REGULAR
    likely = (_system_file(name, bold) for name in (f"notosans{script.lower()}", *_COMMON_FONTS))
    return _first_with(letter, likely) or _search_system(letter, bold) or face


@cached({}, key=lambda letter, bold: (_script(letter), bold))
def _search_system(letter: str, bold: bool) -> str | None:
    """Return any font that has a letter. This opens every font, so it is done once for each script."""
    names = sorted(_system_names(), key=lambda name: ("sans" not in name, name))
    return _first_with(letter, (_system_file(name, bold) for name in names))


@cache
def _system_names() -> frozenset[str]:
    with warnings.catch_warnings(action="ignore"):  # pygame warns if it cannot list any
        return frozenset(pygame.font.get_fonts())


def _system_file(name: str, bold: bool) -> str | None:
    return pygame.font.match_font(name, bold) if name in _system_names() else None


def _first_with(letter: str, files: Iterable[str | None]) -> str | None:
    for file in filter(None, files):
        if (opened := _freetype_font(file)) and any(opened.get_metrics(letter)):
            return file
    return None


@lru_cache(maxsize=24)
def _freetype_font(file: str) -> pygame.freetype.Font | None:
    """Open a font with pygame.freetype, which unlike pygame.font can tell that a letter is missing."""
    pygame.freetype.init()
    try:
        opened = pygame.freetype.Font(ASSETS / "fonts" / file, 12)
    except (OSError, pygame.error):
        return None
    return opened if opened.scalable else None
