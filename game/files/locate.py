"""Finding files: bundled scenarios and forces by name, and the user's folder and saves."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from itertools import chain, count
from pathlib import Path

from platformdirs import user_data_path

from game.bundle import MAPS
from game.errors import BadInput, did_you_mean
from game.files.base.disk import files_in, is_file, is_missing
from game.files.base.file_kind import CAMPAIGN_SUFFIX, SAVE_SUFFIX, Kind

AUTOSAVE = "Autosave "
_AUTOSAVES_KEPT = 10
_LONGEST_NAME, _MOST_NAME_BYTES = 60, 220  # file systems allow 255 bytes, and an ending must fit too
_WINDOWS_DEVICE = re.compile(r"^(con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))", re.I)


def bundled_scenarios() -> dict[str, Path]:
    """Return the bundled scenarios by name, with the guided first battles first."""
    paths = sorted(MAPS.glob("*.toml"), key=lambda path: (not path.stem.startswith("first-"), path.stem))
    return {path.stem: path for path in paths}


def bundled_forces() -> dict[str, Path]:
    return {path.stem: path for path in sorted((MAPS / "forces").glob("*.toml"))}


def bundled_campaigns() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted((MAPS / "campaigns").glob("*/campaign.toml"))}


def is_bundled(path: Path) -> bool:
    """Return whether a file came with Defilade, and so must not be written over."""
    return path.resolve().is_relative_to(MAPS.resolve())


def find(name: str) -> Path:
    """Return the file at this path, or else the bundled scenario or campaign of this name."""
    return _find(name, bundled_scenarios() | bundled_campaigns(), "scenario")


def find_force(name: str) -> Path:
    return _find(name, bundled_forces(), "force")


def _find(name: str, bundled: dict[str, Path], kind: Kind) -> Path:
    wanted = "-".join(name.casefold().removesuffix(".toml").replace("_", " ").split())
    if not is_file(name) and wanted in bundled:
        return bundled[wanted]
    if name and not is_missing(Path(name)):
        return Path(name)
    if Path(name).suffix:
        raise BadInput("There is no such file.", Path(name))
    advice = did_you_mean(name, bundled)
    raise BadInput(f"There is no such file, nor a bundled {kind} of that name. {advice}", Path(name))


def user_folder() -> Path:
    return Path(os.environ.get("DEFILADE_HOME") or user_data_path("defilade", appauthor=False))


def saves_folder() -> Path:
    return user_folder() / "saves"


def recent_saves() -> list[Path]:
    """Return the saves, newest first."""
    return _newest_first(files_in(saves_folder(), f"*{SAVE_SUFFIX}"))


def forces_folder() -> Path:
    return user_folder() / "forces"


def campaigns_folder() -> Path:
    return user_folder() / "campaigns"


def last_played() -> Path | None:
    """Return the newest save, of a battle or of a campaign."""
    campaigns = files_in(campaigns_folder(), f"*{CAMPAIGN_SUFFIX}")
    return next(iter(_newest_first([*recent_saves()[:1], *campaigns])), None)


def _newest_first(paths: Iterable[Path]) -> list[Path]:
    times = {}
    for path in paths:
        with suppress(OSError):  # another window may have just removed it
            times[path] = path.stat().st_mtime
    return sorted(times, key=times.__getitem__, reverse=True)


def why_no_saves() -> str:
    """Return what to say when `recent_saves` finds none."""
    try:
        for path in saves_folder().iterdir():
            path.lstat()
    except PermissionError as error:
        return f"{saves_folder()} cannot be read: {error.strerror}. Check its permissions."
    except OSError:
        pass
    return "There is no saved battle yet."


def safe_name(name: str) -> str:
    """Return a name that every system allows for a file, with or without an ending."""
    allowed = re.sub(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]', "-", name)
    short = allowed[:_LONGEST_NAME].encode()[:_MOST_NAME_BYTES].decode(errors="ignore").strip(" .")
    return _WINDOWS_DEVICE.sub(r"\1-", short) or "battle"


def save_path(name: str) -> Path:
    return saves_folder() / f"{safe_name(name.removesuffix(SAVE_SUFFIX))}{SAVE_SUFFIX}"


def new_autosave_path(title: str, now: datetime) -> Path:
    """Return a path for one battle's own autosave, deleting the oldest autosaves to make room."""
    pattern = re.compile(rf"{AUTOSAVE}\d{{4}}-\d\d-\d\d \d\d\.\d\d .*")
    for old in [path for path in recent_saves() if pattern.fullmatch(path.stem)][_AUTOSAVES_KEPT - 1 :]:
        with suppress(OSError):
            old.unlink()
    return unused_save_path(f"{AUTOSAVE}{now:%Y-%m-%d %H.%M} {title}")


def unused_save_path(name: str) -> Path:
    names = chain([name], (f"{name[:50]} {number}" for number in count(2)))
    return next(path for path in map(save_path, names) if not os.path.lexists(path))
