"""The roster card, on paper: each figure with its working, and what the last change did to it."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from game.client.map.counters import CounterName, counter_image
from game.client.map.designations import designations
from game.client.map.side_looks import DEFAULT_LOOKS
from game.client.screens.force_builder.document import ForceDocument
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.engine.wording import counted, signed
from game.plugin.display import CardRow
from game.rules.mercenary.formations import Element, Force, differences
from game.rules.mercenary.points import price_of
from game.rules.mercenary.presentation.panels import fresh_counter
from game.rules.mercenary.tables import reached

_PAD, _NAMES = 16, 84
_PENCIL = (104, 98, 88)
_FIGURE, _WORKING = style.TextStyle(16, style.INK, style.BOLD), style.TextStyle(13, _PENCIL)
_MARKER = style.blend(style.PAPER, style.GOLD, 0.6)
CardLine = tuple[CardRow, str | None]  # with a note, perhaps empty, if it has just changed


def _rows(document: ForceDocument, force: Force, element: Element) -> dict[tuple[str, str, int], CardRow]:
    """Return a card's rows, each under a key that stays the same when its figure changes."""
    rows = element.rows()
    if roster := element.roster:
        checks = signed(reached(document.tables.morale.modifier, roster.morale))
        at = next(place for place, row in enumerate(rows) if row.name == "Morale")
        rows[at] = rows[at]._replace(detail=f"{rows[at].detail}; checks at {checks}")
        detail = "the best of its leaders" if element.parts else ""
        rows.append(CardRow("Tactics", signed(roster.tactics), detail))
    rows.append(CardRow("Points", f"{price_of(force, element, document.tables):,}"))
    keyed, seen = {}, Counter[str]()
    for row in rows:
        seen[row.name] += 1
        key = (row.name, row.value.split()[0], 0) if row.name == "Trait" else (row.name, "", seen[row.name])
        keyed[key] = row
    return keyed


def card_lines(document: ForceDocument) -> list[CardLine]:
    element, *others = document.selection.elements
    if others:
        return [(row, None) for row in _together(document.selection.elements)]
    then = document.before if element.id in document.before.elements else document.force
    earlier = then.elements[element.id]
    now, before = _rows(document, document.force, element), _rows(document, then, earlier)
    comparable = bool(element.roster and earlier.roster)
    lines: list[CardLine] = []
    for key, row in now.items():
        old = before.get(key)
        if old is None:
            lines.append((row, "new" if comparable and row.value != "none" else ""))
        elif old.value != row.value:
            lines.append((row, f"was {old.value}"))
        else:
            lines.append((row, None if old == row else ""))
    lost = [row.value for key, row in before.items() if key not in now and comparable and row.value != "none"]
    return [*lines, (CardRow("Lost", ", ".join(lost)), "")] if lost else lines


def _together(elements: Sequence[Element]) -> list[CardRow]:
    size = CardRow("Size", f"{sum(element.size for element in elements):,}")
    if unlike := differences(elements):
        reasons = [CardRow("Because", "", why) for why in unlike]
        return [size, CardRow("Grouped", "They would not combine"), *reasons]
    alike = "Morale, traits, skills, weapons and armour all match."
    return [size, CardRow("Grouped", "They would fight as one", alike)]


def draw_card(
    canvas: Canvas, document: ForceDocument, lines: Sequence[CardLine], left: float, top: float, width: float
) -> float:
    column = FRect(left + _PAD, top + 84, width - 2 * _PAD, 0)
    heights = [_draw_line(canvas, column, line, draw=False) for line in lines]
    paper = FRect(left, top, width, 92 + sum(heights))
    canvas.box(paper, style.PAPER, 8)
    element, *others = document.selection.elements
    name, kind, x = element.name, element.organisation, column.left
    if others:
        name, kind = counted(len(others) + 1, "part"), "selected together"
    elif element.roster:
        label = CounterName(designations((name,))[0], name)
        counter = counter_image(fresh_counter(element), label, DEFAULT_LOOKS[0], round(58 * canvas.scale))
        canvas.picture(counter, (x + 29, top + 41))
        x += _NAMES
    canvas.text(name, x, top + 30, style.TextStyle(21, style.INK, style.BOLD), max_width=column.right - x)
    canvas.text(kind, x, top + 54, style.TextStyle(15, _PENCIL), max_width=column.right - x)
    for line, height in zip(lines, heights, strict=True):
        canvas.box(FRect(column.topleft, (column.width, 1)), style.blend(style.PAPER, style.INK, 0.16))
        if line[1] is not None:
            canvas.box(FRect(column.left - 8, column.top + 2, column.width + 16, height - 3), _MARKER, 5)
        _draw_line(canvas, column, line)
        column.top += height
    return paper.bottom


def _draw_line(canvas: Canvas, column: FRect, line: CardLine, draw: bool = True) -> float:
    """Draw a line of the card, or only measure it, and return its height."""
    (row, change), left, width = line, column.left + _NAMES, column.width - _NAMES
    parts = [(row.value, _FIGURE), (row.detail, _WORKING if row.value else style.TextStyle(14, style.INK))]
    was = _WORKING._replace(colour=style.DANGER, face=style.BOLD)
    beside = canvas.width(row.value, _FIGURE) + canvas.width(change or "", was) + 10 <= width
    if not beside:
        parts.insert(1, (change or "", was))
    if draw:
        canvas.text(row.name, column.left, column.top + 16, style.TextStyle(14, _PENCIL))
        canvas.text(change if change and beside else "", column.right, column.top + 16, was, "right")
        top = column.top + 5
        for text, words in parts:
            top = canvas.paragraph(text, left, top, width, words)
    return 10 + sum(canvas.height(text, width, words) for text, words in parts)
