"""How a rule set's units are written in a scenario, and checked."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from msgspec import Meta, Struct, convert

from game.board.grid import Cell
from game.engine.position import Position
from game.engine.setup import Positive, Setup, T
from game.engine.state import U, Unit
from game.errors import FieldError


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A unit as a scenario writes it. A rule set adds its own keys in a subclass."""

    id: str
    side: str
    name: str = ""
    at: Cell | None = None
    arrives: Positive = 1
    reserve: bool = False
    hidden: bool = False
    commander: str = ""
    tags: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    picture: str = ""
    carried: bool = False  # it is the survivor with this id, in a campaign


E = TypeVar("E", bound=Entry)
NOBODY = Unit(id="-", side="-", name="")  # the common fields of a unit that is in no battle


def typed_entry(data: dict[str, Any], entry_type: type[E]) -> E:
    """Return a sound entry that has no id or side, such as a veteran's, with its defaults filled in."""
    return convert({"id": NOBODY.id, "side": NOBODY.side, **data}, entry_type)


class Condition(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """What earlier fighting has done to a unit. A rule set's entry has a subclass under `condition`."""


class BadEntry(FieldError):
    """A value in a unit's entry that the rule set cannot use."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__((key,), cause)


class Problem(NamedTuple):
    """Something wrong with a starting position. With a unit's id it is an error, and without, a warning."""

    text: str
    unit: str | None = None


@dataclass(frozen=True, kw_only=True)
class ScenarioSchema(Generic[U, T]):
    """What a scenario file says about a rule set's units. Each check returns what is wrong, or None."""

    entry_type: type[Entry]
    make_unit: Callable[[Any, Unit, Setup[U, T]], U]
    """Makes a unit from its entry and the fields that all units have. May raise BadEntry."""
    validate: Callable[[Position[U, T]], Iterable[Problem]] = lambda position: ()
    """Lists the problems of a whole position."""
    validate_unit: Callable[[Setup[U, T], U], str | None] = lambda setup, unit: None
    """Checks a unit from a save, for damage that its type does not rule out."""
    check_rider: Callable[[Position[U, T], U, U], str | None] = lambda *_: "It carries nothing."
    """Checks that a unit can be aboard another."""
    check_deployment: Callable[[Position[U, T]], str | None] | None = None
    """Checks that the map has room. Give it only if players deploy the units that have no place."""
    force_type: type | None = None
    """What a force file is read into. Give it only if each side brings one."""
    validate_force: Callable[[Any], str | None] = lambda force: None
    """Checks a force from a save."""
    known_force: Callable[[Any, Sequence[U]], Any] = lambda force, units: force
    """Cuts a force down to what another side learns by seeing these units of it."""
