"""Counters to cut out, and a card for each unit."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.client.export.pdf.lettering import width_of
from game.client.export.pdf.pages import (
    FAINT,
    GREY,
    INCH,
    SMALL,
    STRONG,
    TINT,
    Pages,
    leading,
    wrapped,
)
from game.client.map.counters import picture_of
from game.client.map.map_view import side_colours
from game.client.map.side_looks import NEUTRAL_LOOK, SideLook, side_look
from game.client.map.silhouettes import draw_silhouette
from game.client.map.symbols import draw_picture, smoothed
from game.client.ui.style import BOLD, DANGER, INK, NARROW, Colour, SideColours, TextStyle, blend
from game.engine.mechanics import mechanics_of
from game.engine.position import AnyPosition
from game.engine.state import Unit
from game.plugin.display import CardRow, DataSheet, Symbol, UnitCard
from game.plugin.ruleset import counter_for, rules_of

_HEAD, _PAD, _LABEL, _BOX = 48, 8, 56, 11
_MOST_BOXES = 40
_VALUE, _DETAIL = TextStyle(9.5, INK, BOLD), TextStyle(8.5, GREY)
DrawCounter = Callable[[FRect], None]


@cache
def _symbol(symbol: Symbol, colours: SideColours) -> pygame.Surface:
    def draw(surface: pygame.Surface, fine: int) -> None:
        draw_silhouette(surface, symbol, surface.get_rect(), colours.ink, colours.fill)

    return smoothed((186, 150), draw, colours.fill)


@cache
def _own_picture(png: bytes) -> pygame.Surface:
    return smoothed((186, 150), lambda surface, _: draw_picture(surface, png, surface.get_rect()), finest=1)


def _draw_blank(pages: Pages, rect: FRect, look: SideLook) -> None:
    """Draw a blank counter, coloured to its edges for cutting. Its outline also tells the sides apart."""
    pages.box(rect, blend(look.colours.fill, look.colours.dark, 0.6))
    outline = [Vector2(point) for point in look.outline(rect)]
    xs, ys = [point.x for point in outline], [point.y for point in outline]
    bounds, inner = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), rect.scale_by(0.95)
    scale = Vector2(inner.width / bounds.width, inner.height / bounds.height)
    fitted = [(point - bounds.topleft).elementwise() * scale + inner.topleft for point in outline]
    pages.line(fitted, look.colours.fill, 0.5, look.colours.fill)


def _write(
    pages: Pages, rect: FRect, ink: Colour, text: str, x: float, y: float, height: float, width: float
) -> None:
    """Write on a counter, measured in fractions of it. Long text gets smaller, then takes a second line."""
    style, room = TextStyle(height * rect.width, ink, NARROW), width * rect.width
    fitting = style.size * min(room / (width_of(text, style) + 0.1), 1)
    style = style._replace(size=max(fitting, rect.width * 0.105))
    lines = wrapped(text, style, room, 2)
    top = rect.top + y * rect.width - len(lines) * leading(style) / 2
    pages.lines(lines, rect.left + x * rect.width, top, style, 0.5)


def draw_counter(pages: Pages, position: AnyPosition, unit: Unit, rect: FRect) -> None:
    counter, size = counter_for(position, unit), rect.width
    look = side_look(position.setup, unit.side)
    _draw_blank(pages, rect, look)
    symbol_box = FRect(rect.left + size * 0.11, rect.top + size * 0.32, size * 0.465, size * 0.375)
    png = picture_of(position.setup, unit)
    pages.picture(_own_picture(png) if png else _symbol(counter.symbol, look.colours), symbol_box)
    _write(pages, rect, look.colours.ink, unit.name, 0.5, 0.2, 0.18, 0.82)
    _write(pages, rect, look.colours.ink, str(counter.strength), 0.765, 0.5, 0.32, 0.32)
    _write(pages, rect, look.colours.ink, counter.numbers, 0.5, 0.8, 0.17, 0.82)


def _draw_marker(pages: Pages, look: SideLook, words: tuple[str, str, str], rect: FRect) -> None:
    _draw_blank(pages, rect, look)
    for text, y, height in zip(words, (0.2, 0.5, 0.8), (0.15, 0.36, 0.15), strict=True):
        _write(pages, rect, look.colours.ink, text, 0.5, y, height, 0.8)


def print_counters(pages: Pages, position: AnyPosition, units: Sequence[Unit]) -> None:
    setup, size = position.setup, INCH * (0.6875 if position.grid.is_hex else 0.8125)
    pages.new_page("Counters")
    pages.heading("Counters", "Glue the sheet to card, then cut from mark to mark.")
    for side in setup.sides:
        look = side_look(setup, side.id)
        own = [partial(draw_counter, pages, position, one) for one in units if one.side == side.id]
        for objective in position.state.objectives:
            own.append(partial(_draw_marker, pages, look, ("Objective", str(objective.points), "held")))
        if own:
            _print_block(pages, side.name, own, size)
    rounds = range(1, min(mechanics_of(setup).last_round(position), 30) + 1)
    markers = [partial(_draw_marker, pages, NEUTRAL_LOOK, ("Round", str(n), "")) for n in rounds]
    _print_block(pages, "Rounds", markers, size)


def _print_block(pages: Pages, title: str, pieces: Sequence[DrawCounter], size: float) -> None:
    """Print counters in strips, edge to edge so that one cut serves two."""
    pages.make_room(size + 40)
    pages.paragraph(title, STRONG)
    across = int((pages.body.width - 16) // size)
    for start in range(0, len(pieces), across):
        pages.make_room(size + 14)
        strip, top, left = pieces[start : start + across], pages.y + 4, pages.body.left + 8
        for place, piece in enumerate(strip):
            piece(FRect(left + place * size, top, size, size))
        for x in (left + place * size for place in range(len(strip) + 1)):
            pages.line([(x, top - 5), (x, top + size + 5)], INK, 0.3)
        for y in (top, top + size):
            pages.line([(left - 6, y), (left + len(strip) * size + 6, y)], INK, 0.3)
        pages.y += size + 14
    pages.y += 4


def _duties(unit: Unit) -> list[CardRow]:
    rows = [CardRow("Commander", unit.commander)] if unit.commander else []
    return [*rows, CardRow("Reserve", "", "off the board until it is called")] if unit.reserve else rows


class _LaidOutRow(NamedTuple):
    name: str
    values: list[str]  # these two in lines
    details: list[str]
    details_at: tuple[float, float]  # from the top left of the values
    height: float


class _UnitCard:
    def __init__(self, position: AnyPosition, unit: Unit, width: float) -> None:
        self.position, self.unit, rules = position, unit, rules_of(position.setup)
        self.card: UnitCard = rules.presentation.card(position, unit)
        self.counter, room = rules.presentation.counter(position, unit), width - 2 * _PAD - _LABEL
        self.rows = []
        for row in (*self.card.rows, *_duties(unit)):
            values = wrapped(row.value, _VALUE, room, 3)
            taken = width_of(row.value, _VALUE) + 5 if row.value else 0
            beside = len(values) < 2 and (not taken or taken + width_of(row.detail, _DETAIL) <= room)
            across, drop = (taken, 1.0) if beside else (0.0, len(values) * leading(_VALUE))
            details = wrapped(row.detail, _DETAIL, room - across, 4)
            height = max(max(len(values), 1) * leading(_VALUE), drop + len(details) * leading(_DETAIL)) + 2
            self.rows.append(_LaidOutRow(row.name, values, details, (across, drop), height))
        self._across = int(room // _BOX)
        full = self.counter.full_strength
        boxes = -(-full // self._across) if full <= _MOST_BOXES else 1
        self._foot = 14 * len(self.card.sheet.lines) if self.card.sheet else _BOX * boxes if full > 1 else 0
        self.height = _HEAD + sum(row.height for row in self.rows) + self._foot + 2 * _PAD + 2

    def draw(self, pages: Pages, rect: FRect) -> None:
        setup, unit = self.position.setup, self.unit
        pages.box(FRect(rect.topleft, (rect.width, _HEAD)), TINT)
        draw_counter(pages, self.position, unit, FRect(rect.left + _PAD, rect.top + 4, 40, 40))
        left, room = rect.left + _PAD + _LABEL, rect.width - 2 * _PAD - _LABEL
        name_style = TextStyle(13, side_colours(setup, unit.side).dark, BOLD)
        pages.text(unit.name, left, rect.top + 4, name_style, max_width=room)
        subtitle = f"{setup.name_of(unit.side)} · {self.card.subtitle}"
        pages.lines(wrapped(subtitle, SMALL, room, 2), left, rect.top + 21, SMALL)
        top = rect.top + _HEAD + 6
        for name, values, details, (across, down), height in self.rows:
            pages.text(name, rect.left + _PAD, top + 1, _DETAIL, max_width=_LABEL - 3)
            pages.lines(values, left, top, _VALUE)
            pages.lines(details, left + across, top + down, _DETAIL)
            top += height
        foot = FRect(left, rect.bottom - _PAD - self._foot, room, self._foot)
        if self.card.sheet:
            _draw_data_sheet(pages, foot, self.card.sheet)
        elif self._foot:
            self._draw_track(pages, foot)
        pages.box(rect, None, GREY, 0.4)

    def _draw_track(self, pages: Pages, rect: FRect) -> None:
        """Draw boxes to cross off as the unit loses strength, or a line to write on."""
        full = self.counter.full_strength
        pages.text("Left", rect.left - _LABEL, rect.top, _DETAIL)
        if full > _MOST_BOXES:
            pages.text(str(self.counter.strength), rect.left, rect.top - 1, _VALUE)
            pages.line([rect.bottomleft, rect.bottomright], FAINT, 0.5)
            return
        for place in range(full):
            row, column = divmod(place, self._across)
            box = FRect(rect.left + column * _BOX, rect.top + row * _BOX, _BOX, _BOX)
            pages.box(box, None, GREY, 0.4)
            pages.text(str(full - place), box.centerx, box.top + 1.5, TextStyle(6.5, GREY), 0.5)
            if full - place > self.counter.strength:
                _cross_off(pages, box)


def _cross_off(pages: Pages, box: FRect) -> None:
    pages.line([box.topleft, box.bottomright], DANGER, 0.6)
    pages.line([box.topright, box.bottomleft], DANGER, 0.6)


def _draw_data_sheet(pages: Pages, rect: FRect, sheet: DataSheet) -> None:
    width = rect.width / len(sheet.lines[0][1])
    for line, (name, values) in enumerate(sheet.lines):
        pages.text(name, rect.left - _LABEL, rect.top + 14 * line + 1.5, _DETAIL, max_width=_LABEL - 3)
        for place, value in enumerate(values):
            box = FRect(rect.left + place * width, rect.top + 14 * line, width, 14)
            pages.box(box, None, GREY, 0.4)
            pages.text(value, box.centerx, box.top + 1.5, TextStyle(8.5, INK, BOLD), 0.5)
    for place in range(sheet.crossed):
        _cross_off(pages, FRect(rect.left + place * width, rect.top, width, rect.height))


def print_cards(pages: Pages, position: AnyPosition, units: Sequence[Unit]) -> None:
    """Print the cards two abreast and edge to edge, all as tall as most need."""
    pages.new_page("Unit cards")
    pages.heading("Unit cards", "Each shows its unit as it stands in the set-up, terrain included.")
    width = pages.body.width / 2
    cards = [_UnitCard(position, unit, width) for unit in units]
    usual = sorted(card.height for card in cards)[len(cards) * 3 // 4]
    for start in range(0, len(cards), 2):
        pair = cards[start : start + 2]
        pages.make_room(height := max(usual, *(card.height for card in pair)))
        for place, card in enumerate(pair):
            card.draw(pages, FRect(pages.body.left + place * width, pages.y, width, height))
        pages.y += height
