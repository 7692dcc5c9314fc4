"""The messages that only the referee's seat sends or is sent."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Raw, Struct, field

from game.engine.script import Script
from game.engine.setup import Positive, Side
from game.engine.state import Command, Step
from game.files.base.setup_data import SetupData
from game.hosting.messages import Message

NOTHING_TO_UNDO = (
    "There is nothing to undo since a player last acted. Under Table, play on from any decision."
)

# From the server


class ScenarioData(Struct, frozen=True):
    setup: SetupData
    start: Raw  # a State, whose type depends on the rule set


class ReplicaUpdate(Struct, frozen=True):
    """What brings the referee's copy of the battle up to date. It has every secret but the seed."""

    scenario: ScenarioData | None  # None: as before
    keep: Annotated[int, Meta(ge=0)]  # how many of the events so far still stand
    events: Raw
    state: Raw
    moment: str
    can_undo: bool
    can_redo: bool
    real_dice_sides: tuple[str, ...]


# From the referee


class AtMoment(Message, frozen=True):
    """A request that is refused if the battle has gone on from the moment that the referee was looking at."""

    moment: str


class Edit(AtMoment, frozen=True, tag="edit"):
    """What came of an edit that was made on the copy."""

    events: Raw
    pushed: tuple[Step, ...] = ()  # on the front of the agenda
    orders: dict[str, tuple[Command, ...]] = field(default_factory=dict)  # of the sides that it changed


class Annotate(Message, frozen=True, tag="annotate"):
    """Narration, a roll, markers or notes. No rule reads them, so any moment will do."""

    events: Raw


class ChangeStory(AtMoment, frozen=True, tag="change story"):
    sides: tuple[Side, ...]
    script: Script
    did: str  # for the log


class ChangeTerms(Message, frozen=True, tag="change terms"):
    title: str
    briefing: str
    rounds: Positive
    fog: bool
    did: str | None


class ChangeTables(Message, frozen=True, tag="change tables"):
    tables: dict[str, Any]
    what: str


class Order(AtMoment, frozen=True, tag="order"):
    """Commands for any side, or with REFEREE the answer to a call."""

    side: str
    commands: tuple[Command, ...]


class ThrowRealDice(Message, frozen=True, tag="throw real dice"):
    sides: tuple[str, ...]


class FinishRoll(AtMoment, frozen=True, tag="finish roll"):
    faces: tuple[int, ...]


class PlayOnFrom(Message, frozen=True, tag="play on from"):
    place: Annotated[int, Meta(ge=0)]  # of a pause in the journal


class UndoRuling(Message, frozen=True, tag="undo ruling"):
    """Takes back the last thing that the referee did."""


class RedoRuling(Message, frozen=True, tag="redo ruling"):
    """Does it again."""


BattleChange: TypeAlias = Edit | Annotate | ChangeStory | ChangeTerms | ChangeTables
RefereeRequest: TypeAlias = (
    BattleChange | Order | ThrowRealDice | FinishRoll | PlayOnFrom | UndoRuling | RedoRuling
)
