"""The after-action report."""

from typing import Any

from pygame import FRect

from game.client.map.side_looks import side_look, side_mark
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import Choice, Dialog
from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.state import Unit
from game.engine.wording import counted
from game.hosting.messages import BattleSummary
from game.plugin.ruleset import rules_of
from game.rulekit.conditions import strength_left
from game.rulekit.victory import objective_name

_PAUSE = 1.2  # seconds


class ReportDelay:
    """The pause between the end of a battle and its report."""

    def __init__(self, show: Action) -> None:
        self._show, self.waited = show, 0.0

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether it was still waiting."""
        before, self.waited = self.waited, self.waited + seconds
        if before < _PAUSE <= self.waited:
            self._show()
        return before < _PAUSE


class Report(Dialog):
    width = 820

    def __init__(
        self, setup: Setup[Any, Any], summary: BattleSummary[Any], leave: Action, replay: Action
    ) -> None:
        positions = [Position(setup, state) for state in summary.states]
        self.setup, self.end = setup, positions[-1]
        self.start = positions[0].state  # by which time any forces have been built
        result = self.end.state.result
        assert result is not None
        title = f"Victory for {setup.name_of(result.winner)}" if result.winner else "The battle is drawn"
        close = Choice("See the map", keys=("escape", "return"))
        super().__init__(title, [Choice("Main menu", leave), Choice("Replay", replay), close])
        self.summary = f"{setup.title}, after {counted(self.end.round, 'round')}: {result.reason}."
        self.remarks = rules_of(setup).presentation.remarks(self.end, summary.log)
        self.strengths = [[strength_left(one, side) for one in positions] for side in setup.side_ids]

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        top = canvas.paragraph(self.summary, left, top, width, style.TextStyle(16, style.DIM)) + 10
        self._chart(canvas, FRect(left, top, width, 132))
        numbers = range(len(self.setup.sides))
        pitch = (width + 32) / len(numbers)
        top = max(
            self._side(canvas, number, left + number * pitch, top + 144, pitch - 32) for number in numbers
        )
        remarks = "\n".join(self.remarks)
        return canvas.paragraph(remarks, left, top + 6, width, style.BODY.coloured(style.GOLD))

    def _chart(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, style.WELL, 8)
        title = f"{rules_of(self.setup).presentation.strength_name.capitalize()} left after each round"
        canvas.text(title, rect.left + 12, rect.top + 14, style.LABEL)
        plot = FRect(rect.left + 44, rect.top + 34, rect.width - 70, rect.height - 58)
        rounds = max(len(self.strengths[0]) - 1, 1)
        xs = [plot.left + plot.width * number / rounds for number in range(rounds + 1)]
        most = max(1, *(value for line in self.strengths for value in line))
        for value, y in ((most, plot.top), (0, plot.bottom)):
            canvas.box(FRect(plot.left, y, plot.width, 1), style.RULE)
            canvas.text(str(value), plot.left - 10, y, style.LABEL, "right")
        for number in range(0, rounds + 1, rounds // 21 + 1):
            canvas.text(str(number or "start"), xs[number], plot.bottom + 13, style.LABEL, "centre")
        for side, line in zip(self.setup.side_ids, self.strengths, strict=True):
            look = side_look(self.setup, side)
            points = [(xs[n], plot.bottom - plot.height * value / most) for n, value in enumerate(line)]
            canvas.line(points, look.colours.text, 2)
            for point in points:
                canvas.picture(side_mark(look, round(9 * canvas.scale)), point)

    def _side(self, canvas: Canvas, number: int, left: float, top: float, width: float) -> float:
        side, rules, right = self.setup.sides[number], rules_of(self.setup), left + width
        heading = style.HEADING.coloured(side_look(self.setup, side.id).colours.text)
        canvas.text(side.name, left, top + 12, heading, max_width=width - 90)
        score = counted(rules.mechanics.score(self.end, side.id), "point")
        canvas.text(score, right, top + 12, style.STRONG, "right")
        held = [objective_name(one) for one in self.end.state.objectives if one.owner == side.id]
        holds = f"Holds {', '.join(held) or 'no objective'}"
        column = f"{rules.presentation.strength_name}, start → end"
        room = width - canvas.width(column, style.SMALL) - 12
        top = canvas.paragraph(holds, left, top + 26, room, style.SMALL) + 4
        canvas.text(column, right, top - 12, style.SMALL, "right")
        canvas.box(FRect(left, top, width, 1), style.RULE)
        for unit in self.end.units.values():
            if unit.side == side.id and unit.fate not in rules.presentation.regrouped:
                top += 21
                self._unit(canvas, unit, left, top - 8, width)
        return top + 8

    def _unit(self, canvas: Canvas, unit: Unit, left: float, middle: float, width: float) -> None:
        rules, right = rules_of(self.setup), left + width
        before = (
            rules.mechanics.strength(self.start.units[unit.id])
            if unit.id in self.start.units
            else rules.presentation.counter(self.end, unit).full_strength
        )
        change = f"{before} → {rules.mechanics.strength(unit)}" if before else ""
        room = width - max(canvas.text(change, right, middle, style.BODY, "right") + 8, 76)
        if losses := rules.presentation.losses(self.end, unit):
            room -= canvas.text(losses, left + room, middle + 1, style.SMALL, "right") + 8
        fate = min(canvas.width(unit.fate, style.SMALL) + 8, room / 2) if unit.fate else 0
        ink = style.DIM if unit.fate else style.TEXT
        taken = canvas.text(unit.name, left, middle, style.BODY.coloured(ink), max_width=room - fate)
        canvas.text(
            unit.fate, left + taken + 8, middle + 1, style.SMALL.coloured(style.BAD), max_width=room - taken
        )
