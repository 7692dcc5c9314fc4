"""A scenario's tips: each is shown once, when it comes to matter."""

from collections.abc import Sequence
from functools import partial

from game.client.panels.paper_note import PaperNote
from game.client.screens.battle.selection import Selection, plans
from game.client.screens.board.map_pane import MapPane
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import CLOSE, Choice, Dialog, Message
from game.engine.codec import plain
from game.engine.commands import options
from game.engine.setup import Tip
from game.engine.state import Unit
from game.engine.view import AnyView
from game.plugin.ruleset import rules_of

_READING_TIME = 1.0  # seconds; a tip that goes sooner has not been read, and comes again


def is_due(tip: Tip, selection: Selection) -> bool:
    """Return whether this is a moment for the tip. The set-up counts as round 1."""
    view = selection.view
    if tip.decision != view.asked.name or tip.round > max(view.round, 1) or tip.side not in (None, view.side):
        return False
    if tip.when == "selected":
        return bool(selection.unit and selection.unit_options and _is_about(tip, view, selection.unit))
    if tip.when == "ordered" and not any(plans(view, view.draft)):
        return False
    return any(_is_about(tip, view, unit) for unit in view.units_in_play(view.side))


def _is_about(tip: Tip, view: AnyView, unit: Unit) -> bool:
    if tip.unit and not unit.answers_to(tip.unit):
        return False
    if tip.condition:
        entry_of = rules_of(view.setup).editor.entry_of
        if entry_of is None or tip.condition not in (plain(entry_of(view, unit)).get("condition") or {}):
            return False
    return not tip.can or any(option.available for option in options(view, unit.id, tip.can))


class Tips:
    def __init__(self, view: AnyView) -> None:
        """Begin at the screen's first view, counting the tips of earlier rounds as read."""
        self.read = [tip for tip in view.setup.tips if view.round > tip.round and not _waits(tip)]
        self.showing: Tip | None = None
        self.hidden = False
        self._due: list[Tip] = []
        self._selection: Selection | None = None
        self._shown_for, self._note = 0.0, PaperNote()

    def update(self, seconds: float, selection: Selection) -> bool:
        """Follow the player, and return whether another frame is wanted."""
        if self.hidden:
            return False
        if selection is not self._selection:
            self._follow(selection)
            return self.showing is not None
        was_new, self._shown_for = self._shown_for < _READING_TIME, self._shown_for + seconds
        return was_new and self.showing is not None

    def _follow(self, selection: Selection) -> None:
        """Put the tip away once an order is given, or a selection makes it stale or brings up another."""
        has_acted = self._selection is None or selection.view is not self._selection.view
        due = [tip for tip in selection.view.setup.tips if tip not in self.read and is_due(tip, selection)]
        fresh = [] if has_acted else [tip for tip in due if tip not in self._due]
        self._selection, self._due = selection, due
        if self.showing is None or self._shown_for < _READING_TIME:
            self._show_first(due)
        elif has_acted or fresh or self.showing not in due:
            self._go_on(fresh)

    def _go_on(self, preferred: Sequence[Tip] = ()) -> None:
        assert self.showing is not None
        self.read.append(self.showing)
        self._due = [tip for tip in self._due if tip != self.showing]
        self._show_first(preferred or self._due)

    def _show_first(self, tips: Sequence[Tip]) -> None:
        self.showing, self._shown_for, self._note = tips[0] if tips else None, 0.0, PaperNote()

    def draw(self, canvas: Canvas, pane: MapPane) -> None:
        if self.showing and not self.hidden:
            go_on = Choice("Next tip" if self._due[1:] else "Got it", self._go_on)
            hide = Choice("Hide tips", partial(setattr, self, "hidden", True))
            pane.float_note(canvas, "tip", self._note, self.showing.text, [go_on, hide])

    def so_far(self) -> Dialog:
        """Return a dialog with the tips that have come up, the newest first."""
        tips = [*self.read, self.showing] if self.showing else self.read
        text = "\n\n".join(tip.text for tip in reversed(tips)) or "No tip has come up yet."
        flip = partial(setattr, self, "hidden", not self.hidden)
        dialog = Message(
            "Tips so far", text, [Choice("Show tips" if self.hidden else "Hide tips", flip), CLOSE]
        )
        dialog.width = 720
        return dialog


def _waits(tip: Tip) -> bool:
    """Return whether a tip waits for something that may not have happened by its round."""
    return bool(tip.can or tip.condition)
