"""The host's end of one seat's connection: it answers requests, and decides what that seat is sent."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.decisions import Refusal
from game.engine.state import PUBLIC, REFEREE
from game.files.base.setup_data import SetupData
from game.hosting import messages
from game.hosting.commanders import commanders_of
from game.hosting.feed import UpdateFeed, is_formality, summary_of, units_in
from game.hosting.host import Host
from game.hosting.messages import Progress, Reply, Request, SeatStatus, ViewData


class HostConnection:
    """Serves the sides that are played at one screen, one side and one commander at a time.

    With no sides it shows everything, for watching the computer play itself.
    """

    def __init__(self, host: Host, sides: Sequence[str]) -> None:
        self._host, self._battle, self._sides = host, host.battle, sides
        self._side = next((side for side in (*host.battle.sides_to_act, *sides) if side in sides), REFEREE)
        self._commander = self._first_commander()
        self._is_briefed = False
        self._pictures_sent: set[str] = set()
        self._alone = len(sides) < 2  # whether the others at the screen are looking away
        self._feed: UpdateFeed | None = None
        self._rewinds = host.rewinds
        self._checked: object = None  # the battle when progress was last looked for
        self._sent: object = None
        self._replies: list[Reply[Any]] = []

    def greeting(self) -> SetupData:
        known = self._battle.setup.known_to(PUBLIC)
        sides = tuple(replace(side, force="") for side in known.sides)  # which names a file
        return SetupData.of(dataclasses.replace(known, sides=sides))

    def send(self, request: Request) -> None:
        try:
            self._answer(request)
        except Refusal as refusal:
            self._replies.append(messages.Refused(str(refusal)))

    def receive(self) -> list[Reply[Any]]:
        replies, self._replies = self._replies, []
        news: list[Reply[Any] | None] = [self._progress(), self._briefing()]
        replies = [reply for reply in (*news, *replies) if reply]
        return [pictures, *replies] if (pictures := self._new_pictures(replies)) else replies

    def _new_pictures(self, replies: Sequence[Reply[Any]]) -> messages.Pictures | None:
        """Return the pictures, not yet sent, of the units in these replies."""
        pictures = self._battle.setup.pictures
        if not (unsent := pictures.keys() - self._pictures_sent):
            return None
        due = unsent & {unit.picture for reply in replies for unit in units_in(reply)}
        self._pictures_sent |= due
        return messages.Pictures({key: pictures[key].png for key in sorted(due)}) if due else None

    def _briefing(self) -> messages.Briefing | None:
        """Return the side's own briefing, if it is still to be sent and nobody else is looking."""
        if self._is_briefed or not self._alone or self._side == REFEREE:
            return None
        self._is_briefed, text = True, self._battle.setup.side(self._side).briefing
        return messages.Briefing(text) if text else None

    def _answer(self, request: Request) -> None:
        host, side = self._host, self._side
        match request:
            case messages.Submit(commands):
                self._checked = None  # a commander who is ready changes nothing in the battle itself
                host.submit(side, *commands, commander=self._commander)
            case messages.Undo():
                host.undo(side, self._commander)
            case messages.CaughtUp():
                if self._feed and self._rewinds == host.rewinds:
                    host.seen[side] = self._feed.place
                host.let_computer_play()
            case messages.HandOver():
                self._hand_over()
            case messages.AskReplay(viewer):
                self._replies.append(UpdateFeed(self._battle, self._replay_viewer(viewer)).recording)
            case messages.AskSummary():
                self._replies.append(summary_of(self._battle))

    def _replay_viewer(self, wanted: str | None) -> str:
        allowed = self._battle.spoiler_free_viewer(self._sides if self._needs_privacy else [self._side])
        if wanted in (None, allowed):
            return allowed
        if allowed != REFEREE or wanted not in self._battle.setup.side_ids:
            raise Refusal("That view is secret until the battle is over.")
        return wanted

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
        if not waiting and not self._alone and battle.has_secrets and battle.state.result is None:
            return self._side
        return self._side if self._side in waiting else next(iter(waiting), None)

    @property
    def _needs_privacy(self) -> bool:
        side = self._next_side
        return side is not None and self._battle.has_secrets and not (side == self._side and self._alone)

    def _hand_over(self) -> None:
        if (side := self._next_side) is None:
            raise Refusal("Nobody at this screen has a decision to make.")
        if side != self._side or self._needs_privacy:
            self._alone = self._needs_privacy
            if not self._alone:  # all have been watching
                self._host.seen[side] = self._host.seen.get(self._side, 0)
            self._side, self._feed = side, None
        self._commander, self._checked = self._first_commander(), None

    def _progress(self) -> Progress[Any] | None:
        """Return what is new to this seat, or None if nothing is."""
        host, battle, afresh = self._host, self._battle, None
        if self._feed is None or self._rewinds != host.rewinds:
            self._feed = UpdateFeed(battle, self._side, host.seen.get(self._side, 0))
            self._rewinds, afresh = host.rewinds, self._feed.recording
            self._is_briefed = False
        updates = self._feed.take()
        if not (afresh or updates) and self._checked is battle.state:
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
        now = ViewData.of(view), status
        before, self._sent, self._checked = self._sent, now, battle.state
        return Progress(updates, *now, afresh) if afresh or updates or now != before else None
