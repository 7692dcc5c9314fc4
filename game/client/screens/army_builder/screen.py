"""The builder's screen: the units on the left, one's choices in the middle, and its card on the right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from pygame import FRect

from game.client.map.map_view import counter_of
from game.client.panels.budget import draw_budget
from game.client.panels.builder_bar import BarButton, discard_question, draw_builder_bar
from game.client.panels.cards import draw_card, draw_heading
from game.client.screens.army_builder import open_save
from game.client.screens.army_builder.choices import draw_choices
from game.client.screens.army_builder.draft import ArmyDraft
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas, HitArea
from game.client.ui.form import Form, FormScreen, columns
from game.client.ui.widgets import Scroll, button
from game.engine.wording import counted, signed
from game.files.base.file_kind import kind_of
from game.generate import random_army
from game.plugin.campaign_support import Army, Veteran

_BAR, _LIST, _CARD, _FORM_WIDEST, _LINE, _ADD = 60, 330, 340, 760, 54, 36


class ArmyScreen(FormScreen):
    """Builds an army. Done gives it to `then`, and like Cancel goes back to the screen that was open."""

    def __init__(self, app: App, draft: ArmyDraft, then: Callable[[Army], object]) -> None:
        self.app, self.draft, self._then, self._back = app, draft, then, app.screen
        self.at_table, self.keeps_second_window = app.screen.at_table, app.screen.keeps_second_window
        self.form, self._file_name = Form(), "My army"
        self._list_scroll, self._form_scroll, self._card_scroll = Scroll(), Scroll(), Scroll()
        self._revealed: str | None = None

    def _done(self) -> None:
        if self.draft.army != self.draft.original or not self.draft.in_campaign:
            self._then(self.draft.army)
        if self.app.screen is self:
            self.app.show(self._back)

    def before_closing(self, then: Action) -> None:
        self.form.finish()
        if self.draft.army == self.draft.original:
            then()
            return
        self.app.open_dialog(discard_question(then))

    def _open(self, path: Path) -> None:
        open_save.open_army(self.draft, path)
        self._file_name = path.stem

    def _save(self) -> None:
        open_save.save_army(self.app, self.draft, self._file_name, self._remember)

    def _remember(self, path: Path) -> None:
        self._file_name = path.stem

    def take_file(self, path: Path) -> bool:
        if is_army := not self.draft.in_campaign and kind_of(path) == "army":
            self.form.finish()
            self._open(path)
        return is_army

    def _buy_at_random(self) -> None:
        draft = self.draft
        draft.start_from(random_army(draft.rules, draft.setup.tables, draft.budget, Random()))

    def on_key(self, key: str) -> None:
        units = self.draft.army.units
        if key in ("up", "down") and (unit := self.draft.unit):
            self.draft.select(units[(units.index(unit) + (1 if key == "down" else -1)) % len(units)].id)

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.rect
        canvas.box(whole, style.TABLE)
        self._draw_bar(canvas, FRect(0, 0, whole.width, _BAR))
        units, form, card = columns(FRect(0, _BAR, whole.width, whole.height - _BAR), _LIST, 0, _CARD, gap=0)
        canvas.box(units, style.PANEL)
        canvas.box(card, style.PANEL)
        self._draw_list(canvas, units)
        if unit := self.draft.unit:
            self._form_scroll.draw(canvas, form, partial(self._draw_form, canvas, form, unit))
            self._card_scroll.draw(canvas, card, partial(self._draw_card, canvas, card, unit))
        else:
            ink = style.TextStyle(18, style.DIM)
            canvas.text("Add a unit with the buttons on the left.", *form.center, ink, "centre")

    def _bar_buttons(self) -> list[BarButton]:
        """Return the buttons from right to left."""
        draft, leave = self.draft, partial(self.app.show, self._back)
        whole_armies = [
            BarButton("Open…", partial(open_save.choose_army, self.app, draft, self._open), "ctrl+o"),
            BarButton("Buy at random", self._buy_at_random, "ctrl+r"),
        ]
        why_no_save = None if draft.army.units else "There is nothing to save."
        return [
            BarButton("Done", self._done, "ctrl+return", why_not=draft.now.why_not),
            BarButton("Cancel", partial(self.before_closing, leave), "escape", gap=18),
            BarButton("Save…", self._save, "ctrl+s", why_not=why_no_save),
            *([] if draft.in_campaign else whole_armies),
        ]

    def _draw_bar(self, canvas: Canvas, bar: FRect) -> None:
        draft = self.draft
        right = draw_builder_bar(canvas, bar, self._bar_buttons(), draft)
        title = draft.setup.name_of(draft.side) if draft.in_campaign else "My own army"
        canvas.text(title, 16, bar.centery, style.LARGE_HEADING, max_width=_LIST - 24)
        room = FRect(_LIST + 20, 10, min(right - _LIST - 20, 420), 40)
        draw_budget(canvas, room, draft.now.cost, draft.budget, draft.currency)

    def _draw_list(self, canvas: Canvas, rect: FRect) -> None:
        draft, now = self.draft, self.draft.now
        canvas.text(counted(len(now.army.units), "unit"), 16, rect.top + 22, style.SECTION)
        if draft.in_campaign:
            canvas.text("Points, and what is to pay", rect.right - 22, rect.top + 23, style.SMALL, "right")
        elif now.army.units:
            clear = FRect(rect.right - 108, rect.top + 8, 96, 26)
            button(canvas, clear, "Remove all", partial(draft.start_from, Army()), text_style=style.SMALL)
        top = rect.bottom - 16 - _ADD * len(now.kinds)
        lines = FRect(0, rect.top + 40, rect.width, top - rect.top - 48)
        self._list_scroll.draw(canvas, lines, partial(self._draw_lines, canvas, lines))
        canvas.box(FRect(0, top - 4, rect.width, 1), style.RULE)
        for number, kind in enumerate(now.kinds):
            place = FRect(14, top + 8 + number * _ADD, rect.width - 28, _ADD - 5)
            name, price = f"Add {kind.name.lower()}", now.kind_prices[number]
            button(canvas, place, "", partial(draft.add, kind), tip=kind.about, name=name)
            canvas.text(name, place.left + 12, place.centery, style.STRONG, max_width=place.width - 70)
            canvas.text(f"{price:,}", place.right - 12, place.centery, style.SECTION, "right")

    def _draw_lines(self, canvas: Canvas, rect: FRect, top: float) -> float:
        for unit in self.draft.army.units:
            line = FRect(rect.left + 6, top, rect.width - 18, _LINE)
            if unit.id == self.draft.now.selected and unit.id != self._revealed:
                self._revealed = unit.id
                self._list_scroll.reveal(canvas, rect, line.top, line.bottom)
            hovered = canvas.add(HitArea(line.copy(), unit.name, partial(self.draft.select, unit.id)))
            if canvas.shows(line):
                self._draw_line(canvas, line, unit, hovered)
            top += _LINE
        return top

    def _draw_line(self, canvas: Canvas, line: FRect, unit: Veteran, hovered: bool) -> None:
        draft, now = self.draft, self.draft.now
        if unit.id == now.selected or hovered:
            lit = style.blend(style.PANEL, style.GOLD, 0.2) if unit.id == now.selected else style.RAISED
            canvas.box(line.inflate(0, -2), lit, 6)
        paraded, right, left = now.position.units[unit.id], line.right - 10, line.left + 56
        canvas.picture(counter_of(now.position, paraded, round(38 * canvas.scale)), (left - 30, line.centery))
        canvas.text(f"{now.prices[unit.id]:,}", right, line.top + 16, style.STRONG, "right")
        if draft.in_campaign and (due := now.dues[unit.id]):
            canvas.text(signed(due), right, line.top + 37, style.SMALL.coloured(style.GOLD), "right")
        subtitle = draft.rules.presentation.card(now.position, paraded).subtitle
        canvas.text(unit.name, left, line.top + 16, style.STRONG, max_width=right - left - 44)
        room = right - left - (36 if draft.in_campaign and now.dues[unit.id] else 0)
        if canvas.width(subtitle, style.SMALL) <= room:
            canvas.text(subtitle, left, line.top + 37, style.SMALL)
        else:
            canvas.two_lines(subtitle, left, line.top + 38, room, style.SMALL._replace(size=11))

    def _draw_form(self, canvas: Canvas, rect: FRect, unit: Veteran, top: float) -> float:
        draft = self.draft
        column = FRect(0, top + 16, min(rect.width - 40, _FORM_WIDEST), 34).move_to(centerx=rect.centerx)
        name, copy, remove = columns(column, 0, 80, 90, gap=6)
        self.form.text(canvas, name, "Name", unit.name, partial(draft.rename, unit), tip="Click to rename it")
        button(canvas, copy, "Copy", partial(draft.copy, unit), "ctrl+d", tip="Another like it")
        tip = "It leaves for good, and nothing is refunded" if draft.veteran(unit) else None
        button(canvas, remove, "Remove", partial(draft.remove, unit), "delete", tip=tip)
        about = draft.kind_of(unit).about
        if draft.veteran(unit):
            about = "An improvement costs the difference in price. Nothing is refunded."
        top = canvas.paragraph(about, column.left, column.bottom + 8, column.width, style.SMALL)
        return draw_choices(canvas, column, top + 12, draft, unit) + 4

    def _draw_card(self, canvas: Canvas, rect: FRect, unit: Veteran, top: float) -> float:
        now, column = self.draft.now, rect.inflate(-36, 0)
        top = draw_card(canvas, column, top + 16, now.position, now.position.units[unit.id], is_placed=False)
        top = draw_heading(canvas, column, top + 4, "Price", counted(now.prices[unit.id], "point"))
        notes = [(now.why_not, style.BAD)] if now.why_not else []
        for words, ink in (*notes, *((warning, style.GOLD) for warning in now.warnings)):
            top = canvas.paragraph(words, column.left, top + 8, column.width, style.TextStyle(14, ink))
        return top + 12
