"""`defilade generate`"""

from argparse import Namespace

from game.board.theme import theme_named
from game.cli.output import check_output_folder, print_json
from game.cli.streams import print_lines
from game.errors import BadInput
from game.files.base.disk import clashes, write_all
from game.generate import LAYOUTS, SCENARIO_FILE, battle_files, random_battle, short_seed
from game.generate.plan import FREE_FOR_ALL, BattlePlan, force_size_named, mission_named
from game.plugin.registry import rule_set


def run(args: Namespace) -> None:
    check_output_folder(args.output)
    seed = short_seed() if args.seed is None else args.seed
    rules = rule_set(args.rules)
    mission = None if args.mission is None else mission_named(args.mission)
    force_size = None if args.force_size is None else force_size_named(rules, args.force_size)
    plan = BattlePlan(mission, args.sides or (3 if mission == FREE_FOR_ALL else 2), force_size, args.points)
    theme = None if args.theme is None else theme_named(args.theme)
    scenario = random_battle(rules, LAYOUTS[args.grid], args.size, seed, plan=plan, theme=theme)
    files = battle_files(scenario, args.output)
    if not args.force and (taken := clashes(files)):
        cause = f"Nothing was written, as that would replace {', '.join(path.name for path in taken)}."
        raise BadInput(f"{cause} Choose another folder, or add --force.", args.output)
    write_all(files)
    setup, path = scenario.setup, args.output / SCENARIO_FILE
    if args.json:
        written = list(map(str, files))
        made = {"title": setup.title, "seed": seed, "mission": plan.mission_played, "sides": setup.side_ids}
        print_json(made | {"theme": setup.board.theme, "scenario": str(path), "files": written})
    else:
        print_lines(f"{setup.title} (seed {seed})", *setup.briefing.splitlines(), "")
        print_lines(f"Wrote {path}, its map and its tileset.")
