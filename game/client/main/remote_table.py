"""Opening the right screen for a seat at a table on a network."""

from contextlib import ExitStack

from game.client.screens.referee.remote_screen import RemoteRefereeScreen
from game.client.screens.remote.screen import RemoteBattleScreen
from game.client.screens.remote.visit import Visit
from game.client.shell.app import App
from game.client.ui.screen import Screen
from game.hosting.network.client import RemoteConnection
from game.hosting.network.inspector import damage_in_words
from game.hosting.network.own_table import OwnTable
from game.hosting.network.protocol import REFEREE_SEAT
from game.hosting.seat import Seat


def table_screen(app: App, connection: RemoteConnection, own: OwnTable | None = None) -> Screen:
    """Begin a visit, and return its screen. The window closes the connection and `own` when it leaves."""
    with ExitStack() as on_failure, damage_in_words():
        if own:
            on_failure.callback(own.stop)
        on_failure.callback(connection.close)
        visit = Visit(app, connection, Seat(connection, connection.map_file), own)
        screen = (RemoteRefereeScreen if connection.seat == REFEREE_SEAT else RemoteBattleScreen)(app, visit)
        on_failure.pop_all()
    app.end_visit()
    app.visit = visit
    return screen


def sit_at(app: App, connection: RemoteConnection, own: OwnTable | None = None) -> None:
    """Show a seat's screen and, to whoever serves the table, its links."""
    app.show(table_screen(app, connection, own))
    if own and isinstance(app.visit, Visit):
        app.visit.show_seats()
        if own.art_warning:
            app.show_toast(own.art_warning)
