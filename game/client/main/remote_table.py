"""Opening the right screen for a seat at a table on a network."""

from contextlib import ExitStack
from functools import partial

from game.client.screens.referee.remote_campaign_screen import RemoteRefereeCampaignScreen
from game.client.screens.referee.remote_screen import RemoteRefereeScreen
from game.client.screens.remote.camp_screen import RemoteCampaignScreen
from game.client.screens.remote.camp_seat import RemoteCampaignSeat
from game.client.screens.remote.screen import RemoteBattleScreen
from game.client.screens.remote.visit import Visit
from game.client.shell.app import App
from game.client.ui.screen import Screen
from game.hosting.network.client import RemoteConnection
from game.hosting.network.inspector import damage_in_words
from game.hosting.network.own_table import OwnTable
from game.hosting.network.protocol import REFEREE_SEAT


def table_screen(app: App, connection: RemoteConnection, own: OwnTable | None = None) -> Screen:
    """Begin a visit, and return its screen. The window closes the connection and `own` when it leaves."""
    with ExitStack() as on_failure, damage_in_words():
        if own:
            on_failure.callback(own.stop)
        on_failure.callback(connection.close)
        visit = Visit(app, connection, own, partial(_screen_for, app))
        screen = _screen_for(app, visit)
        on_failure.pop_all()
    app.end_visit()
    app.visit = visit
    return screen


def _screen_for(app: App, visit: Visit) -> Screen:
    is_referee = visit.connection.seat == REFEREE_SEAT
    if camp := visit.connection.camp():
        kind = RemoteRefereeCampaignScreen if is_referee else RemoteCampaignScreen
        return kind(app, RemoteCampaignSeat(visit, camp))
    return (RemoteRefereeScreen if is_referee else RemoteBattleScreen)(app, visit)


def sit_at(app: App, connection: RemoteConnection, own: OwnTable | None = None) -> None:
    """Show a seat's screen and, to whoever serves the table, its links."""
    app.show(table_screen(app, connection, own))
    if own and isinstance(app.visit, Visit):
        app.visit.show_seats()
        if own.art_warning:
            app.show_toast(own.art_warning)
