"""Where computer players think. A thread that thinks slows all others, since Python runs one at a time."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from functools import lru_cache
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
from msgspec import Raw

from game.ai.players import decide
from game.engine.advance import Advance
from game.engine.battle import Battle
from game.engine.codec import decode, decode_events, decode_state
from game.engine.mechanics import mechanics_of
from game.engine.setup import Scenario, Setup
from game.engine.state import Command, State
from game.engine.view import View
from game.files.base.setup_data import SetupData
from game.hosting.background import in_the_background
from game.hosting.messages import ViewData

if TYPE_CHECKING:
    from pebble import ProcessPool

R = TypeVar("R")


class _Processes:
    """Processes that start when they are first needed."""

    def __init__(self, count: int, niceness: int) -> None:
        self._count, self._niceness = count, niceness
        self._lock, self._is_closed = Lock(), False
        self._pool: ProcessPool | None = None

    def run(self, job: Callable[..., R], setup: Setup[Any, Any], data: object, *arguments: Any) -> R:
        """Return `job(setup, data as JSON, *arguments)`. This waits, so call it on a thread of its own."""
        setup_data, encoded = map(msgspec.json.encode, (SetupData.of(setup), data))
        answer: R = self.call(_with_setup, job, setup_data, encoded, *arguments)
        return answer

    def call(self, job: Callable[..., R], *arguments: Any) -> R:
        """Return `job(*arguments)`. This waits too."""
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


_open: list[_Processes] = []


@contextmanager
def thinking_processes(count: int = 1, niceness: int = 2) -> Iterator[None]:
    """Have all thinking done in other processes meanwhile, and then stop them. Otherwise it is on threads.

    The defaults suit the window: frames come first, but on a busy machine its player is not kept waiting.
    """
    with closing(_Processes(count, niceness)) as processes:
        _open.append(processes)
        try:
            yield
        finally:
            _open.remove(processes)


def work_out(job: Callable[..., R], *arguments: Any) -> "Future[R]":
    """Start `job(*arguments)`. The job must be a function of a module, and the arguments plain data."""
    return in_the_background(_open[-1].call, job, *arguments) if _open else in_the_background(job, *arguments)


def think_about(view: View[Any, Any], job: Callable[..., R], *arguments: Any) -> "Future[R]":
    """Start `job(view, *arguments)`. The job must be a function of a module, and the arguments plain data."""
    if not _open:
        return in_the_background(job, view, *arguments)
    return in_the_background(_open[-1].run, _with_view, view.setup, ViewData.of(view), job, *arguments)


def commands_from(who: str, view: View[Any, Any], seed: int) -> "Future[list[Command]]":
    """Start a computer player on the decision in its view."""
    return think_about(view, _decide, who, seed)


def play_on_copy(
    battle: Battle[Any, Any], job: Callable[..., object], *arguments: Any
) -> "Future[Advance[Any]]":
    """Start `job(copy of the battle, *arguments)`, which plays on, and answer with what then happened."""
    scenario, state, setup = battle.scenario, battle.state, battle.setup
    if not _open:
        return in_the_background(_played_on, scenario, state, job, *arguments)
    processes, mechanics = _open[-1], mechanics_of(setup)

    def elsewhere() -> Advance[Any]:
        after, events = processes.run(_with_battle, setup, (scenario.start, state), job, *arguments)
        return Advance(decode_state(mechanics, Raw(after)), decode_events(mechanics, Raw(events)))

    return in_the_background(elsewhere)


def _decide(view: View[Any, Any], who: str, seed: int) -> list[Command]:
    return decide(who, view, seed)


def _played_on(
    scenario: Scenario[Any, Any], state: State[Any], job: Callable[..., object], *arguments: Any
) -> Advance[Any]:
    job(battle := Battle(scenario, state), *arguments)
    return Advance(battle.state, battle.journal)


# In the other process


def _with_view(setup: Setup[Any, Any], data: bytes, job: Callable[..., R], *arguments: Any) -> R:
    mechanics = mechanics_of(setup)
    view = decode(mechanics, data, ViewData[mechanics.unit_type])  # type: ignore[name-defined]
    return job(view.view(setup), *arguments)


def _with_battle(
    setup: Setup[Any, Any], data: bytes, job: Callable[..., object], *arguments: Any
) -> list[bytes]:
    start, state = (
        decode_state(mechanics_of(setup), one) for one in msgspec.json.decode(data, type=list[Raw])
    )
    played = _played_on(Scenario(setup, start), state, job, *arguments)
    return [msgspec.json.encode(played.state), msgspec.json.encode(played.events)]


def _with_setup(job: Callable[..., R], data: bytes, *arguments: Any) -> R:
    return job(_setup_in(data), *arguments)


@lru_cache(maxsize=16)  # a set-up remembers the paths and sight lines worked out on it
def _setup_in(data: bytes) -> Setup[Any, Any]:
    return msgspec.json.decode(data, type=SetupData).setup(None)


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
