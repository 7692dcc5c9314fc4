"""The host's end of the seat at its own screen, which the sides there take in turn."""

from collections.abc import Sequence
from typing import Any

from game.engine.decisions import Refusal
from game.engine.state import REFEREE
from game.files.base.setup_data import SetupData
from game.hosting import messages
from game.hosting.commanders import commanders_of
from game.hosting.feed import is_formality, replay_of, summary_of
from game.hosting.host import Host
from game.hosting.messages import Progress, Reply, Request, SeatStatus
from game.hosting.outbox import Outbox


class HostConnection:
    """Serves the sides that are played at one screen, one side and one commander at a time.

    With no sides it shows everything, for watching the computer play itself.
    """

    is_waiting = False  # it answers at once

    def __init__(self, host: Host, sides: Sequence[str]) -> None:
        self._host, self._battle, self._sides = host, host.battle, sides
        self._side = next((side for side in (*host.battle.sides_to_act, *sides) if side in sides), REFEREE)
        self._commander = self._first_commander()
        self._outbox = Outbox(host, sides or [REFEREE])
        self._is_private = len(sides) < 2  # whether the others at the screen are looking away
        self._checked: object = None  # the battle when progress was last looked for
        self._replies: list[Reply[Any]] = []

    def greeting(self) -> SetupData:
        return self._outbox.greeting

    def send(self, request: Request) -> None:
        try:
            self._answer(request)
        except Refusal as refusal:
            self._replies.append(messages.Refused(str(refusal)))

    def receive(self) -> list[Reply[Any]]:
        replies, self._replies = self._replies, []
        progress = self._progress()
        briefing = self._outbox.briefing(self._side) if self._is_private else None
        return self._outbox.completed(progress, briefing, *replies)

    def _answer(self, request: Request) -> None:
        host, side = self._host, self._side
        match request:
            case messages.Submit(commands):
                self._checked = None  # a commander who is ready changes nothing in the battle itself
                host.submit(side, *commands, commander=self._commander)
            case messages.Undo():
                host.undo(side, self._commander)
            case messages.CaughtUp():
                if (place := self._outbox.place) is not None:
                    host.seen[side] = place
                host.let_computer_play()
            case messages.HandOver():
                self._hand_over()
            case messages.AskReplay(viewer):
                onlookers = self._sides if self._needs_privacy else [side]
                self._replies.append(replay_of(self._battle, onlookers, viewer))
            case messages.AskSummary():
                self._replies.append(summary_of(self._battle))

    def _first_commander(self) -> str | None:
        names = self._host.deciders(self._side) or commanders_of(self._battle.view(self._side), self._side)
        return next(iter(names), None)

    @property
    def _changes_commander(self) -> bool:
        if self._side not in self._battle.sides_to_act:
            return False
        deciders = self._host.deciders(self._side)
        return self._commander not in deciders if deciders else self._commander is not None

    @property
    def _next_side(self) -> str | None:
        """The side here that has a decision to make. Whoever is already seated goes first.

        While only the computer has one, the seated side must still be left alone with its view.
        """
        battle = self._battle
        waiting = [side for side in battle.sides_to_act if side in self._sides]
        if not waiting and not self._is_private and battle.has_secrets and battle.state.result is None:
            return self._side
        return self._side if self._side in waiting else next(iter(waiting), None)

    @property
    def _needs_privacy(self) -> bool:
        side = self._next_side
        return side is not None and self._battle.has_secrets and not (side == self._side and self._is_private)

    def _hand_over(self) -> None:
        if (side := self._next_side) is None:
            raise Refusal("Nobody at this screen has a decision to make.")
        if side != self._side or self._needs_privacy:
            self._is_private = self._needs_privacy
            if not self._is_private:  # all have been watching
                self._host.seen[side] = self._host.seen.get(self._side, 0)
            self._side = side
            self._outbox.start_afresh()
        self._commander, self._checked = self._first_commander(), None

    def _progress(self) -> Progress[Any] | None:
        """Return what is new to this seat, or None if nothing is."""
        host, battle = self._host, self._battle
        before, self._checked = self._checked, (battle.state, len(battle.journal), host.rewinds)
        if self._checked == before:
            return None
        view = battle.view(self._side).for_commander(self._commander)
        status = SeatStatus(
            computer_to_play=host.computer_to_play,
            next_side=self._next_side,
            changes_commander=self._changes_commander,
            awaited=host.awaited(self._side, self._commander),
            needs_privacy=self._needs_privacy,
            hides_units=battle.hides_units,
            is_formality=battle.hides_units and is_formality(battle.view(self._side)),
            why_no_undo=host.why_no_undo(self._side, self._commander),
        )
        return self._outbox.progress(view, status, host.seen.get(self._side, 0))
