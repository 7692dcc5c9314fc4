"""The campaign screen of a referee, who sees and edits every side's army."""

from functools import partial

from pygame import FRect

from game.campaign.progress import awaited
from game.client.screens.campaign.scene import CampScene
from game.client.screens.campaign.screen import CampaignScreen
from game.client.screens.referee.army_form import ArmyForm
from game.client.screens.referee.picker import side_choice
from game.client.screens.referee.screen import RefereeScreen
from game.client.screens.referee.tool import ROW, remark, row_at
from game.client.shell.app import App
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import Choice
from game.client.ui.form import Form, FormScreen, choice_row
from game.client.ui.screen import Screen
from game.client.ui.widgets import button
from game.hosting.campaign_host import CampaignHost
from game.hosting.campaign_seat import Ready
from game.hosting.local_campaign_seat import LocalCampaignSeat
from game.hosting.referee_seat import RefereeSeat
from game.plugin.campaign_support import Army

_SIDES_WIDTH = 300


def refereed_screen(app: App, host: CampaignHost) -> Screen:
    """Return the referee's screen for where a campaign stands. A new battle has its story told first."""
    if host.host and not host.host.is_new:
        return RefereeScreen(app, RefereeSeat.in_campaign(host))
    return RefereeCampaignScreen(app, host)


class RefereeCampaignScreen(CampaignScreen, FormScreen):
    keeps_second_window = True
    seat: LocalCampaignSeat

    def __init__(self, app: App, host: CampaignHost) -> None:
        seat = LocalCampaignSeat(
            host, host.campaign.plan.side, self._open_table, app.navigator.referee_campaign
        )
        super().__init__(app, seat)
        self.host, self.form, self._is_editing = host, Form(), True
        self._army_form = ArmyForm(app, self.form, self.army, self._set_army)

    def update(self, seconds: float) -> bool:
        self.form.update(seconds)
        return super().update(seconds)

    def _set_army(self, army: Army) -> None:
        self.host.set_army(self.seat.side, army)

    def undo(self) -> None:
        self.host.undo_army(self.seat.side)

    def _begin(self) -> None:
        for side in awaited(self.host.campaign):
            self.host.answer(side, Ready())
        self._open_table()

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

    def draw_beside_title(self, canvas: Canvas, right: float, middle: float) -> float:
        names = self.scene.view.side_names
        width = min(sum(canvas.width(name) + 28 for name in names.values()), _SIDES_WIDTH)
        place = FRect(right - width, middle - 17, width, 34)
        side_choice(
            canvas, self._app, place, "Side", names, self.seat.side, partial(setattr, self.seat, "side")
        )
        return place.left - 20

    def draw_way_on(self, canvas: Canvas, place: FRect, scene: CampScene) -> None:
        if scene.view.summary:
            super().draw_way_on(canvas, place, scene)
        else:
            tip = "Begin the battle, with every army as it now is"
            button(canvas, place, "To the table", self._begin, "return", tip=tip, look="main")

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
        if not self.host.campaign.chapter.battle.carries(self.seat.side):
            top = remark(
                canvas, column, top, "The next battle gives this side units of its own, so these sit it out."
            )
        return self._army_form.draw(canvas, scene, column, top)
