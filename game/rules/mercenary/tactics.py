"""How the computer values what a unit might do. The unit of worth is about one point of Endurance."""

from functools import cache, cached_property

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.goals import Bearings, Temper
from game.engine.state import Command
from game.rules.mercenary import turns
from game.rules.mercenary.attacks import Blow, attack, loss_odds
from game.rules.mercenary.forecast import giving_way, weapons_for
from game.rules.mercenary.movement import free_cells, going
from game.rules.mercenary.units import MercenaryView, Troops, element_of

# Why, for a hint, of what is neither a move nor an attack.
REASONS = {
    turns.SPLIT: "its parts can hold more ground, and waste more of a heavy blow",
    turns.COMBINE: "together they have twice the troops of any enemy",
    turns.END: "no move or attack would gain anything",
}


class Tactics:
    def __init__(self, view: MercenaryView, temper: Temper) -> None:
        self.view, self.temper = view, temper
        self.enemies = view.enemies(view.side)
        self._value = cache(self._weigh_blow)
        self._place = cache(self._weigh_place)
        self._near = cache(lambda unit: free_cells(view, unit, view.tables.move.and_attack))

    def worth(self, view: MercenaryView, order: Command) -> float:
        unit = view.units[view.asked.unit]
        if order.verb == turns.ATTACK and not order.choice:
            return self._harm(unit, view.units[order.target])
        if order.verb == turns.MOVE and order.cell is not None:
            return self._moving(unit, order.cell)
        if order.verb == turns.SPLIT:
            return self._splitting(unit)
        if order.verb == turns.COMBINE:
            return self._combining(unit, view.setup.forces[unit.side].elements[order.choice].parts)
        return 0.0 if order.verb == turns.END else -1.0

    def _weigh_blow(self, blow: Blow, name: str) -> float:
        target, losses = self.view.units[name], loss_odds(blow)
        driven, routs = giving_way(self.view, target, losses)
        finishes = losses.get(target.endurance, 0) + routs
        lost = sum(loss * chance for loss, chance in losses.items())
        return lost + target.endurance * (0.12 * driven + 0.15 * routs + 0.15 * finishes)

    def _harm(self, unit: Troops, target: Troops) -> float:
        blows = (
            attack(self.view, unit, weapon, target).blow for weapon in weapons_for(self.view, unit, target)
        )
        return max((self._value(blow, target.id) for blow in blows), default=0.0)

    @cached_property
    def bearings(self) -> Bearings:
        return Bearings(
            self.view,
            self.view.friends(self.view.side),
            lambda unit: going(self.view).roadmap,
            pace=2.5,
            temper=self.temper,
        )

    @cached_property
    def _targets(self) -> dict[str, float]:
        """Each enemy attacks once, so friends in its sight share the danger."""
        friends = self.view.friends(self.view.side)
        return {
            e.id: max(sum(bool(weapons_for(self.view, e, friend)) for friend in friends), 1) ** 0.6
            for e in self.enemies
        }

    def _weigh_place(self, unit: Troops) -> float:
        danger = sum(
            self._harm(enemy, unit) / self._targets[enemy.id] for enemy in self.enemies if not enemy.shaken
        )
        ground = 0.035 * self.bearings.worth(unit, unit.cell) + 0.02 * self.view.land[unit.cell].cover
        return unit.troops * ground - 0.5 * self.temper.caution * min(danger, unit.endurance)

    def _moving(self, unit: Troops, cell: Cell) -> float:
        there = replace(unit, at=cell)
        fights = not unit.shaken and cell in self._near(unit)
        attacks = max((self._harm(there, enemy) for enemy in self.enemies), default=0) if fights else 0
        return self._place(there) - self._place(unit) + attacks - 0.01

    def _wants_more_units(self, fewer_by: int) -> bool:
        """Whether there would be more objectives than units to send to them."""
        return len(self.view.state.objectives) > len(self.view.friends(self.view.side)) - fewer_by

    def _splitting(self, unit: Troops) -> float:
        """Parts can hold more ground, and a blow that would wipe out the whole is mostly wasted on one."""
        view = self.view
        if len(element_of(view, unit).parts) < 2 or view.round >= view.setup.rounds - 1:
            return -1.0
        outweighed = max((enemy.troops for enemy in self.enemies), default=0) >= 2 * unit.troops
        return 0.25 * unit.troops if self._wants_more_units(0) or (outweighed and unit.troops > 24) else -1.0

    def _combining(self, unit: Troops, parts: tuple[str, ...]) -> float:
        """Only out of the fight, and only to gain twice the troops of the largest enemy."""
        troops = sum(friend.troops for friend in self.view.friends(unit.side) if friend.roster in parts)
        largest = max((enemy.troops for enemy in self.enemies), default=troops)
        quiet = not any(self._harm(enemy, unit) for enemy in self.enemies)
        gains = troops >= 2 * largest > unit.troops and not self._wants_more_units(len(parts) - 1)
        return 0.25 * unit.troops if gains and quiet else -1.0
