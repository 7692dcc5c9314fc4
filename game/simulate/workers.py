"""Sharing work among processes that can be stopped at any moment, which the standard pools cannot."""

import os
import signal
import threading
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing import get_context
from multiprocessing.connection import wait
from typing import Any, TypeVar

Task = TypeVar("Task")
Answer = TypeVar("Answer")
_MOST_JOBS = 60  # Windows waits on no more pipes at once


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(
    work: Callable[[Task], Answer], tasks: Iterable[Task], jobs: int
) -> Generator[Answer, None, None]:
    """Each task's answer, in the order of finishing. Closing the generator stops the workers.

    `work` goes to each worker once, so it is a module's function, or a `partial` of one with plain data.
    """
    if jobs <= 1:
        yield from map(work, tasks)
        return
    context, waiting = get_context("spawn"), iter(tasks)
    workers: dict[Any, Any] = {}  # each process by our end of its pipe
    try:
        first = list(islice(waiting, min(jobs, _MOST_JOBS)))
        with _deaf_to_ctrl_c():
            for _ in first:
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
                workers[ours] = process
                theirs.close()
        for pipe, task in zip(workers, first, strict=True):
            pipe.send(work)
            pipe.send(task)
        busy = set(workers)
        while busy:
            for pipe in wait(busy):
                yield _answer(pipe, waiting, busy)
    finally:
        for pipe, process in workers.items():
            process.terminate()
            process.join()
            pipe.close()


def _answer(pipe: Any, waiting: Iterator[object], busy: set[Any]) -> Any:
    """Hands out the next task first, so that the worker does not wait for whoever reads the answer."""
    try:
        failure, answer = pipe.recv()
    except (EOFError, ConnectionError):
        failure, answer = "It was stopped from outside, perhaps for lack of memory.", None
    if failure:
        raise RuntimeError(f"A worker process failed. {failure}")
    try:
        pipe.send(next(waiting))
    except StopIteration:
        busy.remove(pipe)
    return answer


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A terminal interrupts the workers too. Those started now inherit this, and so ignore it from birth."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows it is not inherited
    with suppress(EOFError, ConnectionError):  # the parent has gone
        work = pipe.recv()
        while True:
            task = pipe.recv()
            try:
                reply = "", work(task)
            except Exception:
                reply = traceback.format_exc(), None
            pipe.send(reply)
