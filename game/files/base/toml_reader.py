"""A TOML file that a person typed, which can say on which line a value stands."""

import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from game.engine.script import MOST_EVENTS
from game.engine.wording import a_or_an
from game.errors import BadInput, FieldError, KeyPath, did_you_mean
from game.files.base.disk import files_in, is_missing, link_to, linked_file, read_text
from game.files.base.file_kind import kind_of
from game.files.base.validate import LONGEST_TEXT, normalise_key

_KEY = r"""(?:"[^"\n]*"|'[^'\n]*'|[\w-]+)"""
_DOTTED = rf"{_KEY}(?:\s*\.\s*{_KEY})*"
_HEADER = re.compile(rf"\s*(\[\[?)\s*({_DOTTED})\s*\]\]?\s*(?:#.*)?")
_ASSIGNMENT = re.compile(rf"\s*({_DOTTED})\s*=")
_MOST_ITEMS = 500_000  # lines, and likewise keys and values
_HEADED = r"\n\[\[ *(?i:{}) *\]\]"
_INLINE_UNIT = r"\{ *id *="  # or a side or formation, so only a wide excess of these is certain
_ENDLESS_KEY = re.compile(rf"\.(?:[ \t]*{_KEY}[ \t]*\.){{100}}")  # tomllib takes quadratic time over one
_ENDLESS_TEXT = re.compile(rf'= *"[^"\n]{{{LONGEST_TEXT + 1}}}')
_GIVEN_TWICE = "A key or [table] is given twice. Head each unit, side or objective with [[double brackets]]."
_HINTS = (
    (r"^```", "Delete the lines of backticks that came with the pasted text."),
    (r"[“”‘’]", 'Use straight quotes (") around text, not curly ones.'),
    (r"=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o)\s*(#.*)?$", "Write true or false, in lower case."),
    (r'=\s*"[^"]*\\', "A backslash starts an escape. In a path, use / instead."),
    (r"=\s*-?\d+\s*,\s*-?\d+", "Put a cell in brackets, as in [3, 4]."),
    (r"""=\s*[^\s"'\[{]*[^\W\d]""", 'Put text in quotes, as in offense = "6D".'),
    (r"^\s*[\w-]+\s*:", "Write = between a key and its value."),
)


class TomlFile:
    def __init__(self, path: Path, most_units: int = _MOST_ITEMS) -> None:
        self.path = path
        if path.suffix.lower() != ".toml" and (kind := kind_of(path)) in ("map", "save", "campaign's save"):
            raise BadInput(f"This is {a_or_an(kind)}, and a TOML file is needed.", path)
        text, warning = read_text(path)
        if why := _why_too_big(text, most_units):
            raise BadInput(why, path)
        if not text.strip():
            raise BadInput("This file is empty.", path)
        self.warnings = [warning] if warning else []
        # Word processors and web pages leave no-break spaces where plain ones were meant.
        self._lines = [_plain_spaces(line) for line in text.split("\n")]
        self.text = "\n".join(self._lines)
        try:
            self.data: dict[str, Any] = tomllib.loads(self.text)
        except (ValueError, RecursionError) as error:
            raise self._syntax_error(str(error)) from None

    def _syntax_error(self, message: str) -> BadInput:
        where = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)", message)
        line = int(where[1]) if where and where[1] else len(self._lines)
        cause = message[: where.start()] if where else "It is nested too deeply, or has too long a number"
        text = self._lines[line - 1][:500]
        hint = next((hint for pattern, hint in _HINTS if re.search(pattern, text)), None)
        if "overwrite" in cause or "twice" in cause:
            hint = _GIVEN_TWICE
        message = f"This is not valid TOML: {cause[:1].lower()}{cause[1:]}."
        return BadInput(f"{message} {hint}" if hint else message, self.path, line)

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn a FieldError into a message with this file's name and line."""
        try:
            yield
        except FieldError as error:
            raise BadInput(error.cause, self.path, self.line_of(error.place)) from None

    def line_of(self, place: KeyPath) -> int | None:
        """Return the line of a value, or else of the nearest table or key that holds it."""
        wanted = tuple(normalise_key(key) if isinstance(key, str) else key for key in place)
        best: tuple[int, int | None] = (0, None)
        for number, found in self._numbered_places():
            depth = min(len(found), len(wanted))
            if depth > best[0] and found[:depth] == wanted[:depth]:
                best = depth, number
        return best[1]

    def _numbered_places(self) -> Iterator[tuple[int, KeyPath]]:
        table: KeyPath = ()
        counts: dict[KeyPath, int] = {}
        quoted = False
        for number, line in enumerate(self._lines, 1):
            if not quoted and (header := _HEADER.fullmatch(line)):
                table = ()
                keys = _keys(header[2])
                for depth, key in enumerate(keys, 1):
                    table += (key,)
                    if header[1] == "[[" and depth == len(keys):
                        counts[table] = counts.get(table, -1) + 1
                    table += (counts[table],) if table in counts else ()
                yield number, table
            elif not quoted and (assignment := _ASSIGNMENT.match(line)):
                yield number, (*table, *_keys(assignment[1]))
            quoted ^= (line.count('"""') + line.count("'''")) % 2 == 1


def _why_too_big(text: str, most_units: int) -> str | None:
    """Return the limit that the text is plainly past. Counting costs a hundredth of what parsing would."""
    for things, one, most in (
        ("units", _HEADED.format("units"), most_units),
        ("units", _INLINE_UNIT, 2 * most_units),
        ("events", _HEADED.format("events"), MOST_EVENTS),
        ("objectives", _HEADED.format("objectives"), most_units),
    ):
        if next(islice(re.finditer(one, text), most, None), None):
            return f"The number of {things} is over the limit of {most_units:,}. Leave some out."
    if text.count("\n") > _MOST_ITEMS or sum(map(re.sub("#.*", "", text).count, "=,[{")) > _MOST_ITEMS:
        return f"The file is over the limit of {_MOST_ITEMS:,} lines, keys or values. Leave some out."
    if _ENDLESS_TEXT.search(text):
        return f"A text is over the limit of {LONGEST_TEXT:,} characters. Shorten it."
    return "A key is nested beyond the limit of 100 levels." if _ENDLESS_KEY.search(text) else None


def _keys(dotted: str) -> list[str]:
    return [normalise_key(key.strip("\"'")) for key in re.findall(_KEY, dotted)]


def _plain_spaces(line: str) -> str:
    """Return the line with plain spaces for the no-break ones that are outside quotes."""
    if "\xa0" not in line:
        return line
    return re.sub(r"""("[^"]*"|'[^']*')|\xa0""", lambda match: match[1] or " ", line)


def resolve_relative(file: Path, typed: str, pattern: str, kind: str, place: KeyPath) -> Path:
    """Return the file that `file` names, relative to itself.

    If there is none, it raises a FieldError that suggests those that match `pattern`.
    """
    if not typed.isprintable():
        raise FieldError(place, "A backslash in quotes starts an escape. In a path, use / instead.")
    path = linked_file(file.parent, typed)
    if is_missing(path) or not path.is_file():
        folder = path.parent if os.path.isdir(path.parent) else file.parent  # noqa: PTH112
        others = [link_to(one, file.parent) for one in files_in(folder, pattern) if one != file]
        advice = did_you_mean(typed, others)
        raise FieldError(place, f'There is no {kind} "{typed}" beside this file. {advice}')
    return path
