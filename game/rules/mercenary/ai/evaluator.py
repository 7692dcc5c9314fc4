"""How the computer values what a unit might do. The unit of worth is about one point of Endurance."""

from collections.abc import Collection
from functools import cache, cached_property, partial

from msgspec.structs import astuple, replace

from game.aikit.evaluator import Evaluator
from game.aikit.goals import GoalField
from game.aikit.neighbourhood import PROMISING
from game.aikit.shortlist import promising_cells
from game.aikit.weights import AiWeights, rounds_left
from game.board.grid import Cell
from game.board.sight import SightLine, common_cover, sight_line
from game.dice.odds import average
from game.engine.state import Command
from game.rules.mercenary import turns
from game.rules.mercenary.attacks import AttackFigures, at_range, attack, is_flanked, longest_range, loss_odds
from game.rules.mercenary.move_costs import costs_for, free_cells
from game.rules.mercenary.presentation.odds import giving_way
from game.rules.mercenary.tables import MercenaryTables
from game.rules.mercenary.units import FieldedRoster, MercenaryView, element_of, roster_of


class MercenaryEvaluator(Evaluator[FieldedRoster, MercenaryTables]):
    def __init__(self, view: MercenaryView, weights: AiWeights) -> None:
        super().__init__(view, weights)
        self._value = cache(self._weigh_blow)
        self._range = cache(lambda name: longest_range(view, *roster_of(view, view.units[name]).weapons))
        self._band = cache(self._find_band)
        self._harms: dict[tuple[object, ...], float] = {}
        self._elsewhere = cache(self._weigh_elsewhere)
        self._sharers = cache(self._count_sharers)
        self._place = cache(self._weigh_place)
        self._near = cache(lambda unit: free_cells(view, unit, view.tables.move.and_attack))
        self._friends = view.units_on_board(view.side)

    def score(self, view: MercenaryView, order: Command) -> float:
        unit = view.units[view.asked.unit]
        if order.verb == turns.ATTACK and not order.choice:
            return self.weights.attack * self._striking(unit, view.units[order.target])
        if order.verb == turns.MOVE and order.cell is not None:
            return self._moving(unit, order.cell)
        if unit.id in self.mission.errands and order.verb != turns.END:
            return -1.0
        if order.verb == turns.SPLIT:
            return self._splitting(unit)
        if order.verb == turns.COMBINE:
            return self._combining(unit, view.setup.forces[unit.side].elements[order.choice].parts)
        return 0.0 if order.verb == turns.END else -1.0

    def _weigh_blow(self, blow: AttackFigures, name: str) -> float:
        target, losses = self.view.units[name], loss_odds(blow)
        driven, routs = giving_way(self.view, target, losses)
        finishes = losses.get(target.endurance, 0) + routs
        harm = average(losses) + target.endurance * (0.12 * driven + 0.15 * routs + 0.15 * finishes)
        return harm * self.mission.value(target)

    def _harm(self, unit: FieldedRoster, target: FieldedRoster) -> float:
        start, end = unit.cell, target.cell
        if self.view.grid.distance(start, end) > self._range(unit.id):
            return 0.0
        line = sight_line(self.view.land, start, end)
        return self._in_sight(unit, target, line) if line.visible else 0.0

    def _in_sight(self, unit: FieldedRoster, target: FieldedRoster, line: SightLine) -> float:
        """Return the harm that it would do if it could see. Like lines share one answer."""
        view, land = self.view, self.view.land
        flanks = bool(target.attacked_from) and is_flanked(view, unit, target)
        key = unit.id, target.id, self._band(line.distance), common_cover(land, line), land[line.end], flanks
        if key not in self._harms:
            carried = roster_of(view, unit).weapons
            weapons = (one for one in carried if at_range(view, one, line.distance) is not None)
            blows = (attack(view, unit, weapon, target).blow for weapon in weapons)
            self._harms[key] = max((self._value(blow, target.id) for blow in blows), default=0.0)
        return self._harms[key]

    def _find_band(self, distance: int) -> tuple[bool, ...]:
        return tuple(distance <= rung.at for ladder in astuple(self.view.tables.ranges) for rung in ladder)

    def _striking(self, unit: FieldedRoster, target: FieldedRoster) -> float:
        return self._harm(unit, target) * self._priorities[target.id]

    @cached_property
    def _priorities(self) -> dict[str, float]:
        view, weights, found = self.view, self.weights, {}
        friends = self._friends if weights.focus else []
        for enemy in self.enemies:
            menace = max((self._once_it_sees(enemy, friend) for friend in friends), default=0)
            priority = weights.priority(view, menace, enemy.endurance)
            found[enemy.id] = priority * weights.in_the_way(view, enemy.cell)
        return found

    def _once_it_sees(self, unit: FieldedRoster, target: FieldedRoster) -> float:
        return self._in_sight(unit, target, sight_line(self.view.land, unit.cell, target.cell))

    @cached_property
    def goal_field(self) -> GoalField:
        graph = costs_for(self.view).graph
        return GoalField(self.view, self._friends, lambda unit: graph, pace=2.5, weights=self.weights)

    def _count_sharers(self, enemy: str) -> float:
        """Return what divides an enemy's danger. It attacks once, so friends in its sight share that."""
        land, gap, reach = self.view.land, self.view.grid.distance, self._range(enemy)
        start, cells = self.view.units[enemy].cell, (friend.cell for friend in self._friends)
        seen = sum(gap(start, cell) <= reach and sight_line(land, start, cell).visible for cell in cells)
        return float(max(seen, 1) ** 0.6)

    def _danger(self, enemy: FieldedRoster, unit: FieldedRoster) -> float:
        harm = self._harm(enemy, unit)
        if not harm or not self.weights.teamwork:
            return harm and harm / self._sharers(enemy.id)
        return self._gets_a_turn(enemy) * (harm - 0.7 * min(harm, self._elsewhere(enemy.id, unit.id)))

    def _gets_a_turn(self, enemy: FieldedRoster) -> float:
        """Return how many times it is likely to act before the unit in hand can move again."""
        return (enemy.turn != "gone") + (0.5 if rounds_left(self.view) > 1 else 0.0)

    def _weigh_elsewhere(self, enemy: str, besides: str) -> float:
        friends = (one for one in self._friends if one.id != besides)
        return max((self._harm(self.view.units[enemy], friend) for friend in friends), default=0)

    def _weigh_place(self, unit: FieldedRoster) -> float:
        danger = sum(self._danger(enemy, unit) for enemy in self.enemies if not enemy.shaken)
        weights, cover = self.weights, self.view.land[unit.cell].cover
        danger = weights.caution * min(danger, unit.endurance * self.mission.value(unit))
        if weights.foresight and self.enemies:  # the nearest can usually step to where it sees
            nearest = min(self.enemies, key=partial(self.view.distance, unit))
            danger += weights.foresight * self._gets_a_turn(nearest) * self._once_it_sees(nearest, unit)
        ground = 0.035 * self.goal_field.score(unit, unit.cell) + (0.02 * weights.shelter if cover else 0.0)
        return unit.troops * ground - 0.5 * danger

    def promising(self, unit: FieldedRoster, cells: Collection[Cell]) -> Collection[Cell]:
        near, headway = self._near(unit), partial(self.goal_field.score, unit)
        by_pace = (cell for cell in cells if cell in near), (cell for cell in cells if cell not in near)
        return [
            cell for some in by_pace for cell in promising_cells(self.view.land, some, headway, PROMISING)
        ]

    def _moving(self, unit: FieldedRoster, cell: Cell) -> float:
        there = replace(unit, at=cell)
        fights = not unit.shaken and cell in self._near(unit)
        attacks = max((self._striking(there, enemy) for enemy in self.enemies), default=0) if fights else 0
        return self._place(there) - self._place(unit) + self.weights.attack * attacks - 0.01

    def _wants_more_units(self, fewer_by: int) -> bool:
        """Return whether there would be more objectives than units to send to them."""
        return len(self.view.state.objectives) > len(self._friends) - fewer_by

    def _is_in_the_fight(self, unit: FieldedRoster) -> bool:
        return any(self._harm(enemy, unit) or self._harm(unit, enemy) for enemy in self.enemies)

    def _splitting(self, unit: FieldedRoster) -> float:
        """Return what splitting is worth. Parts hold more ground, and one blow cannot wipe them all out."""
        view = self.view
        if len(element_of(view, unit).parts) < 2 or view.round >= view.setup.rounds - 1:
            return -1.0
        if self.weights.seasoned and self._is_in_the_fight(unit):  # splitting would cost it its attack
            return -1.0
        outweighed = max((enemy.troops for enemy in self.enemies), default=0) >= 2 * unit.troops
        return 0.25 * unit.troops if self._wants_more_units(0) or (outweighed and unit.troops > 24) else -1.0

    def _combining(self, unit: FieldedRoster, parts: tuple[str, ...]) -> float:
        """Return what combining is worth: only out of the fight, to get twice the largest enemy's troops."""
        troops = sum(friend.troops for friend in self._friends if friend.roster in parts)
        largest = max((enemy.troops for enemy in self.enemies), default=troops)
        if self.weights.seasoned:
            return 0.25 * unit.troops if self._gains_by_combining(unit, troops, len(parts)) else -1.0
        quiet = not any(self._harm(enemy, unit) for enemy in self.enemies)
        gains = troops >= 2 * largest > unit.troops and not self._wants_more_units(len(parts) - 1)
        return 0.25 * unit.troops if gains and quiet else -1.0

    def _gains_by_combining(self, unit: FieldedRoster, troops: int, parts: int) -> bool:
        """Return whether one unit of these troops would do better than its parts by twice the troops."""

        def edge(ours: int) -> int:
            return sum(
                one.troops * ((ours >= 2 * one.troops) - (one.troops >= 2 * ours)) for one in self.enemies
            )

        theirs = [enemy.troops for enemy in self.enemies]
        would_split = self._wants_more_units(parts - 1) or max(theirs, default=0) >= 2 * troops
        has_time = rounds_left(self.view) > 3 and not self._is_in_the_fight(unit)
        return has_time and not would_split and edge(troops) - edge(unit.troops) >= sum(theirs) / 2 > 0
