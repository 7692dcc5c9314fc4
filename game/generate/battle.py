"""A random battle, from the ground to the briefing."""

from itertools import count
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.board.board import MOST_CELLS_ACROSS, Board
from game.board.grid import Grid
from game.engine.position import Position
from game.engine.setup import Setup, Side, Tables
from game.engine.state import Unit
from game.errors import BadInput
from game.files.base.house_rules import tables_for
from game.files.base.validate import convert
from game.files.forces import force_from
from game.files.scenario.export import scenario_files
from game.files.scenario.reader import AnyScenario, ScenarioFile, build_scenario, make_unit
from game.generate import names
from game.generate.canvas import TerrainCanvas
from game.generate.recipes import SMALL_FORCE, atlas, recipe_for
from game.generate.settlements import Site
from game.generate.start_positions import StartPositions, fairest_start
from game.generate.terrain import make_terrain
from game.plugin.ruleset import RuleSet, forces_of, rules_of

LAYOUTS = {"square": Grid.SQUARE, "hex": Grid.ODD_ROWS}
FEWEST_CELLS_ACROSS = 4
SCENARIO_FILE = "scenario.toml"
_CRAMPED = 100  # cells, under which only a small force has room
_FAIR_ENOUGH = 0.75
_CELLS_TRIED, _MOST_TRIES = 200_000, 12
_MOST_FORCES_DRAWN = 2000


class _Attempt(NamedTuple):
    start: StartPositions
    canvas: TerrainCanvas
    board: Board
    prizes: list[Site]


def usual_size(rules: RuleSet[Any, Any]) -> tuple[int, int]:
    return recipe_for(rules).size


def battle_files(scenario: AnyScenario, folder: Path) -> dict[Path, bytes]:
    """Return the scenario, map.tmx, its tileset and any force files. Nothing is written."""
    return scenario_files(Position(scenario.setup, scenario.start), folder / SCENARIO_FILE, "map")


def random_battle(
    rules: RuleSet[Any, Any], grid: Grid, size: tuple[int, int] | None, seed: int, small: bool = False
) -> AnyScenario:
    """Return the battle of this seed, always the same. With no size, it has the rule set's usual one.

    A `small` one has four to six units a side, even under rules that expect more.
    """
    recipe, tables = recipe_for(rules), tables_for(rules)
    size = size or recipe.size
    if min(size) < FEWEST_CELLS_ACROSS or max(size) > MOST_CELLS_ACROSS:
        raise BadInput(
            f"A random map is from {FEWEST_CELLS_ACROSS} to {MOST_CELLS_ACROSS} cells each way, so it cannot "
            f"be {size[0]} by {size[1]}. Try {recipe.size[0]}x{recipe.size[1]}."
        )
    random = Random(f"{rules.name} {seed}")
    # However large the map, the sides start near enough to meet.
    gap = min(max(size) - 1, max(recipe.gap, min(max(size) - max(recipe.size) + recipe.gap, 2 * recipe.gap)))
    rounds = max(recipe.rounds, recipe.rounds * gap // recipe.gap)
    armies = random.sample(recipe.armies, 2)
    sides = Side("blue", armies[0]), Side("red", armies[1])
    forces = _forces(rules, tables, sides, random)

    def setup_on(board: Board) -> Setup[Any, Any]:
        return Setup(rules, tables, board, sides, rounds, forces={"blue": forces[0], "red": forces[1]})

    numbers = SMALL_FORCE if small or size[0] * size[1] < _CRAMPED else recipe.units
    entries, units = _land_force(setup_on(Board.blank(grid, 1, 1)), numbers, random)
    country = atlas().countries[random.choice(recipe.countries)]
    tried: list[_Attempt] = []
    most = min(_MOST_TRIES, _CELLS_TRIED // (size[0] * size[1]))
    for attempts in count(1):
        if attempts > _MOST_TRIES:
            country = atlas().countries["common"]  # which always has room
        canvas = TerrainCanvas(grid, size, random)
        prizes = make_terrain(canvas, country, gap)
        setup = setup_on(canvas.board())
        if start := fairest_start(canvas, setup, units, [prize.at for prize in prizes], gap):
            tried.append(_Attempt(start, canvas, setup.board, prizes))
        if tried and (attempts >= most or tried[-1].start.unfairness <= _FAIR_ENOUGH):
            break
    start, canvas, board, prizes = min(tried, key=lambda one: one.start.unfairness)
    objectives = names.named_objectives(prizes, random)
    written = ScenarioFile(
        rules=rules.name,
        map="map.tmx",
        title=random.choice(atlas().titles).format(objectives[0].name),
        briefing=names.briefing(canvas, country, sides, objectives, rounds),
        rounds=rounds,
        sides=sides,
        objectives=objectives,
        units=tuple(
            {"id": f"{side.id}-{n}", "side": side.id, "at": list(cell), **entry}
            | {"name": names.unit_name(recipe, entry, n + 10 * end)}
            for end, side in enumerate(sides)
            for n, (entry, cell) in enumerate(zip(entries, start.cells[end], strict=True), 1)
        ),
    )
    return build_scenario(written, rules, tables, board, forces=forces)


def _forces(rules: RuleSet[Any, Any], tables: Tables, sides: tuple[Side, Side], random: Random) -> list[Any]:
    """Return one force without warnings under each side's name, or Nones if the rules have no force files."""
    if (random_force := forces_of(rules).random_force) is None:
        return [None, None]
    for _ in range(_MOST_FORCES_DRAWN):
        data = random_force(random)
        forces = [force_from({**data, "name": side.name}, tables) for side in sides]
        if not forces[0].warnings:
            return forces
    raise BadInput(f"The {rules.name} rules made no random force without warnings.")


def _land_force(
    setup: Setup[Any, Any], numbers: tuple[int, int], random: Random
) -> tuple[list[dict[str, Any]], list[Unit]]:
    """Return the entries and units that both sides get. It has no ships, as no river is fair to both."""
    rules, (fewest, most) = rules_of(setup), numbers
    for _ in range(_MOST_FORCES_DRAWN):
        entries = forces_of(rules).random_entries(random)
        written = (convert({"id": "-", "side": "blue", **one}, rules.schema.entry_type) for one in entries)
        units = [make_unit(setup, entry, None, ()) for entry in written]
        has_ships = any(rules.mechanics.why_blocked(setup.landscape(), unit, (0, 0)) for unit in units)
        if fewest <= len(units) <= most and not has_ships:
            return entries, units
    raise BadInput(f"The {rules.name} rules made no random force of {fewest} to {most} land units.")
