"""A player's choices and plans, drawn on the map."""

import pygame

from game.board.grid import Cell
from game.client.battle.hand import Hand
from game.client.map import marks
from game.client.map.marks import Shading
from game.client.map.table import Table, side_colours
from game.client.ui import style
from game.client.ui.style import Colour
from game.engine.options import Option
from game.engine.state import Command

_JOIN = (46, 120, 82)


def rings(hand: Hand) -> dict[str, Colour]:
    """Gold: still wants orders. Red or green: can be clicked. White: selected."""
    found: dict[str, Colour] = {unit.id: style.GOLD for unit in hand.waiting}
    for option in hand.live:
        ring = style.DANGER if option.style == "attack" else style.GOOD
        found |= {command.target: ring for command in option.commands() if command.target}
    if hand.unit is not None:
        found[hand.unit.aboard or hand.unit.id] = style.WHITE
    return found


def draw_under(surface: pygame.Surface, table: Table, hand: Hand, pointed: Cell | None) -> None:
    colours, camera = side_colours(hand.view.setup, hand.view.side), table.camera
    cells = {cell for option in hand.live if not option.barred for cell in option.cells or ()}
    if cells:
        marks.shade(
            surface, camera, cells, Shading((255, 255, 255, 84), "dots", style.faded(colours.dark, 190))
        )
        here = {cell for cell in [hand.unit and hand.unit.at] if cell}
        marks.border(surface, camera, cells | here, colours.chit, max(camera.cell_size / 28, 2))
    intent = hand.intent(pointed) if pointed else None
    for option, order in hand.plans:
        if order.path:
            table.draw_ghost(surface, hand.view, hand.view.units[order.unit], order.path[-1], 110)
            _draw_move(surface, table, hand, option, order, colours.chit)
    if intent and intent.option and intent.command and intent.command.path and intent.command.unit:
        _draw_move(
            surface, table, hand, intent.option, intent.command, style.blend(colours.dark, style.INK, 0.4)
        )


def draw_over(surface: pygame.Surface, table: Table, hand: Hand, pointed: Cell | None, scale: float) -> None:
    intent = hand.intent(pointed) if pointed else None
    aimed = [(option, order) for option, order in hand.plans if order.target]
    if intent and intent.option and intent.command and intent.command.target:
        aimed = [pair for pair in aimed if pair[1].slot != intent.command.slot] + [
            (intent.option, intent.command)
        ]
    view, camera, headlines = hand.view, table.camera, {}
    for option, order in aimed:
        unit, target = view.units[order.unit], view.units[order.target]
        start, end = view.whereabouts(unit), view.whereabouts(target)
        if start is None or end is None or start == end:
            continue
        clear, colour = table.counter_size * 0.36, style.DANGER if option.style == "attack" else _JOIN
        far = view.grid.distance(start, end) > 1
        marks.arrow(
            surface, [camera.centre(start), camera.centre(end)], colour, _width(table), far, (clear, clear)
        )
        if (forecast := hand.forecast(unit, target)) and forecast.headline:
            headlines[end] = forecast.headline
    for cell, headline in headlines.items():
        centre = camera.centre(cell) + (0, table.counter_size * 0.5 + 11 * scale)  # noqa: RUF005 - a vector
        marks.label(surface, headline, centre, round(13 * scale), style.GOLD, style.INK)


def _width(table: Table) -> float:
    return min(max(table.camera.cell_size / 11, 3), 12)


def _draw_move(
    surface: pygame.Surface, table: Table, hand: Hand, option: Option, order: Command, colour: Colour
) -> None:
    start, centre, width = (
        hand.view.whereabouts(hand.view.units[order.unit]),
        table.camera.centre,
        _width(table),
    )
    if start is None:
        return
    if option.onward and order.cell and (onward := option.onward(order.cell)):
        marks.arrow(
            surface, [centre(cell) for cell in (order.path[-1], *onward)], colour, width * 0.6, dashed=True
        )
    if option.style == "leap":
        marks.arrow(surface, marks.lob(centre(start), centre(order.path[-1])), colour, width, dashed=True)
    else:
        marks.arrow(surface, [centre(cell) for cell in (start, *order.path)], colour, width)
