"""`defilade simulate`"""

import os
import secrets
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from multiprocessing import get_context
from pathlib import Path

from game.ai.players import PLAYERS
from game.ai.simulation import play_out
from game.cli.inputs import players_named, scenario_named
from game.cli.output import print_json, print_table
from game.engine.battle import Battle
from game.engine.display import counted
from game.files.saves import SUFFIX, Saved, Seating, decode_save, encode_save, write_save

_GAMES_WORTH_A_PROCESS = 8


def run(args: Namespace) -> None:
    scenario = scenario_named(args.file)
    sides = scenario.setup.side_ids
    players = players_named(args.player, dict.fromkeys(sides, "normal"), list(PLAYERS))
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    # A save is plain data, so workers need neither the map nor the libraries that read it.
    opening = encode_save(Saved(Battle.begin(scenario, seed), Seating(players))).decode()
    jobs = min(
        args.jobs or os.cpu_count() or 1, args.games // (1 if args.jobs else _GAMES_WORTH_A_PROCESS), 60
    )
    winners = Counter(_winners(opening, range(seed, seed + args.games), jobs, args.save_dir))
    if args.json:
        wins = {side: winners[side] for side in sides}
        print_json({"games": args.games, "wins": wins, "draws": winners[None], "seed": seed})
        return
    names = {side: f"{scenario.setup.name_of(side)} ({players[side]})" for side in sides}
    rows = [
        (names.get(side or "", "Draw"), str(winners[side]), f"{winners[side] / args.games:.0%}")
        for side in (*sides, None)
    ]
    print_table(
        ("Winner", "Games", "Share"),
        rows,
        f"{scenario.setup.title}: {counted(args.games, 'game')}, seed {seed}",
    )


def _winners(opening: str, seeds: range, jobs: int, folder: Path | None) -> Iterator[str | None]:
    play = partial(_play, opening, folder)
    if jobs <= 1:
        yield from map(play, seeds)
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        yield from pool.map(play, seeds)
    finally:
        pool.shutdown(cancel_futures=True)


_opened = lru_cache(maxsize=1)(decode_save)


def _play(opening: str, folder: Path | None, seed: int) -> str | None:
    start, seating = _opened(opening)
    battle = play_out(start.scenario, seating.players, seed)
    if folder is not None:
        write_save(folder / f"seed-{seed}{SUFFIX}", Saved(battle, seating))
    assert battle.state.result is not None
    return battle.state.result.winner
