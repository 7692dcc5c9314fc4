"""The rules sheet: two columns, in the largest type that keeps them to one page."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pygame import FRect

from game.client.export.pdf.lettering import width_of
from game.client.export.pdf.pages import (
    BODY,
    FAINT,
    STRONG,
    TINT,
    Pages,
    leading,
    shortened,
    wrapped,
)
from game.client.ui.style import INK
from game.engine.position import AnyPosition
from game.files.scenario.writer import house_rules_of
from game.plugin.rules_sheet import SheetChart, SheetRule, SheetSection, plain_sheet
from game.plugin.ruleset import rules_of

_SIZES = [size / 4 for size in range(42, 23, -1)]  # of type, in points
_SMALLEST_WHOLE = 8.5  # under which a section may break between columns
_GUTTER, _CELL_PAD = 18, 6


class _SheetBlock(NamedTuple):
    """Something that is never split between columns."""

    height: float
    draw: Callable[[Pages, float, float], None]  # given its left and top


def print_rules_sheet(pages: Pages, position: AnyPosition) -> None:
    """Print the sheet. Only one that is too long at the smallest size runs on to a second page."""
    rules = rules_of(position.setup)
    own = rules.presentation.rules_sheet
    sections = own(position) if own else plain_sheet(position, rules.presentation.primer)
    pages.new_page("Rules sheet")
    note = "with this battle's house rules worked in" if house_rules_of(position.setup) else ""
    pages.heading(f"Rules sheet · {rules.title}", note)
    top, width = pages.y, (pages.body.width - _GUTTER) / 2
    tries = [(size, True) for size in _SIZES if size >= _SMALLEST_WHOLE] + [(size, False) for size in _SIZES]
    for size, keep_whole in tries:
        laid_out = [_blocks(section, size, width) for section in sections]
        runs = laid_out if keep_whole else [[block] for blocks in laid_out for block in blocks]
        columns = _in_columns(runs, pages.body.bottom - top)
        if len(columns) <= 2:
            break
    for number, column in enumerate(columns):
        if number and number % 2 == 0:
            pages.new_page()
        y = top
        for block in column:
            block.draw(pages, pages.body.left + number % 2 * (width + _GUTTER), y)
            y += block.height


def _in_columns(runs: Sequence[Sequence[_SheetBlock]], height: float) -> list[list[_SheetBlock]]:
    """Return the blocks of each column. A run stays in one, unless it is taller than that."""
    columns, filled = [list[_SheetBlock]()], 0.0
    for run in runs:
        for number, block in enumerate(run):
            needed = block.height if number else sum(one.height for one in run)
            if filled and filled + needed > height:
                columns.append([])
                filled = 0
            columns[-1].append(block)
            filled += block.height
    return columns


def _blocks(section: SheetSection, size: float, width: float) -> list[_SheetBlock]:
    first, *rest = (
        _chart(part, size - 0.5, width) if isinstance(part, SheetChart) else _paragraph(part, size, width)
        for part in section.parts or [""]
    )
    return [_headed(section.heading, first, size, width), *rest]


def _headed(heading: str, first: _SheetBlock, size: float, width: float) -> _SheetBlock:
    style = STRONG._replace(size=size + 2)
    drop = size * 0.5 + leading(style) + 3

    def draw(pages: Pages, left: float, top: float) -> None:
        pages.text(heading, left, top + size * 0.5, style, max_width=width)
        pages.line([(left, top + drop - 2.5), (left + width, top + drop - 2.5)], INK, 0.5)
        first.draw(pages, left, top + drop)

    return _SheetBlock(drop + first.height, draw)


def _paragraph(part: str | SheetRule, size: float, width: float) -> _SheetBlock:
    name, text = part if isinstance(part, SheetRule) else ("", part)
    plain, bold = BODY._replace(size=size), STRONG._replace(size=size)
    name = shortened(name, bold, width * 0.7)
    indent = width_of(f"{name} ", bold) if name else 0
    text = " ".join(text.split())
    first = (wrapped(text, plain, width - indent) or [""])[0]
    rest = wrapped(text[len(first) :], plain, width)

    def draw(pages: Pages, left: float, top: float) -> None:
        pages.text(name, left, top, bold)
        pages.text(first, left + indent, top, plain)
        pages.lines(rest, left, top + leading(plain), plain)

    return _SheetBlock((len(rest) + 1) * leading(plain) + size * 0.3, draw)


def _chart(chart: SheetChart, size: float, width: float) -> _SheetBlock:
    """Lay out a table across the column. One that is too wide gets smaller type, and then wrapped cells."""

    def needs(at: float) -> list[float]:
        style = STRONG._replace(size=at)
        columns = zip_longest(*chart.rows, fillvalue="")
        widest = [min(max(width_of(cell, style) for cell in cells), width) for cells in columns]
        figure = max((need for need in widest if need < 2 * at), default=0)  # columns of figures are alike
        return [max(need, figure) + _CELL_PAD for need in widest]

    size = next((at for at in (size, size * 0.92) if sum(needs(at)) <= width), size * 0.84)
    widths = [need * width / sum(needs(size)) for need in needs(size)]
    styles = [(BODY if number else STRONG)._replace(size=size) for number in range(len(chart.rows))]
    rows = [
        [wrapped(cell, style, room - 2, 4) for cell, room in zip(row, widths, strict=False)]
        for row, style in zip(chart.rows, styles, strict=True)
    ]
    heights = [max([1, *map(len, row)]) * size * 1.25 + 1.5 for row in rows]

    def draw(pages: Pages, left: float, top: float) -> None:
        pages.box(FRect(left, top, width, sum(heights[:1])), TINT)
        for row, style, height in zip(rows, styles, heights, strict=True):
            for column, lines in enumerate(row):
                pages.lines(lines, left + 2 + sum(widths[:column]), top + 0.5, style)
            top += height
            pages.line([(left, top), (left + width, top)], FAINT, 0.3)

    return _SheetBlock(sum(heights) + size * 0.6, draw)
