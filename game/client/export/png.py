"""Pictures of a board for files and for the menu. Needs no display."""

from io import BytesIO
from typing import Literal

import pygame
from pygame.math import clamp

from game.client.map.art import BoardArt
from game.client.map.map_view import MapView
from game.engine.position import AnyPosition
from game.errors import BadInput

_SMALL_CELL, _LARGE_CELL, _MARGIN = 40, 80, 32
_USUAL_SIDE, _LONGEST_SIDE = 3000, 6000
_MOST_PIXELS = 2**28


def preview(
    position: AnyPosition,
    size: tuple[int, int],
    margin: int = 0,
    grid_lines: bool = False,
    art: BoardArt | None = None,
) -> pygame.Surface:
    """Return the whole board with its counters, as large as fits. A margin holds the coordinates."""
    image = pygame.Surface(size)
    map_view = MapView(position.setup, image.get_rect(), margin, grid_lines, art)
    with map_view.drawing(image, position):
        map_view.draw_counters(image, position)
        if margin:
            map_view.draw_coordinates(image, margin / 26)
    shown = map_view.camera.board_rect.inflate(2 * margin, 2 * margin)
    return image.subsurface(shown.clip(image.get_rect())).copy()


def board_image(position: AnyPosition, bare: bool = False, art: BoardArt | None = None) -> pygame.Surface:
    art = art or BoardArt(position.setup)
    if bare:
        art.follow(position.land)
        width, height = art.picture.size
        if width * height > _MOST_PIXELS:
            raise BadInput(f"At {width} by {height} pixels the picture is too large. Leave out --bare.")
        return art.picture.draw(pygame.Rect(0, 0, width, height))
    cell, side = min(art.picture.cell_size), max(art.bounds.size)
    zoom = min(clamp(_USUAL_SIDE / side, _SMALL_CELL / cell, _LARGE_CELL / cell), _LONGEST_SIDE / side)
    size = round(art.bounds.width * zoom) + 2 * _MARGIN, round(art.bounds.height * zoom) + 2 * _MARGIN
    return preview(position, size, _MARGIN, grid_lines=True, art=art)


def png_bytes(image: pygame.Surface) -> bytes:
    from PIL import Image  # slow to import, but it writes a large PNG several times faster than pygame

    file = BytesIO()
    mode: Literal["RGBA", "RGB"] = "RGBA" if image.get_flags() & pygame.SRCALPHA else "RGB"
    Image.frombytes(mode, image.size, pygame.image.tobytes(image, mode)).save(file, "PNG", compress_level=1)
    return file.getvalue()
