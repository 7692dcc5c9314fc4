"""A player's place at a battle. It holds only what its host has sent it."""

import dataclasses
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from game.engine.decisions import Refusal
from game.engine.setup import Picture
from game.engine.state import Command
from game.engine.view import View
from game.files.base.setup_data import SetupData
from game.hosting import messages
from game.hosting.messages import BattleSummary, Progress, Recording, Reply, Request, SeatStatus, Update


class Connection(Protocol):
    """A seat's line to its host. None of its calls waits."""

    def greeting(self) -> SetupData: ...

    def send(self, request: Request) -> None: ...

    def receive(self) -> list[Reply[Any]]: ...


class Seat:
    view: View[Any, Any]  # after every update so far, with the side's decision if it has one
    status: SeatStatus
    recording: Recording[Any]  # what comes before the updates; another takes its place on hand-over and undo

    def __init__(self, connection: Connection, map_file: Path | None = None) -> None:
        """`map_file` is where this machine has the map's art."""
        self._pictures: dict[str, Picture] = {}  # which grows as units are seen
        self.setup = dataclasses.replace(connection.greeting().setup(map_file), pictures=self._pictures)
        self.briefing: str | None = None  # the seated side's own
        self._connection = connection
        self._updates: list[Update[Any]] = []
        self._on_answer: list[Callable[[Any], object]] = []
        self._receive()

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
        self._on_answer = [then]
        self._send(messages.AskReplay(viewer))

    def ask_for_summary(self, then: Callable[[BattleSummary[Any]], object]) -> None:
        self._on_answer = [then]
        self._send(messages.AskSummary())

    def _send(self, request: Request) -> None:
        self._connection.send(request)
        self._receive()

    def _receive(self) -> None:
        for reply in self._connection.receive():
            if isinstance(reply, Progress):
                if reply.afresh:
                    self.recording, self._updates = reply.afresh, []
                    self.briefing = None
                self._updates += reply.updates
                self.view, self.status = reply.view.view(self.setup), reply.status
            elif isinstance(reply, messages.Pictures):
                self._pictures |= {key: Picture(png) for key, png in reply.pngs.items()}
            elif isinstance(reply, messages.Briefing):
                self.briefing = reply.text
            elif isinstance(reply, messages.Refused):
                raise Refusal(reply.reason)
            else:
                self._on_answer.pop()(reply)
