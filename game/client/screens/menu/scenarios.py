"""The part of the menu that needs the rules: its scenarios, which are read one a frame."""

from game.client.screens.menu.scenario_details import ScenarioDetails
from game.client.screens.menu.scenario_list import ScenarioList
from game.client.screens.menu.wins import wins_so_far
from game.client.setup.thumbnails import Thumbnails
from game.client.shell.app import App
from game.files.locate import bundled_scenarios


class Scenarios:
    def __init__(self, app: App) -> None:
        first, *self._unread = bundled_scenarios().values()
        self.thumbnails = Thumbnails()
        self.list = ScenarioList(first, self.thumbnails, wins_so_far(app))
        self.details = ScenarioDetails(self.thumbnails)

    def read_one(self) -> bool:
        """Add the next scenario to the list, and return whether there was one."""
        return bool(self._unread and self.list.add(self._unread.pop(0)))
