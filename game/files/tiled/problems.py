"""What is wrong with a map, short of a refusal."""

from itertools import islice
from xml.etree.ElementTree import Element

from game.errors import BadInput

_MOST_SHOWN = 50


class Unreadable(BadInput):
    """A file is missing or damaged. Unlike a broken limit, this lets a map that links to it open."""


class Warnings:
    """The warnings about one map. A cause that recurs is told once, where it is first met."""

    def __init__(self) -> None:
        self._causes: dict[str, tuple[BadInput, set[Element]]] = {}

    def add(self, cause: str, fault: BadInput, element: Element) -> None:
        self._causes.setdefault(cause, (fault, set()))[1].add(element)

    def messages(self) -> list[str]:
        shown = [
            f"{fault} The same goes for {len(places) - 1:,} more." if len(places) > 1 else str(fault)
            for fault, places in islice(self._causes.values(), _MOST_SHOWN)
        ]
        if unshown := len(self._causes) - len(shown):
            more = f"The map has {unshown:,} more like these, which may cost terrain."
            shown.append(f"{more} Mend these first.")
        return shown
