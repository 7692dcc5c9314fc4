"""Taking the field: a map, an opponent, the rosters that each side brings, and who plays."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from game.bundle import MAPS
from game.client.map.side_looks import DEFAULT_LOOKS, side_mark
from game.client.screens.force_builder import open_save
from game.client.screens.force_builder.document import ForceDocument
from game.client.screens.force_builder.org_chart import OrgChart
from game.client.screens.force_builder.roster_choice import RosterChoice
from game.client.setup.battle_options import BattleOptions
from game.client.setup.thumbnails import Thumbnails, size_in_words
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import Choice, OptionsDialog
from game.client.ui.form import Form, FormScreen, NumberRange, choice_row, columns
from game.client.ui.widgets import button
from game.engine.wording import clause, counted
from game.errors import FieldError
from game.files.base.file_kind import MAP_ENDINGS, kind_of, require_kind
from game.files.forces import read_force
from game.files.locate import bundled_forces
from game.files.scenario.reader import build_scenario
from game.files.tiled import read_map
from game.generate.placement import place_forces, unplaced_scenario
from game.rules.mercenary import RULES
from game.rules.mercenary.formations import Force

_BAR, _SIDES_WIDTH = 60, 420
_FIRST_MAP = MAPS / "karsk-heights.tmx"


class BattleSetupScreen(FormScreen):
    """The screen before a built force's battle. `problem` says why it cannot start, if it cannot."""

    def __init__(self, app: App, document: ForceDocument, back: Action) -> None:
        self.app, self._document, self._back = app, document, back
        self.form, self._thumbnails, self._rounds = Form(), Thumbnails(), document.tables.rounds
        self._sides: dict[int, tuple[RosterChoice, OrgChart]] = {}
        self.options: BattleOptions | None = None
        self.problem: str | None = None
        self._rebuilt = False
        opponents = map(read_force, bundled_forces().values())
        self._bring(0, document.force)
        self._bring(1, next(force for force in opponents if force.name != document.force.name))
        self.use_map(_FIRST_MAP)

    def resume(self) -> None:
        """Catch up with more work in the builder."""
        if self._sides[0][0].force is not self._document.force:
            self._bring(0, self._document.force)
        self._rebuild()

    def _bring(self, side: int, force: Force) -> None:
        self._sides[side] = RosterChoice(force), OrgChart(force, f"{side}:")

    def oppose(self, path: Path) -> None:
        document, warnings = ForceDocument.open(path)
        self._change(self._bring, 1, document.force)
        open_save.show_warnings(self.app, warnings)

    def use_map(self, path: Path) -> None:
        require_kind(path, "map")
        self._drawn, self._map = read_map(path, self._document.tables.terrain), path.resolve()
        open_save.show_warnings(self.app, self._drawn.warnings)
        self._rebuild()

    def _change(self, how: Callable[..., object], *values: object) -> None:
        how(*values)
        self._rebuild()

    def _field_at(self, side: int, level: int) -> None:
        choice, chart = self._sides[side]
        self._change(choice.at_level, level)
        chart.seek(choice.force, next(iter(choice.rosters)))

    def _rebuild(self) -> None:
        self._rebuilt = True
        choices = [choice for choice, _ in self._sides.values()]
        tables, board = self._document.tables, self._drawn.board
        forces = [choice.force for choice in choices]
        if absent := next((choice for choice in choices if not choice.rosters), None):
            self.problem = (
                f"{clause(absent.force.name, '[has]')} nobody on the field. Tick at least one roster."
            )
            return
        entries = [[{"roster": key} for key in choice.rosters] for choice in choices]
        title = f"{forces[0].name} against {forces[1].name}"
        written = unplaced_scenario(RULES, self._map.name, entries, title)
        try:
            written = place_forces(replace(written, rounds=self._rounds), RULES, tables, board, forces)
            scenario = build_scenario(written, RULES, tables, board, self._drawn, self._map, forces)
        except FieldError as error:
            self.problem = error.cause
            return
        options = BattleOptions(scenario)
        if self.options:
            options.players, options.rules_on = self.options.players, self.options.rules_on
        self.options, self.problem = options, None

    def start(self) -> None:
        if options := self.options:
            self.before_closing(lambda: self.app.navigator.play(options.begin()))

    def before_closing(self, then: Action) -> None:
        open_save.confirm_unsaved(self.app, self._document, then)

    def update(self, seconds: float) -> bool:
        self.form.update(seconds)
        # The preview is asked for by drawing, so it takes one more frame.
        was_rebuilt, self._rebuilt = self._rebuilt, False
        return self._thumbnails.make_one() or was_rebuilt

    def take_file(self, path: Path) -> bool:
        (self.oppose if kind_of(path, "map") == "force" else self.use_map)(path)
        return True

    def _choose_map(self) -> None:
        maps = sorted(MAPS.glob("*.tmx"))
        bundled = [Choice(open_save.titled(path), partial(self.use_map, path)) for path in maps]
        own = partial(open_save.browse, self.app, "Choose a map", MAP_ENDINGS, self.use_map)
        self.app.open_dialog(OptionsDialog("Choose a map", [Choice("A map of your own…", own), *bundled]))

    def draw(self, canvas: Canvas) -> None:
        self._thumbnails.new_frame()
        whole, board = canvas.rect, self._drawn.board
        canvas.box(whole, style.TABLE)
        canvas.box(FRect(0, 0, _SIDES_WIDTH, whole.height), style.PANEL)
        button(canvas, FRect(16, 13, 72, 34), "Back", self._back, "escape", tip="To the builder")
        canvas.text("Take the field", 104, 30, style.LARGE_HEADING)
        height = (whole.height - _BAR) / 2
        for side in self._sides:
            self._draw_side(canvas, FRect(0, _BAR + side * height, _SIDES_WIDTH, height), side)
        rest = FRect(_SIDES_WIDTH + 24, 13, whole.width - _SIDES_WIDTH - 48, whole.height - 29)
        title, rounds, choose = columns(FRect(rest.topleft, (rest.width, 34)), 0, 112, 130, gap=16)
        name = open_save.titled(self._map)
        taken = canvas.text(name, *title.midleft, style.LARGE_HEADING, max_width=title.width - 200)
        canvas.text(size_in_words(board), title.left + taken + 12, title.centery + 3, style.SMALL)
        canvas.text("Rounds", rounds.left - 8, rounds.centery, style.SMALL, "right")
        set_rounds = partial(self._change, setattr, self, "_rounds")
        self.form.number(canvas, rounds, "Rounds", self._rounds, NumberRange(1, 99), set_rounds)
        button(canvas, choose, "Another map…", self._choose_map)
        if self.problem:
            ink = style.TextStyle(18, style.BAD)
            canvas.paragraph(self.problem, rest.centerx - 240, rest.centery - 30, 480, ink, "centre")
        elif self.options:
            foot = self.options.draw(canvas, rest, self.start)
            picture = FRect(rest.left, _BAR, rest.width, foot - _BAR - 14)
            self._thumbnails.draw(canvas, self.options.pictured, picture)

    def _draw_side(self, canvas: Canvas, rect: FRect, side: int) -> None:
        (choice, chart), ink = self._sides[side], style.SIDES[side].text
        canvas.box(FRect(rect.topleft, (rect.width, 1)), style.RULE)
        mark = side_mark(DEFAULT_LOOKS[side], round(20 * canvas.scale))
        canvas.picture(mark, (rect.left + 26, rect.top + 30))
        left, heading = rect.left + 46, style.HEADING.coloured(ink)
        canvas.text(choice.force.name, left, rect.top + 21, heading, max_width=rect.width - 190)
        troops = f"{choice.troops:,} troops in {counted(len(choice.rosters), 'roster')}"
        canvas.text(troops, left, rect.top + 42, style.SMALL)
        if side:
            choose = partial(open_save.choose_force, self.app, "Choose the opponent", self.oppose)
            button(canvas, FRect(rect.right - 140, rect.top + 14, 124, 32), "Another force…", choose)
        levels = FRect(rect.left + 16, rect.top + 60, rect.width - 32, 28)
        choice_row(canvas, levels, str(side), choice.levels, choice.level, partial(self._field_at, side))
        toggle = partial(self._change, choice.toggle)
        room = FRect(rect.left + 6, rect.top + 96, rect.width - 8, rect.height - 102)
        chart.draw(canvas, room, choice.force, choice.rosters, toggle, toggle, ink)
