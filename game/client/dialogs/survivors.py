"""Choosing where a finished battle's survivors fight next."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.campaign.survivors import next_battle_with_survivors
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import CANCEL, Choice, Dialog
from game.client.ui.pick_file import PickFile
from game.client.ui.widgets import list_row, toggle, toggle_width
from game.engine.battle import Battle
from game.engine.decisions import Refusal
from game.engine.wording import counted
from game.files.base.file_kind import MAP_ENDINGS
from game.files.locate import bundled_scenarios
from game.files.scenario.reader import AnyScenario, read_scenario
from game.hosting.referee_seat import RefereeSeat
from game.referee.editor import PositionEditor

NEXT_BATTLE = "Next battle with these survivors"
_ROW, _ENDINGS = 30, (".toml", *MAP_ENDINGS)
_ABOUT = "The next battle opens at the referee's table, where you can change any unit before it begins."


def survivors_choice(app: App, battle: Callable[[], Battle[Any, Any]]) -> Choice:
    return Choice(NEXT_BATTLE, lambda: app.open_dialog(SurvivorsDialog(app, battle())))


class SurvivorsDialog(Dialog):
    width = 640

    def __init__(self, app: App, battle: Battle[Any, Any]) -> None:
        super().__init__(NEXT_BATTLE, [Choice("A scenario or map of your own…", self._browse), CANCEL])
        self._app, self._battle = app, battle
        alive = [unit.side for unit in battle.state.units.values() if not unit.is_lost]
        self._survivors = {side: alive.count(side) for side in battle.setup.side_ids if side in alive}
        self._coming = set(self._survivors)
        self._unread, self._scenarios = list(bundled_scenarios().values()), dict[Path, AnyScenario]()

    def update(self, seconds: float) -> bool:
        """Read one scenario a frame, so that the dialog is there at once."""
        if is_reading := bool(self._unread):
            path = self._unread.pop(0)
            self._scenarios[path] = read_scenario(path)
        return is_reading

    def _browse(self) -> None:
        self.closed, own = False, self._battle.scenario.file
        folder = own.parent if own and own not in bundled_scenarios().values() else Path.cwd()
        self._app.open_dialog(
            PickFile(self._app.open_dialog, "Where do they fight next?", folder, _ENDINGS, self._go)
        )

    def take_file(self, path: Path) -> bool:
        self._go(path)
        return True

    def _go(self, path: Path) -> None:
        if not self._coming:
            raise Refusal("Choose a side whose survivors go on.")
        seat = RefereeSeat(PositionEditor(next_battle_with_survivors(self._battle, path, self._coming)))
        self._app.leave(partial(self._app.navigator.open_referee, seat))

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        top = canvas.paragraph(_ABOUT, left, top, width, style.BODY.coloured(style.DIM)) + 8
        top = self._draw_sides(
            canvas, left, canvas.paragraph("Who goes on", left, top, width, style.SECTION), width
        )
        top = canvas.paragraph("Where they fight", left, top + 8, width, style.SECTION) + 2
        rules = self._battle.setup.rules
        for path in sorted(self._scenarios, key=lambda one: self._scenarios[one].setup.rules is not rules):
            setup, row = self._scenarios[path].setup, FRect(left, top, width, _ROW)
            list_row(canvas, row, setup.title, partial(self._go, path))
            about = "in place of its own units" if setup.rules is rules else f"its ground, under {rules.name}"
            taken = canvas.text(about, row.right, row.centery, style.SMALL, "right")
            canvas.text(setup.title, left, row.centery, style.STRONG, max_width=width - taken - 12)
            top += _ROW
        return top + _ROW * len(self._unread)

    def _draw_sides(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        place = FRect(left, top + 2, 0, _ROW)
        for side, count in self._survivors.items():
            label = f"{self._battle.setup.name_of(side)}: {counted(count, 'unit')}"
            place.width = min(toggle_width(canvas, label), width)
            if place.right > left + width:
                place.topleft = left, place.bottom
            flip = partial(self._coming.symmetric_difference_update, {side})
            toggle(canvas, place, label, side in self._coming, flip)
            place.left = place.right + 24
        return place.bottom
