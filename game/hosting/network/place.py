"""Where a guest is at a table: at a battle, or in a campaign's interlude."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from game.engine.setup import Setup
from game.files.base.setup_data import SetupData
from game.hosting.messages import Reply
from game.hosting.network.parcels import Parcel
from game.hosting.network.protocol import CampNews, Download, Label, Notice, TableRequest
from game.hosting.network.referee_messages import ReplicaUpdate

NOT_FROM_HERE = "That cannot be done from this seat."
PLAYED_BY_COMPUTER = "The computer is playing this seat."
OfferParcel: TypeAlias = Callable[[Parcel], Label]  # lets the guest ask for it by its label
Answer: TypeAlias = Reply[Any] | Notice


class PlaceNews(NamedTuple):
    replies: list[Reply[Any]]
    replica: ReplicaUpdate | None = None
    camp: CampNews | None = None


class Place(ABC):
    """One guest's place, which keeps track of what that guest has been sent."""

    stage: int | None  # as in a Welcome

    @property
    @abstractmethod
    def setup(self) -> Setup[Any, Any]: ...

    @abstractmethod
    def greeting(self) -> tuple[SetupData, Parcel | None]:
        """Return the set-up as the guest knows it, and the art of its map."""

    @abstractmethod
    def take_news(self, answers: list[Reply[Any]], may_play: bool, offer: OfferParcel) -> PlaceNews:
        """Return what is new to the guest, ending in these answers to its requests."""

    @abstractmethod
    def carry_out(self, request: TableRequest, may_play: bool) -> None:
        """Carry out a request and save what it changes, or raise Refusal."""

    @abstractmethod
    def download(self, request: Download, offer: OfferParcel) -> Callable[[], Answer]:
        """Return the work that answers a request, which can run while play goes on. Either may refuse."""

    def note_caught_up(self) -> None:  # noqa: B027 - optional
        """Record that the player has seen all that was sent."""

    def carry_on_alone(self) -> None:  # noqa: B027 - optional
        """Stop waiting for the referee, who has left this place."""
