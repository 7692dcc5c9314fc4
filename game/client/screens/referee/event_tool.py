"""The list of a scenario's events: writing, ordering, deleting and setting them off."""

from functools import lru_cache, partial
from typing import Any

from pygame import FRect

from game.client.screens.referee.event_form import EventForm
from game.client.screens.referee.tool import Tool
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.column import ROW, remark
from game.client.ui.form import columns
from game.client.ui.widgets import button
from game.engine.script import ScriptedEvent
from game.engine.view import View
from game.referee import rulings, story
from game.referee.event_text import event_status, summary

_WORDS, _MOST_LETTERS = style.TextStyle(14), 400
_ABOUT = (
    "An event waits for its conditions, such as a round or a unit's reaching a place. It then tells the "
    "players something, brings on reserves, changes the ground, gives points or ends the battle."
)


@lru_cache(maxsize=1)
def _summaries(view: View[Any, Any]) -> list[str]:
    whole = (summary(view, event) for event in view.setup.script.events)
    return [text if len(text) <= _MOST_LETTERS else f"{text[:_MOST_LETTERS]}…" for text in whole]


class EventTool(Tool):
    name = "Events"
    is_secret = True
    _heights: tuple[object, list[float]] = None, []

    def prompt(self) -> str:
        return "Each event happens once. Those that are due together happen in this order."

    def _write(self, event: ScriptedEvent | None = None) -> None:
        self.app.open_dialog(EventForm(self.table, event))

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        view = self.table.seat.view
        button(canvas, FRect(column.left, top + 8, 96, ROW), "+ Event", self._write)
        top += ROW + 16
        if not view.setup.script.events:
            return remark(canvas, column, top + 4, _ABOUT)
        texts, width = _summaries(view), column.width - 20
        if (key := (view, width, canvas.scale)) != self._heights[0]:  # there may be a thousand to wrap
            self._heights = key, [canvas.height(text, width, _WORDS) + 70 for text in texts]
        for number, height in enumerate(self._heights[1]):
            card, top = FRect(column.left, top, column.width, height), top + height + 6
            if card.colliderect(canvas.rect.inflate(0, 400)):
                self._draw_card(canvas, card, number, texts[number])
        return top + 2

    def _draw_card(self, canvas: Canvas, card: FRect, number: int, text: str) -> None:
        events, left = self.editor.setup.script.events, card.left + 10
        event = events[number]
        name, happened = event.id, self.editor.battle.state.story.happened
        canvas.box(card, style.WELL, 6)
        ink = style.SMALL.coloured(style.GOLD) if name in happened else style.SMALL
        taken = canvas.text(event_status(event, happened) or "", card.right - 10, card.top + 17, ink, "right")
        canvas.text(name, left, card.top + 17, style.STRONG, max_width=card.width - taken - 30)
        canvas.paragraph(text, left, card.top + 29, card.width - 20, _WORDS)
        row = FRect(left, card.bottom - 34, card.width - 20, 26)
        edit, fire, _, up, down, delete = columns(row, 52, 76, 0, 28, 28, 60, gap=4)
        button(canvas, edit, "Edit", partial(self._write, event), name=f"Edit {name}")
        if self.editor.begun:
            set_off = partial(self.editor.edit, partial(rulings.fire_event, event=event))
            label, tip = "Fire again" if name in happened else "Fire now", "Do it, whatever its conditions"
            button(canvas, fire, label, set_off, tip=tip, name=f"Fire {name}")
        for place, sign, to, way in ((up, "↑", number - 1, "up"), (down, "↓", number + 1, "down")):
            move = partial(self.change_story, f'moves the event "{name}" {way}', story.move_event, number, to)
            why_not = None if 0 <= to < len(events) else f"It goes no further {way}."
            tip, label = f"Move it {way}", f"Move {name} {way}"
            button(canvas, place, sign, move, tip=tip, disabled_reason=why_not, name=label)
        remove = partial(self.change_story, f'deletes the event "{name}"', story.remove_event, name)
        button(canvas, delete, "Delete", remove, name=f"Delete {name}")
