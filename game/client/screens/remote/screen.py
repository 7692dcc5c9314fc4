"""Playing or watching a battle from a seat at a table on a network."""

import pygame

from game.client.dialogs.survivors import NEXT_BATTLE
from game.client.panels.seats import awaited_names, side_of
from game.client.panels.top_bar import Prompt
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.board.panels import ScreenParts
from game.client.screens.remote.table_bar import TableBar
from game.client.screens.remote.visit import Visit
from game.client.shell.app import App
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import KEEP_PLAYING, Choice, Message
from game.engine.decisions import Refusal


class RemoteControls:
    """The HostControls of a battle that a server keeps, saves and alone can begin."""

    is_new, human_count, autosave_trouble = False, 1, None
    saves_by_name = True

    def __init__(self, app: App, visit: Visit) -> None:
        self._app, self._visit = app, visit
        self.way_on = visit.way_on

    def save(self) -> None:
        self._visit.save()

    def restart(self) -> None:
        raise Refusal("A battle at a table cannot be restarted. Host a new one from the main menu.")

    def menu_choices(self) -> list[Choice]:
        return [self._visit.seats_choice, *self.report_choices()]

    def report_choices(self) -> list[Choice]:
        onward = Choice(NEXT_BATTLE, self._visit.take_survivors_on)
        return [Choice("Save the battle…", self.save), onward] if self._visit.is_over else []

    def ask_to_leave(self, name: str, then: Action) -> None:
        leave = Choice("Open it", lambda: self._app.leave(then))
        text = "The table keeps your seat and your orders."
        self._app.open_dialog(Message(f"Leave this battle for {name}?", text, [KEEP_PLAYING, leave]))

    def tell_of_branch(self) -> None:
        """Do nothing: a table's save is locked, and never branches."""

    def record_result(self) -> None:
        """Do nothing: the menu marks only wins at this screen."""


class RemoteBattleScreen(BattleScreen):
    at_table = True

    def __init__(self, app: App, visit: Visit) -> None:
        super().__init__(app, visit.seat, RemoteControls(app, visit))
        self.visit, self.bar = visit, TableBar(visit, self.map)
        self.orders.doubts_empty_commit = True  # the lobby and the briefing have just been closed with Enter

    @property
    def deciding(self) -> bool:
        return super().deciding and not (self.visit.connection.ended or self.bar.is_aiming)

    def _follow(self) -> None:
        before = self.map
        super()._follow()
        if self.map is not before:  # a referee has changed the set-up
            self.bar.pane = self.map
            self.map.camera.take_over_from(before.camera)

    def update(self, seconds: float) -> bool:
        self._follow()  # news comes with the answer to any request, a refused one too
        self.bar.update(seconds)
        return super().update(seconds)

    def intercept(self, event: pygame.Event) -> bool:
        return self.bar.intercept(event) or super().intercept(event)

    def on_key(self, key: str) -> None:
        if key == "ctrl+s":  # which has no button until the battle is over
            self.controls.save()
        else:
            super().on_key(key)

    def parts(self) -> ScreenParts:
        parts, is_over = super().parts(), self.visit.is_over
        is_player = side_of(self.seat.setup, self.visit.connection.seat) is not None
        is_of_use = {"Hint": is_player and self.seat.view.state.result is None, "Save": is_over}
        parts = parts._replace(buttons=[one for one in parts.buttons if is_of_use.get(one.label, True)])
        if self.seat.view.draft and not (self.deciding or self.map.animator.behind):
            parts = parts._replace(marks=self.orders.draw_given_orders)
        return self.bar.added_to(parts)

    def draw(self, canvas: Canvas) -> None:
        self._follow()
        super().draw(canvas)
        self.bar.draw_trouble(canvas)

    def _prompt(self) -> Prompt:
        usual, connection = super()._prompt(), self.visit.connection
        if usual.title:
            return usual
        if connection.ended:
            return Prompt(None, "No longer at the table", connection.ended)
        if self.seat.is_waiting and self.seat.view.step:
            return Prompt(self.seat.view.side, "Sending…", "Waiting for the table's answer.")
        names = awaited_names(self.seat.setup, connection.lobby) or "the table"
        return Prompt(None, f"Waiting for {names}", usual.text or self._while_waiting())

    def _while_waiting(self) -> str:
        connection = self.visit.connection
        if connection.seat.is_player and side_of(self.seat.setup, connection.seat) is None:
            return "Your side sits this battle out, and sees what all sides know."
        if not connection.seat.is_player:
            return "You are watching. Click a counter for its card."
        if any(one.computer for one in connection.lobby.seats if one.seat == connection.seat):
            return "The computer has been given your seat."
        return "A sound and the window's title will say when it is your turn."
