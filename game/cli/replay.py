"""`defilade replay`"""

from argparse import Namespace
from collections.abc import Callable
from typing import Any

from game.api.battle import read_named_save
from game.cli.inputs import spoiler_free_side
from game.cli.output import print_json
from game.cli.pygame_check import require_pygame_ce
from game.cli.streams import print_lines
from game.engine.history import log_lines
from game.engine.state import REFEREE


def run(args: Namespace) -> None:
    saved = read_named_save(args.file)
    battle, side = saved.battle, spoiler_free_side(saved)
    if args.json:
        print_json({"title": battle.setup.title, "log": list(log_lines(battle.journal, side))})
    elif args.text:
        print_lines(battle.setup.title, *log_lines(battle.journal, side))
    else:
        require_pygame_ce()
        from game.client.main.window import open_window  # only the window needs pygame
        from game.client.screens.replay.screen import ReplayScreen
        from game.hosting.feed import UpdateFeed

        def ask(then: Callable[[Any], object], viewer: str) -> None:
            then(UpdateFeed(battle, viewer).recording)

        recording, other_views = UpdateFeed(battle, side).recording, ask if side == REFEREE else None
        open_window(lambda app: ReplayScreen(app, battle.setup, recording, ask=other_views))
