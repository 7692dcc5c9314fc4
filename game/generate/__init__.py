"""Random battles: believable ground, even forces and a mission, all from one seed."""

from game.generate.battle import FEWEST_CELLS_ACROSS, LAYOUTS, SCENARIO_FILE, battle_files, random_battle
from game.generate.plan import BattlePlan, usual_size

__all__ = [
    "FEWEST_CELLS_ACROSS",
    "LAYOUTS",
    "SCENARIO_FILE",
    "BattlePlan",
    "battle_files",
    "random_battle",
    "usual_size",
]
