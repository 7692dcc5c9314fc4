"""The time that one frame may give to drawing what it has not got ready."""

from math import inf
from time import perf_counter

from pygame.math import clamp

_FRAME = 0.010  # seconds. Work is not cut short, so this leaves room in a sixtieth for the last piece of it
_LEAST, _WHILE_MOVING, _AT_REST = 0.0005, 0.0015, 0.003  # seconds
_LATE = 0.004  # seconds into a frame, after which the rest of it needs all that is left


class FrameBudget:
    """A frame's spare time: unlimited until renewed, so that a picture for a file is finished."""

    def __init__(self) -> None:
        self.left = inf
        self.ran_out = False  # so something is only roughly drawn, and another frame is wanted
        self.hurried = False  # the map is on the move, so that even a new layer can wait
        self._began, self._deadline, self._was_late = 0.0, inf, False
        self._started: float | None = None
        self._spent = 0.0  # of this frame's spare time
        self._spare = _FRAME  # what the last frame would have had, with only its own work to do

    def start_clock(self) -> None:
        """Note that work on the next frame has begun, ahead of its drawing."""
        self._started = perf_counter()

    def renew(self, hurried: bool, zoomed: bool = False) -> None:
        """Start a frame. One at a new zoom gets no time, having enough to do in stretching the last."""
        self.left = 0 if zoomed else clamp(self._spare, _LEAST, _WHILE_MOVING if hurried else _AT_REST)
        self.ran_out, self.hurried, self._spent = False, hurried, 0
        self._started = self._started or perf_counter()
        # Never two late frames in a row, or a slow machine would finish nothing.
        self._deadline, self._was_late = inf if self._was_late else self._started + _LATE, False

    def stop_clock(self) -> None:
        """Note that the frame is drawn. The longer that took, the less time the next has to spare."""
        if self._started:
            self._spare, self._started = _FRAME - (perf_counter() - self._started - self._spent), None

    def has_time(self) -> bool:
        if self.left > 0 and perf_counter() > self._deadline:
            self.left, self._was_late = 0, True
        self.ran_out |= self.left <= 0
        return self.left > 0

    def __enter__(self) -> None:
        self._began = perf_counter()

    def __exit__(self, *error: object) -> None:
        took = perf_counter() - self._began
        self.left, self._spent = self.left - took, self._spent + took
