"""What `hard` and `expert` need besides the evaluator: unit summaries, its weights, and its reasons."""

from statistics import fmean

from game.aikit.weights import AiWeights, UnitSummary
from game.plugin.ai_support import SearchProfile
from game.rules.cards import move_phase
from game.rules.cards.deck import playing
from game.rules.cards.fire import range_of
from game.rules.cards.units import CardsPosition, Stand

# Why, for a hint, of what is neither a move nor an attack.
_REASONS = {
    move_phase.HOLD: "it is as well placed as any move would leave it",
    move_phase.BOARD: "it has a long way to go, and no enemy is near",
    move_phase.ALL_OFF: "the carrier is marked, or has brought them near enough",
    move_phase.DONE: "nobody else gains by moving",
}


def _summarise(position: CardsPosition, unit: Stand) -> UnitSummary | None:
    if unit.is_carrier:
        return None
    pace = fmean(card.infantry for card in position.tables.deck) * (1.3 if unit.aboard else 0.9)
    had_its_card = position.setup.side_ids.index(unit.side) < position.setup.side_ids.index(playing(position))
    harms = ((range_of(position, unit), 0.08),)
    return UnitSummary(pace, 0.9 * pace, harms, had_its_card or bool(unit.moved))


_WEIGHTS = AiWeights(
    caution=1.5, shelter=0.4, own_losses=1.5, focus=0.6, advance=4, endgame=2, drive=15, plans_for=12
)
SEARCH_PROFILE = SearchProfile(_summarise, _REASONS, _WEIGHTS)
