"""A player's choices, drawn on the map."""

from functools import lru_cache

import pygame
from pygame import Vector2

from game.board.board import Board
from game.board.grid import Cell, Mask
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.map.map_view import MapView, side_colours
from game.client.map.marks import Shading
from game.client.map.terrain_layer import SMALLEST_SWATCH
from game.client.overlays import layer
from game.client.screens.battle import target_labels
from game.client.screens.battle.selection import Intent, Selection
from game.client.tiled_render import MapPicture
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.style import Colour
from game.engine.decisions import Option
from game.engine.position import AnyPosition
from game.engine.state import Objective
from game.engine.view import AnyView

_MOST_OUTLINED = 1000  # cells; a deployment zone can be most of a huge map


def rings(selection: Selection) -> dict[str, Colour]:
    """Return the counters' rings. Gold: still wants orders. Red or green: a target. White: selected."""
    found: dict[str, Colour] = {unit.aboard or unit.id: style.GOLD for unit in selection.waiting}
    for option in (option for option in selection.live if option.targets):
        ring = style.DANGER if option.offer.style == "attack" else style.GOOD
        targets = (selection.view.units[command.target] for command in option.commands() if command.target)
        found |= {target.aboard or target.id: ring for target in targets}
    found |= {unit.aboard or unit.id: style.WHITE for unit in (selection.unit, *selection.group) if unit}
    return found


@lru_cache(maxsize=1)
def reach(selection: Selection) -> frozenset[Cell]:
    """Return the cells that a click can choose."""
    return frozenset(
        cell for option in selection.live if not option.disabled_reason for cell in option.cells or ()
    )


@lru_cache(maxsize=1)
def _mask(board: Board, cells: frozenset[Cell]) -> Mask:
    return board.mask_of(cells)


def draw_region(
    surface: pygame.Surface, camera: Camera, view: AnyPosition, side: str, cells: frozenset[Cell]
) -> None:
    """Shade the cells where one of a side's units can go."""
    colours, board = side_colours(view.setup, side), view.setup.board
    dots = Shading((255, 255, 255, 84), "dots", style.faded(colours.dark, 190))
    if len(cells) > _MOST_OUTLINED and camera.cell_size < SMALLEST_SWATCH:
        layer.by_stencil(surface, camera, _mask(board, cells), dots)
        return
    columns, rows = camera.span()
    shown = [cell for cell in cells if cell[0] in columns and cell[1] in rows]
    marks.shade(surface, camera, shown, dots)
    rim = _rim(camera.art.picture.without_art, view, side, cells)
    marks.draw_edges(surface, camera, rim, colours.fill, max(camera.cell_size / 28, 2))


@lru_cache(maxsize=2)
def _rim(
    picture: MapPicture, view: AnyPosition, side: str, cells: frozenset[Cell]
) -> list[tuple[Vector2, Vector2]]:
    """Return a region's border, with no holes for the friends in its midst."""
    board = view.setup.board
    region = cells.union(
        u.cell for u in view.units_on_board(side) if cells.intersection(board.neighbours(u.cell))
    )
    outermost = (cell for cell in region if not region.issuperset(board.grid.neighbours(cell)))
    return list(marks.edges(picture, outermost, region.__contains__))


def draw_reach(canvas: Canvas, camera: Camera, selection: Selection) -> None:
    """Shade where the selected unit can go, and where it could still attack from."""
    surface, view = canvas.surface, selection.view
    draw_region(surface, camera, view, view.side, reach(selection))
    if attack_cells := {cell for option in selection.live for cell in option.offer.attack_cells}:
        marks.shade(surface, camera, attack_cells, Shading(style.faded(style.GOLD, 96)))
        here = {cell for cell in [selection.unit and view.cell_or_none(selection.unit)] if cell}
        colour = side_colours(view.setup, view.side).dark
        marks.border(surface, camera, attack_cells | here, colour, max(camera.cell_size / 40, 1.5))


def draw_placing(canvas: Canvas, map_view: MapView, view: AnyView, option: Option, cell: Cell) -> None:
    """Draw the unit or the flag that a click would put in a cell."""
    if option.unit:
        map_view.draw_ghost(canvas.surface, view, view.units[option.unit], cell, 170)
    else:
        tint = style.faded(side_colours(view.setup, view.side).fill, 130)
        marks.shade(canvas.surface, map_view.camera, {cell}, Shading(tint))
        map_view.draw_flag(canvas.surface, view, Objective(cell, owner=view.side), 200)


def draw_labels(canvas: Canvas, map_view: MapView, selection: Selection, intent: Intent) -> None:
    view, labels = selection.view, dict(selection.labels)
    if intent.command and (label := selection.label_for(intent.command)):
        labels[view.cell_of(view.units[intent.command.target])] = label
    if labels:
        target_labels.draw(canvas, map_view, selection, labels)
