"""Sharing work among workers: those of any executor, or processes that can be stopped at any moment."""

import gc
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import TypeVar

Task = TypeVar("Task")
Answer = TypeVar("Answer")
_YOUNG_OBJECTS = 20_000  # between garbage collections, which otherwise take up to a tenth of the time
_MOST_JOBS = 60  # each is a whole Python, so a slip in --jobs must not start thousands
_MOST_PENDING = 2000  # enough to keep a cluster busy, and few enough to bound memory


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_executor(
    executor: Executor, work: Callable[[Task], Answer], tasks: Sequence[Task]
) -> Iterator[Answer]:
    """Yield each task's answer, in the order of finishing."""
    return _as_finished(lambda task: executor.submit(work, task), tasks, _MOST_PENDING)


def in_parallel(
    work: Callable[[Task], Answer], tasks: Sequence[Task], jobs: int
) -> Generator[Answer, None, None]:
    """Yield each task's answer from new processes, in the order of finishing. Closing it stops them."""
    jobs = min(jobs, len(tasks), _MOST_JOBS)
    if jobs <= 1:
        with collecting_seldom():
            yield from map(work, tasks)
        return
    from multiprocessing import get_context  # these are slow to import

    from pebble import ProcessExpired, ProcessPool

    # Unlike the standard pool, pebble's can stop a worker in the middle of a task.
    pool = ProcessPool(
        jobs, context=get_context("spawn"), initializer=partial(gc.set_threshold, _YOUNG_OBJECTS)
    )
    try:
        with _ctrl_c_ignored():
            pool.schedule(int)  # the first task starts the workers
        yield from _as_finished(lambda task: pool.schedule(work, [task]), tasks, 2 * jobs)
    except ProcessExpired as error:
        cause = "A worker process was stopped from outside, perhaps for lack of memory."
        raise RuntimeError(cause) from error
    finally:
        pool.stop()
        pool.join()


def _as_finished(
    submit: Callable[[Task], Future[Answer]], tasks: Sequence[Task], most_pending: int
) -> Iterator[Answer]:
    waiting, pending = iter(tasks), set[Future[Answer]]()
    try:
        while pending := pending | set(map(submit, islice(waiting, most_pending - len(pending)))):
            done, pending = wait(pending, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
    finally:
        for future in pending:
            future.cancel()


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """Have the garbage collector run as seldom as it does in a worker."""
    before = gc.get_threshold()
    gc.set_threshold(_YOUNG_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*before)


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Have the processes that start now ignore Ctrl+C from birth, as a terminal sends it to them too."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
