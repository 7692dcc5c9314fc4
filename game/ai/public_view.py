"""The view that other people's players are given. `defilade` exports it, so its public names are stable."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.board.grid import Cell, cell_name
from game.board.terrain_map import CellTerrain
from game.board.text import board_lines
from game.engine.commands import CANCEL, COMMIT, decision_of, every_command
from game.engine.position import Position
from game.engine.script import Trigger
from game.engine.state import Command
from game.engine.view import View
from game.printable import printable
from game.rulekit.conditions import Tallies
from game.rulekit.mission import mission_of

_KEY = "A digit is a unit of that side. ! objective  # closed  * cover  ^ high  = road  , slow"


@dataclass(frozen=True)
class PublicUnit:
    """A unit in play. A rider is `at` its carrier's cell, and a unit that is still to deploy at None."""

    id: str
    side: str
    name: str
    at: Cell | None
    strength: int
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class PublicObjective:
    """A cell that is worth points to the side that owns it."""

    at: Cell
    points: int
    owner: str | None


@dataclass(frozen=True)
class PublicPlace:
    """Some named cells. A unit of one of the `exit` sides leaves the board if it ends a move there."""

    name: str
    cells: tuple[Cell, ...]
    exit: tuple[str, ...]


@dataclass(frozen=True)
class PublicMissionLine:
    """One way to win, lose, draw or score: in words, and as conditions that must all hold."""

    kind: str
    text: str
    when: list[dict[str, Any]]


class PublicView:
    """What one side knows at one moment. `Battle.view` makes it, and `print` draws it."""

    def __init__(self, view: View[Any, Any]) -> None:
        self._view = view

    @property
    def side(self) -> str | None:
        """The id of the side whose view it is, or None if it shows everything."""
        return self._view.side if self._view.side in self._view.setup.side_ids else None

    @property
    def round(self) -> int:
        """The round, which is 0 while the sides deploy."""
        return self._view.round

    @cached_property
    def units(self) -> dict[str, PublicUnit]:
        """The units in play that the side knows of, by id."""
        return public_units(self._view)

    @property
    def objectives(self) -> list[PublicObjective]:
        """The objectives, with their present owners."""
        return [PublicObjective(one.at, one.points, one.owner or None) for one in self._view.state.objectives]

    @property
    def teams(self) -> dict[str, tuple[str, ...]]:
        """The sides of each team. A side with no allies is a team of one."""
        return dict(self._view.setup.teams)

    @property
    def places(self) -> dict[str, PublicPlace]:
        """The scenario's places, by id."""
        return {one.id: PublicPlace(one.name, one.cells, one.exit) for one in self._view.setup.script.places}

    @cached_property
    def mission(self) -> list[PublicMissionLine]:
        """What the side can still win, lose or score by, without secret events. Empty if there is no side."""
        lines, tallies = mission_of(self._view, self.side) if self.side else [], Tallies(self._view)
        return [
            PublicMissionLine(line.kind, line.text, [_condition(one, tallies) for one in line.when])
            for line in lines
            if not line.is_done
        ]

    @property
    def orders(self) -> list[Command]:
        """The side's sealed and standing orders so far, oldest first."""
        return list(self._view.draft)

    def commands(self) -> list[Command]:
        """Return the commands that are legal now. Where orders are sealed, the last is the commit."""
        view = self._view
        if view.step is None:
            return []
        decision = decision_of(view)
        if not decision.sealed:
            return list(every_command(view))
        cancels = [Command(CANCEL, choice=order.slot) for order in view.draft if order.verb in decision.verbs]
        return [*every_command(view), *cancels, COMMIT]

    def __str__(self) -> str:
        return "\n".join(map(printable, _drawing(self)))


Player = Callable[[PublicView], list[Command]]
"""Any function from a view to a list of commands."""


def engine_view(view: PublicView) -> View[Any, Any]:
    return view._view


def public_units(position: Position[Any, Any]) -> dict[str, PublicUnit]:
    strength, cell = position.setup.rules.mechanics.strength, position.cell_or_none
    units = (unit for unit in position.units.values() if unit.in_play)
    return {u.id: PublicUnit(u.id, u.side, u.name, cell(u), strength(u), u.tags) for u in units}


def _condition(trigger: Trigger, tallies: Tallies) -> dict[str, Any]:
    done, needed = tallies.of(trigger)
    about = {"target": trigger.target or None, "sides": trigger.sides, "names": trigger.names}
    return {"kind": trigger.kind, **about, "done": done, "needed": needed}


def _drawing(view: PublicView) -> Iterable[str]:
    position = engine_view(view)
    setup = position.setup
    digits = {side: str(number) for number, side in enumerate(setup.side_ids, 1)}
    marks = {objective.at: "!" for objective in view.objectives}
    marks |= {cell: digits[unit.side] for cell, unit in position.occupants.items()}
    viewer = f", as {setup.name_of(view.side)} sees it" if view.side else ""
    yield f"{setup.title}, round {view.round} of {setup.rounds}{viewer}"
    yield from board_lines(setup.board, lambda cell: marks.get(cell) or _sign(position.land[cell]))
    yield _KEY
    for side, digit in digits.items():
        allies = [setup.name_of(ally) for ally in setup.allies(side) if ally != side]
        yield f"{digit} {setup.name_of(side)}" + (f", with {' and '.join(allies)}" if allies else "")
        for unit in view.units.values():
            if unit.side == side:
                place = f"at {cell_name(unit.at)}" if unit.at else "to deploy"
                yield f"  {unit.id}: {unit.name} {place}, strength {unit.strength}"


def _sign(cell: CellTerrain) -> str:
    signs = {"#": cell.closed, "*": cell.cover, "^": cell.elevation > 0, "=": cell.paved, ",": cell.slow}
    return next((sign for sign, applies in signs.items() if applies), ".")
