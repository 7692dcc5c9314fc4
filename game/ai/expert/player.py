"""The `expert` player. A fitted value chooses its moves, and `hard`'s evaluator the rest."""

from random import Random

from game.ai import sampling
from game.ai.expert.advice import is_familiar
from game.ai.expert.deploying import best_place, placing
from game.ai.expert.ground import AnyModel
from game.ai.expert.mission import has_mission
from game.ai.expert.open_turn import open_command
from game.ai.expert.sealed_turn import sealed_commands
from game.ai.expert.search import Judge
from game.ai.expert.turn import Turn
from game.ai.expert.value import value_in, weights_file
from game.ai.hard import hard_player, with_forecast
from game.engine.commands import decision_of
from game.engine.position import Position
from game.engine.state import Command
from game.engine.view import AnyView
from game.plugin.ruleset import ai_of

_MOST_CELLS, _MOST_UNITS = 1600, 36  # its work grows with the square of each


def expert_player(view: AnyView, random: Random, judge: Judge | None = None) -> list[Command]:
    """Return the `expert` player's commands. Training passes a `judge` in place of the rule set's own."""
    ai = ai_of(view.setup)
    model, weights = ai.fight_model, ai.search_profile.weights._replace(seasoned=True)
    if model is None or not _is_for_the_value(view, model):
        return hard_player(view, random, weights)
    state = sampling.sample_state(view, random)
    judge = judge or Judge(value_in(weights_file(model, has_mission(view, model))))
    takes_advice = not judge.noise or not is_familiar(view, model)
    weights = with_forecast(view, state, weights) if takes_advice else weights
    turn = Turn(view, Position(view.setup, state), model, judge, weights, takes_advice, random)
    if not view.round and (option := placing(view)):
        return [best_place(turn, option)]
    return sealed_commands(turn) if decision_of(view).sealed else [open_command(turn)]


def _is_for_the_value(view: AnyView, model: AnyModel) -> bool:
    """Return whether the value has anything to add."""
    units = sum(unit.in_play for unit in view.units.values())
    if view.setup.board.index.size > _MOST_CELLS or units > _MOST_UNITS:
        return False
    if not view.round:
        return is_familiar(view, model) and placing(view) is not None
    return is_familiar(view, model) or (bool(view.enemies(view.side)) and not has_mission(view, model))
