"""What the rules ask the referee, over the map: the faces of real dice, and calls."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.client.panels.top_bar import Prompt
from game.client.screens.referee.dice_tray import DiceTray, roll_in_words
from game.client.screens.referee.table import RefereeTable
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.form import columns
from game.client.ui.keys import digit_of, key_of
from game.client.ui.widgets import button
from game.engine.commands import decision_of, every_option
from game.engine.state import REFEREE, Unit

_WIDTH = 520


class Questions:
    def __init__(self, table: RefereeTable) -> None:
        self._editor, self._map = table.editor, table.map
        self._tray: DiceTray | None = None
        self._called: object = None  # the state at the last call

    @property
    def tray(self) -> DiceTray | None:
        return None if self._map.animator.behind else self._tray

    @property
    def _calling(self) -> bool:
        return REFEREE in self._editor.battle.sides_to_act and not self._map.animator.behind

    def follow(self) -> None:
        """Lay out a tray for a new roll, or select the unit that a new call is about."""
        battle = self._editor.battle
        if self._tray is None or self._tray.asked is not battle.faces_needed:
            asked = battle.faces_needed
            self._tray = DiceTray(asked, self._editor.finish_roll) if asked else None
        if self._calling and self._called is not battle.state:
            self._called = battle.state
            if unit := self._map.view.units.get(battle.state.agenda[0].unit):
                self._map.pick(unit)

    def prompt(self) -> Prompt | None:
        """Return the prompt for the question in hand, if there is one."""
        if self.tray:
            roll = self.tray.asked.roll
            how = "Type what came up, then Enter. The computer does whatever is left."
            return Prompt(roll.side, "draws" if roll.cards else "rolls", how)
        if self._calling:
            return Prompt(None, "Referee's call", "The rules leave this to you. Enter takes the default.")
        return None

    def intercept(self, event: pygame.Event) -> bool:
        tray = self.tray if event.type == pygame.KEYDOWN else None
        return tray is not None and tray.on_key(digit_of(event) or key_of(event))

    def draw(self, canvas: Canvas) -> None:
        battle = self._editor.battle
        if self.tray:
            about = [part.id for part in battle.rolling_for if isinstance(part, Unit)]
            words = roll_in_words(battle, self._map.view)
            self.tray.draw(canvas, partial(self._place, about), battle.setup, *words)
        elif self._calling:
            self._draw_call(canvas)

    def _draw_call(self, canvas: Canvas) -> None:
        """Draw a call, with its default marked. One about a unit that is out of view says nothing of it."""
        view = self._editor.battle.view(REFEREE)
        options, seen = list(every_option(view)), view.asked.unit in ("", *self._map.view.units)
        question = decision_of(view).prompt(view) if seen else "A call is due. Show everything to see it."
        box = FRect(0, 0, _WIDTH, 70 + canvas.height(question, _WIDTH - 28, style.STRONG))
        self._place([self._map.selected], box)
        canvas.panel(box, style.PANEL, 10, style.GOLD)
        canvas.paragraph(question, box.left + 14, box.top + 12, _WIDTH - 28, style.STRONG)
        offered = options if seen else options[:1]
        places = columns(FRect(box.left + 14, box.bottom - 48, _WIDTH - 28, 34), *[0] * len(offered))
        for place, option in zip(places, offered, strict=True):
            make = partial(self._editor.submit, REFEREE, option.command())
            if option is options[0]:
                label = f"{option.offer.label} (default)" if seen else "Take the default"
                button(canvas, place, label, make, "return", look="main")
            else:
                button(canvas, place, option.offer.label, make)

    def _place(self, about: Sequence[str], box: FRect) -> None:
        """Move a box to the foot of the map, or to its head if that hides fewer of the units it is about."""
        view, area = self._map.view, self._map.area
        cells = (view.cell_or_none(view.units[name]) for name in about if name in view.units)
        points = [self._map.camera.centre(cell) / self._map.app.scale for cell in cells if cell]
        low = box.move_to(midbottom=(area.centerx, area.bottom - 10))
        high = box.move_to(midtop=(area.centerx, area.top + 10))
        box.update(min(low, high, key=lambda place: sum(map(place.inflate(30, 30).collidepoint, points))))
