"""How one screen leads to another, without importing it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:  # slow to import
    from game.engine.setup import Setup
    from game.files.scenario.reader import AnyScenario
    from game.hosting.campaign_host import CampaignHost
    from game.hosting.host import Host
    from game.hosting.network.client import RemoteConnection
    from game.hosting.network.own_table import OwnTable
    from game.hosting.referee_seat import RefereeSeat
    from game.plugin.campaign_support import Army
    from game.plugin.ruleset import RuleSet


class Navigator(Protocol):
    def show_menu(self) -> None: ...

    def show_learn(self) -> None: ...

    def open_file(self, path: Path) -> None:
        """Open a file of any kind, asking first if that would leave something unfinished."""

    def play(self, host: "Host", briefed: bool = True) -> None:
        """Show a battle. `briefed` says that its briefing has been read already."""

    def play_campaign(self, host: "CampaignHost") -> None:
        """Show a campaign where it stands, in a battle or between two."""

    def referee_campaign(self, host: "CampaignHost") -> None: ...

    def sit_at(self, connection: "RemoteConnection", own: "OwnTable | None" = None) -> None:
        """Show a seat at a table on a network. `own` is that table, if this window serves it."""

    def build_force(self, path: Path | None = None) -> None: ...

    def save_force(self, setup: "Setup[Any, Any]", army: "Army") -> None:
        """Ask for a name, and save an army that has a force as a force file."""

    def build_army(
        self,
        setup: "Setup[Any, Any]",
        side: str,
        army: "Army",
        cost_of: "Callable[[Army], int]",
        then: "Callable[[Army], object]",
    ) -> None:
        """Show the builder on a campaign's army. Done gives `then` the new one; either way it comes back."""

    def buy_army(
        self, rules: "RuleSet[Any, Any]", army: "Army", points: int, then: "Callable[[Army], object]"
    ) -> None:
        """Open the builder for the first side of a random battle, whose whole army these points pay for."""

    def offer_referee(self, scenario: "AnyScenario") -> None:
        """Offer the ways to the referee's table, among them setting up this scenario."""

    def open_referee(self, seat: "RefereeSeat") -> None: ...

    def fit_picture(self, path: Path) -> None:
        """Show a picture, to have a grid fitted to it."""

    def name_terrain(self, path: Path) -> None:
        """Show the tiles of a map, or of a scenario's map, to have their terrain named."""

    def open_lesson(self, path: Path) -> None: ...
