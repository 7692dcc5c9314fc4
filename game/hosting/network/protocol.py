"""The JSON messages between a table's server and its clients, round those between a host and a seat."""

import logging
from typing import Annotated, TypeAlias

from msgspec import Meta, Raw, Struct, field

from game.board.grid import Cell
from game.campaign.view import CampaignView
from game.engine.state import PUBLIC, REFEREE
from game.files.base.setup_data import SetupData
from game.hosting.campaign_seat import InterludeRequest
from game.hosting.messages import AskReplay, AskSummary, Message, Request
from game.hosting.network.camp_messages import AskPastBattle, CampRuling, GoOn
from game.hosting.network.limits import MOST_CHAT_LETTERS, MOST_REPLY_BYTES
from game.hosting.network.referee_messages import RefereeRequest, ReplicaUpdate

PROTOCOL = 1
TURNED_AWAY = 4000  # closes a connection that should not come back. Its reason says why
SILENT = logging.Logger("websockets", logging.CRITICAL + 1)  # the library's own log would show each token

_ChatText = Annotated[str, Meta(min_length=1, max_length=MOST_CHAT_LETTERS)]


class SeatId(Struct, frozen=True, omit_defaults=True):
    """A side, or one commander's part of it. The side is REFEREE for the referee, and PUBLIC for watchers."""

    side: str
    commander: str | None = None

    def __str__(self) -> str:
        return f"{self.side}/{self.commander}" if self.commander else self.side

    @property
    def is_player(self) -> bool:
        return self.side not in (REFEREE, PUBLIC)


REFEREE_SEAT, WATCHER = SeatId(REFEREE), SeatId(PUBLIC)


def camp_stage(fought: int) -> int:
    """Return the stage of the interlude that follows so many battles."""
    return 2 * fought


def is_camp(stage: int | None) -> bool:
    return stage is not None and stage % 2 == 0


def battle_stage(fought: int) -> int:
    return camp_stage(fought) + 1


class Label(Struct, frozen=True):
    """Stands for a map's art or a counter's picture, which a client asks for only if it has not kept it."""

    digest: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]  # its SHA-256
    size: Annotated[int, Meta(ge=1, le=MOST_REPLY_BYTES)]


# From a client


class Say(Message, frozen=True, tag="say"):
    text: _ChatText
    to_team: bool = False


class Ping(Message, frozen=True, tag="ping"):
    """Points at a cell."""

    cell: Cell
    to_team: bool = False


class AskSave(Message, frozen=True, tag="ask save"):
    """Asks for the whole of a finished battle or campaign."""


class SetPlayer(Message, frozen=True, tag="set player"):
    """Hands a seat to a computer player, or with None back to whoever has its link. For the referee."""

    seat: SeatId
    computer: str | None


class ReplaceLink(Message, frozen=True, tag="replace link"):
    """Gives a seat a new link, and sends away whoever came by the old one. For the referee."""

    seat: SeatId


class AskPiece(Message, frozen=True, tag="ask piece"):
    """Asks for a Piece of something whose label it has been sent."""

    label: Label
    start: Annotated[int, Meta(ge=0, le=MOST_REPLY_BYTES)]


Download: TypeAlias = AskReplay | AskSummary | AskSave | AskPastBattle  # whose answers take long
_CampaignRequest: TypeAlias = InterludeRequest | GoOn | AskPastBattle | CampRuling
TableRequest: TypeAlias = (
    Request | Say | Ping | AskSave | SetPlayer | ReplaceLink | RefereeRequest | _CampaignRequest
)


class Ask(Struct, frozen=True, omit_defaults=True):
    """A request. One that is sent again under the same number is not carried out again."""

    client: Annotated[str, Meta(max_length=40)]  # chosen at random, and kept when it reconnects
    number: Annotated[int, Meta(ge=1, le=2**53)]
    heard: int  # how many News it has taken in on this connection
    request: TableRequest | AskPiece
    stage: int | None = None  # where it was made. One that arrives at another is dropped


# From the server


class SeatInfo(Struct, frozen=True, omit_defaults=True):
    seat: SeatId
    computer: str | None = None
    present: int = 0  # how many people are connected to it
    awaited: bool = False
    token: str | None = None  # for the referee alone


class Lobby(Struct, frozen=True, omit_defaults=True):
    """Who is at the table, and whom it is waiting for."""

    seats: tuple[SeatInfo, ...]  # the players', then the referee's and the watchers'
    trouble: str | None = None
    absent: dict[str, str] = field(default_factory=dict)  # the names of sides that the set-up lacks


class Said(Message, frozen=True, tag="said", omit_defaults=True):
    by: SeatId
    text: _ChatText
    to_team: bool
    team: tuple[str, ...] = ()  # the sides that it was said to, who may be enemies in a later battle


class Pinged(Message, frozen=True, tag="pinged"):
    by: SeatId
    cell: Cell
    to_team: bool


class WholeBattle(Message, frozen=True, tag="whole battle"):
    save: str  # as in a file


class WholeCampaign(Message, frozen=True, tag="whole campaign"):
    save: str  # as in a file


class PastReplay(Message, frozen=True, tag="past replay"):
    """An earlier battle of a campaign."""

    setup: SetupData
    replies: Raw  # a list of the host's, which ends in a Recording
    art: Label | None


Notice: TypeAlias = Said | Pinged | WholeBattle | WholeCampaign | PastReplay


class CampNews(Struct, frozen=True):
    view: CampaignView
    art: dict[str, Label]  # of the battles on offer, by id


class News(Message, frozen=True, tag="news", omit_defaults=True):
    """All that is new to a client."""

    replies: Raw  # a list of the host's, whose types depend on the rule set
    notices: tuple[Notice, ...] = ()
    lobby: Lobby | None = None  # None: as before
    done: int | None = None  # the number of the last request that has been answered, and is on disk
    pictures: dict[str, Label] = field(default_factory=dict)  # by key: of the units that it is first to show
    replica: ReplicaUpdate | None = None  # for the referee alone
    camp: CampNews | None = None  # between a campaign's battles. None: as before


class Piece(Message, frozen=True, tag="piece"):
    content: bytes


class Welcome(Message, frozen=True, tag="welcome"):
    """The server's first message, and its first at each new stage of a campaign."""

    protocol: int
    seat: SeatId
    setup: SetupData
    news: News  # with the seat's view, and the chat so far
    art: Label | None = None  # None: the bundled art shows the map
    stage: int | None = None  # a campaign's interludes and battles, counted together from 0


class AnyWelcome(Struct):
    """What a Welcome has in every version of the protocol."""

    protocol: int
