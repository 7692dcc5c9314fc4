"""A player's choices and plans, drawn on the map."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Vector2

from game.board.board import Board
from game.board.grid import Cell
from game.board.viewshed import Mask
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.map.map_view import AnyPosition, MapView, side_colours
from game.client.map.marks import Shading
from game.client.overlays import layer
from game.client.screens.battle.selection import Selection
from game.client.tiled_render import MapPicture
from game.client.ui import style
from game.client.ui.shapes import Point
from game.client.ui.style import Colour
from game.client.ui.text import width_of
from game.engine.decisions import Option
from game.engine.state import Command, Objective

_JOIN = (46, 120, 82)
_MOST_OUTLINED = 1000  # cells; a deployment zone can be most of a huge map


def rings(hand: Selection) -> dict[str, Colour]:
    """Gold: still wants orders. Red or green: can be clicked. White: selected."""
    found: dict[str, Colour] = {unit.aboard or unit.id: style.GOLD for unit in hand.waiting}
    for option in (option for option in hand.live if option.targets):
        ring = style.DANGER if option.offer.style == "attack" else style.GOOD
        targets = (hand.view.units[command.target] for command in option.commands() if command.target)
        found |= {target.aboard or target.id: ring for target in targets}
    if hand.unit is not None:
        found[hand.unit.aboard or hand.unit.id] = style.WHITE
    return found


@lru_cache(maxsize=1)
def _choosable(hand: Selection) -> frozenset[Cell]:
    return frozenset(
        cell for option in hand.live if not option.disabled_reason for cell in option.cells or ()
    )


@lru_cache(maxsize=1)
def _mask(board: Board, cells: frozenset[Cell]) -> Mask:
    return board.mask_of(cells)


def draw_region(
    surface: pygame.Surface, camera: Camera, view: AnyPosition, side: str, cells: frozenset[Cell]
) -> None:
    """Where one of a side's units can go."""
    colours, board = side_colours(view.setup, side), view.setup.board
    dots = Shading((255, 255, 255, 84), "dots", style.faded(colours.dark, 190))
    if len(cells) > _MOST_OUTLINED and camera.cell_size < layer.SMALLEST_SWATCH:
        layer.by_stencil(surface, camera, _mask(board, cells), dots)
        return
    columns, rows = camera.span()
    shown = [cell for cell in cells if cell[0] in columns and cell[1] in rows]
    marks.shade(surface, camera, shown, dots)
    rim = _rim(camera.art.picture, view, side, cells)
    marks.draw_edges(surface, camera, rim, colours.fill, max(camera.cell_size / 28, 2))


@lru_cache(maxsize=2)
def _rim(
    picture: MapPicture, view: AnyPosition, side: str, cells: frozenset[Cell]
) -> list[tuple[Vector2, Vector2]]:
    """Friends in the midst of the region leave no holes in its border."""
    board = view.setup.board
    region = cells.union(
        u.cell for u in view.units_on_board(side) if cells.intersection(board.neighbours(u.cell))
    )
    outermost = (cell for cell in region if not region.issuperset(board.grid.neighbours(cell)))
    return list(marks.edges(picture, outermost, region.__contains__))


def draw_under(surface: pygame.Surface, table: MapView, hand: Selection, pointed: Cell | None) -> None:
    colours, camera = side_colours(hand.view.setup, hand.view.side), table.camera
    draw_region(surface, camera, hand.view, hand.view.side, _choosable(hand))
    if inner := {cell for option in hand.live for cell in option.offer.attack_cells}:
        marks.shade(surface, camera, inner, Shading(style.faded(style.GOLD, 96)))
        here = {cell for cell in [hand.unit and hand.view.cell_or_none(hand.unit)] if cell}
        marks.border(surface, camera, inner | here, colours.dark, max(camera.cell_size / 40, 1.5))
    intent = hand.intent(pointed) if pointed else None
    for option, order in hand.plans:
        if order.path:
            table.draw_ghost(surface, hand.view, hand.view.units[order.unit], order.path[-1], 110)
            _draw_move(surface, table, hand, option, order, colours.fill)
    if pointed and intent and intent.option and intent.option.offer.style == "place":
        if intent.option.unit:
            table.draw_ghost(surface, hand.view, hand.view.units[intent.option.unit], pointed, 170)
        else:
            marks.shade(surface, camera, {pointed}, Shading(style.faded(colours.fill, 130)))
            table.draw_flag(surface, hand.view.setup, Objective(pointed, owner=hand.view.side), 200)
    elif intent and intent.option and intent.command and intent.command.path and intent.command.unit:
        _draw_move(
            surface, table, hand, intent.option, intent.command, style.blend(colours.dark, style.INK, 0.4)
        )


def draw_over(
    surface: pygame.Surface, table: MapView, hand: Selection, pointed: Cell | None, scale: float
) -> None:
    intent = hand.intent(pointed) if pointed else None
    aimed = [(option, order) for option, order in hand.plans if order.target]
    if intent and intent.option and intent.command and intent.command.target:
        aimed = [pair for pair in aimed if pair[1].slot != intent.command.slot] + [
            (intent.option, intent.command)
        ]
    view, camera, headlines = hand.view, table.camera, {}
    arrows = (
        (option, view.units[name], view.units[order.target])
        for option, order in aimed
        for name in (option.offer.actors(order.target) if option.offer.actors else [order.unit])
    )
    for option, unit, target in arrows:
        start, end = view.cell_or_none(unit), view.cell_or_none(target)
        if start is None or end is None or start == end:
            continue
        heading = (camera.centre(end) - camera.centre(start)).normalize()
        clear = table.counter_size * 0.38 / max(abs(heading.x), abs(heading.y))  # to the chit's rim
        colour = style.DANGER if option.offer.style == "attack" else _JOIN
        far = view.grid.distance(start, end) > 1
        marks.arrow(
            surface, [camera.centre(start), camera.centre(end)], colour, _width(table), far, (clear, clear)
        )
        if (forecast := hand.forecast(unit, target)) and forecast.headline:
            headlines[end] = forecast.headline
    for cell, headline in headlines.items():
        pixels = round(13 * scale)
        size = width_of(headline, style.BOLD, pixels) + pixels, 1.5 * pixels
        marks.label(
            surface, headline, _clear_spot(table, view.occupants, cell, size), pixels, style.GOLD, style.INK
        )


def _clear_spot(table: MapView, occupied: Iterable[Cell], cell: Cell, size: Point) -> Point:
    """Where a label beside a counter covers the fewest others."""
    camera, chit = table.camera, pygame.FRect(0, 0, table.counter_size, table.counter_size)
    counters = [chit.move_to(center=camera.centre(other)) for other in occupied]
    middle, label = camera.centre(cell), pygame.FRect((0, 0), size)
    across, down = (chit.width + label.width) / 2 + 5, (chit.height + label.height) / 2 + 5
    offsets = [(0, down), (0, -down), (across, 0), (-across, 0), (across, down), (-across, -down)]
    offsets += [(0, down + camera.cell_size), (0, -down - camera.cell_size)]  # beyond those who surround it
    spots = [label.move_to(center=middle + offset) for offset in offsets]
    return min(spots, key=lambda spot: len(spot.collidelistall(counters))).center


def _width(table: MapView) -> float:
    return min(max(table.camera.cell_size / 11, 3), 12)


def _draw_move(
    surface: pygame.Surface, table: MapView, hand: Selection, option: Option, order: Command, colour: Colour
) -> None:
    start, centre, width = (
        hand.view.cell_or_none(hand.view.units[order.unit]),
        table.camera.centre,
        _width(table),
    )
    if start is None:
        return
    if option.offer.remaining_path and order.cell and (onward := option.offer.remaining_path(order.cell)):
        marks.arrow(
            surface, [centre(cell) for cell in (order.path[-1], *onward)], colour, width * 0.6, dashed=True
        )
    if option.offer.style == "leap":
        marks.arrow(surface, marks.lob(centre(start), centre(order.path[-1])), colour, width, dashed=True)
    else:
        marks.arrow(surface, [centre(cell) for cell in (start, *order.path)], colour, width)
