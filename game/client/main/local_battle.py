"""A battle whose host is in this process: its screen, and what only the host's owner can do."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ai.players import HUMAN
from game.client.dialogs.save_battle import SaveDialogs
from game.client.dialogs.survivors import survivors_choice
from game.client.screens.battle.screen import BattleScreen
from game.client.setup.battle_options import BattleOptions
from game.client.shell.app import App
from game.client.ui.canvas import Action
from game.client.ui.dialogs import KEEP_PLAYING, STAY, Choice, Message
from game.errors import BadInput
from game.files.scenario.reader import read_scenario
from game.files.wins import Win, record_win
from game.hosting.connection import HostConnection
from game.hosting.host import Host
from game.hosting.referee_seat import RefereeSeat
from game.hosting.seat import Connection, Seat

Connect = Callable[[Host, Sequence[str]], Connection]


def battle_screen(
    app: App, host: Host, connect: Connect = HostConnection, briefed: bool = False
) -> BattleScreen:
    """Return the screen at which all of a host's humans play."""
    seat = Seat(connect(host, host.humans), host.battle.setup.map_file)
    return BattleScreen(app, seat, LocalControls(app, host), briefed)


class LocalControls(SaveDialogs):
    """The HostControls of a battle that is hosted here."""

    saves_by_name = True

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        self.host, self.is_new, self.human_count = host, host.is_new, len(host.humans)

    @property
    def autosave_trouble(self) -> str | None:
        return self.host.files.trouble

    @property
    def way_on(self) -> Choice | None:
        return None

    @property
    def _what_is_kept(self) -> str:
        kept = "Whatever you have played is kept in its autosave, under Load in the menu."
        return self.autosave_trouble or kept

    def ask_to_leave(self, name: str, then: Action) -> None:
        choices = [KEEP_PLAYING, Choice("Open it", then)]
        self._app.open_dialog(Message(f"Leave this battle for {name}?", self._what_is_kept, choices))

    def menu_choices(self) -> list[Choice]:
        return [
            Choice("Save as…", self.save_as),
            Choice("Referee's table…", self._call_referee),
            Choice("Restart…", self.restart, ("f5",)),
        ]

    def _call_referee(self) -> None:
        app = self._app
        go = Choice("Go", lambda: app.navigator.open_referee(self._referee_seat()), ("return",))
        title = "Take this battle to the referee's table?"
        text = "The referee sees every side's secrets, gives every order, and can take back rolls."
        app.open_dialog(Message(title, text, [STAY, go]))

    def _referee_seat(self) -> RefereeSeat:
        return RefereeSeat.taking_over(self.host)

    def restart(self) -> None:
        """Offer to begin again: from the scenario's file if it is known, so that edits to it count."""
        host, scenario = self.host, self.host.battle.scenario
        begin: Callable[[], Host]
        if scenario.file is None:
            begin, words = partial(Host.begin, scenario, host.players), "It begins again as it first stood."
        else:
            options = BattleOptions(read_scenario(scenario.file))
            options.carry_over([host.players[side] for side in scenario.setup.side_ids], host.switched)
            words = f"It begins again from {scenario.file.name} and its map as they are now."
            begin, scenario = options.begin, options.scenario
        again = Choice("Restart", lambda: self._app.navigator.play(begin()), ("return",))
        text = "\n\n".join((f"{words} {self._what_is_kept}", *scenario.warnings))
        self._app.open_dialog(Message("Restart the battle?", text, [KEEP_PLAYING, again]))

    def report_choices(self) -> list[Choice]:
        """Return the ways to fight the same battle again, with new dice, or another with its survivors."""
        players = self.host.players
        *others, last = players.values()
        swapped = dict(zip(players, (last, *others), strict=True))
        choices = [Choice("Rematch", partial(self._fight_again, players))]
        if swapped != players:
            choices.append(Choice("Swap sides", partial(self._fight_again, swapped)))
        return [*choices, survivors_choice(self._app, lambda: self.host.battle)]

    def _fight_again(self, players: dict[str, str]) -> None:
        host = Host.begin(self.host.battle.scenario, players)
        host.switched = self.host.switched
        self._app.navigator.play(host)

    def record_result(self) -> None:
        """Remember a win over the computer, for the menu to mark."""
        battle, players = self.host.battle, self.host.players
        setup, winners = battle.setup, battle.state.result.winners if battle.state.result else ()
        beaten = sorted({who for side, who in players.items() if side not in winners})
        if HUMAN in beaten:
            return
        for side in (side for side in winners if players[side] == HUMAN):
            try:
                record_win(Win(setup.rules.name, setup.title, setup.name_of(side), " and ".join(beaten)))
            except BadInput as error:
                self._app.show_toast(f"This win will not be remembered. {error}")
