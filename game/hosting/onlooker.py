"""The host's end of a seat that only looks on at the referee's table, as the projector's does."""

from typing import Any

from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.decisions import Refusal
from game.engine.history import shared_length
from game.engine.view import View
from game.files.base.setup_data import SetupData
from game.hosting.messages import Reply, Request, SeatStatus
from game.hosting.outbox import Outbox

_NO_ORDERS = "This seat gives no orders."


class OnlookerConnection:
    """Sends what one side knows, or what all do, without any orders that are still to be carried out."""

    is_waiting = False  # it answers at once

    def __init__(self, battle: Battle[Any, Any], side: str) -> None:
        self.battle, self.rewinds, self._side = battle, 0, side
        self._journal, self._state = list(battle.journal), battle.state  # when it last looked
        self._outbox, self._is_due = Outbox(self, [side]), True

    def follow(self, battle: Battle[Any, Any]) -> None:
        """Keep up with the referee's battle, which may have gone on, gone back or been laid out anew."""
        if (
            battle is self.battle
            and battle.state is self._state
            and len(battle.journal) == len(self._journal)
        ):
            return
        has_gone_back = shared_length(self._journal, battle.journal) < len(self._journal)
        if has_gone_back or battle.scenario.start is not self.battle.scenario.start:
            self.rewinds += 1
        self.battle, self._journal, self._state = battle, list(battle.journal), battle.state
        self._is_due = True

    def greeting(self) -> SetupData:
        return self._outbox.greeting

    def send(self, request: Request) -> None:
        raise Refusal(_NO_ORDERS)

    def receive(self) -> list[Reply[Any]]:
        if not self._is_due:
            return []
        battle, outbox, self._is_due = self.battle, self._outbox, False
        known = replace(battle.view(self._side).state, orders={})
        status = SeatStatus(
            computer_to_play=None,
            next_side=None,
            changes_commander=False,
            awaited=[],
            needs_privacy=False,
            hides_units=battle.hides_units,
            is_formality=False,
            why_no_undo=_NO_ORDERS,
        )
        view, new_setup = View(battle.setup, known, self._side), outbox.new_setup()
        return outbox.completed(new_setup, outbox.progress(view, status, len(battle.journal)))
