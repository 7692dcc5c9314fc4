"""Files as bytes and as text: read within the size limit, in the encodings people use, written atomically."""

import math
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from unicodedata import normalize

from game.errors import BadInput

MOST_BYTES = 64 * 2**20
_OTHER_ENCODINGS = ["utf_16", "cp1252"]  # in order of preference


def read_bytes(path: Path, if_too_big: str | None = None) -> bytes:
    try:
        if path.is_dir():
            raise BadInput("This is a folder, and a file is needed.", path)
        if path.stat().st_size > MOST_BYTES:
            cause = f"The file is over the limit of {MOST_BYTES >> 20} MB."
            raise BadInput(f"{cause} {if_too_big}" if if_too_big else cause, path)
        with path.open("rb") as file:
            # A bounded read sets aside the whole limit, so it is kept for pipes, which have no size.
            return file.read(-1 if path.is_file() else MOST_BYTES)
    except (OSError, ValueError) as error:
        raise cannot_read(path, error) from None


def is_missing(path: Path) -> bool:
    """Return whether nothing is there. Raises BadInput if a folder on the way may not be entered."""
    try:
        path.stat()
    except PermissionError as error:
        raise cannot_read(path, error) from None
    except (OSError, ValueError):
        return True
    return False


def is_file(path: Path | str) -> bool:
    """Return whether this is an ordinary file. Unlike `Path.is_file`, this never raises."""
    return os.path.isfile(path)  # noqa: PTH113


def files_in(folder: Path, pattern: str) -> list[Path]:
    """Return the matching files in order of name; none if the folder is missing or cannot be read."""
    try:
        return sorted(path for path in folder.glob(pattern) if path.is_file())
    except OSError:
        return []


def read_text(path: Path) -> tuple[str, str | None]:
    """Return what a person typed, with plain line ends, and a warning if its encoding is a guess."""
    return decode_text(read_bytes(path), path)


def decode_text(data: bytes, path: Path) -> tuple[str, str | None]:
    """Return what `read_text` would, for bytes already read from `path`."""
    try:
        text, encoding = data.decode("utf-8-sig"), "utf_8"
    except UnicodeDecodeError:
        text, encoding = _other_reading(data, path)
    warning = f"{path} is not UTF-8, so it was read as Windows-1252. If names look wrong, save it as UTF-8."
    return text.replace("\r\n", "\n").replace("\r", "\n"), warning if encoding == "cp1252" else None


def _other_reading(data: bytes, path: Path) -> tuple[str, str]:
    """Return the text in bytes that are not UTF-8, and its encoding. Raises BadInput."""
    from charset_normalizer import from_bytes  # slow to import

    # The library's scores are for prose, and misjudge a short list of names, so they decide nothing here.
    readings = from_bytes(data, cp_isolation=_OTHER_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    if not readings:
        raise BadInput("This is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.", path)
    reading = min(readings, key=lambda one: _OTHER_ENCODINGS.index(one.encoding))
    return str(reading), reading.encoding


def write_atomically(path: Path, data: bytes, private: bool = False) -> None:
    """Write the whole new file, or leave the old one untouched. A symbolic link is followed, and stays.

    Only its owner can read a `private` file.
    """
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data, 0o600 if private else 0o666)
    except OSError as error:
        raise cannot_write(path, error) from None


def _replace(path: Path, data: bytes, mode: int) -> None:
    if path.is_symlink():  # still, after every link has been followed
        raise OSError("its symbolic links lead round in a circle")
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(8).hex()}.part")  # the file's own name may leave no room
    try:
        partial.touch(mode)
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def create_files(files: Mapping[Path, bytes]) -> None:
    """Write all of the files or none, and never over one that is there."""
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
    """Return a file's name with a replacement mark for any bytes that are not UTF-8."""
    return os.fsencode(name).decode(errors="replace")


def clashes(files: Mapping[Path, bytes]) -> list[Path]:
    """Return the files that are there already with other contents, and so need asking about."""
    # Path.exists raises in a locked folder; writing explains that.
    return [path for path, data in files.items() if os.path.exists(path) and _differs(path, data)]  # noqa: PTH110


def _differs(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size != len(data) or not path.is_file() or path.read_bytes() != data
    except OSError:
        return True


def write_all(files: Mapping[Path, bytes]) -> None:
    """Write the files, leaving alone any that already holds its contents."""
    for path, data in files.items():
        if not is_file(path) or _differs(path, data):
            write_atomically(path, data)


def numbered_names(stem: str) -> Iterator[str]:
    """Yield "stem", "stem-2", "stem-3" and so on, for finding a name that is free."""
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))


def link_to(target: Path, folder: Path) -> str:
    """Return the way from a folder to a file, with forward slashes; on another drive, its whole path."""
    try:
        return Path(os.path.relpath(target, folder)).as_posix()
    except ValueError:
        return target.as_posix()


def linked_file(folder: Path, link: str) -> Path:
    """Return the path that a link leads to from a folder, with either kind of slash or of accent.

    A file that has come from a Mac may have "é" in its name as two characters, where the link has one.
    """
    link = link.replace("\\", "/")
    if link.isascii():
        return folder / link
    paths = [folder / spelling for spelling in (link, normalize("NFC", link), normalize("NFD", link))]
    return next(filter(os.path.exists, paths), paths[0])
