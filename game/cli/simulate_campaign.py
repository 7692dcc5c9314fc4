"""`defilade simulate`, given a campaign."""

from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import Any

from game.ai.players import default_player, player_names
from game.campaign.autoplay import MOST_REPEATS, PlayedCampaign, campaign_task
from game.campaign.state import Plan
from game.cli.campaigns import campaign_in
from game.cli.inputs import players_named
from game.cli.many_games import play_many
from game.cli.output import print_json, print_table
from game.cli.streams import print_lines, warn
from game.engine.wording import counted, percent
from game.errors import BadInput
from game.files.base.disk import numbered_names, write_atomically
from game.files.base.file_kind import SAVE_SUFFIX
from game.files.locate import safe_name
from game.plugin.registry import rule_set
from game.simulate.run import seed_or_random


def simulate_campaign(path: Path, args: Namespace) -> None:
    start, seed = campaign_in(path), seed_or_random(args.seed)
    plan, rules = start.campaign.plan, rule_set(start.campaign.plan.rules)
    if start.campaign.is_over:
        raise BadInput("This campaign is over, so there is nothing left to play.", path)
    if args.plot:
        raise BadInput("A plot shows one battle. Leave out --plot.", path)
    players = players_named(
        args.player, dict.fromkeys(plan.side_names, default_player(rules)), player_names(rules)
    )
    task = campaign_task(start, players, bool(args.save_dir))
    games = play_many(args, seed, task, lambda game: _with_saves_written(game, args.save_dir))
    report = _report(plan, games)
    if report["looped"]:
        times = counted(report["looped"], "game")
        warn([f"The campaign loops. It was stopped in {times}, after {MOST_REPEATS} goes at one battle."])
    if args.json:
        print_json({**report, "seed": seed, "interrupted": len(games) < args.games})
    elif games:
        _print(plan, report, seed)
    if len(games) < args.games:
        raise KeyboardInterrupt


def _with_saves_written(game: PlayedCampaign, folder: Path) -> PlayedCampaign:
    """Write each battle's save, and return the game without them. A battle fought again gets a number."""
    taken = set[str]()
    for battle in game.battles:
        if battle.save:
            name = next(name for name in numbered_names(safe_name(battle.id)) if name not in taken)
            taken.add(name)
            write_atomically(folder / f"seed-{game.seed}-{name}{SAVE_SUFFIX}", battle.save)
    return game._replace(battles=[battle._replace(save=None) for battle in game.battles])


def _report(plan: Plan, games: list[PlayedCampaign]) -> dict[str, Any]:
    fought, battles = [battle for game in games for battle in game.battles], {}
    for name in dict.fromkeys([*plan.chapters, *(one.id for one in fought)]):
        played = [one for one in fought if one.id == name]
        sides = plan.chapters[name].battle.side_ids if name in plan.chapters else plan.side_names
        battles[name] = {
            "played": len(played),
            "wins": {side: sum(side in one.winners for one in played) for side in sides},
            "draws": sum(not one.winners for one in played),
            "outcomes": Counter(one.outcome for one in played if one.outcome),
        }
    return {
        "games": len(games),
        "won": sum(game.won for game in games),
        "looped": sum(game.grade is None for game in games),
        "grades": Counter(sorted(game.grade for game in games if game.grade)),
        "battles": battles,
    }


def _print(plan: Plan, report: dict[str, Any], seed: int) -> None:
    name, rows = plan.side_names[plan.side], []
    for battle, tally in report["battles"].items():
        played, won = tally["played"], tally["wins"][plan.side]
        outcomes = ", ".join(f"{outcome} {count}" for outcome, count in tally["outcomes"].items())
        rows.append((battle, str(played), percent(won / played) if played else "", outcomes))
    title = f"{plan.title}: {counted(report['games'], 'game')}, seed {seed}"
    print_table(("Battle", "Played", f"Won by {name}", "Outcomes"), rows, title)
    grades = ", ".join(f"{grade} {count}" for grade, count in report["grades"].items())
    print_lines(
        f"The campaign was won in {percent(report['won'] / report['games'])}. Grades: {grades or 'none'}."
    )
