"""Hosting and joining a table from the menu."""

import os
import socket
from concurrent.futures import Future
from unittest.mock import Mock

import pygame
import pytest

from game.client.screens.menu import Menu
from game.files.locate import save_path
from game.files.saves.format import write_save
from game.hosting.host import Host
from game.hosting.network.protocol import WATCHER
from game.hosting.network.recent_tables import recent_tables
from tests.client.screens.remote.guests import window
from tests.hosting.network.tables import RED, duel, joined, lay, serving, until


@pytest.fixture
def menu():
    with window(Menu) as guest:
        yield guest


@pytest.fixture
def silent():
    """A socket of the test's own, which listens and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


def port_of(listener):
    return listener.getsockname()[1]


def open_table(menu):
    with socket.create_server(("127.0.0.1", 0)) as free:
        menu.fill("Port", str(port_of(free)))
    menu.press("Open the table")


def copied(menu, seat):
    menu.press(f"Copy {seat}")
    return pygame.scrap.get_text()


def join(menu, text):
    pygame.scrap.put_text(text)
    menu.key("ctrl+v")
    menu.press("Join")


def seats(menu):
    return {str(one.seat): one for one in menu.app.visit.connection.lobby.seats}


def test_a_host_sees_who_has_come_and_resumes_under_the_same_links(menu):
    title = menu.screen.list.chosen.scenario.setup.title
    menu.press("Host…")
    open_table(menu)
    assert menu.dialog == f"The table: {title}"
    link = copied(menu, "red")
    assert link.startswith("ws://127.0.0.1:") and not seats(menu)["red"].present
    with joined(link) as (_, red):
        menu.until(lambda: seats(menu)["red"].present)
        menu.post(pygame.QUIT)
        menu.settle()
        assert menu.dialog == "Stop the table?" and menu.app.running
        menu.press("Stay")
        while menu.dialog:
            menu.key("escape")
        menu.press("Links")
        assert copied(menu, "red") == link
        menu.key("escape")
        menu.press("Menu")
        menu.press("Main menu")
        menu.press("Stop the table")
        until(lambda: red.outage)
        for label in ("Host…", "Earlier tables…", f"0001 {title}", "Open the table"):
            menu.press(label)
        until(lambda: not red.outage)
        assert menu.app.visit.connection.seat.side == "blue" and copied(menu, "red") == link
    assert not recent_tables()


def test_a_save_is_hosted_with_the_computer_in_a_seat(menu):
    write_save(save_path("Mine"), Host.begin(duel(), {"blue": "human", "red": "hard"}, 3).saved)
    for label in ("Host…", "Save or file…", "Mine", "blue=computer", "Easy", "red=link"):
        menu.press(label)
    open_table(menu)
    assert menu.app.visit.connection.seat == WATCHER
    assert (seats(menu)["blue"].computer, seats(menu)["red"].computer) == ("easy", None)
    menu.press("Player of red")
    menu.press("Computer (normal)")
    menu.until(lambda: seats(menu)["red"].computer == "normal")


def test_opening_to_other_machines_is_a_choice_that_shows_the_address(menu, monkeypatch):
    monkeypatch.setattr("game.hosting.network.links.lan_address", lambda ipv6: "192.0.2.7")
    menu.press("Host…")
    dialog = menu.app.front
    assert dialog.plan.address.host == "127.0.0.1" and "Only this machine" in dialog.reach
    menu.press("Open the table to other machines")
    assert dialog.plan.address.host == "0.0.0.0" and "192.0.2.7:8642" in dialog.reach


def test_a_port_in_use_is_named_and_loses_no_choice(menu, silent, home):
    menu.press("Host…")
    menu.press("red=me")
    menu.fill("Port", str(port_of(silent)))
    menu.press("Open the table")
    assert f"Port {port_of(silent)} is in use" in menu.app.front.text
    menu.press("Close")
    open_table(menu)
    assert menu.app.visit.connection.seat == RED
    assert len(list(home.glob("tables/*.table"))) == 1


def test_a_joined_table_is_remembered_in_private(menu, tmp_path, home):
    table = lay(tmp_path / "tables")
    name = f"{table.host.battle.setup.title}, as Red"
    with serving(table) as server:
        menu.press("Join…")
        join(menu, f"Here is yours:\n<{server.link(table, RED)}>\n")
        menu.until(lambda: menu.app.visit)
        assert os.name == "nt" or (home / "joined.json").stat().st_mode & 0o077 == 0
        for label in ("Menu", "Main menu", "Join…", name):
            menu.press(label)
        menu.until(lambda: menu.app.visit)
        assert menu.view.side == "red"
        for label in ("Menu", "Main menu", "Join…", f"Forget {name}"):
            menu.press(label)
        assert name not in menu.labels and not recent_tables()


def test_no_link_a_wrong_link_and_a_dead_host_each_get_their_message(menu, tmp_path):
    menu.press("Join…")
    dialog, table = menu.app.front, lay(tmp_path)
    join(menu, "see you at eight")
    assert dialog.status.startswith("That is not a link")
    with serving(table) as server:
        join(menu, (link := server.link(table, RED))[:-1])
        menu.until(lambda: "has no seat with this link" in dialog.status)
    join(menu, link)
    menu.until(lambda: dialog.status.startswith("Nothing answers at 127.0.0.1"))


def test_connecting_does_not_hold_up_the_window(menu, silent):
    menu.press("Join…")
    menu.type(f"ws://127.0.0.1:{port_of(silent)}/abc")
    menu.key("return")
    assert menu.app.front.status.startswith("Connecting")
    menu.press("Cancel")
    assert "Start battle" in menu.labels


def test_joining_twice_by_one_link_makes_one_connection(menu, monkeypatch):
    connect = Mock(return_value=Future())
    monkeypatch.setattr("game.client.screens.menu.join_table.in_the_background", connect)
    menu.press("Join…")
    menu.type("ws://127.0.0.1:1/abc")
    for _ in range(2):
        menu.key("return")
    assert connect.call_count == 1


def test_a_damaged_list_of_tables_is_reported_and_left(menu, home):
    home.mkdir(exist_ok=True)
    (home / "joined.json").write_text("[")
    menu.press("Join…")
    assert "damaged" in menu.app.front.status and (home / "joined.json").read_text() == "["
