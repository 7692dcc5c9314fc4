"""Where on the map the keys put the pointer."""

from game.board.grid import Cell
from game.client.screens.board.map_pane import MapPane
from game.client.ui import style
from game.client.ui.shapes import Point
from game.client.ui.style import Colour


def cell_beside(pane: MapPane, way: tuple[int, int]) -> Point | None:
    """Return the next cell from the pointed one or the selected unit; with neither, the middle one."""
    board, unit = pane.view.setup.board, pane.selected_unit
    here = pane.camera.cell_at(pane.app.pointer) or (pane.view.cell_or_none(unit) if unit else None)
    if here is None:
        return _in_view(pane, pane.camera.cell_at(pane.camera.window.center) or (board.left, board.top))
    there = here[0] + way[0], here[1] + way[1]
    return _in_view(pane, there if there in board else here)


def next_counter(pane: MapPane, rings: dict[str, Colour], way: int) -> Point | None:
    """Return the next counter's place: ringed targets first, then other enemies, each nearest first."""
    view = pane.view
    unit, pointed = view.units.get(pane.selected), pane.camera.cell_at(pane.app.pointer)
    side, start = unit.side if unit else view.side, (unit and view.cell_or_none(unit)) or (0, 0)

    def order(cell: Cell) -> tuple[bool, bool, int]:
        one = view.occupants[cell]
        is_target = rings.get(one.id) in (style.DANGER, style.GOOD)
        is_friend = not view.setup.are_enemies(one.side, side)
        return not is_target, is_friend == bool(unit), view.grid.distance(start, cell)

    if not (cells := sorted(view.occupants, key=order)):
        return None
    place = cells.index(pointed) + way if way and pointed and pointed in cells else 0
    return _in_view(pane, cells[place % len(cells)])


def _in_view(pane: MapPane, cell: Cell) -> Point:
    """Bring a cell into view, and out from under whatever floats over the map. Return its centre."""
    pane.camera.bring_into_view(cell)
    point = pane.camera.centre(cell) / pane.app.scale
    if any(area.rect.collidepoint(point) for area in pane.app.hit_areas):
        pane.camera.look_at(pane.map_view.art.picture.centre(cell))
    return pane.camera.centre(cell)
