"""A side's mission as duties for its units, a value for each unit, and cells to keep out of."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from game.aikit.duties import BLOCK, CLOSE_IN, ESCORT, HOLD, SHELTER, TRAVEL, Duty
from game.aikit.neighbourhood import Neighbourhood
from game.aikit.stakes import Stake, places_of, stakes_of
from game.board.grid import Cell
from game.engine.script import Place, Trigger
from game.engine.state import Unit
from game.engine.view import View
from game.rulekit.conditions import Tallies, concerns, strength_left

_MOST_STAKES = 24  # lesser ones would only scatter the force
_GATE = 4  # cells of a place that blockers stand in
_VITAL = 3  # how much more than usual a unit is worth, if the battle turns on it


class MissionPlan:
    """What a scenario's events ask of a side. The whole team is planned for, so that allies agree."""

    def __init__(self, view: View[Any, Any]) -> None:
        self._view, self._tallies = view, Tallies(view)
        self._allies = view.setup.allies(view.side)
        self.stakes = stakes_of(view, self._tallies) if view.setup.script.events else []
        self.errands: dict[str, Duty] = {}  # by unit: what it alone can do, or is picked to do
        self.duties: list[Duty] = []  # for any other unit. One with no cells is to find an unseen enemy
        self._values = defaultdict[str, float](float)
        self._leavers: set[str] = set()
        self._shunned = defaultdict[str, set[str]](set)  # by unit: the places that it must not enter
        stakes = self.stakes[:_MOST_STAKES]
        # Among equals exits come last, so that a unit that is needed in a place does not leave first.
        for stake in sorted(stakes, key=lambda one: (-abs(one.weight), one.trigger.kind == "exited")):
            if stake.is_about_a_place:
                (self._go_for if stake.weight > 0 else self._prevent)(stake)
        for stake in stakes:  # after those, as a unit that has somewhere to go does not hide
            if stake.trigger.kind in ("destroyed", "losses", "seen"):
                (self._hunt if stake.weight > 0 else self._protect)(stake)

    def value(self, unit: Unit) -> float:
        """Return a factor for the harm done to a unit, friend or enemy. It is 0 for one to be spared."""
        if not self._values:
            return 1
        weight = sum(self._values.get(one.id, 0) for one in self._party(unit))
        return max(1 + _VITAL * min(weight, 1), 0)

    def bars(self, unit: Unit, cell: Cell) -> bool:
        """Return whether ending a move in a cell would take a unit off for nothing, or help the enemy."""
        places = self._view.setup.script.places_at(cell)
        return bool(places) and any(
            (unit.side in place.exit and unit.id not in self._leavers)
            or any(place.id in self._shunned.get(one.id, ()) for one in self._party(unit))
            for place in places
        )

    # Places

    def _go_for(self, stake: Stake) -> None:
        trigger, places = stake.trigger, places_of(self._view.setup, stake.trigger)
        if not self._is_about(trigger, self._allies):
            return
        if trigger.kind == "holds":
            self._hold(stake, places[0])
        elif travellers := self._send(stake, places):
            self._escort(travellers, stake.weight / 2)

    def _hold(self, stake: Stake, place: Place) -> None:
        view, holders = self._view, self._friends(stake.trigger)
        duty = Duty(HOLD, f"hold {place.name}", place.cells, stake.weight)
        if stake.trigger.names:
            self._assign(holders, duty)
        shares = not stake.trigger.names and any(unit.side == view.side for unit in holders)
        self._post(duty if shares else replace(duty, kind=ESCORT))
        intruders = [enemy for enemy in view.enemies(view.side) if enemy.at in place.cells]
        self._attack(intruders, f"clear {place.name}", stake.weight)

    def _send(self, stake: Stake, places: Sequence[Place]) -> list[Unit]:
        """Give the nearest units that count the errand of reaching a place or an exit, and return them."""
        view, trigger, weight = self._view, stake.trigger, stake.weight
        verb, routes = "leave by" if trigger.kind == "exited" else "reach", {}
        for side in self._allies:
            usable = [place for place in places if trigger.kind != "exited" or side in place.exit]
            routes[side] = Duty(TRAVEL, f"{verb} {_names(usable)}", _cells(usable), weight)
        why_blocked = view.setup.rules.mechanics.why_blocked

        def can_go(unit: Unit) -> bool:
            route = routes[unit.side]
            is_free = stake.wins_at_once or self.errands.get(unit.id, route).cells == route.cells
            return is_free and any(not why_blocked(view.land, unit, cell) for cell in route.cells)

        able = list(filter(can_go, self._friends(trigger)))
        able.sort(key=lambda unit: routes[unit.side].gap(view.grid, view.cell_of(unit)))
        leaving = [unit for unit in able if any(unit.side in place.exit for place in places)]
        if stake.wins_at_once and len(able) >= stake.missing:
            going = able if trigger.names else able[: stake.missing + (stake.missing + 1) // 2]
        else:
            going = able[: stake.missing]
            leaving = [unit for unit in going if unit in leaving]
            if leaving and not self._can_spare(leaving, weight):
                return []
        self._leavers |= {name for unit in leaving for name in (unit.id, unit.aboard)}
        for unit in going:
            self._assign([unit], routes[unit.side])
            self._values[unit.id] += weight / 3 if trigger.names else 0
        return going

    def _can_spare(self, leaving: Iterable[Unit], weight: float) -> bool:
        """Return whether the battle could go on without these units, as well as those already picked."""
        view, strength = self._view, self._view.setup.rules.mechanics.strength
        picked = self._leavers | {unit.aboard or unit.id for unit in leaving}
        team = [unit for side in self._allies for unit in view.units_in_play(side)]
        going = [unit for unit in team if (unit.aboard or unit.id) in picked]
        for stake in self.stakes:
            is_costlier = stake.trigger.kind == "exited" and -stake.weight >= weight
            if is_costlier and sum(concerns(stake.trigger, unit) for unit in going) >= stake.missing:
                return False
        staying = sum(map(strength, team)) - sum(map(strength, going))
        # For mere points, those who stay must not be easy to wipe out.
        ours, theirs = sum(strength_left(view, s) for s in self._allies), view.enemies(view.side)
        rearguard = 0 if weight == 1 else min(ours / 3, sum(map(strength, theirs)) / 2)
        return staying > 0 and staying >= rearguard

    def _prevent(self, stake: Stake) -> None:
        view, trigger, weight = self._view, stake.trigger, -stake.weight
        places, opponents = places_of(view.setup, trigger), view.setup.opponents(view.side)
        if trigger.kind != "exited":
            for unit in (unit for unit in self._friends(trigger) if unit.id not in self.errands):
                self._shunned[unit.id].add(trigger.target)
        if not places or not self._is_about(trigger, opponents):
            return
        if trigger.kind == "holds":  # one unit inside is enough to spoil it
            self._post(Duty(HOLD, f"keep the enemy from holding {_names(places)}", _cells(places), weight))
            return
        gate, runners = Duty(BLOCK, f"block {_names(places)}", _cells(places), weight), self._enemies(trigger)
        runners.sort(key=lambda unit: gate.gap(view.grid, view.cell_of(unit)))
        if first := next(map(view.cell_of, runners), None):
            nearest = sorted(gate.cells, key=lambda cell: view.grid.distance(first, cell))
            gate = replace(gate, cells=tuple(nearest[:_GATE]))
        self._post(gate)
        self._attack(runners[: stake.missing], f"stop the enemy short of {_names(places)}", weight / 2)

    def _post(self, duty: Duty) -> None:
        """Add a duty in a place; beside it, if the side's units may not stand there."""
        ours = self._view.units_on_board(self._view.side)
        cells = tuple(cell for cell in duty.cells if not all(self.bars(unit, cell) for unit in ours))
        self.duties.append(replace(duty, cells=cells) if cells else replace(duty, kind=CLOSE_IN))

    # Units

    def _hunt(self, stake: Stake) -> None:
        view, trigger = self._view, stake.trigger
        if not self._is_about(trigger, view.setup.opponents(view.side)):
            return
        quarry = trigger.subject.name or " ".join(("the enemy's", *trigger.names, "units"))
        purpose = f"{'find' if trigger.kind == 'seen' else 'destroy'} {quarry}"
        if prey := self._enemies(trigger):
            self._attack(prey, purpose, stake.weight if trigger.names else stake.weight / 3)
        else:
            markers = (m for m in view.markers if concerns(trigger, m))
            cells = tuple(m.cell for m in markers if not view.enemies_beside(m.side, m.cell))
            self.duties.append(Duty(CLOSE_IN, purpose, cells, stake.weight / 2))

    def _attack(self, prey: Sequence[Unit], purpose: str, weight: float) -> None:
        for unit in prey:
            self._values[unit.id] += weight
        if prey:
            self.duties.append(Duty(CLOSE_IN, purpose, tuple(map(self._view.cell_of, prey)), weight))

    def _protect(self, stake: Stake) -> None:
        view, trigger, weight = self._view, stake.trigger, -stake.weight
        if not trigger.names:
            return
        for enemy in self._enemies(trigger) if trigger.kind == "destroyed" and stake.missing == 1 else ():
            self._values[enemy.id] -= weight
        wards = self._friends(trigger)
        idle = [unit for unit in wards if unit.id not in self.errands]
        for unit in idle:
            self._values[unit.id] += weight
        # A force that is mostly such units has to fight all the same.
        if weight == 1 and 2 * len(wards) <= sum(len(view.units_in_play(side)) for side in self._allies):
            threats = tuple(enemy.cell for enemy in (*view.enemies(view.side), *view.markers))
            for unit in idle:
                self._assign([unit], Duty(SHELTER, f"keep {unit.name} safe", threats, weight))
        self._escort(idle, weight / 3)

    def _escort(self, wards: Sequence[Unit], weight: float) -> None:
        if wards:
            purpose = f"escort {wards[0].name}{' and the others' if wards[1:] else ''}"
            self.duties.append(Duty(ESCORT, purpose, tuple(map(self._view.cell_of, wards)), weight))

    def _assign(self, units: Iterable[Unit], duty: Duty) -> None:
        """Give an errand to those of these units, and of their carriers, that have no weightier one."""
        for name in (name for unit in units for name in (unit.id, unit.aboard) if name):
            self.errands.setdefault(name, duty)

    # What a condition is about

    def _is_about(self, trigger: Trigger, sides: Iterable[str]) -> bool:
        about = trigger.subject.sides or trigger.sides or self._view.setup.side_ids
        return any(side in about and side in self._view.sides_playing for side in sides)

    def _present(self, trigger: Trigger) -> list[Unit]:
        units = self._tallies.units(trigger)
        return [unit for unit in units if unit.in_play and self._view.cell_or_none(unit)]

    def _friends(self, trigger: Trigger) -> list[Unit]:
        return [unit for unit in self._present(trigger) if unit.side in self._allies]

    def _enemies(self, trigger: Trigger) -> list[Unit]:
        return [unit for unit in self._present(trigger) if unit.side not in self._allies]

    def _party(self, unit: Unit) -> list[Unit]:
        return [unit, *self._view.riders(unit)]


@lru_cache(maxsize=8)
def mission_plan(view: View[Any, Any]) -> MissionPlan:
    """Return the plan for a view. All who work on one decision share it."""
    return mission_plan(view.whole) if isinstance(view, Neighbourhood) else MissionPlan(view)


def _cells(places: Iterable[Place]) -> tuple[Cell, ...]:
    return tuple(cell for place in places for cell in place.cells)


def _names(places: Iterable[Place]) -> str:
    return " or ".join(place.name for place in places)
