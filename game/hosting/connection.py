"""The host's end of one seat's connection: it answers requests, and decides what that seat is sent."""

from collections.abc import Sequence
from typing import Any

from game.engine.decisions import Refusal
from game.engine.state import REFEREE
from game.hosting import messages
from game.hosting.feed import UpdateFeed, is_formality, summary_of
from game.hosting.host import Host
from game.hosting.messages import Progress, Reply, Request, SeatStatus, ViewData
from game.hosting.setup_data import SetupData


class HostConnection:
    """Serves the sides that are played at one screen, one side at a time.

    With no sides it shows everything, for watching the computer play itself.
    """

    def __init__(self, host: Host, sides: Sequence[str]) -> None:
        self._host, self._battle, self._sides = host, host.battle, sides
        self._side = next((side for side in (*host.battle.sides_to_act, *sides) if side in sides), REFEREE)
        self._alone = len(sides) < 2  # whether the others at the screen are looking away
        self._feed: UpdateFeed | None = None
        self._rewinds = host.rewinds
        self._checked: object = None  # the battle when progress was last looked for
        self._sent: object = None
        self._replies: list[Reply[Any]] = []

    def greeting(self) -> SetupData:
        return SetupData.of(self._battle.setup)

    def send(self, request: Request) -> None:
        try:
            self._answer(request)
        except Refusal as refusal:
            self._replies.append(messages.Refused(str(refusal)))

    def receive(self) -> list[Reply[Any]]:
        replies, self._replies = self._replies, []
        return [progress, *replies] if (progress := self._progress()) else replies

    def _answer(self, request: Request) -> None:
        host, side = self._host, self._side
        match request:
            case messages.Submit(command):
                host.submit(side, command)
            case messages.Undo():
                host.undo(side)
            case messages.CaughtUp():
                if self._feed and self._rewinds == host.rewinds:
                    host.seen[side] = self._feed.place
                host.let_computer_play()
            case messages.HandOver():
                self._hand_over()
            case messages.AskReplay():
                viewer = self._battle.spoiler_free_viewer(self._sides if self._needs_privacy else [side])
                self._replies.append(UpdateFeed(self._battle, viewer).recording)
            case messages.AskSummary():
                self._replies.append(summary_of(self._battle))

    @property
    def _next_side(self) -> str | None:
        """The side here that has a decision to make. Whoever is already seated goes first."""
        waiting = [side for side in self._battle.sides_to_act if side in self._sides]
        return self._side if self._side in waiting else next(iter(waiting), None)

    @property
    def _needs_privacy(self) -> bool:
        side = self._next_side
        return side is not None and self._battle.has_secrets and not (side == self._side and self._alone)

    def _hand_over(self) -> None:
        if (side := self._next_side) is None:
            raise Refusal("Nobody at this screen has a decision to make.")
        self._alone = self._needs_privacy
        if not self._alone:  # both have been watching
            self._host.seen[side] = self._host.seen.get(self._side, 0)
        self._side, self._feed = side, None

    def _progress(self) -> Progress[Any] | None:
        """Return what is new to this seat, or None if nothing is."""
        host, battle, afresh = self._host, self._battle, None
        if self._feed is None or self._rewinds != host.rewinds:
            self._feed = UpdateFeed(battle, self._side, host.seen.get(self._side, 0))
            self._rewinds, afresh = host.rewinds, self._feed.recording
        updates = self._feed.take()
        if not (afresh or updates) and self._checked is battle.state:
            return None
        view = battle.view(self._side)
        status = SeatStatus(
            computer_to_play=host.computer_to_play,
            next_side=self._next_side,
            needs_privacy=self._needs_privacy,
            hides_units=battle.hides_units,
            is_formality=battle.hides_units and is_formality(view),
            why_no_undo=host.why_no_undo(self._side),
        )
        now = ViewData.of(view), status
        before, self._sent, self._checked = self._sent, now, battle.state
        return Progress(updates, *now, afresh) if afresh or updates or now != before else None
