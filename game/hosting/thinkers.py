"""Where computer players think. A thread that thinks slows all others, since Python runs one at a time."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import lru_cache
from typing import Any, TypeVar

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
from game.hosting.processes import Processes, open_processes

R = TypeVar("R")


def _run(
    processes: Processes, job: Callable[..., R], setup: Setup[Any, Any], data: object, *arguments: Any
) -> R:
    """Return `job(setup, data as JSON, *arguments)`. This waits, so call it on a thread of its own."""
    setup_data, encoded = map(msgspec.json.encode, (SetupData.of(setup), data))
    answer: R = processes.call(_with_setup, job, setup_data, encoded, *arguments)
    return answer


def work_out(job: Callable[..., R], *arguments: Any) -> "Future[R]":
    """Start `job(*arguments)`. The job must be a function of a module, and the arguments plain data."""
    if (processes := open_processes()) is None:
        return in_the_background(job, *arguments)
    return in_the_background(processes.call, job, *arguments)


def think_about(view: View[Any, Any], job: Callable[..., R], *arguments: Any) -> "Future[R]":
    """Start `job(view, *arguments)`. The job must be a function of a module, and the arguments plain data."""
    if (processes := open_processes()) is None:
        return in_the_background(job, view, *arguments)
    return in_the_background(_run, processes, _with_view, view.setup, ViewData.of(view), job, *arguments)


def commands_from(who: str, view: View[Any, Any], seed: int) -> "Future[list[Command]]":
    """Start a computer player on the decision in its view."""
    return think_about(view, _decide, who, seed)


def play_on_copy(
    battle: Battle[Any, Any], job: Callable[..., object], *arguments: Any
) -> "Future[Advance[Any]]":
    """Start `job(copy of the battle, *arguments)`, which plays on, and answer with what then happened."""
    scenario, state, setup = battle.scenario, battle.state, battle.setup
    if (processes := open_processes()) is None:
        return in_the_background(_played_on, scenario, state, job, *arguments)
    mechanics = mechanics_of(setup)

    def elsewhere() -> Advance[Any]:
        after, events = _run(processes, _with_battle, setup, (scenario.start, state), job, *arguments)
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
