"""A battle whose host is in this process: its screen, and what only the host's owner can do."""

from collections.abc import Callable, Sequence

from game.client.dialogs.save_battle import SaveDialogs
from game.client.screens.battle.screen import BattleScreen
from game.client.setup.battle_options import BattleOptions
from game.client.shell.app import App
from game.client.ui.canvas import Action
from game.client.ui.dialogs import Choice, Message
from game.errors import BadInput
from game.files.scenario.reader import read_scenario
from game.hosting.connection import HostConnection
from game.hosting.host import Host
from game.hosting.referee_seat import RefereeSeat
from game.hosting.seat import Connection, Seat

Connect = Callable[[Host, Sequence[str]], Connection]
_KEEP = Choice("Keep playing", keys=("escape",))


def battle_screen(
    app: App, host: Host, connect: Connect = HostConnection, briefed: bool = False
) -> BattleScreen:
    """Return the screen at which all of a host's humans play."""
    seat = Seat(connect(host, host.humans), host.battle.setup.map_file)
    return BattleScreen(app, seat, LocalControls(app, host), briefed)


class LocalControls(SaveDialogs):
    """The HostControls of a battle that is hosted here."""

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        self.host, self.is_new, self.human_count = host, host.is_new, len(host.humans)
        self.can_restart = host.battle.scenario.file is not None

    @property
    def autosave_trouble(self) -> str | None:
        return self.host.files.trouble

    @property
    def _what_is_kept(self) -> str:
        kept = "Whatever you have played is kept in its autosave, under Load in the menu."
        return self.autosave_trouble or kept

    def ask_to_leave(self, name: str, then: Action) -> None:
        choices = [_KEEP, Choice("Open it", then)]
        self._app.open_dialog(Message(f"Leave this battle for {name}?", self._what_is_kept, choices))

    def call_referee(self) -> None:
        app = self._app
        go = Choice("Go", lambda: app.navigator.open_referee(RefereeSeat.taking_over(self.host)), ("return",))
        title = "Take this battle to the referee's table?"
        text = "The referee sees every side's secrets, gives every order, and can take back rolls."
        app.open_dialog(Message(title, text, [Choice("Stay", keys=("escape",)), go]))

    def restart(self) -> None:
        host, scenario = self.host, self.host.battle.scenario
        if scenario.file is None:
            raise BadInput(
                "This battle was not begun from a scenario file, so there is none to read again. A save "
                "keeps its own map."
            )
        options = BattleOptions(read_scenario(scenario.file))
        options.carry_over([host.players[side] for side in scenario.setup.side_ids], host.switched)
        again = Choice("Restart", lambda: self._app.navigator.play(options.begin()), ("return",))
        words = f"It begins again from {scenario.file.name} and its map as they are now. {self._what_is_kept}"
        text = "\n\n".join((words, *options.scenario.warnings))
        self._app.open_dialog(Message("Restart the battle?", text, [_KEEP, again]))
