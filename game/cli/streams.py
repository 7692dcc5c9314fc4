"""Standard output and error: what users wrote stays text, and a stream that fails gets words."""

import codecs
import errno
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from game.errors import BadInput

_BREAKS = re.compile(r"\r\n|[\t-\r\x85\u2028\u2029]")
# Control codes, halves of characters, and the marks that reverse the rest of a line.
_CODES = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_STAND_INS = str.maketrans(
    dict(zip("−–—×÷·•★‘’“”", "---x/-**''\"\"", strict=True))
    | {"…": "...", "→": "->", "←": "<-", "≤": "<=", "≥": ">=", "≠": "!="}
)
_READER_GONE = (errno.EPIPE, errno.EINVAL)  # Windows reports a closed pipe as the second


def printable(text: str) -> str:
    """Returns the text as one line, with any code that a terminal would obey spelt out."""
    return _CODES.sub(lambda code: ascii(code[0])[1:-1], _BREAKS.sub(" ", text))


def print_lines(*lines: str) -> None:
    """Prints each on a line of its own."""
    with printing():
        sys.stdout.write("".join(f"{printable(line)}\n" for line in lines))


def print_error(line: str) -> None:
    """Prints a line on standard error. If that fails, there is nowhere left to say so."""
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
    """Guards a write to standard output. If a reader such as `head` has had enough, the command goes on."""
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
    """Sends the rest nowhere, or Python would try again as it exits, and complain."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


def allow_any_character() -> None:
    """Makes a stream in an old encoding print signs in ASCII, and escape the letters that it lacks."""
    codecs.register_error("stand_in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="stand_in")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_STAND_INS)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end
