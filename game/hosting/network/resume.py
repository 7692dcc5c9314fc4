"""Going on with a table that is on disk."""

from pathlib import Path

from game.files.base.file_kind import CAMPAIGN_SUFFIX
from game.hosting.network.battle_table import BattleTable
from game.hosting.network.campaign_table import CampaignTable
from game.hosting.network.table import Table
from game.hosting.network.table_files import TableFiles, save_beside


def resume_table(record_path: Path) -> Table:
    """Return the table that has this record, with its files locked. Raises BadInput."""
    suffix = save_beside(record_path).suffix
    files = TableFiles(record_path, suffix)
    with files.closed_on_failure():
        return (CampaignTable if suffix == CAMPAIGN_SUFFIX else BattleTable).in_files(files)
