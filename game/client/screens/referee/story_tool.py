"""Running the story: narration, any dice, reserves, private notes, and the result."""

from functools import partial
from random import Random

from pygame import FRect

from game.client.screens.referee.picker import picker
from game.client.screens.referee.tool import Tool
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.column import ROW, headed_row, heading, remark, row_at
from game.client.ui.form import columns
from game.client.ui.widgets import button
from game.engine.commands import RESIGN
from game.engine.events import LogLine
from game.engine.history import witnessed
from game.engine.state import REFEREE
from game.referee import free_roll, rulings
from game.rulekit.condition_text import sides_text

_BUTTON = 84
_BEFORE = "Roll dice and keep notes. Narration, reserves and the result are here once the battle starts."
_IN_BATTLE = "Tell the players something, roll any dice, bring on reserves, keep notes, or end the battle."


class StoryTool(Tool):
    name = "Story"
    _words, _dice, _outcome = "", "2d6", ""
    _listener: str | None = None
    _winner: str | None = None
    _last_roll: LogLine | None = None

    def prompt(self) -> str:
        return _IN_BATTLE if self.editor.begun else _BEFORE

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        under_way = self.editor.begun and self.editor.battle.state.result is None
        if under_way:
            top = self._draw_narration(canvas, column, top)
        top = self._draw_dice(canvas, column, top)
        if under_way:
            top = self._draw_ending(canvas, column, self._draw_reserves(canvas, column, top))
        return self._draw_notes(canvas, column, top) + 8

    def _narrate(self) -> None:
        self.editor.annotate(partial(rulings.narrate, text=self._words, side=self._listener))
        self._words = ""

    def _draw_narration(self, canvas: Canvas, column: FRect, top: float) -> float:
        row = headed_row(canvas, column, top, "Narrate")
        keep = partial(setattr, self, "_words")
        self.form.text(canvas, row, "Narration", self._words, keep, hint="What happens?")
        row.top += ROW + 5
        listeners: dict[str | None, str] = {None: "To everyone"}
        listeners |= {side.id: f"To {side.name} alone" for side in self.editor.setup.sides}
        self._listener = self._listener if self._listener in listeners else None
        who, tell = columns(row, 0, _BUTTON, gap=5)
        choose = partial(setattr, self, "_listener")
        picker(canvas, self.app, who, "Told to", listeners, [self._listener], choose)
        button(canvas, tell, "Tell", self._narrate)
        if canvas.width(self._words) > row.width - 16:
            # It goes under the button, so that a click on that does not move it.
            return remark(canvas, column, row.bottom + 4, self._words) - 8
        return row.bottom

    def _roll(self, in_secret: bool) -> None:
        line = free_roll.roll(self._dice, in_secret, Random())
        self.editor.annotate(lambda context: context.emit(line))
        self._last_roll = line

    def _draw_dice(self, canvas: Canvas, column: FRect, top: float) -> float:
        row = headed_row(canvas, column, top, "Roll")
        typed, openly, secretly = columns(row, 0, _BUTTON, _BUTTON, gap=5)
        keep, tip = partial(setattr, self, "_dice"), "Such as 3d6+2, d20 or 2d10-1d4"
        self.form.text(canvas, typed, "Dice", self._dice, keep, hint="3d6+2", tip=tip)
        button(canvas, openly, "Openly", partial(self._roll, False))
        button(canvas, secretly, "In secret", partial(self._roll, True))
        if (line := self._last_roll) is None or not witnessed(line, self.table.seat.viewer):
            return row.bottom
        faces = " ".join(str(die.faces[0]) for throw in line.throws for die in throw.dice)
        text = f"{line.text} ({faces})"
        return canvas.paragraph(text, row.left + 1, row.bottom + 5, row.width, style.TextStyle(14))

    def _draw_reserves(self, canvas: Canvas, column: FRect, top: float) -> float:
        view = self.table.seat.view
        waiting = {
            unit.id: f"{unit.name} ({view.setup.name_of(unit.side)})"
            for unit in view.units.values()
            if unit.is_to_come and not (unit.fate or unit.aboard)
        }
        if not waiting:
            return top

        def bring_on(name: str) -> None:
            self.table.seat.edit(partial(rulings.bring_on, unit=view.units[name]))

        row = headed_row(canvas, column, top, "Reserves")
        hint = f"Bring one on now ({len(waiting)} waiting)"
        picker(canvas, self.app, row, "Bring on", waiting, (), bring_on, hint)
        return row.bottom

    def _draw_ending(self, canvas: Canvas, column: FRect, top: float) -> float:
        setup, row = self.editor.setup, headed_row(canvas, column, top, "End the battle")
        results: dict[str | None, str] = {None: "A draw"}
        results |= {sides[0]: f"Victory for {sides_text(setup, sides)}" for sides in setup.teams.values()}
        self._winner = self._winner if self._winner in results else None
        picker(canvas, self.app, row, "Result", results, [self._winner], partial(setattr, self, "_winner"))
        outcome, end = columns(row.move(0, ROW + 5), 0, _BUTTON, gap=5)
        keep = partial(setattr, self, "_outcome")
        self.form.text(canvas, outcome, "Outcome", self._outcome, keep, hint="Outcome, such as truce")
        button(canvas, end, "End it", self._end)
        playing = {side: setup.name_of(side) for side in self.editor.position.sides_playing}
        row, resign = row.move(0, 2 * (ROW + 5)), lambda side: self.editor.submit(side, RESIGN)
        picker(canvas, self.app, row, "Resign", playing, (), resign, hint="Or resign for one side")
        return row.bottom

    def _end(self) -> None:
        self.editor.edit(partial(rulings.declare_result, winner=self._winner, outcome=self._outcome))

    def _put_note(self, number: int, text: str) -> None:
        notes = self.editor.battle.state.notes
        self.editor.annotate(partial(rulings.set_notes, notes=(*notes[:number], text, *notes[number + 1 :])))

    def _draw_notes(self, canvas: Canvas, column: FRect, top: float) -> float:
        top, notes = heading(canvas, column, top, "Private notes"), self.editor.battle.state.notes
        if self.table.seat.viewer != REFEREE:
            why = "They are out of sight until you show everything, under Table."
            return remark(canvas, column, top, why)
        for number, note in enumerate(notes):
            field, cross = columns(row_at(column, top), 0, 26, gap=4)
            label, put = f"Note {number + 1}", partial(self._put_note, number)
            button(canvas, cross, "×", partial(put, ""), tip="Remove it", name=f"Remove {label}")
            top = self.long_text(canvas, field, label, note, put, "")
        row, add = row_at(column, top), partial(self._put_note, len(notes))
        self.form.text(canvas, row, "New note", "", add, hint="A new note, which no player sees")
        return row.bottom
