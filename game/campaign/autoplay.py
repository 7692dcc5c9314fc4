"""A whole campaign played by the computer, interludes too."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign import progress
from game.campaign.save import SavedCampaign, campaign_lines, decode_campaign
from game.campaign.summary import summary_of
from game.files.saves.format import Players, Saved, encode_save
from game.simulate.run import play_out

MOST_REPEATS = 10  # of one battle, after which a campaign is taken to be going round in circles


class PlayedBattle(NamedTuple):
    id: str
    winners: tuple[str, ...]
    outcome: str
    save: bytes | None


class PlayedCampaign(NamedTuple):
    seed: int
    battles: list[PlayedBattle]
    won: bool
    grade: str | None  # None if it was stopped for looping


def play_campaign(
    start: SavedCampaign, players: Mapping[str, str], seed: int, keep_saves: bool = False
) -> PlayedCampaign:
    """Play on from where a campaign stands to its end. Raises BadInput."""
    campaign, under_way = replace(start.campaign, players=dict(players), seed=seed), start.battle
    played, times = list[PlayedBattle](), Counter[str]()
    while not campaign.is_over:
        campaign = progress.with_computers_ready(campaign)
        name = campaign.chapter.id
        if times[name] == MOST_REPEATS:
            return PlayedCampaign(seed, played, won=False, grade=None)
        times[name] += 1
        opening = under_way.battle if under_way else progress.next_scenario(campaign)
        battle, under_way = play_out(opening, players, progress.battle_seed(campaign)), None
        result = battle.state.result
        assert result is not None
        seating = Players({side: players[side] for side in battle.setup.side_ids})
        save = encode_save(Saved(battle, seating)) if keep_saves else None
        played.append(PlayedBattle(name, result.winners, result.outcome, save))
        campaign = progress.after_battle(campaign, battle)
    return PlayedCampaign(seed, played, campaign.is_won, summary_of(campaign).grade)


def campaign_task(
    start: SavedCampaign, players: Mapping[str, str], keep_saves: bool
) -> Callable[[int], PlayedCampaign]:
    """Return a function that plays the campaign with a given seed, and that can be sent to a worker."""
    data = campaign_lines(start.campaign) + (encode_save(start.battle) if start.battle else b"")
    return partial(_play, data, dict(players), keep_saves)


def _play(data: bytes, players: Mapping[str, str], keep_saves: bool, seed: int) -> PlayedCampaign:
    return play_campaign(decode_campaign(data), players, seed, keep_saves)
