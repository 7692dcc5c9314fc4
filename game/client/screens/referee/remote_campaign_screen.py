"""The referee's campaign screen at a table on a network."""

from game.client.screens.referee.campaign_screen import ArmyEditingScreen
from game.client.screens.remote.camp_screen import RemoteCampaignScreen
from game.client.screens.remote.camp_seat import RemoteCampaignSeat
from game.hosting.network.camp_messages import BeginBattle, LookAs, SetArmy, UndoArmy, army_digest
from game.plugin.campaign_support import Army


class RemoteRefereeCampaignScreen(ArmyEditingScreen, RemoteCampaignScreen):
    begin_tip = "Begin the battle, with every army as it now is, whether or not its player is ready"
    seat: RemoteCampaignSeat

    def look_as(self, side: str) -> None:
        self.seat.ask(LookAs(side))

    def set_army(self, army: Army) -> None:
        self.seat.ask(SetArmy(self.scene.view.side, army, army_digest(self.scene.army)))

    def undo(self) -> None:
        self.seat.ask(UndoArmy(self.scene.view.side))

    def begin(self) -> None:
        if self.scene.is_under_way:
            self.visit.go_on()
        else:
            self.seat.ask(BeginBattle())

    @property
    def sits_out(self) -> bool:
        return bool(self.scene.army.units) and not self.scene.view.may_choose
