"""A computer player that takes a remote seat."""

import time
from typing import Any, NamedTuple

from game.ai.players import decide, why_cannot_play
from game.campaign.computer import MOST_CHOICES, any_battle, best_buy
from game.campaign.view import CampaignView
from game.engine.decisions import Refusal
from game.engine.state import Command
from game.engine.view import View
from game.engine.wording import joined
from game.errors import SLIPS, BadInput
from game.hosting.campaign_seat import Choose, PickBattle, Ready
from game.hosting.messages import Submit
from game.hosting.network.camp_messages import GoOn
from game.hosting.network.client import RemoteConnection
from game.hosting.network.protocol import TableRequest
from game.hosting.seat import Seat
from game.plugin.ruleset import rules_of
from game.rulekit.condition_text import sides_text
from game.simulate.run import seed_or_random

_PAUSE = 0.015  # seconds between decisions, which keeps it within the server's limit on messages
_MOST_REFUSALS = 20  # in a row. One is no fault: the referee or another commander may have changed something
PATIENCE = 600  # seconds without a server


class Ending(NamedTuple):
    """How a battle ended, or the last of a campaign."""

    winners: tuple[str, ...]
    round: int
    reason: str
    outcome: str
    winners_text: str


def play_seat(connection: RemoteConnection, who: str, seed: int | None = None) -> Ending:
    """Play to the end of the battle or campaign. Raises BadInput. `seed` is for its choices, not the dice."""
    seat, seed = connection.take_seat(), seed_or_random(seed)
    if not connection.seat.is_player:
        raise BadInput("A bot needs a player's link. This one is the referee's, or for watching.")
    if why := why_cannot_play(who, rules_of(seat.setup)):
        raise BadInput(why)
    refusals, camp_player = 0, _InterludePlayer(seed)
    while (ending := _ending(connection, seat)) is None:
        _await_line(connection)
        try:
            if connection.has_moved_on:
                seat, camp_player = connection.take_seat(), _InterludePlayer(seed)
            seat.catch_up()
            seat.take_updates()
            connection.take_notices()
            camp = connection.camp()
            if seat.is_waiting or connection.has_moved_on:
                request = None
            elif camp:
                request = camp_player.next_request(connection, camp.view)
            else:
                request = _order(connection, seat, who, seed)
            if request:
                connection.send(request)
                seat.receive()
                refusals = 0
                time.sleep(_PAUSE)
            elif not (connection.has_moved_on or _ending(connection, seat)):
                connection.wait(1)
        except Refusal as refusal:
            if (refusals := refusals + 1) > _MOST_REFUSALS:
                raise BadInput(f'The table keeps refusing the "{who}" player: {refusal}') from None
    return ending


def _ending(connection: RemoteConnection, seat: Seat) -> Ending | None:
    if connection.stage is None and (result := seat.view.state.result):
        names = sides_text(seat.setup, result.winners) if result.winners else ""
        return Ending(result.winners, seat.view.round, result.reason, result.outcome, names)
    if (camp := connection.camp()) and camp.view.summary:
        last = camp.view.past[-1]
        names = joined(camp.view.side_names.get(side, side) for side in last.winners)
        return Ending(last.winners, last.rounds, last.reason, last.outcome, names)
    return None


def _order(connection: RemoteConnection, seat: Seat, who: str, seed: int) -> TableRequest | None:
    if seat.view.state.result:
        return None if connection.stage is None else GoOn()
    return None if seat.view.step is None else Submit(tuple(commands_for(seat.view, who, seed)))


class _InterludePlayer:
    """Makes the choices of one interlude, as the computer does at the table itself."""

    def __init__(self, seed: int) -> None:
        self._seed, self._choices, self._has_picked = seed, 0, False
        self._refused = set[str]()
        self._last: tuple[str, CampaignView] | None = None  # its last choice, and the view before it

    def next_request(self, connection: RemoteConnection, view: CampaignView) -> TableRequest | None:
        if not view.awaited:
            return None if view.summary else GoOn()
        if not connection.is_my_turn:
            return None
        if self._last and self._last[1].camp == view.camp:
            self._refused.add(self._last[0])
        if self._choices < MOST_CHOICES and (key := best_buy(view.options, self._refused)):
            self._choices, self._last = self._choices + 1, (key, view)
            return Choose(key)
        if view.side == view.own_side and len(view.offers) > 1 and not self._has_picked:
            self._has_picked = True
            return PickBattle(any_battle(view.offers, self._seed, len(view.past)).id)
        return Ready()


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
