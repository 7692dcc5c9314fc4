"""The menu's screen: the list on the left, and the chosen scenario on the right.

Whatever needs the engine is imported when it is first wanted, so that the window is there before it.
"""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.client.dialogs.settings import SettingsDialog
from game.client.map.symbols import emblem
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas, HitArea
from game.client.ui.dialogs import Choice
from game.client.ui.form import columns
from game.client.ui.screen import Screen
from game.client.ui.widgets import BUTTON, button
from game.files.locate import last_played, recent_saves

if TYPE_CHECKING:
    from game.client.screens.menu.save_summary import SaveSummary
    from game.client.screens.menu.scenario_list import ScenarioList
    from game.client.screens.menu.scenarios import Scenarios
    from game.client.setup.battle_options import BattleOptions

_LIST_WIDTH, _WELCOME = 380, 40


class _Button(NamedTuple):
    label: str
    action: Action
    key: str | None = None
    tip: str | None = None


def _draw_buttons(canvas: Canvas, row: FRect, buttons: list[_Button]) -> None:
    """Share a row out by the length of its labels."""
    needs = [canvas.width(one.label, BUTTON) for one in buttons]
    spare = (row.width + 6 - sum(needs)) / len(buttons) - 6
    for place, one in zip(columns(row, *(need + spare for need in needs), gap=6), buttons, strict=True):
        button(canvas, place, one.label, one.action, *([one.key] if one.key else []), tip=one.tip)


class Menu(Screen):
    def __init__(self, app: App, at_launch: bool = False) -> None:
        """Make the menu. `at_launch`, its first frame has no scenarios, as the rules are slow to load."""
        self.app, self._is_bare = app, at_launch
        self._last_played = last_played()
        self._latest: SaveSummary | None = None
        self._drawn = False

    @cached_property
    def _scenarios(self) -> "Scenarios":
        from game.client.screens.menu.scenarios import Scenarios

        return Scenarios(self.app)

    @property
    def list(self) -> "ScenarioList":
        return self._scenarios.list

    def start(self) -> None:
        self.app.navigator.play(self.list.chosen.begin())

    def open(self, path: Path) -> None:
        self.app.navigator.open_file(path)

    def offer(self, options: "BattleOptions") -> None:
        from game.client.dialogs.opening import tell_of_opening

        self.list.put(options)
        file = options.scenario.file
        tell_of_opening(
            self.app, options.scenario, partial(self.app.navigator.name_terrain, file) if file else None
        )

    def _show_own_map(self) -> None:
        from game.client.screens.menu.own_map import OwnMap

        self.app.open_dialog(OwnMap(self.app, self.open))

    def _call_referee(self) -> None:
        self.app.navigator.offer_referee(self.list.chosen.scenario)

    def _host_table(self) -> None:
        from game.client.screens.menu.host_table import HostTable

        while self._scenarios.read_one():
            pass
        self.app.open_dialog(HostTable(self.app, self.list.chosen, self.list.all_options))

    def _join_table(self) -> None:
        from game.client.screens.menu.join_table import JoinTable

        self.app.open_dialog(JoinTable(self.app))

    def _show_campaigns(self) -> None:
        from game.client.screens.menu.campaigns import Campaigns

        self.app.show(Campaigns(self.app))

    def _roll_a_battle(self) -> None:
        from game.client.screens.menu.random_battle import RandomBattle

        rules = self.list.chosen.scenario.setup.rules.name
        self.app.show(RandomBattle(self.app, rules, partial(self.app.show, self)))

    def update(self, seconds: float) -> bool:
        """Do one slow thing a frame, and none before the first, so that the menu is there at once."""
        if not self._drawn:
            return True
        if self._is_bare:
            self._is_bare = False
            return True
        thumbnails = self._scenarios.thumbnails
        if not thumbnails.has_any and thumbnails.make_one():  # the large one
            return True
        if self._last_played and self._latest is None:
            from game.client.screens.menu.save_summary import summarise

            self._latest = summarise(self._last_played, titled=True)
            return True
        return self._scenarios.read_one() or thumbnails.make_one()

    def on_key(self, key: str) -> None:
        if key in ("up", "down"):
            self.list.step(1 if key == "down" else -1)
        elif key == "f3":
            self._show_rules()
        elif key == "f5" and (file := self.list.chosen.scenario.file):
            self.open(file)
            self.app.show_toast(f"Read {file.name} and its map again.", good=True)

    def draw(self, canvas: Canvas) -> None:
        whole, self._drawn = canvas.rect, True
        canvas.box(whole, style.TABLE)
        if welcome := 0 if self._last_played else _WELCOME:
            self._draw_welcome(canvas, FRect(_LIST_WIDTH, 0, whole.width - _LIST_WIDTH, welcome))
        if not self._is_bare:
            self._scenarios.thumbnails.new_frame()
            self._scenarios.details.draw(canvas, _LIST_WIDTH, self.list.chosen, self.start, welcome)
        canvas.box(FRect(0, 0, _LIST_WIDTH, whole.height), style.PANEL)
        canvas.picture(emblem(round(52 * canvas.scale)), (46, 46))
        canvas.text("Defilade", 86, 36, style.TITLE._replace(size=34))
        canvas.text("Every rule enforced, every number explained", 88, 66, style.SMALL)
        campaigns, learn = columns(FRect(_LIST_WIDTH - 160, 18, 146, 34), 86, 0, gap=6)
        tip = "Take one army through a chain of battles"
        button(canvas, campaigns, "Campaigns", self._show_campaigns, "a", tip=tip)
        tip = "A guided battle and lessons for each rule set"
        button(canvas, learn, "Learn", self.app.navigator.show_learn, "l", tip=tip, look="main")
        top = 124 if self._last_played else 86
        if self._last_played:
            self._draw_continue(canvas, FRect(14, 88, _LIST_WIDTH - 28, 32), self._last_played)
        if not self._is_bare:
            self.list.draw(canvas, FRect(0, top, _LIST_WIDTH, whole.height - 94 - top))
        self._draw_foot(canvas, FRect(20, whole.bottom - 86, _LIST_WIDTH - 40, 34))

    def _draw_welcome(self, canvas: Canvas, rect: FRect) -> None:
        """Draw the way to Learn, for someone who has yet to play."""
        hovered = canvas.add(HitArea(rect, "New here?", self.app.navigator.show_learn))
        canvas.box(rect, style.WHITE if hovered else style.PAPER)
        ink, left = style.TextStyle(16, style.INK), rect.left + 28
        left += canvas.text("New here?", left, rect.centery, ink._replace(face=style.BOLD)) + 8
        words = "Click here, or on Learn, for a five-minute guided battle under each rule set."
        canvas.text(words, left, rect.centery, ink, max_width=rect.right - left - 8)

    def _draw_foot(self, canvas: Canvas, rect: FRect) -> None:
        """Draw two rows of buttons. `rect` is the upper."""
        referee_tip = "Change the ground, compare odds, and run a game with real dice"
        makers = [
            _Button("Random battle", self._roll_a_battle, "n", "New ground and even forces, under any rules"),
            _Button("Referee", self._call_referee, "r", referee_tip),
            _Button("Forces", self.app.navigator.build_force, "f", "Build a mercenary force, and field it"),
            _Button("Your own map…", self._show_own_map, "m", "Start from a picture, or a Tiled map"),
        ]
        others = [
            _Button("Load…", self._show_saves, "ctrl+o", "A saved battle, or your own scenario"),
            _Button("Host…", self._host_table, "h", "Open a table for others to join over a network"),
            _Button("Join…", self._join_table, "j", "Take a seat by its link, or go back to a table"),
            _Button("Settings", self._show_settings, "s"),
            _Button("Help", self._show_help, "f1"),
            _Button("Quit", self.app.quit),
        ]
        _draw_buttons(canvas, rect, makers)
        _draw_buttons(canvas, rect.move(0, 40), others)

    def _draw_continue(self, canvas: Canvas, rect: FRect, latest: Path) -> None:
        verb = "Look back" if self._latest and self._latest.over else "Continue"
        hovered = canvas.add(HitArea(rect, verb, partial(self.open, latest), ("c",), f"{latest.stem} [C]"))
        canvas.box(rect, style.RAISED if hovered else style.WELL, 8, style.RULE)
        taken = canvas.text(verb, rect.left + 12, rect.centery, style.SECTION) + 24
        if self._latest:
            room = rect.width - taken - 8
            canvas.text(self._latest.words, rect.left + taken, rect.centery, style.SMALL, max_width=room)

    def _show_settings(self) -> None:
        self.app.open_dialog(SettingsDialog(self.app))

    def _show_help(self) -> None:
        from game.client.dialogs.help import HelpDialog
        from game.plugin.ruleset import rules_of

        more = [Choice("The full rules", self._show_rules, ("f3",))]
        self.app.open_dialog(HelpDialog(rules_of(self.list.chosen.scenario.setup), more=more))

    def _show_rules(self) -> None:
        from game.client.rulebook.reader import RulebookDialog

        self.app.open_dialog(RulebookDialog(self.list.chosen.scenario.setup.rules.name))

    def _show_saves(self) -> None:
        from game.client.screens.menu.saved_battles import SavedBattles

        self.app.open_dialog(SavedBattles(self.app, recent_saves(), self.open))
