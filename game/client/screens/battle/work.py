"""Slow work, done a little in each frame."""

from collections.abc import Generator
from time import perf_counter
from typing import Generic, TypeAlias, TypeVar

R = TypeVar("R")
Steps: TypeAlias = Generator[None, None, R]  # yields wherever it may pause, and returns its result
_EACH_FRAME = 0.003  # seconds


class Work(Generic[R]):
    def __init__(self, steps: Steps[R]) -> None:
        self._steps = steps
        self.is_done = False
        self.result: R | None = None

    def go_on(self) -> bool:
        """Do a frame's share. Return whether there was any left to do."""
        if self.is_done:
            return False
        deadline = perf_counter() + _EACH_FRAME
        try:
            while perf_counter() < deadline:
                next(self._steps)
        except StopIteration as end:
            self.is_done, self.result = True, end.value
        return True
