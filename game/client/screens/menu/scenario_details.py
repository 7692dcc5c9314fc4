"""The battle that is about to start: its picture, its briefing and its line-up."""

from pygame import FRect

from game.client.screens.menu.scenario_list import extent
from game.client.setup.battle_options import BattleOptions
from game.client.setup.thumbnails import Thumbnails
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.widgets import Scroll
from game.engine.wording import counted


class ScenarioDetails:
    def __init__(self, previews: Thumbnails) -> None:
        self._previews, self._briefing = previews, Scroll()
        self._briefed: BattleOptions | None = None

    def draw(self, canvas: Canvas, left: float, line_up: BattleOptions, start: Action) -> None:
        """In all of the window from `left` onwards."""
        whole, words = canvas.rect, style.TextStyle(16)
        width = min(whole.width - left - 56, 1100)
        rect = FRect((whole.width + left - width) / 2, 20, width, whole.height - 36)
        scenario, setup = line_up.scenario, line_up.scenario.setup
        if line_up is not self._briefed:
            self._briefed, self._briefing = line_up, Scroll()
        briefing = FRect(
            rect.left, 0, rect.width, min(canvas.height(setup.briefing, rect.width - 14, words), 150)
        )
        briefing.bottom = line_up.draw(canvas, rect, start) - 14
        self._briefing.draw(
            canvas,
            briefing,
            lambda top: canvas.paragraph(setup.briefing, rect.left, top, rect.width - 14, words),
        )
        facts = f"{extent(scenario)} · {counted(setup.rounds, 'round')}"
        taken = canvas.text(facts, rect.right, briefing.top - 20, style.TextStyle(14, style.DIM), "right")
        canvas.text(
            setup.title,
            rect.left,
            briefing.top - 24,
            style.TITLE._replace(size=27),
            max_width=rect.width - taken - 16,
        )
        self._previews.draw(
            canvas, line_up.pictured, FRect(rect.topleft, (rect.width, briefing.top - rect.top - 56))
        )
