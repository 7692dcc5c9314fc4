"""Random battles: believable ground, even forces and fair objectives, all from one seed."""

from game.generate.battle import (
    FEWEST_CELLS_ACROSS,
    LAYOUTS,
    SCENARIO_FILE,
    battle_files,
    random_battle,
    usual_size,
)

__all__ = ["FEWEST_CELLS_ACROSS", "LAYOUTS", "SCENARIO_FILE", "battle_files", "random_battle", "usual_size"]
