"""What `hard` and `expert` need besides the evaluator: unit summaries, its weights, and its reasons."""

from game.aikit.weights import AiWeights, UnitSummary
from game.plugin.ai_support import SearchProfile
from game.rules.honor import champions, declarations, orders
from game.rules.honor.units import ARTILLERY, VESSEL, Battalion, HonorPosition

# Why, for a hint, of what is neither a move nor an attack.
_REASONS = {
    orders.REST: "it is hurt or out of charges, and safe enough for now",
    orders.MERGE: "both are weak, and no enemy is near enough to spoil it",
    orders.BOARD: "the water is its quicker way",
    orders.RALLY: "a point of force is the best use of a command point",
    orders.HURRY: "it has far to go, and points to spare",
    champions.TRANSFER: "its battalion is about to fall, and the other is sound",
    "fight": "its dice count for most in the attack",
    "aid": "the unit is weak and outnumbered",
    "command": "it has points to spend",
    declarations.OFFENSE_DICE: "the dice add more harm than the points are worth later",
    declarations.DURABILITY_DICE: "it can expect to be attacked hard",
    declarations.FIRST_STRIKE: "hitting first weakens the reply",
}


def _summarise(position: HonorPosition, unit: Battalion) -> UnitSummary | None:
    if VESSEL in unit.abilities or unit.trapped:
        return None
    blow = max(3.6 * unit.offense.dice + unit.offense.pips - 14, 2) / 3
    barrage = ((unit.range, 1.5 * blow),) if ARTILLERY in unit.abilities and unit.charges > 0 else ()
    return UnitSummary(0.9 * unit.movement, 0.9 * unit.movement, ((1, 1.3 * blow), (2, blow), *barrage))


_WEIGHTS = AiWeights(
    caution=0.5,
    shelter=1.7,
    attack=3.3,
    teamwork=True,
    contest=6,
    focus=1.5,
    own_losses=0.7,
    advance=0.85,
    endgame=7,
    capture=1.7,
    guard=3,
    concentration=1.2,
    drive=9,
    plans_for=3,
)
SEARCH_PROFILE = SearchProfile(_summarise, _REASONS, _WEIGHTS)
