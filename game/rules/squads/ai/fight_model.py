"""Squads, their moves and their odds, as `expert` sees them."""

from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.aikit.fight_model import Bytes, Fighter, FightModel, Stance
from game.board.distance_field import DistanceGraph
from game.board.movement import MovementCosts
from game.dice.odds import average
from game.engine.commands import options
from game.rules.squads import morale
from game.rules.squads.fire import loss_odds, shot
from game.rules.squads.move_phase import JOIN, MOVE
from game.rules.squads.presentation.odds import gives_way
from game.rules.squads.tables import SquadsTables
from game.rules.squads.units import SquadsPosition, SquadsView, Troops, cannot_act

_BROKEN = 0.3  # what a broken squad's men are worth


def _worth(unit: Troops) -> float:
    """Return a unit's worth in men."""
    return 2 + unit.leader if unit.is_character else unit.men * (_BROKEN if unit.broken else 1)


class SquadsFightModel(FightModel[Troops, SquadsTables]):
    weights_folder = Path(__file__).parent
    move_verbs = (MOVE,)

    def fighter(self, position: SquadsPosition, unit: Troops) -> Fighter:
        move, is_free = position.tables.move, not cannot_act(position, unit)
        nerve = 1.0 if unit.is_character else morale.morale(position, unit).chance
        return Fighter(
            _worth(unit),
            move.run,
            move.walk,
            moves=is_free,
            attacks=is_free,
            holds_ground=not unit.broken and not unit.aboard,
            rallies=morale.rallying(position, unit).chance if unit.is_character and unit.leader else 0,
            traits=(nerve, bool(unit.fired_on_by), unit.is_character),
        )

    def plain(self, position: SquadsPosition, unit: Troops) -> Troops:
        return replace(
            unit,
            pace="",
            heading=None,
            evading=False,
            fired_on_by=(),
            support_fire=False,
            mourns_until=0,
            locked_with="",
            defending=False,
        )

    def harm(self, position: SquadsPosition, unit: Troops, target: Troops) -> float:
        if unit.broken:
            return 0.0
        losses = loss_odds(target, shot(position, unit, target).volley)
        flee = sum((target.men - lost) * gives_way(position, target, {lost: p}) for lost, p in losses.items())
        return (average(losses) + flee * (1 - _BROKEN)) * _worth(target) / target.men

    def graph(self, position: SquadsPosition, unit: Troops) -> DistanceGraph:
        return MovementCosts.cached(position.land).graph

    def shelter(self, position: SquadsPosition, verdicts: Bytes) -> Bytes:
        """Return 2 for cover, and 1 more for terrain that has a modifier of its own."""
        table = position.tables.terrain
        more = position.land.per_cell(lambda ground: any(table[name].to_hit for name in ground.terrain))
        return np.asarray(2 * super().shelter(position, verdicts) + more.ravel(), np.uint8)

    def stances(self, view: SquadsView) -> dict[str, list[Stance]]:
        found = {}
        for unit in view.units_on_board(view.side):
            for move in () if view.order(unit, JOIN) else options(view, unit.id, MOVE):
                if move.available:
                    walks = move.offer.attack_cells
                    stances = (Stance(cell, cell in walks, move.command(cell)) for cell in move.cells or ())
                    found[unit.id] = [Stance(unit.cell, True), *stances]
        return found
