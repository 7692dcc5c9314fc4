"""What `hard` and `expert` need besides the evaluator: unit summaries, its weights, and its reasons."""

from game.aikit.weights import AiWeights, UnitSummary
from game.plugin.ai_support import SearchProfile
from game.rules.mercenary import turns
from game.rules.mercenary.attacks import at_range, bands
from game.rules.mercenary.units import FieldedRoster, MercenaryPosition, roster_of

# Why, for a hint, of what is neither a move nor an attack.
_REASONS = {
    turns.SPLIT: "its parts can hold more ground, and waste more of a heavy blow",
    turns.COMBINE: "together they have twice the troops of any enemy",
    turns.END: "no move or attack would gain anything",
}


def _summarise(position: MercenaryPosition, unit: FieldedRoster) -> UnitSummary:
    table, move = position.tables.attack, position.tables.move
    weapon = max(roster_of(position, unit).weapons, key=lambda one: one.damage.dice)
    damage = max(3.5 * weapon.damage.dice - 2, 1) * unit.troops / table.troops_per_loss
    harms = tuple(
        (band.farthest, damage * min(max(0.35 + 0.14 * (weapon.attack + gives), 0.05), 1))
        for band in bands(position, unit)
        if (gives := at_range(position, weapon, band.farthest)) is not None
    )
    return UnitSummary(move.only, move.and_attack, harms, unit.turn in ("moved", "gone"))


_WEIGHTS = AiWeights(
    caution=0.65,
    foresight=0.9,
    shelter=0.6,
    attack=1.8,
    teamwork=True,
    contest=1,
    focus=1.5,
    advance=0.5,
    punctuality=2.5,
    endgame=2,
    capture=0.45,
    guard=7,
    concentration=0.6,
    drive=18,
    plans_for=3,
    casualty_scale=0.65,
)
SEARCH_PROFILE = SearchProfile(_summarise, _REASONS, _WEIGHTS)
