"""Random battles: believable ground, even forces and fair objectives, all from one seed."""

from game.generate.battle import LAYOUTS, random_battle, usual_size

__all__ = ["LAYOUTS", "random_battle", "usual_size"]
