"""The menu: pick a scenario and who plays it, or go on with a saved battle."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.ai.players import HUMAN, PLAYERS
from game.client.app import App
from game.client.battle.screen import BattleScreen
from game.client.export import preview
from game.client.help import Help
from game.client.map.counters import side_mark
from game.client.map.symbols import emblem
from game.client.saved_battles import SavedBattles
from game.client.sitting import Sitting, default_players
from game.client.ui import style
from game.client.ui.canvas import Canvas, Spot
from game.client.ui.dialogs import Message
from game.client.ui.screen import Screen
from game.client.ui.widgets import Scroll, button
from game.engine.state import PUBLIC
from game.engine.view import view_of
from game.errors import BadInput
from game.files.library import bundled_scenarios, kind_of, recent_saves
from game.files.saves import read_save
from game.files.scenario import AnyScenario, read_scenario

_LIST_WIDTH, _CARD = 380, 84


class Menu(Screen):
    def __init__(self, app: App) -> None:
        self.app = app
        self.scenarios: list[AnyScenario] = []
        self._unread = list(bundled_scenarios().values())
        self._previews: dict[tuple[int, tuple[int, int]], pygame.Surface] = {}
        self._wanted: list[tuple[AnyScenario, tuple[int, int]]] = []
        self._list, self._briefing = Scroll(), Scroll()
        self._saves = recent_saves()
        self.scenarios.append(read_scenario(self._unread.pop(0)))
        self.choose(self.scenarios[0])

    def choose(self, scenario: AnyScenario) -> None:
        self.chosen, self.players = scenario, default_players(scenario)

    def start(self) -> None:
        self.app.show(BattleScreen(self.app, Sitting.begin(self.chosen, self.players)))

    def open(self, path: Path) -> None:
        if (kind := kind_of(path)) == "save":
            self.app.show(BattleScreen(self.app, Sitting(*read_save(path), opened_from=path)))
        elif kind == "scenario":
            self.scenarios.insert(0, read_scenario(path))
            self.choose(self.scenarios[0])
            if self.chosen.warnings:
                self.app.ask(Message("It opened, with warnings", "\n\n".join(self.chosen.warnings)))
        else:
            raise BadInput("This is a map. To play on it, open a scenario that names it.", path)

    def update(self, seconds: float) -> bool:
        """One slow thing a frame, so that the menu is there at once."""
        if self._unread:
            self.scenarios.append(read_scenario(self._unread.pop(0)))
        elif self._wanted:
            scenario, size = self._wanted.pop()
            self._previews = dict(list(self._previews.items())[-60:])
            self._previews[id(scenario), size] = preview(
                view_of(scenario.setup, scenario.start, PUBLIC), size
            )
        else:
            return False
        return True

    def intercept(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE:
            self.open(Path(event.file))
        return False

    def on_key(self, key: str) -> None:
        if key in ("up", "down"):
            place = next(n for n, scenario in enumerate(self.scenarios) if scenario is self.chosen)
            self.choose(self.scenarios[(place + (1 if key == "down" else -1)) % len(self.scenarios)])

    def draw(self, canvas: Canvas) -> None:
        self._wanted.clear()
        whole = canvas.rect
        canvas.box(whole, style.TABLE)
        canvas.box(FRect(0, 0, _LIST_WIDTH, whole.height), style.PANEL)
        canvas.picture(emblem(round(52 * canvas.scale)), (46, 50))
        canvas.text("Defilade", 86, 40, style.TITLE._replace(size=34))
        canvas.text("Every rule enforced, every number explained", 88, 70, style.SMALL)
        self._list.draw(
            canvas, FRect(0, 100, _LIST_WIDTH, whole.height - 216), partial(self._draw_list, canvas)
        )
        self._draw_foot(canvas, FRect(20, whole.bottom - 104, _LIST_WIDTH - 40, 84))
        width = min(whole.width - _LIST_WIDTH - 72, 1100)
        self._draw_chosen(
            canvas, FRect((whole.width + _LIST_WIDTH - width) / 2, 24, width, whole.height - 48)
        )

    def _draw_preview(self, canvas: Canvas, scenario: AnyScenario, rect: FRect) -> None:
        size = canvas.pixels(rect).size
        if image := self._previews.get((id(scenario), size)):
            canvas.picture(image, rect.center)
        else:
            self._wanted.append((scenario, size))

    def _draw_list(self, canvas: Canvas, top: float) -> float:
        for scenario in self.scenarios:
            card, setup = FRect(14, top, _LIST_WIDTH - 28, _CARD - 6), scenario.setup
            hovered = canvas.add(Spot(card.copy(), setup.title, partial(self.choose, scenario)))
            if hovered or scenario is self.chosen:
                canvas.box(
                    card,
                    style.RAISED if hovered else style.WELL,
                    8,
                    style.GOLD if scenario is self.chosen else None,
                )
            self._draw_preview(canvas, scenario, FRect(card.left + 7, card.top + 7, 96, card.height - 14))
            board, left, width = setup.board, card.left + 114, card.width - 122
            canvas.text(setup.title, left, card.top + 19, style.STRONG._replace(size=17), most=width)
            canvas.text(setup.rules.title, left, card.top + 41, style.SMALL, most=width)
            cells = "hexes" if board.grid.is_hex else "squares"
            facts = f"{board.width} × {board.height} {cells} · {len(scenario.start.units)} units"
            canvas.text(facts, left, card.top + 59, style.SMALL, most=width)
            top += _CARD
        return top

    def _draw_foot(self, canvas: Canvas, rect: FRect) -> None:
        half = FRect(rect.topleft, (rect.width / 2 - 4, 38))
        latest = self._saves[0] if self._saves else Path()
        none = "There is no saved battle yet." * (not self._saves)
        button(canvas, half, "Continue", partial(self.open, latest), "c", tip=latest.stem, barred=none)
        load = partial(self.app.ask, SavedBattles(self.app, self._saves, self.open))
        button(
            canvas,
            half.move_to(right=rect.right),
            "Load…",
            load,
            "ctrl+o",
            tip="A saved battle, or your own scenario",
        )
        half.bottom = rect.bottom
        button(canvas, half, "Help", lambda: self.app.ask(Help(self.chosen.setup.rules)), "f1")
        button(canvas, half.move_to(right=rect.right), "Quit", self.app.quit)

    def _draw_chosen(self, canvas: Canvas, rect: FRect) -> None:
        setup, words = self.chosen.setup, style.Type(16)
        seats = FRect(rect.left, rect.bottom - 104, rect.width, 104)
        text_height = min(canvas.height(setup.briefing, rect.width - 14, words), 150)
        briefing = FRect(rect.left, seats.top - text_height - 16, rect.width, text_height)
        self._draw_preview(
            canvas, self.chosen, FRect(rect.topleft, (rect.width, briefing.top - rect.top - 62))
        )
        canvas.text(setup.title, rect.left, briefing.top - 26, style.TITLE._replace(size=27), most=rect.width)
        self._briefing.draw(
            canvas,
            briefing,
            lambda top: canvas.paragraph(setup.briefing, rect.left, top, rect.width - 14, words),
        )

        canvas.box(seats, style.PANEL, 10)
        for number, side in enumerate(setup.sides):
            y = seats.top + 31 + 42 * number
            canvas.picture(side_mark(number, round(20 * canvas.scale)), (seats.left + 28, y))
            canvas.text(
                side.name, seats.left + 48, y, style.Type(17, style.SIDES[number].text, style.BOLD), most=150
            )
            for place, who in enumerate((HUMAN, *reversed(PLAYERS))):
                label = "Human" if who == HUMAN else f"Computer: {who}"
                spot = FRect(seats.left + 206 + 140 * place, y - 16, 134, 32)
                choose = partial(self.players.__setitem__, side.id, who)
                button(
                    canvas, spot, label, choose, look="chosen" if self.players[side.id] == who else "plain"
                )
                canvas.spots[-1].label = f"{side.id}={who}"
        button(
            canvas,
            FRect(seats.right - 176, seats.top + 26, 156, 52),
            "Start battle",
            self.start,
            "return",
            look="main",
        )
