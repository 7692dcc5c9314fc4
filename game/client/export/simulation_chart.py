"""The picture of a simulation: who won, how long it took, what was lost, and where. Needs no display."""

from collections import Counter
from collections.abc import Mapping
from math import sqrt

import pygame
from pygame import FRect

from game.client.map.map_view import MapView
from game.client.map.side_looks import side_look, side_mark
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.engine.state import REFEREE
from game.engine.view import view_of
from game.engine.wording import counted, percent
from game.plugin.ruleset import rules_of
from game.simulate.results import Results

_SIZE, _SCALE, _PAD, _COLUMN = (1280, 800), 1.5, 20, 400
_UNITS_LISTED, _MOST_BARS = 16, 24


def results_chart(results: Results, players: Mapping[str, str], seed: int) -> pygame.Surface:
    canvas = Canvas(pygame.Surface([round(length * _SCALE) for length in _SIZE]), _SCALE)
    setup, (width, height) = results.scenario.setup, _SIZE
    canvas.box(canvas.rect, style.TABLE)
    facts = f"{counted(results.games, 'game')} · seed {seed}"
    taken = canvas.text(facts, width - _PAD, 40, style.TextStyle(16, style.DIM), "right")
    canvas.text(setup.title, _PAD, 36, style.TITLE, max_width=width - taken - 3 * _PAD)
    wins = FRect(_PAD, 68, _COLUMN, 172)
    losses = FRect(_PAD, wins.bottom + 12, _COLUMN, height - wins.bottom - 12 - _PAD)
    lengths = FRect(wins.right + 12, height - _PAD - 132, width - wins.right - 12 - _PAD, 132)
    board = FRect(lengths.left, wins.top, lengths.width, lengths.top - wins.top - 12)
    _draw_wins(canvas, _panel(canvas, wins, "Wins", "with 95% intervals"), results, players)
    lost = f"Mean {rules_of(setup).presentation.strength_name} lost"
    _draw_losses(canvas, _panel(canvas, losses, lost, "falls in"), results)
    mean = f"mean {results.mean_length:.1f}"
    _draw_lengths(canvas, _panel(canvas, lengths, "Games by their last round", mean), results)
    fallen = f"{counted(sum(results.falls.values()), 'unit')} in all; the faint counters show the start"
    _draw_falls(canvas, _panel(canvas, board, "Where units fall", fallen), results)
    return canvas.surface


def _panel(canvas: Canvas, rect: FRect, title: str, remark: str) -> FRect:
    canvas.box(rect, style.PANEL, 10)
    canvas.text(title, rect.left + 16, rect.top + 21, style.STRONG._replace(size=17))
    canvas.text(remark, rect.right - 16, rect.top + 22, style.SMALL, "right")
    return FRect(rect.left + 16, rect.top + 42, rect.width - 32, rect.height - 54)


def _bar(canvas: Canvas, rect: FRect, share: float, colour: style.Colour) -> None:
    canvas.box(rect, style.WELL)
    if share > 0:
        canvas.box(FRect(rect.topleft, (max(rect.width * min(share, 1), 1), rect.height)), colour)


def _draw_wins(canvas: Canvas, rect: FRect, results: Results, players: Mapping[str, str]) -> None:
    setup = results.scenario.setup
    for number, side in enumerate((*setup.side_ids, None)):
        colours = side_look(setup, side).colours
        top, (low, high) = rect.top + 40 * number, results.interval(side)
        figures = f"{percent(results.share(side))}  ({low:.0%} to {high:.0%})"
        taken = canvas.text(figures, rect.right, top + 8, style.BODY, "right")
        name = f"{setup.name_of(side)} ({players[side]})" if side else "Draw"
        ink = style.STRONG.coloured(colours.text)
        canvas.text(name, rect.left, top + 8, ink, max_width=rect.width - taken - 10)
        track = FRect(rect.left, top + 20, rect.width, 12)
        _bar(canvas, track, results.share(side), colours.fill)
        left, right = (track.left + (track.width - 2) * end for end in (low, high))
        canvas.box(FRect(left, track.centery - 1, right - left, 2), style.TEXT)
        for x in (left, right):
            canvas.box(FRect(x, track.top + 1, 2, 10), style.TEXT)


def _draw_losses(canvas: Canvas, rect: FRect, results: Results) -> None:
    setup, top = results.scenario.setup, rect.top + 10
    armies = [[u for u in results.scenario.start.units.values() if u.side == side] for side in setup.side_ids]
    step = min(rect.height / (sum(min(len(army), _UNITS_LISTED + 1) for army in armies) + 2.5), 30)
    words = style.TextStyle(min(step - 1, 14))

    def row(name: str, lost: float, of: float, fell: str, ink: style.TextStyle, colour: style.Colour) -> None:
        canvas.text(name, rect.left, top, ink, max_width=140)
        _bar(canvas, FRect(rect.left + 146, top - 4, 96, 8), lost / max(of, 1), colour)
        canvas.text(f"{lost:.1f} of {of:.0f}", rect.right - 46, top, ink.coloured(style.TEXT), "right")
        canvas.text(fell, rect.right, top, ink.coloured(style.DIM), "right")

    for side, army in zip(setup.sides, armies, strict=True):
        colours = side_look(setup, side.id).colours
        heading = words._replace(colour=colours.text, face=style.BOLD)
        row(side.name, results.side_loss(side.id), results.side_strength(side.id), "", heading, colours.text)
        top += step
        if unlisted := max(len(army) - _UNITS_LISTED, 0):
            army.sort(key=lambda unit: -results.unit_loss(unit.id))
        for unit in army[:_UNITS_LISTED]:
            lost, strength = results.unit_loss(unit.id), setup.rules.mechanics.strength(unit)
            row(unit.name, lost, strength, percent(results.fell(unit.id)), words, colours.fill)
            top += step
        if unlisted:
            canvas.text(f"and {unlisted} that lost no more", rect.left, top, words.coloured(style.DIM))
        top += step * (1.5 if unlisted else 0.5)


def _draw_lengths(canvas: Canvas, rect: FRect, results: Results) -> None:
    last = max(results.lengths)
    each = -(-last // _MOST_BARS) or 1  # rounds to a bar
    bars = Counter[int]()
    for rounds, games in results.lengths.items():
        bars[max(rounds - 1, 0) // each] += games
    width = rect.width / (max(bars) + 1)
    for place in range(max(bars) + 1):
        middle = rect.left + width * (place + 0.5)
        height = (rect.height - 32) * bars[place] / max(bars.values())
        bar = FRect(0, 0, min(width - 4, 56), max(height, 1)).move_to(midbottom=(middle, rect.bottom - 16))
        canvas.box(bar, style.GOLD if bars[place] else style.RULE)
        canvas.text(str(bars[place] or ""), middle, bar.top - 9, style.TextStyle(12), "centre")
        label = f"≤{(place + 1) * each}" if each > 1 else str(place + 1)
        canvas.text(label, middle, rect.bottom - 5, style.LABEL, "centre")


def _draw_falls(canvas: Canvas, rect: FRect, results: Results) -> None:
    """Draw a mark for each side's falls in a cell, its area in proportion to their number."""
    setup, image = results.scenario.setup, pygame.Surface(canvas.pixels(rect).size)
    start = view_of(setup, results.scenario.start, REFEREE)
    map_view = MapView(setup, image.get_rect(), 22 * _SCALE)
    with map_view.drawing(image, start):
        for cell, unit in start.occupants.items():
            map_view.draw_ghost(image, start, unit, cell, 80)
        for objective in start.state.objectives:
            map_view.draw_flag(image, setup, objective)
        map_view.draw_coordinates(image, _SCALE * 0.9)
    size, most = max(map_view.camera.cell_size, 16), max(results.falls.values(), default=1)
    marked = Canvas(image)
    for (cell, side), count in sorted(results.falls.items(), key=lambda fall: -fall[1]):
        number, shared = (
            setup.side_ids.index(side),
            any((cell, other) in results.falls for other in setup.side_ids if other != side),
        )
        centre = map_view.camera.centre(cell)
        centre.x += size * 0.2 * (2 * number - 1) if shared else 0
        radius = max(size * 0.44 * sqrt(count / most), 3)
        marked.picture(side_mark(side_look(setup, side), round(2 * radius)), (centre.x, centre.y))
        if radius >= 9:
            figure = style.TextStyle(min(radius * 1.15, 22), style.WHITE, style.BOLD)
            marked.text(str(count), centre.x, centre.y, figure, "centre")
    canvas.picture(image, rect.center)
