"""How one file names another."""

import os
from pathlib import Path


def link_to(target: Path, folder: Path) -> str:
    """The way from a folder to a file, with forward slashes. On another drive, that is its whole path."""
    try:
        return Path(os.path.relpath(target, folder)).as_posix()
    except ValueError:
        return target.as_posix()
