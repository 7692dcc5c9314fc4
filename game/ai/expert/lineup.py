"""A position in arrays, ready to be valued with its units in many different places."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.expert.arrays import Ints, column, floats
from game.ai.expert.ground import KINDS, MOST_STEPS, AnyModel, ground_of, harms_of
from game.ai.expert.mission import Mission, Roles
from game.ai.expert.prizes import Prizes
from game.aikit.fight_model import TRAITS, Floats, Stance
from game.engine.position import AnyPosition
from game.engine.state import Unit


class Placings(NamedTuple):
    """Some ways in which the units might stand. Each array has a row for a unit, and a column for a way."""

    cells: Ints
    attacks: Floats  # 1 if it can still attack in this round


class Lineup:
    """The units that fight, with a side's whole team first. All other teams count as one enemy.

    Strength and harm are in multiples of the average unit's strength. The `movers` count as having moved.
    """

    def __init__(
        self,
        position: AnyPosition,
        side: str,
        model: AnyModel,
        movers: Collection[str],
        mission: Mission | None = None,
    ) -> None:
        self.ground, allies = ground_of(position, model), position.setup.allies(side)
        placed = (unit for unit in position.units.values() if unit.in_play and position.cell_or_none(unit))
        found = [(unit, fighter) for unit in placed if (fighter := model.fighter(position, unit))]
        found.sort(key=lambda pair: pair[0].side not in allies)
        units, fighters = [unit for unit, _ in found], [fighter for _, fighter in found]
        self.rows = {unit.id: row for row, unit in enumerate(units)}
        self.ours = sum(unit.side in allies for unit in units)
        is_ours = np.arange(len(units)) < self.ours
        self.teams = floats([is_ours, ~is_ours])  # 1 for each unit in each team
        self.start = Placings(
            np.array([self.ground.place(position.cell_of(unit)) for unit in units], np.intp)[:, None],
            column(one.attacks for one in fighters),
        )
        usual = sum(one.strength for one in fighters) / max(len(fighters), 1) or 1
        self.strength = column(max(one.strength / usual, 0.01) for one in fighters)
        self.pace = column(max(one.pace, 0.5) for one in fighters)
        self.moves = column(one.moves and not {unit.id, unit.aboard} & {*movers} for unit, one in found)
        self.is_mover = column(unit.id in movers for unit in units)
        self.fires_first = self.teams[0, :, None] * (1 - self.is_mover[self.ours :].max(initial=0))
        turns = column(one.turn for one in fighters)
        self.goes_before = floats(turns[:, None] < turns)  # for each unit, and each other
        self.holds = column(one.holds_ground for one in fighters)
        self.rallies = column(one.rallies for one in fighters)
        self.hidden = column(unit.hidden for unit in units)
        self.traits = floats([(*one.traits, *[0] * TRAITS)[:TRAITS] for one in fighters]).reshape(-1, TRAITS)
        reaches = [(one.fighting_pace, one.fighting_pace + round(one.pace)) for one in fighters]
        self.steps = np.minimum(np.array(reaches, np.intp).reshape(-1, 2).T, MOST_STEPS)
        self.riders = [(self.rows[u.id], self.rows[u.aboard]) for u in units if u.aboard in self.rows]
        groups = [(unit.side, one.fires_with) for unit, one in found]
        self.volleys = [  # the rows of each group that fires as one
            [row for row, other in enumerate(groups) if other == group]
            for group in dict.fromkeys(groups)
            if group[1]
        ]
        self.harms, self.harms_on_the_move = self._harms(position, model, units) / np.float32(usual)
        teams = allies, position.setup.opponents(side)
        self.prizes = Prizes(position, teams, model, units, self.holds, mission)
        self.roles = Roles(mission, teams, units) if mission else None

    def _harms(self, position: AnyPosition, model: AnyModel, units: list[Unit]) -> Floats:
        """Return the harm that each unit does to each, along each kind of line: standing, and on the move."""
        between = harms_of(position, model).between
        plain = [
            replace(model.plain(position, one), id="", name="", at=None, aboard="", tags=()) for one in units
        ]
        harms = np.zeros((2, len(units), len(units), KINDS), np.float32)
        for ours in range(self.ours):
            for theirs in range(self.ours, len(units)):
                harms[:, ours, theirs] = between(plain[ours], plain[theirs])
                harms[:, theirs, ours] = between(plain[theirs], plain[ours])
        return harms

    def placed(self, stances: Mapping[str, Stance]) -> Placings:
        """Return the one way in which the units stand once some have taken these stances."""
        cells, attacks = self.start.cells.copy(), self.start.attacks.copy()
        for name, stance in stances.items():
            if (row := self.rows.get(name)) is not None:
                cells[row], attacks[row] = self.ground.place(stance.cell), stance.attacks
        return Placings(cells, attacks)
