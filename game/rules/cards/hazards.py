"""What harmful ground does to a squad or a carrier."""

from collections.abc import Mapping

from game.engine.mechanics import Hazards, Toll
from game.engine.wording import counted
from game.rules.cards.casualties import settle_casualties
from game.rules.cards.fire import casualty_chance
from game.rules.cards.tables import CardsTables
from game.rules.cards.units import CardsContext, CardsPosition, Stand


def _toll(position: CardsPosition, unit: Stand, hits: int) -> Toll:
    if unit.is_carrier:
        percent, squads = hits * position.tables.vehicles.per_marker, 1 + len(position.riders(unit))
    else:
        percent, squads = casualty_chance(position, unit, hits).total, 1
    return Toll(counted(hits, "marker"), squads * min(percent / 100, 1))


def _suffer(context: CardsContext, hits: Mapping[str, int]) -> None:
    """Place the markers. A squad's are settled at once, and a carrier's wait for a card, as ever."""
    for name, count in hits.items():
        context.update_unit(context.units[name], markers=context.units[name].markers + count)
    settle_casualties(context)


HAZARDS = Hazards[Stand, CardsTables](each_hit="is a marker, as from fire", toll=_toll, suffer=_suffer)
