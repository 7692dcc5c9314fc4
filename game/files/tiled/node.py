"""An element of a Tiled file, whose values are checked as they are read."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from game.engine.wording import capitalised
from game.errors import BadInput, did_you_mean
from game.files.base.disk import linked_file
from game.files.tiled.problems import Warnings

LINE = "#line"  # where the parser keeps an element's line; no XML attribute can have this name
TRAILING = "#trailing"  # likewise, on the root: the line of any text after its end
FARTHEST = 10**9
RESAVE = "Open the file in Tiled and save it again."

Colour = tuple[int, int, int, int]

_NOUNS = {"objectgroup": "object layer", "imagelayer": "image layer", "tileoffset": "tile offset"}


def quoted(text: str) -> str:
    """Return text from a file, short enough for a message."""
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


@dataclass(frozen=True, slots=True)
class Node:
    """An element. As in Tiled, an attribute that cannot be used gives way to its default, with a warning."""

    element: Element
    file: Path | None
    folder: Path
    parent: "Node | None" = None
    warnings: Warnings = field(default_factory=Warnings)

    @property
    def tag(self) -> str:
        return self.element.tag

    @property
    def kind(self) -> str:
        """The class of a tile or object, which Tiled 1.9 alone saved under that name."""
        return self.text("type") or self.text("class")

    @property
    def place(self) -> str:
        """Where this is, in words, since a JSON file gives no line."""
        noun, name = _NOUNS.get(self.tag, self.tag), self.text("name")
        label = f"{noun} {quoted(name) if name else self.text('id')[:12]}".strip()
        if self.parent is None or self.parent.tag == "map":
            return label
        return self.parent.place if self.tag in ("properties", "data") else f"{self.parent.place}, {label}"

    def fault(self, cause: str) -> BadInput:
        place, line = self.place, self.text(LINE)
        return BadInput(f"{capitalised(place)}: {cause}", self.file, int(line) if line else None)

    def warn(self, cause: str) -> None:
        self.warnings.add(cause, self.fault(cause), self.element)

    def children(self, *tags: str) -> Iterator["Node"]:
        wanted = (child for child in self.element if child.tag in tags)
        return (Node(child, self.file, self.folder, self, self.warnings) for child in wanted)

    def child(self, *tags: str) -> "Node | None":
        return next(self.children(*tags), None)

    def within(self, holder: str, tag: str) -> Iterator["Node"]:
        """Return the children of a child that only groups them."""
        return (node for group in self.children(holder) for node in group.children(tag))

    def text(self, key: str, default: str = "") -> str:
        return self.element.get(key, default)

    def number(
        self,
        key: str,
        default: float | None = None,
        low: float = -math.inf,
        high: float = math.inf,
        limit: int = FARTHEST,
    ) -> float:
        """Return an attribute as a number, refusing one beyond ±`limit`. Without a default it is required."""
        text = self.text(key)
        if not text:
            if default is None:
                raise self.fault(f"{key} is missing. {RESAVE}")
            return default
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if abs(value) > limit:
            raise self.fault(f"{key} is {quoted(text)}, which is past the limit of {limit:,}.")
        if low <= value <= high:
            return value
        span = f" from {low:,} to {min(high, limit):,}" if low > -math.inf else ""
        return self._instead(default, key, f"Make it a number{span}.")

    def whole(self, key: str, default: int | None = None, low: int = -FARTHEST, limit: int = FARTHEST) -> int:
        value = self.number(key, default, max(low, -limit), limit=limit)
        return int(value if value == int(value) else self._instead(default, key, "Make it a whole number."))

    def flag(self, key: str, default: bool = False) -> bool:
        text = self.text(key).strip().casefold()
        if re.fullmatch(r"true|false|-?\d+", text):
            return not re.fullmatch(r"false|-?0+", text)
        if text:
            self._ignore(key, "Make it true or false.")
        return default

    def choice(self, key: str, *choices: str, strict: bool = False) -> str:
        """Return one of an attribute's few possible values, by default the first. `strict` refuses others."""
        text = self.text(key).strip().casefold() or choices[0]
        if text in choices:
            return text
        if strict:
            raise self.fault(f"{key} cannot be {quoted(text)}. {did_you_mean(text[:60], choices)}")
        self._ignore(key, did_you_mean(text[:60], choices))
        return choices[0]

    def colour(self, key: str) -> Colour | None:
        """Return a colour as red, green, blue and alpha. Tiled writes alpha first, if at all."""
        digits = self.text(key).strip().removeprefix("#")
        if re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
            alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
            return red, green, blue, alpha
        if digits:
            self._ignore(key, "Write a colour as #RRGGBB or #AARRGGBB.")
        return None

    def path(self, key: str) -> Path:
        return linked_file(self.folder, self.text(key))

    def _instead(self, default: float | None, key: str, advice: str) -> float:
        if default is None:
            raise self.fault(f"{key} is {quoted(self.text(key))}. {advice}")
        self._ignore(key, advice)
        return default

    def _ignore(self, key: str, advice: str) -> None:
        self.warn(f"{key} is {quoted(self.text(key))}, which is ignored. {advice}")
