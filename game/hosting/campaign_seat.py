"""A player's place in a campaign between battles, and the requests that it sends to its host."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from game.campaign.view import CampaignView
from game.engine.setup import Setup
from game.hosting.messages import Message, Recording
from game.plugin.campaign_support import Army


class Choose(Message, frozen=True, tag="choose"):
    key: str  # of an option


class Rebuild(Message, frozen=True, tag="rebuild"):
    """Buys the army that the builder has made."""

    army: Army


class TakeBack(Message, frozen=True, tag="take back"):
    """Takes back the side's readiness, or else its last choice."""


class PickBattle(Message, frozen=True, tag="pick battle"):
    id: str


class Ready(Message, frozen=True, tag="ready"):
    """Ends the side's interlude. The next battle begins when all are ready."""


InterludeRequest: TypeAlias = Choose | Rebuild | TakeBack | PickBattle | Ready


class CampaignSeat(Protocol):
    """All that the campaign screen has. Its calls may raise Refusal, and none waits for long."""

    @property
    def view(self) -> CampaignView:
        """The same object until anything changes. The screen looks at it every frame."""

    @property
    def trouble(self) -> str | None:
        """What the player should be warned of, such as a save that has failed."""

    @property
    def why_no_branch(self) -> str | None: ...

    def send(self, request: InterludeRequest) -> None:
        """Make a request. Whoever opened the screen replaces it when the battle begins."""

    def go_to_battle(self) -> None:
        """Show the battle that is under way. There is one when the view awaits nobody and has no summary."""

    def map_file(self, offer: str) -> Path | None:
        """Return where this machine has the art of a battle that is on offer."""

    def ask_for_replay(
        self, number: int, then: Callable[[Setup[Any, Any], Recording[Any]], object], viewer: str
    ) -> None:
        """Fetch a past battle, counting from 0, as a side or the referee saw it."""

    def branch(self, number: int) -> None:
        """Go on in a new campaign, from just before a past battle."""
