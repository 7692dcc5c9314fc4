"""The menu: pick a scenario and how to play it, or go on with a saved battle."""

from game.client.screens.menu.screen import Menu

__all__ = ["Menu"]
