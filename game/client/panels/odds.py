"""An attack before the dice: every modifier, and a chart of each side's losses."""

from math import ceil

from pygame import FRect

from game.client.map.map_view import side_colours
from game.client.panels.cards import NAME_WIDTH, draw_heading, draw_rows
from game.client.panels.rule_links import cite
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.engine.odds import AttackOdds, ModifiedValue, OddsChart
from game.engine.position import AnyPosition
from game.engine.wording import percent
from game.plugin.display import CardRow

_TALL_BARS, _LOW_BARS, _MOST_BARS = 38, 18, 13
_FIGURE = style.TextStyle(11, style.TEXT)


def draw_attack_odds(canvas: Canvas, column: FRect, top: float, view: AnyPosition, odds: AttackOdds) -> float:
    top = draw_heading(canvas, column, top, odds.title)
    if odds.headline:
        pill = FRect(column.left, top, min(canvas.width(odds.headline, style.STRONG) + 18, column.width), 23)
        canvas.box(pill, style.GOLD, 11)
        canvas.text(odds.headline, *pill.center, style.STRONG.coloured(style.INK), "centre", pill.width - 8)
        top += 28
    for part in odds.sums:
        top = _draw_sum(canvas, column, top, view.setup.rules.name, part)
    rows = [CardRow(name.capitalize(), percent(chance, 1)) for name, chance in odds.figures.items()]
    top = draw_rows(canvas, column, top, rows) + 4
    bars_height = _LOW_BARS if len(odds.charts) > 2 else _TALL_BARS  # so that all fit the smallest window
    for chart in odds.charts:
        top = draw_chart(canvas, column, top, chart, side_colours(view.setup, chart.side), bars_height)
    return canvas.paragraph(odds.note, column.left, top, column.width, style.SMALL) + 8


def _draw_sum(canvas: Canvas, column: FRect, top: float, rules: str, part: ModifiedValue) -> float:
    """Draw a value like a row of a card, with each modifier a link to its rule."""
    left, y = column.left + NAME_WIDTH, top + 10
    taken = canvas.text(part.name, column.left, y, style.TextStyle(14, style.DIM), max_width=NAME_WIDTH - 6)
    cite(canvas, FRect(column.left, y - 8, taken, 17), rules, part.name)
    x = left + canvas.text(part.written, left, y, style.STRONG) + 8
    figures = part.figures() if part.reasons() else []
    for place, (reason, value) in enumerate(figures, 1):
        words = f"{reason} {value}"
        if x + canvas.width(words, style.SMALL) > column.right:
            x, y = left, y + style.SMALL.leading + 1
        taken = canvas.text(words, x, y + 0.5, style.SMALL, max_width=column.right - x)
        cite(canvas, FRect(x, y - 8, taken, 17), rules, reason, part.name)
        x += taken + canvas.text(", " if place < len(figures) else "", x + taken, y + 0.5, style.SMALL)
    return y + 11


def _bars(chart: OddsChart) -> list[tuple[str, float]]:
    """Return each bar's name and chance. Numbers run from 0, in bands if there are too many."""
    numbers = {result: chance for result, chance in chart.odds.items() if isinstance(result, int)}
    if not numbers:
        return [(str(result), chance) for result, chance in chart.odds.items()]
    band = ceil(max(numbers) / (_MOST_BARS - 1)) or 1
    bars = [("0", numbers.get(0, 0.0))]
    for low in range(1, max(numbers) + 1, band):
        name = f"{low}+" if band > 1 else str(low)
        bars.append((name, sum(numbers.get(n, 0.0) for n in range(low, low + band))))
    return bars


def draw_chart(
    canvas: Canvas,
    column: FRect,
    top: float,
    chart: OddsChart,
    colours: style.SideColours,
    bars_height: float,
) -> float:
    well = FRect(column.left - 6, top, column.width + 12, bars_height + 58)
    canvas.box(well, style.WELL, 6)
    average = "" if chart.average is None else f"{chart.average:.2f} on average"
    taken = canvas.text(average, column.right, top + 13, style.TextStyle(13, style.TEXT, style.BOLD), "right")
    title_style = style.TextStyle(13, colours.text, style.BOLD)
    canvas.text(chart.title, column.left, top + 13, title_style, max_width=column.width - taken - 6)
    bars = _bars(chart)
    width, floor = min(column.width / len(bars), 62), well.bottom - 19
    tallest = max(chance for _, chance in bars)
    for place, (name, chance) in enumerate(bars):
        middle = column.left + (place + 0.5) * width
        height = max(bars_height * chance / tallest, 1) if chance else 0
        fill = style.FAINT if name == "0" else colours.fill
        canvas.box(FRect(middle - width / 2 + 2, floor - height, width - 4, height), fill, 2)
        figure = percent(chance) if width > 26 else percent(chance).removesuffix("%")
        canvas.text(figure if chance else "", middle, floor - height - 7, _FIGURE, "centre")
        canvas.text(name, middle, floor + 9, style.LABEL, "centre", width)
        hover = FRect(middle - width / 2, top + 22, width, well.height - 22)
        canvas.add(HitArea(hover, tip=f"{name}: {percent(chance, 2)}"))
    return well.bottom + 6
