"""Work that must not freeze the window."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import Any, TypeVar

R = TypeVar("R")


def in_the_background(work: Callable[..., R], *arguments: Any) -> "Future[R]":
    """Run work on a daemon thread. An executor's thread would keep the program from closing."""
    future: Future[R] = Future()
    future.set_running_or_notify_cancel()  # or a server that stops could cancel it under the thread

    def run() -> None:
        try:
            future.set_result(work(*arguments))
        except Exception as error:  # so that it surfaces in the window's thread, and nothing waits for ever
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future
