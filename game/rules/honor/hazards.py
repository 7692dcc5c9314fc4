"""What harmful ground does to a battalion."""

from collections.abc import Mapping

from game.engine.mechanics import Hazards, Toll
from game.rules.honor.losses import lose_force
from game.rules.honor.tables import HonorTables
from game.rules.honor.units import Battalion, HonorContext, HonorPosition


def _toll(position: HonorPosition, unit: Battalion, hits: int) -> Toll:
    lost = min(hits, unit.force)
    return Toll(f"−{lost} force", lost)


def _suffer(context: HonorContext, hits: Mapping[str, int]) -> None:
    for name, count in hits.items():
        lose_force(context, context.units[name], count)


HAZARDS = Hazards[Battalion, HonorTables](each_hit="costs 1 force", toll=_toll, suffer=_suffer)
