"""The after-action report."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.client.map.counters import side_mark
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import Choice, Dialog
from game.engine.battle import Battle
from game.engine.events import RoundBegan
from game.engine.history import History
from game.engine.position import Position
from game.engine.state import Unit
from game.engine.wording import counted
from game.plugin.ruleset import rules_of
from game.rulekit.victory import objective_name, strength_left


class Report(Dialog):
    width = 820

    def __init__(self, battle: Battle[Any, Any], choices: Sequence[Choice]) -> None:
        setup, result = battle.setup, battle.state.result
        assert result is not None
        super().__init__(
            f"Victory for {setup.name_of(result.winner)}" if result.winner else "The battle is drawn", choices
        )
        self.setup, self.end = setup, Position(setup, battle.state)
        self.summary = f"{setup.title}, after {counted(battle.state.round, 'round')}: {result.reason}."
        self.remarks = rules_of(setup).presentation.remarks(self.end, battle.journal)
        history = History(battle.scenario, battle.journal)
        moments = [count for count, event in enumerate(battle.journal) if isinstance(event, RoundBegan)]
        positions = [*(Position(setup, history.state_after(count)) for count in moments), self.end]
        self.start = positions[0].state  # by which time any forces have been built
        self.strengths = [
            [strength_left(position, side) for position in positions] for side in setup.side_ids
        ]

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        top = canvas.paragraph(self.summary, left, top, width, style.TextStyle(16, style.DIM)) + 10
        self._chart(canvas, FRect(left, top, width, 132))
        half = width / 2 - 16
        top = max(
            self._side(canvas, number, left + number * (half + 32), top + 144, half) for number in (0, 1)
        )
        return canvas.paragraph(
            "\n".join(self.remarks), left, top + 6, width, style.BODY.coloured(style.GOLD)
        )

    def _chart(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, style.WELL, 8)
        canvas.text(
            f"{rules_of(self.setup).presentation.strength_name.capitalize()} left after each round",
            rect.left + 12,
            rect.top + 14,
            style.LABEL,
        )
        plot, rounds = (
            FRect(rect.left + 44, rect.top + 34, rect.width - 70, rect.height - 58),
            max(len(self.strengths[0]) - 1, 1),
        )
        most = max(1, *(value for line in self.strengths for value in line))
        for value, y in ((most, plot.top), (0, plot.bottom)):
            canvas.box(FRect(plot.left, y, plot.width, 1), style.RULE)
            canvas.text(str(value), plot.left - 10, y, style.LABEL, "right")
        for number in range(0, rounds + 1, rounds // 21 + 1):
            canvas.text(
                str(number or "start"),
                plot.left + plot.width * number / rounds,
                plot.bottom + 13,
                style.LABEL,
                "centre",
            )
        for side, line in enumerate(self.strengths):
            points = [
                (plot.left + plot.width * n / rounds, plot.bottom - plot.height * v / most)
                for n, v in enumerate(line)
            ]
            canvas.line(points, style.SIDES[side].text, 2)
            for point in points:
                canvas.picture(side_mark(side, round(9 * canvas.scale)), point)

    def _side(self, canvas: Canvas, number: int, left: float, top: float, width: float) -> float:
        side, rules, right = self.setup.sides[number], rules_of(self.setup), left + width
        canvas.text(
            side.name, left, top + 12, style.HEADING.coloured(style.SIDES[number].text), max_width=width - 90
        )
        canvas.text(
            counted(rules.mechanics.score(self.end, side.id), "point"), right, top + 12, style.STRONG, "right"
        )
        held = [objective_name(one) for one in self.end.state.objectives if one.owner == side.id]
        holds, column = (
            f"Holds {', '.join(held) or 'no objective'}",
            f"{rules.presentation.strength_name}, start → end",
        )
        top = (
            canvas.paragraph(
                holds, left, top + 26, width - canvas.width(column, style.SMALL) - 12, style.SMALL
            )
            + 4
        )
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
        figures = canvas.text(
            f"{before} → {rules.mechanics.strength(unit)}" * bool(before), right, middle, style.BODY, "right"
        )
        room = width - max(figures + 8, 76)
        if losses := rules.presentation.losses(self.end, unit):
            room -= canvas.text(losses, left + room, middle + 1, style.SMALL, "right") + 8
        fate = min(canvas.width(unit.fate, style.SMALL) + 8, room / 2) if unit.fate else 0
        ink = style.DIM if unit.fate else style.TEXT
        taken = canvas.text(unit.name, left, middle, style.BODY.coloured(ink), max_width=room - fate)
        canvas.text(
            unit.fate, left + taken + 8, middle + 1, style.SMALL.coloured(style.BAD), max_width=room - taken
        )
