"""Files as bytes and as text: read within the size limit, in the encodings people use, written atomically."""

import math
import os
import secrets
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from charset_normalizer import from_bytes

from game.errors import BadInput

MOST_BYTES = 64 * 2**20
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # in order of preference


def read_bytes(path: Path, if_too_big: str = "") -> bytes:
    try:
        if path.is_dir():
            raise BadInput("This is a folder, and a file is needed.", path)
        if path.stat().st_size > MOST_BYTES:
            raise BadInput(f"The file is over the limit of {MOST_BYTES >> 20} MB. {if_too_big}".strip(), path)
        with path.open("rb") as file:
            # A bounded read sets aside the whole limit, so it is kept for pipes, which have no size.
            return file.read(-1 if path.is_file() else MOST_BYTES)
    except (OSError, ValueError) as error:
        raise cannot_read(path, error) from None


def is_missing(path: Path) -> bool:
    """Returns whether nothing is there. Raises BadInput if a folder on the way may not be entered."""
    try:
        path.stat()
    except PermissionError as error:
        raise cannot_read(path, error) from None
    except (OSError, ValueError):
        return True
    return False


def files_in(folder: Path, pattern: str) -> list[Path]:
    """Returns the matching files in order of name; none if the folder is missing or cannot be read."""
    try:
        return sorted(path for path in folder.glob(pattern) if path.is_file())
    except OSError:
        return []


def read_text(path: Path) -> tuple[str, str | None]:
    """Returns what a person typed, with plain line ends, and a warning if its encoding is a guess."""
    return decode_text(read_bytes(path), path)


def decode_text(data: bytes, path: Path) -> tuple[str, str | None]:
    """Does the same as `read_text`, for bytes already read from `path`."""
    # The library's scores are for prose, and misjudge a short list of names, so they decide nothing here.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    if not readings:
        raise BadInput("This is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.", path)
    reading = min(readings, key=lambda one: _ENCODINGS.index(one.encoding))
    warning = f"{path} is not UTF-8, so it was read as Windows-1252. If names look wrong, save it as UTF-8."
    text = str(reading).replace("\r\n", "\n").replace("\r", "\n")
    return text, warning if reading.encoding == "cp1252" else None


def write_atomically(path: Path, data: bytes) -> None:
    """Writes the whole new file, or leaves the old one untouched. A symbolic link is followed, and stays."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise cannot_write(path, error) from None


def _replace(path: Path, data: bytes) -> None:
    if path.is_symlink():  # still, after every link has been followed
        raise OSError("its symbolic links lead round in a circle")
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{secrets.token_hex(8)}.part")  # the file's own name may leave no room
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def create_files(files: Mapping[Path, bytes]) -> None:
    """All of them or none, and never over a file that is there."""
    if taken := next(filter(os.path.lexists, files), None):
        raise BadInput("This file is there already, so nothing was written. Choose another folder.", taken)
    with ExitStack() as undo:
        for path, data in files.items():
            write_atomically(path, data)
            undo.callback(path.unlink, missing_ok=True)
        undo.pop_all()


def cannot_read(path: Path, error: OSError | ValueError) -> BadInput:
    if isinstance(error, FileNotFoundError):
        return BadInput("There is no such file.", path)
    advice = " Check its permissions, and its folder's." if isinstance(error, PermissionError) else ""
    return BadInput(f"The file cannot be read: {getattr(error, 'strerror', error)}.{advice}", path)


def cannot_write(path: Path, error: OSError) -> BadInput:
    return BadInput(f"The file cannot be written: {error.strerror or error}.", path)


def as_text(name: str | Path) -> str:
    """Returns a file's name with a replacement mark for any bytes that are not UTF-8."""
    return os.fsencode(name).decode(errors="replace")


def clashes(files: Mapping[Path, bytes]) -> list[Path]:
    """Those that are there already with other contents, and so need asking about."""
    return [path for path, data in files.items() if _differs(path, data)]


def _differs(path: Path, data: bytes) -> bool:
    if not os.path.exists(path):  # noqa: PTH110 - nor in a locked folder, which writing then explains
        return False
    try:
        return path.stat().st_size != len(data) or not path.is_file() or path.read_bytes() != data
    except OSError:
        return True


def write_all(files: Mapping[Path, bytes]) -> None:
    for path, data in files.items():
        if not os.path.isfile(path) or _differs(path, data):  # noqa: PTH113 - unlike Path, this never raises
            write_atomically(path, data)
