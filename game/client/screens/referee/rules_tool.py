"""House rules, and the scenario's own terms."""

from functools import lru_cache, partial, reduce
from typing import Any

from pygame import FRect

from game.client.screens.referee.data_form import DataForm
from game.client.screens.referee.table import RefereeTable
from game.client.screens.referee.tool import Tool
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.column import headed_row, heading
from game.client.ui.form import NumberRange, columns
from game.client.ui.widgets import button, toggle
from game.engine.codec import plain
from game.engine.mechanics import mechanics_of
from game.engine.setup import Setup
from game.files.base.house_rules import tables_for
from game.plugin.ruleset import rules_of
from game.referee.form_schema import FormField

_LOOKS = ("terrain", "colour"), ("terrain", "pattern")  # which the Ground tab has a better form for


@lru_cache(maxsize=2)
def _tables(setup: Setup[Any, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return the tables as they are, and as they are printed."""
    return plain(setup.tables), plain(tables_for(rules_of(setup)))


def _at(data: Any, place: tuple[str | int, ...]) -> Any:
    try:
        return reduce(lambda inside, key: inside[key], place, data)
    except (LookupError, TypeError):
        return None


class RulesTool(Tool):
    name = "Rules"

    def __init__(self, table: RefereeTable) -> None:
        super().__init__(table)
        self._tables_form = DataForm(table.app, table.form)

    def prompt(self) -> str:
        return "Change any figure. House rules show in gold, and are saved with the scenario."

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        setup = self.editor.setup
        top = heading(canvas, column, self._draw_terms(canvas, column, top), "House rules")
        now, printed = _tables(setup)
        # Invented terrain may be on the map, so it stays.
        restored = {**printed, "terrain": now["terrain"] | printed["terrain"]}
        if restored != now and not self.editor.begun:
            reset = partial(self.table.seat.change_tables, restored, "")
            place = FRect(column.right - 100, top - 27, 100, 24)
            button(canvas, place, "As printed", reset, tip="Take back every house rule")

        def differs(field: FormField) -> bool:
            return bool(_at(now, field.place) != _at(printed, field.place))

        lines = self._tables_form.lines(mechanics_of(setup).tables_type, now, hidden=("rounds",))
        lines = [line for line in lines if line.place[::2] not in _LOOKS]
        if self.editor.begun:  # the battle may be counting on an item, such as the card in play
            lines = [line._replace(remove=None) for line in lines]
        return self._tables_form.draw(canvas, column, top, lines, self.table.seat.change_tables, differs) + 8

    def _draw_terms(self, canvas: Canvas, column: FRect, top: float) -> float:
        setup, form, terms = self.editor.setup, self.form, self.editor.change_terms
        row = headed_row(canvas, column, top, "The scenario")
        form.text(canvas, row, "Title", setup.title, lambda title: terms(title=title), hint="Title")
        briefing, below = setup.briefing.replace("\n", " "), row.move(0, 33)
        form.text(canvas, below, "Briefing", briefing, lambda text: terms(briefing=text), hint="Briefing")
        label, rounds, fog = columns(row.move(0, 66), 50, 116, 0)
        canvas.text("Rounds", label.left + 2, label.centery, style.TextStyle(14))
        position = self.editor.position
        least = max(1, position.round, *(unit.arrives for unit in position.units.values()))
        form.number(canvas, rounds, "Rounds", setup.rounds, NumberRange(least, 10_000), self._set_rounds)
        did = f"{'lifts' if setup.fog else 'brings down'} the fog of war"
        toggle(canvas, fog, "Fog of war", setup.fog, partial(terms, did, fog=not setup.fog))
        return fog.bottom + 2

    def _set_rounds(self, count: int) -> None:
        self.editor.change_terms(f"ends the battle after round {count}", rounds=count)
