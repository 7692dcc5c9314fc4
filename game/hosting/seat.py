"""A player's place at a battle. It holds only what its host has sent it."""

import dataclasses
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

import msgspec

from game.engine.decisions import Refusal
from game.engine.setup import Picture, Setup
from game.engine.state import Command
from game.engine.view import View
from game.files.base.setup_data import SetupData
from game.hosting import messages
from game.hosting.messages import BattleSummary, Progress, Recording, Reply, Request, SeatStatus, Update
from game.plugin.ruleset import rules_of


class Connection(Protocol):
    """A seat's line to its host. None of its calls waits for long."""

    @property
    def is_waiting(self) -> bool:
        """Whether a request is still to be answered."""

    def greeting(self) -> SetupData: ...

    def send(self, request: Request) -> None: ...

    def receive(self) -> list[Reply[Any]]: ...


class Seat:
    view: View[Any, Any]  # after every update so far, with the side's decision if it has one
    status: SeatStatus
    is_waiting: bool  # for an answer, without which the view is out of date
    recording: Recording[Any]  # what comes before the updates; another takes its place on hand-over and undo

    def __init__(self, connection: Connection, map_file: Path | None = None) -> None:
        """Take in what the host has sent so far. `map_file` is where this machine has the map's art."""
        self._pictures: dict[str, Picture] = {}  # these two grow as units are seen
        self._forces: dict[str, Any] = {}
        self.setup = self._set_up(connection.greeting(), map_file)
        self.briefing: str | None = None  # the seated side's own
        self._connection = connection
        self._updates: list[Update[Any]] = []
        self._on_answer: dict[type, Callable[[Any], object]] = {}  # by the kind of answer
        self.receive()

    def _set_up(self, data: SetupData, map_file: Path | None) -> Setup[Any, Any]:
        return dataclasses.replace(data.setup(map_file), pictures=self._pictures, forces=self._forces)

    def take_updates(self) -> list[Update[Any]]:
        """Return the updates that have come since the last call."""
        updates, self._updates = self._updates, []
        return updates

    def submit(self, *commands: Command) -> None:
        """Give commands, as one step to undo. Raises Refusal."""
        self._send(messages.Submit(commands))

    def undo(self) -> None:
        self._send(messages.Undo())

    def catch_up(self) -> None:
        """Tell the host that every update has been shown, and fetch any more."""
        self._send(messages.CaughtUp())

    def hand_over(self) -> None:
        """Become the seat of whoever decides next, and forget what any other side knew."""
        self._send(messages.HandOver())

    def ask_for_replay(self, then: Callable[[Recording[Any]], object], viewer: str | None = None) -> None:
        self._on_answer[Recording] = then
        self._send(messages.AskReplay(viewer))

    def ask_for_summary(self, then: Callable[[BattleSummary[Any]], object]) -> None:
        self._on_answer[BattleSummary] = then
        self._send(messages.AskSummary())

    def _send(self, request: Request) -> None:
        self._connection.send(request)
        self.receive()

    def receive(self) -> None:
        """Take in whatever the host has sent. Raises Refusal if it has refused something."""
        self.is_waiting = self._connection.is_waiting  # asked first, so that the answer is among the replies
        replies = self._connection.receive()
        for reply in replies:
            self._take(reply)
        if refused := next((reply for reply in replies if isinstance(reply, messages.Refused)), None):
            raise Refusal(refused.reason)

    def _take(self, reply: Reply[Any]) -> None:
        match reply:
            case Progress(updates, view, status, afresh):
                if afresh:
                    self.recording, self._updates, self.briefing = afresh, [], None
                self._updates += updates
                self.view, self.status = view.view(self.setup), status
            case messages.Pictures(pngs):
                self._pictures |= {key: Picture(png) for key, png in pngs.items()}
            case messages.Forces(forces):
                kind: Any = rules_of(self.setup).schema.force_type
                self._forces |= {side: msgspec.json.decode(raw, type=kind) for side, raw in forces.items()}
            case messages.NewSetup(data):
                self.setup = self._set_up(data, self.setup.map_file)
            case messages.Briefing(text):
                self.briefing = text
            case _ if then := self._on_answer.pop(type(reply), None):
                then(reply)
