"""Walking and running, and what happens when moves cross."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from game.board.grid import Cell
from game.board.movement import MovementCosts
from game.board.paths import Memory, Route
from game.rules.squads.units import SquadsPosition, Troops

Path = tuple[Cell, ...]


class TroopsCosts(MovementCosts):
    def step(self, start: Cell, end: Cell, slowed: Memory) -> tuple[int, Memory] | None:
        """Return a step's cost, or None after a slow cell, which ends a run."""
        return None if slowed else (1, int(self.land[end].slow))


def move_routes(position: SquadsPosition, unit: Troops) -> dict[Cell, Route]:
    """Return every cell within a run. Some may be occupied."""
    return position.routes(TroopsCosts.cached(position.land), unit, position.tables.move.run)


def reach(position: SquadsPosition, unit: Troops) -> list[Cell]:
    return [cell for cell in move_routes(position, unit) if cell not in position.occupants]


def is_run(position: SquadsPosition, steps: int) -> bool:
    return steps > position.tables.move.walk


def bolts_at_a_run(position: SquadsPosition, way: Path) -> bool:
    """Return whether a squad sent to cover runs, as it does unless that cover is next to it."""
    return bool(way) and (is_run(position, len(way)) or not position.land[way[-1]].cover)


class Mover(NamedTuple):
    team: str
    start: Cell
    path: Path
    rides: bool = False  # a character who, with no path, is still with the squad

    def after(self, steps: int) -> Cell:
        return (self.start, *self.path)[min(steps, len(self.path))]


def cut_short(movers: Mapping[str, Mover]) -> dict[str, Path]:
    """Return how far each gets when all go at once, a step at a time. Those who stand are movers too."""
    now = dict(movers)
    for (name, one), (other_name, other) in combinations(
        [pair for pair in movers.items() if pair[1].path], 2
    ):
        if one.team != other.team and one.path[-1] == other.path[-1]:
            now[name], now[other_name] = (
                one._replace(path=one.path[:-1]),
                other._replace(path=other.path[:-1]),
            )
    while stops := _first_meeting(now, movers):
        now |= {name: now[name]._replace(path=now[name].path[:steps]) for name, steps in stops.items()}
    return {name: mover.path for name, mover in now.items()}


def _first_meeting(now: Mapping[str, Mover], ordered: Mapping[str, Mover]) -> dict[str, int]:
    """Return who is stopped by the earliest meeting, and how many steps each keeps."""
    afoot = {name: mover for name, mover in now.items() if mover.path or not mover.rides}
    for step in range(1, max((len(mover.path) for mover in afoot.values()), default=0) + 1):
        standing = {(mover.team, mover.after(step)) for mover in afoot.values()}
        crossing = {(mover.team, mover.after(step - 1), mover.after(step)) for mover in afoot.values()}
        teams = {mover.team for mover in afoot.values()}
        if stopped := {
            name: step - 1
            for name, mover in afoot.items()
            for enemy in teams - {mover.team}
            if len(mover.path) >= step
            and (
                (enemy, mover.after(step)) in standing
                or (enemy, mover.after(step), mover.after(step - 1)) in crossing
            )
        }:
            return stopped
    # Friends cannot share a cell. It goes to one that never left it, or else to one that was ordered there.
    ends: set[Cell] = set()
    for name, mover in sorted(
        afoot.items(), key=lambda pair: (bool(pair[1].path), pair[1] != ordered[pair[0]])
    ):
        if (end := mover.after(len(mover.path))) in ends:
            return {name: len(mover.path) - 1}
        ends.add(end)
    return {}
