"""How the computer values what a squad or a carrier might do. The unit of worth is about one squad."""

import dataclasses
from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from math import sqrt
from statistics import fmean

from msgspec.structs import replace

from game.aikit.evaluator import Evaluator
from game.aikit.goals import GoalField, is_ours
from game.aikit.shortlist import promising_cells
from game.aikit.weights import AiWeights, rounds_left
from game.board.grid import Cell
from game.dice.odds import average
from game.engine.commands import options
from game.engine.decisions import Option
from game.engine.mechanics import best_enemy_score, team_score
from game.engine.state import Command
from game.rules.cards import move_phase
from game.rules.cards.deck import card_in_play
from game.rules.cards.declarations import FIRE, able_squads
from game.rules.cards.fire import GroupFire, cannot_hit, range_of, share, volley
from game.rules.cards.move_costs import costs_for
from game.rules.cards.presentation.odds import destroyed, marker_odds
from game.rules.cards.tables import CardsTables
from game.rules.cards.units import CardsView, Stand, carriers_of, column, group_key, group_of, groups

_NEVER = -100.0
_WORTH_AN_AMBUSH = 0.22  # less than this is not worth being seen for
_DISMOUNT_AT = 5  # cells from the goal, or from an enemy
_RIDE_FROM = 20
_FETCHES_FROM = 6
_GUARDS_FROM = 6  # cells from an objective; two moves
_PROMISING = 6  # cells weighed for getting on, and as many again for their cover or height


class CardsEvaluator(Evaluator[Stand, CardsTables]):
    minds_crowds = True

    def __init__(self, view: CardsView, weights: AiWeights) -> None:
        super().__init__(view, weights)
        self._place = cache(self._weigh_place)
        self._destination = cache(self._find_destination)
        self._fares = cache(self._find_fares)

    def shortlist(self) -> Iterator[Option]:
        """Yield the options of one unit at a time, or each would be scored again after every move."""
        view = self.view
        yield from options(view)
        carriers = carriers_of(view, view.side)
        for carrier in carriers:
            yield from options(view, carrier.id, move_phase.ALL_OFF)
        beside = {cell for carrier in carriers for cell in view.setup.board.neighbours(carrier.cell)}
        for lead in (lead for lead in self._leads.values() if lead.at in beside):
            yield from options(view, lead.id, move_phase.BOARD)
        # Carriers first, so that those who jump off find room.
        in_turn = (*carriers, *view.units_on_board(view.side))
        if unit := next(
            (one for one in in_turn if move_phase.is_yet_to_move(view, one) and view.may_order(one)), None
        ):
            yield from options(view, unit.id, move_phase.HOLD)
            if view.land[view.cell_of(unit)].harm or not self._would_rather_stay(unit):
                move = next(options(view, unit.id, move_phase.MOVE))
                routes = move.cells or {}
                cells = promising_cells(view.land, routes, partial(self._ground, unit), _PROMISING)
                yield dataclasses.replace(move, cells={cell: routes[cell] for cell in cells})

    def score(self, view: CardsView, command: Command) -> float:
        if command.verb == move_phase.DONE:
            return -1.0
        unit = view.units[command.unit]
        if command.verb == FIRE:
            # One squad speaks for the whole group.
            speaks = min(group_of(view, unit), key=lambda one: bool(one.aboard)) is unit
            return self._firing(view, unit, view.units[command.target]) if speaks else _NEVER
        if command.verb == move_phase.ALL_OFF:
            return 50.0 if unit.markers else 20.0 if self._has_arrived(unit) else _NEVER
        if command.verb == move_phase.BOARD:
            return 30.0 if self._saves_a_walk(unit, view.units[command.target]) else _NEVER
        if command.cell is None:
            return 0.0
        return self._place(replace(unit, at=command.cell)) - self._place(unit) - 0.005

    # Fire

    def _effect(self, volleys: list[GroupFire]) -> float:
        return self._harm(volleys) * self.mission.value(volleys[0].target) if volleys else 0.0

    def _harm(self, volleys: list[GroupFire]) -> float:
        view, target = self.view, volleys[0].target
        odds = marker_odds(view, volleys)
        if target.is_carrier:
            worth = 0.3 + 0.7 * len(view.riders(target))
            return (destroyed(view, target, odds) - destroyed(view, target, {0: 1.0})) * worth
        for_its_ground = 1.3 + self.weights.focus if view.at_an_objective(target.cell) else 1
        # Every marker wears down the whole group, and a worn group may fall back.
        wear = 0.025 * len(group_of(view, target)) + 0.01 * (10 - column(view, target).morale)
        harm = destroyed(view, target, odds) + average(odds) * wear
        return harm * for_its_ground * (1.2 if target.kind == "heavy" else 1)

    def _firing(self, view: CardsView, unit: Stand, target: Stand) -> float:
        fire = volley(view, able_squads(view, unit), target)
        others = [o for o in view.orders(unit.side, FIRE) if group_key(view.units[o.unit]) != group_key(unit)]
        joining = (view.units[order.unit] for order in others if order.target == target.id)
        before = [volley(view, able_squads(view, other), target) for other in joining]
        concentrates = any(group_key(view.units[o.target]) == group_key(target) for o in others)
        value = (self._effect([*before, fire]) - self._effect(before)) * (1.4 if concentrates else 1)
        if self.weights.seasoned and self._wastes_an_ambush(fire):
            return _NEVER
        patience = 1 - view.round / view.setup.rounds
        return value - (_WORTH_AN_AMBUSH * patience if any(one.hidden for one in fire.squads) else 0)

    def _wastes_an_ambush(self, fire: GroupFire) -> bool:
        """Return whether hidden squads would be seen for no more than one squad's fire, with time to wait."""
        view, target = self.view, fire.target
        is_weak = not target.is_carrier and fire.total.total <= view.tables.infantry.open
        can_wait = rounds_left(view) > 2 and not view.at_an_objective(target.cell)
        return (
            is_weak
            and can_wait
            and self.mission.value(target) <= 1
            and any(one.hidden for one in fire.squads)
        )

    # Moves

    @cached_property
    def _leads(self) -> dict[tuple[str, str], Stand]:
        return {group_key(group[0]): group[0] for group in groups(self.view.units_in_play(self.view.side))}

    def _guide(self, unit: Stand) -> Stand:
        """Return whose goal it shares. Only a planner spreads a group out."""
        return unit if unit.id in self.goal_field.goals else self._leads[group_key(unit)]

    @cached_property
    def goal_field(self) -> GoalField:
        view, leads = self.view, list(self._leads.values())
        return GoalField(view, leads, lambda unit: costs_for(view, unit).graph, pace=3, weights=self.weights)

    def _has_arrived(self, carrier: Stand) -> bool:
        view, stuck = self.view, carrier.moved == "held" and not carrier.hidden
        if carrier.id in self.mission.errands:  # it drives all the way, if it can
            return stuck
        near = filter(None, [self._destination(carrier.id), *(enemy.cell for enemy in self.enemies)])
        close = min(view.grid.distance(carrier.cell, cell) for cell in near) <= _DISMOUNT_AT
        return close or stuck or view.round > view.setup.rounds - 3

    def _saves_a_walk(self, unit: Stand, carrier: Stand) -> bool:
        """Return whether a whole group is far enough from its goal, and from the enemy, to ride."""
        view = self.view
        if self.weights.seasoned:
            return self._is_beside_all(unit, carrier.cell) and self._is_quicker(unit, carrier)
        if unit.hidden or carrier.markers or view.round > view.setup.rounds - 4:
            return False
        is_gathered = all(view.distance(one, carrier) <= 1 for one in group_of(view, unit))
        if not is_gathered or any(view.distance(carrier, enemy) <= _RIDE_FROM for enemy in self.enemies):
            return False
        goal = self.goal_field.goals[self._guide(unit).id]  # last, as it is slow to work out
        on_foot, driving = (self.goal_field.distance(one, one.cell, goal) for one in (unit, carrier))
        return driving / 1.5 < on_foot and view.grid.distance(carrier.cell, goal) > _RIDE_FROM

    def _is_beside_all(self, unit: Stand, cell: Cell) -> bool:
        return all(
            self.view.grid.distance(self.view.cell_of(one), cell) <= 1 for one in group_of(self.view, unit)
        )

    def _is_quicker(self, unit: Stand, carrier: Stand) -> bool:
        """Return whether riding saves a group time, with a card to board and one to jump off, and is safe."""
        view = self.view
        if unit.hidden or unit.aboard or carrier.markers or rounds_left(view) <= 4:
            return False
        if any(
            view.distance(unit, enemy) <= max(range_of(view, enemy), 2 * _DISMOUNT_AT)
            for enemy in self.enemies
        ):
            return False
        goal = self.goal_field.goals[self._guide(unit).id]
        on_foot, driving = (
            self.goal_field.distance(one, one.cell, goal) - _DISMOUNT_AT for one in (unit, carrier)
        )
        walks, drives = (
            fmean(paces)
            for paces in zip(*((one.infantry, one.vehicles) for one in view.tables.deck), strict=True)
        )
        return 2 + driving / drives < (on_foot + 1) / walks  # jumping off gains a cell

    def _find_fares(self, name: str) -> list[Stand]:
        """Return the lead of each group nearby that an empty carrier should go and pick up."""
        view, carrier = self.view, self.view.units[name]
        if not self.weights.seasoned:
            return []
        near = (lead for lead in self._leads.values() if view.distance(lead, carrier) <= _FETCHES_FROM)
        return [lead for lead in near if not lead.is_carrier and self._is_quicker(lead, carrier)]

    def _would_rather_stay(self, unit: Stand) -> bool:
        view = self.view
        # Only a mission gives duties, and the goals are slow to work out.
        duties = self.goal_field.duties if self.mission.stakes else None
        if duties and duties.presses(unit if unit.is_carrier else self._guide(unit)):
            return False
        if unit.is_carrier and not view.riders(unit):
            return not self._exposure(unit) and not self._fares(unit.id)
        if unit.hidden:
            return self._lies_in_wait(unit)
        squads = group_of(view, unit)
        must_choose = card_in_play(view).allows == "either" and not any(one.has_moved for one in squads)
        if unit.is_carrier or unit.shaken or not must_choose or view.round >= view.setup.rounds - 2:
            return False
        volleys = (fire for enemy in self.enemies if (fire := volley(view, squads, enemy)).squads)
        return max((self._effect([fire]) for fire in volleys), default=0) * self.weights.own_losses > 0.2

    def _lies_in_wait(self, unit: Stand) -> bool:
        """Return whether an ambush keeps still: while there is time, or while it guards its side's lead."""
        view = self.view
        leading = team_score(view, unit.side) > best_enemy_score(view, unit.side)
        held = (objective.at for objective in view.state.objectives if is_ours(view, objective))
        guards = any(view.grid.distance(unit.cell, cell) <= _GUARDS_FROM for cell in held)
        return (leading and guards) or view.round < view.setup.rounds / 3

    def _in_range(self, unit: Stand, reach: Callable[[Stand], int]) -> Iterator[Stand]:
        distance, here = self.view.grid.distance, unit.cell
        return (enemy for enemy in self.enemies if distance(here, enemy.cell) <= reach(enemy))

    def _exposure(self, unit: Stand) -> float:
        """Return the sum of what the enemy's squads could add against it, in hundreds."""
        view = self.view
        near = self._in_range(unit, lambda enemy: range_of(view, enemy))
        fire = sum(share(view, enemy, unit).value for enemy in near if not cannot_hit(view, enemy, unit))
        return fire / 100 * self.mission.value(unit)

    def _ground(self, unit: Stand, cell: Cell, eager: float = 0.03) -> float:
        """Return what a cell is worth, whoever can see it."""
        view = self.view
        if not unit.is_carrier:
            shelter = 0.05 * self.weights.shelter if view.land[cell].cover else 0.0
            return eager * self.goal_field.score(self._guide(unit), cell) + shelter
        if unit in self.goal_field.duties:
            return 0.1 * self.goal_field.score(unit, cell)
        if goal := self._destination(unit.id):
            return -0.1 * max(self.goal_field.distance(unit, cell, goal), _DISMOUNT_AT - 1)
        return self._picking_up(unit, cell)

    def _picking_up(self, carrier: Stand, cell: Cell) -> float:
        return float(any(self._is_beside_all(lead, cell) for lead in self._fares(carrier.id)))

    def _find_destination(self, carrier: str) -> Cell | None:
        aboard = self.view.riders(self.view.units[carrier])
        return self.goal_field.goals[self._guide(aboard[0]).id] if aboard else None

    def _weigh_place(self, unit: Stand) -> float:
        view = self.view
        if unit.is_carrier:
            if not self._destination(unit.id) and unit not in self.goal_field.duties:
                return self._picking_up(unit, unit.cell) - 0.1 * self._exposure(unit)
            shelter = sum(view.land[cell].cover for cell in view.setup.board.neighbours(unit.cell))
            danger = 0.25 * self.weights.caution * self._exposure(unit)
            return self._ground(unit, unit.cell) - danger + 0.02 * min(shelter, 3)
        reach = range_of(view, unit)
        targets = (e for e in self._in_range(unit, lambda enemy: reach) if not cannot_hit(view, unit, e))
        value = self.mission.value
        shots = (share(view, unit, e).value / (250 if e.is_carrier else 100) * value(e) for e in targets)
        attack = max(shots, default=0)
        eager = 0.012 if unit.kind == "heavy" and attack else 0.03
        danger = 0.12 * self.weights.caution * sqrt(self._exposure(unit))
        return self._ground(unit, unit.cell, eager) + 0.6 * self.weights.attack * attack - danger
