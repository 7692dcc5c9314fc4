"""Simple ways to play, which `expert` should beat. Each is a pairing of `tests.benchmarks.players`.

Each fires as `normal` does, and differs in where it goes.
"""

from random import Random

from game.ai import greedy
from game.aikit.goals import is_ours
from game.aikit.weights import AiWeights, Plan, rounds_left
from game.engine.commands import COMMIT, decision_of
from game.engine.deployment import TAKE_POSITIONS
from tests.benchmarks.refits import heaviest

SITTING = AiWeights(advance=0, shelter=4)
RUSHING = AiWeights(advance=4, caution=0.3)


def play_by(weights, view):
    random = Random(view.round)
    if view.asked.name == TAKE_POSITIONS:
        return [COMMIT]
    if decision_of(view).sealed:
        return greedy.draft(view, weights, random)
    return [greedy.ranked_commands(view, weights, random)[0].command]


def all_to_one_objective(view):
    """A planner by which everyone makes for the richest objective that is not yet theirs."""
    goal = max(view.state.objectives, key=lambda one: (not is_ours(view, one), one.points), default=None)
    return (lambda usual, distance: Plan(dict.fromkeys(usual, goal.at))) if goal else None


def grab_late(view):
    """It sits in cover for the first half of the battle, and then rushes."""
    return play_by(RUSHING if rounds_left(view) <= view.round else SITTING, view)


SCRIPTS = {
    "sit": lambda view: play_by(SITTING, view),
    "rush": lambda view: play_by(RUSHING, view),
    "ball": lambda view: play_by(AiWeights(advance=2, planner=all_to_one_objective(view)), view),
    "late": grab_late,
    "refit": lambda view: heaviest(view) if view.asked.name == "build" else play_by(AiWeights(), view),
}
