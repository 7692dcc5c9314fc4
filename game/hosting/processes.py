"""The other processes in which thinking is done. This module is quick to import, for the window's sake."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

    from pebble import ProcessPool

R = TypeVar("R")


class Processes:
    """Processes that start when they are first needed."""

    def __init__(self, count: int, niceness: int) -> None:
        self._count, self._niceness = count, niceness
        self._lock, self._is_closed = Lock(), False
        self._pool: ProcessPool | None = None

    def call(self, job: Callable[..., R], *arguments: Any) -> R:
        """Return `job(*arguments)`. This waits, so call it on a thread of its own."""
        from multiprocessing import get_context  # these are slow to import

        from pebble import ProcessExpired, ProcessPool

        with self._lock:
            if self._is_closed:
                raise RuntimeError("The computer has stopped thinking, as the program is closing.")
            self._pool = self._pool or ProcessPool(
                self._count, initializer=_begin, initargs=[self._niceness], context=get_context("spawn")
            )
            answer: Future[R] = self._pool.schedule(job, list(arguments))
        try:
            return answer.result()
        except ProcessExpired:  # it was stopped from outside, and the pool starts another for the next job
            return job(*arguments)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        if self._pool:
            self._pool.stop()
            self._pool.join()


_open: list[Processes] = []


@contextmanager
def thinking_processes(count: int = 1, niceness: int = 2) -> Iterator[None]:
    """Have all thinking done in other processes meanwhile, and then stop them. Otherwise it is on threads.

    The defaults suit the window: frames come first, but on a busy machine its player is not kept waiting.
    """
    with closing(Processes(count, niceness)) as processes:
        _open.append(processes)
        try:
            yield
        finally:
            _open.remove(processes)


def open_processes() -> Processes | None:
    return _open[-1] if _open else None


# In the other process


def _begin(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    """Leave once the program has gone, even if it was killed and could not stop this process."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)
