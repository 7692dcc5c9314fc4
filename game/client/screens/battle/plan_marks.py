"""The arrows and ghosts that show a side's orders on the map."""

from collections.abc import Callable, Iterable, Iterator
from time import perf_counter
from typing import NamedTuple

import pygame

from game.board.grid import Cell
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.map.map_view import MapView, side_colours
from game.client.screens.battle.selection import Intent, plans
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.style import Colour
from game.engine.commands import decision_of
from game.engine.decisions import Option
from game.engine.state import Command, Unit
from game.engine.view import AnyView

_JOIN = (46, 120, 82)
_MANY_ORDERS = 48  # past which arrows are copied, and not each drawn
_FOR_NEW_MOVES = 0.002  # seconds of a frame, among so many


class _Move(NamedTuple):
    unit: Unit
    start: Cell | None  # None for a unit that is off the board
    path: tuple[Cell, ...]
    onward: tuple[Cell, ...]  # a march's way on
    is_leap: bool


class _Aim(NamedTuple):
    start: Cell
    end: Cell
    is_attack: bool
    slot: str


def _move_of(view: AnyView, option: Option, order: Command) -> _Move:
    unit, offer = view.units[order.unit], option.offer
    onward = offer.remaining_path(order.cell) if offer.remaining_path and order.cell else ()
    return _Move(unit, view.cell_or_none(unit), order.path, onward, offer.style == "leap")


def _aims_of(view: AnyView, option: Option, order: Command) -> list[_Aim]:
    offer, end = option.offer, view.cell_or_none(view.units[order.target])
    actors = offer.actors(order.target) if offer.actors else [order.unit]
    starts = (view.cell_or_none(view.units[name]) for name in actors)
    return [
        _Aim(start, end, offer.style == "attack", order.slot)
        for start in starts
        if start and end and start != end
    ]


def _bare_marks_of(view: AnyView, order: Command) -> list[_Move | _Aim]:
    """Return the marks that an order alone tells of. With no open decision, there is no option to ask."""
    unit, target = view.units.get(order.unit), view.units.get(order.target)
    if unit is None or (start := view.cell_or_none(unit)) is None:
        return []
    found: list[_Move | _Aim] = [_Move(unit, start, order.path, (), is_leap=False)] if order.path else []
    if target and (end := view.cell_or_none(target)) and end != start:
        found.append(_Aim(start, end, view.setup.are_enemies(unit.side, target.side), order.slot))
    return found


def _marks_of(view: AnyView, order: Command) -> list[_Move | _Aim]:
    if view.step is None:
        return _bare_marks_of(view, order)
    if order.cell and order.unit in view.units and order.cell == view.units[order.unit].at:
        return []  # it has been placed there
    found: list[_Move | _Aim] = []
    for option, accepted in plans(view, [order]):
        if accepted.path:
            found.append(_move_of(view, option, accepted))
        if accepted.target:
            found += _aims_of(view, option, accepted)
    return found


class PlanMarks:
    """Draws a draft. A click changes one order of what may be hundreds, so the others' marks are kept."""

    def __init__(self, map_view: MapView) -> None:
        self._map_view = map_view
        self._view: AnyView | None = None
        self._position: object = None  # all that an order's marks depend on
        self._by_order: dict[Command, list[_Move | _Aim]] = {}
        self._last_frame: tuple[float, set[str]] = 0, set()  # its zoom, and whose moves it drew

    def _marks(self, view: AnyView) -> list[_Move | _Aim]:
        if view is not self._view:
            # A standing order has no path of its own, and finds its way round the others.
            others = None if view.step and decision_of(view).sealed else view.draft
            position = view.land, view.round, view.step, view.units, others
            kept = self._by_order if position == self._position else {}
            self._by_order = {one: kept[one] if one in kept else _marks_of(view, one) for one in view.draft}
            self._view, self._position = view, position
        return [mark for found in self._by_order.values() for mark in found]

    def draw_moves(self, canvas: Canvas, view: AnyView) -> None:
        map_view = self._map_view
        colour, is_in_window = side_colours(view.setup, view.side).fill, _window_test(map_view.camera)
        moves = (mark for mark in self._marks(view) if isinstance(mark, _Move))
        shown = (one for one in moves if is_in_window(one.start or one.path[0], *one.path, *one.onward))
        for move in self._in_time(shown) if len(view.draft) > _MANY_ORDERS else shown:
            map_view.draw_ghost(canvas.surface, view, move.unit, move.path[-1], 110)
            self._draw_move(canvas.surface, view, move, colour)

    def _in_time(self, moves: Iterable[_Move]) -> Iterator[_Move]:
        """Yield the moves that the last frame drew, and as many others as this one has time to draw."""
        camera, (zoom, before), spent = self._map_view.camera, self._last_frame, 0.0
        drawn: set[str] = set()
        self._last_frame = camera.zoom, drawn
        for move in moves:
            is_new, began = zoom != camera.zoom or move.unit.id not in before, perf_counter()
            if is_new and spent > _FOR_NEW_MOVES:
                camera.budget.ran_out = True
                continue
            yield move
            drawn.add(move.unit.id)
            spent += perf_counter() - began if is_new else 0

    def draw_intents(
        self, canvas: Canvas, view: AnyView, moves: Iterable[Intent], has_ghosts: bool = True
    ) -> None:
        """Draw moves that have not been ordered yet."""
        colour = style.blend(side_colours(view.setup, view.side).dark, style.INK, 0.4)
        for option, order, _ in moves:
            if option and order and order.path and order.unit:
                if has_ghosts:
                    self._map_view.draw_ghost(
                        canvas.surface, view, view.units[order.unit], order.path[-1], 170
                    )
                self._draw_move(canvas.surface, view, _move_of(view, option, order), colour)
            elif order and order.cell and has_ghosts:
                marks.border(
                    canvas.surface, self._map_view.camera, {order.cell}, style.GOLD, 4 * canvas.scale
                )

    def draw_aims(self, canvas: Canvas, view: AnyView, intent: Intent) -> None:
        """Draw an arrow to each target. One that is pointed at hides the order that it would replace."""
        camera = self._map_view.camera
        aims = [mark for mark in self._marks(view) if isinstance(mark, _Aim)]
        if intent.option and (order := intent.command) and order.target:
            aims = [*(aim for aim in aims if aim.slot != order.slot), *_aims_of(view, intent.option, order)]
        is_in_window, rim = _window_test(camera), self._map_view.counter_size * 0.38
        for start, end, is_attack, _ in (aim for aim in aims if is_in_window(aim.start, aim.end)):
            heading = (camera.centre(end) - camera.centre(start)).normalize()
            clear = round(rim / max(abs(heading.x), abs(heading.y)), 1)
            colour, is_far = style.DANGER if is_attack else _JOIN, view.grid.distance(start, end) > 1
            self._draw_arrow(
                canvas.surface, view, (start, end), marks.Pen(colour, self._width, is_far, clear)
            )

    @property
    def _width(self) -> float:
        return min(max(self._map_view.camera.cell_size / 11, 3), 12)

    def _draw_move(self, surface: pygame.Surface, view: AnyView, move: _Move, colour: Colour) -> None:
        if move.start is None:
            return
        centre, width, end = self._map_view.camera.centre, self._width, move.path[-1]
        if move.onward:
            self._draw_arrow(surface, view, (end, *move.onward), marks.Pen(colour, width * 0.6, dashed=True))
        if move.is_leap:
            marks.arrow(surface, marks.lob(centre(move.start), centre(end)), colour, width, dashed=True)
        else:
            self._draw_arrow(surface, view, (move.start, *move.path), marks.Pen(colour, width))

    def _draw_arrow(
        self, surface: pygame.Surface, view: AnyView, cells: tuple[Cell, ...], pen: marks.Pen
    ) -> None:
        camera = self._map_view.camera
        if len(view.draft) > _MANY_ORDERS:
            marks.stamp_arrow(surface, camera, cells, pen)
        else:
            pen.draw(surface, [camera.centre(cell) for cell in cells])


def _window_test(camera: Camera) -> Callable[..., bool]:
    """Return a test of whether an arrow through some cells could show in the window."""
    columns, rows = camera.span()

    def is_in_window(*cells: Cell) -> bool:
        if cells[0][0] in columns and cells[0][1] in rows:
            return True
        xs, ys = zip(*cells, strict=True)
        left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
        top -= (right - left + bottom - top) // 4  # for a leap's arc
        is_across = left <= columns.stop and right >= columns.start - 1
        return bool(is_across and top <= rows.stop and bottom >= rows.start - 1)

    return is_in_window
