"""Playing many games on all cores, with a progress bar, until they are done or Ctrl+C is pressed."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import TypeVar

from game.cli.streams import print_error
from game.engine.wording import counted
from game.simulate.workers import cores, in_parallel

Game = TypeVar("Game")
Kept = TypeVar("Kept")
_GAMES_WORTH_A_PROCESS = 4


def play_many(
    args: Namespace, seed: int, play: Callable[[int], Game], keep: Callable[[Game], Kept]
) -> list[Kept]:
    """Return what is kept of each game that finished."""
    jobs = args.jobs or min(cores(), args.games // _GAMES_WORTH_A_PROCESS)
    games, kept = in_parallel(play, range(seed, seed + args.games), jobs), []
    with suppress(KeyboardInterrupt), _progress(args.games) as advance, closing(games):
        for game in games:
            kept.append(keep(game))
            advance()
    if len(kept) < args.games:
        print_error(f"Stopped after {len(kept)} of {counted(args.games, 'game')}.")
    return kept


@contextmanager
def _progress(games: int) -> Iterator[Callable[[], object]]:
    """Show a progress bar on a terminal, and give the function that advances it."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console  # slow to import
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = "Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "Ctrl+C stops and reports"
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        yield partial(bar.advance, bar.add_task("", total=games))
