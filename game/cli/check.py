"""`defilade check`"""

from argparse import Namespace
from collections.abc import Iterator
from traceback import extract_tb
from typing import Any

from game.api.questions import position_of
from game.api.scenario import engine_scenario
from game.campaign.file import read_campaign
from game.campaign.save import read_campaign_save
from game.cli.inputs import board_named
from game.cli.output import print_json
from game.cli.streams import print_lines, warn
from game.cli.unmapped import Unmapped, print_unmapped, unmapped_in
from game.engine.battle import Battle
from game.engine.setup import Scenario, Setup
from game.engine.wording import counted
from game.errors import BadInput
from game.files.base.file_kind import kind_of
from game.files.base.house_rules import tables_for
from game.files.forces import read_force
from game.files.locate import find
from game.generate import points_of
from game.generate.army_file import read_army
from game.simulate.run import side_to_act


def run(args: Namespace) -> None:
    path = find(args.file)
    kind, unmapped = kind_of(path), list[Unmapped]()
    if kind == "force":
        force = read_force(path)
        warn(warnings := list(force.warnings))
        troops = sum(element.size for element in force.elements.values() if not element.parts)
        about = f"{troops:,} troops in {counted(len(force.elements), 'roster')}"
    elif kind == "army":
        (rules, army), warnings = read_army(path), []
        points = counted(points_of(rules, tables_for(rules), army), "point")
        about = f"{counted(len(army.units), 'unit')} of {points} under {rules.name}"
    elif kind == "campaign":
        plan, found = read_campaign(path)
        warn(warnings := list(found))
        about = f"{counted(len(plan.chapters), 'battle')} under {plan.rules}"
    elif kind == "campaign's save":
        campaign, warnings = read_campaign_save(path).campaign, []
        about = f"{counted(len(campaign.fought), 'battle')} fought under {campaign.plan.rules}"
    else:
        scenario = board_named(args.file)
        warnings, position = scenario.warnings, position_of(scenario)
        board = position.setup.board
        about = f"{board.width} by {board.height} {board.grid.kind} cells"
        if kind != "map":
            about += f", {counted(len(position.units), 'unit')} under {scenario.rules}"
            about += "".join(f", {fact}" for fact in _story_facts(position.setup))
        if kind in ("map", "scenario"):
            unmapped = unmapped_in(position.setup)
        if kind == "scenario":
            _try_to_begin(engine_scenario(scenario))
    if args.json:
        print_json(
            {"ok": True, "kind": kind, "warnings": warnings, "unmapped": [one._asdict() for one in unmapped]}
        )
    else:
        print_lines(f"{args.file} is a sound {kind}: {about}.")
        print_unmapped(unmapped)


def _try_to_begin(scenario: Scenario[Any, Any]) -> None:
    """Raise BadInput if the rules slip on their way to the first decision."""
    try:
        battle = Battle.begin(scenario, 0)
    except BadInput:
        raise
    except Exception as error:  # a plug-in's code may raise anything
        last, rules = extract_tb(error.__traceback__)[-1], scenario.setup.rules.name
        cause = f"{error!r}, at line {last.lineno} of {last.filename}"
        raise BadInput(f"The {rules} rules cannot start this battle: {cause}.", scenario.file) from error
    if battle.state.result is None:
        side_to_act(battle)


def _story_facts(setup: Setup[Any, Any]) -> Iterator[str]:
    sides, teams = len(setup.sides), len(setup.teams)
    if sides > 2:
        yield f"{sides} sides in {teams} teams" if teams < sides else f"{sides} sides"
    for noun, things in (("place", setup.script.places), ("event", setup.script.events)):
        if things:
            yield counted(len(things), noun)
