"""The list of saved battles, and the way to any other file."""

import os
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.ai.players import HUMAN
from game.client.panels.top_bar import round_in_words
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import CLOSE, Choice, Dialog
from game.client.ui.pick_file import PickFile
from game.client.ui.widgets import list_row
from game.engine.state import PUBLIC
from game.engine.wording import counted
from game.errors import BadInput
from game.files.base.file_kind import CAMPAIGN_SUFFIX, SAVE_SUFFIX
from game.files.locate import why_no_saves
from game.files.saves.format import read_save
from game.rulekit.condition_text import sides_text

_ROW = 48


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


class SavedBattles(Dialog):
    width = 620

    def __init__(self, app: App, saves: Sequence[Path], then: Callable[[Path], object]) -> None:
        super().__init__("Load a battle", [Choice("Another file…", self._browse), CLOSE])
        self.app, self.saves, self.then = app, saves, then
        self.summaries: dict[Path, str] = {}
        self.why_empty = why_no_saves()

    def update(self, seconds: float) -> bool:
        """Read one save a frame, so that a long list is there at once."""
        if path := next((path for path in self.saves if path not in self.summaries), None):
            self.summaries[path] = summarise(path).words
        return path is not None

    def _browse(self) -> None:
        title, endings = (
            "Open a save, scenario, campaign or map",
            (SAVE_SUFFIX, CAMPAIGN_SUFFIX, ".toml", ".tmx", ".tmj"),
        )
        self.app.open_dialog(PickFile(self.app.open_dialog, title, Path.cwd(), endings, self.then))

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        if not self.saves:
            return canvas.paragraph(self.why_empty, left, top, width)
        for path in filter(os.path.exists, self.saves):
            load = partial(self.choose, partial(self.then, path))
            list_row(canvas, FRect(left, top, width, _ROW), path.stem, load)
            when = datetime.fromtimestamp(path.stat().st_mtime).strftime("%d %b %Y, %H:%M")
            taken = canvas.text(when, left + width, top + 15, style.SMALL, "right")
            canvas.text(path.stem, left, top + 15, style.STRONG, max_width=width - taken - 16)
            canvas.text(self.summaries.get(path, ""), left, top + 34, style.SMALL, max_width=width)
            top += _ROW
        return top
