"""How the computer values what a squad might do. The unit of worth is about one man."""

from functools import cached_property

from msgspec.structs import replace

from game.board.going import Going
from game.board.grid import Cell
from game.dice.odds import average
from game.engine.goals import Bearings, Temper
from game.engine.state import Command
from game.rules.squads import morale
from game.rules.squads.assault import ASSAULT
from game.rules.squads.declarations import EVADE, FIRE
from game.rules.squads.fire import bands, loss_odds, out_of_reach, shot
from game.rules.squads.forecast import assault_chances, gives_way
from game.rules.squads.melee import beyond_assault
from game.rules.squads.movement import is_run, move_routes
from game.rules.squads.moves import JOIN, MOVE
from game.rules.squads.units import Field, SquadsView, Troops, gives_support_fire, leadership

# Why, for a hint, of what is neither a move nor an attack.
REASONS = {
    JOIN: "the squad gains a leader, and the character is safer with it",
    EVADE: "that spares it more harm than its fire would do",
}


def _price(unit: Troops) -> float:
    """Of one of its men."""
    if unit.is_character:
        return 2.0 + unit.leader
    return (0.6 if unit.quality == "rabble" else 1.0) * (0.2 if unit.broken else 1)


class Tactics:
    def __init__(self, view: SquadsView, temper: Temper) -> None:
        self.view, self.temper = view, temper
        self.enemies = view.enemies(view.side)
        self._harms: dict[tuple[object, ...], float] = {}
        self._places: dict[tuple[str, Cell, bool, bool], float] = {}

    def worth(self, view: SquadsView, command: Command) -> float:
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

    # Attacks

    def _harm(self, unit: Troops, target: Troops) -> float:
        """What one unit's fire takes from another, in men and in the chance of breaking it."""
        key = unit.id, unit.at, target.id, target.at, target.evading
        if key not in self._harms:
            self._harms[key] = 0.0
            if not out_of_reach(self.view, unit, target):
                losses = loss_odds(target, shot(self.view, unit, target).volley)
                breaks = gives_way(self.view, target, losses) * target.men * 0.5
                self._harms[key] = (average(losses) + breaks) * _price(target) + 0.02
        return self._harms[key]

    def _firing(self, view: SquadsView, unit: Troops, target: Troops) -> float:
        value = self._harm(unit, target)
        if target.is_character or target.broken:
            return value
        mates = [
            view.units[o.unit]
            for o in view.orders(unit.side, FIRE)
            if o.target == target.id and o.unit != unit.id
        ]
        before = replace(
            target,
            fired_on_by=tuple(mate.id for mate in mates),
            support_fire=any(gives_support_fire(view, m) for m in mates),
        )
        after = replace(
            before,
            fired_on_by=(*before.fired_on_by, unit.id),
            support_fire=before.support_fire or gives_support_fire(view, unit),
        )
        return value * 0.85 ** len(mates) + self._pinned(after) - self._pinned(before)

    def _pinned(self, target: Troops) -> float:
        """What the tests that fire forces on a squad are worth, whether it hits or not."""
        if not target.fired_on_by:
            return 0.0
        view, men = self.view, target.men * _price(target)
        test = morale.in_the_open(view, target)
        pinned = 1 - (test or morale.morale(view, target, ("", -2 * target.support_fire))).chance
        value = pinned * men * (0.1 if test is None else 0.4 if target.quality == "rabble" else 0.2)
        share = 0.7 if morale.overwhelmed(view, target) else 0.08 * len(target.fired_on_by)
        return value + share * men * (1 - morale.morale(view, target).chance)

    def _assaulting(self, field: Field, unit: Troops, target: Troops) -> float:
        theirs, hits = target.men * _price(target), 2.0
        ground = 3.0 * any(field.grid.distance(target.cell, one.at) <= 1 for one in field.state.objectives)
        value = 0.0
        for (outcome, men), chance in assault_chances(field, unit, target).items():
            gain = {"win": theirs + ground, "draw": min(hits, theirs), "lose": min(hits, theirs)}.get(
                outcome, 0
            )
            left = {
                "win": men - hits * (not target.broken),
                "draw": men - hits,
                "lose": 0.1 * men,
                "repelled": 0.3 * men,
            }
            value += chance * (gain - (unit.men - max(left.get(outcome, men), 0)) * _price(unit))
        return value

    # Moves

    @cached_property
    def bearings(self) -> Bearings:
        squads = [unit for unit in self.view.friends(self.view.side) if not unit.broken]
        return Bearings(
            self.view, squads, lambda unit: Going.over(self.view.land).roadmap, pace=1.3, temper=self.temper
        )

    def _moving(self, view: SquadsView, unit: Troops, cell: Cell) -> float:
        path = move_routes(view, unit)[cell].path
        if unit.aboard:  # a leader leaves only for a rally that the squad will not bring into reach
            order = view.order(view.units[unit.aboard], MOVE)
            stays = order.path[-1] if order else view.cell_of(unit)
            return self._rallies(view, unit, cell) - self._rallies(view, unit, stays) - 2
        there = self._place(unit, cell, moved=True, ran=is_run(view, len(path)))
        gain = there - self._place(unit, unit.cell, moved=False, ran=False)
        gain += sum(
            self._rallies(view, one, cell) - self._rallies(view, one, unit.cell)
            for one in (unit, *view.riders(unit))
        )
        check = morale.leaving_cover(view, unit, path)
        return gain * (check.chance if check else 1) - 0.03

    def _rallies(self, view: SquadsView, leader: Troops, cell: Cell) -> float:
        """What it is worth to have a leader near squads that are broken, or may be."""
        if not leader.is_character or not leader.leader:
            return 0.0
        near = (
            u
            for u in view.friends(leader.side)
            if view.grid.distance(cell, u.cell) <= view.tables.morale.rally_range
        )
        men = sum(
            u.men * (1 if u.broken else 0.03) for u in near if not u.is_character and u.id != leader.aboard
        )
        return men * morale.rallying(view, leader).chance

    def _joining(self, view: SquadsView, unit: Troops, squad: Troops) -> float:
        if (
            unit.aboard
            or view.riders(squad)
            or any(o.target == squad.id for o in view.orders(unit.side, JOIN))
        ):
            return -1.0
        leader, tactics = leadership(view, squad)
        return (
            2.0
            + (unit.leader > leader)
            + (unit.tactics > tactics)
            + 0.1 * squad.men
            + 4 * (squad.broken and unit.leader > 0)
        )

    def _place(self, unit: Troops, cell: Cell, moved: bool, ran: bool) -> float:
        key = unit.id, cell, moved, ran
        if key not in self._places:
            self._places[key] = self._weigh(replace(unit, at=cell), moved, ran)
        return self._places[key]

    def _weigh(self, unit: Troops, moved: bool, ran: bool) -> float:
        view, cell = self.view, unit.cell
        # Each enemy fires once, so friends in its sight share the danger.
        danger = sum(
            self._harm(enemy, unit) / self._targets[enemy.id] for enemy in self.enemies if not enemy.broken
        )
        attack = max((self._harm(unit, enemy) for enemy in self.enemies), default=0) * (0.5 if ran else 1)
        near = [e for e in self.enemies if view.grid.distance(cell, e.cell) <= view.tables.assault.range]
        if near and not unit.is_character:
            field = view.supposing([unit])
            rushes = [self._assaulting(field, unit, e) for e in near if not beyond_assault(field, unit, e)]
            attack = max(attack, max(rushes, default=0) * (0.6 if moved else 1))
        stand_off = gives_support_fire(view, unit) and unit.men < view.tables.fire.full_squad and attack > 0.1
        eager = 0.2 if stand_off else 1.0 if bands(view, unit) else 2.0
        progress = self.bearings.worth(unit, cell) * eager * (0.3 + 0.06 * unit.men)
        return attack + progress + self.temper.caution * (0.25 * view.land[cell].cover - 0.8 * danger)

    @cached_property
    def _targets(self) -> dict[str, float]:
        friends = self.view.friends(self.view.side)
        return {
            e.id: max(sum(self._harm(e, friend) > 0 for friend in friends), 1) ** 0.7 for e in self.enemies
        }
