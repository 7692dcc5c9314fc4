"""A save in a line of words: how far it has come, and when it was written."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.ai.players import HUMAN
from game.client.panels.top_bar import round_in_words
from game.engine.state import PUBLIC
from game.engine.wording import counted
from game.errors import BadInput
from game.files.base.file_kind import CAMPAIGN_SUFFIX
from game.files.saves.format import read_save
from game.rulekit.condition_text import sides_text

DATE_FORMAT = "%d %b %Y, %H:%M"


class SaveSummary(NamedTuple):
    words: str
    over: bool = False


def _player_name(player: str) -> str:
    return player if player == HUMAN else f"computer ({player})"


def _summarise_campaign(path: Path) -> SaveSummary:
    from game.campaign.save import read_label  # slow to import

    label = read_label(path)
    return SaveSummary(f"{label.title} · {label.progress}", label.over)


def summarise(path: Path, titled: bool = False) -> SaveSummary:
    """Return how far a saved battle has come, with its title or else who plays it."""
    try:
        if path.suffix == CAMPAIGN_SUFFIX:
            return _summarise_campaign(path)
        battle, stored = read_save(path)
    except BadInput:
        return SaveSummary("This cannot be opened. Click to see why.")
    setup, result = battle.setup, battle.state.result
    if result is None:
        progress = round_in_words(battle.view(PUBLIC))
    else:
        progress = f"{sides_text(setup, result.winners)} won" if result.winner else "Drawn"
    teams = ([stored.players[side] for side in team] for team in setup.teams.values())
    who = " against ".join(" and ".join(map(_player_name, team)) for team in teams)
    if len(setup.sides) > 3:  # too many to name in a line
        humans = sum(player == HUMAN for player in stored.players.values())
        who = f"{len(setup.sides)} sides, {counted(humans, 'human')}"
    return SaveSummary(f"{setup.title} · {progress}" if titled else f"{progress} · {who}", result is not None)


def when_saved(path: Path) -> str:
    return datetime.fromtimestamp(path.stat().st_mtime).strftime(DATE_FORMAT)
