"""Numbers, lists and verbs in words, for the log, the window and the command line."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

Item = TypeVar("Item")

_TITLE = re.compile(
    r"([a-z]{2,}\.|captain|chief|colonel|commander|corporal|general|king|lady|lieutenant|lord|major|private"
    r"|queen|sergeant|signaller|sir|warden) "
)
_PLURAL_ENDING = re.compile(r"([^isu'’]s|men|people|folk)$")
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "it": "they", "It": "They", "its": "their"}
ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth")


def signed(value: int) -> str:
    return f"+{value}" if value >= 0 else f"−{-value}"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if abs(number) == 1 else many or one + 's'}"


def capitalised(text: str) -> str:
    """Return a text with a capital first letter. Unlike `str.capitalize`, this leaves the rest alone."""
    return text[:1].upper() + text[1:]


def a_or_an(noun: str) -> str:
    """Return a noun with its article, going by its first letter."""
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def percent(chance: float, places: int = 0) -> str:
    """Return a chance as a percentage, never rounding a possibility to 0% nor a doubt to 100%."""
    step = 10.0 ** -(places + 2)
    if 0 < chance < step / 2:
        return f"<{step:.{places}%}"
    return f">{1 - step:.{places}%}" if 1 - step / 2 <= chance < 1 - 1e-12 else f"{chance:.{places}%}"


def listed(items: Iterable[Item]) -> list[str | Item]:
    """Return units or words with commas and "and" between them."""
    parts = list[str | Item](part for item in items for part in (", ", item))[1:]
    if len(parts) > 1:
        parts[-2] = " and "
    return parts


def joined(words: Iterable[str]) -> str:
    """Return words as one text, with commas and "and" between them."""
    return "".join(listed(words))


@lru_cache(maxsize=4096)
def is_plural(name: str) -> bool:
    """Return whether a name looks plural, as "Marines" and "Sons of Karsk" do, and "Sgt. Jones" does not."""
    head = name.lower().partition(" of ")[0].strip()
    return not _TITLE.match(head) and bool(_PLURAL_ENDING.search(head))


@lru_cache(maxsize=256)
def inflected(text: str, plural: bool) -> str:
    """Return a text with each [bracketed] verb or pronoun, written singular, in the number asked for."""
    return re.sub(r"\[(\w+)\]", lambda word: _plural_of(word[1]) if plural else word[1], text)


def _plural_of(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word.endswith("ies") and len(word) > 4:
        return f"{word[:-3]}y"
    return word[:-2] if word.endswith(("sses", "shes", "ches", "xes", "oes")) else word.removesuffix("s")


def clause(name: str, predicate: str) -> str:
    """Return a name and what is said of it: ("Marines", "[has] moved") gives "Marines have moved"."""
    return f"{name} {inflected(predicate, is_plural(name))}"
