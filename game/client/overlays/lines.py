"""Sight lines and range bands on the map, in real pixels."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Vector2

from game.board.grid import Cell
from game.board.sight import SightLine
from game.board.terrain_map import TerrainMap
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.map.marks import Shading
from game.client.tiled_render import MapPicture
from game.client.ui import shapes, style
from game.client.ui.shapes import Point
from game.plugin.display import RangeBand
from game.plugin.sight_text import verdict

# For each verdict: the colour, then the dash and the gap in widths of the line.
LOOKS = {
    "clear": ((20, 110, 70), 0.0, 0.0),
    "grazed": ((176, 108, 0), 4.0, 2.2),
    "blocked": (style.DANGER, 1.1, 1.7),
}
_BLOCKER = Shading((226, 50, 44, 70), "crosses", style.faded(style.DANGER, 200))
_BAND = (104, 36, 120)


def draw_stroke(surface: pygame.Surface, start: Point, end: Point, look: str, width: float) -> None:
    """Solid, dashed or dotted, on a pale casing that shows on any ground."""
    colour, dash, gap = LOOKS[look]
    if ends := pygame.FRect(surface.get_clip().inflate(40, 40)).clipline(start, end):
        shapes.stroke(surface, style.PAPER, ends, width + 3)
        for piece in shapes.dashes(ends, dash * width, gap * width) if dash else [list(ends)]:
            shapes.stroke(surface, colour, piece, width)


def draw_line(surface: pygame.Surface, camera: Camera, line: SightLine, width: float) -> None:
    draw_stroke(surface, camera.centre(line.start), camera.centre(line.end), verdict(line), width)


def mark_blockers(surface: pygame.Surface, camera: Camera, line: SightLine, scale: float) -> None:
    """All are hatched, and the first is ringed."""
    blockers = line.blocked_by
    marks.shade(surface, camera, blockers, _BLOCKER)
    marks.border(surface, camera, blockers[:1], style.PAPER, 6 * scale)
    marks.border(surface, camera, blockers[:1], style.DANGER, 3 * scale)


def band_name(band: RangeBand, land: TerrainMap) -> str:
    """Such as "direct 2-8"; or "artillery 9+", when it outruns the board."""
    if band.farthest >= land.board.width + land.board.height:
        return f"{band.name} {band.nearest}+"
    return f"{band.name} {band.nearest}" + f"–{band.farthest}" * (band.farthest > band.nearest)


def _edges(band: RangeBand) -> list[int]:
    """The outer first. A line round the neighbours would crowd them, so a band that starts there has none."""
    return [band.farthest, *[band.nearest - 1] * (band.nearest > 2)]


def draw_bands(
    surface: pygame.Surface,
    camera: Camera,
    land: TerrainMap,
    at: Cell,
    bands: Sequence[RangeBand],
    scale: float,
) -> None:
    for distance in {edge for band in bands for edge in _edges(band)}:
        edges = _rim(camera.art.picture, land, at, distance)
        dashes = (
            (start.lerp(end, 0.15), start.lerp(end, 0.85)) for start, end in edges
        )  # unlike a move's border
        marks.draw_edges(surface, camera, edges, style.PAPER, 4.5 * scale)
        marks.draw_edges(surface, camera, dashes, _BAND, 2.5 * scale)


def name_bands(
    surface: pygame.Surface,
    camera: Camera,
    land: TerrainMap,
    at: Cell,
    bands: Sequence[RangeBand],
    scale: float,
) -> None:
    """Each on its outer edge, or else on its inner one, as nearly above the unit as there is room."""
    room, middle = camera.window.inflate(-190 * scale, -64 * scale), camera.centre(at)

    def spots_on(distance: int) -> list[Vector2]:
        spots = (start.lerp(end, 0.5) for start, end in _on_screen(camera, land, at, distance))
        return [spot for spot in spots if room.collidepoint(spot)]

    names: dict[int, list[str]] = {}  # bands that meet at a line share its label
    for band in bands:
        if distance := next(filter(spots_on, _edges(band)), 0):
            names.setdefault(distance, []).append(band_name(band, land))
    taken: list[Vector2] = []
    for distance, sharing in names.items():
        clear = [
            spot
            for spot in spots_on(distance)
            if all(abs(spot.y - t.y) > 20 * scale or abs(spot.x - t.x) > 160 * scale for t in taken)
        ]
        if clear:
            taken.append(min(clear, key=lambda spot: (round(abs(spot.x - middle.x)), spot.y)))
            marks.label(surface, " / ".join(sharing), taken[-1], round(12 * scale), _BAND, style.WHITE)


def _on_screen(camera: Camera, land: TerrainMap, at: Cell, distance: int) -> list[tuple[Vector2, Vector2]]:
    edges = (
        (camera.to_screen(start), camera.to_screen(end))
        for start, end in _rim(camera.art.picture, land, at, distance)
    )
    return [edge for edge in edges if camera.window.clipline(*edge)]


@lru_cache(maxsize=16)
def _rim(picture: MapPicture, land: TerrainMap, at: Cell, distance: int) -> list[tuple[Vector2, Vector2]]:
    ring = land.board.cells_where(land.board.distances_from(at) == distance)
    return list(
        marks.edges(
            picture, ring, lambda cell: cell not in land.board or land.grid.distance(at, cell) <= distance
        )
    )
