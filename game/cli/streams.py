"""Standard output and error: what users wrote stays text, and a stream that fails gets words."""

import codecs
import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from game.errors import BadInput
from game.printable import printable

_STAND_INS = str.maketrans(
    dict(zip("−–—×÷·•★‘’“”", "---x/-**''\"\"", strict=True))
    | {"…": "...", "→": "->", "←": "<-", "≤": "<=", "≥": ">=", "≠": "!="}
)
_READER_GONE = (errno.EPIPE, errno.EINVAL)  # Windows reports a closed pipe as the second


def print_lines(*lines: str) -> None:
    """Print each on a line of its own."""
    with printing():
        sys.stdout.write("".join(f"{printable(line)}\n" for line in lines))


def print_error(line: str) -> None:
    """Print a line on standard error. If that fails, there is nowhere left to say so."""
    if sys.stderr is not None:
        try:
            print(printable(line), file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print_error(f"defilade: warning: {warning}")


@contextmanager
def printing() -> Iterator[None]:
    """Guard a write to standard output. If a reader such as `head` has had enough, the command goes on."""
    if sys.stdout is None:
        raise BadInput("The output cannot be written: standard output is closed.")
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        _discard(sys.stdout)
        if error.errno not in _READER_GONE:
            raise BadInput(f"The output cannot be written: {error.strerror or error}.") from None


def _discard(stream: TextIO) -> None:
    """Send the rest nowhere, or Python would try again as it exits, and complain."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


def allow_any_character() -> None:
    """Make a stream in an old encoding print signs in ASCII, and escape the letters that it lacks."""
    codecs.register_error("stand_in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="stand_in")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_STAND_INS)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end
