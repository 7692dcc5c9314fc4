"""What one seat has been sent, and what it is still due."""

from collections.abc import Collection, Sequence
from typing import Any, Protocol

from game.engine.battle import Battle
from game.engine.codec import as_raw
from game.engine.state import PUBLIC, REFEREE, Unit
from game.engine.view import View
from game.files.base.setup_data import public_setup
from game.hosting import messages
from game.hosting.feed import UpdateFeed, units_in
from game.hosting.messages import Progress, Reply, SeatStatus, ViewData
from game.plugin.ruleset import rules_of


class BattleHolder(Protocol):
    battle: Battle[Any, Any]
    rewinds: int  # how often its journal has been cut back


class Outbox:
    def __init__(self, host: BattleHolder, sides: Collection[str]) -> None:
        """Serve a seat that may have the secrets of these `sides`. REFEREE among them stands for all."""
        self._host, self._sides, self._setup = host, sides, host.battle.setup
        self.greeting = public_setup(self._setup)
        self._feed: UpdateFeed | None = None
        self._rewinds = host.rewinds
        self._sent: object = None
        self._is_briefed = False
        self._pictures_sent: set[str] = set()
        self._units_shown: dict[str, Unit] = {}
        self._forces_sent: dict[str, Any] = {}

    @property
    def place(self) -> int | None:
        """How much of the journal has been sent, or None if that has since been undone."""
        return self._feed.place if self._feed and self._rewinds == self._host.rewinds else None

    def start_afresh(self) -> None:
        self._feed = None

    def new_setup(self) -> messages.NewSetup | None:
        """Return the set-up if a referee has changed what the seat knows of it."""
        if self._setup is self._host.battle.setup:
            return None
        self._setup, self._is_briefed = self._host.battle.setup, False
        before, self.greeting = self.greeting, public_setup(self._setup)
        if self.greeting == before:
            return None
        self.start_afresh()
        return messages.NewSetup(self.greeting)

    def progress(self, view: View[Any, Any], status: SeatStatus, seen: int) -> Progress[Any] | None:
        """Return what is new to the seat, if anything is. A fresh start is from `seen` events in."""
        host, afresh = self._host, None
        has_gone_back, self._rewinds = self._rewinds != host.rewinds, host.rewinds
        if self._feed is None or (has_gone_back and not self._feed.go_back_unnoticed(host.battle)):
            self._feed = UpdateFeed(host.battle, view.side, seen)
            afresh, self._is_briefed = self._feed.recording, False
        self._feed.battle = host.battle  # a referee's edit makes another, with the same journal
        updates, now = self._feed.take(), (ViewData.of(view), status)
        before, self._sent = self._sent, now
        return Progress(updates, *now, afresh) if afresh or updates or now != before else None

    def briefing(self, side: str) -> messages.Briefing | None:
        """Return a side's own briefing, if it is still to be sent."""
        if self._is_briefed or side in (REFEREE, PUBLIC):
            return None
        self._is_briefed, text = True, self._setup.side(side).briefing
        return messages.Briefing(text) if text else None

    def completed(self, *due: Reply[Any] | None) -> list[Reply[Any]]:
        """Return replies, preceded by the pictures and forces of the units that they are first to show."""
        replies = [reply for reply in due if reply]
        if not (replies and (self._setup.pictures or self._setup.forces)):
            return replies
        units = [unit for reply in replies for unit in units_in(reply)]
        first: list[Reply[Any] | None] = [self._new_pictures(units), self._new_forces(units)]
        return [reply for reply in (*first, *replies) if reply]

    def _new_pictures(self, units: Sequence[Unit]) -> messages.Pictures | None:
        pictures = self._setup.pictures
        due = (pictures.keys() - self._pictures_sent) & {unit.picture for unit in units}
        self._pictures_sent |= due
        return messages.Pictures({key: pictures[key].png for key in sorted(due)}) if due else None

    def _new_forces(self, units: Sequence[Unit]) -> messages.Forces | None:
        self._units_shown |= {unit.id: unit for unit in units}
        known_force, due = rules_of(self._setup).schema.known_force, {}
        for side, force in self._setup.forces.items():
            if side not in self._sides and REFEREE not in self._sides:
                force = known_force(force, [unit for unit in self._units_shown.values() if unit.side == side])
            if force != self._forces_sent.get(side):
                self._forces_sent[side], due[side] = force, as_raw(force)
        return messages.Forces(due) if due else None
