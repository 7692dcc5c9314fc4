"""A random battle, from the ground to the briefing."""

import secrets
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.board.board import MOST_CELLS_ACROSS, Board
from game.board.grid import Grid
from game.board.theme import Theme
from game.engine.position import Position
from game.engine.setup import Setup, Tables
from game.errors import BadInput
from game.files.base.house_rules import tables_for
from game.files.scenario.export import scenario_files
from game.files.scenario.reader import AnyScenario, ScenarioFile, build_scenario
from game.generate import names
from game.generate.armies import SideForce, raise_armies
from game.generate.buying import armies_for
from game.generate.canvas import TerrainCanvas
from game.generate.deployment_places import deployment_places
from game.generate.missions import CONVOY_TAG, RESERVE_TAG, MissionWriter, rounds_for
from game.generate.plan import BattlePlan, check_plan, usual_size
from game.generate.progress import Report, no_report, part_of
from game.generate.recipes import Country, Recipe, atlas, recipe_for
from game.generate.settlements import Site
from game.generate.start_positions import StartPositions, start_positions
from game.generate.terrain import make_terrain
from game.plugin.ruleset import RuleSet

LAYOUTS = {"square": Grid.SQUARE, "hex": Grid.ODD_ROWS}
FEWEST_CELLS_ACROSS = 4
SCENARIO_FILE = "scenario.toml"
_CRAMPED = 100  # cells, under which only a small force has room
_FAIR_ENOUGH = 0.75
_CELLS_TRIED, _MOST_TRIES = 200_000, 12
_MOST_BARE_TRIES = 50


class _Attempt(NamedTuple):
    start: StartPositions
    canvas: TerrainCanvas
    board: Board
    prizes: list[Site]
    country: Country


def short_seed() -> int:
    """Return a new seed for a random battle, short enough to note down."""
    return secrets.randbelow(10**6)


def battle_files(scenario: AnyScenario, folder: Path) -> dict[Path, bytes]:
    """Return the scenario, map.tmx, its tileset and any force files. Nothing is written."""
    return scenario_files(Position(scenario.setup, scenario.start), folder / SCENARIO_FILE, "map")


def random_battle(
    rules: RuleSet[Any, Any],
    grid: Grid,
    size: tuple[int, int] | None,
    seed: int,
    small: bool = False,
    plan: BattlePlan | None = None,
    theme: Theme | None = None,
    report: Report = no_report,
) -> AnyScenario:
    """Return the battle of this seed, always the same. With no size, it has the one that suits the plan.

    A `small` one has four to six units a side, even under rules that expect more. Raises BadInput.
    """
    recipe, tables, plan = recipe_for(rules), tables_for(rules), plan or BattlePlan()
    check_plan(rules, plan)
    if plan.has_points:
        bought = armies_for(rules, tables, plan, Random(f"{rules.name} {seed} armies"))
        plan = plan._replace(armies=bought, force_size=max(len(army.units) for army in bought))
    size, mission = size or usual_size(rules, plan), plan.mission_played
    if min(size) < FEWEST_CELLS_ACROSS or max(size) > MOST_CELLS_ACROSS:
        raise BadInput(
            f"A random map is from {FEWEST_CELLS_ACROSS} to {MOST_CELLS_ACROSS} cells each way, so it cannot "
            f"be {size[0]} by {size[1]}. Try {recipe.size[0]}x{recipe.size[1]}."
        )
    random = Random(f"{rules.name} {seed}")
    # However large the map, the sides start near enough to meet.
    gap = min(max(size) - 1, max(recipe.gap, min(max(size) - max(recipe.size) + recipe.gap, 2 * recipe.gap)))
    armies = raise_armies(rules, tables, plan, small or size[0] * size[1] < _CRAMPED, random)
    if (best := _fairest_ground(rules, tables, grid, size, gap, mission, armies, random, report)) is None:
        units, (across, down) = sum(len(army.entries) for army in armies), usual_size(rules, plan)
        raise BadInput(
            f"A map of {size[0]} by {size[1]} has no room for {units} units in this mission. Try "
            f"{across}x{down}, or fewer sides or units."
        )
    objectives = names.named_objectives(best.prizes, random)
    sides, rounds = tuple(army.side for army in armies), max(recipe.rounds, recipe.rounds * gap // recipe.gap)
    written = ScenarioFile(
        rules=rules.name,
        map="map.tmx",
        title=random.choice(atlas().mission_titles.get(mission, atlas().titles)).format(objectives[0].name),
        briefing=names.briefing(best.canvas, best.country, sides, objectives, rounds),
        rounds=rounds,
        sides=sides,
        objectives=objectives,
        units=tuple(_unit_entries(recipe, armies, best.start)),
    )
    if plan != BattlePlan():
        story = MissionWriter(mission, best.canvas, armies, best.start, objectives, recipe, random)
        written = replace(
            written,
            briefing=f"{story.situation} {names.ground(best.canvas, best.country)}",
            rounds=max(rounds, rounds_for(recipe, mission, armies, best.start.march)),
            sides=tuple(replace(side, briefing=story.orders[side.id]) for side in sides),
            objectives=story.objectives,
            places=tuple(story.places),
            events=tuple(story.events),
        )
    if plan.has_points:
        written = replace(written, places=(*written.places, *deployment_places(best.board, written)))
    # The theme has a lot of its own, so that choosing one changes nothing else.
    theme = theme or Random(f"{rules.name} {seed} theme").choice(best.country.themes)
    forces = [army.force for army in armies]
    return build_scenario(written, rules, tables, best.board.themed(theme), forces=forces)


def _fairest_ground(
    rules: RuleSet[Any, Any],
    tables: Tables,
    grid: Grid,
    size: tuple[int, int],
    gap: int,
    mission: str,
    armies: Sequence[SideForce],
    random: Random,
    report: Report,
) -> _Attempt | None:
    """Make maps until one is fair enough, and return the fairest; None if the armies fit on none."""
    country = atlas().countries[random.choice(recipe_for(rules).countries)]
    sides, tried = tuple(army.side for army in armies), list[_Attempt]()
    most = min(_MOST_TRIES, _CELLS_TRIED // (size[0] * size[1]))
    for attempts in range(1, _MOST_TRIES + _MOST_BARE_TRIES):
        if attempts > _MOST_TRIES:
            country = atlas().countries["common"]  # which has the most room
        canvas = TerrainCanvas(grid, size, random)
        this_try = part_of(report, (attempts - 1) / max(most, attempts), attempts / max(most, attempts))
        prizes = make_terrain(canvas, country, gap, this_try)
        this_try("Placing the forces", 0.95)
        setup: Setup[Any, Any] = Setup(rules, tables, canvas.board(), sides, tables.rounds)
        if start := start_positions(canvas, setup, mission, armies, [prize.at for prize in prizes], gap):
            tried.append(_Attempt(start, canvas, setup.board, prizes, country))
        if tried and (attempts >= most or tried[-1].start.unfairness <= _FAIR_ENOUGH):
            break
    return min(tried, key=lambda one: one.start.unfairness, default=None)


def _unit_entries(
    recipe: Recipe, armies: Sequence[SideForce], start: StartPositions
) -> Iterator[dict[str, Any]]:
    """Yield every unit's entry. No two have the same number in their names."""
    block = 10 if all(len(army.entries) <= 10 for army in armies) else 100
    for order, army in enumerate(armies):
        side = army.side.id
        for number, (entry, cell) in enumerate(zip(army.entries, start.cells[side], strict=True), 1):
            unit = {"id": f"{side}-{number}", "side": side, "at": list(cell), **entry}
            unit["name"] = entry.get("name") or names.unit_name(recipe, entry, number + block * order)
            if number <= army.convoy:
                unit |= {"name": entry.get("name") or f"Convoy {number}", "tags": [CONVOY_TAG]}
            if number > army.present:
                unit |= {"reserve": True, "tags": [RESERVE_TAG]}
            yield unit
