"""Campaigns as arguments."""

from pathlib import Path

from game.campaign import progress
from game.campaign.file import read_campaign
from game.campaign.save import SavedCampaign, read_campaign_save
from game.cli.streams import warn
from game.errors import BadInput
from game.files.base.file_kind import kind_of


def campaign_in(path: Path, seed: int | None = None) -> SavedCampaign:
    """Return a campaign's save, or a campaign at its start with its usual players. Prints any warnings."""
    if kind_of(path) == "campaign's save":
        if seed is not None:
            raise BadInput("A save keeps its own dice. Leave out --seed.", path)
        return read_campaign_save(path)
    plan, warnings = read_campaign(path)
    warn(warnings)
    return SavedCampaign(progress.begin(plan, progress.usual_players(plan), seed), None)
