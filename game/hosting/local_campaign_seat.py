"""A seat at a campaign whose host is in this process."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.campaign import progress
from game.campaign.art import map_file_of
from game.campaign.view import CampaignView
from game.engine.setup import Setup
from game.hosting.campaign_host import CampaignHost
from game.hosting.campaign_seat import InterludeRequest, Ready
from game.hosting.feed import replay_of
from game.hosting.messages import Recording


class LocalCampaignSeat:
    why_no_branch = None

    def __init__(
        self,
        host: CampaignHost,
        side: str,
        go_on: Callable[[], object],
        open_branch: Callable[[CampaignHost], object],
    ) -> None:
        """Seat a side. `go_on` is called when it has finished with the interlude."""
        self.host, self.side, self._go_on, self._open_branch = host, side, go_on, open_branch
        self._campaign, self._view = host.campaign, host.view(side)

    @property
    def view(self) -> CampaignView:
        if self.host.campaign is not self._campaign or self.side != self._view.side:
            self._campaign, self._view = self.host.campaign, self.host.view(self.side)
        return self._view

    @property
    def trouble(self) -> str | None:
        files = self.host.files
        twice = f'Another window has this campaign open, so this one saves as "{files.path.stem}".'
        return files.trouble or (twice if files.branched_to else None)

    def send(self, request: InterludeRequest) -> None:
        self.host.files.branched_to = None  # which has been shown
        self.host.answer(self.side, request)
        if isinstance(request, Ready):
            self._go_on()

    def go_to_battle(self) -> None:
        self._go_on()

    def map_file(self, offer: str) -> Path | None:
        plan = self.host.campaign.plan
        return map_file_of(plan, plan.chapters[offer])

    def ask_for_replay(
        self, number: int, then: Callable[[Setup[Any, Any], Recording[Any]], object], viewer: str
    ) -> None:
        battle = progress.earlier_battle(self.host.campaign, number).battle
        then(battle.setup, replay_of(battle, (), viewer))

    def branch(self, number: int) -> None:
        self._open_branch(CampaignHost.begin(progress.branch(self.host.campaign, number)))
