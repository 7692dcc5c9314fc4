"""The CampaignSeat of a window at a table on a network."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.campaign.view import CampaignView
from game.client.screens.remote.visit import Visit
from game.engine.decisions import Refusal
from game.engine.setup import Setup
from game.hosting.campaign_seat import InterludeRequest
from game.hosting.messages import Recording
from game.hosting.network.camp_messages import ChooseFor
from game.hosting.network.client import RemoteCamp
from game.hosting.network.protocol import REFEREE_SEAT, TableRequest


class RemoteCampaignSeat:
    why_no_branch = (
        "A table's campaign only goes forward. Once it is over, save it, and branch from your copy."
    )

    def __init__(self, visit: Visit, camp: RemoteCamp) -> None:
        self.visit, self._camp = visit, camp

    @property
    def view(self) -> CampaignView:
        self._camp = self.visit.connection.camp() or self._camp
        return self._camp.view

    @property
    def trouble(self) -> str | None:
        return self.visit.trouble

    def send(self, request: InterludeRequest) -> None:
        self.ask(
            ChooseFor(self.view.side, request) if self.visit.connection.seat == REFEREE_SEAT else request
        )

    def ask(self, request: TableRequest) -> None:
        """Send a request, unless the view is out of date for want of an answer. Raises Refusal."""
        self.visit.connection.check_answered()
        self.visit.connection.send(request)
        self.visit.seat.receive()

    def go_to_battle(self) -> None:
        self.visit.go_on()

    def map_file(self, offer: str) -> Path | None:
        return self._camp.map_files.get(offer)

    def ask_for_replay(
        self, number: int, then: Callable[[Setup[Any, Any], Recording[Any]], object], viewer: str
    ) -> None:
        self.visit.ask_for_past_battle(number, viewer, lambda replay: then(*replay))

    def branch(self, number: int) -> None:
        raise Refusal(self.why_no_branch)
