"""What it is worth to a battalion to end its move in a cell."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain, islice

from msgspec.structs import replace

from game.aikit.mission_plan import mission_plan
from game.aikit.neighbourhood import PROMISING
from game.aikit.weights import AiWeights
from game.board.grid import Cell, Grid
from game.rules.honor.ai.melee import MeleeEstimate
from game.rules.honor.ai.trades import Appraiser, beside
from game.rules.honor.ai.ways import Valuer, Ways
from game.rules.honor.attacks import added_durabilities
from game.rules.honor.presentation.odds import as_planned
from game.rules.honor.units import ARTILLERY, VESSEL, Battalion, HonorPosition, HonorView

_Menace = tuple[Cell, int, float]  # an enemy's cell, its movement, and its force in battalions


class Places:
    """A judge of cells for one decision: their safety, the fights that they offer, and their headway."""

    def __init__(self, view: HonorView, weights: AiWeights, ways: Ways, melee: MeleeEstimate) -> None:
        self._view, self._weights, self._ways, self._melee = view, weights, ways, melee
        self._mission, self._appraiser = mission_plan(view), Appraiser(view)
        self._enemies = [enemy for enemy in view.enemies(view.side) if not enemy.trapped]
        self._trapped = [friend for friend in view.friends(view.side) if friend.trapped]
        full = view.tables.full_force
        self.threat = _threat_from(view.grid, *[(e.cell, e.movement, e.force / full) for e in self._enemies])

    def promising(self, unit: Battalion, cells: Collection[Cell]) -> Collection[Cell]:
        """Return the cells that get on or give shelter, and all those beside an enemy."""
        if self._shells(unit) or self._trapped or VESSEL in unit.abilities:
            return cells
        durability, nearest_first = (
            added_durabilities(self._view.land),
            sorted(cells, key=self._ways.of(unit)),
        )
        sheltered = (cell for cell in nearest_first if durability(cell) > 0)
        fighting = filter(self._targets_from.__contains__, cells)
        return dict.fromkeys([*nearest_first[: 2 * PROMISING], *islice(sheltered, PROMISING), *fighting])

    def worth(self, view: HonorView, unit: Battalion, cells: Sequence[Cell]) -> list[float]:
        """Return what it is worth to end the move in each cell, after the moves in a view's draft."""
        self._ways.draft, position = view.draft, as_planned(view)
        safety, prospects = self._safety(position, unit, cells), self._prospects(position, unit, cells)
        return list(map(sum, zip(safety, prospects, self._headway(unit, cells), strict=True)))

    def _safety(self, position: HonorPosition, unit: Battalion, cells: Sequence[Cell]) -> list[float]:
        """Return each cell's shelter, less its danger."""
        weights, durability, values = self._weights, added_durabilities(position.land), []
        fear = weights.caution * (2.5 if unit.force <= 3 else 1.2) * self._mission.value(unit)
        others = [friend.cell for friend in position.friends(unit.side) if friend.id != unit.id]
        friends = _friends_near(position.grid, *others)
        for cell, threat in zip(cells, map(self.threat, cells), strict=True):
            shelter = weights.shelter * durability(cell) / 3
            if not threat:
                values.append(0.05 * shelter)
                continue
            # Enemies that can gang up are worse than their number, unless friends are near to share them.
            danger = max(threat - 0.4 * friends.get(cell, 0), 0) ** 1.5
            values.append((min(2 * threat, 1.5) * 1.1 + 0.05) * shelter - fear * danger)
        return values

    def _prospects(self, position: HonorPosition, unit: Battalion, cells: Sequence[Cell]) -> list[float]:
        """Return what a unit could do in each cell: fight, or dig out a friend."""
        ready, gap = replace(position.units[unit.id], aboard="", resting=False), position.grid.distance
        if self._weights.teamwork:
            values = self._in_melee(position, ready, cells)
        else:
            values = self._in_attack(position, ready, cells)
        for friend in self._trapped:
            for place, cell in enumerate(cells):
                values[place] += friend.force / 2 if gap(cell, friend.cell) == 1 else 0
        return values

    def _in_melee(self, position: HonorPosition, unit: Battalion, cells: Sequence[Cell]) -> list[float]:
        """Return what a unit in each cell adds to the round's fighting. Out of contact that is nothing."""

        def balance(cell: Cell | None) -> float:
            return self._melee.balance(position.with_units([replace(unit, at=cell)]), {})

        engaged = [cell for cell in cells if position.enemies_beside(unit.side, cell)]
        without = balance(None) if engaged else 0.0
        gains = {cell: self._weights.attack * (balance(cell) - without) for cell in engaged}
        return [gains.get(cell, 0.0) for cell in cells]

    def _in_attack(self, position: HonorPosition, unit: Battalion, cells: Sequence[Cell]) -> list[float]:
        """Return the most that a unit in each cell adds to the friends beside a target."""
        targets, trade = {} if self._shells(unit) else self._targets_from, self._appraiser.plain
        fights: dict[str, tuple[list[Battalion], float]] = {}  # by target: the friends, and what they get

        def joining(there: Battalion, target: Battalion) -> float:
            if target.id not in fights:
                near = beside(position, unit.side, target)
                mates = [one for one in near if one.id != unit.id and not (one.resting or one.trapped)]
                fights[target.id] = mates, trade(position, mates, target)
            mates, without = fights[target.id]
            return trade(position, [*mates, there], target) - without

        return [
            0.7 * max([joining(replace(unit, at=cell), one) for one in targets[cell]])
            if cell in targets
            else 0.0
            for cell in cells
        ]

    @cached_property
    def _targets_from(self) -> dict[Cell, list[Battalion]]:
        """The enemies next to each cell that has any."""
        targets: dict[Cell, list[Battalion]] = {}
        for enemy in self._enemies:
            for cell in self._view.setup.board.neighbours(enemy.cell):
                targets.setdefault(cell, []).append(enemy)
        return targets

    def _shells(self, unit: Battalion) -> bool:
        """Return whether a unit should keep its distance and use its guns."""
        can_shell = ARTILLERY in unit.abilities and unit.charges and self._enemies
        return bool(can_shell) and unit.id not in self._mission.errands

    def _headway(self, unit: Battalion, cells: Sequence[Cell]) -> list[float]:
        """Return how well placed each cell is for a unit's goal, or for its guns."""
        view, weights, ways = self._view, self._weights, self._ways
        to_go, goal = ways.of(unit), ways.plan.goals.get(unit.id)
        if self._shells(unit):
            return [self._for_guns(unit, cell, to_go) for cell in cells]
        if unit in ways.duties:
            return [0.45 * ways.duties.score(unit, cell) for cell in cells]
        urgency = (1 + 1.5 * view.round / view.setup.rounds) * weights.urgency(view)
        urgency *= 1 + weights.drive * ways.plan.stakes.get(unit.id, 0)
        there = {goal, *view.setup.board.neighbours(goal)} if goal else set()
        return [urgency * ((weights.capture if cell in there else 0) - 0.45 * to_go(cell)) for cell in cells]

    def _for_guns(self, unit: Battalion, cell: Cell, to_go: Valuer) -> float:
        gap = self._view.grid.distance
        nearest = min([gap(cell, enemy.cell) for enemy in self._enemies])
        return -1.5 * self.threat(cell) - 0.6 * max(nearest - unit.range + 1, 0) - 0.05 * to_go(cell)


@lru_cache(maxsize=128)
def _threat_from(grid: Grid, *menaces: _Menace) -> Callable[..., float]:
    """Return a function that gives the enemy force that could be next to a cell after this round's moves.

    Given a distance too, it counts those that are within it now. It keeps its answers.
    """

    @cache
    def threat(cell: Cell, within: int | None = None) -> float:
        total = 0.0
        for there, movement, force in menaces:
            if (distance := grid.distance(cell, there)) <= (within or movement):
                total += force if distance == 1 else force / 2
        return total

    return threat


@lru_cache(maxsize=128)
def _friends_near(grid: Grid, *friends: Cell) -> Counter[Cell]:
    """Return how many of the friends are within two steps of each cell."""
    return Counter(chain.from_iterable([_within_two(grid, cell) for cell in friends]))


@lru_cache(maxsize=2048)
def _within_two(grid: Grid, cell: Cell) -> tuple[Cell, ...]:
    q, r = grid.axial(*cell)
    return tuple([grid.from_axial(q + dq, r + dr) for dq, dr in _two_steps(grid)])


@cache
def _two_steps(grid: Grid) -> set[Cell]:
    return {(q + dq, r + dr) for q, r in grid.steps for dq, dr in grid.steps}
