"""Small boards, scenarios and battles for tests."""

import re
from random import Random

from game.board.board import Board
from game.board.grid import Grid
from game.board.terrain import Stack, Terrain, common_terrain
from game.board.terrain_map import TerrainMap
from game.engine.battle import Battle
from game.engine.commands import COMMIT
from game.engine.events import LogLine
from game.engine.position import Position
from game.files.base.house_rules import tables_for
from game.files.base.validate import convert
from game.files.forces import force_from
from game.files.maps.tilesets import tileset_path
from game.files.maps.writer import map_tree, xml_bytes
from game.files.saves.checksums import with_checksum
from game.files.scenario.reader import ScenarioFile, build_scenario
from game.plugin.registry import rule_set

COMMON = {name: Terrain(**row) for name, row in common_terrain().items()}


def stack(text):
    """ "forest hills" or "fort 2": terrain, and perhaps a level."""
    words = text.split()
    levels = [int(word) for word in words if word.lstrip("-").isdigit()]
    return Stack.of([word for word in words if word.isalpha()], levels[0] if levels else None)


def board(terrain=None, size=(12, 9), grid=Grid.SQUARE, origin=(0, 0)):
    return Board.blank(grid, *size, origin).edited(
        {cell: stack(text) for cell, text in (terrain or {}).items()}
    )


def write_map(ground, path, properties=None):
    """A map that links to the bundled tiles of the board's theme."""
    tiles = tileset_path(ground.grid, ground.theme).as_posix()
    path.write_bytes(xml_bytes(map_tree(ground, tiles, properties)))


def land(terrain=None, **more):
    return TerrainMap(board(terrain, **more), COMMON)


def random_board(random, grid, size, origin=(0, 0)):
    kinds = [
        "forest",
        "hills",
        "town",
        "mountain",
        "3",
        "1",
        "forest hills",
        "fort",
        "road",
        "water",
        "water",
    ]
    kinds += ["mine", "rough", "wall", "scrub", "building", "impassable mountain", "road water"]
    cells = Board.blank(grid, *size, origin)
    return board({cell: random.choice(kinds) for cell in cells if random.random() < 0.4}, size, grid, origin)


def unit(name, side, at=None, **keys):
    return {"id": name, "side": side, **({"at": list(at)} if at else {}), **keys}


def scenario(rules, units, terrain=None, size=(12, 9), grid=Grid.SQUARE, on=None, forces=(), **keys):
    rules = rule_set(rules) if isinstance(rules, str) else rules
    data = {"rules": rules.name, "map": "-", "sides": [{"id": "blue"}, {"id": "red"}], "units": units, **keys}
    written = convert(data, ScenarioFile)
    tables = tables_for(rules, written.house_rules)
    forces = forces or (
        [rules.forces.random_force(Random(side)) for side in range(len(written.sides))]
        if rules.schema.force_type
        else ()
    )
    mustered = [force_from(force, tables) for force in forces]
    return build_scenario(written, rules, tables, on or board(terrain, size, grid), forces=mustered)


def start_of(made):
    return Position(made.setup, made.start)


def random_scenario(name, seed, **keys):
    """Random forces on random ground, in each grid layout by turns."""
    random, rules = Random(seed), rule_set(name)
    ground = random_board(random, list(Grid)[seed % len(Grid)], (10, 8), origin=(-3, -2))
    units, edits = [], {}
    for side, columns in (("blue", range(-2, 1)), ("red", range(2, 5))):
        cells = random.sample([(x, y) for x in columns for y in range(-1, 5)], 18)
        for number, entry in enumerate(rules.forces.random_entries(random)):
            cell = cells.pop()
            edits[cell] = stack("water road" if "vessel" in entry.get("abilities", ()) else "grass")
            late = {"arrives": 2} if random.random() < 0.15 else {}
            units.append(unit(f"{side}-{number}", side, cell, **entry, **late))
    if rules.forces.random_force:
        keys = {"forces": [rules.forces.random_force(random) for _ in range(2)], **keys}
    objectives = [{"at": [1, 1]}, {"at": [4, 4], "points": 2, "owner": "red"}]
    return scenario(name, units, on=ground.edited(edits), **{"objectives": objectives, "rounds": 5, **keys})


def begin(made, seed=1, typed=False, **more):
    return Battle.begin(made, seed, typing=("blue", "red") if typed else (), **more)


def seal(battle, decision, blue=(), red=()):
    """Both sides give these orders and commit, where the decision is theirs to make."""
    for side, commands in (("blue", blue), ("red", red)):
        step = battle.view(side).step
        if commands or (step and step.name == decision):
            assert step.name == decision
            for command in (*commands, COMMIT):
                battle.submit(side, command)


def throw(battle, *faces):
    """Type these faces in, one by one."""
    for face in faces:
        battle.type_faces([face])


def log(battle):
    return [event.text for event in battle.journal if isinstance(event, LogLine)]


def resealed(text):
    """An edited save with its checksums made right again, so that the checks behind them are reached."""
    lines = (re.sub(r', ?"checksum": ?"\w*"}$', "}", line) for line in text.splitlines())
    return "\n".join(with_checksum(line.encode()).decode() for line in lines)
