"""Decisions, and the options that each gives a side."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Generic, Literal

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.paths import Route
from game.engine.odds import AttackOdds
from game.engine.setup import T
from game.engine.state import Command, U
from game.engine.step_context import StepContext
from game.engine.view import View
from game.engine.wording import joined
from game.errors import Refusal as Refusal  # rules take it from here, with all else that a decision needs


@dataclass(slots=True)
class Offer:
    """How the window offers an option. Nothing here bears on what is legal."""

    label: str
    key: str = ""  # its shortcut
    hint: str = ""
    group: str = ""  # the heading over its button
    direct: bool = False  # a click on the board gives it, with no button first
    finishes: bool = False  # it ends a run of open decisions, and stands where Commit would
    chosen: bool | None = None  # whether its button is lit; by default, when it is in the draft
    style: Literal["move", "leap", "attack", "join", "place"] = "move"
    value: int | None = None  # where its number stands now, if it always has one
    attack_cells: Collection[Cell] = ()  # the cells from which the unit can still attack, if not all
    explain: Callable[[Cell], str] | None = None  # what going to a cell costs
    remaining_path: Callable[[Cell], tuple[Cell, ...]] | None = None  # a march's way on, after this round
    forecast: Callable[[str], AttackOdds] | None = None  # against a target, if not the ordinary attack
    actors: Callable[[str], Iterable[str]] | None = None  # the units that act on a target, if not just one


class Targets(Mapping[str, str | None], Generic[U]):
    """Units by id, each with why it may not be chosen. That is worked out only for those asked about.

    `near` gives those in reach, in the same order. It spares a search from asking about all the rest.
    """

    def __init__(
        self,
        units: Sequence[U],
        why_not: Callable[[U], str | None],
        near: Callable[[], Iterable[U]] | None = None,
    ) -> None:
        self._listed, self._why_not, self._near = units, why_not, near
        self._known: dict[str, str | None] = {}

    @cached_property
    def _units(self) -> dict[str, U]:
        return {unit.id: unit for unit in self._listed}

    def allowed(self) -> Iterator[str]:
        """Yield the ids of those that may be chosen."""
        units = self._near() if self._near and self._listed else self._listed
        return (unit.id for unit in units if not self._refusal(unit))

    @property
    def has_choice(self) -> bool:
        return any(self.allowed())

    def _refusal(self, unit: U) -> str | None:
        if unit.id not in self._known:
            self._known[unit.id] = self._why_not(unit)
        return self._known[unit.id]

    def __getitem__(self, name: str) -> str | None:
        return self._refusal(self._units[name])

    def __contains__(self, name: object) -> bool:
        return name in self._units

    def __iter__(self) -> Iterator[str]:
        return iter(self._units)

    def __len__(self) -> int:
        return len(self._listed)


@dataclass(slots=True)
class Option:
    """Something that a side might do, with at most one field to fill in: a cell, a target or a number."""

    verb: str
    offer: Offer
    unit: str = ""
    choice: str = ""  # tells apart options with the same verb and unit
    slot: str = ""  # in a draft, an order replaces the one in the same slot
    disabled_reason: str | None = None
    cells: Mapping[Cell, Route] | None = None
    anywhere: bool = False  # `cells` answers for any cell, but lists none
    why_not: Callable[[Cell], str] | None = None  # for a cell that is not in `cells`
    targets: Mapping[str, str | None] | None = None  # each unit's id, and why it may not be chosen
    most: int | None = None  # asks for a number from `least` to this
    least: int = 1
    standing: bool = False  # under an open decision, it joins the side's orders for a later turn, at no cost

    def command(self, cell: Cell | None = None, target: str = "", number: int | None = None) -> Command:
        return Command(self.verb, self.unit, self.choice, cell, target, number)

    def commands(self) -> Iterator[Command]:
        """Yield every command that this option lists."""
        if self.disabled_reason:
            return
        if self.cells is not None:
            yield from map(partial(Command, self.verb, self.unit, self.choice), self.cells)
        elif self.targets is not None:
            yield from (self.command(target=name) for name in self.allowed_targets())
        elif self.most is not None:
            yield from (self.command(number=number) for number in range(self.least, self.most + 1))
        else:
            yield self.command()

    def allowed_targets(self) -> Iterator[str]:
        """Yield the id of each unit that may be chosen."""
        if isinstance(self.targets, Targets):
            return self.targets.allowed()
        return (name for name, why in (self.targets or {}).items() if not why)

    @property
    def available(self) -> bool:
        """Whether it gives the side something to do in this decision."""
        if self.standing or self.disabled_reason:
            return False
        return self.anywhere or next(self.commands(), None) is not None

    def accept(self, command: Command) -> Command:
        """Return the command as it will be carried out, or raise Refusal."""
        if self.disabled_reason:
            raise Refusal(self.disabled_reason)
        accepted = Command(self.verb, self.unit, self.choice, slot=self.slot)
        if self.cells is not None:
            if command.cell is None:
                raise Refusal("Choose a cell.")
            if (route := self.cells.get(command.cell)) is None:
                raise Refusal(self.why_not(command.cell) if self.why_not else "That cell is out of reach.")
            return replace(accepted, cell=command.cell, path=route.path)
        if self.targets is not None:
            if why := self.targets.get(command.target, "That unit cannot be chosen."):
                raise Refusal(why)
            return replace(accepted, target=command.target)
        if self.most is not None:
            if command.number is None or not self.least <= command.number <= self.most:
                raise Refusal(f"Choose a number from {self.least} to {self.most}.")
            return replace(accepted, number=command.number)
        return accepted


@dataclass(frozen=True, kw_only=True)
class Decision(Generic[U, T]):
    """A kind of decision. Its options come from the view alone, by verb, for each unit or the whole side.

    With `resolve` it is open: one command settles it. Without, it is sealed: commands edit a private draft
    until COMMIT, and a later step reads the orders. A referee's call defaults to its first option.
    """

    title: str
    prompt: Callable[[View[U, T]], str]
    for_units: Mapping[str, Callable[[View[U, T], U], Iterable[Option]]] = field(default_factory=dict)
    for_side: Mapping[str, Callable[[View[U, T]], Iterable[Option]]] = field(default_factory=dict)
    resolve: Callable[[StepContext[U, T], Command], None] | None = None
    waiting: Callable[[View[U, T]], list[U]] | None = None  # the units that still want orders
    forecast: Callable[[View[U, T]], AttackOdds | None] | None = None  # odds that bear on the whole decision
    warning: Callable[[View[U, T]], str | None] | None = None  # what committing now would waste
    attack: str | None = None  # the verb of its ordinary attack, which the window can give to many at once
    about: Callable[[View[U, T]], Iterable[tuple[U, U]]] | None = None  # attackers and targets to mark
    independent: Collection[str] = ()  # verbs whose orders no other unit's orders can make illegal

    @property
    def verbs(self) -> tuple[str, ...]:
        return *self.for_side, *self.for_units

    @property
    def sealed(self) -> bool:
        return self.resolve is None


def why_no_target(targets: Mapping[str, str | None], if_empty: str) -> str | None:
    """Return the first target's refusal if all are refused; None if one can be chosen."""
    return next(iter(targets.values()), if_empty) if all(targets.values()) else None


def could_still_attack(idle: Callable[[View[U, T]], list[U]]) -> Callable[[View[U, T]], str | None]:
    """Return a decision's warning, given a function that lists the units with an unused attack."""

    def warning(view: View[U, T]) -> str | None:
        names = joined(unit.name for unit in idle(view))
        return f"{names} could still attack." if names else None

    return warning
