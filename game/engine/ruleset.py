"""The socket that a rule set plugs into."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, runtime_checkable

from msgspec import Struct

from game.board.going import why_closed
from game.board.grid import Cell
from game.board.landscape import Landscape
from game.board.sight import SightLine
from game.engine.display import Band, Card, Chip, Counter, Forecast, Row, Switch
from game.engine.events import Event
from game.engine.options import Decision, Option
from game.engine.play import Play
from game.engine.position import Position
from game.engine.setup import Positive, Setup, T
from game.engine.state import Command, U, Unit
from game.engine.temper import Might, Temper
from game.engine.view import View

FIRST_STEP = "start"


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A unit as a scenario writes it. A rule set adds its own keys in a subclass."""

    id: str
    side: str
    name: str = ""
    at: Cell | None = None
    arrives: Positive = 1


class Condition(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """What earlier fighting has done to a unit. A rule set's entry has a subclass under `condition`."""


class BadEntry(ValueError):
    """A value in a unit's entry that the rule set cannot use."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key


class Tactics(Protocol):
    """How the computer values what it might do, made afresh for each decision."""

    def worth(self, view: View[Any, Any], command: Command) -> float:
        """What a command gains over doing nothing. The view holds the draft so far."""


@runtime_checkable
class Selective(Protocol):
    """Tactics for open decisions that have too many commands to weigh them all."""

    def shortlist(self) -> Iterator[Option]:
        """The options worth weighing, perhaps with fewer cells. At least one is available."""


def common_cover(land: Landscape, line: SightLine) -> bool:
    return line.visible and (line.grazed or land[line.end].cover)


def objective_points(position: Position[Any, Any], side: str) -> int:
    return sum(objective.points for objective in position.state.objectives if objective.owner == side)


class Hard(NamedTuple):
    """How the `hard` player goes about a rule set. `docs/measurements.md` says how well."""

    might: Callable[[Position[Any, Any], Any], Might | None]  # none for a unit that holds no ground
    reasons: Mapping[str, str]  # why it would give a command with this verb, for a hint
    temper: Temper
    trials: int = 4  # of each plan that it weighs in the last rounds


class Dial(NamedTuple, Generic[U]):
    """Something about a unit in battle that a referee may set. From 0 to 1, it is a switch."""

    name: str
    value: int
    least: int
    most: int
    turned: Callable[[int], U]


@dataclass(frozen=True, kw_only=True)
class Refereeing(Generic[U, T]):
    """What the referee's table needs in order to add, edit and save units."""

    samples: Callable[[Position[U, T], str], Mapping[str, dict[str, Any]]]  # entries that a side may add
    entry_of: Callable[[Position[U, T], U], dict[str, Any]]  # the rule set's own keys; the inverse of enlist
    move_cost: Callable[[Position[U, T], U, Cell], str]  # of entering a cell that is open to the unit
    force_file: Callable[[Position[U, T], str], object] = lambda position, side: None  # as it now stands
    dials: Callable[[Position[U, T], U], Sequence[Dial[U]]] = lambda position, unit: ()
    tied_to: Callable[[U], str] = lambda unit: ""  # a unit that must stay as it is for this one's sake


@dataclass(frozen=True, kw_only=True, eq=False)
class RuleSet(Generic[U, T]):
    name: str
    title: str
    primer: tuple[tuple[str, str], ...]  # headings and paragraphs, for the help screen

    # Data
    tables_file: Path
    tables_type: type[T]
    entry_type: type[Entry]
    unit_type: type[U]
    enlist: Callable[[Any, Unit, Setup[U, T]], U]  # from an entry, and the common fields; raises BadEntry
    random_entries: Callable[[Random], list[dict[str, Any]]]  # one side's units, without id, side or place

    # Given only if each side brings a force file: what that is read into, and a random one as plain data.
    force_type: type | None = None
    random_force: Callable[[Random], dict[str, Any]] | None = None

    # A unit that cannot start as the scenario has it, for a reason of the rule set's own: its id, and why.
    misfit: Callable[[Position[U, T]], tuple[str, str] | None] = lambda position: None
    # Why one unit cannot start aboard another; "" if it can.
    check_rider: Callable[[Position[U, T], U, U], str] = lambda position, rider, carrier: (
        "It carries nothing."
    )
    # Given only if the players deploy the units that have no place: why they could not, on this map.
    check_deployment: Callable[[Position[U, T]], str] | None = None
    # What is wrong with a unit from a save, or with a force from one, that its type does not rule out.
    flaw: Callable[[Setup[U, T], U], str] = lambda setup, unit: ""
    force_flaw: Callable[[Any], str] = lambda force: ""
    oddities: Callable[[Position[U, T]], Iterable[str]] = lambda position: ()  # warnings about a scenario

    # Sequence of play, which begins with the step FIRST_STEP
    steps: Mapping[str, Callable[[Play[U, T]], None]]
    decisions: Mapping[str, Decision[U, T]]

    # Questions that the board and the command line ask
    strength: Callable[[U], int]
    strength_name: str
    # Why a unit cannot stand in a cell; "" if it can.
    closed_to: Callable[[Landscape, U, Cell], str] = lambda land, unit, cell: why_closed(land, cell)
    flies: Callable[[U], bool] = lambda unit: False  # whether it can cross cells that are closed to it
    reach: Callable[[Position[U, T], U], Iterable[Cell]]
    odds: Callable[[Position[U, T], U, U, Sequence[U]], Forecast]  # raises Refusal
    # Of other things done to a target, by the flag that asks for them.
    other_odds: Mapping[str, Callable[[Position[U, T], U, U], Forecast]] = field(default_factory=dict)
    bands: Callable[[Position[U, T], U], Sequence[Band]]  # nearest first; none if it cannot attack
    measure: Callable[[int], str]  # a number of cells, in the rule set's own measure
    cover: Callable[[Landscape, SightLine], bool] = common_cover
    cover_worth: Callable[[Landscape, Cell], int] = field(default=lambda land, cell: 0)  # if it has degrees
    cover_name: str = ""  # what that is added to; given only if the stack alone decides cover
    score: Callable[[Position[U, T], str], int] = objective_points
    tracked: Callable[[U], bool] = lambda unit: False  # whether fog fails to hide it, wherever it is
    last_round: Callable[[Position[U, T]], int] = lambda position: position.setup.rounds

    # What the window shows
    optional_rules: tuple[Switch, ...] = ()  # the menu offers each before a battle
    counter: Callable[[Position[U, T], U], Counter]
    card: Callable[[Position[U, T], U], Card]
    terrain_effects: Callable[[Position[U, T], Cell], list[Row]]
    preview: Callable[[View[U, T], U, U], Forecast | None]  # on pointing at a target
    strip: Callable[[Position[U, T]], Sequence[Chip]] | None = None
    clock: Callable[[Position[U, T]], str] = field(default=lambda position: "")
    regrouped: tuple[str, ...] = ()  # fates that are no loss: the report leaves those units out
    losses: Callable[[Position[U, T], U], str] = field(
        default=lambda end, unit: ""
    )  # beside it in the report
    remarks: Callable[[Position[U, T], Sequence[Event[U]]], list[str]] = field(default=lambda end, log: [])

    tactics: Callable[[View[U, T], Temper], Tactics]
    hard: Hard
    refereeing: Refereeing[U, T]

    @property
    def cover_is_local(self) -> bool:
        """Whether cover depends only on the target's stack and on grazing, so that like cells are alike."""
        return self.cover is common_cover or bool(self.cover_name)
