"""An element of a Tiled file, whose values are checked as they are read."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.errors import BadInput, did_you_mean

LINE = "#line"  # where the parser keeps an element's line; no XML attribute can have this name
FARTHEST = 10**9
RESAVE = "Open the file in Tiled and save it again."

Colour = tuple[int, int, int, int]

_NOUNS = {"objectgroup": "object layer", "imagelayer": "image layer", "tileoffset": "tile offset"}


def quoted(text: str) -> str:
    """Text from a file, short enough for a message."""
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


@dataclass(frozen=True, slots=True)
class Node:
    element: Element
    file: Path | None
    folder: Path
    parent: "Node | None" = None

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
        place = self.place
        return BadInput(
            f"{place[:1].upper()}{place[1:]}: {cause}", self.file, int(self.text(LINE) or 0) or None
        )

    def children(self, *tags: str) -> Iterator["Node"]:
        return (Node(child, self.file, self.folder, self) for child in self.element if child.tag in tags)

    def child(self, *tags: str) -> "Node | None":
        return next(self.children(*tags), None)

    def within(self, holder: str, tag: str) -> Iterator["Node"]:
        """The children of a child that only groups them."""
        return (node for group in self.children(holder) for node in group.children(tag))

    def text(self, key: str, default: str = "") -> str:
        return self.element.get(key, default)

    def number(
        self, key: str, default: float | None = None, low: float = -FARTHEST, high: float = FARTHEST
    ) -> float:
        """An attribute as a number. Without a default it is required."""
        text = self.text(key)
        if not text:
            if default is None:
                raise self.fault(f"{key} is missing. {RESAVE}")
            return default
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if not low <= value <= high:
            raise self.fault(f"{key} is {quoted(text)}. Make it a number from {low:,} to {high:,}.")
        return value

    def whole(self, key: str, default: int | None = None, low: int = -FARTHEST, high: int = FARTHEST) -> int:
        value = self.number(key, default, low, high)
        if value != int(value):
            raise self.fault(f"{key} is {quoted(self.text(key))}. Make it a whole number.")
        return int(value)

    def flag(self, key: str, default: bool = False) -> bool:
        text = self.text(key).strip().casefold()
        if text not in ("", "0", "1", "false", "true"):
            raise self.fault(f"{key} is {quoted(text)}. Make it true or false.")
        return text in ("1", "true") if text else default

    def choice(self, key: str, *choices: str) -> str:
        """An attribute that has a few possible values, the first being the default."""
        text = self.text(key).strip().casefold() or choices[0]
        if text not in choices:
            raise self.fault(f"{key} cannot be {quoted(text)}. {did_you_mean(text[:60], choices)}")
        return text

    def colour(self, key: str) -> Colour | None:
        """A colour as red, green, blue and alpha. Tiled writes alpha first, if at all."""
        digits = self.text(key).strip().removeprefix("#")
        if not digits:
            return None
        if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
            raise self.fault(f"{key} is {quoted(self.text(key))}. Write a colour as #RRGGBB or #AARRGGBB.")
        alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
        return red, green, blue, alpha

    def path(self, key: str) -> Path:
        return self.folder / self.text(key).replace("\\", "/")
