"""Decoded images, kept across pictures because maps share tilesets."""

from io import BytesIO

import pygame

from game.client.tiled_render.surface_cache import SurfaceCache
from game.client.tiled_render.surfaces import MOST_PIXELS, blank
from game.errors import BadInput
from game.files.base.disk import MOST_BYTES
from game.files.tiled.art import Image
from game.files.tiled.images import is_missing, real_size

_SHEETS = SurfaceCache(most_pixels=2**26)


def load_sheet(image: Image) -> pygame.Surface:
    """The image, premultiplied. It is shared, so never draw on it."""
    if is_missing(image):
        raise BadInput("This image is missing. Put it back, or mend the link in Tiled.", image.path)
    try:
        return _SHEETS.get(_identity(image), lambda: _decode(image))
    except (pygame.error, OSError, MemoryError) as error:
        raise BadInput(f"This image cannot be read ({error}). Save it again as a PNG.", image.path) from None


def _identity(image: Image) -> tuple[Image, int, int]:
    """The same for any path to one file, and different once the file has been edited."""
    if image.content is not None:
        return image, 0, 0
    status = image.path.stat()
    if status.st_size > MOST_BYTES:
        raise BadInput(f"This image is over the limit of {MOST_BYTES >> 20} MB. Scale it down.", image.path)
    return Image(image.path.resolve(), image.clear), status.st_mtime_ns, status.st_size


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
    """What convert_alpha gives, but without the display that it needs."""
    sheet = blank(loaded.size)
    if loaded.get_bitsize() == 32 and loaded.get_flags() & pygame.SRCALPHA:
        sheet.get_buffer().write(pygame.image.tobytes(loaded, "BGRA"))  # far quicker than blending
    else:
        sheet.blit(loaded, (0, 0))
    return sheet


def _check_size(image: Image, size: tuple[int, int]) -> None:
    if size[0] * size[1] > MOST_PIXELS:
        cause = (
            f"{size[0]} by {size[1]} is over the limit of {MOST_PIXELS:,} pixels in an image. Scale it down."
        )
        raise BadInput(cause, image.path)
