"""Saving a finished battle that a server has sent."""

from pathlib import Path

from game.campaign.art import with_map_file
from game.files.base.disk import is_file, read_bytes, write_atomically
from game.files.maps.art_file import ART_SUFFIX
from game.files.saves.format import Saved, write_save


def save_with_art(sent: Saved, map_file: Path | None, path: Path) -> None:
    """Write the save, and beside it the art in the connection's `map_file`, if any. Raises BadInput."""
    art = None  # never the map that the server's copy names
    if map_file and is_file(map_file):
        art = path.parent.resolve() / f"{path.stem}{ART_SUFFIX}"
        write_atomically(art, read_bytes(map_file))
    write_save(path, Saved(with_map_file(sent.battle, art), sent.seating))
