"""A table's seats: which there are, who plays each, and where each stands in a battle."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from game.ai.players import HUMAN, why_cannot_play
from game.campaign.state import Campaign
from game.engine.decisions import Refusal
from game.engine.position import Position
from game.engine.state import PUBLIC, REFEREE
from game.errors import BadInput
from game.hosting.commanders import commanders_of
from game.hosting.host import Host
from game.hosting.network.links import new_token
from game.hosting.network.protocol import REFEREE_SEAT, WATCHER, SeatId
from game.hosting.network.table_files import SeatRecord, TableRecord, damaged_record
from game.plugin.ruleset import RuleSet


def seats_of(position: Position[Any, Any]) -> list[SeatId]:
    """Return the players' seats: one for each commander, and one for each side that has none."""
    return _seats({side: commanders_of(position, side) for side in position.setup.side_ids})


def campaign_seats(campaign: Campaign) -> list[SeatId]:
    """Return the players' seats for all of a campaign's battles."""
    written = [entry for chapter in campaign.plan.chapters.values() for entry in chapter.battle.units]

    def commanders(side: str) -> list[str]:
        entries = [entry for entry in written if entry["side"] == side]
        entries += [one.entry for one in campaign.camp(side).army.units]
        return list(dict.fromkeys(str(entry["commander"]) for entry in entries if entry.get("commander")))

    return _seats({side: commanders(side) for side in campaign.plan.side_names})


def _seats(commanders: Mapping[str, list[str]]) -> list[SeatId]:
    return [SeatId(side, name or None) for side, names in commanders.items() for name in names or [""]]


def new_record(
    seats: Iterable[SeatId], players: Mapping[str, str], computers: Mapping[SeatId, str], origin: str
) -> TableRecord:
    """Return a record with new links. `players` are by side, and `computers` take single commands."""
    chosen = {seat: computers.get(seat, players[seat.side]) for seat in seats}
    chosen |= {REFEREE_SEAT: HUMAN, WATCHER: HUMAN}
    records = [SeatRecord(seat, new_token(), None if who == HUMAN else who) for seat, who in chosen.items()]
    return TableRecord(records, origin)


def check_record(
    record: TableRecord, side_ids: Collection[str], rules: RuleSet[Any, Any], path: Path
) -> None:
    """Raise BadInput if a record is not one that these sides can be served under."""
    seats, sides = [one.seat for one in record.seats], {*side_ids, REFEREE, PUBLIC}
    if {seat.side for seat in seats} != sides or not {line.by.side for line in record.chat} <= sides:
        raise damaged_record(path, "has other sides than its battle")
    if not len(seats) == len(set(seats)) == len({one.token for one in record.seats}):
        raise damaged_record(path, "has a seat or a link twice")
    for one in record.seats:
        if one.computer and (why := why_cannot_play(one.computer, rules)):
            raise BadInput(why, path)


def players_of(record: TableRecord) -> dict[str, str]:
    """Return who plays each side. It is the computer's only if one such player has all its commands."""
    players: dict[str, str] = {}
    for one in record.player_seats:
        who = one.computer or HUMAN
        players[one.seat.side] = who if players.get(one.seat.side, who) == who else HUMAN
    return players


def acting_commander(host: Host, seat: SeatId) -> str | None:
    """Return the commander that a seat acts as. Once no commander has a unit left, each acts for the side."""
    return (
        seat.commander if seat.commander and commanders_of(host.battle.view(seat.side), seat.side) else None
    )


def is_awaited(host: Host, seat: SeatId) -> bool:
    """Return whether the battle is waiting for a seat."""
    if host.battle.faces_needed:  # which the referee types in
        return seat.side == REFEREE
    if seat.side not in host.battle.sides_to_act:
        return False
    commander = acting_commander(host, seat)
    return commander is None or commander in host.deciders(seat.side)


def events_seen(host: Host, seat: SeatId) -> int:
    """Return how much of the journal a seat has been shown, or else its side before the table was laid."""
    return host.seen.get(str(seat), host.seen.get(seat.side, 0))


def unseated_commander(name: str) -> Refusal:
    """Return the refusal of a commander with no seat, whom the table would wait for in vain."""
    return Refusal(f"{name} has no seat at this table. Name one of the side's commanders.")
