"""`defilade serve`"""

import gc
import hashlib
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import wait
from contextlib import ExitStack
from pathlib import Path
from time import process_time
from typing import Any

from msgspec.structs import replace

from game.ai.players import HUMAN, player_names
from game.api.scenario import engine_scenario
from game.campaign.save import SavedCampaign
from game.cli.campaigns import campaign_in
from game.cli.inputs import check_no_seed, players_named, scenario_named
from game.cli.output import print_json
from game.cli.streams import print_lines, warn
from game.engine.position import Position
from game.errors import BadInput
from game.files.base.disk import read_bytes
from game.files.base.file_kind import CAMPAIGN_KINDS, kind_of
from game.files.locate import find
from game.files.saves.format import Players, read_save
from game.hosting.collector import collect_if_due, full_collections_put_off
from game.hosting.host import Host, new_battle
from game.hosting.network.battle_table import BattleTable
from game.hosting.network.campaign_table import CampaignTable
from game.hosting.network.limits import MOST_TABLES
from game.hosting.network.links import Address
from game.hosting.network.protocol import REFEREE_SEAT, WATCHER, SeatId
from game.hosting.network.resume import resume_table
from game.hosting.network.seats import campaign_seats, seats_of
from game.hosting.network.server import Server
from game.hosting.network.table import Table
from game.hosting.network.table_files import damaged_record, read_record, records_in, tables_folder
from game.hosting.processes import thinking_processes
from game.plugin.registry import rule_set
from game.plugin.ruleset import RuleSet, rules_of
from game.simulate.workers import cores

_FEWEST_THINKERS, _MOST_THINKERS = 2, 4
_THINKERS_NICENESS = 10
_IDLE = 0.01  # of a core


def run(args: Namespace) -> None:
    if args.key and not args.cert:
        raise BadInput("--key goes with --cert, which names the certificate.")
    with thinking_processes(min(max(cores() - 1, _FEWEST_THINKERS), _MOST_THINKERS), _THINKERS_NICENESS):
        _serve(args)


def _serve(args: Namespace) -> None:
    tables = []
    with ExitStack() as on_failure:
        for table in _tables(args):
            on_failure.callback(table.files.close)
            tables.append(table)
        _check_no_copies(tables)
        server = Server(tables, _address(args, tables))
        on_failure.pop_all()
    try:
        _favour_quick_answers()
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # to stop the workers too
        warn(table.art_warning for table in tables if table.art_warning)
        if args.json:
            print_json({"tables": [_links(server, table) for table in tables]})
        else:
            print_lines(*(line for table in tables for line in _described(server, table)), "Ctrl+C stops it.")
        _wait_for(server)
    finally:
        server.stop()


def _check_no_copies(tables: list[Table]) -> None:
    owners: dict[str, Table] = {}
    for table in tables:
        if any(owners.setdefault(one.token, table) is not table for one in table.record.seats):
            raise damaged_record(table.files.record_path, "is a copy of another's, with the same links")


def _favour_quick_answers() -> None:
    gc.freeze()  # a collection that went through every table would hold them all up
    gc.set_threshold(2000)
    sys.setswitchinterval(0.0002)  # how long a busy table can keep the others waiting, at each step


def _wait_for(server: Server) -> None:
    """Wait until a server stops, and collect garbage whenever it has been idle for a second."""
    with full_collections_put_off():
        worked = process_time()
        while not wait([server.running], 1).done:  # on Windows, an endless wait would ignore Ctrl+C
            if process_time() - worked < _IDLE:
                collect_if_due()
            worked = process_time()


def _tables(args: Namespace) -> Iterator[Table]:
    folder = args.save_dir or tables_folder()
    if len(args.files or records_in(folder)) > MOST_TABLES:
        raise BadInput(f"A server holds at most {MOST_TABLES} tables.")
    if not args.files:
        if args.player or args.seed is not None:
            raise BadInput("A resumed table keeps its players and its dice. Leave out --player and --seed.")
        if not records_in(folder):
            raise BadInput(
                "There is no table to resume here. Name a scenario, campaign or save to serve.", folder
            )
        yield from map(resume_table, records_in(folder))
        return
    # The same command, run again on the same folder, goes on with its own tables.
    earlier = {read_record(path).origin: path for path in records_in(folder)} if args.save_dir else {}
    for place, name in enumerate(args.files):
        choices = repr((args.files[:place].count(name), sorted(args.player), args.seed))
        origin = hashlib.sha256(read_bytes(find(name)) + choices.encode(errors="replace")).hexdigest()
        yield resume_table(earlier[origin]) if origin in earlier else _new_table(name, args, folder, origin)


def _new_table(name: str, args: Namespace, folder: Path, origin: str) -> Table:
    if (kind := kind_of(path := find(name))) in CAMPAIGN_KINDS:
        campaign, under_way = campaign_in(path, args.seed)
        players, computers = _players(args, campaign_seats(campaign), rule_set(campaign.plan.rules))
        return CampaignTable.open(
            SavedCampaign(replace(campaign, players=players), under_way), folder, computers, origin
        )
    if kind == "save":
        check_no_seed(args.seed, path)
        battle, saved = read_save(path)
    else:
        battle, saved = new_battle(engine_scenario(scenario_named(name)), args.seed), Players({})
    players, computers = _players(
        args, seats_of(Position(battle.setup, battle.state)), rules_of(battle.setup)
    )
    host = Host(battle, saved.reseated(players))
    return BattleTable.open(host, folder, computers, origin)


def _players(
    args: Namespace, seats: list[SeatId], rules: RuleSet[Any, Any]
) -> tuple[dict[str, str], dict[SeatId, str]]:
    """Return who plays each side, and the single commands that go to the computer."""
    commands = [seat for seat in seats if seat.commander]
    defaults = dict.fromkeys([*(seat.side for seat in seats), *map(str, commands)], HUMAN)
    named = players_named(args.player, defaults, [HUMAN, *player_names(rules)])
    computers = {seat: named[str(seat)] for seat in commands if named[str(seat)] != HUMAN}
    return {seat.side: named[seat.side] for seat in seats}, computers


def _address(args: Namespace, tables: list[Table]) -> Address:
    """Return where to listen. Resumed tables stay where they were, to keep their links, unless told."""
    before = next((table.record.address for table in reversed(tables) if table.record.address), None)
    address = before or Address()
    if args.host is not None:
        address = replace(address, host=args.host)
    if args.port or (args.port == 0 and before is None):
        address = replace(address, port=args.port)
    if args.cert:
        address = replace(address, cert=str(args.cert.resolve()), key=args.key and str(args.key.resolve()))
    return address


def _links(server: Server, table: Table) -> dict[str, Any]:
    return {
        "title": table.title,
        "seats": {
            str(one.seat): server.link(table, one.seat)
            for one in table.record.player_seats
            if not one.computer
        },
        "referee": server.link(table, REFEREE_SEAT),
        "watch": server.link(table, WATCHER),
    }


def _described(server: Server, table: Table) -> Iterator[str]:
    links = _links(server, table)
    rows = [
        (str(one.seat), links["seats"].get(str(one.seat), f"the computer ({one.computer})"))
        for one in table.record.player_seats
    ]
    rows += [("referee", links["referee"]), ("watch", links["watch"])]
    width = max(len(name) for name, _ in rows)
    yield f"{links['title']}, saved as it goes in {table.files.save_path}"
    yield from (f"  {name:{width}}  {link}" for name, link in rows)
