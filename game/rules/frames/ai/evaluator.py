"""How the computer values what a squad might do. The unit of worth is about one frame."""

from collections.abc import Collection
from functools import cache, cached_property, partial

from msgspec.structs import replace

from game.aikit.evaluator import Evaluator
from game.aikit.goals import GoalField, is_ours
from game.aikit.neighbourhood import PROMISING, Neighbourhood
from game.aikit.shortlist import promising_cells
from game.aikit.weights import AiWeights, rounds_left
from game.board.grid import Cell
from game.board.sight import sight_line
from game.dice.odds import average, cases
from game.engine.mechanics import best_enemy_score, team_score
from game.engine.state import Command, Objective
from game.rules.frames import activation, attacks, scoring
from game.rules.frames.ai.profile import is_outmatched_spotter
from game.rules.frames.attacks import cannot_attack, cannot_spot, defending, defense_value, spot_dice
from game.rules.frames.cover import why_covered
from game.rules.frames.deployment import PLACE
from game.rules.frames.move_costs import costs_for, free_cells, move_dice, steady_move
from game.rules.frames.tables import FramesTables
from game.rules.frames.units import ATTACK, DEFENSE, MOVE, SPOT, FramesView, Squad, System

_AN_ACTION = 0.35  # what a spare action is usually good for
_A_STEP = 0.13  # and one more step toward a goal


class FramesEvaluator(Evaluator[Squad, FramesTables]):
    def __init__(self, view: FramesView, weights: AiWeights) -> None:
        super().__init__(view, weights)
        self._in_crowd = isinstance(view, Neighbourhood)
        self._standing = cache(self._weigh_standing)
        self._moving = cache(self._weigh_move)
        self._ways = cache(self._find_ways)
        self._best_aim = cache(self._weigh_aims)
        self._use_of_spot = cache(self._weigh_spot)
        self._spot_dice = cache(lambda name: spot_dice(view.units[name]).total)
        self._best_elsewhere = cache(self._weigh_elsewhere)

    def score(self, view: FramesView, command: Command) -> float:
        verb, unit = command.verb, view.units.get(command.unit or view.asked.unit)
        if verb == PLACE and command.cell is not None:
            return self._station(command.cell) if unit is None else self._deploying(unit, command.cell)
        if verb == scoring.RUN_DOWN:
            return team_score(view, view.side) - best_enemy_score(view, view.side) - 0.5
        if unit is None or verb in (activation.END, activation.TAKE_IT):
            return 0.0
        if verb == activation.PASS and self._in_crowd:  # it would be asked again after every activation
            return -1.0
        if verb == activation.PASS:
            offered = (one for one in view.units_on_board(view.side) if one.turn == "offered")
            waits = all(self._waits_for_spot(one) or self._bides_its_time(one) for one in offered)
            return 99.0 if waits else 0.0
        if view.asked.name == "drawn in":
            attacker = view.units.get(view.asked.target)
            spared = self._harm(attacker, unit) - self._harm(attacker, defending(unit)) if attacker else 1.0
            return spared + 0.3 * self._bracing(unit) - _AN_ACTION
        return self._acting(unit, command) if view.asked.name != "build" else -1.0

    def _acting(self, unit: Squad, command: Command) -> float:
        """Return the action, with the best that could follow it."""
        verb, rolled = command.verb, self.view.asked.name == "rolled move"
        left = self.view.tables.squad.actions - len(unit.actions) - (not rolled)
        if verb in (MOVE, activation.STAY):
            return self._moving(unit, command.cell or unit.cell, left > 0)
        if verb == activation.ROLL:
            dice = move_dice(self.view, unit, command.choice == activation.GAMBLE)
            rolls, longest = cases(dice, None), max(dice.dice)
            if self._in_crowd:
                return self._hurrying(unit, average(dict(rolls)), left > 0)
            return sum(p * self._best_move(unit, budget, left > 0, longest) for budget, p in rolls) - 0.01
        target = self.view.units.get(command.target)
        aim = self._striking if verb == ATTACK else self._spotting
        now = self._bracing(unit) if target is None else aim(unit, target)
        if left <= 0:
            return now
        can_move = MOVE not in unit.actions
        stepping = self._best_move(unit, steady_move(self.view, unit), False) if can_move else 0
        following = max(stepping, self._best_aim(unit, verb))
        if verb == SPOT and target is not None and not target.spot:
            marked = self._striking(unit, replace(target, spot=1))
            following += self._spot_chance(unit, target) * max(marked - following, 0)
        # Of two actions that are both worth taking, the attack goes first and Defense last.
        order = 0.02 if verb == ATTACK else -0.02 if verb == DEFENSE and stepping > 0.02 else 0.0
        return now + following + order

    # Attacks

    def _harm(self, unit: Squad, target: Squad) -> float:
        view = self.view
        weapon = attacks.weapon_for(view, view.grid.distance(unit.cell, target.cell))
        # These are the commonest cases, and need no reason put into words.
        if (weapon == "artillery" and not target.spot) or (weapon != "melee" and weapon not in unit.systems):
            return 0.0
        if cannot_attack(view, unit, target):
            return 0.0

        def work_out() -> float:
            odds = attacks.attack_odds(attacks.attack(view, unit, target).salvo, target.frames)
            return sum(p * (lost + (1.5 if lost == target.frames else 0.0)) for (lost, _), p in odds.items())

        # Attacks that are alike in all that counts share one answer.
        cover = (
            "spotted"
            if target.spot
            else why_covered(view.land, sight_line(view.land, unit.cell, target.cell))
        )
        defense = target.frames, target.has("defense"), DEFENSE in target.actions, cover
        key = "harm", unit.frames, unit.has(weapon), *defense
        return self.mission.value(target) * view.land.remember(key, work_out)

    def _striking(self, unit: Squad, target: Squad) -> float:
        if self.weights.seasoned and is_outmatched_spotter(unit, target) and rounds_left(self.view) > 1:
            return 0.0
        is_yet_to_go = target.can_be_drawn_in  # so the frames that it loses will not fire
        if not (harm := self._harm(unit, defending(target) if is_yet_to_go else target)):
            return 0.0
        harm *= 1.3 if self.view.at_an_objective(target.cell) else 1
        return harm * self.weights.attack * (1 + self.weights.focus if is_yet_to_go else 1)

    def _spotting(self, unit: Squad, target: Squad) -> float:
        view = self.view
        too_far = view.grid.distance(unit.cell, target.cell) > view.tables.spot.range and unit.has("spot") < 2
        if too_far or cannot_spot(view, unit, target):
            return 0.0
        return self._spot_chance(unit, target) * self._use_of_spot(target.id) / (1 + target.spot) ** 2

    def _spot_chance(self, unit: Squad, target: Squad) -> float:
        return 1 - attacks.spot_odds(self._spot_dice(unit.id), target.frames).get(0, 0)

    def _weigh_spot(self, enemy: str) -> float:
        """Return what friends would gain against an enemy if it were spotted; most of all, the guns."""
        friends = [friend for friend in self.view.units_on_board(self.view.side) if friend.turn != "active"]
        marked, plain = (replace(self.view.units[enemy], spot=spot) for spot in (2, 0))
        gains = sorted(
            (self._harm(f, marked) - self._harm(f, plain)) * (0.5 if f.turn == "gone" else 0.85)
            for f in friends
        )
        return sum(gains[-2:]) + 0.05

    def _waits_for_spot(self, unit: Squad) -> bool:
        """Return whether guns have no target yet, and a spotter is still to go."""
        if not unit.has("artillery") or any(self._harm(unit, enemy) for enemy in self.enemies):
            return False
        friends = self.view.units_on_board(unit.side)
        return any(one.can_be_drawn_in and one.turn == "" and one.has("spot") for one in friends)

    def _bides_its_time(self, unit: Squad) -> bool:
        """Return whether it has no good attack, and so should let the enemy move first."""
        if not self.weights.patience or not any(enemy.can_be_drawn_in for enemy in self.enemies):
            return False
        places = (unit.cell, *free_cells(self.view, unit, steady_move(self.view, unit)))
        strikes = (self._striking(replace(unit, at=cell), enemy) for cell in places for enemy in self.enemies)
        return all(strike < self.weights.patience * self.weights.attack for strike in strikes)

    def _weigh_aims(self, unit: Squad, besides: str = "") -> float:
        """Return the best action from where it stands, other than moving."""
        taken = (*unit.actions, besides)
        view, cell = self.view, unit.cell
        reach = max(view.tables.attack.direct_range, view.tables.spot.range, 1)
        if unit.has("artillery") or unit.has("spot") >= 2:
            near = self.enemies
        else:
            near = [enemy for enemy, there, _ in self._menaces if view.grid.distance(cell, there) <= reach]
        strikes = [self._striking(unit, enemy) for enemy in near if ATTACK not in taken]
        spots = [self._spotting(unit, enemy) for enemy in near if SPOT not in taken]
        return max([0.0, *strikes, *spots, self._bracing(unit) if DEFENSE not in taken else 0])

    def _bracing(self, unit: Squad) -> float:
        return 0.01 + 0.15 * self.weights.own_losses * self._danger(unit, this_round=True)

    # Moves

    @cached_property
    def goal_field(self) -> GoalField:
        view, units = self.view, self.view.units_on_board(self.view.side)
        return GoalField(view, units, lambda unit: costs_for(view, unit).graph, pace=4, weights=self.weights)

    @cached_property
    def _menaces(self) -> list[tuple[Squad, Cell, int]]:
        """Each enemy, with its cell and the distance from which it could move and then attack."""
        view, reach = self.view, self.view.tables.attack.direct_range
        return [(e, e.cell, steady_move(view, e) + (reach if e.has("direct") else 3)) for e in self.enemies]

    def _danger(self, unit: Squad, this_round: bool = False) -> float:
        view, cell, total = self.view, unit.cell, 0.0
        reach, exposure = view.tables.attack.direct_range, 0.6 if view.land[cell].cover else 1
        for enemy, there, closes_from in self._menaces:
            if not (this_round and enemy.turn == "gone"):
                gap = view.grid.distance(cell, there)
                harm = self._harm(enemy, unit) if gap <= reach or unit.spot else 0
                total += max(harm, 0.2 * enemy.frames * exposure) if gap <= closes_from else harm
        return total

    def _pounce(self, enemy: Squad, unit: Squad) -> float:
        """Return the frames that an enemy could destroy by moving and then attacking."""
        view = self.view
        weapon: System = "direct" if enemy.has("direct") else "melee"
        reach = view.tables.attack.direct_range if weapon == "direct" else 1
        move = steady_move(view, enemy) + (enemy.has("movement") > 0) + (weapon == "melee")
        chance = min((move + reach + 1.5 - view.grid.distance(unit.cell, enemy.cell)) / 3, 1)
        if chance <= 0:
            return 0.0
        ground = view.land[unit.cell]
        covered = weapon == "direct" and (ground.cover or ground.elevation > view.land[enemy.cell].elevation)
        hits = (enemy.frames + enemy.has(weapon)) * (7 - defense_value(view, unit).total - covered) / 6
        first = enemy.can_be_drawn_in or enemy.initiative <= unit.initiative
        return chance * min(max(hits, 0), unit.frames) * (1 if first else 0.4)

    def _foreseen(self, unit: Squad) -> float:
        """Return the frames that it can expect to lose. An enemy with a better target adds little."""
        total = 0.0
        for enemy in self.enemies:
            if harm := self._pounce(enemy, unit):
                total += max(harm - self._best_elsewhere(enemy.id, unit.id), 0.3 * harm)
        return min(total, unit.frames + 1)

    def _weigh_elsewhere(self, enemy: str, besides: str) -> float:
        friends = (one for one in self.view.units_on_board(self.view.side) if one.id != besides)
        return max((self._pounce(self.view.units[enemy], friend) for friend in friends), default=0)

    def _weigh_standing(self, unit: Squad) -> float:
        view, cell = self.view, unit.cell
        danger = 0.22 * self.weights.caution * self._danger(unit)
        value = 0.22 * self.goal_field.score(unit, cell) - danger
        if self.weights.foresight:
            value -= self.weights.foresight * self._foreseen(unit)
        if unit.has("artillery") and self.enemies:
            gaps = [view.grid.distance(cell, there) for _, there, _ in self._menaces]
            value -= 0.1 * max(view.tables.attack.direct_range + 1 - min(gaps), 0)
        for station in () if unit.id in self.mission.errands else view.state.objectives:
            if view.grid.distance(cell, station.at) <= 1:
                value += self._holding(unit, station)
        return value

    def _holding(self, unit: Squad, station: Objective) -> float:
        """Return what it is worth to take an unguarded station, or to be a threatened one's only guard."""
        view, gap_to = self.view, partial(self.view.grid.distance, station.at)
        near = [one for one in view.occupants.values() if one.id != unit.id and gap_to(one.cell) <= 1]
        if not is_ours(view, station):
            return 0.0 if near else 2.5 * self.weights.capture * station.points
        is_alone = all(view.is_enemy(one, unit) for one in near)
        return 2.0 * station.points if is_alone and any(gap_to(e.cell) <= 7 for e in self.enemies) else 0.0

    def _weigh_move(self, unit: Squad, cell: Cell, then_acts: bool) -> float:
        there = replace(unit, at=cell, spot=max(unit.spot - self.view.tables.spot.fades, 0))
        acting = self._best_aim(there) if then_acts else 0
        return self._standing(there) - self._standing(unit) + acting - 0.01

    def promising(self, unit: Squad, cells: Collection[Cell]) -> Collection[Cell]:
        """Return the cells that get on or give cover, and a few from which it could close."""
        view = self.view
        if unit.at is None:
            return cells
        beside = [cell for enemy in self.enemies for cell in view.setup.board.neighbours(enemy.cell)]
        getting_on = promising_cells(view.land, cells, partial(self.goal_field.score, unit), PROMISING)
        return dict.fromkeys([*getting_on, *[cell for cell in beside if cell in cells][:PROMISING]])

    def _best_move(self, unit: Squad, budget: int, then_acts: bool, longest: int = 0) -> float:
        cells = [cell for cell, cost in self._ways(unit, max(budget, longest)) if cost <= budget]
        if longest:  # a rolled move is only being guessed at, so the cells that lead somewhere will do
            cells = cells[:8]
        return max([0.0, *(self._moving(unit, cell, then_acts) for cell in cells)])

    def _hurrying(self, unit: Squad, rolled: float, then_acts: bool) -> float:
        """Return a guess at a rolled move, with no long search. It pays if the best move is a full one."""
        steady = steady_move(self.view, unit)
        moves = ((self._moving(unit, cell, then_acts), cost) for cell, cost in self._ways(unit, steady))
        best, cost = max(moves, default=(0.0, 0))
        return best + (_A_STEP * (rolled - steady) if cost >= steady and best > 0 else 0) - 0.01

    def _find_ways(self, unit: Squad, budget: int) -> list[tuple[Cell, int]]:
        """Return each cell in reach and the move that it needs, those nearest to the goal first."""
        routes = free_cells(self.view, unit, budget)
        if self._in_crowd:
            routes = {cell: routes[cell] for cell in self.promising(unit, routes)}
        ways = [(cell, route.cost if len(route.path) > 1 else 0) for cell, route in routes.items()]
        return sorted(ways, key=lambda way: -self.goal_field.score(unit, way[0]))

    # Setting up

    def _station(self, cell: Cell) -> float:
        """Return a station site's worth: near cover and the side's other pieces, and far from the enemy's."""
        view, allies = self.view, self.view.setup.allies(self.view.side)
        pieces = [(unit.side, unit.cell) for unit in view.occupants.values()]
        pieces += [(station.owner, station.at) for station in view.state.objectives]
        ours = [view.grid.distance(cell, at) for side, at in pieces if side in allies]
        theirs = [view.grid.distance(cell, at) for side, at in pieces if side not in ("", *allies)]
        shelter = sum(view.land[near].cover for near in view.setup.board.neighbours(cell))
        spacing, room = abs(min(ours, default=3) - 3), min(min(theirs, default=0), 20)
        return 0.3 * min(shelter, 3) - 0.2 * spacing + 0.15 * room

    def _deploying(self, unit: Squad, cell: Cell) -> float:
        view = self.view
        wanted = [view.grid.distance(cell, o.at) for o in view.state.objectives if not is_ours(view, o)]
        gap_to, friends = view.grid.distance, [one.cell for one in view.units_on_board(view.side)]
        beside = (o.at for o in view.state.objectives if o.owner == view.side and gap_to(cell, o.at) <= 1)
        unguarded = any(all(gap_to(friend, station) > 1 for friend in friends) for station in beside)
        gap = min(wanted, default=0)
        # Guns and slow squads stay back, so they are the ones to guard a station.
        is_guns, cover = unit.has("artillery"), 0.4 if view.land[cell].cover else 0.0
        forward = -0.03 * abs(gap - 14) if is_guns else -0.1 * gap + 0.1 * 14
        stays = (1.0 if is_guns else 0.0) + 0.1 * unit.frames
        return forward + (1 + stays if unguarded else 0.0) + cover
