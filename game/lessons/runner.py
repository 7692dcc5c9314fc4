"""A lesson under way on a desk: going from step to step, and what each step shows."""

from pathlib import Path

from game.board.grid import Cell
from game.engine.decisions import Refusal
from game.engine.events import LogLine
from game.engine.history import witnessed
from game.engine.odds import AttackOdds
from game.engine.position import Position
from game.engine.state import REFEREE
from game.errors import did_you_mean
from game.files.base.toml_reader import TomlFile
from game.files.base.validate import FieldError, normalise_key
from game.files.scenario.writer import plain
from game.lessons.actions import carry_out, pin_of, placed, ruler_of, unit_named
from game.lessons.file import Lesson, LessonStep, lesson_in
from game.lessons.text import Piece, Scene, filled
from game.plugin.ruleset import rules_of
from game.referee.compare_odds import AnyPosition, Pin, attack_odds
from game.referee.editor import PositionEditor


def read_lesson(path: Path) -> Lesson:
    """It is rehearsed, so that a step that cannot be taken is reported by its line, and not in class."""
    source = TomlFile(path)
    lesson = lesson_in(source)
    rehearsal = LessonRunner(lesson)
    with source.explaining():
        for number in range(len(lesson.steps)):
            with placed("steps", number):
                rehearsal.take(number)
                rehearsal.text(rehearsal.pin, rehearsal.before, strict=True)
                _check_dice(rehearsal)
    return lesson


def _check_dice(rehearsal: "LessonRunner") -> None:
    rolls = {throw.label for said in rehearsal.log for throw in said.throws}
    for name in rehearsal.step.dice:
        if not any(normalise_key(name) in normalise_key(label) for label in rolls):
            raise FieldError(
                ("dice", name), f'This step makes no roll called "{name}". {did_you_mean(name, rolls)}'
            )


class LessonRunner:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.desk = lesson, PositionEditor(lesson.scenario)
        self.number = -1
        self.pin: Pin | None = None
        self.selected = ""
        self.line: tuple[Cell, Cell] | None = None
        self.log_from = 0  # the journal's length when the step began
        self._earlier = Scene(self.desk.position)
        self._earlier_pin: Pin | None = None

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.number]

    @property
    def _own_rules(self) -> bool:
        return rules_of(self.desk.setup) is rules_of(self.lesson.scenario.setup)

    def go_to(self, number: int) -> str:
        """The next step builds on the referee's edits. Any other starts afresh, keeping house rules.

        Returns what went wrong, if anything.
        """
        edited, trouble = self.desk.unsaved, ""
        if number != self.number + 1 or not self._own_rules:
            trouble = self._afresh(number)
        elif cause := self._attempt(number):
            trouble = self._afresh(number) or f"{cause} So the lesson's own board is back."
        if not edited:
            self.desk.mark_saved()
        return trouble

    def _attempt(self, number: int) -> str:
        try:
            self.take(number)
        except FieldError as misfit:
            return misfit.cause
        return ""

    def _afresh(self, number: int) -> str:
        desk, scenario, causes = self.desk, self.lesson.scenario, []
        tables = desk.setup.tables if self._own_rules else scenario.setup.tables
        desk.replace_with(scenario)
        if tables != scenario.setup.tables:
            try:
                desk.change_tables(plain(tables), "")
            except Refusal as refusal:
                causes.append(f"The house rules do not fit its board. {refusal}")
        self.pin = None
        causes += filter(None, [self._attempt(earlier) for earlier in range(number + 1)])
        return f"The lesson cannot go as written. {causes[-1]}" if causes else ""

    def take(self, number: int) -> None:
        """Raises Misfit, perhaps with the step half taken."""
        desk, last_pin = self.desk, self.pin
        self.number, self.log_from, self._earlier = (
            number,
            len(desk.battle.journal),
            Scene(desk.position, line=self.line),
        )
        self.pin, self._earlier_pin, self.selected, self.line = None, None, "", None
        carry_out(desk, step := self.step)
        if step.attack:
            self.pin = pin = pin_of(desk.position, step.attack)
            reinforced = last_pin is not None and last_pin._replace(others=pin.others) == pin
            self._earlier_pin = last_pin if reinforced else pin
        elif step.overlay == "heat":
            raise FieldError(("overlay",), "The heat map needs an attack in the same step.")
        if step.select:
            self.selected = unit_named(desk.position, step.select, ("select",)).id
        if step.ruler:
            self.line = ruler_of(desk.position, step)

    @property
    def _earlier_position(self) -> AnyPosition:
        """As the step found it, but under the house rules of now."""
        then = self._earlier.position
        return Position(self.desk.setup, then.state) if self._own_rules else then

    @property
    def before(self) -> AttackOdds | None:
        return self._earlier_pin and attack_odds(self._earlier_position, self._earlier_pin)

    @property
    def log(self) -> tuple[LogLine, ...]:
        events = self.desk.battle.journal[self.log_from :]
        return tuple(event for event in events if isinstance(event, LogLine) and witnessed(event, REFEREE))

    def text(
        self,
        pin: Pin | None,
        before: AttackOdds | None,
        line: tuple[Cell, Cell] | None = None,
        strict: bool = False,
    ) -> list[Piece]:
        """The referee may have pinned another attack, or laid the ruler elsewhere."""
        position = self.desk.position
        now = Scene(position, pin and attack_odds(position, pin), line or self.line, self.log)
        return filled(
            self.step.text,
            now,
            self._earlier._replace(position=self._earlier_position, forecast=before),
            strict,
        )
