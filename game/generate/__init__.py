"""Random battles: believable ground, even forces and a mission, all from one seed."""

from game.generate.battle import (
    FEWEST_CELLS_ACROSS,
    LAYOUTS,
    SCENARIO_FILE,
    battle_files,
    random_battle,
    short_seed,
)
from game.generate.buying import points_of, random_army
from game.generate.plan import BattlePlan, usual_size

__all__ = [
    "FEWEST_CELLS_ACROSS",
    "LAYOUTS",
    "SCENARIO_FILE",
    "BattlePlan",
    "battle_files",
    "points_of",
    "random_army",
    "random_battle",
    "short_seed",
    "usual_size",
]
