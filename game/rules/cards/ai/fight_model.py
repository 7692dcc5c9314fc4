"""Squads, their moves and their odds, as `expert` sees them."""

from pathlib import Path
from statistics import fmean

from msgspec.structs import replace

from game.aikit.fight_model import Fighter, FightModel, Stance
from game.aikit.stakes import is_named_in_mission
from game.board.distance_field import DistanceGraph
from game.dice.odds import average
from game.engine.commands import options
from game.engine.state import Command
from game.rules.cards import move_phase
from game.rules.cards.deck import card_in_play, playing
from game.rules.cards.declarations import cannot_fire
from game.rules.cards.fire import volley
from game.rules.cards.move_costs import costs_for
from game.rules.cards.presentation.odds import destroyed, marker_odds
from game.rules.cards.tables import CardsTables
from game.rules.cards.units import CardsPosition, CardsView, Stand, column

_WEAR = 0.06  # of a squad: what a marker does to the sheet of its group


class CardsFightModel(FightModel[Stand, CardsTables]):
    weights_folder = Path(__file__).parent
    move_verbs = (move_phase.MOVE,)
    first_verbs = move_phase.ALL_OFF, move_phase.BOARD
    mission_advice = 0.05

    def fighter(self, position: CardsPosition, unit: Stand) -> Fighter | None:
        deck, card, sides = position.tables.deck, card_in_play(position), position.setup.side_ids
        is_to_come = sides.index(unit.side) > sides.index(playing(position))
        if unit.is_carrier:
            pace = fmean(one.vehicles for one in deck)
            target = Fighter(1, pace, 0, is_to_come, attacks=False, holds_ground=False)
            return target if is_named_in_mission(position.setup.script, unit) else None
        is_playing = unit.side == playing(position)
        may_fire = is_playing and card.allows != "move" and not cannot_fire(position, unit)
        return Fighter(
            1,
            fmean(one.infantry for one in deck) * (1.5 if unit.aboard else 1),
            min(one.infantry for one in deck),
            moves=is_to_come,
            attacks=not unit.aboard and (may_fire or (is_to_come and not unit.shaken)),
            fires_with=unit.group if is_playing and card.allows == "either" and not unit.aboard else "",
            turn=sides.index(unit.side),
            traits=(column(position, unit).prior_effect / 40, bool(unit.shaken), unit.kind == "heavy"),
        )

    def plain(self, position: CardsPosition, unit: Stand) -> Stand:
        return replace(
            unit, side="", group="", shaken=0, moved="", hidden=False, began_hidden=False, in_ambush=False
        )

    def harm(self, position: CardsPosition, unit: Stand, target: Stand) -> float:
        if unit.is_carrier or not (fire := volley(position, [unit], target)).squads:
            return 0.0
        markers = marker_odds(position, [fire])
        return destroyed(position, target, markers) + _WEAR * average(markers)

    def graph(self, position: CardsPosition, unit: Stand) -> DistanceGraph:
        return costs_for(position, unit).graph

    def stances(self, view: CardsView) -> dict[str, list[Stance]]:
        waiting = list(filter(view.may_order, move_phase.yet_to_move(view)))
        if any(unit.is_carrier for unit in waiting):  # the evaluator drives them, and they go first
            return {}
        found, allows = {}, card_in_play(view).allows
        for unit in waiting:
            for move in options(view, unit.id, move_phase.MOVE):
                may_fire = allows != "move" and not cannot_fire(view, unit)
                stances = (
                    Stance(cell, may_fire and allows == "both", move.command(cell))
                    for cell in move.cells or ()
                )
                found[unit.id] = [Stance(unit.cell, may_fire, Command(move_phase.HOLD, unit.id)), *stances]
        return found
