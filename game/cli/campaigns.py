"""Campaigns as arguments."""

from pathlib import Path

from msgspec.structs import replace

from game.ai.players import HUMAN, player_names
from game.campaign import progress
from game.campaign.file import read_campaign
from game.campaign.save import SavedCampaign, read_campaign_save
from game.cli.inputs import check_no_seed, players_named
from game.cli.streams import warn
from game.files.base.file_kind import kind_of
from game.hosting.campaign_host import CampaignFiles, CampaignHost
from game.plugin.registry import rule_set


def campaign_in(path: Path, seed: int | None = None) -> SavedCampaign:
    """Return a campaign's save, or a campaign at its start with its usual players. Prints any warnings."""
    if kind_of(path) == "campaign's save":
        check_no_seed(seed, path)
        return read_campaign_save(path)
    plan, warnings = read_campaign(path)
    warn(warnings)
    return SavedCampaign(progress.begin(plan, seed=seed), None)


def campaign_host_for(path: Path, typed_players: list[str], seed: int | None = None) -> CampaignHost:
    """Return a host for a campaign's save, or for a new campaign in a file of its own."""
    campaign, battle = campaign_in(path, seed)
    allowed = [HUMAN, *player_names(rule_set(campaign.plan.rules))]
    campaign = replace(campaign, players=players_named(typed_players, campaign.players, allowed))
    if kind_of(path) == "campaign":
        return CampaignHost.begin(campaign)
    return CampaignHost(SavedCampaign(campaign, battle), CampaignFiles(path))
