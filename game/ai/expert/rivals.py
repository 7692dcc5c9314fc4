"""Choosing a target, or any command whose outcomes a rule set can list, by the value of those outcomes."""

from game.ai.expert.advice import is_familiar
from game.ai.expert.mission import mission_of
from game.ai.expert.turn import Turn
from game.aikit.fight_model import Stance
from game.engine.state import Command
from game.engine.view import AnyView, View

_TRUST = 0.008  # in the chance of winning, by which a rival must beat the favourite


def best_rival(turn: Turn, favourite: Command) -> Command:
    """Return the evaluator's favourite, unless the value finds that a rival to it turns out better."""
    view = turn.view
    if not is_familiar(view, turn.model):
        return favourite
    sample = View(view.setup, turn.sample.state, view.side, view.step)
    rivals = turn.model.rivals(sample, favourite)
    commands = [one for one in rivals if one.target in ("", *view.units)]  # the sample makes up enemies
    if len(commands) < 2:
        return favourite

    def chance(command: Command) -> float:
        mean = sum(odds * _chance_in(turn, outcome, favourite.unit) for odds, outcome in rivals[command])
        return mean + (_TRUST if command == favourite else 0)

    return max(commands, key=chance)


def _chance_in(turn: Turn, view: AnyView, acted: str) -> float:
    """Return the chance of winning from a view, once any unit that is to move there has done so."""
    turn, mission = turn._replace(view=view, sample=view), mission_of(view, turn.model)
    if mission and not mission.rounds_left:
        return mission.winner in view.setup.allies(view.side)
    if view.step and (stances := turn.model.stances(view)):
        return turn.next_move(stances, {}).chance
    search = turn.search(view.side, [acted])
    spent = {acted: Stance(view.units[acted].cell, False)} if acted else {}
    return search.chance(spent) if search.lineup.ours else 0
