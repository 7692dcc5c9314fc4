"""What the `hard` player needs beyond the tactics: units in round figures, its temper, and its reasons."""

from statistics import fmean

from game.engine.ruleset import Hard
from game.engine.temper import Might, Temper
from game.rules.cards import moves
from game.rules.cards.deck import playing
from game.rules.cards.fire import range_of
from game.rules.cards.units import Field, Stand

# Why, for a hint, of what is neither a move nor an attack.
_REASONS = {
    moves.HOLD: "it is as well placed as any move would leave it",
    moves.BOARD: "it has a long way to go, and no enemy is near",
    moves.ALL_OFF: "the carrier is marked, or has brought them near enough",
    moves.DONE: "nobody else gains by moving",
}


def _might(field: Field, unit: Stand) -> Might | None:
    if unit.is_carrier:
        return None
    pace = fmean(card.infantry for card in field.tables.deck) * (1.3 if unit.aboard else 0.9)
    had_its_card = field.setup.side_ids.index(unit.side) < field.setup.side_ids.index(playing(field))
    return Might(pace, 0.9 * pace, ((range_of(field, unit), 0.08),), had_its_card or bool(unit.moved))


HARD = Hard(
    _might,
    _REASONS,
    Temper(caution=1.5, shelter=0.4, thrift=1.5, focus=0.6, haste=4, finish=2, drive=15, plans_for=12),
)
