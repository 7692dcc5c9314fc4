"""A lesson under way on a editor: going from step to step, and what each step shows."""

from pathlib import Path

from game.board.grid import Cell
from game.engine.decisions import Refusal
from game.engine.events import LogLine
from game.engine.history import witnessed
from game.engine.odds import AttackOdds
from game.engine.position import Position
from game.engine.state import REFEREE
from game.errors import FieldError, did_you_mean
from game.files.base.toml_reader import TomlFile
from game.files.base.validate import normalise_key
from game.files.scenario.writer import plain
from game.lessons.actions import carry_out, pin_of, placed, ruler_of, unit_named
from game.lessons.file import Lesson, LessonStep, lesson_in
from game.lessons.text import Scene, TextPiece, fill_in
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
        self.lesson, self.editor = lesson, PositionEditor(lesson.scenario)
        self.number = -1
        self.pin: Pin | None = None
        self.selected = ""
        self.line: tuple[Cell, Cell] | None = None
        self.log_from = 0  # the journal's length when the step began
        self._earlier = Scene(self.editor.position)
        self._earlier_pin: Pin | None = None

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.number]

    @property
    def _own_rules(self) -> bool:
        return rules_of(self.editor.setup) is rules_of(self.lesson.scenario.setup)

    def go_to(self, number: int) -> str:
        """The next step builds on the referee's edits. Any other starts afresh, keeping house rules.

        Returns what went wrong, if anything.
        """
        edited, trouble = self.editor.unsaved, ""
        if number != self.number + 1 or not self._own_rules:
            trouble = self._afresh(number)
        elif cause := self._attempt(number):
            trouble = self._afresh(number) or f"{cause} So the lesson's own board is back."
        if not edited:
            self.editor.mark_saved()
        return trouble

    def _attempt(self, number: int) -> str:
        try:
            self.take(number)
        except FieldError as error:
            return error.cause
        return ""

    def _afresh(self, number: int) -> str:
        editor, scenario, causes = self.editor, self.lesson.scenario, []
        tables = editor.setup.tables if self._own_rules else scenario.setup.tables
        editor.replace_with(scenario)
        if tables != scenario.setup.tables:
            try:
                editor.change_tables(plain(tables), "")
            except Refusal as refusal:
                causes.append(f"The house rules do not fit its board. {refusal}")
        self.pin = None
        causes += filter(None, [self._attempt(earlier) for earlier in range(number + 1)])
        return f"The lesson cannot go as written. {causes[-1]}" if causes else ""

    def take(self, number: int) -> None:
        """Raises FieldError, perhaps with the step half taken."""
        editor, last_pin = self.editor, self.pin
        self.number, self.log_from, self._earlier = (
            number,
            len(editor.battle.journal),
            Scene(editor.position, line=self.line),
        )
        self.pin, self._earlier_pin, self.selected, self.line = None, None, "", None
        carry_out(editor, step := self.step)
        if step.attack:
            self.pin = pin = pin_of(editor.position, step.attack)
            reinforced = last_pin is not None and last_pin._replace(others=pin.others) == pin
            self._earlier_pin = last_pin if reinforced else pin
        elif step.overlay == "heat":
            raise FieldError(("overlay",), "The heat map needs an attack in the same step.")
        if step.select:
            self.selected = unit_named(editor.position, step.select, ("select",)).id
        if step.ruler:
            self.line = ruler_of(editor.position, step)

    @property
    def _earlier_position(self) -> AnyPosition:
        """As the step found it, but under the house rules of now."""
        then = self._earlier.position
        return Position(self.editor.setup, then.state) if self._own_rules else then

    @property
    def before(self) -> AttackOdds | None:
        return self._earlier_pin and attack_odds(self._earlier_position, self._earlier_pin)

    @property
    def log(self) -> tuple[LogLine, ...]:
        events = self.editor.battle.journal[self.log_from :]
        return tuple(event for event in events if isinstance(event, LogLine) and witnessed(event, REFEREE))

    def text(
        self,
        pin: Pin | None,
        before: AttackOdds | None,
        line: tuple[Cell, Cell] | None = None,
        strict: bool = False,
    ) -> list[TextPiece]:
        """The referee may have pinned another attack, or laid the ruler elsewhere."""
        position = self.editor.position
        now = Scene(position, pin and attack_odds(position, pin), line or self.line, self.log)
        return fill_in(
            self.step.text,
            now,
            self._earlier._replace(position=self._earlier_position, forecast=before),
            strict,
        )
