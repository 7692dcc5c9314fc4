"""Laying out a rule page: where each word goes, for one width."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.client.rulebook.pages import Block, Words
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.style import TextStyle

_BODY, _IN_TABLE = TextStyle(16, style.blend(style.TEXT, style.DIM, 0.25)), TextStyle(14.5)
_HEADINGS = {"title": style.TITLE._replace(size=26), "heading": style.HEADING.coloured(style.GOLD)}
_INDENT, _PAD, _PROSE_WIDTH = 26, 8, 820


class PlacedWord(NamedTuple):
    text: str
    x: float
    y: float
    style: TextStyle


class PlacedBlock(NamedTuple):
    block: Block
    rect: FRect
    pieces: list[PlacedWord]


def lay_out_page(canvas: Canvas, blocks: Sequence[Block], width: float) -> list[PlacedBlock]:
    """Return each block with its place, measured from the page's top left."""
    placed, top, widths = [], 0.0, list[float]()
    for block in blocks:
        top += {"title": 0, "heading": 22, "row": 0, "item": 5}.get(block.kind, 10)
        if block.kind == "head row":
            widths = _column_widths(canvas, block.table, width)
        if block.table:
            across, padding, pieces = sum(widths), 4, _row(canvas, block, widths, top)
        else:
            across, padding = min(width, _PROSE_WIDTH), 0
            pieces = _prose(canvas, block, across, top)
        bottom = max((one.y + one.style.leading / 2 for one in pieces), default=top) + padding
        placed.append(PlacedBlock(block, FRect(0, top, across, bottom - top), pieces))
        top = bottom
    return placed


def _prose(canvas: Canvas, block: Block, width: float, top: float) -> list[PlacedWord]:
    if block.kind == "code":
        ink = _IN_TABLE.coloured(style.GOOD)
        lines = canvas.lines(block.texts[0], width - _INDENT, ink)
        return [PlacedWord(line, _INDENT, top + (n + 0.5) * ink.leading, ink) for n, line in enumerate(lines)]
    text_style, left = _HEADINGS.get(block.kind, _BODY), _INDENT if block.marker else 0
    marker = [PlacedWord(block.marker, 6, top + text_style.leading / 2, text_style)] if block.marker else []
    return marker + _flow(canvas, block.cells[0], FRect(left, top, width - left, 0), text_style)


def _row(canvas: Canvas, block: Block, widths: Sequence[float], top: float) -> list[PlacedWord]:
    text_style = style.LABEL._replace(size=13) if block.kind == "head row" else _IN_TABLE
    left, pieces = 0.0, []
    for cell, width in zip(block.cells, widths, strict=True):
        pieces += _flow(canvas, cell, FRect(left + _PAD, top + 4, width - _PAD, 0), text_style)
        left += width
    return pieces


def _column_widths(canvas: Canvas, table: Sequence[Block], width: float) -> list[float]:
    """Give each column room for its longest word, and share the rest by what it needs for one line."""
    columns = list(zip(*(row.texts for row in table), strict=True))
    bold = _IN_TABLE._replace(face=style.BOLD)
    least = [
        max(canvas.width(word, bold) for text in one for word in text.split() or [""]) + _PAD + 2
        for one in columns
    ]
    most = [max(canvas.width(text, bold) for text in one) + 3 * _PAD for one in columns]
    wanted = [(high - low) ** 0.7 for low, high in zip(least, most, strict=True)]
    share = max(width - sum(least), 0) / sum(wanted)
    if sum(most) <= width:
        return most
    return [low + share * want for low, want in zip(least, wanted, strict=True)]


def _flow(canvas: Canvas, words: Words, room: FRect, text_style: TextStyle) -> list[PlacedWord]:
    looks = {
        "plain": text_style,
        "strong": text_style._replace(face=style.BOLD, colour=style.TEXT),
        "code": text_style.coloured(style.GOOD),
    }
    pieces: list[PlacedWord] = []
    x, y = room.left, room.top + text_style.leading / 2
    joined = 0  # the first of the pieces that have no space between them
    for run in words:
        ink = looks[run.look].coloured(style.GOLD) if run.text.startswith("Ruling") else looks[run.look]
        for word in re.findall(r"\S+\s*|\s+", run.text):
            pieces.append(PlacedWord(word, x, y, ink))
            shift = pieces[joined].x - room.left
            if shift and x + canvas.width(word.rstrip(), ink) > room.right:
                x, y = x - shift, y + text_style.leading
                pieces[joined:] = [one._replace(x=one.x - shift, y=y) for one in pieces[joined:]]
            x, joined = x + canvas.width(word, ink), len(pieces) if word[-1].isspace() else joined
    return pieces
