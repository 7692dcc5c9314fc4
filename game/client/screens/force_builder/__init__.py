"""The force builder: the one part of the window that belongs to a rule set."""

from game.client.screens.force_builder.company import open_company, save_company
from game.client.screens.force_builder.for_points import PointsBuilder
from game.client.screens.force_builder.screen import open_builder

__all__ = ["PointsBuilder", "open_builder", "open_company", "save_company"]
