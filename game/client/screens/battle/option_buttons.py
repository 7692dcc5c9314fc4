"""A unit's or a side's options, as buttons and steppers."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.client.screens.battle.button_grid import Control
from game.client.screens.battle.selection import Selection
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.widgets import Look, button, button_width
from game.engine.commands import CANCEL
from game.engine.decisions import Option
from game.engine.state import Command

_STEPPER = 70
_NAME = style.TextStyle(14, style.TEXT, style.BOLD)


class OptionButtons:
    def __init__(
        self, selection: Selection, give: Callable[[Command], object], arm: Callable[[Option], object]
    ) -> None:
        self.selection, self.give, self.arm = selection, give, arm

    def controls(self, canvas: Canvas, room: float, offered: Iterable[Option]) -> list[Control]:
        """Return a control for each option that a click on the map does not give, or that has a hint."""
        found, counts = [], Counter[str]()
        for option in offered:
            offer = option.offer
            if offer.finishes or (offer.direct and not offer.hint):
                continue
            counts[option.verb] += 1
            if option.most is None:
                width, draw = button_width(canvas, offer.label) - 8, partial(self._button, option)
            else:
                width, draw = room, partial(self._stepper, option)  # so that they line up
            is_common = not offer.group and not option.choice
            found.append(
                Control((option.verb, counts[option.verb]), offer.label, width, draw, offer.group, is_common)
            )
        return found

    def _drafted(self, option: Option) -> Command | None:
        same = (option.verb, option.unit, option.choice)
        return next((o for o in self.selection.view.draft if (o.verb, o.unit, o.choice) == same), None)

    def _button(self, option: Option, canvas: Canvas, rect: FRect) -> None:
        chosen = self._drafted(option) is not None if option.offer.chosen is None else option.offer.chosen
        if option.cells is not None or option.targets is not None:
            action = partial(self.arm, option)
            chosen = chosen or self.selection.armed == (option.verb, option.choice)
        elif chosen and option.offer.chosen is None:
            action = partial(self.give, Command(CANCEL, choice=option.slot))
        else:
            action = partial(self.give, option.command())
        offer, why_not = option.offer, option.disabled_reason
        keys = [offer.key] if offer.key else []
        look: Look = "chosen" if chosen else "plain"
        button(canvas, rect, offer.label, action, *keys, tip=offer.hint, disabled_reason=why_not, look=look)

    def _stepper(self, option: Option, canvas: Canvas, rect: FRect) -> None:
        number = (order.number or 0) if (order := self._drafted(option)) else option.offer.value or 0
        canvas.box(rect, style.WELL, 6)
        ink = style.FAINT if option.disabled_reason else style.TEXT
        canvas.text(option.offer.label, rect.left + 8, rect.centery, _NAME.coloured(ink))
        figure = style.STRONG.coloured(style.GOLD if number else ink)
        canvas.text(str(number), rect.right - _STEPPER / 2, rect.centery, figure, "centre")
        cancel = Command(CANCEL, choice=option.slot)
        fewer = option.command(number=number - 1) if number > option.least else cancel
        fewest = 0 if option.offer.value is None else option.least
        empty = "That is the least that it can have." if number <= fewest else None
        full = "That is the most that it can have." if number >= (option.most or 0) else None
        for x, sign, command, why_not in (
            (rect.right - _STEPPER, "−", fewer, empty),
            (rect.right - 25, "+", option.command(number=number + 1), option.disabled_reason or full),
        ):
            place, give = FRect(x, rect.top, 25, rect.height), partial(self.give, command)
            button(canvas, place, sign, give, tip=option.offer.hint, disabled_reason=why_not)
            canvas.hit_areas[-1].label = f"{option.offer.label} {sign}"
