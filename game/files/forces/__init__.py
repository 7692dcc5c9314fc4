"""Force files, and the spreadsheets of recruits that they name."""

from game.files.forces.reader import OpenForce, force_from, open_force, read_force

__all__ = ["OpenForce", "force_from", "open_force", "read_force"]
