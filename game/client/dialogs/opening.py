"""What is said when a file has opened: its warnings, and the offer to name a bare map's tiles."""

from typing import Any

from game.client.shell.app import App
from game.client.ui.canvas import Action
from game.client.ui.dialogs import CLOSE, Choice, Message
from game.engine.setup import Scenario
from game.files.tiled.reader import ALL_GRASS

_BARE = (
    "Its tiles are drawn, but nearly every cell counts as grass. A sheet of them lets you say what each is."
)


def tell_of_opening(app: App, scenario: Scenario[Any, Any], name_tiles: Action | None) -> None:
    from game.files.tiled.survey import lacks_legend  # slow to import

    setup, warnings = scenario.setup, scenario.warnings
    if (
        name_tiles
        and setup.map_file
        and not setup.legend
        and lacks_legend(setup.map_file, setup.board, setup.tables.terrain)
    ):
        words = "\n\n".join([_BARE, *(one for one in warnings if one != ALL_GRASS)])
        choices = [
            CLOSE._replace(label="Not now", keys=("escape",)),
            Choice("Name its tiles…", name_tiles, ("return",)),
        ]
        app.open_dialog(Message("This map has little or no terrain", words, choices))
    elif warnings:
        app.open_dialog(Message("It opened, with warnings", "\n\n".join(warnings)))
