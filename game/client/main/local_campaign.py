"""A campaign whose host is in this process: which screen comes next, and its battles' controls."""

from functools import partial

from game.ai.players import HUMAN
from game.campaign.interlude import setup_between
from game.campaign.progress import awaited
from game.client.main.local_battle import Connect, LocalControls
from game.client.screens.battle.hand_over import draw_hand_over
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.campaign.screen import CampaignScreen
from game.client.shell.app import App
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import Choice
from game.client.ui.screen import Screen
from game.engine.decisions import Refusal
from game.hosting.campaign_host import CampaignHost
from game.hosting.connection import HostConnection
from game.hosting.local_campaign_seat import LocalCampaignSeat
from game.hosting.referee_seat import RefereeSeat
from game.hosting.seat import Seat


class LocalCampaign:
    """Takes the humans at this screen through a campaign, each in turn between its battles."""

    def __init__(self, app: App, host: CampaignHost, connect: Connect = HostConnection) -> None:
        self.app, self.host, self._connect = app, host, connect

    @property
    def humans(self) -> list[str]:
        return [side for side, who in self.host.campaign.players.items() if who == HUMAN]

    def screen(self) -> Screen:
        """Return the screen for where the campaign stands. A battle that is new has its story told first."""
        battle = self.host.host
        return self._battle_screen() if battle and not battle.is_new else self._next_in_camp()

    def _next_in_camp(self) -> Screen:
        campaign = self.host.campaign
        own, waiting = campaign.plan.side, awaited(campaign)
        side = next(iter(waiting), own if own in self.humans else next(iter(self.humans), own))
        screen, setup = self.camp_screen(side), setup_between(campaign)
        if len(self.humans) > 1 and waiting and campaign.fought and side in setup.side_ids:
            return _HandOver(self, side, screen)
        return screen

    def camp_screen(self, side: str) -> CampaignScreen:
        seat = LocalCampaignSeat(self.host, side, self._after_ready, self.app.navigator.play_campaign)
        return CampaignScreen(self.app, seat)

    def _after_ready(self) -> None:
        self.app.show(self._battle_screen() if self.host.host else self._next_in_camp())

    def _battle_screen(self) -> BattleScreen:
        host = self.host.host
        assert host is not None
        seat = Seat(self._connect(host, host.humans), host.battle.setup.map_file)
        return BattleScreen(self.app, seat, _CampaignControls(self))

    def after_battle(self) -> None:
        self.host.finish_battle()
        self.app.show(self._next_in_camp())


class _HandOver(Screen):
    def __init__(self, campaign: LocalCampaign, side: str, then: Screen) -> None:
        self._app, self._side, self._then = campaign.app, side, then
        self._setup = setup_between(campaign.host.campaign)

    def draw(self, canvas: Canvas) -> None:
        app = self._app
        draw_hand_over(
            canvas, self._setup, self._side, partial(app.show, self._then), None, app.navigator.show_menu
        )


class _CampaignControls(LocalControls):
    """The HostControls of a campaign's battle, which is never saved apart or begun again."""

    saves_by_name = False

    def __init__(self, campaign: LocalCampaign) -> None:
        assert campaign.host.host is not None
        super().__init__(campaign.app, campaign.host.host)
        self.campaign = campaign
        self.host.is_new = False  # so that its story is not told again

    @property
    def _what_is_kept(self) -> str:
        return self.autosave_trouble or "The campaign is saved as it stands, under Campaigns in the menu."

    @property
    def way_on(self) -> Choice:
        return Choice("On with the campaign", self.campaign.after_battle, ("return",))

    def save(self) -> None:
        self._app.show_toast(self._what_is_kept, good=self.autosave_trouble is None)

    def restart(self) -> None:
        raise Refusal("A campaign's battle is fought to its end. Then it can be played again, as a branch.")

    def menu_choices(self) -> list[Choice]:
        choices = [Choice("Referee's table…", self._call_referee)]
        if len(self.campaign.humans) == 1:
            screen = partial(self.campaign.camp_screen, self.campaign.humans[0])
            choices.insert(0, Choice("The campaign so far", lambda: self._app.show(screen())))
        return choices

    def _referee_seat(self) -> RefereeSeat:
        seat = super()._referee_seat()
        seat.campaign = self.campaign.host
        return seat

    def report_choices(self) -> list[Choice]:
        return []

    def record_result(self) -> None:
        """Do nothing: the menu marks only wins in single battles."""
