"""Telling what kind of file a path is, by its ending or by what it holds."""

import re
from pathlib import Path
from typing import Literal

from game.engine.wording import a_or_an
from game.errors import BadInput
from game.files.base.disk import decode_text, is_file, read_bytes

SAVE_FORMAT, SAVE_SUFFIX = "defilade save", ".defilade"
CAMPAIGN_FORMAT, CAMPAIGN_SUFFIX = "defilade campaign", ".campaign"
Kind = Literal["map", "scenario", "save", "force", "army", "lesson", "campaign", "campaign's save"]
CAMPAIGN_KINDS = "campaign", "campaign's save"
_KIND_BY_ENDING: dict[str, Kind] = {
    ".tmx": "map",
    ".tmj": "map",
    SAVE_SUFFIX: "save",
    CAMPAIGN_SUFFIX: "campaign's save",
}
_KINDS_READ = (
    "It opens Tiled maps (.tmx, .tmj, .json), scenarios, campaigns, forces, armies and lessons (.toml), "
    f"and saves ({SAVE_SUFFIX}, {CAMPAIGN_SUFFIX})."
)
MAP_ENDINGS = (".tmx", ".tmj", ".json")
PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".jfif", ".webp")
_OTHER_PICTURES = (".gif", ".bmp", ".tif", ".tiff", ".heic", ".avif", ".svg", ".pdf")
_SHEETS = (".csv", ".tsv", ".xls", ".xlsx", ".ods")
_OTHER_USES = {
    _OTHER_PICTURES: "To play on a picture, save it as a PNG, JPEG or WebP.",
    (".tsx", ".tsj"): "To use a tileset, open a map that is painted with it.",
    _SHEETS: "A spreadsheet of recruits, saved as CSV, goes in a force file as a unit's members.",
}
_TILED_MAP = re.compile(r'<map\b|"(?:layers|orientation)"\s*:')
_TOML_KEY = re.compile(r"""^[ \t\xa0\["']*(?:units\.)?(\w+)["']?\s*[=\]]""", re.MULTILINE)
_TOML_OPENING = re.compile(r"(?:\s|#.*+)*+(?:\[|.*=)")  # past any comments, a table or a key


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_ENDINGS


def kind_of(path: Path, fallback: Kind = "scenario") -> Kind:
    """Return a file's kind, by its ending or else by what it holds. Raises BadInput if it is none of ours.

    A file that only a closer reading can judge is taken for `fallback`, whose reader explains what is wrong.
    """
    ending = path.suffix.lower()
    if ending in _KIND_BY_ENDING:
        return _KIND_BY_ENDING[ending]
    if not is_file(path):
        return fallback
    if is_picture(path):
        advice = "Make a map of it first: drop it on the window, or give it to `referee` or `import`."
        raise BadInput(f"This is a picture. {advice}", path)
    data = read_bytes(path)
    try:
        start = decode_text(data, path)[0][: 2**20].lstrip()
    except BadInput:
        if ending == ".toml":
            raise
        raise _not_ours(path) from None
    if ending == ".toml":
        return _kind_of_toml(start, fallback) or fallback
    if start.startswith("{") and SAVE_FORMAT in start[:200]:
        return "save"
    if start.startswith("{") and CAMPAIGN_FORMAT in start[:200]:
        return "campaign's save"
    if start.startswith(("<", "{")) and _TILED_MAP.search(start):
        return "map"
    if (ending == ".txt" or _TOML_OPENING.match(start)) and (kind := _kind_of_toml(start, fallback)):
        return kind
    raise _not_ours(path)


def require_kind(path: Path, *wanted: Kind, advice: str | None = None) -> Kind:
    """Return a file's kind. Raises BadInput if it is none of these. A doubtful one is taken for the first."""
    if (kind := kind_of(path, wanted[0])) not in wanted:
        *others, last = map(a_or_an, wanted)
        needed = f"{', '.join(others)} or {last}" if others else last
        cause = f"This is {a_or_an(kind)}, and {needed} is needed."
        raise BadInput(f"{cause} {advice}" if advice else cause, path)
    return kind


def _kind_of_toml(text: str, fallback: Kind) -> Kind | None:
    """Return the kind that the keys suggest, or None if none of them is ours."""
    if re.search(r"^[ \t]*\[\[\s*steps\s*\]\]", text, re.IGNORECASE | re.MULTILINE):
        return "lesson"
    keys = {key[1].lower() for key in _TOML_KEY.finditer(text)}
    if "army_for" in keys:
        return "army"
    if keys & {"battles", "battle"}:
        return "campaign"
    if keys & {"rules", "map", "sides", "side"}:
        return "scenario"
    if keys & {"weapons", "formations", "members", "skills"}:
        return "force"
    return fallback if "units" in keys else None


def _not_ours(path: Path) -> BadInput:
    uses = [use for endings, use in _OTHER_USES.items() if path.suffix.lower() in endings]
    return BadInput(" ".join(["Defilade does not open this kind of file.", _KINDS_READ, *uses]), path)
