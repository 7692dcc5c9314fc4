"""A side's orders on the map, while it waits for the table or for the other players."""

from game.client.map import marks
from game.client.map.map_view import MapView, side_colours
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.engine.view import AnyView


def draw_given_orders(map_view: MapView, view: AnyView, canvas: Canvas, over_counters: bool) -> None:
    """Draw moves under the counters, and over them an arrow to each target. It needs no open decision."""
    surface, centre, width = canvas.surface, map_view.camera.centre, 4 * canvas.scale
    own = side_colours(view.setup, view.side).fill
    for order in view.draft:
        unit, target = view.units.get(order.unit), view.units.get(order.target)
        if unit is None or (start := view.cell_or_none(unit)) is None:
            continue
        if order.path and not over_counters:
            map_view.draw_ghost(surface, view, unit, order.path[-1], 110)
            marks.arrow(surface, [centre(cell) for cell in (start, *order.path)], own, width)
        elif over_counters and target and (end := view.cell_or_none(target)) and end != start:
            colour = style.DANGER if view.setup.are_enemies(unit.side, target.side) else own
            clear = map_view.counter_size * 0.4
            marks.arrow(surface, [centre(start), centre(end)], colour, width, True, (clear, clear))
