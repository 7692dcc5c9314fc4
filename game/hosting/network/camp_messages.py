"""The requests that only a campaign's table takes, beside the choices in `campaign_seat`."""

import hashlib
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta

from game.hosting.campaign_seat import InterludeRequest
from game.hosting.messages import Message
from game.plugin.campaign_support import Army


class GoOn(Message, frozen=True, tag="go on"):
    """Asks to be greeted at the interlude after a finished battle, or at the battle after an interlude."""


class AskPastBattle(Message, frozen=True, tag="ask past battle"):
    number: Annotated[int, Meta(ge=0)]
    viewer: str


# From the referee


class AboutSide(Message, frozen=True):
    side: str


class LookAs(AboutSide, frozen=True, tag="look as"):
    """Asks for this side's view from now on."""


class ChooseFor(AboutSide, frozen=True, tag="choose for"):
    choice: InterludeRequest


class SetArmy(AboutSide, frozen=True, tag="set army"):
    """Gives a side any units and funds."""

    army: Army
    was: str  # the `army_digest` of the army that the referee was looking at


class UndoArmy(AboutSide, frozen=True, tag="undo army"):
    """Takes back the last change to a side's army."""


class BeginBattle(Message, frozen=True, tag="begin battle"):
    """Makes every side ready."""


CampRuling: TypeAlias = LookAs | ChooseFor | SetArmy | UndoArmy | BeginBattle


def army_digest(army: Army) -> str:
    """Return a digest of an army, by which the server can tell that it has changed."""
    return hashlib.sha256(msgspec.json.encode(army)).hexdigest()[:32]
