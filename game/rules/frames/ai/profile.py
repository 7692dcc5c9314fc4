"""What `hard` and `expert` need besides the evaluator: unit summaries, its weights, and its reasons."""

from game.aikit.weights import AiWeights, UnitSummary
from game.plugin.ai_support import SearchProfile
from game.rules.frames import activation, scoring
from game.rules.frames.ai.refitting import refit_orders
from game.rules.frames.attacks import bands
from game.rules.frames.move_costs import steady_move
from game.rules.frames.refit import PARTS
from game.rules.frames.units import DEFENSE, MOVE, FramesPosition, Squad

# Why, for a hint, of what is neither a move nor an attack.
_REASONS = {
    DEFENSE: "that saves more frames than another action would win",
    activation.ROLL: "the dice are likely to take it somewhere better than its steady move",
    activation.PASS: "its guns have no target yet, and a spotter is still to go",
    activation.END: "nothing that it could still do would help",
    activation.STAY: "nowhere in reach is better, and any spot on it falls all the same",
    activation.TAKE_IT: "Defense would save less than the action is worth",
    scoring.RUN_DOWN: "you lead, so the sooner it ends the better",
    scoring.LEAVE: "you are not ahead, and need the time",
    **dict.fromkeys(PARTS, "that is part of the refit that gives your company most fire and staying power"),
}


def is_outmatched_spotter(unit: Squad, target: Squad) -> bool:
    """Return whether a squad is an unarmed spotter, which would be thrown away on a larger one."""
    is_armed = unit.has("melee") or unit.has("direct") or unit.has("artillery")
    return bool(unit.has("spot")) and not is_armed and target.frames > unit.frames


def _summarise(position: FramesPosition, unit: Squad) -> UnitSummary:
    pace = max(steady_move(position, unit), 3.5) + unit.has("movement")
    dice, reaches = unit.frames + 1, bands(position, unit)
    harms = tuple((band.farthest, (0.5 if band.needs_sight else 0.3) * dice) for band in reaches)
    return UnitSummary(pace, pace, harms, unit.turn == "gone" or MOVE in unit.actions)


_WEIGHTS = AiWeights(
    caution=0.7,
    foresight=0.56,
    attack=5.5,
    focus=1.1,
    own_losses=1.6,
    patience=0.62,
    advance=0.68,
    endgame=1.5,
    capture=0.6,
    guard=0.5,
)
SEARCH_PROFILE = SearchProfile(_summarise, _REASONS, _WEIGHTS, planners={"build": refit_orders})
