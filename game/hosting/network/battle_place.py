"""A battle at a table, and a guest's place at it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.decisions import Refusal
from game.engine.setup import Setup
from game.engine.view import View
from game.errors import BadInput
from game.files.base.setup_data import SetupData
from game.files.saves.map_art import stand_in_warning
from game.hosting import messages
from game.hosting.feed import is_formality, replay_of, summary_of
from game.hosting.host import Host
from game.hosting.messages import Reply, SeatStatus, ViewData
from game.hosting.network import downloads, limits
from game.hosting.network.parcels import Parcel, map_parcel
from game.hosting.network.place import (
    NOT_FROM_HERE,
    PLAYED_BY_COMPUTER,
    Answer,
    OfferParcel,
    Place,
    PlaceNews,
)
from game.hosting.network.protocol import REFEREE_SEAT, WATCHER, AskSave, Download, SeatId, TableRequest
from game.hosting.network.referee_desk import RefereeDesk
from game.hosting.network.referee_messages import RefereeRequest
from game.hosting.network.seats import acting_commander, events_seen, is_awaited
from game.hosting.outbox import Outbox


class ServedBattle:
    """What the guests at one battle share."""

    def __init__(self, host: Host, stage: int | None = None) -> None:
        self.host, self.stage, self.desk = host, stage, RefereeDesk(host)
        self.is_past = False  # its campaign has gone on, so it can only be looked at
        self.art_warning: str | None = None  # why guests do not see the map in its own art
        try:
            self.art = map_parcel(host.battle.setup)
        except BadInput as error:
            self.art, self.art_warning = None, stand_in_warning(error)


class BattlePlace(Place):
    def __init__(self, served: ServedBattle, seat: SeatId) -> None:
        self._served, self._host, self.stage = served, served.host, served.stage
        sits_out = seat.is_player and seat.side not in served.host.players
        self._seat = WATCHER if sits_out else seat
        self._outbox = Outbox(self._host, [self._seat.side])
        self._first_event = len(self._host.battle.journal)
        self._formality: tuple[object, bool] | None = None
        if seat == REFEREE_SEAT:
            served.desk.welcome()

    @property
    def setup(self) -> Setup[Any, Any]:
        return self._host.battle.setup

    # What it is sent

    def greeting(self) -> tuple[SetupData, Parcel | None]:
        return self._outbox.greeting, self._served.art

    def take_news(self, answers: list[Reply[Any]], may_play: bool, offer: OfferParcel) -> PlaceNews:
        """Return what is new to the guest. Its view has a decision only if it `may_play`."""
        host, seat, outbox = self._host, self._seat, self._outbox
        view = host.battle.view(seat.side).for_commander(acting_commander(host, seat))
        if not (may_play and is_awaited(host, seat)):
            view = ViewData(view.side, view.state, commander=view.commander).view(view.setup)
        seen = events_seen(host, seat) if seat.is_player else self._first_event
        new_setup, progress = outbox.new_setup(), outbox.progress(view, self._status(view), seen)
        replies = outbox.completed(new_setup, progress, outbox.briefing(seat.side), *answers)
        return PlaceNews(replies, self._served.desk.take_update() if seat == REFEREE_SEAT else None)

    def _status(self, view: View[Any, Any]) -> SeatStatus:
        host, deciding = self._host, view.step is not None
        return SeatStatus(
            computer_to_play=None,  # the lobby says whom the table waits for
            next_side=view.side if deciding else None,
            changes_commander=False,
            awaited=host.awaited(view.side, view.commander) if deciding else [],
            needs_privacy=False,
            hides_units=host.battle.hides_units,
            is_formality=deciding and host.battle.hides_units and self._is_formality(),
            why_no_undo=host.why_no_undo(view.side, view.commander)
            if deciding
            else "It is not your decision.",
        )

    def _is_formality(self) -> bool:
        """Return whether its decision leaves no choice. That is slow to find, and no draft changes it."""
        battle = self._host.battle
        view = battle.view(self._seat.side)
        decision = battle, view.step, replace(view.state, orders={})
        if self._formality is None or self._formality[0] != decision:
            self._formality = decision, is_formality(view)
        return self._formality[1]

    def note_caught_up(self) -> None:
        if (place := self._outbox.place) is not None:
            self._host.seen[str(self._seat)] = place

    # What it asks

    def carry_out(self, request: TableRequest, may_play: bool) -> None:
        host, seat = self._host, self._seat
        if self._served.is_past:
            raise Refusal("The campaign has gone on from this battle.")
        match request:
            case messages.Submit(commands):
                self._check_plays(may_play)
                if len(commands) > limits.MOST_COMMANDS_A_UNIT * (len(host.battle.view(seat.side).units) + 1):
                    raise Refusal("That is too many commands at once.")
                host.submit(seat.side, *commands, commander=acting_commander(host, seat))
            case messages.Undo():
                self._check_plays(may_play)
                if not is_awaited(host, seat):
                    raise Refusal("It is not your decision.")
                host.undo(seat.side, acting_commander(host, seat))
            case _ if isinstance(request, RefereeRequest) and seat == REFEREE_SEAT:
                self._served.desk.carry_out(request)
            case _:
                raise Refusal(NOT_FROM_HERE)

    def _check_plays(self, may_play: bool) -> None:
        if not self._seat.is_player:
            raise Refusal("This seat gives no orders.")
        if not may_play:
            raise Refusal(PLAYED_BY_COMPUTER)

    def download(self, request: Download, offer: OfferParcel) -> Callable[[], Answer]:
        battle = self._host.battle
        copy = Battle(battle.scenario, battle.state, battle.journal)
        match request:
            case messages.AskReplay(viewer):
                return partial(replay_of, copy, [self._seat.side], viewer)
            case messages.AskSummary():
                return partial(summary_of, copy)
            case AskSave() if self.stage is None:
                return partial(downloads.whole_battle, copy, dict(self._host.players))
            case AskSave():
                raise Refusal(downloads.NOT_OVER)
        raise Refusal(NOT_FROM_HERE)

    def carry_on_alone(self) -> None:
        if not self._served.is_past:
            self._served.desk.carry_on_alone()
