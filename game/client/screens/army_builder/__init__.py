"""The army builder, which draws what a rule set's `ArmyBuilder` describes."""

from game.client.screens.army_builder.draft import ArmyDraft
from game.client.screens.army_builder.screen import ArmyScreen

__all__ = ["ArmyDraft", "ArmyScreen"]
