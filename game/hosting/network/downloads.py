"""The large answers that a guest can ask for. Each is made from a copy, while the table plays on."""

from dataclasses import dataclass
from typing import Any

from game.campaign.progress import earlier_battle
from game.campaign.save import campaign_lines
from game.campaign.sharing import battle_to_share, campaign_to_share
from game.campaign.state import Campaign
from game.engine.battle import Battle
from game.engine.codec import as_raw
from game.engine.decisions import Refusal
from game.errors import BadInput
from game.files.saves.format import Players, Saved, encode_save
from game.hosting.feed import replay_of
from game.hosting.network.protocol import Label, PastReplay, WholeBattle, WholeCampaign
from game.hosting.outbox import Outbox

NOT_OVER = "The campaign can be saved once it is over. Until then the server keeps it."


@dataclass
class _FinishedBattle:
    """What an Outbox needs of a host."""

    battle: Battle[Any, Any]
    rewinds: int = 0


def whole_battle(battle: Battle[Any, Any], players: dict[str, str]) -> WholeBattle:
    if battle.state.result is None:
        raise Refusal("The battle can be saved once it is over. Until then the server keeps it.")
    return WholeBattle(encode_save(Saved(battle_to_share(battle), Players(players))).decode())


def whole_campaign(campaign: Campaign) -> WholeCampaign:
    if not campaign.is_over:
        raise Refusal(NOT_OVER)
    try:
        return WholeCampaign(campaign_lines(campaign_to_share(campaign)).decode())
    except BadInput as error:
        raise Refusal(error.cause) from None


def past_battle(campaign: Campaign, number: int, side: str, viewer: str, art: Label | None) -> PastReplay:
    """Return a replay for a side, with no more of the others' forces than the battle showed."""
    try:
        battle = earlier_battle(campaign, number).battle
    except BadInput as error:
        raise Refusal(error.cause) from None
    outbox = Outbox(_FinishedBattle(battle), [side])
    return PastReplay(outbox.greeting, as_raw(outbox.completed(replay_of(battle, (), viewer))), art)
