"""Units, their moves and their odds, as `expert` sees them."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from game.aikit.fight_model import Fighter, FightModel, Outcomes, Stance, at_each_target
from game.board.distance_field import DistanceGraph
from game.dice.odds import average
from game.engine.commands import options
from game.engine.state import Command
from game.rulekit.retreat import fall_back
from game.rules.mercenary import turns
from game.rules.mercenary.attacks import after_loss, at_range, attack, loss_odds
from game.rules.mercenary.move_costs import costs_for, free_cells
from game.rules.mercenary.presentation.odds import best_weapon, giving_way
from game.rules.mercenary.tables import MercenaryTables
from game.rules.mercenary.units import FieldedRoster, MercenaryPosition, MercenaryView, roster_of

_RARE = 1e-9


class MercenaryFightModel(FightModel[FieldedRoster, MercenaryTables]):
    weights_folder = Path(__file__).parent
    move_verbs = (turns.MOVE,)
    first_verbs = turns.SPLIT, turns.COMBINE

    def fighter(self, position: MercenaryPosition, unit: FieldedRoster) -> Fighter:
        move, is_to_go = position.tables.move, unit.turn != "gone"
        traits = unit.initiative / 12 if is_to_go else 0, unit.shaken, unit.thresholds / 2
        return Fighter(
            unit.endurance, move.only, move.and_attack, is_to_go, is_to_go and not unit.shaken, traits=traits
        )

    def plain(self, position: MercenaryPosition, unit: FieldedRoster) -> FieldedRoster:
        return replace(unit, shaken=False, initiative=0, turn="", attacked_from=())

    def harm(self, position: MercenaryPosition, unit: FieldedRoster, target: FieldedRoster) -> float:
        gap = position.distance(unit, target)
        weapons = (
            one for one in roster_of(position, unit).weapons if at_range(position, one, gap) is not None
        )
        losses = max(
            (loss_odds(attack(position, unit, one, target).blow) for one in weapons), key=average, default={}
        )
        driven, routs = giving_way(position, target, losses)
        return average(losses) + target.endurance * (0.1 * driven + 0.2 * routs)

    def graph(self, position: MercenaryPosition, unit: FieldedRoster) -> DistanceGraph:
        return costs_for(position).graph

    def stances(self, view: MercenaryView) -> dict[str, list[Stance]]:
        unit = view.units[view.asked.unit]
        move = next(options(view, unit.id, turns.MOVE), None)
        if move is None or not move.available:
            return {}
        near = set(move.offer.attack_cells)
        stances = (Stance(cell, cell in near, move.command(cell)) for cell in move.cells or ())
        return {unit.id: [Stance(unit.cell, not unit.shaken), *stances]}

    def rivals(self, view: MercenaryView, favourite: Command) -> dict[Command, Outcomes]:
        """Return what an attack on each target may leave of it."""
        if favourite.verb != turns.ATTACK:
            return {}
        unit, targets = view.units[favourite.unit], at_each_target(view, favourite)
        return {
            command: [(chance, view.as_if([left])) for chance, left in _attacked(view, unit, target)]
            for command, target in targets.items()
        }


def _attacked(
    view: MercenaryView, unit: FieldedRoster, target: FieldedRoster
) -> Iterator[tuple[float, FieldedRoster]]:
    """Yield a target that holds, is driven back or is out, after the chance of that. Losses are averages."""
    losses = loss_odds(attack(view, unit, best_weapon(view, unit, target), target).blow)
    holds, driven, out = dict[int, float](), dict[int, float](), 0.0
    for lost, chance in losses.items():
        driven[lost], routs = giving_way(view, target, {lost: chance})
        gone = chance if lost == target.endurance else routs
        holds[lost], out = chance - driven[lost] - gone, out + gone
    way = fall_back(view, target, free_cells(view, target, view.tables.move.driven_back))
    for odds, left in ((holds, target), (driven, replace(target, at=(target.cell, *way)[-1], shaken=True))):
        if (chance := sum(odds.values())) > _RARE:
            yield chance, after_loss(view, left, round(average(odds) / chance))
    yield out, replace(target, at=None, fate="destroyed")
