"""The picture of a simulation: who won, how long it took, what was lost, and where. Needs no display."""

from collections import Counter
from collections.abc import Mapping
from math import sqrt
from typing import Any

import pygame
from pygame import FRect, Vector2

from game.client.map.map_view import MapView
from game.client.map.side_looks import side_look, side_mark
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.engine.setup import Setup
from game.engine.state import REFEREE
from game.engine.view import view_of
from game.engine.wording import counted, percent
from game.plugin.ruleset import rules_of
from game.simulate.results import Results

_SIZE, _SCALE, _PAD, _COLUMN = (1280, 800), 1.5, 20, 400
_UNITS_LISTED, _OUTCOMES_LISTED, _MOST_BARS = 16, 4, 24
_WIN_ROW, _OUTCOME_ROW, _LEAST_LOSS_ROW = 40, 18, 13


def results_chart(results: Results, players: Mapping[str, str], seed: int) -> pygame.Surface:
    canvas = Canvas(pygame.Surface([round(length * _SCALE) for length in _SIZE]), _SCALE)
    setup, (width, height) = results.scenario.setup, _SIZE
    canvas.box(canvas.rect, style.TABLE)
    facts = f"{counted(results.games, 'game')} · seed {seed}"
    taken = canvas.text(facts, width - _PAD, 40, style.TextStyle(16, style.DIM), "right")
    canvas.text(setup.title, _PAD, 36, style.TITLE, max_width=width - taken - 3 * _PAD)
    outcomes = min(len(results.outcomes), _OUTCOMES_LISTED)
    wins = FRect(_PAD, 68, _COLUMN, 52 + _WIN_ROW * (len(setup.teams) + 1) + _OUTCOME_ROW * outcomes)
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
    """Draw a bar for each team and one for draws, and list the commonest named outcomes."""
    setup = results.scenario.setup
    for number, side in enumerate((*(sides[0] for sides in setup.teams.values()), None)):
        colours = side_look(setup, side).colours
        top, (low, high) = rect.top + _WIN_ROW * number, results.interval(side)
        figures = f"{percent(results.share(side))}  ({low:.0%} to {high:.0%})"
        taken = canvas.text(figures, rect.right, top + 8, style.BODY, "right")
        name = _team_label(setup, side, players) if side else "Draw"
        ink = style.STRONG.coloured(colours.text)
        canvas.text(name, rect.left, top + 8, ink, max_width=rect.width - taken - 10)
        track = FRect(rect.left, top + 20, rect.width, 12)
        _bar(canvas, track, results.share(side), colours.fill)
        left, right = (track.left + (track.width - 2) * end for end in (low, high))
        canvas.box(FRect(left, track.centery - 1, right - left, 2), style.TEXT)
        for x in (left, right):
            canvas.box(FRect(x, track.top + 1, 2, 10), style.TEXT)
    top = rect.top + _WIN_ROW * (len(setup.teams) + 1) + 8
    for outcome, games in Counter(results.outcomes).most_common(_OUTCOMES_LISTED):
        taken = canvas.text(percent(games / results.games), rect.right, top, style.SMALL, "right")
        canvas.text(f"Outcome: {outcome}", rect.left, top, style.SMALL, max_width=rect.width - taken - 10)
        top += _OUTCOME_ROW


def _team_label(setup: Setup[Any, Any], side: str, players: Mapping[str, str]) -> str:
    """Return a side's name, or its team's if it has allies, and who plays it."""
    sides, team = setup.allies(side), setup.team_of(side)
    team_name = setup.name_of(team) if team in sides else team
    name = setup.name_of(side) if len(sides) == 1 else f"Team {team_name}"
    return f"{name} ({', '.join(dict.fromkeys(players[one] for one in sides))})"


def _draw_losses(canvas: Canvas, rect: FRect, results: Results) -> None:
    setup, top = results.scenario.setup, rect.top + 10
    armies = [[u for u in results.scenario.start.units.values() if u.side == side] for side in setup.side_ids]

    def rows_with(listed: int) -> float:
        return sum(min(len(army), listed + 1 if listed else 0) + 1.5 for army in armies) - 0.5

    # With many sides there is room for fewer of each one's units, or for none.
    fitting = (n for n in range(_UNITS_LISTED, 0, -1) if rows_with(n) * _LEAST_LOSS_ROW <= rect.height)
    listed = next(fitting, 0)
    step = min(rect.height / rows_with(listed), 30)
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
        worst_first = sorted(army, key=lambda unit: -results.unit_loss(unit.id))
        shown = army if listed and len(army) <= listed + 1 else worst_first[:listed]
        for unit in shown:
            lost, strength = results.unit_loss(unit.id), setup.rules.mechanics.strength(unit)
            row(unit.name, lost, strength, percent(results.fell(unit.id)), words, colours.fill)
            top += step
        if 0 < len(shown) < len(army):
            rest = f"and {len(army) - listed} that lost no more"
            canvas.text(rest, rect.left, top, words.coloured(style.DIM))
            top += step
        top += step / 2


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
            map_view.draw_flag(image, start, objective)
        map_view.draw_coordinates(image, _SCALE * 0.9)
    size, most = max(map_view.camera.cell_size, 16), max(results.falls.values(), default=1)
    marked = Canvas(image)
    for (cell, side), count in sorted(results.falls.items(), key=lambda fall: -fall[1]):
        look, centre = side_look(setup, side), map_view.camera.centre(cell)
        sharing = [other for other in setup.side_ids if (cell, other) in results.falls]
        if len(sharing) > 1:
            centre += Vector2(-0.2 * size, 0).rotate(360 * sharing.index(side) / len(sharing))
        radius = max(size * 0.44 * sqrt(count / most), 3)
        marked.picture(side_mark(look, round(2 * radius)), (centre.x, centre.y))
        if radius >= 9:
            figure = style.TextStyle(min(radius * 1.15, 22), look.colours.ink, style.BOLD)
            marked.text(str(count), centre.x, centre.y, figure, "centre")
    canvas.picture(image, rect.center)
