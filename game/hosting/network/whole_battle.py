"""Saving a finished battle that a server has sent."""

import dataclasses
from pathlib import Path

from game.engine.battle import Battle
from game.engine.setup import Scenario
from game.files.base.disk import is_file, read_bytes, write_atomically
from game.files.maps.art_file import ART_SUFFIX
from game.files.saves.format import Saved, decode_save, write_save
from game.hosting.network.protocol import WholeBattle


def save_whole_battle(sent: WholeBattle, map_file: Path | None, path: Path) -> None:
    """Write the save, and beside it the art in the connection's `map_file`, if any. Raises BadInput."""
    battle, seating = decode_save(sent.save)
    art = None  # whatever map the server's text names
    if map_file and is_file(map_file):
        art = path.resolve().with_name(f"{path.stem}{ART_SUFFIX}")
        write_atomically(art, read_bytes(map_file))
    scenario = Scenario(dataclasses.replace(battle.setup, map_file=art), battle.scenario.start)
    write_save(path, Saved(Battle(scenario, battle.state, battle.journal), seating))
