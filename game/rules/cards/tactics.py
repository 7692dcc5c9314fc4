"""How the computer values what a squad or a carrier might do. The unit of worth is about one squad."""

from functools import cache, cached_property
from math import sqrt

from msgspec.structs import replace

from game.dice.odds import average
from game.engine.goals import Bearings
from game.engine.state import Command
from game.rules.cards import moves
from game.rules.cards.deck import card_in_play
from game.rules.cards.declarations import FIRE, able_squads
from game.rules.cards.fire import Volley, cannot_hit, share, volley
from game.rules.cards.forecast import destroyed, marker_odds
from game.rules.cards.movement import going
from game.rules.cards.units import CardsView, Stand, column, group_key, group_of, groups

_NEVER = -100.0
_WORTH_AN_AMBUSH = 0.22  # less than this is not worth being seen for
_DISMOUNT_AT = 5  # cells from the goal, or from an enemy


class Tactics:
    def __init__(self, view: CardsView) -> None:
        self.view = view
        self.enemies = view.enemies(view.side)
        self._place = cache(self._weigh_place)
        self._stays = cache(self._would_rather_stay)

    def worth(self, view: CardsView, command: Command) -> float:
        if command.verb == moves.DONE:
            return -1.0
        unit = view.units[command.unit]
        if command.verb == FIRE:
            return self._firing(view, unit, view.units[command.target])
        if command.verb == moves.ALL_OFF:
            return 50.0 if unit.markers else 20.0 if self._has_arrived(unit) else _NEVER
        if unit is not self._next:  # one at a time, or each would be weighed again after every move
            return _NEVER
        if command.verb == moves.HOLD:
            return 0.0
        if command.verb == moves.MOVE and command.cell is not None and not self._stays(unit):
            return self._place(replace(unit, at=command.cell)) - self._place(unit) - 0.005
        return _NEVER

    # Fire

    def _effect(self, volleys: list[Volley]) -> float:
        if not volleys:
            return 0.0
        view, target = self.view, volleys[0].target
        odds = marker_odds(view, volleys)
        if target.is_carrier:
            return (destroyed(view, target, odds) - destroyed(view, target, {0: 1.0})) * (
                0.3 + 0.7 * len(view.riders(target))
            )
        holds = any(view.grid.distance(target.cell, one.at) <= 1 for one in view.state.objectives)
        # Every marker wears down the whole group, and a worn group may fall back.
        wear = average(odds) * (
            0.025 * len(group_of(view, target)) + 0.01 * (10 - column(view, target).morale)
        )
        return (
            (destroyed(view, target, odds) + wear)
            * (1.3 if holds else 1)
            * (1.2 if target.kind == "heavy" else 1)
        )

    def _firing(self, view: CardsView, unit: Stand, target: Stand) -> float:
        fire = volley(view, able_squads(view, unit), target)
        others = [o for o in view.orders(unit.side, FIRE) if group_key(view.units[o.unit]) != group_key(unit)]
        before = [
            volley(view, able_squads(view, view.units[o.unit]), target)
            for o in others
            if o.target == target.id
        ]
        concentrates = any(group_key(view.units[o.target]) == group_key(target) for o in others)
        value = (self._effect([*before, fire]) - self._effect(before)) * (1.4 if concentrates else 1)
        patience = 1 - view.round / view.setup.rounds
        return value - _WORTH_AN_AMBUSH * patience * any(one.hidden for one in fire.squads)

    # Moves

    @cached_property
    def _next(self) -> Stand | None:
        """Carriers first, so that those who jump off find room."""
        return min(moves.yet_to_move(self.view), key=lambda unit: not unit.is_carrier, default=None)

    @cached_property
    def _leads(self) -> dict[tuple[str, str], Stand]:
        return {group_key(group[0]): group[0] for group in groups(self.view.army(self.view.side))}

    @cached_property
    def bearings(self) -> Bearings:
        view = self.view
        return Bearings(view, list(self._leads.values()), lambda unit: going(view, unit).roadmap, pace=3)

    def _has_arrived(self, carrier: Stand) -> bool:
        view, lead = self.view, self._leads[group_key(self.view.riders(carrier)[0])]
        near = [self.bearings.goals[lead.id], *(enemy.cell for enemy in self.enemies)]
        close = min(view.grid.distance(carrier.cell, cell) for cell in near) <= _DISMOUNT_AT
        return close or carrier.moved == "held" or view.round > view.setup.rounds - 3

    def _would_rather_stay(self, unit: Stand) -> bool:
        view = self.view
        if unit.hidden:  # an ambush keeps still while its side leads, or while there is time
            score = view.setup.rules.score
            leading = score(view, unit.side) > score(view, view.setup.other(unit.side))
            return leading or view.round < view.setup.rounds / 3
        squads = group_of(view, unit)
        if (
            unit.is_carrier
            or card_in_play(view).allows != "either"
            or unit.shaken
            or any(one.has_moved for one in squads)
        ):
            return False
        volleys = (fire for enemy in self.enemies if (fire := volley(view, squads, enemy)).squads)
        return (
            view.round < view.setup.rounds - 2
            and max((self._effect([fire]) for fire in volleys), default=0) > 0.2
        )

    def _exposure(self, unit: Stand) -> float:
        """The sum of what the enemy's squads could add against it, in hundreds."""
        able = (e for e in self.enemies if not e.is_carrier and not cannot_hit(self.view, e, unit))
        return sum(share(self.view, enemy, unit).value for enemy in able) / 100

    def _weigh_place(self, unit: Stand) -> float:
        view = self.view
        if unit.is_carrier:
            aboard = view.riders(unit)
            if not aboard:
                return -0.1 * self._exposure(unit)
            lead = self._leads[group_key(aboard[0])]
            to_go = max(
                self.bearings.distance(unit, unit.cell, self.bearings.goals[lead.id]), _DISMOUNT_AT - 1
            )
            shelter = sum(view.land[cell].cover for cell in view.setup.board.neighbours(unit.cell))
            return -0.1 * to_go - 0.25 * self._exposure(unit) + 0.02 * min(shelter, 3)
        targets = (e for e in self.enemies if not cannot_hit(view, unit, e))
        attack = max(
            (share(view, unit, e).value / (250 if e.is_carrier else 100) for e in targets), default=0
        )
        progress = self.bearings.worth(self._leads[group_key(unit)], unit.cell)
        eager = 0.012 if unit.kind == "heavy" and attack else 0.03
        return (
            eager * progress
            + 0.6 * attack
            - 0.12 * sqrt(self._exposure(unit))
            + 0.05 * view.land[unit.cell].cover
        )
