"""The errors that mean "the user's input is wrong", and the wording that goes with them."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from game.spelling import folded

KeyPath = tuple[str | int, ...]  # the keys and list positions that lead to a value
_KEPT = 500  # characters at each end of a message


class BadInput(Exception):
    """Something a user gave us cannot be used. The message names the cause and, if known, the fix."""

    def __init__(self, cause: str, file: Path | None = None, line: int | None = None) -> None:
        if len(cause) > 2 * _KEPT:  # it quotes something enormous
            cause = f"{cause[:_KEPT]} … {cause[-_KEPT:]}"
        super().__init__(cause, file, line)
        self.cause, self.file, self.line = cause, file, line

    def __str__(self) -> str:
        if self.file is None:
            return self.cause
        place = f"{self.file}, line {self.line}" if self.line else str(self.file)
        return f"{place}: {self.cause}"


class Refusal(Exception):
    """A command that the rules do not allow, with the reason in the player's words."""


# What rules raise when they are given a position that they could never have made.
SLIPS = (
    LookupError,
    RuntimeError,
    AttributeError,
    ValueError,
    TypeError,
    ArithmeticError,
    AssertionError,
    StopIteration,
    Refusal,
)


class FieldError(Exception):
    """A value in a file's data that cannot be used, and the keys that lead to it."""

    def __init__(self, place: KeyPath, cause: str) -> None:
        super().__init__(cause)
        self.place, self.cause = place, cause


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Return a sentence that suggests a known word close to this one, or else lists them all."""
    word, names = folded(word[:200]), {folded(name): name for name in sorted(known)}
    # A slip seldom changes the first letter, so a word that begins otherwise must be closer.
    same_initial = [name for name in names if name[:1] == word[:1]]
    if near := get_close_matches(word, names, 1, 0.8) or get_close_matches(word, same_initial, 1, 0.65):
        return f'Did you mean "{names[near[0]]}"?'
    listed = list(names.values())
    if not listed:
        return "There are none to choose from."
    return f"Choose from: {', '.join(listed[:24])}{', ...' if len(listed) > 24 else '.'}"
