"""Decoding a block of tile numbers, never to more than its declared size."""

import binascii
import re
import sys
import warnings
import zlib

import numpy as np
from numpy.typing import NDArray

from game.files.base.disk import MOST_BYTES
from game.files.tiled.node import Node, quoted

Gids = NDArray[np.uint32]
LARGEST_GID = 2**32 - 1

_SPACE = b" \t\r\n"
_CORRECT_IT = "Correct the size or the data."


def decode_gids(data: Node, block: Node, width: int, height: int) -> Gids:
    """Return the tile numbers in a block, which is the layer's `data` itself or one of its chunks."""
    # Only a tree made in memory still has an element for each cell.
    text = ",".join(tile.text("gid", "0") for tile in block.children("tile")) or block.element.text or ""
    encoding = data.choice("encoding", "csv", "base64", strict=True)
    if not text.strip():
        block.warn("there are no tile numbers, so it is taken as empty.")
        return np.zeros((height, width), np.uint32)
    if encoding == "base64":
        return _from_base64(data, block, width, height).reshape(height, width)
    content = text.encode(errors="replace").strip().removesuffix(b",")
    found, count = content.count(b",") + 1, width * height
    if found < count and not data.text("encoding"):  # Tiled lets a run of <tile> elements stop short
        block.warn(f"there are tiles for only {found} of its {count} cells, so the rest are taken as empty.")
        content, found = content + b",0" * (count - found), count
    _check_count(block, found, width, height)
    return _from_csv(block, content, count).reshape(height, width)


def decode_base64(block: Node) -> bytes:
    """Return the bytes, empty if damaged. As in Tiled, padding and stray characters do not matter."""
    try:
        return binascii.a2b_base64((block.element.text or "").encode(errors="replace") + b"==")
    except ValueError:
        return b""


def _from_base64(data: Node, block: Node, width: int, height: int) -> Gids:
    packed, size = decode_base64(block), 4 * width * height
    if not packed:
        raise block.fault("the base64 data is damaged. Restore the file from a backup.")
    content = _unpack(data, block, packed, size + 4)
    if len(content) > size:
        cause = f"the data unpacks to more than its {width} by {height} cells"
        raise block.fault(f"{cause}, and could pass the limit of {MOST_BYTES >> 20} MB. {_CORRECT_IT}")
    _check_count(block, len(content) // 4, width, height)
    return np.frombuffer(content, "<u4")


def _check_count(block: Node, found: int, width: int, height: int) -> None:
    if found != width * height:
        cause = f"there are {found} tile numbers, but {width} by {height} cells need {width * height}."
        raise block.fault(f"{cause} {_CORRECT_IT}")


def _from_csv(block: Node, content: bytes, count: int) -> Gids:
    numbers = _numbers(content)
    if numbers is None:
        content = _tidied(block, content)
        numbers = _numbers(content)
    if numbers is not None and numbers.size == count and numbers.max() <= LARGEST_GID:
        return numbers.astype(np.uint32)
    entries = enumerate((entry.strip(_SPACE) for entry in content.split(b",")), 1)
    wrong = ((n, e) for n, e in entries if not e.isdigit() or len(e) > 10 or int(e) > LARGEST_GID)
    position, entry = next(wrong, (1, content))
    cause = f"entry {position} is {quoted(entry.decode(errors='replace'))}, which is not a tile number."
    raise block.fault(f"{cause} Correct it, or write 0 for no tile.")


def _tidied(block: Node, content: bytes) -> bytes:
    """Return the CSV with plain numbers where other programs write "2", 2.0, null or nothing."""
    content = re.sub(rb'"|\.0+\b', b"", content)
    content, blanks = re.subn(rb"(?<![^,])\s*+(null\s*+)?(?![^,])", b"0", content)
    if blanks:
        block.warn("some tile numbers are blank, so those cells are taken as empty.")
    return content


def _numbers(content: bytes) -> NDArray[np.uint64] | None:
    # numpy would guess at signs and blank entries, so those are ruled out first.
    bare = content.translate(None, _SPACE)
    if bare.translate(None, b"0123456789,") or b",," in b"," + bare + b",":
        return None
    with warnings.catch_warnings(action="error"):  # before 2.3, numpy only warns of what it cannot read
        try:
            return np.fromstring(content, dtype=np.uint64, sep=",")
        except (ValueError, DeprecationWarning):
            return None


def _unpack(data: Node, block: Node, packed: bytes, most: int) -> bytes:
    compression = data.choice("compression", "none", "zlib", "gzip", "zstd", strict=True)
    if compression == "none":
        return packed
    content, ended = _from_zstd(packed, most) if compression == "zstd" else _from_zlib(packed, most)
    if not ended and len(content) < most:
        raise block.fault(f"the {compression} data is damaged. Restore the file from a backup.")
    return content


def _from_zlib(packed: bytes, most: int) -> tuple[bytes, bool]:
    stream = zlib.decompressobj(zlib.MAX_WBITS | 32)  # takes a gzip header too
    try:
        return stream.decompress(packed, most), stream.eof
    except zlib.error:
        return b"", False


def _from_zstd(packed: bytes, most: int) -> tuple[bytes, bool]:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    stream = zstd.ZstdDecompressor()
    try:
        return stream.decompress(packed, most), stream.eof
    except zstd.ZstdError:
        return b"", False
