"""A battle at one moment: frozen data that saves anywhere. Its dicts are replaced, never changed."""

from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct, field

from game.board.grid import Cell
from game.board.terrain import Stack

REFEREE = "(referee)"  # stands where a side's id would
PUBLIC = "(public)"  # likewise: someone who knows only what all sides do

# Fates that any rule set's units can meet. The first two are no loss.
EXITED, WITHDRAWN, REMOVED = "left by an exit", "withdrawn", "removed by the referee"


class Unit(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What every rule set's unit has. It is on the board, aboard another, still to come, or out."""

    id: str
    side: str
    name: str
    at: Cell | None = None
    aboard: str = ""
    arrives: int = 0  # the round, until it has come on
    entry: Cell | None = None
    fate: str = ""  # why it is out of the battle
    hidden: bool = False
    reserve: bool = False  # off the board until an event or the referee brings it on
    commander: str = ""  # the one who orders it, of several players on its side
    tags: tuple[str, ...] = ()
    picture: str = ""  # a key of the set-up's pictures

    @property
    def cell(self) -> Cell:
        """The cell of a unit that is known to be on the board."""
        assert self.at is not None, f"{self.id} is not on the board"
        return self.at

    @property
    def in_play(self) -> bool:
        return not (self.fate or self.arrives or self.reserve)

    @property
    def is_to_come(self) -> bool:
        return bool(self.arrives or self.reserve)

    @property
    def is_lost(self) -> bool:
        """Whether it is out of the battle, other than by an exit or a withdrawal."""
        return self.fate not in ("", EXITED, WITHDRAWN)

    def answers_to(self, name: str) -> bool:
        """Return whether this is its id or one of its tags."""
        return name == self.id or name in self.tags


U = TypeVar("U", bound=Unit)


class Objective(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    at: Cell
    points: Annotated[int, Meta(ge=0, le=10_000)] = 1
    owner: str = ""
    name: str = ""


class MapMarker(Struct, frozen=True, forbid_unknown_fields=True):
    """A label that a referee has put on the map. Everyone sees it, and the rules ignore it."""

    at: Cell
    label: Annotated[str, Meta(min_length=1)]


class Command(Struct, frozen=True, omit_defaults=True):
    """One thing that a player says. The engine fills in `slot` and `path` when it accepts it."""

    verb: str
    unit: str = ""
    choice: str = ""
    cell: Cell | None = None
    target: str = ""
    number: int | None = None
    slot: str = ""
    path: tuple[Cell, ...] = ()


class Step(Struct, frozen=True, omit_defaults=True):
    """An item on the agenda. Its name picks one of the rule set's automatic steps or decisions."""

    name: str
    side: str = ""
    unit: str = ""
    target: str = ""
    number: int = 0
    cell: Cell | None = None
    answer: Command | None = None  # a decision that has been made, but not yet carried out


class Result(Struct, frozen=True, omit_defaults=True):
    winner: str | None
    reason: str
    allies: tuple[str, ...] = ()  # the rest of the winner's team
    outcome: str = ""  # the scenario's name for this ending

    @property
    def winners(self) -> tuple[str, ...]:
        return () if self.winner is None else (self.winner, *self.allies)


class Story(Struct, frozen=True, omit_defaults=True):
    """What has happened that a scenario's events, or the result, depend on."""

    happened: dict[str, int] = {}  # the round of each event
    entered: dict[str, tuple[str, ...]] = {}  # by place: the units that have ended a move there
    held: dict[str, tuple[tuple[str, ...], ...]] = {}  # by place: its holders, for each round of their run
    sighted: tuple[str, ...] = ()  # of the units that a condition watches
    points: dict[str, int] = {}  # from events, by side
    out: dict[str, str] = {}  # why each side that no longer plays has stopped


class DiceState(Struct, frozen=True, omit_defaults=True):
    seed: int = 0
    rolls: int = 0
    typing: tuple[str, ...] = ()  # the sides that throw real dice
    faces: tuple[int, ...] = ()  # typed in so far for the step on top of the agenda


class PublicState:
    """A mixin for the struct that holds what belongs to no unit, and that every side knows."""

    __slots__ = ()


class PrivateState:
    """A mixin for the struct that holds one side's secrets, such as a hand of cards."""

    __slots__ = ()


class State(Struct, Generic[U], frozen=True, kw_only=True, omit_defaults=True):
    units: dict[str, U]
    objectives: tuple[Objective, ...] = ()
    round: int = 0
    edits: tuple[tuple[Cell, Stack], ...] = ()
    public: PublicState | None = None  # None until the rule set first sets it
    private: dict[str, PrivateState] = {}  # by side
    last_seen: dict[str, dict[str, U]] = {}  # under fog, by team: each enemy that is out of sight or gone
    story: Story = Story()
    map_markers: tuple[MapMarker, ...] = ()
    notes: tuple[str, ...] = ()  # the referee's own, which are in no view
    result: Result | None = None
    agenda: tuple[Step, ...] = ()  # the first is next
    orders: dict[str, tuple[Command, ...]] = {}  # each side's sealed and standing orders
    start_strength: dict[str, int] = field(default={}, name="mustered")  # by side
    dice: DiceState = DiceState()
    had_hidden_units: bool = False  # at any time
    refereed: bool = False  # whether someone makes the referee's calls by hand
