"""The processes in which `serve` has its computer players think."""

import os
from concurrent.futures import Future
from functools import lru_cache
from multiprocessing import get_context
from typing import Any

import msgspec
from pebble import ProcessPool

from game.ai.players import decide
from game.engine.codec import decode
from game.engine.mechanics import mechanics_of
from game.engine.setup import Setup
from game.engine.state import Command
from game.files.base.setup_data import SetupData
from game.hosting.messages import ViewData
from game.hosting.network.computer_turns import ComputerTurn
from game.simulate.workers import cores

_FEWEST_WORKERS, _MOST_WORKERS = 2, 4
_NICENESS = 10


class ThinkingProcesses:
    """A thread that thinks slows every table, since Python runs one at a time. These start when needed."""

    def __init__(self) -> None:
        self._pool: ProcessPool | None = None

    def think(self, turn: ComputerTurn) -> "Future[list[Command]]":
        if self._pool is None:
            workers = min(max(cores() - 1, _FEWEST_WORKERS), _MOST_WORKERS)
            self._pool = ProcessPool(workers, initializer=_give_way, context=get_context("spawn"))
        setup, view = map(msgspec.json.encode, (SetupData.of(turn.view.setup), ViewData.of(turn.view)))
        return self._pool.schedule(_decide, [turn.who, setup, view, turn.seed])

    def close(self) -> None:
        if self._pool:
            self._pool.stop()
            self._pool.join()


def _give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)


def _decide(who: str, setup_data: bytes, view_data: bytes, seed: int) -> list[Command]:
    setup = _setup_in(setup_data)
    mechanics = mechanics_of(setup)
    view = decode(mechanics, view_data, ViewData[mechanics.unit_type])  # type: ignore[name-defined]
    return decide(who, view.view(setup), seed)


@lru_cache(maxsize=16)  # a set-up remembers the paths and sight lines worked out on it
def _setup_in(data: bytes) -> Setup[Any, Any]:
    return msgspec.json.decode(data, type=SetupData).setup(None)
