"""The builder's screen: the chart on the left, the form in the middle, and the card on the right."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.client.screens.force_builder import open_save
from game.client.screens.force_builder.battle_setup import BattleSetupScreen
from game.client.screens.force_builder.card import Line, card_lines, draw_card
from game.client.screens.force_builder.document import ForceDocument, ForceSelection
from game.client.screens.force_builder.edits import ForceEdits
from game.client.screens.force_builder.form_rows import FormRows
from game.client.screens.force_builder.org_chart import OrgChart
from game.client.screens.force_builder.unit_form import UnitForm
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas, HitArea
from game.client.ui.dialogs import Choice
from game.client.ui.form import Form, columns
from game.client.ui.screen import Screen
from game.client.ui.widgets import Scroll, button, button_width
from game.engine.wording import counted
from game.files.base.file_kind import kind_of
from game.files.forces.writer import is_bundled

_BAR, _FORM_WIDEST, _MOST_WARNINGS = 60, 680, 50
_SHEETS = (".csv", ".tsv", ".txt")


class Builder(Screen):
    """`leave` goes back to the menu."""

    def __init__(self, app: App, leave: Action) -> None:
        self.app, self._leave = app, leave
        self._work_on(ForceDocument())

    def _work_on(self, draft: ForceDocument) -> None:
        self.draft, self.chart, self.form = draft, OrgChart(draft.force), Form()
        self._form_scroll, self._card_scroll = Scroll(), Scroll()
        self._fielding: BattleSetupScreen | None = None
        self._shown: ForceSelection | None = None
        self._moving = False
        self._revealed: str | None = None
        self.card: list[Line] = []

    def open(self, path: Path) -> None:
        draft, warnings = ForceDocument.open(path)
        self._work_on(draft)
        self.app.show(self)
        open_save.show_warnings(self.app, warnings)

    def choose(self) -> None:
        def safely(path: Path) -> None:
            self.before_closing(partial(self.open, path))

        new = Choice("A new force", lambda: self.before_closing(lambda: self._work_on(ForceDocument())))
        open_save.choose_force(self.app, "Open a force", safely, new)

    def before_closing(self, then: Action) -> None:
        self.form.finish()
        open_save.once_safe(self.app, self.draft, then)

    def _take_the_field(self) -> None:
        self._fielding = self._fielding or BattleSetupScreen(
            self.app, self.draft, partial(self.app.show, self)
        )
        self._fielding.resume()
        self.app.show(self._fielding)

    def _recruit_from(self, path: Path) -> None:
        open_save.show_warnings(self.app, self.draft.recruit_from(path))

    def update(self, seconds: float) -> bool:
        self.form.update(seconds)
        return False

    def take_file(self, path: Path) -> bool:
        self.form.finish()
        if path.suffix.lower() in _SHEETS:
            self._recruit_from(path)
        elif kind_of(path, "force") == "force":
            self.before_closing(partial(self.open, path))
        else:
            return False
        return True

    def intercept(self, event: pygame.Event) -> bool:
        return self.form.intercept(event)

    def on_key(self, key: str) -> None:
        listed, last = [element.id for _, element in self.chart.lines], self.draft.selection.ids[-1]
        if key in ("up", "down"):
            place = listed.index(last) if last in listed else 0
            self.draft.select(listed[(place + (1 if key == "down" else -1)) % len(listed)])

    def _pick(self, key: str) -> None:
        held, listed = pygame.key.get_mods(), [element.id for _, element in self.chart.lines]
        first = self.draft.selection.ids[0]
        if self._moving:
            self._move(key)
        elif held & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self._tick(key)
        elif held & pygame.KMOD_SHIFT and first in listed:
            start, end = sorted((listed.index(first), listed.index(key)))
            self.draft.select(*dict.fromkeys((first, *listed[start : end + 1])))
        else:
            self.draft.select(key)

    def _tick(self, key: str) -> None:
        """A part takes the place of its formation in the selection, and the other way round."""
        force, ids = self.draft.force, self.draft.selection.ids
        units = force.units_of(force.elements[key])
        others = [other for other in ids if not units & force.units_of(force.elements[other])]
        self.draft.select(*others, *[key] * (key not in ids or not others))

    def _move(self, into: str | None) -> None:
        self.draft.organise(lambda organiser: organiser.move(into))
        self._moving = False

    def draw(self, canvas: Canvas) -> None:
        whole, selection = canvas.rect, self.draft.selection
        if selection is not self._shown:
            if self._shown and self._shown.ids != selection.ids:
                self.chart.seek(self.draft.force, selection.ids[-1])
            self._shown, self.card, self._moving = selection, card_lines(self.draft), False
        canvas.box(whole, style.TABLE)
        self._draw_bar(canvas, FRect(0, 0, whole.width, _BAR))
        side = max(350, min(whole.width * 0.27, 460))
        chart, form, card = columns(
            FRect(0, _BAR, whole.width, whole.height - _BAR), side, 0, side + 10, gap=0
        )
        self._draw_chart(canvas, chart)
        self._draw_form(canvas, form)
        self._card_scroll.draw(canvas, card, partial(self._draw_card, canvas, card))

    def _draw_bar(self, canvas: Canvas, bar: FRect) -> None:
        app, draft = self.app, self.draft
        canvas.box(bar, style.PANEL)
        canvas.box(FRect(0, bar.bottom - 1, bar.width, 1), style.RULE)
        right = bar.right - 16
        for label, action, key, disabled_reason, gap in (
            ("Take the field…", self._take_the_field, "ctrl+return", "", 18),
            ("Menu", partial(self.before_closing, self._leave), "f10", "", 6),
            ("Save as…", partial(open_save.save_as, app, draft), "f12", "", 6),
            ("Save", partial(open_save.save, app, draft), "ctrl+s", "", 6),
            ("Open…", self.choose, "ctrl+o", "", 18),
            ("Redo", draft.redo, "ctrl+y", "There is nothing to redo." * (not draft.future), 6),
            ("Undo", draft.undo, "ctrl+z", "There is nothing to undo." * (not draft.past), 18),
        ):
            place = FRect(0, 0, button_width(canvas, label) + 8, 34).move_to(midright=(right, bar.centery))
            button(
                canvas,
                place,
                label,
                action,
                key,
                disabled_reason=disabled_reason,
                look="main" if action == self._take_the_field else "plain",
            )
            right = place.left - gap
        name = FRect(16, 13, 318, 34)
        self.form.text(canvas, name, "Force name", draft.written.name, draft.rename, tip="The force's name")
        troops = sum(element.size for element in draft.force.elements.values() if not element.parts)
        left, path = name.right + 16, draft.path
        canvas.text(
            f"{troops:,} troops in {counted(len(draft.written.units), 'unit')}",
            left,
            21,
            max_width=right - left,
        )
        where = (
            "Not saved yet"
            if path is None
            else "Bundled: it is saved as a copy"
            if is_bundled(path)
            else path.name
        )
        ink = style.SMALL.coloured(style.GOLD) if draft.unsaved else style.SMALL
        canvas.text("Unsaved changes" if draft.unsaved else where, left, 40, ink, max_width=right - left)

    def _draw_chart(self, canvas: Canvas, rect: FRect) -> None:
        draft = self.draft
        canvas.box(rect, style.PANEL)
        canvas.text("Organisation", 16, rect.top + 22, style.STRONG.coloured(style.GOLD))
        canvas.text("Tick several to group them", rect.right - 16, rect.top + 23, style.SMALL, "right")
        lines = FRect(4, rect.top + 42, rect.width - 4, rect.height - 140)
        self.chart.draw(canvas, lines, draft.force, draft.selection.ids, self._pick, self._tick)
        canvas.box(FRect(0, lines.bottom + 4, rect.width, 1), style.RULE)
        upper = FRect(14, rect.bottom - 82, rect.width - 28, 32)
        lower = upper.move(0, 38)
        if self._moving:
            canvas.text(
                "Click the formation to move into.",
                *upper.center,
                style.STRONG.coloured(style.GOLD),
                "centre",
            )
            out, cancel = columns(lower, 0, 0, gap=6)
            button(canvas, out, "No formation", partial(self._move, None))
            button(canvas, cancel, "Cancel", partial(setattr, self, "_moving", False), "escape")
            return
        no_formation = "Select a formation first." * (not any(one.parts for one in draft.selection.elements))
        *places, move = (*columns(upper, 0, 0, 0, gap=6), *columns(lower, 0, 0, 0, gap=6))
        changes = (
            (
                "Add unit",
                ForceEdits.add_unit,
                "ctrl+n",
                "A new squad, in the selected formation if there is one",
                "",
            ),
            ("Copy", ForceEdits.copy, "ctrl+d", "Another like it, with all its parts", ""),
            ("Remove", ForceEdits.remove, "delete", "With all its parts", ""),
            ("Group", ForceEdits.group, "ctrl+g", "Make a formation of what is ticked", ""),
            (
                "Ungroup",
                ForceEdits.ungroup,
                "ctrl+u",
                "Dissolve the formation, and keep its parts",
                no_formation,
            ),
        )
        for place, (label, how, key, tip, disabled_reason) in zip(places, changes, strict=True):
            button(
                canvas,
                place,
                label,
                partial(draft.organise, how),
                key,
                tip=tip,
                disabled_reason=disabled_reason,
            )
        nowhere = "There is no formation yet." * (not draft.written.formations)
        button(
            canvas,
            move,
            "Move to…",
            partial(setattr, self, "_moving", True),
            "ctrl+m",
            tip="Into another formation",
            disabled_reason=nowhere,
        )

    def _draw_form(self, canvas: Canvas, rect: FRect) -> None:
        column = FRect(0, 0, min(rect.width - 44, _FORM_WIDEST), 0).move_to(centerx=rect.centerx)
        pick = partial(
            open_save.browse,
            self.app,
            "Choose a spreadsheet of recruits",
            _SHEETS,
            self._recruit_from,
            self.draft.path,
        )

        def draw_form(top: float) -> float:
            return UnitForm(self.app, self.draft, FormRows(canvas, self.form, column, top + 8), pick).draw()

        self._form_scroll.draw(canvas, rect, draw_form)
        if self.form.typing_in != self._revealed:  # Tab may have gone out of sight
            self._revealed = self.form.typing_in
            if (place := self.form.place) and place.left >= rect.left:
                self._form_scroll.reveal(canvas, rect, place.top - 24, place.bottom + 8)

    def _draw_card(self, canvas: Canvas, rect: FRect, top: float) -> float:
        left, width, force = rect.left + 4, rect.width - 20, self.draft.force
        top = draw_card(canvas, self.draft, self.card, left, top + 16, width) + 12
        if force.warnings:
            canvas.text(
                counted(len(force.warnings), "warning"), left, top + 12, style.STRONG.coloured(style.BAD)
            )
            top += 28
        own = f"{self.draft.selection.elements[0].name}:"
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
        named = [one for one in self.draft.force.elements.values() if warning.startswith(one.name)]
        self.draft.select(max(named, key=lambda one: len(one.name)).id)


def open_builder(app: App, leave: Action, path: Path | None = None) -> None:
    """On that file, or else with the choice of one."""
    builder = Builder(app, leave)
    if path:
        builder.open(path)
    else:
        app.show(builder)
        builder.choose()
