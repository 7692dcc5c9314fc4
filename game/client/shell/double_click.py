"""Keeping a double click from pressing a control that its first click has just put under the pointer."""

from math import dist

from game.client.ui.shapes import Point

_SECONDS, _PIXELS = 0.35, 6  # between the two clicks, at most


class DoubleClickGuard:
    def __init__(self) -> None:
        self._label, self._seconds_left = "", 0.0
        self._at: Point = (0, 0)

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def allows(self, label: str, at: Point) -> bool:
        """Note a click on a control. Return False if it ends a double click that began on another."""
        if self._seconds_left > 0 and dist(at, self._at) <= _PIXELS and label != self._label:
            return False
        self._label, self._at, self._seconds_left = label, at, _SECONDS
        return True
