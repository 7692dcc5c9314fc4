"""The battle that is about to start: its picture, its briefing and its options."""

from functools import partial

from pygame import FRect

from game.client.setup.battle_options import BattleOptions
from game.client.setup.thumbnails import Thumbnails, size_in_words
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.widgets import Scroll
from game.engine.wording import counted


class ScenarioDetails:
    def __init__(self, thumbnails: Thumbnails) -> None:
        self._thumbnails, self._briefing = thumbnails, Scroll()
        self._briefed: BattleOptions | None = None

    def draw(
        self, canvas: Canvas, left: float, options: BattleOptions, start: Action, top: float = 0
    ) -> None:
        """Draw in all of the window right of `left` and below `top`."""
        whole, words = canvas.rect, style.TextStyle(16)
        width = min(whole.width - left - 56, 1100)
        rect = FRect((whole.width + left - width) / 2, top + 20, width, whole.height - top - 36)
        setup = options.scenario.setup
        if options is not self._briefed:
            self._briefed, self._briefing = options, Scroll()
        briefing = FRect(rect.topleft, (width, min(canvas.height(setup.briefing, width - 14, words), 150)))
        briefing.bottom = options.draw(canvas, rect, start) - 14
        draw_text = partial(canvas.paragraph, setup.briefing, rect.left, width=width - 14, style=words)
        self._briefing.draw(canvas, briefing, draw_text)
        facts = f"{size_in_words(setup.board)} · {counted(setup.rounds, 'round')}"
        taken = canvas.text(facts, rect.right, briefing.top - 20, style.TextStyle(14, style.DIM), "right")
        title_style = style.TITLE._replace(size=27)
        canvas.text(setup.title, rect.left, briefing.top - 24, title_style, max_width=width - taken - 16)
        picture = FRect(rect.topleft, (width, briefing.top - rect.top - 56))
        self._thumbnails.draw(canvas, options.pictured, picture)
