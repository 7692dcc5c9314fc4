"""A unit's or a side's options, as buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.board.grid import cell_name
from game.client.screens.battle.selection import Selection
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.widgets import Look, button, button_width
from game.engine.commands import CANCEL
from game.engine.decisions import Option
from game.engine.state import Command

_HEIGHT, _GAP, _STEPPER = 28, 5, 70
_NAME = style.TextStyle(14, style.TEXT, style.BOLD)


class OrdersPanel:
    def __init__(
        self, selection: Selection, give: Callable[[Command], object], arm: Callable[[Option], object]
    ) -> None:
        self.selection, self.give, self.arm = selection, give, arm

    def draw(self, canvas: Canvas, column: FRect, top: float, offered: Sequence[Option]) -> float:
        """Draw a button for each option that a click on the map does not give."""
        offered = [option for option in offered if not option.offer.direct and not option.offer.finishes]
        for group in sorted(dict.fromkeys(option.offer.group for option in offered), key=bool):
            if group:
                canvas.text(
                    group, column.left, top + 8, style.SMALL.coloured(style.GOLD), max_width=column.width
                )
                top += 19
            x = column.left
            for option in (option for option in offered if option.offer.group == group):
                width = self._width(canvas, column, option)
                if x + width > column.right + 1:
                    x, top = column.left, top + _HEIGHT + _GAP
                draw = self._button if option.most is None else self._stepper
                draw(canvas, FRect(x, top, width, _HEIGHT), option)
                x += width + _GAP
            top += _HEIGHT + _GAP + 2
        return top + 3

    def _width(self, canvas: Canvas, column: FRect, option: Option) -> float:
        """Return an option's width. Steppers line up, in two columns where their names allow."""
        if option.most is None:
            return min(button_width(canvas, option.offer.label), column.width)
        half = (column.width - _GAP) / 2
        return half if canvas.width(option.offer.label, _NAME) + 10 + _STEPPER <= half else column.width

    def draw_current(self, canvas: Canvas, column: FRect, top: float) -> float:
        """Draw the selected unit's move or attack so far, and a way to take it back."""
        view = self.selection.view
        for option, order in self.selection.selected_plans:
            if order.cell or order.target:
                aim = f"to {cell_name(order.cell)}" if order.cell else view.units[order.target].name
                canvas.box(FRect(column.left, top, column.width, _HEIGHT), style.WELL, 6)
                words = f"{option.offer.label.removesuffix('…')} {aim}"
                canvas.text(
                    words, column.left + 10, top + _HEIGHT / 2, style.STRONG, max_width=column.width - 90
                )
                cancel = partial(self.give, Command(CANCEL, choice=order.slot))
                place = FRect(column.right - 70, top, 70, _HEIGHT)
                unit = view.units[order.unit]
                why_not = None if view.may_order(unit) else f"That is {unit.commander}'s order."
                button(canvas, place, "Cancel", cancel, "delete", "backspace", disabled_reason=why_not)
                top += _HEIGHT + _GAP + 2
        return top

    def _drafted(self, option: Option) -> Command | None:
        same = (option.verb, option.unit, option.choice)
        return next((o for o in self.selection.view.draft if (o.verb, o.unit, o.choice) == same), None)

    def _button(self, canvas: Canvas, rect: FRect, option: Option) -> None:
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

    def _stepper(self, canvas: Canvas, rect: FRect, option: Option) -> None:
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
