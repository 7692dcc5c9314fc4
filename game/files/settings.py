"""What a player has chosen about the window. `docs/playing.md` describes the file."""

import json
import re
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from game.errors import BadInput
from game.files.base.disk import is_missing, read_bytes, read_text, write_atomically
from game.files.locate import user_folder

VERSION = 1
Animation = Literal["slow", "normal", "fast", "instant"]


class Settings(Struct, frozen=True):
    scale: Annotated[int, Meta(ge=100, le=200)] | Literal["auto"] = "auto"  # per cent
    full_screen: bool = False
    animation: Animation = "normal"
    sound: bool = True
    overlay: Literal["", "sight", "cover", "threat"] = ""


def settings_path() -> Path:
    return user_folder() / "settings.json"


def _stored_settings() -> dict[str, Any]:
    path = settings_path()
    try:
        data = {} if is_missing(path) else json.loads(read_text(path)[0].strip() or "{}")
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "it is nested too deeply")
        raise BadInput(f"This is not JSON: {cause}.", path, getattr(error, "lineno", None)) from None
    if not isinstance(data, dict):
        raise BadInput("This should hold one JSON object, in braces.", path)
    return data


def read_settings() -> tuple[Settings, str | None]:
    """Return the settings that can be read, with defaults for the rest, and a warning of any fault."""
    try:
        data = _stored_settings()
    except BadInput as error:
        return Settings(), f"{error} The usual settings stand in."
    good, faults = {}, []
    for key in Settings.__struct_fields__:
        if key in data:
            value = data[key].strip().casefold() if isinstance(data[key], str) else data[key]
            if number := re.fullmatch(r"(\d{1,9})(\.0)?\s*%?", str(value)):
                value = int(number[1])
            try:
                good[key] = getattr(msgspec.convert({key: value}, Settings), key)
            except (msgspec.ValidationError, UnicodeError):  # JSON can escape half of a character
                faults.append(f'"{key}" cannot be {json.dumps(data[key])[:40]}')
    warning = f"In {settings_path()}, {' and '.join(faults)}. The usual value stands in."
    return Settings(**good), warning if faults else None


def write_settings(changes: dict[str, Any]) -> None:
    """Store the changes and keep all other keys, known or not. An unreadable file is set aside."""
    path = settings_path()
    try:
        data = _stored_settings()
    except BadInput:
        write_atomically(path.with_suffix(".unreadable.json"), read_bytes(path))
        data = {}
    write_atomically(path, json.dumps({"version": VERSION, **data, **changes}, indent=2).encode() + b"\n")
