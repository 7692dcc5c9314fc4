"""Reading a journal back: the log, and the state at each moment."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic

from game.dice.pools import Die
from game.engine.events import Event, LogLine, RoundBegan, apply
from game.engine.setup import Scenario, T
from game.engine.state import REFEREE, State, U

_CHECKPOINT_EVERY = 64


class History(Generic[U, T]):
    """The state after any number of events. It only applies them, and asks the rules nothing."""

    def __init__(self, scenario: Scenario[U, T], journal: Sequence[Event[U]]) -> None:
        self._journal = journal
        self._checkpoints = [scenario.start]
        self._latest = 0, scenario.start  # the last answer, as the next is often just after it

    def state_after(self, count: int) -> State[U]:
        first = min(count // _CHECKPOINT_EVERY, len(self._checkpoints) - 1)
        done, state = self._latest
        if not first * _CHECKPOINT_EVERY <= done <= count:
            done, state = first * _CHECKPOINT_EVERY, self._checkpoints[first]
        for place in range(done, count):
            state = apply(state, self._journal[place])
            if place + 1 == len(self._checkpoints) * _CHECKPOINT_EVERY:
                self._checkpoints.append(state)
        self._latest = count, state
        return state

    def round_starts(self) -> list[State[U]]:
        """Return the state before each round."""
        return [self.state_after(n) for n, event in enumerate(self._journal) if isinstance(event, RoundBegan)]


def shared_length(journal: Sequence[Event[Any]], other: Sequence[Event[Any]]) -> int:
    """Return how many events two journals of one battle have in common, before they part."""
    length = min(len(journal), len(other))
    while length and journal[length - 1] is not other[length - 1]:
        length -= 1
    return length


def witnessed(event: Event[Any], side: str) -> bool:
    return not event.redacted_copy if side == REFEREE else event.shown_to(side)


def log_lines(journal: Iterable[Event[Any]], side: str) -> Iterator[str]:
    """Yield the log as plain text, as a side is told it."""
    for event in journal:
        if isinstance(event, RoundBegan):
            yield f"Round {event.round}"
        elif isinstance(event, LogLine) and witnessed(event, side):
            yield f"  {event.text}"
            for throw in event.throws:
                yield f"      {throw.label}: {' '.join(map(_written, throw.dice))} = {throw.value}"
            if event.working:
                yield f"      {event.working}"


def _written(die: Die) -> str:
    faces = "+".join(map(str, die.faces))
    notes = [f"d{die.sides}" if die.sides != 6 else "", die.owner or ("wild" if die.kind == "wild" else "")]
    note = ", ".join(filter(None, [*notes, "dropped" if die.dropped else ""]))
    return f"{faces}({note})" if note else faces
