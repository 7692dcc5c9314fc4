"""Where on the map the keys put the pointer."""

from typing import TYPE_CHECKING

from game.board.grid import Cell
from game.client.ui import style
from game.client.ui.shapes import Point

if TYPE_CHECKING:
    from game.client.screens.board.screen import BoardScreen


def cell_beside(screen: "BoardScreen", way: tuple[int, int]) -> Point | None:
    """From the pointed cell, or else from the selected unit. With neither, it is the middle one."""
    board, unit = screen.setup.board, screen.shown.units.get(screen.selected)
    here = screen.camera.cell_at(screen.app.pointer) or (unit and screen.shown.cell_or_none(unit))
    if here is None:
        return _in_view(screen, screen.camera.cell_at(screen.camera.window.center) or (board.left, board.top))
    there = here[0] + way[0], here[1] + way[1]
    return _in_view(screen, there if there in board else here)


def next_counter(screen: "BoardScreen", way: int) -> Point | None:
    """Those that are ringed as targets come first, then the other enemies, each nearest first."""
    view, rings = screen.shown, screen.rings()
    unit, pointed = view.units.get(screen.selected), screen.camera.cell_at(screen.app.pointer)
    side, start = unit.side if unit else view.side, (unit and view.cell_or_none(unit)) or (0, 0)

    def order(cell: Cell) -> tuple[bool, bool, int]:
        one = view.occupants[cell]
        is_target = rings.get(one.id) in (style.DANGER, style.GOOD)
        return not is_target, (one.side == side) == bool(unit), view.grid.distance(start, cell)

    if not (cells := sorted(view.occupants, key=order)):
        return None
    return _in_view(
        screen,
        cells[(cells.index(pointed) + way) % len(cells) if way and pointed and pointed in cells else 0],
    )


def _in_view(screen: "BoardScreen", cell: Cell) -> Point:
    """Also out from under whatever floats over the map."""
    screen.camera.bring_into_view(cell)
    point = screen.camera.centre(cell) / screen.app.scale
    if any(spot.rect.collidepoint(point) for spot in screen.app.hit_areas):
        screen.camera.look_at(screen.table.art.picture.centre(cell))
    return screen.camera.centre(cell)
