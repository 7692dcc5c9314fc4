"""Writes a small PNG. Printed art needs few shades, and with few it packs best unfiltered."""

import struct
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


def write_png(pixels: NDArray[np.uint8], path: Path) -> None:
    """Save rows of RGBA, with each channel rounded by about as much as the eye would miss."""
    height, width, _ = pixels.shape
    rows = np.pad(_rounded(pixels).reshape(height, -1), ((0, 0), (1, 0)))
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0),
        b"IDAT" + zlib.compress(rows.tobytes(), 9),
        b"IEND",
    )
    body = (struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(body))


def _rounded(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    colour, alpha = pixels[..., :3].astype(np.int16), pixels[..., 3:].astype(np.int16)
    # An error in colour shows less where the ink is thin, and on the soft edge of a line.
    green = colour[..., 1:2]
    edge = np.zeros(green.shape, bool)
    for axis in (0, 1):
        edge |= (abs(green - np.roll(green, 1, axis)) > 6) & (abs(green - np.roll(green, -1, axis)) > 6)
    step = np.where(edge | (alpha <= 200), np.int16(12), np.int16(4))
    rounded = np.dstack([(colour + step // 2) // step * step, (alpha + 2) // 5 * 5])
    return rounded.clip(0, 255).astype(np.uint8)
