"""Everything that crosses between a host and a seat."""

from typing import Any, Generic, TypeAlias

from msgspec import Raw, Struct

from game.engine.events import Event
from game.engine.setup import Setup
from game.engine.state import Command, State, Step, U
from game.engine.view import View
from game.files.base.setup_data import SetupData


class ViewData(Struct, Generic[U], frozen=True, omit_defaults=True):
    """A view without its set-up, which is sent only once."""

    side: str
    state: State[U]
    step: Step | None = None
    ahead: tuple[Step, ...] = ()
    together: bool = False
    commander: str | None = None
    shown_at_start: dict[str, int] = {}

    @staticmethod
    def of(view: View[Any, Any]) -> "ViewData[Any]":
        return ViewData(
            view.side, view.state, view.step, view.ahead, view.together, view.commander, view.shown_at_start
        )

    def view(self, setup: Setup[U, Any]) -> View[U, Any]:
        view = View(setup, self.state, self.side, self.step)
        view.ahead, view.together, view.commander = self.ahead, self.together, self.commander
        view.shown_at_start = self.shown_at_start
        return view


class Update(Struct, Generic[U], frozen=True, omit_defaults=True):
    """An event that a side saw, and its view afterwards."""

    event: Event[U] | None = None  # None: the view changed with nothing to animate or log
    view: ViewData[U] | None = None  # None: as before


class SeatStatus(Struct, frozen=True):
    """Whose decision it is, and what a seat may do."""

    computer_to_play: str | None
    next_side: str | None  # of those played at this seat
    changes_commander: bool  # the side stays, and another of its commanders is to decide
    awaited: list[str]  # the side's other commanders who must be ready before its decision ends
    needs_privacy: bool  # the others at this screen must look away before that side takes it
    hides_units: bool
    is_formality: bool  # the side has no choice, and is asked only to keep that secret
    why_no_undo: str | None


class Message(Struct, frozen=True, tag_field="is"):
    """Anything that is sent. Its tag says which kind."""


# From a seat to its host


class Submit(Message, frozen=True, tag="submit"):
    commands: tuple[Command, ...]  # which one undo takes back


class Undo(Message, frozen=True, tag="undo"):
    """Takes back the side's last command."""


class CaughtUp(Message, frozen=True, tag="caught up"):
    """Says that every update so far has been shown."""


class HandOver(Message, frozen=True, tag="hand over"):
    """Gives the seat to its next side, or to the next commander of the same side."""


class AskReplay(Message, frozen=True, tag="ask replay"):
    """Asks for a Recording from the start of the battle."""

    viewer: str | None = None  # whose view of it; there is a choice only when nothing can be spoilt


class AskSummary(Message, frozen=True, tag="ask summary"):
    """Asks for a BattleSummary."""


# From a host to a seat


class Recording(Message, Generic[U], frozen=True, tag="recording"):
    """A stretch of a battle as one side saw it."""

    past: list[Event[U]]  # what it saw before
    start: ViewData[U]
    updates: list[Update[U]]


class Progress(Message, Generic[U], frozen=True, tag="progress"):
    """What has happened since the last message, and where that leaves the side."""

    updates: list[Update[U]]
    view: ViewData[U]
    status: SeatStatus
    afresh: Recording[U] | None = None  # replaces all that came before: on joining, hand-over and undo


class BattleSummary(Message, Generic[U], frozen=True, tag="summary"):
    """A finished battle, which has no secrets left."""

    states: list[State[U]]  # before each round, and at the end
    log: list[Event[U]]


class Briefing(Message, frozen=True, tag="briefing"):
    """The seated side's own briefing, sent once the others are looking away."""

    text: str


class Pictures(Message, frozen=True, tag="pictures"):
    """The pictures of units that the messages after this one are the first to show."""

    pngs: dict[str, bytes]  # by key


class Forces(Message, frozen=True, tag="forces"):
    """As much of each side's force as the messages after this one need, under rules that have forces."""

    forces: dict[str, Raw]  # by side


class NewSetup(Message, frozen=True, tag="new set-up"):
    """The set-up, after a referee has changed it. The next Progress starts afresh."""

    setup: SetupData


class Refused(Message, frozen=True, tag="refused"):
    reason: str


Request: TypeAlias = Submit | Undo | CaughtUp | HandOver | AskReplay | AskSummary
Reply: TypeAlias = (
    Progress[U] | Recording[U] | BattleSummary[U] | Briefing | Pictures | Forces | NewSetup | Refused
)
