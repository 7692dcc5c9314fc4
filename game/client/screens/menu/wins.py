"""The player's wins, as the menu and Learn mark them."""

from collections.abc import Sequence
from typing import Any

from game.client.shell.app import App
from game.engine.setup import Setup
from game.errors import BadInput
from game.files.wins import Win, read_wins


def wins_so_far(app: App) -> list[Win]:
    """Return the wins; none, after saying why, if their file cannot be read."""
    try:
        return read_wins()
    except BadInput as error:
        app.show_toast(str(error))
        return []


def wins_in_words(wins: Sequence[Win], setup: Setup[Any, Any]) -> str | None:
    """Return a line for each win of a scenario; None if it has not been won."""
    own = (win for win in wins if (win.rules, win.title) == (setup.rules.name, setup.title))
    return "\n".join(f"Won as {win.side} against the {win.against} computer player" for win in own) or None
