"""Damaged messages, in both directions: `python -m tests.soak.fuzz [FIRST_SEED] [COUNT] [--window]`.

The messages are recorded from tables in this process, and no socket is opened. A client must take a message
or end in BadInput. A table must carry out a request or refuse it.
"""

import json
import os
import signal
import tempfile
import traceback
from argparse import ArgumentParser
from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import msgspec

from game.ai.players import decide
from game.client.main.remote_table import table_screen
from game.client.map.art import BoardArt
from game.engine.commands import every_option
from game.engine.history import log_lines
from game.engine.state import REFEREE, Command
from game.errors import BadInput
from game.files.saves.format import read_save
from game.hosting.messages import AskReplay, AskSummary, CaughtUp, HandOver, Refused, Submit, Undo
from game.hosting.network import protocol
from game.hosting.network import referee_messages as rulings
from game.hosting.network.bot import commands_for
from game.hosting.network.guest_line import ask_in
from game.hosting.network.inspector import Inspector, damage_in_words, welcome_in
from game.hosting.network.parcels import map_parcel
from game.hosting.network.protocol import REFEREE_SEAT, WATCHER, Ask, News
from game.hosting.network.referee_desk import moment_of
from game.hosting.network.replica import Replica
from game.hosting.seat import Seat
from game.plugin.registry import rule_set_names
from tests.client.driver import Driver
from tests.files.spoiling import damage_data, leaves
from tests.hosting.network.tables import BLUE, ask, lay
from tests.hosting.network.test_art import own_scenario
from tests.soak.stories import random_story

MOST_SECONDS = 30  # for one seed
FAR = 0, 1, -1, 2, 7, 101, 10**4, 2**31, -(2**31), 2**63 - 1, -(2**63), 10**30
WORDS = "", " ", "cancel", "commit", "?", "../..", "\0", "\x1b[2J", "{0}%s", "連隊", REFEREE, "x" * 5000


def damaged(message, chance):
    """Mostly one value changed or lost; otherwise a byte changed, or the end cut off."""
    how, start = chance.random(), chance.randrange(len(message))
    if how < 0.05:
        return message[:start]
    if how < 0.1:
        return message[:start] + bytes([chance.randrange(256)]) + message[start + 1 :]
    damage_data(data := json.loads(message), chance)
    return json.dumps(data).encode()


def story_table(folder, seed):
    names = rule_set_names()
    return lay(folder, random_story(names[seed % len(names)], seed, fog=seed % 3 > 0, rounds=2), seed)


# To a client


@cache
def recording(seed):
    """Every message that one seat is sent in a whole battle."""
    with tempfile.TemporaryDirectory() as folder, closing((table := story_table(Path(folder), seed)).files):
        battle, guests = (
            table.host.battle,
            {one.seat.side: table.join(one.seat) for one in table.record.seats},
        )
        listener = guests[[BLUE, BLUE, REFEREE_SEAT, WATCHER][seed % 4].side]
        sent = [table.news(listener)]
        for request in (protocol.Say("Good luck"), protocol.Ping((1, 1)), Undo()):
            ask(table, listener, request)
        while sides := battle.sides_to_act:
            table.host.submit(sides[0], *decide("random", battle.view(sides[0]), seed))
            sent.append(table.news(listener))
        for request in (AskReplay(), AskSummary()):
            ask(table, listener, request)
            sent.append(table.news(listener))
    return [message for message in sent if message]


class Playback:
    """A connection that gives a seat recorded messages, checked as a RemoteConnection checks them."""

    is_waiting, ended, outage, map_file, link = False, None, None, None, "ws://nowhere.invalid:1/a"
    stage, has_moved_on = None, False

    def __init__(self, first, *later):
        welcome = welcome_in(first)
        inspector, self.seat, self.greeting = Inspector(welcome, None), welcome.seat, lambda: welcome.setup
        self.replies, self.chat, self._notices, self.lobby = [], [], [], None
        self._replica_updates = []
        self._take(welcome.news, inspector)
        for message in later:
            with damage_in_words():
                news = msgspec.json.decode(message, type=News)
            self._take(news, inspector)

    def _take(self, news, inspector):
        self.replies += [reply for reply in inspector.replies_in(news) if not isinstance(reply, Refused)]
        self.chat += [notice for notice in news.notices if isinstance(notice, protocol.Said)]
        self._notices += news.notices
        self.lobby = news.lobby or self.lobby
        self._replica_updates += [news.replica] if news.replica else []

    def take_seat(self):
        return Seat(self)

    def camp(self):
        return None

    def receive(self):
        replies, self.replies = self.replies, []
        return replies

    def take_notices(self):
        notices, self._notices = self._notices, []
        return notices

    def take_replica_updates(self):
        updates, self._replica_updates = self._replica_updates, []
        return updates

    def send(self, request):
        pass

    def close(self, why=None):
        pass


def show(connection):
    """Play it all in the window, and point at each unit."""
    driver = Driver(lambda app: table_screen(app, connection), (960, 540))
    if driver.app.dialogs:
        driver.key("escape")
    for unit in driver.view.units.values():
        if unit.at:
            driver.point(driver.at(unit.at))
            driver.click(driver.at(unit.at))


def to_client(seed, tables=5, window=False):
    chance = Random(seed)
    sent = recording(seed % tables)
    *whole, last = sent[: chance.choice([1, chance.randint(1, len(sent)), chance.randint(1, len(sent))])]
    messages = *whole, damaged(last, chance)
    try:
        seat = Seat(connection := Playback(*messages))
        if connection.seat == REFEREE_SEAT:
            Replica(seat.setup, connection.take_replica_updates())
        if window:
            show(Playback(*messages))
        if seat.view.step:
            commands_for(seat.view, chance.choice(["random", "normal"]), seed)
    except BadInput:
        return "ended in words"
    updates = [*seat.recording.updates, *seat.take_updates()]
    list(log_lines([update.event for update in updates], seat.view.side))
    view, shown = seat.view, seat.setup.rules.presentation
    for unit in view.units.values():
        shown.counter(view, unit), shown.card(view, unit)
    list(every_option(view))
    return "taken"


@cache
def recorded_art():
    with tempfile.TemporaryDirectory() as folder:
        setup = own_scenario(Path(folder) / "host").setup
        return setup, map_parcel(setup).content


def to_art(seed, folder):
    chance, (setup, content) = Random(seed), recorded_art()
    data = msgspec.msgpack.decode(content)
    (*path, key), old = chance.choice(list(leaves(data)))
    holder = data
    for step in path:
        holder = holder[step]
    odd = (
        [old[: len(old) // 2], b"<svg/>"]
        if isinstance(old, bytes)
        else [*FAR[:-1], 0.5, 1e8, float("nan"), None, []]
    )
    holder[key] = chance.choice(odd)
    (folder / "map.art").write_bytes(msgspec.msgpack.encode(data))
    art = BoardArt(replace(setup, map_file=folder / "map.art"))
    art.sketch()
    return "stood in for" if art.warning else "taken"


# To a table


def absurd_command(view, chance):
    """A well-typed command, made from one that is on offer if any is."""
    options = list(every_option(view))
    option = chance.choice(options) if options else None
    command = next(option.commands(), option.command()) if option else Command("move")
    names = [*view.units, *WORDS, *(order.slot for order in view.draft)]
    cell = chance.choice(
        [view.setup.board.random_cell(chance), (chance.choice(FAR), chance.choice(FAR)), None]
    )
    odd = {name: chance.choice(names) for name in ("verb", "unit", "choice", "target", "slot")}
    odd |= {"number": chance.choice([*FAR, None]), "path": ((chance.choice(FAR), 0),)}
    changes = dict(chance.sample(list(odd.items()), chance.randint(0, 2)))
    return msgspec.structs.replace(command, **changes, **({"cell": cell} if chance.random() < 0.6 else {}))


def any_ruling(battle, chance):
    setup, moment, side = battle.setup, moment_of(battle), chance.choice([*battle.sides_to_act, REFEREE])
    some = chance.sample(battle.journal, min(2, len(battle.journal)))
    events, command = msgspec.Raw(msgspec.json.encode(some)), absurd_command(battle.view(side), chance)
    return chance.choice(
        [
            rulings.Edit(moment, events),
            rulings.Edit(moment, events, battle.state.agenda[-1:], {side: (command,)}),
            rulings.Annotate(events),
            rulings.ChangeStory(moment, setup.sides, setup.script, "changes the story"),
            rulings.ChangeTerms(chance.choice(WORDS), "", chance.randint(1, 5), chance.random() < 0.5, None),
            rulings.ChangeTables(msgspec.to_builtins(setup.tables), "a table"),
            rulings.Order(moment, side, (command,)),
            rulings.ThrowRealDice((chance.choice([side, *WORDS]),)),
            rulings.FinishRoll(moment, (chance.choice(FAR),)),
            rulings.PlayOnFrom(chance.randrange(len(battle.journal) + 2)),
            rulings.UndoRuling(),
            rulings.RedoRuling(),
        ]
    )


def any_request(table, view, chance):
    if view.side == REFEREE and chance.random() < 0.8:
        return any_ruling(table.host.battle, chance)
    seat = chance.choice([*(one.seat for one in table.record.seats), protocol.SeatId(chance.choice(WORDS))])
    if chance.random() < 0.75:
        return Submit(tuple(absurd_command(view, chance) for _ in range(chance.choice([0, 1, 1, 1, 3]))))
    return chance.choice(
        [
            *(Undo(), HandOver(), CaughtUp(), AskSummary(), protocol.AskSave()),
            AskReplay(chance.choice([*WORDS, "blue", None])),
            protocol.Say(chance.choice(WORDS), to_team=True),
            protocol.Ping((chance.choice(FAR), 1)),
            protocol.SetPlayer(seat, chance.choice([*WORDS, "human", None])),
            protocol.ReplaceLink(protocol.SeatId(chance.choice(WORDS))),
        ]
    )


def to_table(seed, folder, requests=200):
    chance, outcomes = Random(seed), Counter()
    with closing((table := story_table(folder, seed)).files):
        table.write()
        guests = {one.seat.side: table.join(one.seat) for one in table.record.seats}
        for number in range(requests):
            battle = table.host.battle
            side = chance.choice([*battle.sides_to_act * 8, *guests, *([REFEREE] * 6 if seed % 2 else [])])
            guest, view = guests[side], battle.view(side)
            message = msgspec.json.encode(Ask(f"fuzz {number}", 1, 0, any_request(table, view, chance)))
            if (sent := ask_in(damaged(message, chance) if chance.random() < 0.3 else message)) is None:
                outcomes["turned away"] += 1
                continue
            if download := table.answer(guest, sent):
                guest.take_download(download())
            outcomes["refused" if b'"is":"refused"' in (table.news(guest) or b"") else "carried out"] += 1
            battle = table.host.battle  # a ruling makes another
            if chance.random() < 0.15 and side in battle.sides_to_act:  # on to later decisions
                table.host.submit(side, *decide("random", battle.view(side), seed))
        assert read_save(table.files.save_path).battle.state == table.host.battle.state
    return outcomes


def give_up(*_):
    raise TimeoutError(f"It has taken {MOST_SECONDS} seconds")


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("first", type=int, nargs="?", default=0)
    parser.add_argument("count", type=int, nargs="?", default=10_000)
    parser.add_argument("--window", action="store_true", help="also show what a client has taken")
    args, total = parser.parse_args(), Counter()
    signal.signal(signal.SIGALRM, give_up)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(DEFILADE_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        for seed in range(args.first, args.first + args.count):
            signal.alarm(MOST_SECONDS)
            try:
                total[f"to a client, {to_client(seed, 20, args.window)}"] += 1
                if seed % 10 == 0:
                    total[f"art, {to_art(seed // 10, Path(home))}"] += 1
                if seed % 100 == 0:
                    total.update(
                        {f"to a table, {how}": n for how, n in to_table(seed // 100, Path(home)).items()}
                    )
            except Exception:
                total["failures"] += 1
                print(f"Seed {seed}: {traceback.format_exc(-8)}", flush=True)
    signal.alarm(0)
    print(*(f"{count:,} {name}" for name, count in sorted(total.items())), sep="\n")
    raise SystemExit(bool(total["failures"]))
