"""The builder's screen: the chart on the left, the form in the middle, and the card on the right."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.client.panels.builder_bar import BarButton, draw_builder_bar
from game.client.screens.force_builder import open_save
from game.client.screens.force_builder.battle_setup import BattleSetupScreen
from game.client.screens.force_builder.card import CardLine, card_lines, draw_card
from game.client.screens.force_builder.document import ForceDocument, ForceSelection
from game.client.screens.force_builder.edits import ForceEdits
from game.client.screens.force_builder.form_rows import FormRows
from game.client.screens.force_builder.org_chart import OrgChart
from game.client.screens.force_builder.unit_form import UnitForm
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas, HitArea
from game.client.ui.dialogs import Choice
from game.client.ui.form import Form, FormScreen, columns
from game.client.ui.widgets import Scroll, button
from game.engine.wording import counted
from game.files.base.file_kind import kind_of
from game.files.locate import is_bundled

_BAR, _FORM_WIDEST, _MOST_WARNINGS = 60, 680, 50
SHEETS = (".csv", ".tsv", ".txt")
_EDITS = (
    ("Add unit", ForceEdits.add_unit, "ctrl+n", "A new squad, in the selected formation if there is one"),
    ("Copy", ForceEdits.copy, "ctrl+d", "Another like it, with all its parts"),
    ("Remove", ForceEdits.remove, "delete", "With all its parts"),
    ("Group", ForceEdits.group, "ctrl+g", "Make a formation of what is ticked"),
    ("Ungroup", ForceEdits.ungroup, "ctrl+u", "Dissolve the formation, and keep its parts"),
)


class Builder(FormScreen):
    """The force builder's screen. `leave` goes back to the menu."""

    def __init__(self, app: App, leave: Action, document: ForceDocument | None = None) -> None:
        self.app, self._leave = app, leave
        self._work_on(document or ForceDocument())

    def _work_on(self, document: ForceDocument) -> None:
        self.document, self.chart, self.form = document, OrgChart(document.force), Form()
        self._form_scroll, self._card_scroll = Scroll(), Scroll()
        self._battle_setup: BattleSetupScreen | None = None
        self._shown: ForceSelection | None = None
        self._moving = False
        self._revealed: str | None = None
        self.card: list[CardLine] = []

    def open(self, path: Path) -> None:
        document, warnings = ForceDocument.open(path)
        self._work_on(document)
        self.app.show(self)
        open_save.show_warnings(self.app, warnings)

    def choose(self) -> None:
        def safely(path: Path) -> None:
            self.before_closing(partial(self.open, path))

        new = Choice("A new force", lambda: self.before_closing(lambda: self._work_on(ForceDocument())))
        open_save.choose_force(self.app, "Open a force", safely, new)

    def before_closing(self, then: Action) -> None:
        self.form.finish()
        open_save.confirm_unsaved(self.app, self.document, then)

    def _take_the_field(self) -> None:
        back = partial(self.app.show, self)
        self._battle_setup = self._battle_setup or BattleSetupScreen(self.app, self.document, back)
        self._battle_setup.resume()
        self.app.show(self._battle_setup)

    def _recruit_from(self, path: Path) -> None:
        open_save.show_warnings(self.app, self.document.recruit_from(path))

    def take_file(self, path: Path) -> bool:
        self.form.finish()
        if path.suffix.lower() in SHEETS:
            self._recruit_from(path)
        elif kind_of(path, "force") == "force":
            self.before_closing(partial(self.open, path))
        else:
            return False
        return True

    def on_key(self, key: str) -> None:
        listed, last = [element.id for _, element in self.chart.lines], self.document.selection.ids[-1]
        if key in ("up", "down"):
            place = listed.index(last) if last in listed else 0
            self.document.select(listed[(place + (1 if key == "down" else -1)) % len(listed)])

    def _pick(self, key: str) -> None:
        held, listed = pygame.key.get_mods(), [element.id for _, element in self.chart.lines]
        first = self.document.selection.ids[0]
        if self._moving:
            self._move(key)
        elif held & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self._tick(key)
        elif held & pygame.KMOD_SHIFT and first in listed:
            start, end = sorted((listed.index(first), listed.index(key)))
            self.document.select(*dict.fromkeys((first, *listed[start : end + 1])))
        else:
            self.document.select(key)

    def _tick(self, key: str) -> None:
        """Add an element to the selection or take it out. A part replaces its formation, and the reverse."""
        force, ids = self.document.force, self.document.selection.ids
        units = force.units_of(force.elements[key])
        others = [other for other in ids if not units & force.units_of(force.elements[other])]
        self.document.select(*(others if others and key in ids else [*others, key]))

    def _move(self, into: str | None) -> None:
        self.document.organise(lambda edits: edits.move(into))
        self._moving = False

    def draw(self, canvas: Canvas) -> None:
        whole, selection = canvas.rect, self.document.selection
        if selection is not self._shown:
            if self._shown and self._shown.ids != selection.ids:
                self.chart.seek(self.document.force, selection.ids[-1])
            self._shown, self.card, self._moving = selection, card_lines(self.document), False
        canvas.box(whole, style.TABLE)
        self._draw_bar(canvas, FRect(0, 0, whole.width, _BAR))
        self.draw_body(canvas, FRect(0, _BAR, whole.width, whole.height - _BAR))

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        side = max(350, min(body.width * 0.27, 460))
        chart, form, card = columns(body, side, 0, side + 10, gap=0)
        canvas.box(chart, style.PANEL)
        self.draw_left_panel(canvas, chart)
        self._draw_form(canvas, form)
        self._card_scroll.draw(canvas, card, partial(self._draw_card, canvas, card))

    def bar_buttons(self) -> list[BarButton]:
        """Return the buttons of the bar, from right to left."""
        app, document = self.app, self.document
        return [
            BarButton("Take the field…", self._take_the_field, "ctrl+return", 18),
            BarButton("Menu", partial(self.before_closing, self._leave), "f10"),
            BarButton("Save as…", partial(open_save.save_as, app, document), "f12"),
            BarButton("Save", partial(open_save.save, app, document), "ctrl+s"),
            BarButton("Open…", self.choose, "ctrl+o", 18),
        ]

    def status(self) -> tuple[str, style.TextStyle]:
        """Return the line under the force's size."""
        path = self.document.path
        if self.document.unsaved:
            return "Unsaved changes", style.SMALL.coloured(style.GOLD)
        if path and is_bundled(path):
            return "Bundled: it is saved as a copy", style.SMALL
        return path.name if path else "Not saved yet", style.SMALL

    def _draw_bar(self, canvas: Canvas, bar: FRect) -> None:
        document = self.document
        right = draw_builder_bar(canvas, bar, self.bar_buttons(), document)
        name = FRect(16, 13, 318, 34)
        tip = "The force's name"
        self.form.text(canvas, name, "Force name", document.written.name, document.rename, tip=tip)
        troops = sum(element.size for element in document.force.elements.values() if not element.parts)
        left = name.right + 16
        size = f"{troops:,} troops in {counted(len(document.written.units), 'unit')}"
        canvas.text(size, left, 21, max_width=right - left)
        status, ink = self.status()
        canvas.text(status, left, 40, ink, max_width=right - left)

    def draw_left_panel(self, canvas: Canvas, rect: FRect) -> None:
        canvas.text("Organisation", 16, rect.top + 22, style.SECTION)
        canvas.text("Tick several to group them", rect.right - 16, rect.top + 23, style.SMALL, "right")
        self.draw_chart(canvas, rect)

    def draw_chart(self, canvas: Canvas, rect: FRect) -> None:
        """Draw the chart and its buttons, leaving room for a heading."""
        document = self.document
        lines = FRect(4, rect.top + 42, rect.width - 4, rect.height - 140)
        self.chart.draw(canvas, lines, document.force, document.selection.ids, self._pick, self._tick)
        canvas.box(FRect(0, lines.bottom + 4, rect.width, 1), style.RULE)
        upper = FRect(14, rect.bottom - 82, rect.width - 28, 32)
        lower = upper.move(0, 38)
        if self._moving:
            canvas.text("Click the formation to move into.", *upper.center, style.SECTION, "centre")
            out, cancel = columns(lower, 0, 0, gap=6)
            button(canvas, out, "No formation", partial(self._move, None))
            button(canvas, cancel, "Cancel", partial(setattr, self, "_moving", False), "escape")
            return
        *places, move = (*columns(upper, 0, 0, 0, gap=6), *columns(lower, 0, 0, 0, gap=6))
        has_formation = any(one.parts for one in document.selection.elements)
        for place, (label, edit, key, tip) in zip(places, _EDITS, strict=True):
            why_not = "Select a formation first." if label == "Ungroup" and not has_formation else None
            action = partial(document.organise, edit)
            button(canvas, place, label, action, key, tip=tip, disabled_reason=why_not)
        why_not = None if document.written.formations else "There is no formation yet."
        begin_move, tip = partial(setattr, self, "_moving", True), "Into another formation"
        button(canvas, move, "Move to…", begin_move, "ctrl+m", tip=tip, disabled_reason=why_not)

    def _draw_form(self, canvas: Canvas, rect: FRect) -> None:
        column = FRect(0, 0, min(rect.width - 44, _FORM_WIDEST), 0).move_to(centerx=rect.centerx)
        title = "Choose a spreadsheet of recruits"
        pick = partial(open_save.browse, self.app, title, SHEETS, self._recruit_from, self.document.path)

        def draw_form(top: float) -> float:
            return UnitForm(self.app, self.document, pick).draw(FormRows(canvas, self.form, column, top + 8))

        self._form_scroll.draw(canvas, rect, draw_form)
        if self.form.typing_in != self._revealed:  # Tab may have gone out of sight
            self._revealed = self.form.typing_in
            if (place := self.form.place) and place.left >= rect.left:
                self._form_scroll.reveal(canvas, rect, place.top - 24, place.bottom + 8)

    def _draw_card(self, canvas: Canvas, rect: FRect, top: float) -> float:
        left, width, force = rect.left + 4, rect.width - 20, self.document.force
        top = draw_card(canvas, self.document, self.card, left, top + 16, width) + 12
        if force.warnings:
            heading = counted(len(force.warnings), "warning")
            canvas.text(heading, left, top + 12, style.STRONG.coloured(style.BAD))
            top += 28
        own = f"{self.document.selection.elements[0].name}:"
        for warning in sorted(force.warnings, key=lambda one: not one.startswith(own))[:_MOST_WARNINGS]:
            words = style.TextStyle(14, style.TEXT if warning.startswith(own) else style.DIM)
            box = FRect(left, top, width, canvas.height(warning, width - 20, words) + 12)
            if box.colliderect(rect):
                lit = canvas.add(HitArea(box.copy(), warning, partial(self._go_to, warning)))
                canvas.box(box, style.RAISED if lit else style.PANEL, 6)
                canvas.paragraph(warning, left + 10, top + 6, width - 20, words)
            top = box.bottom + 6
        return top + 8

    def _go_to(self, warning: str) -> None:
        named = [one for one in self.document.force.elements.values() if warning.startswith(one.name)]
        self.document.select(max(named, key=lambda one: len(one.name)).id)


def open_builder(app: App, leave: Action, path: Path | None = None) -> None:
    """Show the builder on a file, or else with the choice of one."""
    builder = Builder(app, leave)
    if path:
        builder.open(path)
    else:
        app.show(builder)
        builder.choose()
