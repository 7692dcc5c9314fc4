"""How the computer values what a squad might do. The unit of worth is about one man."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection
from functools import cache, cached_property, partial
from itertools import product
from statistics import fmean

from msgspec.structs import replace

from game.aikit.evaluator import Evaluator
from game.aikit.goals import GoalField
from game.aikit.neighbourhood import PROMISING
from game.aikit.shortlist import promising_cells
from game.aikit.weights import AiWeights, rounds_left
from game.board.grid import Cell
from game.board.movement import MovementCosts
from game.board.sight import sight_line
from game.board.terrain_map import CellTerrain
from game.dice.odds import average
from game.engine.state import Command
from game.rules.squads import morale
from game.rules.squads.ai.profile import harms
from game.rules.squads.assault import ASSAULT
from game.rules.squads.declarations import EVADE, FIRE
from game.rules.squads.fire import bands, loss_odds, out_of_reach, shot
from game.rules.squads.initiative import SEIZE, WAIT
from game.rules.squads.melee import beyond_assault
from game.rules.squads.move_costs import is_run, move_routes
from game.rules.squads.move_phase import JOIN, MOVE
from game.rules.squads.presentation.odds import Assaults, assault_chances, fails_after
from game.rules.squads.tables import SquadsTables
from game.rules.squads.units import SquadsPosition, SquadsView, Troops, gives_support_fire, leadership

_FIREFIGHT = 12  # cells: long range, and a move


def _is_forlorn(unit: Troops, chances: Assaults) -> bool:
    """Return whether an assault that goes in is too unlikely to be won. A last man has no margin at all."""
    wins = sum(chance for (outcome, _), chance in chances.items() if outcome == "win")
    goes_in = sum(chance for (outcome, _), chance in chances.items() if outcome != "refused")
    return wins < goes_in * (1 / 2 if unit.men == 1 else 1 / 3)


class SquadsEvaluator(Evaluator[Troops, SquadsTables]):
    looks_far = False

    def __init__(self, view: SquadsView, weights: AiWeights) -> None:
        super().__init__(view, weights)
        self._ranges = view.tables.ranges.medium, view.tables.ranges.long, view.tables.ranges.very_long
        self._rushes: dict[tuple[str, str, CellTerrain], float] = {}
        self._elsewhere: dict[tuple[str, str], float] = {}
        self._fails = cache(lambda name, lost: fails_after(view, view.units[name], lost))
        self._sharers = cache(self._count_sharers)
        self._draft: object = None
        self._planned: list[Troops] = []  # where that draft puts the friends
        self._harms: dict[tuple[object, ...], float] = {}
        self._harms_by_cell: dict[tuple[object, ...], float] = {}
        self._places: dict[tuple[str, Cell, bool, bool], float] = {}

    def score(self, view: SquadsView, command: Command) -> float:
        if command.verb in (SEIZE, WAIT):  # two turns running, unless it would give up the last word
            return float(command.verb == (SEIZE if rounds_left(view) > 1 else WAIT))
        unit = view.units[command.unit]
        if command.verb == MOVE and command.cell is not None:
            return self._moving(view, unit, command.cell)
        if command.verb == JOIN:
            return self._joining(view, unit, view.units[command.target])
        if command.verb == FIRE:
            return self._firing(view, unit, view.units[command.target])
        if command.verb == ASSAULT:
            return self._assaulting(view, unit, view.units[command.target])
        if command.verb == EVADE:
            hidden = replace(unit, evading=True)
            spared = [self._harm(e, unit) - self._harm(e, hidden) for e in self.enemies if not e.broken]
            return max(spared, default=0) * (0.1 if unit.aboard else 0.5)
        return -1.0

    def _price(self, unit: Troops) -> float:
        """Return what one of a unit's men is worth."""
        if unit.is_character:
            return (2.0 + unit.leader) * self._priorities[unit.id]
        man = (0.6 if unit.quality == "rabble" else 1.0) * (0.2 if unit.broken else 1)
        return man * self._priorities[unit.id]

    @cached_property
    def _priorities(self) -> dict[str, float]:
        """A factor for each unit's men, so that three with an LMG can count for more than a mob."""
        view, units = self.view, [unit for unit in self.view.units.values() if unit.in_play]
        if not self.weights.focus:
            return {unit.id: self.mission.value(unit) for unit in units}
        menaces = {unit.id: fmean(harm for _, harm in harms(view, unit)) for unit in units}
        found = {unit.id: self.weights.priority(view, menaces[unit.id], max(unit.men, 3)) for unit in units}
        usual = fmean(found.values())
        for enemy in self.enemies:
            found[enemy.id] *= self.weights.in_the_way(view, enemy.cell)
        return {unit.id: found[unit.id] / usual * self.mission.value(unit) for unit in units}

    # Attacks

    def _harm(self, unit: Troops, target: Troops) -> float:
        """Return what one unit's fire takes from another, in men and in the chance of breaking it."""
        key = unit.id, unit.at, target.id, target.at, target.evading
        if (harm := self._harms_by_cell.get(key)) is None:
            harm = self._harms_by_cell[key] = self._weigh_harm(unit, target)
        return harm

    def _weigh_harm(self, unit: Troops, target: Troops) -> float:
        view = self.view
        start, end = view.cell_of(unit), view.cell_of(target)
        if view.grid.distance(start, end) > max(self._ranges):
            return 0.0
        if not (line := sight_line(view.land, start, end)).visible:
            return 0.0
        # Lines that are alike in all that counts share a sum.
        band = bisect_left(self._ranges, line.distance)
        key = unit.id, target.id, target.evading, band, line.grazed, view.land[line.end]
        if key not in self._harms:
            self._harms[key] = 0.0
            if not out_of_reach(self.view, unit, target):
                losses = loss_odds(target, shot(self.view, unit, target).volley)
                breaks = (
                    sum(p * self._fails(target.id, lost) for lost, p in losses.items()) * target.men * 0.5
                )
                self._harms[key] = (average(losses) + breaks) * self._price(target) + 0.02
        return self._harms[key]

    def _firing(self, view: SquadsView, unit: Troops, target: Troops) -> float:
        value = self._harm(unit, target)
        if target.is_character or target.broken:
            return value
        firing = (order.unit for order in view.orders(unit.side, FIRE) if order.target == target.id)
        mates = [view.units[name] for name in firing if name != unit.id]
        if self.weights.teamwork:
            value = self._volleys([*mates, unit], target) - self._volleys(mates, target) + 0.02
        else:
            value *= 0.85 ** len(mates)
        return value + self._pinned(target, [*mates, unit]) - self._pinned(target, mates)

    def _volleys(self, units: list[Troops], target: Troops) -> float:
        """Return what several units' fire takes from a squad, which can be killed or broken only once."""
        view, losses = self.view, {0: 1.0}
        for unit in units:
            more, after = loss_odds(target, shot(view, unit, target).volley), defaultdict[int, float](float)
            for (lost, chance), (added, share) in product(losses.items(), more.items()):
                after[min(lost + added, target.men)] += chance * share
            losses = after
        flee = sum((target.men - lost) * p * self._fails(target.id, lost) for lost, p in losses.items())
        return (average(losses) + flee * (1 - 0.85 * self._rally_chance(target))) * self._price(target)

    def _rally_chance(self, squad: Troops) -> float:
        """Return the chance of a rally where it stands, with our leaders where they have been sent."""
        view = self.view
        ours, reach = {one.id: one.cell for one in (*self._planned, squad)}, view.tables.morale.rally_range
        leaders = (one for one in view.units_in_play(squad.side) if one.is_character and one.leader)
        cells = ((one, ours.get(one.aboard or one.id) or view.cell_of(one)) for one in leaders)
        near = (leader for leader, cell in cells if view.grid.distance(cell, squad.cell) <= reach)
        return max((morale.rallying(view, leader).chance for leader in near), default=0)

    def _pinned(self, target: Troops, firers: list[Troops]) -> float:
        """Return what the tests that fire forces on a squad are worth, whether it hits or not."""
        if not firers:
            return 0.0
        view, men = self.view, target.men * self._price(target)
        supported = any(gives_support_fire(view, one) for one in firers)
        target = replace(target, fired_on_by=tuple(one.id for one in firers), support_fire=supported)
        test = morale.in_the_open(view, target)
        pinned = 1 - (test or morale.morale(view, target, ("", -2 if supported else 0))).chance
        value = pinned * men * (0.1 if test is None else 0.4 if target.quality == "rabble" else 0.2)
        share = 0.7 if morale.overwhelmed(view, target) else 0.08 * len(firers)
        return value + share * men * (1 - morale.morale(view, target).chance)

    def _assaulting(self, position: SquadsPosition, unit: Troops, target: Troops) -> float:
        if (key := (unit.id, target.id, position.land[position.cell_of(unit)])) not in self._rushes:
            self._rushes[key] = self._weigh_assault(position, unit, target)
        return self._rushes[key]

    def _weigh_assault(self, position: SquadsPosition, unit: Troops, target: Troops) -> float:
        if self.mission.bars(unit, target.cell):  # the winner takes the ground
            return -1.0
        theirs, hits = target.men * self._price(target), 2.0
        ground = 3.0 if position.at_an_objective(target.cell) else 0.0
        own_hits = 0.3 if unit.is_character else hits
        gains, value = {"win": theirs + ground, "draw": min(hits, theirs), "lose": min(hits, theirs)}, 0.0
        chances = assault_chances(position, unit, target)
        if self.weights.seasoned and rounds_left(self.view) > 1 and _is_forlorn(unit, chances):
            return -1.0
        for (outcome, attacker), chance in chances.items():
            men = attacker.men
            winners = men if target.broken else men - own_hits
            left = {"win": winners, "draw": men - own_hits, "lose": 0.1 * men, "repelled": 0.3 * men}
            cost = self.weights.own_losses * (unit.men - max(left.get(outcome, men), 0)) * self._price(unit)
            value += chance * (gains.get(outcome, 0) - cost)
        return value

    # Moves

    @cached_property
    def goal_field(self) -> GoalField:
        squads = [unit for unit in self.view.units_on_board(self.view.side) if not unit.broken]
        graph = MovementCosts.cached(self.view.land).graph
        return GoalField(self.view, squads, lambda unit: graph, pace=1.3, weights=self.weights)

    def promising(self, unit: Troops, cells: Collection[Cell]) -> Collection[Cell]:
        if unit.aboard:
            return cells
        view, headway = self.view, partial(self.goal_field.score, unit)
        walks = {cell for cell in cells if not is_run(view, view.grid.distance(unit.cell, cell))}
        by_pace = (filter(walks.__contains__, cells), (cell for cell in cells if cell not in walks))
        return [cell for some in by_pace for cell in promising_cells(view.land, some, headway, PROMISING)]

    def _moving(self, view: SquadsView, unit: Troops, cell: Cell) -> float:
        path = move_routes(view, unit)[cell].path
        if unit.aboard:  # a leader leaves only for a rally that the squad will not bring into reach
            order = view.order(view.units[unit.aboard], MOVE)
            stays = order.path[-1] if order else view.cell_of(unit)
            return self._rallies(view, unit, cell) - self._rallies(view, unit, stays) - 2
        if self.weights.teamwork and self._draft is not view.draft:
            self._draft, self._elsewhere, self._places = view.draft, {}, {}
            ends = {order.unit: order.path[-1] for order in view.draft if order.path}
            friends = view.units_on_board(unit.side)
            self._planned = [replace(one, at=ends.get(one.id, one.at)) for one in friends]
        there = self._place(unit, cell, moved=True, ran=is_run(view, len(path)))
        gain = there - self._place(unit, unit.cell, moved=False, ran=False)
        party = unit, *view.riders(unit)
        gain += sum(self._rallies(view, one, cell) - self._rallies(view, one, unit.cell) for one in party)
        check = morale.leaving_cover(view, unit, path)
        return gain * (check.chance if check else 1) - 0.03

    def _rallies(self, view: SquadsView, leader: Troops, cell: Cell) -> float:
        """Return what it is worth to have a leader near squads that are broken, or may be."""
        if not leader.is_character or not leader.leader:
            return 0.0
        squads = (u for u in view.units_on_board(leader.side) if not u.is_character and u.id != leader.aboard)
        near = (u for u in squads if view.grid.distance(cell, u.cell) <= view.tables.morale.rally_range)
        men = sum(squad.men * (1 if squad.broken else 0.03) for squad in near)
        return men * morale.rallying(view, leader).chance

    def _joining(self, view: SquadsView, unit: Troops, squad: Troops) -> float:
        is_led = view.riders(squad) or any(o.target == squad.id for o in view.orders(unit.side, JOIN))
        if unit.aboard or unit.id in self.mission.errands or is_led:
            return -1.0
        leader, tactics = leadership(view, squad)
        return (
            2.0
            + min(unit.leader - leader, 1)  # its skills replace the squad's, for better or worse
            + min(unit.tactics - tactics, 1)
            + 0.1 * squad.men * (self._price(squad) if self.weights.teamwork else 1)
            + (4 if squad.broken and unit.leader > 0 else 0)
        )

    def _place(self, unit: Troops, cell: Cell, moved: bool, ran: bool) -> float:
        key = unit.id, cell, moved, ran
        if key not in self._places:
            self._places[key] = self._weigh(replace(unit, at=cell), moved, ran)
        return self._places[key]

    def _weigh(self, unit: Troops, moved: bool, ran: bool) -> float:
        view, cell = self.view, unit.cell
        danger = sum(self._danger(enemy, unit) for enemy in self.enemies if not enemy.broken)
        if danger and self.weights.teamwork:
            danger *= 1.1 - 0.5 * self._rally_chance(unit)
        attack = max((self._harm(unit, enemy) for enemy in self.enemies), default=0) * (0.5 if ran else 1)
        near = [e for e in self.enemies if view.grid.distance(cell, e.cell) <= view.tables.assault.range]
        if near:
            position = view.with_units([unit])
            reachable = (enemy for enemy in near if not beyond_assault(position, unit, enemy))
            rushes = [self._assaulting(position, unit, enemy) for enemy in reachable]
            attack = max(attack, max(rushes, default=0) * (0.6 if moved else 1))
        stand_off = gives_support_fire(view, unit) and unit.men < view.tables.fire.full_squad and attack > 0.1
        eager = 0.2 if stand_off else 1.0 if bands(view, unit) else 2.0
        # A plan or a mission knows for itself which units must hurry.
        is_planned = self.weights.planner or unit in self.goal_field.duties
        progress = self.goal_field.score(unit, cell) * (1 if is_planned else eager * (0.3 + 0.06 * unit.men))
        weights, cover = self.weights, view.land[cell].cover
        # In the open, the enemy need only step to where it can see.
        in_firefight = any(view.grid.distance(cell, enemy.cell) <= _FIREFIGHT for enemy in self.enemies)
        exposed = 0.1 * unit.men if in_firefight and not cover else 0.0
        shelter = 0.25 * weights.shelter if cover else 0.0
        safety = shelter - 0.8 * weights.caution * danger - weights.foresight * exposed
        return weights.attack * attack + progress + safety

    def _danger(self, enemy: Troops, unit: Troops) -> float:
        """Return the harm to expect from an enemy. It fires once, so friends in its sight share that."""
        harm = self._harm(enemy, unit)
        if not harm or not self.weights.teamwork:
            return harm and harm / self._sharers(enemy.id)
        if (key := (enemy.id, unit.id)) not in self._elsewhere:
            friends = (friend for friend in self._planned if friend.id != unit.id)
            self._elsewhere[key] = max((self._harm(enemy, friend) for friend in friends), default=0)
        return harm - 0.7 * min(harm, self._elsewhere[key])

    def _count_sharers(self, enemy: str) -> float:
        firer, friends = self.view.units[enemy], self.view.units_on_board(self.view.side)
        return float(max(sum(self._harm(firer, friend) > 0 for friend in friends), 1) ** 0.7)
