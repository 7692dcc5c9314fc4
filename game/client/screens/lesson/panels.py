"""What a lesson draws: its text with the live figures picked out, and the odds in a narrow column."""

from collections.abc import Sequence
from itertools import groupby

from pygame import FRect

from game.client.map.map_view import side_colours
from game.client.map.terrain_sample import terrain_sample
from game.client.panels.cards import draw_heading, draw_rows
from game.client.panels.odds import draw_attack_odds, draw_chart
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.engine.odds import AttackOdds
from game.engine.position import AnyPosition
from game.engine.state import Unit
from game.files.maps.looks import house_looks
from game.lessons.text import TextPiece
from game.plugin.display import CardRow
from game.referee.compare_odds import differences, loss_chart

_WORDS, _FIGURES = style.TextStyle(17, style.INK), style.TextStyle(17, style.DANGER, style.BOLD)
_SWATCH = 76
_PAD, _LEAST_LINES, _MOST_LINES = 8, 3, 7


def _lines(canvas: Canvas, pieces: Sequence[TextPiece], width: float) -> tuple[str, ...]:
    return canvas.lines("".join(piece.text for piece in pieces), width, _FIGURES)  # the wider type


def text_height(canvas: Canvas, pieces: Sequence[TextPiece], width: float) -> float:
    """Return the text strip's height: the same for all but long texts, so that the map stays still."""
    return min(max(len(_lines(canvas, pieces, width)), _LEAST_LINES), _MOST_LINES) * _WORDS.leading + 2 * _PAD


def draw_text(canvas: Canvas, rect: FRect, top: float, pieces: Sequence[TextPiece]) -> float:
    lines = _lines(canvas, pieces, rect.width)
    kinds = (piece.is_figure for piece in pieces for letter in piece.text if not letter.isspace())
    top += max((rect.height - len(lines) * _WORDS.leading) / 2, _PAD)
    for line in lines:
        x, letters = rect.left, [(letter, not letter.isspace() and next(kinds)) for letter in line]
        for is_figure, run in groupby(letters, lambda letter: letter[1]):
            words = "".join(letter for letter, _ in run)
            x += canvas.text(words, x, top + _WORDS.leading / 2, _FIGURES if is_figure else _WORDS)
        top += _WORDS.leading
    return top


def draw_odds(
    canvas: Canvas, column: FRect, top: float, view: AnyPosition, before: AttackOdds, after: AttackOdds
) -> float:
    old, new = loss_chart(before), loss_chart(after)
    if old is None or new is None or (before.sums, old) == (after.sums, new):
        return draw_attack_odds(canvas, column, top, view, after)
    rows = []
    for row in differences(before, after):
        change = f"{row.before} → {row.after}".replace("–", "none")
        reasons = ", ".join(reason.words for reason in row.reasons if reason.change != "gone")
        rows.append(CardRow(row.name, row.after if row.before == row.after else change, reasons))
    top = draw_rows(canvas, column, draw_heading(canvas, column, top, after.title), rows) + 6
    for title, chart in (("Before", old), ("After", new)):
        colours = side_colours(view.setup, chart.side)
        top = draw_chart(canvas, column, top, chart._replace(title=title), colours, 44)
    return top


def draw_ground(canvas: Canvas, column: FRect, top: float, view: AnyPosition, unit: Unit) -> float:
    """Draw the terrain that a unit's counter hides."""
    if (cell := view.cell_or_none(unit)) is None:
        return top
    stack, left = view.land.board[cell], column.left + _SWATCH + 8
    swatch = terrain_sample(
        stack,
        ((1, 1),),
        view.land.board.theme,
        round(_SWATCH * canvas.scale),
        tuple(house_looks(view.land.table).items()),
    )
    canvas.picture(swatch, (column.left - 6 + _SWATCH / 2, top + _SWATCH / 2))
    canvas.text(f"Under {unit.name}", left, top + 22, style.SMALL, max_width=column.right - left)
    end = canvas.paragraph(" + ".join(stack.terrain), left, top + 34, column.right - left, style.HEADING)
    return max(end, top + _SWATCH) + 6
