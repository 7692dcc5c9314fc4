"""The checksum that ends each line of a save. It shows up damage and slips; it does not stop a cheat."""

import re
import zlib
from collections.abc import Iterable

from game.errors import BadInput

_CHECKED_LINE = re.compile(r'(\{.*),"checksum":"([0-9a-f]{8})"\}')


def with_checksum(line: bytes) -> bytes:
    """Return a JSON object with a last key that holds the CRC-32 of the object without it."""
    return b'%s,"checksum":"%08x"}' % (line.removesuffix(b"}"), zlib.crc32(line))


def check_lines(lines: Iterable[tuple[int, str]]) -> None:
    """Raise BadInput at the first of these numbered lines that does not match its checksum."""
    for number, line in lines:
        found = _CHECKED_LINE.fullmatch(line.strip())
        if not found or zlib.crc32(f"{found[1]}}}".encode(errors="replace")) != int(found[2], 16):
            cause = "This save is damaged or cut off: this line does not match its checksum."
            advice = "If it was edited, undo that; otherwise copy the whole file again."
            raise BadInput(f"{cause} {advice}", line=number)
