"""A player's choices and plans, drawn on the map."""

from collections.abc import Callable, Iterable
from functools import lru_cache

import pygame
from pygame import Vector2

from game.board.board import Board
from game.board.grid import Cell, Mask
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.map.map_view import AnyPosition, MapView, side_colours
from game.client.map.marks import Shading
from game.client.map.terrain_layer import SMALLEST_SWATCH
from game.client.overlays import layer
from game.client.screens.battle import target_labels
from game.client.screens.battle.selection import Intent, Selection
from game.client.screens.board.map_pane import AnyView
from game.client.tiled_render import MapPicture
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.style import Colour
from game.engine.decisions import Option
from game.engine.state import Command, Objective

_JOIN = (46, 120, 82)
_MOST_OUTLINED = 1000  # cells; a deployment zone can be most of a huge map
_MANY_ORDERS, _LONGEST_STAMP = 48, 300  # past so many, arrows of up to so many pixels are copied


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


def _window_test(camera: Camera) -> Callable[..., bool]:
    """Return a test of whether an arrow through some cells could show in the window."""
    columns, rows = camera.span()

    def is_in_window(*cells: Cell) -> bool:
        xs, ys = [x for x, _ in cells], [y for _, y in cells]
        left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
        top -= (right - left + bottom - top) // 4  # for a leap's arc
        return (
            left <= columns.stop
            and right >= columns.start - 1
            and top <= rows.stop
            and bottom >= rows.start - 1
        )

    return is_in_window


def draw_under(canvas: Canvas, map_view: MapView, selection: Selection, pointed: Cell | None) -> None:
    surface, camera, view = canvas.surface, map_view.camera, selection.view
    colours = side_colours(view.setup, view.side)
    draw_region(surface, camera, view, view.side, reach(selection))
    if attack_cells := {cell for option in selection.live for cell in option.offer.attack_cells}:
        marks.shade(surface, camera, attack_cells, Shading(style.faded(style.GOLD, 96)))
        here = {cell for cell in [selection.unit and view.cell_or_none(selection.unit)] if cell}
        marks.border(surface, camera, attack_cells | here, colours.dark, max(camera.cell_size / 40, 1.5))
    intent = selection.intent(pointed) if pointed else None
    is_in_window = _window_test(camera)
    for option, order in (plan for plan in selection.plans if plan[1].path):
        start = view.cell_or_none(view.units[order.unit]) or order.path[0]
        is_shown = order.cell != order.path[-1] or is_in_window(start, *order.path)  # a march can go anywhere
        if is_shown and (option.offer.style != "place" or order.cell != view.units[order.unit].at):
            map_view.draw_ghost(surface, view, view.units[order.unit], order.path[-1], 110)
            _draw_move(surface, map_view, view, option, order, colours.fill)
    if pointed and intent and intent.option and intent.option.offer.style == "place":
        if intent.option.unit:
            map_view.draw_ghost(surface, view, view.units[intent.option.unit], pointed, 170)
        else:
            marks.shade(surface, camera, {pointed}, Shading(style.faded(colours.fill, 130)))
            map_view.draw_flag(surface, view, Objective(pointed, owner=view.side), 200)
    elif intent and intent.option and intent.command and intent.command.path and intent.command.unit:
        colour = style.blend(colours.dark, style.INK, 0.4)
        _draw_move(surface, map_view, view, intent.option, intent.command, colour)


def draw_over(canvas: Canvas, map_view: MapView, selection: Selection, pointed: Cell | None) -> None:
    intent = selection.intent(pointed) if pointed else None
    aimed = [(option, order) for option, order in selection.plans if order.target]
    if intent and intent.option and intent.command and intent.command.target:
        aimed = [(option, order) for option, order in aimed if order.slot != intent.command.slot]
        aimed.append((intent.option, intent.command))
    surface, view, camera = canvas.surface, selection.view, map_view.camera
    is_in_window = _window_test(camera)
    arrows = (
        (option, view.units[name], view.units[order.target])
        for option, order in aimed
        for name in (option.offer.actors(order.target) if option.offer.actors else [order.unit])
    )
    for option, unit, target in arrows:
        start, end = view.cell_or_none(unit), view.cell_or_none(target)
        if start is None or end is None or start == end or not is_in_window(start, end):
            continue
        heading = (camera.centre(end) - camera.centre(start)).normalize()
        clear = map_view.counter_size * 0.38 / max(abs(heading.x), abs(heading.y))  # to the counter's rim
        colour = style.DANGER if option.offer.style == "attack" else _JOIN
        far = view.grid.distance(start, end) > 1
        ends = [camera.centre(start), camera.centre(end)]
        marks.arrow(surface, ends, colour, _width(map_view), far, (clear, clear))
    labels = dict(selection.labels)
    if intent and intent.command and (label := selection.label_for(intent.command)):
        labels[view.cell_of(view.units[intent.command.target])] = label
    target_labels.draw(canvas, map_view, selection, labels)


def draw_moves(canvas: Canvas, map_view: MapView, view: AnyView, moves: Iterable[Intent]) -> None:
    """Draw moves that have not been ordered yet, each with a ghost where it would end."""
    colour = style.blend(side_colours(view.setup, view.side).dark, style.INK, 0.4)
    for option, order, _ in moves:
        if option and order and order.path and order.unit:
            map_view.draw_ghost(canvas.surface, view, view.units[order.unit], order.path[-1], 170)
            _draw_move(canvas.surface, map_view, view, option, order, colour)
        elif order and order.cell:
            marks.border(canvas.surface, map_view.camera, {order.cell}, style.GOLD, 4 * canvas.scale)


def _width(map_view: MapView) -> float:
    return min(max(map_view.camera.cell_size / 11, 3), 12)


def _draw_move(
    surface: pygame.Surface,
    map_view: MapView,
    view: AnyPosition,
    option: Option,
    order: Command,
    colour: Colour,
) -> None:
    if (start := view.cell_or_none(unit := view.units[order.unit])) is None:
        return
    centre, width = map_view.camera.centre, _width(map_view)
    if option.offer.remaining_path and order.cell and (onward := option.offer.remaining_path(order.cell)):
        points = [centre(cell) for cell in (order.path[-1], *onward)]
        marks.arrow(surface, points, colour, width * 0.6, dashed=True)
    if option.offer.style == "leap":
        marks.arrow(surface, marks.lob(centre(start), centre(order.path[-1])), colour, width, dashed=True)
    else:
        is_small = len(order.path) * map_view.camera.cell_size <= _LONGEST_STAMP
        draw = (
            marks.stamp_arrow
            if is_small and len(view.state.orders.get(unit.side, ())) > _MANY_ORDERS
            else marks.arrow
        )
        draw(surface, [centre(cell) for cell in (start, *order.path)], colour, width)
