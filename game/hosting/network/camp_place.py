"""A guest's place in a campaign between its battles."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.campaign.interlude import setup_between
from game.campaign.state import Campaign, Chapter
from game.engine.decisions import Refusal
from game.engine.setup import Setup
from game.errors import SLIPS
from game.files.base.setup_data import SetupData, public_setup
from game.hosting.campaign_host import CampaignHost
from game.hosting.campaign_seat import InterludeRequest
from game.hosting.messages import Reply
from game.hosting.network import camp_messages as asks
from game.hosting.network import downloads
from game.hosting.network.parcels import Parcel
from game.hosting.network.place import (
    NOT_FROM_HERE,
    PLAYED_BY_COMPUTER,
    Answer,
    OfferParcel,
    Place,
    PlaceNews,
)
from game.hosting.network.protocol import (
    REFEREE_SEAT,
    AskSave,
    CampNews,
    Download,
    SeatId,
    TableRequest,
    camp_stage,
)
from game.hosting.network.seats import campaign_seats, unseated_commander
from game.plugin.campaign_support import Army


class CampPlace(Place):
    def __init__(self, host: CampaignHost, seat: SeatId, art_of: Callable[[Chapter], Parcel | None]) -> None:
        self._host, self._seat, self._art_of = host, seat, art_of
        self.stage, self._setup = camp_stage(len(host.campaign.fought)), setup_between(host.campaign)
        self._side = host.campaign.plan.side if seat == REFEREE_SEAT else seat.side  # whose view it is sent
        self._viewed: Campaign | None = None
        self._sent: CampNews | None = None

    @property
    def setup(self) -> Setup[Any, Any]:
        return self._setup

    def greeting(self) -> tuple[SetupData, Parcel | None]:
        return public_setup(self._setup), None

    def take_news(self, answers: list[Reply[Any]], may_play: bool, offer: OfferParcel) -> PlaceNews:
        """Return the answers, and the view only if it has changed, so others' choices cannot be counted."""
        if (campaign := self._host.campaign) is self._viewed:
            return PlaceNews(answers)
        art = {name: self._art_of(campaign.plan.chapters[name]) for name in campaign.interlude.offers}
        news = CampNews(self._host.view(self._side), {name: offer(one) for name, one in art.items() if one})
        before, self._sent, self._viewed = self._sent, news, campaign
        return PlaceNews(answers, camp=None if news == before else news)

    def carry_out(self, request: TableRequest, may_play: bool) -> None:
        try:
            if isinstance(request, asks.CampRuling) and self._seat == REFEREE_SEAT:
                self._rule(request)
            elif not (isinstance(request, InterludeRequest) and self._seat.is_player):
                raise Refusal(NOT_FROM_HERE)
            elif not may_play:
                raise Refusal(PLAYED_BY_COMPUTER)
            else:
                self._host.answer(self._seat.side, request)
        except Refusal:
            raise
        except (*SLIPS, RecursionError) as error:  # rules are given armies that no builder would make
            raise Refusal(f"That would damage the campaign, and was not done: {error}.") from None

    def _rule(self, request: asks.CampRuling) -> None:
        host = self._host
        if isinstance(request, asks.AboutSide) and request.side not in host.campaign.plan.side_names:
            raise Refusal("There is no such side.")
        match request:
            case asks.LookAs(side):
                self._side, self._viewed = side, None
            case asks.ChooseFor(side, choice):
                host.answer(side, choice)
            case asks.SetArmy(side, army, was):
                if was != asks.army_digest(host.campaign.camp(side).army):
                    raise Refusal("That army changed before this reached the table. Look, and do it again.")
                self._check_no_new_commander(side, army)
                host.set_army(side, army)
            case asks.UndoArmy(side):
                host.undo_army(side)
            case asks.BeginBattle():
                host.begin_battle()

    def _check_no_new_commander(self, side: str, army: Army) -> None:
        seats = campaign_seats(self._host.campaign)
        for name in filter(None, (one.entry.get("commander") for one in army.units)):
            if SeatId(side, name) not in seats:
                raise unseated_commander(name)

    def download(self, request: Download, offer: OfferParcel) -> Callable[[], Answer]:
        campaign = self._host.campaign
        match request:
            case asks.AskPastBattle(number, viewer) if number < len(campaign.fought):
                art = self._art_of(campaign.plan.chapters[campaign.fought[number].chapter])
                label = offer(art) if art else None
                return partial(downloads.past_battle, campaign, number, self._seat.side, viewer, label)
            case AskSave():
                return partial(downloads.whole_campaign, campaign)
        raise Refusal(NOT_FROM_HERE)
