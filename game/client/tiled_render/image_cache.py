"""Decoded images, kept across pictures because maps share tilesets."""

from io import BytesIO
from threading import Condition

import pygame
from cachetools import cached

from game.client.tiled_render.surfaces import MOST_PIXELS, blank, surface_cache
from game.errors import BadInput
from game.files.base.disk import MOST_BYTES
from game.files.tiled.art import Image
from game.files.tiled.images import is_missing, real_size


def load_sheet(image: Image) -> pygame.Surface:
    """Return the image, premultiplied. It is shared, so never draw on it."""
    if is_missing(image):
        raise BadInput("This image is missing. Put it back, or mend the link in Tiled.", image.path)
    try:
        return _decode(image)
    except (pygame.error, OSError, MemoryError) as error:
        raise BadInput(f"This image cannot be read ({error}). Save it again as a PNG.", image.path) from None


def _identity(image: Image) -> tuple[Image, int, int]:
    """Return a key that is the same for any path to one file, and changes when the file is edited."""
    if image.content is not None:
        return image, 0, 0
    status = image.path.stat()
    if status.st_size > MOST_BYTES:
        raise BadInput(f"This image is over the limit of {MOST_BYTES >> 20} MB. Scale it down.", image.path)
    return Image(image.path.resolve(), image.clear), status.st_mtime_ns, status.st_size


@cached(surface_cache(2**26), key=_identity, condition=Condition())
def _decode(image: Image) -> pygame.Surface:
    _check_size(image, real_size(image) or (0, 0))
    loaded = pygame.image.load(image.path if image.content is None else BytesIO(image.content))
    _check_size(image, loaded.size)
    sheet = _converted(loaded)
    if image.clear:
        pixels = pygame.surfarray.pixels2d(sheet)
        pixels[pixels == sheet.map_rgb(image.clear) & 0xFFFFFFFF] = 0
        del pixels
    sheet.premul_alpha_ip()
    return sheet


def _converted(loaded: pygame.Surface) -> pygame.Surface:
    """Return what convert_alpha would, without the display that it needs."""
    sheet = blank(loaded.size)
    if loaded.get_bitsize() == 32 and loaded.get_flags() & pygame.SRCALPHA:
        sheet.get_buffer().write(pygame.image.tobytes(loaded, "BGRA"))  # far quicker than blending
    else:
        sheet.blit(loaded, (0, 0))
    return sheet


def _check_size(image: Image, size: tuple[int, int]) -> None:
    if size[0] * size[1] > MOST_PIXELS:
        cause = f"{size[0]} by {size[1]} is over the limit of {MOST_PIXELS:,} pixels in an image."
        raise BadInput(f"{cause} Scale it down.", image.path)
