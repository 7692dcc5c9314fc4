"""`defilade simulate`"""

from argparse import Namespace
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from game.ai.players import default_player, player_names
from game.api.simulation import PublicResults, public_results
from game.cli.inputs import players_named, start_named
from game.cli.many_games import play_many
from game.cli.output import print_json, print_table
from game.cli.pygame_check import require_pygame_ce
from game.cli.simulate_campaign import simulate_campaign
from game.cli.streams import print_lines
from game.engine.wording import counted, percent
from game.errors import BadInput
from game.files.base.disk import cannot_write, write_atomically
from game.files.base.file_kind import CAMPAIGN_KINDS, SAVE_SUFFIX, kind_of
from game.files.locate import find
from game.plugin.ruleset import rules_of
from game.simulate.results import GameRecord, Results
from game.simulate.run import PlayedGame, game_task, scenario_of, seed_or_random


def run(args: Namespace) -> None:
    if kind_of(path := find(args.file)) in CAMPAIGN_KINDS:
        simulate_campaign(path, args)
        return
    start = start_named(args.file)
    scenario = scenario_of(start)
    rules, seed = rules_of(scenario.setup), seed_or_random(args.seed)
    players = dict.fromkeys(scenario.setup.side_ids, default_player(rules))
    if args.player:
        players = players_named(args.player, players, player_names(rules))
    if args.plot:
        _check_plot(args.plot)

    def keep(game: PlayedGame) -> GameRecord:
        if game.save:
            write_atomically(args.save_dir / f"seed-{game.seed}{SAVE_SUFFIX}", game.save)
        return game.record

    records = play_many(args, seed, game_task(start, players, bool(args.save_dir)), keep)
    results, stopped = Results(scenario, records), len(records) < args.games
    try:
        if args.json:
            print_json({**_as_json(public_results(results, seed)), "seed": seed, "interrupted": stopped})
        elif records:
            _print_wins(results, players, seed)
            _print_losses(results)
    finally:  # output that cannot be written must not lose the plot too
        if args.plot and records:
            _plot(args.plot, results, players, seed)
    if stopped:
        raise KeyboardInterrupt


def _plot(path: Path, results: Results, players: Mapping[str, str], seed: int) -> None:
    from game.client.export.png import png_bytes  # only a plot needs pygame
    from game.client.export.simulation_chart import results_chart

    write_atomically(path, png_bytes(results_chart(results, players, seed)))


def _check_plot(path: Path) -> None:
    """Raise BadInput if the plot could not be written, before any game is played for it."""
    if path.suffix.lower() != ".png":
        raise BadInput("The plot is a PNG. End the name with .png.", path)
    require_pygame_ce()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None


def _as_json(results: PublicResults) -> dict[str, Any]:
    return {
        "games": results.games,
        "wins": results.wins,
        "draws": results.draws,
        "outcomes": results.outcomes,
        "intervals": results.intervals,
        "losses": {side: asdict(losses) for side, losses in results.losses.items()},
        "units": list(map(asdict, results.units.values())),
        "rounds": {"mean": results.mean_rounds, "games": results.games_by_last_round},
        "falls": [{"at": at, "side": side, "count": count} for (at, side), count in results.falls.items()],
    }


def _print_wins(results: Results, players: Mapping[str, str], seed: int) -> None:
    setup, rows = results.scenario.setup, []
    for team in (*setup.teams.values(), ()):
        side = next(iter(team), None)
        winner = ", ".join(f"{setup.name_of(one)} ({players[one]})" for one in team) or "Draw"
        interval = " to ".join(f"{end:.0%}" for end in results.interval(side))
        rows.append((winner, str(results.wins[side]), percent(results.share(side)), interval))
    title = f"{setup.title}: {counted(results.games, 'game')}, seed {seed}"
    print_table(("Winner", "Games", "Share", "95% interval"), rows, title)
    if results.outcomes:
        endings = [(name, str(n), percent(n / results.games)) for name, n in results.outcomes.items()]
        print_table(("Outcome", "Games", "Share"), endings)


def _print_losses(results: Results) -> None:
    setup, rows = results.scenario.setup, []
    strength_of, strength_name = setup.rules.mechanics.strength, rules_of(setup).presentation.strength_name
    for side in setup.sides:
        strength, lost = results.side_strength(side.id), results.side_loss(side.id)
        rows.append((side.name, f"{strength:.0f}", f"{lost:.1f}", ""))
        for unit in results.scenario.start.units.values():
            if unit.side == side.id:
                lost, fell = results.unit_loss(unit.id), results.fell(unit.id)
                rows.append((f"  {unit.name}", str(strength_of(unit)), f"{lost:.1f}", percent(fell)))
    print_table(("Side and unit", strength_name.capitalize(), "Mean loss", "Falls in"), rows)
    extremes = f"the shortest {min(results.lengths)}, the longest {max(results.lengths)}"
    print_lines(f"A battle lasts {results.mean_length:.1f} rounds on average: {extremes}.")
