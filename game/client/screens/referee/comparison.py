"""Before and after, side by side, under the map."""

from pygame import FRect

from game.client.map.map_view import side_colours
from game.client.panels.odds import draw_chart
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.engine.odds import AttackOdds
from game.engine.position import AnyPosition
from game.engine.wording import percent
from game.referee.compare_odds import Difference, chance_of_no_loss, differences, loss_chart

HEIGHT = 176
_LINE, _NAME, _FIGURE, _ROOM = 21, 104, 52, 150
_REASON = style.TextStyle(13, style.DIM)


def draw_comparison(
    canvas: Canvas, rect: FRect, view: AnyPosition, before: AttackOdds, after: AttackOdds
) -> None:
    canvas.panel(rect, style.PANEL)
    canvas.box(FRect(rect.topleft, (rect.width, 1)), style.RULE)
    width = min(rect.width * 0.24, 330)
    for place, (name, odds) in enumerate((("Before", before), ("After", after))):
        column = FRect(rect.right - (2 - place) * (width + 20) + 2, rect.top + 6, width, rect.height - 12)
        _draw_outcome(canvas, column, view, name, odds, 52)
    table = FRect(rect.left + 16, rect.top + 6, rect.width - 2 * (width + 20) - 30, rect.height - 8)
    with canvas.clipped(table.inflate(12, 0)):
        _draw_differences(canvas, table, before, after)


def draw_upright(
    canvas: Canvas, column: FRect, top: float, view: AnyPosition, before: AttackOdds, after: AttackOdds
) -> float:
    """Draw the comparison in a column, which leaves the map the window's whole height."""
    top = _draw_differences(canvas, column.move_to(top=top + 6), before, after)
    for name, odds in (("Before", before), ("After", after)):
        top = _draw_outcome(canvas, column.move_to(top=top + 4), view, name, odds, 26)
    return top


def _draw_differences(canvas: Canvas, table: FRect, before: AttackOdds, after: AttackOdds) -> float:
    title = (after if after.charts else before).title
    canvas.text(title, table.left, table.top + 11, style.STRONG, max_width=table.width)
    for name, x in (("Before", _NAME + _FIGURE), ("After", _NAME + 2 * _FIGURE)):
        canvas.text(name, table.left + x - 8, table.top + 31, style.LABEL, "right")
    top, rows = table.top + 40, differences(before, after)
    if len(rows) > 4:  # too many to show, so those that changed come first
        rows = sorted(rows, key=lambda row: not any(reason.change for reason in row.reasons))
    for row in rows:
        top = _draw_difference(canvas, table, top, row)
    return top


def _draw_difference(canvas: Canvas, table: FRect, top: float, row: Difference) -> float:
    y, changed = top + _LINE / 2, row.before != row.after
    canvas.add(HitArea(FRect(table.left, top, table.width, _LINE), f"{row.name}: {row.before} → {row.after}"))
    name_style = style.TextStyle(14, style.TEXT if changed else style.DIM)
    after_style = style.STRONG.coloured(style.GOLD if changed else style.TEXT)
    canvas.text(row.name, table.left, y, name_style, max_width=_NAME - 4)
    canvas.text(row.before, table.left + _NAME + _FIGURE - 8, y, style.BODY, "right")
    canvas.text(row.after, table.left + _NAME + 2 * _FIGURE - 8, y, after_style, "right")
    start = x = table.left + _NAME + 2 * _FIGURE + 6
    reasons = row.reasons
    if table.right - start < _ROOM:  # only what changed, on a line of its own
        reasons, start, x = tuple(reason for reason in reasons if reason.change), table.left + 10, table.right
    for words, change in reasons:
        width = canvas.width(words, _REASON) + 10
        if x + width > table.right and x > start:
            x, y = start, y + _LINE
        if change == "new":
            canvas.box(FRect(x, y - 9, width, 18), style.GOLD, 9)
        ink = style.INK if change == "new" else style.BAD if change else style.DIM
        canvas.text(words, x + 5, y, _REASON.coloured(ink))
        if change == "gone":
            canvas.box(FRect(x + 3, y, width - 6, 1), style.BAD)
        x += width + 3
    return y + _LINE / 2


def _draw_outcome(
    canvas: Canvas, column: FRect, view: AnyPosition, name: str, odds: AttackOdds, bars: float
) -> float:
    taken = canvas.text(name, column.left, column.top + 11, style.STRONG)
    gold, dim = style.TextStyle(13, style.GOLD, style.BOLD), style.BODY.coloured(style.DIM)
    canvas.text(odds.headline, column.right, column.top + 11, gold, "right", column.width - taken - 8)
    if (chart := loss_chart(odds)) is None:
        return canvas.paragraph(odds.note, column.left, column.top + 30, column.width, dim)
    bottom = draw_chart(canvas, column, column.top + 26, chart, side_colours(view.setup, chart.side), bars)
    figures = {"none": chance_of_no_loss(chart), **odds.figures}
    words = "   ".join(f"{what.capitalize()}: {percent(chance, 1)}" for what, chance in figures.items())
    canvas.text(words, column.left, bottom + 8, style.TextStyle(14), max_width=column.width)
    return bottom + 18
