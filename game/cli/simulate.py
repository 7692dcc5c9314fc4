"""`defilade simulate`"""

import secrets
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from game.ai.players import PLAYERS
from game.cli.output import print_json, print_table
from game.cli.pygame_check import require_pygame_ce
from game.cli.streams import print_error, print_lines
from game.engine.battle import Battle
from game.engine.wording import counted, percent
from game.errors import BadInput
from game.files.base.disk import cannot_write, write_atomically
from game.files.base.file_kind import SAVE_SUFFIX
from game.files.saves.format import Players, Saved, decode_save, encode_save
from game.plugin.ruleset import rules_of
from game.simulate.results import Outcome, Results, outcome_of
from game.simulate.run import play_out
from game.simulate.workers import cores, in_parallel

_GAMES_WORTH_A_PROCESS = 4


def run(args: Namespace) -> None:
    from game.cli.inputs import players_named, scenario_named  # workers import this module, and read no map

    scenario = scenario_named(args.file)
    players = players_named(args.player, dict.fromkeys(scenario.setup.side_ids, "normal"), list(PLAYERS))
    if args.plot:
        _check_plot(args.plot)
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    opening = encode_save(Saved(Battle.begin(scenario, seed), Players(players))).decode()
    jobs = args.jobs or min(cores(), args.games // _GAMES_WORTH_A_PROCESS)
    games = in_parallel(partial(_play, opening, bool(args.save_dir)), range(seed, seed + args.games), jobs)
    outcomes = []
    with suppress(KeyboardInterrupt), _progress(args.games) as advance, closing(games):
        for number, outcome, save in games:
            if save:
                write_atomically(args.save_dir / f"seed-{number}{SAVE_SUFFIX}", save)
            outcomes.append(outcome)
            advance()
    results, stopped = Results(scenario, outcomes), len(outcomes) < args.games
    if stopped:
        print_error(f"Stopped after {len(outcomes)} of {counted(args.games, 'game')}.")
    try:
        if args.json:
            print_json({**_as_json(results), "seed": seed, "interrupted": stopped})
        elif outcomes:
            _print(results, players, seed)
    finally:  # output that cannot be written must not lose the plot too
        if args.plot and outcomes:
            _plot(args.plot, results, players, seed)
    if stopped:
        raise KeyboardInterrupt


def _plot(path: Path, results: Results, players: Mapping[str, str], seed: int) -> None:
    from game.client.export.png import png_bytes
    from game.client.export.simulation_chart import results_chart

    write_atomically(path, png_bytes(results_chart(results, players, seed)))


def _check_plot(path: Path) -> None:
    """Before the games are played, rather than after."""
    if path.suffix.lower() != ".png":
        raise BadInput("The plot is a PNG. End the name with .png.", path)
    require_pygame_ce()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None


@contextmanager
def _progress(games: int) -> Iterator[Callable[[], object]]:
    if sys.stderr is None or not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = "Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "Ctrl+C stops and reports"
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        yield partial(bar.advance, bar.add_task("", total=games))


_opened = lru_cache(maxsize=1)(decode_save)


def _play(opening: str, keep: bool, seed: int) -> tuple[int, Outcome, bytes]:
    """A save is plain data, so a worker needs neither the map nor the libraries that read it."""
    start, seating = _opened(opening)
    battle = play_out(start.scenario, seating.players, seed)
    return seed, outcome_of(battle), encode_save(Saved(battle, seating)) if keep else b""


def _as_json(results: Results) -> dict[str, Any]:
    setup = results.scenario.setup
    sides = setup.side_ids
    return {
        "games": results.games,
        "wins": {side: results.wins[side] for side in sides},
        "draws": results.wins[None],
        "intervals": {side: results.interval(side) for side in sides},
        "losses": {
            side: {"strength": results.side_strength(side), "lost": results.side_loss(side)} for side in sides
        },
        "units": [
            {
                "id": unit.id,
                "side": unit.side,
                "strength": setup.rules.mechanics.strength(unit),
                "lost": results.unit_loss(unit.id),
                "fell": results.fell(unit.id),
            }
            for unit in results.scenario.start.units.values()
        ],
        "rounds": {"mean": results.mean_length, "games": results.lengths},
        "falls": [{"at": at, "side": side, "count": count} for (at, side), count in results.falls.items()],
    }


def _print(results: Results, players: Mapping[str, str], seed: int) -> None:
    setup = results.scenario.setup
    print_table(
        ("Winner", "Games", "Share", "95% interval"),
        (
            (
                f"{setup.name_of(side)} ({players[side]})" if side else "Draw",
                str(results.wins[side]),
                percent(results.share(side)),
                " to ".join(f"{end:.0%}" for end in results.interval(side)),
            )
            for side in (*setup.side_ids, None)
        ),
        f"{setup.title}: {counted(results.games, 'game')}, seed {seed}",
    )
    rows = []
    for side in setup.sides:
        rows.append(
            (side.name, f"{results.side_strength(side.id):.0f}", f"{results.side_loss(side.id):.1f}", "")
        )
        rows += [
            (
                f"  {unit.name}",
                str(setup.rules.mechanics.strength(unit)),
                f"{results.unit_loss(unit.id):.1f}",
                percent(results.fell(unit.id)),
            )
            for unit in results.scenario.start.units.values()
            if unit.side == side.id
        ]
    print_table(
        ("Side and unit", rules_of(setup).presentation.strength_name.capitalize(), "Mean loss", "Falls in"),
        rows,
    )
    print_lines(
        f"A battle lasts {results.mean_length:.1f} rounds on average: the shortest {min(results.lengths)}, "
        f"the longest {max(results.lengths)}."
    )
