"""A table's chat and pings: who hears each, and which lines are kept."""

from collections.abc import Iterable

from game.engine.decisions import Refusal
from game.hosting.network.guest import Guest
from game.hosting.network.protocol import REFEREE_SEAT, Ping, Pinged, Said, Say, SeatId

_KEPT = 100  # lines to all, and as many for each team


def hears(seat: SeatId, line: Said) -> bool:
    return _is_among(seat, line.team if line.to_team else None)


def say(speaker: Guest, request: Say, guests: Iterable[Guest], kept: list[Said]) -> None:
    """Pass a line on, and add it to those that are kept. Raises Refusal."""
    team = _team_of(speaker, request)
    line = Said(speaker.seat, request.text, request.to_team, team or ())
    _pass_on(speaker, line, team, guests)
    if len(alike := [one for one in kept if one.team == line.team]) >= _KEPT:
        kept.remove(alike[0])
    kept.append(line)


def ping(speaker: Guest, request: Ping, guests: Iterable[Guest]) -> None:
    """Show a ping to those who have the same map. Raises Refusal."""
    if request.cell not in speaker.place.setup.board:
        raise Refusal("That is not on the map.")
    beside = (one for one in guests if one.place.stage == speaker.place.stage)
    _pass_on(speaker, Pinged(speaker.seat, request.cell, request.to_team), _team_of(speaker, request), beside)


def _team_of(speaker: Guest, request: Say | Ping) -> tuple[str, ...] | None:
    return speaker.place.setup.allies(speaker.seat.side) if request.to_team else None


def _is_among(seat: SeatId, team: tuple[str, ...] | None) -> bool:
    return team is None or seat == REFEREE_SEAT or seat.side in team


def _pass_on(
    speaker: Guest, line: Said | Pinged, team: tuple[str, ...] | None, guests: Iterable[Guest]
) -> None:
    if not speaker.chat.spend():
        raise Refusal("That is too much chat at once. Try again in a moment.")
    for guest in guests:
        if _is_among(guest.seat, team) and len(guest.notices) < 10 * _KEPT:
            guest.notices.append(line)
