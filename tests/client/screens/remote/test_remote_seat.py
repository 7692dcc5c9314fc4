"""A seat at a table on a network, as its player meets it."""

import dataclasses
import threading
from contextlib import contextmanager

import pygame
import pytest

from game.ai.players import decide
from game.cli import main
from game.client.shell.app import App
from game.client.ui.canvas import Canvas
from game.engine.commands import COMMIT, RESIGN
from game.engine.state import PUBLIC
from game.files.locate import recent_saves
from game.files.saves.format import read_save
from game.hosting.network.protocol import REFEREE_SEAT, WATCHER, Ping, Pinged, Said, Say, WholeBattle
from game.hosting.network.recent_tables import recent_tables
from game.hosting.network.resume import resume_table
from tests.client.screens.remote.guests import seated
from tests.hosting.network.tables import BLUE, RED, duel, joined, lay, serving, until
from tests.kit import scenario, unit


@pytest.fixture
def table(tmp_path):
    return lay(tmp_path / "tables")


@pytest.fixture
def server(table):
    with serving(table) as server:
        yield server


@pytest.fixture
def blue(server, table):
    with seated(server.link(table, BLUE)) as guest:
        yield guest


@pytest.fixture
def red(server, table):
    with joined(server.link(table, RED)) as (seat, connection):
        yield seat, connection


@contextmanager
def held_up(server, table):
    """Keep a table from answering, as a slow line would."""
    go_on, is_held = threading.Event(), threading.Event()
    server.change(table, lambda: (is_held.set(), go_on.wait(30)))
    is_held.wait(30)
    try:
        yield
    finally:
        go_on.set()


def drafted(guest):
    return [order.cell for order in guest.view.draft]


def first_order(guest):
    return decide("normal", guest.view, 0)[0]


def test_the_title_and_a_sound_say_when_it_is_your_turn(blue, red):
    heard = []
    blue.app.speaker.play = heard.append
    assert blue.title.startswith("Your turn")
    blue.give(COMMIT)
    blue.until(lambda: blue.prompt.title == "Waiting for Red")
    assert "Your turn" not in blue.title and "Commit" not in blue.labels
    blue.press("Help")  # behind which the table is still followed
    red[0].submit(COMMIT)
    blue.until(lambda: blue.title.startswith("Your turn"))
    assert heard == ["turn"]


def test_the_join_command_opens_the_seat_in_a_window(server, table, monkeypatch):
    shown = []
    monkeypatch.setattr(App, "run", lambda app: shown.append(app.screen.seat.view.side))
    monkeypatch.setattr(pygame.display, "quit", lambda: None)  # other tests go on with it
    assert main(["join", server.link(table, RED)]) == 0
    assert shown == ["red"]
    until(lambda: not table.guests)


def test_an_idle_seat_draws_nothing_until_news_wakes_it(blue, red):
    blue.until(lambda: blue.screen.visit.connection.lobby.seats[1].present)
    blue.app.surface.fill("black")
    blank = blue.pixels()
    assert not blue.frame(1) and blue.pixels() == blank
    red[0].submit(COMMIT)  # which changes only the lobby
    blue.until(lambda: blue.pixels() != blank)


def test_nothing_is_decided_until_a_slow_table_has_answered(server, table, blue):
    order = first_order(blue)
    with held_up(server, table):
        blue.give(order)
        assert blue.prompt.title == "Sending…" and not {"Commit", "Undo"} & set(blue.labels)
    blue.until(lambda: blue.screen.deciding)
    assert drafted(blue) == [order.cell]
    blue.press("Undo")
    blue.until(lambda: blue.screen.deciding and not blue.view.draft)


def test_orders_look_the_same_while_the_other_side_decides(blue, red):
    blue.give(first_order(blue))
    blue.until(lambda: blue.screen.deciding)

    def picture():
        surface = pygame.Surface(blue.app.surface.size)
        for over_counters in (False, True):
            blue.screen.orders.draw_given_orders(Canvas(surface), over_counters)
        return pygame.image.tobytes(surface, "RGB")

    while_deciding = picture()
    blue.give(COMMIT)
    blue.until(lambda: blue.screen.seat.view.step is None)
    assert any(while_deciding)
    assert picture() == while_deciding


def test_a_late_refusal_is_shown(server, table, blue):
    order = first_order(blue)
    with held_up(server, table):
        table.record.seats[0].computer = "easy"
        blue.give(order)
    until(lambda: not blue.screen.visit.connection.is_waiting)
    blue.frame()
    assert blue.app.toast == "The computer is playing this seat."


def test_the_draft_outlives_the_server(table):
    with serving(table) as server, seated(server.link(table, BLUE)) as blue:
        blue.give(order := first_order(blue))
        blue.until(lambda: blue.view.draft)
        server.stop()
        blue.until(lambda: blue.screen.visit.trouble)
        assert "line to the table is down" in blue.screen.visit.trouble and drafted(blue) == [order.cell]
        with serving(resume_table(table.files.record_path), port=server.address.port):
            blue.until(lambda: not blue.screen.visit.trouble)
            assert blue.screen.deciding and drafted(blue) == [order.cell]


def test_a_changed_set_up_is_shown(server, table, blue):
    def retitle():
        battle = table.host.battle
        setup = dataclasses.replace(battle.setup, title="Another\0 day")
        made = dataclasses.replace(battle.scenario, setup=setup)
        table.host.battle = type(battle)(made, battle.state, battle.journal)

    blue.key("+")
    zoom = blue.screen.map.camera.zoom
    server.change(table, retitle).result()
    blue.until(lambda: "Another day" in blue.title)
    assert blue.screen.map.map_view.art.setup.title == "Another\0 day"
    assert blue.screen.map.camera.zoom == zoom
    blue.key("0")
    blue.give(first_order(blue))
    blue.until(lambda: blue.view.draft)


def test_a_seat_that_has_ended_says_why(server, table, blue):
    server.change(table, table.replace_link, BLUE).result()
    blue.until(lambda: blue.dialog == "You are no longer at the table")
    assert "has been replaced" in blue.app.front.text
    blue.press("See the map")
    assert "Commit" not in blue.labels and "Your turn" not in blue.title


def test_chat_is_typed_and_never_gives_orders(blue, red):
    blue.press("Chat")
    blue.type("<b>hello</b> {0}")
    blue.key("return")
    blue.key("return")
    assert until(lambda: red[1].chat) == [Said(BLUE, "<b>hello</b> {0}", False)]
    assert blue.screen.deciding
    blue.type("x" * 501)
    blue.key("return", settle=False)
    assert "500 letters" in blue.app.toast
    blue.key("escape")
    red[1].send(Say("Good luck"))
    red[1].send(Ping((5, 3)))
    blue.until(lambda: isinstance(blue.screen.visit.latest, Pinged))
    assert blue.screen.bar.chat.has_unread
    blue.press("Chat")
    assert not blue.screen.bar.chat.has_unread


def test_pings_go_both_ways_and_give_no_order(blue, red):
    blue.select("a")
    blue.press("Ping")
    blue.click_on((2, 1))
    assert until(red[1].take_notices) == [Pinged(BLUE, (2, 1), False)]
    assert not blue.view.draft
    red[1].send(Ping((5, 3)))
    blue.until(lambda: blue.screen.visit.latest == Pinged(RED, (5, 3), False))
    assert not blue.screen.visit.pings  # it has faded
    before = blue.pixels()
    blue.screen.visit.show_ping(blue.screen.visit.latest)
    blue.frame()
    assert blue.pixels() != before


def test_commanders_can_keep_their_chat_to_the_team(tmp_path):
    units = [unit("a", "blue", (1, 1), commander="Ash"), unit("b", "blue", (1, 3), commander="Bo")]
    table = lay(tmp_path, scenario("honor", [*units, unit("x", "red", (9, 4))]))
    ash, bo = (one.seat for one in table.record.player_seats[:2])
    with (
        serving(table) as server,
        seated(server.link(table, ash)) as guest,
        joined(server.link(table, bo)) as (_, mate),
    ):
        guest.press("To all")
        guest.press("Chat")
        guest.type("Go left")
        guest.press("Send")
        assert until(lambda: mate.chat) == [Said(ash, "Go left", True, ("blue",))]
        guest.press("Ready")
        guest.until(lambda: guest.prompt.title == "Waiting for Bo (Blue) and Red")


def test_only_controls_that_make_sense_are_shown(blue):
    assert not {"Save", "Links", "To all"} & set(blue.labels)
    blue.press("Menu")
    assert not {"Restart…", "Referee's table…", "Save as…"} & set(blue.labels)
    blue.press("Who is here…")
    assert blue.labels == ["To the battle"]


def test_a_watcher_sees_only_what_all_know(tmp_path):
    units = [unit("a", "blue", (1, 1)), unit("x", "red", (9, 4))]
    made = scenario("honor", units)
    made = dataclasses.replace(made, setup=dataclasses.replace(made.setup, fog=True))
    table = lay(tmp_path, made)
    with serving(table) as server, seated(server.link(table, WATCHER)) as watcher:
        assert watcher.view.state == table.host.battle.view(PUBLIC).state
        assert watcher.prompt.title == "Waiting for Blue and Red" and "Hint" not in watcher.labels
        for key in ("v", "c", "x", "g", "u", "f2", "escape", "f10"):
            watcher.key(key)
        assert "Resign…" not in watcher.labels
        watcher.press("Replay so far")
        watcher.until(lambda: "Timeline" in watcher.labels)


def test_the_referee_keeps_the_seats(server, table, red):
    with seated(server.link(table, REFEREE_SEAT)) as referee:
        referee.press("Links")
        referee.press("New link for red")
        referee.press("Replace")
        until(lambda: red[1].ended)
        referee.until(lambda: not referee.app.visit.connection.is_waiting)
        referee.press("Copy red")
        assert pygame.scrap.get_text() == server.link(table, RED) != red[1].link
        referee.press("Player of red")
        referee.press("Computer (easy)")
        until(lambda: table.host.players["red"] == "easy")


def test_a_referee_who_replaces_their_own_link_comes_back_by_the_new_one(server, table):
    with seated(old := server.link(table, REFEREE_SEAT)) as referee:
        for label in ("Links", f"New link for {REFEREE_SEAT}", "Replace"):
            referee.press(label)
        referee.until(lambda: recent_tables()[0].link != old)
        assert (
            referee.app.visit.connection.link == recent_tables()[0].link == server.link(table, REFEREE_SEAT)
        )
        server.change(table, table.replace_link, REFEREE_SEAT).result()  # as its host would
        until(lambda: referee.app.visit.connection.ended)


def test_sealed_orders_stay_on_the_map_while_the_others_decide(blue):
    blue.give(order := first_order(blue))
    blue.give(COMMIT)
    blue.until(lambda: blue.prompt.title == "Waiting for Red")
    spot, ground = (blue.app.surface.get_at(blue.at(cell) + (0, 14)) for cell in (order.cell, (7, 0)))
    assert spot.b - spot.r > ground.b - ground.r + 30  # a blue ghost stands there


def test_a_finished_battle_has_its_report_replay_and_save(tmp_path, home):
    made = duel()
    made = dataclasses.replace(made, setup=dataclasses.replace(made.setup, title="../../up"))
    table = lay(tmp_path / "tables", made)
    with serving(table) as server, seated(server.link(table, BLUE)) as blue:
        server.change(table, table.host.submit, "red", RESIGN).result()
        blue.until(lambda: blue.dialog == "Victory for Blue")
        blue.press("Save the battle…")
        blue.until(lambda: blue.dialog == "Save the whole battle")
        blue.key("return")
        (path,) = recent_saves()
        assert path.parent == home / "saves" and read_save(path).battle.journal == table.host.battle.journal
        blue.press("Menu")
        blue.press("Replay")
        blue.until(lambda: "View…" in blue.labels)
        blue.press("View…")
        with held_up(server, table):
            blue.press("As Red saw it")
        blue.until(lambda: blue.view.side == "red")
        blue.press("Back")
        blue.press("Menu")
        blue.press("Main menu")
        until(lambda: not table.guests)
        assert blue.title == "Defilade"


def test_the_survivors_of_a_tables_battle_can_be_taken_on(server, table, blue):
    server.change(table, table.host.submit, "red", RESIGN).result()
    blue.until(lambda: "Next battle with these survivors" in blue.labels)
    blue.press("Next battle with these survivors")
    blue.until(lambda: "First battle" in blue.labels)
    blue.press("First battle")
    names = {unit.name for unit in blue.screen.editor.position.units.values()}
    assert names == {unit.name for unit in table.host.battle.state.units.values()}


def test_a_damaged_save_from_the_server_is_not_written(server, table, blue, monkeypatch):
    monkeypatch.setattr("game.hosting.network.downloads.WholeBattle", lambda save: WholeBattle(save[:-99]))
    server.change(table, table.host.submit, "red", RESIGN).result()
    blue.until(lambda: "Save the battle…" in blue.labels)
    blue.press("Save the battle…")
    blue.until(lambda: blue.dialog == "That did not work")
    assert "cannot be used" in blue.app.front.text and not recent_saves()


def test_a_position_that_the_window_cannot_show_ends_the_visit_in_words(blue, monkeypatch):
    connection = blue.screen.visit.connection
    monkeypatch.setattr(blue.screen, "update", lambda _: {}["ghost"])
    blue.app.frame_or_leave_table([], 0)
    assert blue.dialog == "You are no longer at the table" and connection.ended
    assert not blue.screen.at_table
