"""A computer player that takes a remote seat."""

import secrets
import time
from typing import Any

from game.ai.players import decide, why_cannot_play
from game.engine.decisions import Refusal
from game.engine.state import Command, Result
from game.engine.view import View
from game.errors import BadInput
from game.files.base.soundness import SLIPS
from game.hosting.network.client import RemoteConnection
from game.hosting.seat import Seat
from game.plugin.ruleset import rules_of

_PAUSE = 0.015  # seconds between decisions, which keeps it within the server's limit on messages
_MOST_REFUSALS = 20  # running. One is no fault: the referee or a fellow commander may have changed something
PATIENCE = 600  # seconds without a server


def play_seat(connection: RemoteConnection, who: str, seed: int | None = None) -> tuple[Seat, Result]:
    """Play to the end of the battle. Raises BadInput. `seed` is for its own choices, and not the dice."""
    seat, seed = Seat(connection), secrets.randbelow(10**9) if seed is None else seed
    if connection.seat.side not in seat.setup.side_ids:
        raise BadInput("A bot needs a player's link. This one is the referee's, or for watching.")
    if why := why_cannot_play(who, rules_of(seat.setup)):
        raise BadInput(why)
    refusals = 0
    while (result := seat.view.state.result) is None:
        _await_line(connection)
        try:
            seat.catch_up()
            seat.take_updates()
            connection.take_notices()
            if not seat.is_waiting and seat.view.step is not None:
                seat.submit(*commands_for(seat.view, who, seed))
                refusals = 0
                time.sleep(_PAUSE)
            elif seat.view.state.result is None:
                connection.wait(1)
        except Refusal as refusal:
            if (refusals := refusals + 1) > _MOST_REFUSALS:
                raise BadInput(f'The table keeps refusing the "{who}" player: {refusal}') from None
    return seat, result


def commands_for(view: View[Any, Any], who: str, seed: int) -> list[Command]:
    """Return a computer player's commands. Raises BadInput if the view is one that play could not reach."""
    try:
        return decide(who, view, seed)
    except SLIPS as error:
        raise BadInput(
            f'The "{who}" player cannot go on from what the server has sent: {error!r}.'
        ) from error


def _await_line(connection: RemoteConnection) -> None:
    """Wait until the connection is up. Raises BadInput if it has ended, or stays down."""
    deadline = time.monotonic() + PATIENCE
    while connection.outage and not connection.ended and time.monotonic() < deadline:
        connection.wait(1)
    if why := connection.ended or connection.outage:
        raise BadInput(why)
