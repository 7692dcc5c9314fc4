"""The after-action report."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.client.map.side_looks import side_look, side_mark
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import Choice, Dialog
from game.engine.mechanics import score_of, team_score
from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.state import Unit
from game.engine.wording import counted
from game.hosting.messages import BattleSummary
from game.plugin.ruleset import rules_of
from game.rulekit.condition_text import sides_text
from game.rulekit.conditions import strength_left
from game.rulekit.deeds import Deeds, commander_of, deeds_of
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
    def __init__(
        self,
        setup: Setup[Any, Any],
        summary: BattleSummary[Any],
        ways_on: Sequence[Choice],
        onward: Choice | None = None,
    ) -> None:
        """Make the report. `onward` is the usual choice, where the battle leads on to something."""
        positions = [Position(setup, state) for state in summary.states]
        self.setup, self.end = setup, positions[-1]
        self.start = positions[0].state  # by which time any forces have been built
        result = self.end.state.result
        assert result is not None
        title = f"Victory for {sides_text(setup, result.winners)}" if result.winner else "The battle is drawn"
        title += f": {result.outcome}" if result.outcome else ""
        close = Choice("See the map", keys=("escape",) if onward else ("escape", "return"))
        super().__init__(title, [*ways_on, close, onward] if onward else [*ways_on, close])
        self.summary = f"{setup.title}, after {counted(self.end.round, 'round')}: {result.reason}."
        self.remarks = rules_of(setup).presentation.remarks(self.end, summary.log)
        self.deeds = {
            "Commanders": deeds_of(setup, summary.states, summary.log, commander_of),
            "Champions": deeds_of(setup, summary.states, summary.log, rules_of(setup).presentation.champions),
        }
        teams = sorted(setup.teams.values(), key=lambda team: result.winner not in team)
        self.sides = [side for team in teams for side in team] if len(setup.sides) > 2 else setup.side_ids
        self.width = 860 if len(setup.sides) in (2, 4) else 1120
        self.strengths = [[strength_left(one, side) for one in positions] for side in setup.side_ids]

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        top = canvas.paragraph(self.summary, left, top, width, style.TextStyle(16, style.DIM)) + 10
        self._chart(canvas, FRect(left, top, width, 132))
        top += 144
        across = 2 if len(self.sides) in (2, 4) else 3
        pitch = (width + 32) / across
        for first in range(0, len(self.sides), across):
            row = enumerate(self.sides[first : first + across])
            top = max(self._side(canvas, side, left + n * pitch, top, pitch - 32) for n, side in row) + 8
        for heading, people in self.deeds.items():
            if people:
                top = canvas.paragraph(heading, left, top + 6, width, style.SECTION)
            for deeds in people:
                top = self._deeds(canvas, deeds, left, top + 2, width)
        remarks = "\n".join(self.remarks)
        return canvas.paragraph(remarks, left, top + 6, width, style.BODY.coloured(style.GOLD))

    def _deeds(self, canvas: Canvas, deeds: Deeds, left: float, top: float, width: float) -> float:
        look = side_look(self.setup, deeds.side)
        canvas.picture(side_mark(look, round(11 * canvas.scale)), (left + 6, top + 10))
        canvas.text(deeds.name, left + 18, top + 10, style.STRONG.coloured(look.colours.text), max_width=150)
        return canvas.paragraph(str(deeds), left + 176, top, width - 176)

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

    def _side(self, canvas: Canvas, side_id: str, left: float, top: float, width: float) -> float:
        side, rules, right = self.setup.side(side_id), rules_of(self.setup), left + width
        heading = style.HEADING.coloured(side_look(self.setup, side.id).colours.text)
        score = counted(score_of(self.end, side.id), "point")
        if len(self.setup.allies(side.id)) > 1:
            score += f", team {team_score(self.end, side.id)}"
        taken = canvas.text(score, right, top + 12, style.STRONG, "right")
        canvas.text(side.name, left, top + 12, heading, max_width=width - taken - 12)
        held = [objective_name(one) for one in self.end.state.objectives if one.owner == side.id]
        holds = f"Holds {', '.join(held) or 'no objective'}"
        if why_out := self.end.state.story.out.get(side.id):
            holds = f"{why_out.capitalize()}. {holds}" if held else why_out.capitalize()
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
        fate = unit.fate or ("never came on" if unit.is_to_come else "")
        kept = min(canvas.width(fate, style.SMALL) + 8, room / 2) if fate else 0
        ink, fate_ink = (style.DIM, style.BAD) if unit.is_lost else (style.TEXT, style.DIM)
        taken = canvas.text(unit.name, left, middle, style.BODY.coloured(ink), max_width=room - kept)
        canvas.text(
            fate, left + taken + 8, middle + 1, style.SMALL.coloured(fate_ink), max_width=room - taken
        )
