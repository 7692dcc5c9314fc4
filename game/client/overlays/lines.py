"""Sight lines and range bands on the map, in real pixels."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Vector2

from game.board.board import Board
from game.board.grid import Cell
from game.board.sight import SightLine
from game.board.terrain_map import TerrainMap
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.map.marks import Shading
from game.client.tiled_render import MapPicture
from game.client.ui import shapes, style
from game.client.ui.canvas import Canvas
from game.client.ui.shapes import Point
from game.plugin.display import RangeBand
from game.plugin.sight_text import sight_verdict

# For each verdict: the colour, then the dash and the gap in widths of the line.
LOOKS = {
    "clear": ((20, 110, 70), 0.0, 0.0),
    "grazed": ((176, 108, 0), 4.0, 2.2),
    "blocked": (style.DANGER, 1.1, 1.7),
}
_BLOCKER = Shading((226, 50, 44, 70), "crosses", style.faded(style.DANGER, 200))
_BAND = (104, 36, 120)


def draw_stroke(surface: pygame.Surface, start: Point, end: Point, look: str, width: float) -> None:
    """Draw a solid, dashed or dotted line, on a pale casing that shows on any ground."""
    colour, dash, gap = LOOKS[look]
    if ends := pygame.FRect(surface.get_clip().inflate(40, 40)).clipline(start, end):
        shapes.stroke(surface, style.PAPER, ends, width + 3)
        for piece in shapes.dashes(ends, dash * width, gap * width) if dash else [list(ends)]:
            shapes.stroke(surface, colour, piece, width)


def draw_line(surface: pygame.Surface, camera: Camera, line: SightLine, width: float) -> None:
    draw_stroke(surface, camera.centre(line.start), camera.centre(line.end), sight_verdict(line), width)


def mark_blockers(surface: pygame.Surface, camera: Camera, line: SightLine, scale: float) -> None:
    """Hatch every cell that blocks a line, and ring the first."""
    blockers = line.blocked_by
    marks.shade(surface, camera, blockers, _BLOCKER)
    marks.border(surface, camera, blockers[:1], style.PAPER, 6 * scale)
    marks.border(surface, camera, blockers[:1], style.DANGER, 3 * scale)


def band_name(band: RangeBand, land: TerrainMap) -> str:
    """Return a label such as "direct 2-8", or "artillery 9+" when the band outruns the board."""
    if band.farthest >= land.board.width + land.board.height:
        return f"{band.name} {band.nearest}+"
    far = f"–{band.farthest}" if band.farthest > band.nearest else ""
    return f"{band.name} {band.nearest}{far}"


def _edges(band: RangeBand) -> list[int]:
    """Return the distances to outline, outer first. One round the neighbours would crowd them."""
    return [band.farthest, band.nearest - 1] if band.nearest > 2 else [band.farthest]


def draw_bands(
    canvas: Canvas, camera: Camera, land: TerrainMap, at: Cell, bands: Sequence[RangeBand]
) -> None:
    for distance in {edge for band in bands for edge in _edges(band)}:
        edges = _rim(camera.art.picture.without_art, land.board, at, distance)
        # Dashed, unlike the border of a move.
        dashes = ((start.lerp(end, 0.15), start.lerp(end, 0.85)) for start, end in edges)
        marks.draw_edges(canvas.surface, camera, edges, style.PAPER, 4.5 * canvas.scale)
        marks.draw_edges(canvas.surface, camera, dashes, _BAND, 2.5 * canvas.scale)


def name_bands(
    canvas: Canvas,
    camera: Camera,
    land: TerrainMap,
    at: Cell,
    bands: Sequence[RangeBand],
    counters: Iterable[Cell],
    labels: Iterable[Rect],
) -> None:
    """Label each band on its outer or else its inner edge, and never over another label.

    If it can, it keeps clear of counters and above the unit.
    """
    scale = canvas.scale
    room, middle = camera.window.inflate(-190 * scale, -64 * scale), camera.centre(at)

    def places_on(distance: int) -> list[Vector2]:
        rim = _rim(camera.art.picture.without_art, land.board, at, distance)
        places = (camera.to_screen(start.lerp(end, 0.5)) for start, end in rim)
        return [place for place in places if room.collidepoint(place)]

    names: dict[int, list[str]] = {}  # bands that meet at a line share its label
    for band in bands:
        if distance := next(filter(places_on, _edges(band)), 0):
            names.setdefault(distance, []).append(band_name(band, land))
    taken, pixels = list(labels), round(12 * scale)
    reach = FRect(0, 0, camera.cell_size + 90 * scale, camera.cell_size + 16 * scale)
    columns, rows = camera.span()
    shown = (cell for cell in counters if cell[0] in columns and cell[1] in rows)
    crowded = [reach.move_to(center=camera.centre(cell)) for cell in shown] if names else []

    def demerits(place: Rect) -> tuple[bool, int, int]:
        is_crowded = FRect(place.center, (1, 1)).collidelist(crowded) >= 0
        return is_crowded, round(abs(place.centerx - middle.x)), place.centery

    for distance, sharing in names.items():
        text, in_sight = " / ".join(sharing), camera.label_room
        rect = marks.label_rect(text, (0, 0), pixels)
        places = (rect.move_to(center=centre).clamp(in_sight) for centre in places_on(distance))
        if clear := [place for place in places if place.inflate(4, 4).collidelist(taken) < 0]:
            taken.append(min(clear, key=demerits))
            marks.label(canvas.surface, text, taken[-1].center, pixels, _BAND, style.WHITE)


@lru_cache(maxsize=16)
def _rim(picture: MapPicture, board: Board, at: Cell, distance: int) -> list[tuple[Vector2, Vector2]]:
    ring = board.cells_where(board.distances_from(at) == distance)

    def inside(cell: Cell) -> bool:
        return cell not in board or board.grid.distance(at, cell) <= distance

    return list(marks.edges(picture, ring, inside))
