"""A lesson under way: going from step to step, and what each step shows."""

from pathlib import Path

from game.board.grid import Cell
from game.engine.codec import plain
from game.engine.decisions import Refusal
from game.engine.events import CardDrawn, LogLine
from game.engine.history import witnessed
from game.engine.odds import AttackOdds
from game.engine.position import AnyPosition, Position
from game.engine.state import REFEREE
from game.errors import FieldError, did_you_mean
from game.files.base.toml_reader import TomlFile
from game.files.base.validate import normalise_key
from game.lessons.actions import carry_out, errors_at, pin_of, ruler_of, unit_named
from game.lessons.file import Lesson, LessonStep, lesson_in
from game.lessons.text import FigureSource, TextPiece, fill_in
from game.plugin.ruleset import rules_of
from game.referee.compare_odds import Pin, attack_odds
from game.referee.editor import PositionEditor


def read_lesson(path: Path) -> Lesson:
    """Return a lesson, rehearsed so that a step that cannot be taken is reported by its line."""
    source = TomlFile(path)
    lesson = lesson_in(source)
    rehearsal = LessonRunner(lesson)
    with source.explaining():
        for number in range(len(lesson.steps)):
            with errors_at("steps", number):
                rehearsal.take(number)
                rehearsal.text(rehearsal.pin, rehearsal.before, strict=True)
                _check_dice(rehearsal)
    return lesson


def _check_dice(rehearsal: "LessonRunner") -> None:
    rolls = {throw.label for line in rehearsal.log for throw in line.throws}
    if any(isinstance(line, CardDrawn) for line in rehearsal.log):
        rolls.add("Card")  # a die stands in for the deck, but the log shows only the card
    for name in rehearsal.step.dice:
        if not any(normalise_key(name) in normalise_key(label) for label in rolls):
            advice = did_you_mean(name, rolls)
            raise FieldError(("dice", name), f'This step makes no roll called "{name}". {advice}')


class LessonRunner:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.editor = lesson, PositionEditor(lesson.scenario)
        self.number = -1
        self.pin: Pin | None = None
        self.selected = ""
        self.line: tuple[Cell, Cell] | None = None
        self.log_from = 0  # the journal's length when the step began
        self._earlier = FigureSource(self.editor.position)
        self._earlier_pin: Pin | None = None

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.number]

    @property
    def _own_rules(self) -> bool:
        return rules_of(self.editor.setup) is rules_of(self.lesson.scenario.setup)

    def go_to(self, number: int) -> str | None:
        """Go to a step, and return what went wrong, if anything.

        The next step builds on the referee's edits. Any other starts afresh, keeping house rules.
        """
        edited, problem = self.editor.unsaved, None
        if number != self.number + 1 or not self._own_rules:
            problem = self._restart_at(number)
        elif cause := self._attempt(number):
            problem = self._restart_at(number) or f"{cause} So the lesson's own board is back."
        if not edited:
            self.editor.mark_saved()
        return problem

    def _attempt(self, number: int) -> str | None:
        try:
            self.take(number)
        except FieldError as error:
            return error.cause
        return None

    def _restart_at(self, number: int) -> str | None:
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
        return f"The lesson cannot go as written. {causes[-1]}" if causes else None

    def take(self, number: int) -> None:
        """Take a step. Raises FieldError, perhaps with the step half taken."""
        editor, last_pin = self.editor, self.pin
        self.number, self.log_from = number, len(editor.battle.journal)
        self._earlier = FigureSource(editor.position, line=self.line)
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
        """The position as the step found it, but under the present house rules."""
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
        """Return the step's text, with figures for the attack and ruler that the referee has in place."""
        position = self.editor.position
        now = FigureSource(position, pin and attack_odds(position, pin), line or self.line, self.log)
        earlier = self._earlier._replace(position=self._earlier_position, odds=before)
        return fill_in(self.step.text, now, earlier, strict)
