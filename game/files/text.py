"""Files as bytes and as text: read within the size limit, in the encodings people use, written atomically."""

import codecs
import os
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from game.errors import BadInput

MOST_BYTES = 64 * 2**20


def read_bytes(path: Path, if_too_big: str = "") -> bytes:
    try:
        if path.is_dir():
            raise BadInput("This is a folder, and a file is needed.", path)
        if path.stat().st_size > MOST_BYTES:
            raise BadInput(f"The file is over the limit of {MOST_BYTES >> 20} MB. {if_too_big}".strip(), path)
        with path.open("rb") as file:
            # A bounded read sets aside the whole limit, so it is kept for pipes, which have no size.
            return file.read(-1 if path.is_file() else MOST_BYTES)
    except FileNotFoundError:
        raise BadInput("There is no such file.", path) from None
    except PermissionError as error:
        raise BadInput(f"The file cannot be read: {error.strerror}. Check its permissions.", path) from None
    except (OSError, ValueError) as error:
        raise BadInput(f"The file cannot be read: {getattr(error, 'strerror', error)}.", path) from None


def is_utf16(data: bytes) -> bool:
    return data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))


def read_text(path: Path) -> tuple[str, str]:
    """The text with plain line ends, and a warning if its encoding had to be guessed."""
    data, warning = read_bytes(path), ""
    try:
        text = data.decode("utf-16" if is_utf16(data) else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
        warning = (
            f"{path} is not UTF-8, so it was read as Windows-1252. If names look wrong, save it as UTF-8."
        )
    return text.replace("\r\n", "\n").replace("\r", "\n"), warning


def write_atomically(path: Path, data: bytes) -> None:
    """Either the whole new file is there afterwards, or the old one is untouched."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None


def create_files(files: Mapping[Path, bytes]) -> None:
    """All of them or none, and never over a file that is there."""
    if taken := next(filter(os.path.lexists, files), None):
        raise BadInput("This file is there already, so nothing was written. Choose another folder.", taken)
    with ExitStack() as undo:
        for path, data in files.items():
            write_atomically(path, data)
            undo.callback(path.unlink, missing_ok=True)
        undo.pop_all()


def cannot_write(path: Path, error: OSError) -> BadInput:
    return BadInput(f"The file cannot be written: {error.strerror or error}.", path)
