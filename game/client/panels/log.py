"""The log, newest at the bottom. Only the entries in sight are laid out, so its length costs nothing."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

import pygame
from pygame import FRect

from game.client.map.designations import designations_in
from game.client.map.map_view import side_colours
from game.client.panels.dice import card_image, throw_pieces
from game.client.panels.flowing_text import LINE, flowed, sentence_pieces, word_pieces
from game.client.panels.rule_links import link_log_line
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.widgets import button
from game.engine.events import CardDrawn, Event, LogLine, RoundBegan
from game.engine.history import witnessed
from game.engine.setup import Setup
from game.engine.view import View


class LogPanel:
    def __init__(self) -> None:
        self._scrolled = 0  # entries scrolled past, from the newest

    def draw(
        self,
        canvas: Canvas,
        rect: FRect,
        view: View[Any, Any],
        journal: Sequence[Event[Any]],
    ) -> int | None:
        """Draw the log, and return the place in the journal of the line under the pointer, if any."""
        canvas.panel(rect, style.WELL)
        scale, setup = canvas.scale, view.setup
        bottom, width = canvas.pixels(rect).bottom - round(6 * scale), round((rect.width - 26) * scale)
        entries = (
            (place, entry)
            for place in range(len(journal) - 1, -1, -1)
            if isinstance(entry := journal[place], LogLine | RoundBegan) and witnessed(entry, view.side)
        )
        more, drawn, pointed = False, [], None
        line = round(LINE * canvas.scale)
        top = bottom - (bottom - canvas.pixels(rect).top - 2) // line * line  # so that only whole lines show
        shown = FRect(rect.left, top / scale, rect.width, rect.bottom - top / scale)
        with canvas.clipped(shown):
            for number, (place, entry) in enumerate(entries):
                if number >= self._scrolled:
                    designations = designations_in(view, entry.words if isinstance(entry, LogLine) else ())
                    image = _entry_image(entry, designations, setup, width, canvas.scale)
                    bottom -= image.height
                    area = FRect(rect.left + 16, bottom / scale, width / scale, image.height / scale)
                    if isinstance(entry, LogLine) and area.clip(rect).collidepoint(canvas.pointer):
                        canvas.box(area.inflate(6, 0), style.PANEL, 4)
                        pointed = place
                    canvas.surface.blit(image, (round(area.left * scale), bottom))
                    drawn.append((entry, area.clip(shown)))
                    if more := bottom < top:
                        break
        on_wheel = partial(self._scroll, more)
        canvas.add(HitArea(rect.copy(), "Log", on_wheel=on_wheel))
        for entry, area in drawn:
            if isinstance(entry, LogLine) and entry.rule and area:
                link_log_line(canvas, area, setup.rules.name, entry.rule, on_wheel)
        if self._scrolled:
            corner = FRect(rect.right - 38, rect.bottom - 34, 30, 26)
            button(canvas, corner, "↓", self.to_newest, tip="To the newest line", look="main")
        return pointed

    def to_newest(self) -> None:
        self._scrolled = 0

    def _scroll(self, more: bool, turn: float) -> None:
        self._scrolled = max(self._scrolled + min(round(turn), 1 if more else 0), 0)


@lru_cache(maxsize=128)
def _entry_image(
    entry: LogLine | RoundBegan,
    designations: tuple[str | None, ...],
    setup: Setup[Any, Any],
    width: int,
    scale: float,
) -> pygame.Surface:
    if isinstance(entry, RoundBegan):
        return flowed([list(word_pieces(f"Round {entry.round}", style.SECTION, scale))], width, scale)
    sentence = list(sentence_pieces(entry.words, designations, setup, scale))
    if isinstance(entry, CardDrawn):
        card = card_image(entry, side_colours(setup, entry.side), 3 * LINE - 3, scale)
        left = card.width + round(8 * scale)
        words = flowed([sentence], width - left, scale)
        image = pygame.Surface(
            (left + words.width, max(words.height, 3 * round(LINE * scale))), pygame.SRCALPHA
        )
        for part, x in ((card, 0), (words, left)):
            image.blit(part, (x, (image.height - part.height) // 2))
        return image
    gap = pygame.Surface((round(12 * scale), 1), pygame.SRCALPHA)
    dice = [piece for throw in entry.throws for piece in (*throw_pieces(throw, scale), gap)]
    return flowed([sentence, [*dice, *word_pieces(entry.working, style.SMALL, scale)]], width, scale)
