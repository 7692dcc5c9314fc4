"""The campaign screen of a referee, who sees and edits every side's army."""

from abc import abstractmethod
from functools import partial

from pygame import FRect

from game.client.screens.campaign.scene import CampScene
from game.client.screens.campaign.screen import CampaignScreen
from game.client.screens.referee.army_form import ArmyForm
from game.client.screens.referee.picker import side_choice
from game.client.screens.referee.screen import RefereeScreen
from game.client.shell.app import App
from game.client.ui.canvas import Canvas
from game.client.ui.column import ROW, remark, row_at
from game.client.ui.dialogs import Choice
from game.client.ui.form import Form, FormScreen, choice_row
from game.client.ui.screen import Screen
from game.client.ui.widgets import button
from game.hosting.campaign_host import CampaignHost
from game.hosting.campaign_seat import CampaignSeat
from game.hosting.local_campaign_seat import LocalCampaignSeat
from game.hosting.referee_seat import RefereeSeat
from game.plugin.campaign_support import Army

_SIDES_WIDTH = 300


def refereed_screen(app: App, host: CampaignHost) -> Screen:
    """Return the referee's screen for where a campaign stands. A new battle has its story told first."""
    if host.host and not host.host.is_new:
        return RefereeScreen(app, RefereeSeat.in_campaign(host))
    return RefereeCampaignScreen(app, host)


class ArmyEditingScreen(CampaignScreen, FormScreen):
    """What a referee has between battles, wherever the campaign's host is."""

    keeps_second_window = True
    begin_tip = "Begin the battle, with every army as it now is"

    def __init__(self, app: App, seat: CampaignSeat) -> None:
        super().__init__(app, seat)
        self.form, self._is_editing = Form(), True
        self._army_form = ArmyForm(app, self.form, self.army, self.set_army)

    @abstractmethod
    def look_as(self, side: str) -> None: ...

    @abstractmethod
    def set_army(self, army: Army) -> None: ...

    @abstractmethod
    def begin(self) -> None:
        """Make every side ready, and go to the battle."""

    @property
    @abstractmethod
    def sits_out(self) -> bool:
        """Whether the army that is shown stays out of the next battle."""

    def update(self, seconds: float) -> bool:
        self.form.update(seconds)
        return super().update(seconds)

    def draw_beside_title(self, canvas: Canvas, right: float, middle: float) -> float:
        names = self.scene.view.side_names
        width = min(sum(canvas.width(name) + 28 for name in names.values()), _SIDES_WIDTH)
        place = FRect(right - width, middle - 17, width, 34)
        side_choice(canvas, self._app, place, "Side", names, self.scene.view.side, self.look_as)
        return place.left - 20

    def draw_way_on(self, canvas: Canvas, place: FRect, scene: CampScene) -> None:
        if scene.view.summary:
            super().draw_way_on(canvas, place, scene)
        else:
            button(canvas, place, "To the table", self.begin, "return", tip=self.begin_tip, look="main")

    def draw_choices(self, canvas: Canvas, scene: CampScene, column: FRect, top: float) -> float:
        if not scene.view.awaited:
            return super().draw_choices(canvas, scene, column, top)
        ways = {True: "Edit freely", False: "Spend its funds"}
        choice_row(
            canvas, row_at(column, top), "Army", ways, self._is_editing, partial(setattr, self, "_is_editing")
        )
        top += ROW + 12
        if not self._is_editing:
            return super().draw_choices(canvas, scene, column, top)
        if self.sits_out:
            top = remark(
                canvas, column, top, "The next battle gives this side units of its own, so these sit it out."
            )
        return self._army_form.draw(canvas, scene, column, top)


class RefereeCampaignScreen(ArmyEditingScreen):
    seat: LocalCampaignSeat

    def __init__(self, app: App, host: CampaignHost) -> None:
        self.host, own = host, host.campaign.plan.side
        super().__init__(app, LocalCampaignSeat(host, own, self._open_table, app.navigator.referee_campaign))

    def look_as(self, side: str) -> None:
        self.seat.side = side

    def set_army(self, army: Army) -> None:
        self.host.set_army(self.seat.side, army)

    def undo(self) -> None:
        self.host.undo_army(self.seat.side)

    def begin(self) -> None:
        self.host.begin_battle()
        self._open_table()

    @property
    def sits_out(self) -> bool:
        return not self.host.campaign.chapter.battle.carries(self.seat.side)

    def _open_table(self) -> None:
        self._app.navigator.open_referee(RefereeSeat.in_campaign(self.host))

    def menu_choices(self) -> list[Choice]:
        return [Choice("Play on without the referee", partial(self._app.navigator.play_campaign, self.host))]

    def why_no_undo(self, scene: CampScene) -> str | None:
        return (
            None
            if self.host.campaign.camp(self.seat.side).earlier
            else "There is nothing to undo for this side."
        )
