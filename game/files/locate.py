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
from game.files.base.disk import decode_text, files_in, is_missing, read_bytes
from game.files.saves.format import FORMAT, SUFFIX

AUTOSAVE = "Autosave "
_AUTOSAVES_KEPT = 10

Kind = Literal["map", "scenario", "save", "force", "lesson"]
_KIND_BY_ENDING: dict[str, Kind] = {".tmx": "map", ".tmj": "map", SUFFIX: "save"}
_KINDS_READ = (
    f"It opens Tiled maps (.tmx, .tmj, .json), scenarios, forces and lessons (.toml), and saves ({SUFFIX})."
)
_OTHER_USES = {
    (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"): (
        "To play on a picture, put it in an image layer in Tiled, and open the map."
    ),
    (".tsx", ".tsj"): "To use a tileset, open a map that is painted with it.",
    (".csv", ".tsv", ".xls", ".xlsx", ".ods"): (
        "A spreadsheet of recruits, saved as CSV, goes in a force file as a unit's members."
    ),
}
_TILED_MAP = re.compile(r'<map\b|"(?:layers|orientation)"\s*:')
_TOML_KEY = re.compile(r"""^[ \t\xa0\["']*(?:units\.)?(\w+)["']?\s*[=\]]""", re.MULTILINE)
_TOML_OPENING = re.compile(r"(?:\s|#.*+)*+(?:\[|.*=)")  # past any comments, a table or a key

_LONGEST_NAME, _MOST_NAME_BYTES = 60, 220  # file systems allow 255 bytes, and an ending must fit too
_WINDOWS_DEVICE = re.compile(r"^(con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))", re.I)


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
    if not name or is_missing(Path(name)):
        advice = (
            "" if Path(name).suffix else f", nor a bundled {kind} of that name. {did_you_mean(name, bundled)}"
        )
        raise BadInput(f"There is no such file{advice or '.'}", Path(name))
    return Path(name)


def kind_of(path: Path, unsure: Kind = "scenario") -> Kind:
    """Returns a file's kind, by its ending or else by what it holds. Raises BadInput if it is none of ours.

    A file that only a closer reading can judge is taken for `unsure`, whose reader explains what is wrong.
    """
    ending = path.suffix.lower()
    if ending in _KIND_BY_ENDING:
        return _KIND_BY_ENDING[ending]
    if not os.path.isfile(path):  # noqa: PTH113 - unlike Path, this never raises
        return unsure
    data = read_bytes(path)
    try:
        start = decode_text(data, path)[0][: 2**20].lstrip()
    except BadInput:
        if ending == ".toml":
            raise
        raise _foreign(path) from None
    if ending == ".toml":
        return _kind_of_toml(start, unsure) or unsure
    if start.startswith("{") and FORMAT in start[:200]:
        return "save"
    if start.startswith(("<", "{")) and _TILED_MAP.search(start):
        return "map"
    if (ending == ".txt" or _TOML_OPENING.match(start)) and (kind := _kind_of_toml(start, unsure)):
        return kind
    raise _foreign(path)


def _kind_of_toml(text: str, unsure: Kind) -> Kind | None:
    """Returns the kind that the keys suggest, or None if none of them is ours."""
    if re.search(r"^[ \t]*\[\[\s*steps\s*\]\]", text, re.IGNORECASE | re.MULTILINE):
        return "lesson"
    keys = {key[1].lower() for key in _TOML_KEY.finditer(text)}
    if keys & {"rules", "map", "sides", "side"}:
        return "scenario"
    if keys & {"weapons", "formations", "members", "skills"}:
        return "force"
    return unsure if "units" in keys else None


def _foreign(path: Path) -> BadInput:
    uses = [use for endings, use in _OTHER_USES.items() if path.suffix.lower() in endings]
    return BadInput(" ".join(["Defilade does not open this kind of file.", _KINDS_READ, *uses]), path)


def user_folder() -> Path:
    return Path(os.environ.get("DEFILADE_HOME") or user_data_path("defilade", appauthor=False))


def saves_folder() -> Path:
    return user_folder() / "saves"


def recent_saves() -> list[Path]:
    """Returns the saves, newest first."""
    times = {}
    for path in files_in(saves_folder(), f"*{SUFFIX}"):
        with suppress(OSError):  # another window may have just removed it
            times[path] = path.stat().st_mtime
    return sorted(times, key=times.__getitem__, reverse=True)


def why_no_saves() -> str:
    """Returns what to say when `recent_saves` finds none."""
    try:
        for path in saves_folder().iterdir():
            path.lstat()
    except PermissionError as error:
        return f"{saves_folder()} cannot be read: {error.strerror}. Check its permissions."
    except OSError:
        pass
    return "There is no saved battle yet."


def safe_name(name: str) -> str:
    """Returns a name that every system allows for a file, with or without an ending."""
    allowed = re.sub(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]', "-", name)
    short = allowed[:_LONGEST_NAME].encode()[:_MOST_NAME_BYTES].decode(errors="ignore").strip(" .")
    return _WINDOWS_DEVICE.sub(r"\1-", short) or "battle"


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
    while os.path.lexists(path):
        number += 1
        path = save_path(f"{name[:50]} {number}")
    return path
