"""Decisions and their options. One check of a command serves the window and the computer."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.paths import Route
from game.engine.display import Forecast
from game.engine.play import Play
from game.engine.setup import T
from game.engine.state import Command, U
from game.engine.view import View

COMMIT = Command("commit")  # seals a draft
CANCEL = "cancel"  # takes the order in the slot named by `choice` out of a draft


class Refusal(Exception):
    """A command that the rules do not allow, with the reason in the player's words."""


@dataclass(slots=True)
class Option:
    """Something that a side might do, with at most one field to fill in: a cell, a target or a number."""

    verb: str
    label: str
    unit: str = ""
    choice: str = ""
    slot: str = ""  # in a draft, an order replaces the one in the same slot
    barred: str = ""  # why not; shown on a disabled button
    cells: Mapping[Cell, Route] | None = None
    targets: Mapping[str, str] | None = None  # each unit's id, and why not it ("" if it may be)
    most: int | None = None  # a number from `least` to this
    least: int = 1
    value: int | None = None  # where that number stands now, if it is never simply absent
    inner: Collection[Cell] = ()  # those of `cells` from which the unit can still attack, if not all
    anywhere: bool = False  # `cells` answers for any cell, but lists none
    why_not: Callable[[Cell], str] | None = None
    explain: Callable[[Cell], str] | None = None  # what going there costs
    onward: Callable[[Cell], tuple[Cell, ...]] | None = None  # the way on, after this round
    forecast: Callable[[str], Forecast] | None = None  # for a target, where not the ordinary attack
    actors: Callable[[str], Iterable[str]] | None = None  # the units that act on a target, if not just `unit`
    # How the window offers it:
    key: str = ""
    hint: str = ""
    group: str = ""
    direct: bool = False  # a click on the board gives it, with no button first
    finishes: bool = False  # it ends a run of open decisions, and stands where Commit would
    chosen: bool | None = None  # None: when it is in the draft
    style: Literal["move", "leap", "attack", "join", "place"] = "move"

    def command(self, cell: Cell | None = None, target: str = "", number: int | None = None) -> Command:
        return Command(self.verb, self.unit, self.choice, cell, target, number)

    def commands(self) -> Iterator[Command]:
        """Every command that this option lists."""
        if self.barred:
            return
        if self.cells is not None:
            yield from (self.command(cell=cell) for cell in self.cells)
        elif self.targets is not None:
            yield from (self.command(target=name) for name, why in self.targets.items() if not why)
        elif self.most is not None:
            yield from (self.command(number=number) for number in range(self.least, self.most + 1))
        else:
            yield self.command()

    @property
    def available(self) -> bool:
        return (self.anywhere and not self.barred) or next(self.commands(), None) is not None

    def accept(self, command: Command) -> Command:
        """The command as it will be carried out. Raises Refusal."""
        if self.barred:
            raise Refusal(self.barred)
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
    """A kind of decision. Its options come from the view alone, verb by verb and unit by unit.

    Without `carry_out` it is sealed: commands edit a private draft until COMMIT, and a later step reads
    the orders. With it, one command settles the decision. A referee's call defaults to its first option.
    """

    title: str
    prompt: Callable[[View[U, T]], str]
    for_units: Mapping[str, Callable[[View[U, T], U], Iterable[Option]]] = field(default_factory=dict)
    for_side: Mapping[str, Callable[[View[U, T]], Iterable[Option]]] = field(default_factory=dict)
    carry_out: Callable[[Play[U, T], Command], None] | None = None
    waiting: Callable[[View[U, T]], list[U]] | None = None  # the units that still want orders
    forecast: Callable[[View[U, T]], Forecast | None] | None = None  # odds that bear on the whole decision
    warning: Callable[[View[U, T]], str] | None = None  # what committing now would waste

    @property
    def verbs(self) -> tuple[str, ...]:
        return *self.for_side, *self.for_units

    @property
    def sealed(self) -> bool:
        return self.carry_out is None


def could_still_attack(idle: Callable[[View[U, T]], list[U]]) -> Callable[[View[U, T]], str]:
    """A decision's warning, given which units have an attack and no order to make it."""
    return lambda view: (
        f"{names} could still attack." if (names := ", ".join(u.name for u in idle(view))) else ""
    )


def decision_of(view: View[U, T]) -> Decision[U, T]:
    if view.step is None:
        raise Refusal("It is not your decision.")
    return view.setup.rules.decisions[view.step.name]


def options(view: View[U, T], unit: str = "", verb: str = "") -> Iterator[Option]:
    """The options of one unit, or with no unit those of the side as a whole. Barred ones are included."""
    if view.step is None:
        return
    decision = decision_of(view)
    if not unit:
        for name, offer in decision.for_side.items():
            if verb in ("", name):
                yield from offer(view)
    elif (own := view.units.get(unit)) is not None and own.side == view.side and own.in_play:
        for name, offer_to in decision.for_units.items():
            if verb in ("", name):
                yield from offer_to(view, own)


def every_option(view: View[Any, Any]) -> Iterator[Option]:
    for unit in ("", *view.units):
        yield from options(view, unit)


def every_command(view: View[Any, Any]) -> Iterator[Command]:
    return (command for option in every_option(view) for command in option.commands())


def option_for(view: View[Any, Any], command: Command) -> Option:
    decision_of(view)
    for option in options(view, command.unit, command.verb or "?"):
        if option.choice == command.choice:
            return option
    raise Refusal("That cannot be done now.")


def check(view: View[Any, Any], command: Command) -> Command:
    """The command as it will be carried out. Raises Refusal."""
    return option_for(view, command).accept(command)


def drafted(view: View[U, T], command: Command) -> View[U, T]:
    """The view after a command has edited its sealed draft. Orders that it makes illegal drop out."""
    if command.verb == CANCEL:
        decision = decision_of(view)
        order = next((order for order in view.draft if order.slot == command.choice), None)
        if order is None or order.verb not in decision.verbs:
            raise Refusal("There is no such order to cancel.")
        draft = tuple(other for other in view.draft if other is not order)
    else:
        order = check(view, command)
        draft = (*(other for other in view.draft if other.slot != order.slot), order)
    touched = {order.unit, order.target} - {""}
    return rechecked(view.with_draft(draft), lambda other: other is not order and _concerns(other, touched))


def _concerns(order: Command, units: set[str]) -> bool:
    # Orders aimed at a cell or a unit are costly to check, and depend only on the units that they name.
    return order.unit in units or order.target in units or not (order.target or order.path)


def rechecked(view: View[U, T], doubtful: Callable[[Command], bool]) -> View[U, T]:
    """Check some orders of the draft again: each gets a fresh path, or drops out."""
    decision = decision_of(view)
    for order in view.draft:
        if doubtful(order) and order.verb in decision.verbs:
            try:
                fresh = [check(view, order)]
            except Refusal:
                fresh = []
            if fresh != [order]:
                place = view.draft.index(order)
                view = view.with_draft((*view.draft[:place], *fresh, *view.draft[place + 1 :]))
            if not fresh:  # others may have relied on it
                return rechecked(view, doubtful)
    return view
