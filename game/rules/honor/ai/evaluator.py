"""How the computer values what a battalion might do. The unit of worth is about one point of force."""

from collections.abc import Callable, Collection
from functools import cache, cached_property, partial
from itertools import islice
from math import ceil

from msgspec.structs import replace

from game.aikit.duties import Duty, DutyField
from game.aikit.evaluator import Evaluator
from game.aikit.goals import plan_for
from game.aikit.neighbourhood import PROMISING
from game.aikit.weights import AiWeights, Plan, rounds_left
from game.board.distance_field import UNREACHABLE, distances_to
from game.board.grid import Cell
from game.engine.commands import with_order
from game.engine.state import Command
from game.rules.honor import champions, declarations, orders
from game.rules.honor.ai.melee import MeleeEstimate
from game.rules.honor.ai.trades import Trade, plain_trade, trade_of
from game.rules.honor.attacks import DeclaredAttack, Points, added_durability, is_barrage, is_underground
from game.rules.honor.move_costs import costs_for
from game.rules.honor.presentation.odds import as_planned
from game.rules.honor.resting import cannot_rest, is_sheltered
from game.rules.honor.tables import HonorTables
from game.rules.honor.units import ARTILLERY, VESSEL, Battalion, HonorPosition, HonorView

_STEP = 4  # a plain step, on a distance graph
_PACE = 4  # cells in a round, for most battalions
_Valuer = Callable[[Cell], float]


class HonorEvaluator(Evaluator[Battalion, HonorTables]):
    looks_far = False

    def __init__(self, view: HonorView, weights: AiWeights) -> None:
        super().__init__(view, weights)
        self.enemies = [enemy for enemy in view.enemies(view.side) if not enemy.trapped]
        self.urgency = (1 + 1.5 * view.round / view.setup.rounds) * weights.urgency(view)
        self._trapped = [friend for friend in view.friends(view.side) if friend.trapped]
        self._drafted: HonorView | None = None  # the view in which places were last valued
        self._valuers: dict[str, _Valuer] = {}  # in that view, by unit
        self._melee = MeleeEstimate(view, weights)
        self._menaces = [(one.cell, one.movement, one.force / view.tables.full_force) for one in self.enemies]
        self._threat = cache(self._weigh_threat)
        self._without: dict[str, float] = {}

    def score(self, view: HonorView, command: Command) -> float:
        unit = view.units[command.unit]
        match command.verb:
            case orders.MOVE | orders.JET | orders.LAND:
                assert command.cell is not None
                standing = self._standing(view, unit)
                here = self._aboard(unit) if unit.aboard else standing(unit.cell)
                charge = 0.6 if command.verb == orders.JET else 0.0
                return standing(command.cell) - here - charge - 0.05
            case orders.BOARD:
                return self._boarding(unit, view.units[command.target])
            case orders.REST:
                return self._resting(unit)
            case orders.MERGE:
                return self._merging(unit, view.units[command.target])
            case orders.ABANDON:
                return self._abandoning(unit)
            case orders.RALLY:
                return 1.0
            case orders.HURRY:
                spare = unit.in_command is not None and unit.in_command.points > 4
                return float(spare and self._to_go(unit, view.cell_of(unit)) > unit.movement + 1)
            case "fight" | "aid" | "command":
                place = int(command.choice)
                return float(self._best_role(unit, place) == command.verb != unit.champions[place].role)
            case champions.TRANSFER:
                return self._going_over(unit, view.units[command.target])
            case declarations.ATTACK:
                return self._attacking(view, unit, view.units[command.target])
            case declarations.OFFENSE_DICE | declarations.DURABILITY_DICE | declarations.FIRST_STRIKE:
                return self._spending(view, unit, command)
        return -1.0

    # Where to be

    @cached_property
    def _campaign(self) -> tuple[Plan, dict[str, Duty]]:
        view = self.view
        troops = [unit for unit in view.units_in_play(view.side) if VESSEL not in unit.abilities]
        return plan_for(view, troops, lambda u, goal: self._way_to(u, goal)(view.cell_of(u)), self.weights)

    @property
    def goals(self) -> dict[str, Cell]:
        return self._campaign[0].goals

    @cached_property
    def _duties(self) -> DutyField:
        view, duties = self.view, self._campaign[1]
        return DutyField(view, duties, lambda u: costs_for(view.land, u).graph, _PACE, self.weights, _STEP)

    def _way_to(self, unit: Battalion, goal: Cell) -> _Valuer:
        """Return a function that gives the plain steps from a cell to a goal."""
        land, gap, slot = self.view.land, self.view.grid.distance, self.view.setup.board.slot
        field = distances_to(land, costs_for(land, unit).graph, (goal,))

        def steps(cell: Cell) -> float:
            if (straight := gap(cell, goal)) <= 1:  # beside an objective is as good as on it
                return 0.8 + 0.2 * straight
            by_road: int = field.item(slot(cell))
            return by_road / _STEP if by_road < UNREACHABLE else 3.0 * straight

        return steps

    def _way(self, unit: Battalion) -> _Valuer:
        """Return a function that gives how far a unit still has to go from a cell."""
        view = self.view
        if unit in self._duties:
            return partial(self._duties.to_go, unit)
        if VESSEL not in unit.abilities:
            return self._way_to(unit, self.goals[unit.id]) if unit.id in self.goals else lambda cell: 0.0
        cargo = view.riders(unit) or [view.units[order.unit] for order in self._boarders(unit)]
        if cargo and cargo[0].id in self.goals:
            return self._way(cargo[0])
        return lambda cell: (
            min((view.grid.distance(cell, o.at) for o in view.state.objectives), default=0) / 2
        )

    def _to_go(self, unit: Battalion, cell: Cell) -> float:
        return self._way(unit)(cell)

    def _boarders(self, vessel: Battalion) -> list[Command]:
        draft = self._drafted.draft if self._drafted else ()
        return [order for order in draft if order.verb == orders.BOARD and order.target == vessel.id]

    def _weigh_threat(self, cell: Cell, within: int | None = None) -> float:
        """Return the enemy force, in battalions, that could be next to a cell after this round's moves."""
        gap, threat = self.view.grid.distance, 0.0
        for there, movement, force in self._menaces:
            if (distance := gap(cell, there)) <= (within or movement):
                threat += force if distance == 1 else force / 2
        return threat

    def promising(self, unit: Battalion, cells: Collection[Cell]) -> Collection[Cell]:
        """Return the cells that get on or give shelter, and all those beside an enemy."""
        if self._shells(unit) or self._trapped or VESSEL in unit.abilities:
            return cells
        land, nearest_first = self.view.land, sorted(cells, key=self._way(unit))
        sheltered = (cell for cell in nearest_first if added_durability(land, cell) > 0)
        fighting = (cell for cell in cells if cell in self._targets_from)
        return dict.fromkeys([*nearest_first[: 2 * PROMISING], *islice(sheltered, PROMISING), *fighting])

    def _standing(self, view: HonorView, unit: Battalion) -> _Valuer:
        """Return a function that gives what it is worth to end the move in a cell, after the moves so far."""
        if self._drafted is not view:
            self._drafted, self._valuers, self._without = view, {}, {}
        if unit.id not in self._valuers:
            position = as_planned(view)
            safety, fighting = self._safety(position, unit), self._prospects(position, unit)
            headway = self._headway(unit)
            self._valuers[unit.id] = cache(lambda cell: safety(cell) + fighting(cell) + headway(cell))
        return self._valuers[unit.id]

    def _safety(self, position: HonorPosition, unit: Battalion) -> _Valuer:
        """Return a function that gives a cell's shelter, less its danger."""
        land, gap, weights = position.land, position.grid.distance, self.weights
        others = [friend.cell for friend in position.friends(unit.side) if friend.id != unit.id]
        fear = weights.caution * (2.5 if unit.force <= 3 else 1.2) * self.mission.value(unit)

        def safety(cell: Cell) -> float:
            shelter = weights.shelter * added_durability(land, cell) / 3
            if not (threat := self._threat(cell)):
                return 0.05 * shelter
            # Enemies that can gang up are worse than their number, unless friends are near to share them.
            friends = len([other for other in others if gap(cell, other) <= 2])
            danger: float = max(threat - 0.4 * friends, 0) ** 1.5
            return (min(2 * threat, 1.5) * 1.1 + 0.05) * shelter - fear * danger

        return safety

    def _prospects(self, position: HonorPosition, unit: Battalion) -> _Valuer:
        """Return a function that gives what a unit could do in a cell: fight, or dig out a friend."""
        weights, gap = self.weights, position.grid.distance
        ready = replace(position.units[unit.id], aboard="", resting=False)
        targets = {} if weights.teamwork or self._shells(unit) else self._targets_from
        joining = cache(partial(self._joining, position, ready))

        def prospects(cell: Cell) -> float:
            value = 0.0
            if weights.teamwork:
                there, away = replace(ready, at=cell), replace(ready, at=None)
                value = weights.attack * (self._fighting(position, there) - self._fighting(position, away))
            elif cell in targets:
                value = 0.7 * max([joining(target)(cell) for target in targets[cell]])
            for friend in self._trapped:
                value += friend.force / 2 if gap(cell, friend.cell) == 1 else 0
            return value

        return prospects

    @cached_property
    def _targets_from(self) -> dict[Cell, list[Battalion]]:
        """The enemies next to each cell that has any."""
        targets: dict[Cell, list[Battalion]] = {}
        for enemy in self.enemies:
            for cell in self.view.setup.board.neighbours(enemy.cell):
                targets.setdefault(cell, []).append(enemy)
        return targets

    def _shells(self, unit: Battalion) -> bool:
        """Return whether a unit should keep its distance and use its guns."""
        can_shell = ARTILLERY in unit.abilities and unit.charges and self.enemies
        return bool(can_shell) and unit.id not in self.mission.errands

    def _headway(self, unit: Battalion) -> _Valuer:
        """Return a function that gives how well placed a cell is for a unit's goal, or for its guns."""
        gap, to_go, goal = self.view.grid.distance, self._way(unit), self.goals.get(unit.id)
        urgency = self.urgency * (1 + self.weights.drive * self._campaign[0].stakes.get(unit.id, 0))

        def for_guns(cell: Cell) -> float:
            nearest = min(gap(cell, enemy.cell) for enemy in self.enemies)
            return -1.5 * self._threat(cell) - 0.6 * max(nearest - unit.range + 1, 0) - 0.05 * to_go(cell)

        def for_goal(cell: Cell) -> float:
            steps = to_go(cell)
            arrives = goal is not None and gap(cell, goal) <= 1
            return urgency * ((self.weights.capture if arrives else 0) - 0.45 * steps)

        if self._shells(unit):
            return for_guns
        return (lambda cell: 0.45 * self._duties.score(unit, cell)) if unit in self._duties else for_goal

    def _fighting(self, position: HonorPosition, unit: Battalion) -> float:
        """Return how the round goes with a unit so placed. Every place out of contact is alike."""
        engaged = unit.at is not None and position.enemies_beside(unit.side, unit.at)
        if not engaged and unit.id in self._without:
            return self._without[unit.id]
        balance = self._melee.balance(position.with_units([unit]), {})
        if not engaged:
            self._without[unit.id] = balance
        return balance

    def _joining(self, position: HonorPosition, unit: Battalion, target: Battalion) -> _Valuer:
        """Return a function that gives what a unit in a cell adds to the friends beside a target."""
        beside = _beside(position, unit.side, target)
        mates = [one for one in beside if one.id != unit.id and not (one.resting or one.trapped)]
        without = self._trade(position, mates, target)
        return lambda cell: self._trade(position, [*mates, replace(unit, at=cell)], target) - without

    def _trade(self, position: HonorPosition, attackers: list[Battalion], target: Battalion) -> float:
        return self._worth(plain_trade(position, attackers, target), target) if attackers else 0.0

    def _outcome(self, position: HonorPosition, attack: DeclaredAttack, points: Points) -> float:
        return self._worth(trade_of(position, attack, points), position.units[attack.target])

    def _worth(self, trade: Trade, target: Battalion) -> float:
        harm = trade.harm * (1.25 if self.view.at_an_objective(target.cell) else 1)
        return harm * self.mission.value(target) - 0.6 * trade.cost

    def _aboard(self, unit: Battalion) -> float:
        """Return what staying aboard is worth: much, while the vessel can still bring it nearer."""
        vessel = self.view.units[unit.aboard]
        here = self._to_go(unit, vessel.cell)
        steps = costs_for(self.view.land, vessel).steps(vessel.cell)
        ahead = min((self._to_go(unit, cell) for cell in steps), default=here)
        sailing = ahead < here and here > 4 and not self.view.enemies_beside(unit.side, vessel.cell)
        return 100.0 if sailing else -100.0

    def _boarding(self, unit: Battalion, vessel: Battalion) -> float:
        by_water, on_foot = self._to_go(unit, vessel.cell), self._to_go(unit, unit.cell)
        if self.weights.seasoned and not self._threat(vessel.cell, 2):
            afoot = ceil((on_foot - 1) / max(unit.movement, 1))
            return 20.0 if by_water > 4 and self._rounds_by_water(unit, vessel) <= afoot else 0.0
        saves = on_foot > 2 * unit.movement and by_water < on_foot + 2
        return 20.0 if saves and by_water > 8 and not self._threat(vessel.cell) else 0.0

    def _rounds_by_water(self, unit: Battalion, vessel: Battalion) -> int:
        """Return the rounds that it takes to sail for a while, to land, and to march the rest of the way."""
        sailing, walking = (costs_for(self.view.land, one) for one in (vessel, unit))

        def rounds(afloat: int) -> int:
            waters = sailing.routes(vessel.cell, afloat * vessel.movement)
            rest = min(
                (self._to_go(unit, shore) for cell in waters for shore in walking.steps(cell)),
                default=UNREACHABLE,
            )
            return afloat + 1 + ceil((rest - 1) / max(unit.movement, 1))

        return min(map(rounds, (1, 2, 4)))

    def _merging(self, unit: Battalion, receiver: Battalion) -> float:
        are_alike = unit.abilities == receiver.abilities
        if self._duties.presses(unit) or not are_alike or self._threat(receiver.cell, 2):
            return 0.0
        fits = unit.force <= receiver.force and unit.force + receiver.force <= self.view.tables.full_force
        return 3.0 if fits else 0.0

    def _resting(self, unit: Battalion) -> float:
        cell = self.view.cell_of(unit)
        empty = ARTILLERY in unit.abilities and unit.charges == 0
        hurt = unit.force <= 0.6 * self.view.tables.full_force
        no_points = any(one.full_points and not one.points for one in unit.champions)
        spent = unit.charges < min(unit.full_charges, 1) or no_points
        to_come = rounds_left(self.view) - 1
        if to_come < 2 - unit.rounds_rested or self._threat(cell, 2) or self._duties.presses(unit):
            return -1.0
        safe = not self._threat(cell) or is_sheltered(self.view, unit)
        in_time = self._to_go(unit, cell) <= max(to_come - 2, 0) * unit.movement + 1
        idle = self._to_go(unit, cell) <= 1 and not self._threat(cell)
        spare = idle or not self.weights.teamwork
        return 6.0 if empty or (hurt and safe and in_time and spare) or (spent and idle) else -1.0

    def _abandoning(self, unit: Battalion) -> float:
        """Return what abandoning guns is worth: something, if they are spent and keep it out of a mine."""
        view = self.view
        if unit.at is None or unit.charges or (rounds_left(view) > 1 and not cannot_rest(view, unit)):
            return -1.0
        near = (unit.cell, *view.setup.board.neighbours(unit.cell))
        mine = any("mine" in view.land[cell].terrain for cell in near)
        return 1.0 if mine and self._threat(unit.cell) else -1.0

    def _best_role(self, unit: Battalion, place: int) -> str:
        champion = unit.champions[place]
        if champion.points and unit.in_command in (None, champion):
            return "command"
        outnumbered = unit.at is not None and len(self.view.enemies_beside(unit.side, unit.at)) > 1
        return "aid" if champion.dice == 1 and outnumbered and unit.force <= 5 else "fight"

    def _going_over(self, unit: Battalion, host: Battalion) -> float:
        """Return what it is worth for a champion to leave a failing battalion for a sound one."""
        doomed = unit.force <= 3 and host.force >= unit.force + 4 and VESSEL not in host.abilities
        return 1.0 + 0.1 * host.force if doomed and rounds_left(self.view) > 2 else -1.0

    # Whom to attack

    def _attacking(self, view: HonorView, unit: Battalion, target: Battalion) -> float:
        if is_barrage(view, unit, target):
            if is_underground(view, target):
                return 0.25 * target.force if unit.charges > 1 or view.state.public else 0.1
            return self._outcome(view, DeclaredAttack((unit.id,), target.id, barrage=True), Points()) - 0.3
        if self.weights.teamwork:
            told = {order.unit: order.target for order in view.orders(unit.side, declarations.ATTACK)}
            joining, idle = (self._melee.balance(view, told | {unit.id: name}) for name in (target.id, ""))
            return max(joining - idle, -0.7) + 0.8
        # Friends that are yet to declare are expected to join in.
        free = (one for one in _beside(view, unit.side, target) if not declarations.cannot_attack(view, one))
        declared = ((one, view.order(one, declarations.ATTACK)) for one in free if one.id != unit.id)
        mates = [one for one, order in declared if order is None or order.target == target.id]
        # A neighbour can attack us whatever we do, so holding back spares only part of the loss.
        return self._trade(view, [*mates, unit], target) + 0.8

    def _spending(self, view: HonorView, unit: Battalion, command: Command) -> float:
        commander = unit.in_command
        assert commander is not None
        spread_over = min(rounds_left(view), 3)
        price = 0.0 if spread_over == 1 else 0.45
        number = command.number or 1
        if number > -(-commander.points // spread_over):
            return -1.0
        if command.verb == declarations.DURABILITY_DICE:
            return number * (0.4 * len(view.enemies_beside(unit.side, unit.cell)) - price - 0.1)
        after = with_order(view, command)
        before, attack = declarations.attack_of(view, unit), declarations.attack_of(after, unit)
        if before is None or attack is None:
            return -1.0
        now = self._outcome(view, before, declarations.points_bought(view.draft))
        return self._outcome(view, attack, declarations.points_bought(after.draft)) - now - price * number


def _beside(position: HonorPosition, side: str, target: Battalion) -> list[Battalion]:
    """Return a side's battalions that are next to a target."""
    return [unit for unit in position.enemies_beside(target.side, target.cell) if unit.side == side]
