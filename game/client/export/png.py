"""Pictures of a board for files and for the menu. Needs no display."""

from io import BytesIO

import pygame

from game.client.map.art import BoardArt
from game.client.map.map_view import AnyPosition, MapView
from game.errors import BadInput

_CELL, _MARGIN, _LONGEST_SIDE = 80, 32, 6000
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


def board_image(position: AnyPosition, bare: bool = False) -> pygame.Surface:
    art = BoardArt(position.setup)
    if bare:
        art.follow(position.land.board)
        width, height = art.picture.size
        if width * height > _MOST_PIXELS:
            raise BadInput(f"At {width} by {height} pixels the picture is too large. Leave out --bare.")
        return art.picture.draw(pygame.Rect(0, 0, width, height))
    zoom = min(_CELL / min(art.picture.cell_size), _LONGEST_SIDE / max(art.bounds.size))
    size = round(art.bounds.width * zoom) + 2 * _MARGIN, round(art.bounds.height * zoom) + 2 * _MARGIN
    return preview(position, size, _MARGIN, grid_lines=True)


def png_bytes(image: pygame.Surface) -> bytes:
    file = BytesIO()
    pygame.image.save(image, file, "board.png")
    return file.getvalue()
