"""The scenarios, under their rule sets. Rows shrink as the list grows, and only then does it scroll."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from pygame import FRect

from game.client.map.symbols import star
from game.client.screens.menu.wins import wins_in_words
from game.client.setup.battle_options import BattleOptions
from game.client.setup.thumbnails import Thumbnails, size_in_words
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.widgets import Scroll
from game.engine.wording import counted
from game.files.scenario.reader import read_scenario
from game.files.wins import Win
from game.plugin.ruleset import rules_of

_HEADING, _LOWEST, _TWO_LINES, _TALLEST = 26, 34, 50, 76


class ScenarioList:
    """The menu's scenarios, each of which keeps its options while another is looked at."""

    def __init__(self, first: Path, thumbnails: Thumbnails, wins: Sequence[Win]) -> None:
        self._wins = wins
        self._thumbnails, self._scroll = thumbnails, Scroll()
        self._by_file: dict[Path, BattleOptions] = {}
        self.choose(self.add(first))

    @property
    def all_options(self) -> list[BattleOptions]:
        found = self._by_file.values()
        names = [one.scenario.setup.rules.name for one in found]
        return sorted(found, key=lambda one: names.index(one.scenario.setup.rules.name))

    def add(self, path: Path) -> BattleOptions:
        if path.resolve() not in self._by_file:
            self._by_file[path.resolve()] = BattleOptions(read_scenario(path))
        return self._by_file[path.resolve()]

    def put(self, options: BattleOptions) -> None:
        """Choose a scenario that has just been read, in place of any earlier reading of its file."""
        file = options.scenario.file or Path()
        if earlier := self._by_file.get(file):
            options.carry_over(earlier.players.values(), earlier.switched)
        self._by_file[file] = options
        self.choose(options)

    def choose(self, options: BattleOptions) -> None:
        self.chosen, self._seeking = options, True

    def step(self, by: int) -> None:
        listed = self.all_options
        self.choose(listed[(listed.index(self.chosen) + by) % len(listed)])

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        self._scroll.draw(canvas, rect, partial(self._draw_rows, canvas, rect))

    def _draw_rows(self, canvas: Canvas, rect: FRect, top: float) -> float:
        by_rules = groupby(self.all_options, lambda one: rules_of(one.scenario.setup).title)
        groups = [(title, list(group)) for title, group in by_rules]
        height = min(max((rect.height - _HEADING * len(groups)) // len(self._by_file), _LOWEST), _TALLEST)
        for title, all_options in groups:
            ink = style.LABEL.coloured(style.GOLD)
            canvas.text(title, rect.left + 20, top + 14, ink, max_width=rect.width - 40)
            top += _HEADING
            for options in all_options:
                row = FRect(rect.left + 14, top, rect.width - 28, height - 2)
                if self._seeking and options is self.chosen:
                    self._seeking = False
                    self._scroll.reveal(canvas, rect, row.top - _HEADING, row.bottom + 2)
                self._draw_row(canvas, row, options, rect.colliderect(row))
                top += height
        return top

    def _draw_row(self, canvas: Canvas, row: FRect, options: BattleOptions, in_sight: bool) -> None:
        scenario, chosen = options.scenario, options is self.chosen
        title, units = scenario.setup.title, counted(len(scenario.start.units), "unit")
        wins = wins_in_words(self._wins, scenario.setup)
        hovered = canvas.add(HitArea(row.copy(), title, partial(self.choose, options), tip=wins or ""))
        if hovered or chosen:
            canvas.box(row, style.RAISED if hovered else style.WELL, 8, style.GOLD if chosen else None)
        roomy = row.height >= _TWO_LINES
        height = row.height - (12 if roomy else 6)
        picture = FRect(0, 0, height * 1.5, height).move_to(midleft=(row.left + 6, row.centery))
        if in_sight:
            self._thumbnails.draw(canvas, options.pictured, picture)
        left, right = picture.right + 10, row.right - 10
        if wins:
            canvas.polygon(star((right - 8, row.centery), 9), style.GOLD)
            right -= 22
        if roomy:
            canvas.text(title, left, row.centery - 10, style.STRONG._replace(size=17), max_width=right - left)
            facts = f"{size_in_words(scenario.setup.board)} · {units}"
            canvas.text(facts, left, row.centery + 11, style.SMALL, max_width=right - left)
        else:
            right -= canvas.text(units, right, row.centery, style.SMALL, "right") + 10
            canvas.text(title, left, row.centery, style.STRONG, max_width=right - left)
