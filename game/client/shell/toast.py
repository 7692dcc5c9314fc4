"""A message that passes by itself."""

from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.widgets import banner

_SECONDS, _LETTERS_A_SECOND = 3.5, 40


class Toast:
    def __init__(self, text: str, is_good: bool) -> None:
        self.text, self._colour = text, style.GOOD if is_good else style.BAD
        self._seconds_left = _SECONDS + len(text) / _LETTERS_A_SECOND

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether it was still showing."""
        was_showing, self._seconds_left = self._seconds_left > 0, self._seconds_left - seconds
        return was_showing

    def draw(self, canvas: Canvas, top: float) -> None:
        if self._seconds_left > 0:
            banner(canvas, self.text, canvas.rect.centerx - 170, top, self._colour)
