"""The time that one frame may give to drawing what it has not got ready."""

from math import inf
from time import perf_counter

_WHILE_MOVING, _AT_REST = 0.0015, 0.004  # seconds


class FrameBudget:
    """A frame's spare time: unlimited until renewed, so that a picture for a file is finished."""

    def __init__(self) -> None:
        self.left = inf
        self.ran_out = False  # so something is only roughly drawn, and another frame is wanted
        self.hurried = False  # the map is on the move, so that even a new layer can wait
        self._began = 0.0

    def renew(self, hurried: bool, zoomed: bool = False) -> None:
        """Start a frame. One at a new zoom gets no time, having enough to do in stretching the last."""
        self.left = 0 if zoomed else _WHILE_MOVING if hurried else _AT_REST
        self.ran_out, self.hurried = False, hurried

    def has_time(self) -> bool:
        self.ran_out |= self.left <= 0
        return self.left > 0

    def __enter__(self) -> None:
        self._began = perf_counter()

    def __exit__(self, *error: object) -> None:
        self.left -= perf_counter() - self._began
