"""Saving a finished battle that a server has sent."""

import dataclasses
from pathlib import Path

from game.engine.battle import Battle
from game.engine.setup import Scenario
from game.files.base.disk import is_file, read_bytes, write_atomically
from game.files.maps.art_file import ART_SUFFIX
from game.files.saves.format import Saved, write_save


def save_with_art(sent: Saved, map_file: Path | None, path: Path) -> None:
    """Write the save, and beside it the art in the connection's `map_file`, if any. Raises BadInput."""
    battle, art = sent.battle, None  # never the map that the server's copy names
    if map_file and is_file(map_file):
        art = path.parent.resolve() / f"{path.stem}{ART_SUFFIX}"
        write_atomically(art, read_bytes(map_file))
    scenario = Scenario(dataclasses.replace(battle.setup, map_file=art), battle.scenario.start)
    write_save(path, Saved(Battle(scenario, battle.state, battle.journal), sent.seating))
