"""How the computer values what a battalion might do. The unit of worth is about one point of force."""

from collections.abc import Collection, Sequence
from math import ceil

from game.aikit.evaluator import Evaluator
from game.aikit.weights import AiWeights, rounds_left
from game.board.distance_field import UNREACHABLE
from game.board.grid import Cell
from game.engine.commands import with_order
from game.engine.state import Command
from game.rules.honor import champions, declarations, orders
from game.rules.honor.ai.melee import MeleeEstimate
from game.rules.honor.ai.places import Places
from game.rules.honor.ai.trades import Appraiser, beside
from game.rules.honor.ai.ways import Ways
from game.rules.honor.attacks import DeclaredAttack, Points, is_barrage, is_underground
from game.rules.honor.move_costs import costs_for
from game.rules.honor.resting import cannot_rest, is_sheltered
from game.rules.honor.tables import HonorTables
from game.rules.honor.units import ARTILLERY, VESSEL, Battalion, HonorView

_MOVES = orders.MOVE, orders.JET, orders.LAND


class HonorEvaluator(Evaluator[Battalion, HonorTables]):
    looks_far = False

    def __init__(self, view: HonorView, weights: AiWeights) -> None:
        super().__init__(view, weights)
        self._ways, self._melee = Ways(view, weights), MeleeEstimate(view, weights)
        self._places, self._appraiser = Places(view, weights, self._ways, self._melee), Appraiser(view)
        self._threat, self._to_go = self._places.threat, self._ways.to_go

    def scores(self, view: HonorView, commands: Sequence[Command]) -> list[float]:
        if commands[0].verb not in _MOVES:
            return super().scores(view, commands)
        unit, cells = view.units[commands[0].unit], [one.cell for one in commands if one.cell is not None]
        if unit.aboard:
            values, here = self._places.worth(view, unit, cells), self._aboard(unit)
        else:
            *values, here = self._places.worth(view, unit, [*cells, unit.cell])
        charge = 0.6 if commands[0].verb == orders.JET else 0.0
        return [value - here - charge - 0.05 for value in values]

    def score(self, view: HonorView, command: Command) -> float:
        unit = view.units[command.unit]
        match command.verb:
            case orders.MOVE | orders.JET | orders.LAND:
                return self.scores(view, [command])[0]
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

    def promising(self, unit: Battalion, cells: Collection[Cell]) -> Collection[Cell]:
        return self._places.promising(unit, cells)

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
        if self._ways.duties.presses(unit) or not are_alike or self._threat(receiver.cell, 2):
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
        if to_come < 2 - unit.rounds_rested or self._threat(cell, 2) or self._ways.duties.presses(unit):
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
            return (
                self._appraiser.declared(view, DeclaredAttack((unit.id,), target.id, barrage=True), Points())
                - 0.3
            )
        if self.weights.teamwork:
            told = {order.unit: order.target for order in view.orders(unit.side, declarations.ATTACK)}
            joining, idle = (self._melee.balance(view, told | {unit.id: name}) for name in (target.id, ""))
            return max(joining - idle, -0.7) + 0.8
        # Friends that are yet to declare are expected to join in.
        free = (one for one in beside(view, unit.side, target) if not declarations.cannot_attack(view, one))
        declared = ((one, view.order(one, declarations.ATTACK)) for one in free if one.id != unit.id)
        mates = [one for one, order in declared if order is None or order.target == target.id]
        # A neighbour can attack us whatever we do, so holding back spares only part of the loss.
        return self._appraiser.plain(view, [*mates, unit], target) + 0.8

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
        now = self._appraiser.declared(view, before, declarations.points_bought(view.draft))
        return (
            self._appraiser.declared(view, attack, declarations.points_bought(after.draft))
            - now
            - price * number
        )
