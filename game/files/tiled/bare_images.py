"""An image with nothing but its pixels: no author, place, path or hidden layer."""

from io import BytesIO

from game.errors import BadInput
from game.files.base.disk import read_bytes
from game.files.tiled.art import Image

PNG, JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8"
_PNG_CHUNKS_KEPT = b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND"
_JPEG_NOTES = {*range(0xE1, 0xEE), 0xEF, 0xFE}  # E0 and EE say how its colours are stored
_JPEG_SCAN, _JPEG_END = 0xDA, b"\xff\xd9"


def bare_image(image: Image) -> bytes:
    """Return a PNG or a JPEG with the same pixels. Raises BadInput."""
    data = read_bytes(image.path) if image.content is None else image.content
    if data.startswith(PNG):
        return _bare_png(data)
    return (data.startswith(JPEG) and _bare_jpeg(data)) or _as_png(image, data)


def _bare_png(data: bytes) -> bytes:
    kept, start = [PNG], len(PNG)
    while start < len(data):
        end = start + 12 + int.from_bytes(data[start : start + 4])
        if data[start + 4 : start + 8] in _PNG_CHUNKS_KEPT:
            kept.append(data[start:end])
        start = end
    return b"".join(kept)


def _bare_jpeg(data: bytes) -> bytes | None:
    """Return a JPEG without its notes, or None if it is laid out in an unusual way."""
    kept, start = [JPEG], len(JPEG)
    while start + 4 < len(data) and data[start] == 0xFF and (kind := data[start + 1]) != 0xFF:
        if kind == _JPEG_SCAN:
            return b"".join([*kept, data[start:].partition(_JPEG_END)[0], _JPEG_END])
        end = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        if kind not in _JPEG_NOTES:
            kept.append(data[start:end])
        start = end
    return None


def _as_png(image: Image, data: bytes) -> bytes:
    import pygame  # slow to import. It reads the image for the window too, so the pixels are the same

    try:
        pygame.image.save(pygame.image.load(BytesIO(data), image.path.name), png := BytesIO(), "png")
    except (pygame.error, MemoryError) as error:
        raise BadInput(f"This image cannot be read ({error}). Save it again as a PNG.", image.path) from None
    return _bare_png(png.getvalue())
