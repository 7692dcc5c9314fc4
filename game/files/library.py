"""Finding files: bundled scenarios by name, the user's saves, and what kind of file a path is."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path

from game.bundle import MAPS
from game.errors import BadInput, did_you_mean
from game.files.saves import FORMAT, SUFFIX

AUTOSAVE = "Autosave "
_AUTOSAVES_KEPT = 10

Kind = Literal["map", "scenario", "save", "force", "lesson"]


def bundled_scenarios() -> dict[str, Path]:
    """The first battle comes first."""
    paths = sorted(MAPS.glob("*.toml"), key=lambda path: (path.stem != "first-battle", path.stem))
    return {path.stem: path for path in paths}


def bundled_forces() -> dict[str, Path]:
    return {path.stem: path for path in sorted((MAPS / "forces").glob("*.toml"))}


def find(name: str) -> Path:
    """A path, or else the bundled scenario of that name."""
    return _find(name, bundled_scenarios(), "scenario")


def find_force(name: str) -> Path:
    return _find(name, bundled_forces(), "force")


def _find(name: str, bundled: dict[str, Path], kind: Kind) -> Path:
    wanted = "-".join(name.casefold().removesuffix(".toml").replace("_", " ").split())
    if not os.path.isfile(name) and wanted in bundled:  # noqa: PTH113 - unlike Path, this never raises
        return bundled[wanted]
    if not os.path.exists(name):  # noqa: PTH110
        advice = (
            "" if Path(name).suffix else f", nor a bundled {kind} of that name. {did_you_mean(name, bundled)}"
        )
        raise BadInput(f"There is no such file{advice or '.'}", Path(name))
    return Path(name)


def kind_of(path: Path, unsure: Kind = "scenario") -> Kind:
    """By its ending, or failing that by what it holds. The reader for `unsure` explains what is wrong."""
    by_suffix: dict[str, Kind] = {".tmx": "map", ".tmj": "map", SUFFIX: "save"}
    if kind := by_suffix.get(path.suffix.lower()):
        return kind
    try:
        with path.open("rb") as file:
            start = file.read(2**16).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    except OSError:
        return unsure
    if path.suffix.lower() != ".toml" and start[:1] in (b"<", b"{"):
        return "save" if FORMAT.encode() in start[:200] else "map"
    if re.search(rb"(?:^|[\r\n])[ \t]*\[\[\s*steps\s*\]\]", start.lower()):
        return "lesson"
    keys = set(re.findall(rb"(?:^|[\r\n])[ \t\[]*(?:units\.)?(\w+)\s*[=\]]", start.lower()))
    if keys & {b"rules", b"map", b"sides", b"side"}:
        return "scenario"
    return "force" if keys & {b"weapons", b"formations", b"members", b"skills"} else unsure


def user_folder() -> Path:
    return Path(os.environ.get("DEFILADE_HOME") or user_data_path("defilade", appauthor=False))


def saves_folder() -> Path:
    return user_folder() / "saves"


def recent_saves() -> list[Path]:
    """Newest first."""
    return sorted(saves_folder().glob(f"*{SUFFIX}"), key=lambda path: path.lstat().st_mtime, reverse=True)


def safe_name(name: str) -> str:
    """For a file, without what some system refuses."""
    safe = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "-", name)[:60].strip(" .")
    reserved = re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)", safe, re.IGNORECASE)
    return safe + "-" * bool(reserved) or "battle"


def save_path(name: str) -> Path:
    return saves_folder() / f"{safe_name(name.removesuffix(SUFFIX))}{SUFFIX}"


def new_autosave_path(title: str, now: datetime) -> Path:
    """Each battle has its own, so that starting one never loses another. The oldest make way."""
    pattern = re.compile(rf"{AUTOSAVE}\d{{4}}-\d\d-\d\d \d\d\.\d\d .*")
    for old in [path for path in recent_saves() if pattern.fullmatch(path.stem)][_AUTOSAVES_KEPT - 1 :]:
        with suppress(OSError):
            old.unlink()
    return unused_save_path(f"{AUTOSAVE}{now:%Y-%m-%d %H.%M} {title}")


def unused_save_path(name: str) -> Path:
    path, number = save_path(name), 1
    while path.exists():
        number += 1
        path = save_path(f"{name[:50]} {number}")
    return path
