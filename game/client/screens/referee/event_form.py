"""The form in which an event is written."""

from functools import cached_property, partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.client.screens.referee.picker import picker, toggled
from game.client.screens.referee.table import RefereeTable
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import CANCEL, Choice, Dialog
from game.client.ui.form import Form, FormScreen, NumberRange, captioned, columns
from game.client.ui.widgets import button, toggle
from game.engine.decisions import Refusal
from game.engine.position import AnyPosition
from game.engine.script import ScriptedEvent
from game.referee import story
from game.referee.event_draft import MOST_LINES, PARTS, EventDraft, Line
from game.referee.event_text import summary

_ROW, _KIND, _NUMBER = 30, 178, 104
_CAPTIONS = {
    **dict.fromkeys(("enters", "holds", "place"), "Place"),
    **dict.fromkeys(("destroyed", "seen"), "Unit or tag"),
    **dict.fromkeys(("arrive", "withdraw"), "Units or tags (pick one or more)"),
    "terrain": "Becomes (pick one layer or more)",
    "exited": "How many",
    "losses": "Per cent",
    "after": "Event",
    "say": "Words",
    "win": "Winner, with its team",
}
_NUMBERS = {
    "round": NumberRange(1, 10_000),
    "rounds": NumberRange(0, 10_000),
    "exited": NumberRange(1, 10_000),
    "losses": NumberRange(1, 100, stops=range(10, 101, 10)),
    "points": NumberRange(-10_000, 10_000),
}
_TEXT_HINTS = {"say": "What they are told", "outcome": "A name for this ending, if you like"}
_SECRET = "An event that scores or ends the battle is in each side's mission, unless it is secret"


class EventForm(FormScreen, Dialog):
    width = 960

    def __init__(self, table: RefereeTable, event: ScriptedEvent | None = None) -> None:
        done = Choice("Done", self._keep, ("return",))
        super().__init__("An event" if event else "A new event", [CANCEL, done])
        self._app, self._editor, self._position = table.app, table.editor, table.editor.position
        self._old_name = event.id if event else None
        self.draft = EventDraft.of(self._position, event) if event else EventDraft.blank(self._position)
        self.form = Form()
        self._verdict: tuple[str, str, bool] | None = None  # the draft that was judged, and what of it

    def choose(self, action: Action | None = None) -> None:
        """Close only once the action has been done, so that a refusal loses nothing."""
        if action:
            action()
        super().choose()

    def _with_draft(self, position: AnyPosition) -> AnyPosition:
        return story.put_event(position, self.draft.entry(), self._old_name)

    def _keep(self) -> None:
        self._editor.change_story(self._with_draft, f'writes the event "{self.draft.name}"')

    @property
    def verdict(self) -> tuple[str, bool]:
        """The draft in words or else what is wrong with it, and whether it will do."""
        if self._verdict is None or self._verdict[0] != repr(self.draft):
            try:
                after = self._with_draft(self._position)
                event = next(one for one in after.setup.script.events if one.id == self.draft.name)
                self._verdict = repr(self.draft), summary(after, event), True
            except Refusal as refusal:
                self._verdict = repr(self.draft), str(refusal), False
        return self._verdict[1:]

    @cached_property
    def _options(self) -> dict[str, dict[Any, str]]:
        """What can be picked for each key of a condition or an action."""
        setup, units = self._position.setup, self._position.units.values()
        names = {unit.id: f"{unit.name} ({setup.name_of(unit.side)})" for unit in units}
        tags = {tag: tag for unit in units for tag in unit.tags}
        either = {tag: f"All tagged {tag}" for tag in tags} | names
        to_come = {name for unit in units if unit.is_to_come for name in (unit.id, *unit.tags)}
        sides = {side.id: side.name for side in setup.sides}
        places = {place.id: place.name for place in setup.script.places}
        teams = {team: f"{team} (team)" for team in setup.teams if team not in sides}
        return {
            **dict.fromkeys(("enters", "holds", "place"), places),
            **dict.fromkeys(("destroyed", "seen", "withdraw"), either),
            "arrive": {name: words for name, words in either.items() if name in to_come},
            "after": {event.id: event.id for event in setup.script.events if event.id != self._old_name},
            "side": {None: "Any", **sides, **teams},
            "unit": {None: "Any", **names},
            "tag": {None: "Any", **tags},
            "to": {"": "Everyone", **sides},
            "terrain": {name: name for name in setup.tables.terrain},
            "win": sides,
        }

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        draft, column = self.draft, FRect(left, top, width, 0)
        name, secret = columns(FRect(left, top + 20, width, _ROW), 360, 300, gap=20)
        rename, flip = partial(setattr, draft, "name"), partial(setattr, draft, "secret", not draft.secret)
        self.form.text(canvas, captioned(canvas, name, "Name"), "Name", draft.name, rename)
        toggle(canvas, secret, "Secret", draft.secret, flip, _SECRET)
        when = {0: "When you set it off", 1: "When"}.get(len(draft.conditions), "When all of these hold")
        top = self._draw_lines(canvas, column, name.bottom + 8, when, "Condition")
        top = self._draw_lines(canvas, column, top, "Then", "Action")
        words, will_do = self.verdict
        box = FRect(left, top + 6, width, canvas.height(words, width - 24) + 18)
        canvas.box(box, style.WELL, 6)
        ink = style.BODY.coloured(style.GOOD if will_do else style.BAD)
        canvas.paragraph(words, left + 12, box.top + 9, width - 24, ink)
        return box.bottom

    def _draw_lines(self, canvas: Canvas, column: FRect, top: float, title: str, what: str) -> float:
        """Draw the conditions or the actions, and under them the list that adds one."""
        lines = self.draft.conditions if what == "Condition" else self.draft.actions
        kinds, new = PARTS[what]
        titles = {kind: shown.title for kind, shown in kinds.items()}

        def put(number: int, kind: str) -> None:
            if number == len(lines) or lines[number].kind != kind:
                lines[number : number + 1] = [new(self._position, kind)]

        canvas.text(title, column.left, top + 14, style.SECTION)
        top += 10 if lines else 28
        for number, line in enumerate(lines):
            label, keys = f"{what} {number + 1}", kinds[line.kind].keys
            row = FRect(column.left, top + 20, column.width, _ROW)
            kind, fields, cross = columns(row, _KIND, 0, 28)
            picker(canvas, self._app, kind, label, titles, [line.kind], partial(put, number))
            widths = (_NUMBER if key in _NUMBERS else 160 if key == "to" else 0 for key in keys)
            for key, place in zip(keys, columns(fields, *widths), strict=True):
                self._draw_field(canvas, place, f"{label} {key}", lines, number, key)
            button(canvas, cross, "×", partial(lines.pop, number), tip="Remove it", name=f"Remove {label}")
            top = row.bottom + (4 if number + 1 < len(lines) else 8)
        if len(lines) < MOST_LINES:
            place, add = FRect(column.left, top, _KIND, 26), partial(put, len(lines))
            picker(canvas, self._app, place, f"+ {what}", titles, (), add, hint=f"+ {what}")
        return top + 34

    def _draw_field(
        self, canvas: Canvas, place: FRect, label: str, lines: list[Line], number: int, key: str
    ) -> None:
        def change(value: object) -> None:
            lines[number] = lines[number]._replace(values=replace(lines[number].values, **{key: value}))

        kind, value = lines[number].kind, getattr(lines[number].values, key)
        caption = {"holds": "Rounds running", "after": "Rounds later"}[kind] if key == "rounds" else None
        captioned(canvas, place, caption or _CAPTIONS.get(key, key.capitalize()))
        if key in _TEXT_HINTS:
            self.form.text(canvas, place, label, value.replace("\n", " "), change, hint=_TEXT_HINTS[key])
        elif key in _NUMBERS:
            allowed = _NUMBERS["round" if kind == "holds" else key]
            self.form.number(canvas, place, label, allowed.low if value is None else value, allowed, change)
        elif isinstance(value, tuple):
            options, known = self._options[key], self._options["withdraw"]
            if key == "arrive":  # one that has come on stays in the list, to be taken out
                options = options | {name: known[name] for name in value if name in known}
            picker(canvas, self._app, place, label, options, value, lambda one: change(toggled(value, one)))
        else:
            options = self._options["win" if kind == "points" else key]
            chosen = [value] if value or value in options else []
            picker(canvas, self._app, place, label, options, chosen, change)
