"""A table with no sockets: what each guest may do, and the bytes that it is sent."""

import json
from itertools import count
from random import Random

import pytest

from game.ai.players import decide
from game.engine.commands import COMMIT, RESIGN
from game.engine.decisions import Refusal
from game.engine.history import log_lines
from game.engine.state import REFEREE, Command
from game.errors import BadInput
from game.files.locate import find
from game.files.saves.format import decode_save, read_save
from game.files.scenario.reader import read_scenario
from game.hosting.host import Host
from game.hosting.messages import AskReplay, Submit, Undo
from game.hosting.network.protocol import (
    REFEREE_SEAT,
    WATCHER,
    AskSave,
    Ping,
    ReplaceLink,
    Say,
    SeatId,
    SetPlayer,
)
from game.hosting.network.resume import resume_table
from game.plugin.registry import rule_set, rule_set_names
from tests.client.screens.battle.test_secrecy import RIDGE, wander
from tests.hosting.network.tables import BLUE, RED, ask, duel, lay
from tests.kit import random_scenario, scenario, unit
from tests.soak import fuzz, network

MOVE = Command("move", "a", cell=(2, 1))


def give(*commands):
    return Submit(commands)


def let_computers_play(table):
    while turn := table.computer_turn():
        table.submit_for_computer(turn, turn.think().result())


@pytest.mark.parametrize("rules", rule_set_names())
def test_battles_that_differ_only_in_a_secret_send_a_player_and_a_watcher_the_same_bytes(rules, tmp_path):
    (decoy, *entries), heard = rule_set(rules).forces.random_entries(Random(1))[:4], []
    for variant in (0, 1):
        units = [unit(f"own {n}", "blue", (1, 1 + n), **entry) for n, entry in enumerate(entries)]
        units += [unit(f"foe {n}", "red", (8 + variant, 1 + 2 * n), **one) for n, one in enumerate(entries)]
        units.append(unit("decoy", "red", (5, 0), **decoy))
        table, random = lay(tmp_path, scenario(rules, units, RIDGE, fog=True), 918273645), Random(variant)
        guests = {"blue": table.join(BLUE), "red": table.join(RED)}
        numbers = {side: count(1) for side in guests}
        listeners = guests["blue"], table.join(WATCHER)
        sent = [table.news(guest) for guest in listeners]
        while table.host.battle.state.round < 2:
            side = table.host.battle.sides_to_act[0]
            for command in wander(table.host.battle.view(side), random if side == "red" else None):
                ask(table, guests[side], give(command), next(numbers[side]))
                sent += filter(None, map(table.news, listeners))
            ask(table, guests["red"], Say(f"plan {variant}", to_team=True), next(numbers["red"]))
        ask(table, guests["blue"], AskReplay(), number=999)
        heard.append([*sent, table.news(guests["blue"])])
    assert heard[0] == heard[1]
    tokens = [one.token.encode() for one in table.record.seats]
    secrets = (b"918273645", b'"foe ', b"seen_by", b"plan 1", str(tmp_path).encode(), *tokens)
    assert not [word for word in secrets if word in b"".join(heard[1])]


def test_an_enemys_sealed_draft_sends_nothing_and_leaves_undo_alone(tmp_path):
    table = lay(tmp_path)
    blue, red = table.join(BLUE), table.join(RED)
    ask(table, blue, give(MOVE))
    table.news(blue)
    ask(table, red, give(Command("move", "x", cell=(8, 4))))
    assert table.news(blue) is None
    ask(table, red, give(COMMIT))
    assert [one.get("awaited") for one in json.loads(table.news(blue))["lobby"]["seats"][:2]] == [True, None]
    assert ask(table, blue, Undo()) is None
    assert [len(table.host.battle.state.orders[side]) for side in ("blue", "red")] == [0, 2]
    assert ask(table, red, Undo()) == "It is not your decision."


def test_a_seat_is_sent_only_the_enemy_rosters_that_it_has_seen(tmp_path):
    made = read_scenario(find("karsk-heights"))
    table, (own, enemy) = lay(tmp_path, made), made.setup.side_ids
    replies = json.loads(table.news(table.join(SeatId(own))))["news"]["replies"]
    forces = next(reply["forces"] for reply in replies if reply["is"] == "forces")
    force, seen = made.setup.forces[enemy], table.host.battle.view(own).units.values()
    known = {part for one in seen if one.side == enemy for part in force.units_of(force.elements[one.roster])}
    assert {name for name, one in forces[enemy]["elements"].items() if "parts" not in one} == known
    assert forces[enemy]["written"] is None and forces[own]["written"]


@pytest.mark.parametrize(
    ("seat", "request_", "why"),
    [
        (RED, give(MOVE), "That cannot be done now."),
        (WATCHER, give(COMMIT), "This seat gives no orders."),
        (WATCHER, give(RESIGN), "This seat gives no orders."),
        (WATCHER, AskReplay("blue"), "That view is secret until the battle is over."),
        (BLUE, AskReplay(REFEREE), "That view is secret until the battle is over."),
        (BLUE, AskSave(), "The battle can be saved once it is over. Until then the server keeps it."),
        (BLUE, SetPlayer(RED, "easy"), "That cannot be done from this seat."),
        (BLUE, ReplaceLink(RED), "That cannot be done from this seat."),
        (BLUE, Ping((99, 99)), "That is not on the map."),
        (REFEREE_SEAT, SetPlayer(WATCHER, "easy"), "The computer can only take a player's seat."),
    ],
)
def test_each_request_is_checked_against_the_seat_that_sent_it(seat, request_, why, tmp_path):
    table = lay(tmp_path)
    guest, before = table.join(seat), table.host.battle.state
    assert ask(table, guest, request_) == why
    assert table.host.battle.state is before


def test_a_command_is_carried_out_once_however_often_it_is_sent_even_after_a_restart(tmp_path):
    table = lay(tmp_path, red="easy")
    table.write()
    ask(table, table.join(BLUE), give(COMMIT), number=5)
    let_computers_play(table)
    table.files.close()
    again = resume_table(table.files.record_path)
    guest = again.join(BLUE)
    ask(again, guest, give(COMMIT), number=5)
    assert again.host.battle.state == table.host.battle.state and "blue" in again.host.battle.sides_to_act
    assert json.loads(again.news(guest))["news"]["done"] == 5


def test_nothing_is_acknowledged_or_played_while_the_disk_refuses_it(tmp_path):
    table = lay(tmp_path)
    guest = table.join(BLUE)
    table.news(guest)
    table.files.save_path.mkdir()
    ask(table, guest, give(MOVE), number=1)
    news = table.news(guest)
    assert b'"done"' not in news and b"cannot save" in news and str(tmp_path).encode() not in news
    ask(table, guest, give(COMMIT), number=2)
    assert "blue" in table.host.battle.sides_to_act
    table.files.save_path.rmdir()
    ask(table, guest, Undo(), number=3)
    assert b'"done"' not in table.news(guest)  # which would say that 2 had been carried out
    ask(table, guest, give(MOVE), number=1)
    assert json.loads(table.news(guest))["done"] == 1
    assert len(read_save(table.files.save_path).battle.state.orders["blue"]) == 1


@pytest.mark.parametrize("rules", rule_set_names())
def test_the_order_in_which_sides_commit_does_not_change_the_log(rules, tmp_path):
    made = random_scenario(rules, 5)
    local = Host.begin(made, dict.fromkeys(made.setup.side_ids, "human"), 3).battle
    table = lay(tmp_path, made, 3)
    guests, remote = {side: table.join(SeatId(side)) for side in made.setup.side_ids}, table.host.battle
    while local.state.round < 3 and (sides := local.sides_to_act):
        for command in decide("random", local.view(sides[0]), 3):
            local.submit(sides[0], command)
    while remote.state.round < 3 and (sides := remote.sides_to_act):
        ask(table, guests[sides[-1]], give(*decide("random", remote.view(sides[-1]), 3)))
    assert list(log_lines(remote.journal, REFEREE)) == list(log_lines(local.journal, REFEREE))


def test_commanders_have_a_seat_each_and_the_computer_can_take_one(tmp_path):
    units = [
        unit("a", "blue", (1, 1), commander="Ash"),
        unit("b", "blue", (1, 3), commander="Bo"),
        unit("x", "red", (9, 4)),
    ]
    table = lay(tmp_path, scenario("honor", units), computers={SeatId("blue", "Bo"): "normal"}, red="normal")
    assert [str(one.seat) for one in table.record.player_seats] == ["blue/Ash", "blue/Bo", "red"]
    let_computers_play(table)
    assert [str(one.seat) for one in table.lobby(table.join(RED)).seats if one.awaited] == ["blue/Ash"]
    assert {order.unit for order in table.host.battle.state.orders["blue"]} == {"b"}
    ash = table.join(SeatId("blue", "Ash"))
    assert "takes orders from Bo" in ask(table, ash, give(Command("move", "b", cell=(2, 3))))
    ask(table, ash, give(COMMIT))
    assert table.host.battle.state.units["b"].at != (1, 3)


def test_team_chat_reaches_the_team_and_the_referee_now_and_later(tmp_path):
    table = lay(tmp_path)
    blue = table.join(BLUE)
    ask(table, blue, Say("left flank", to_team=True))
    ask(table, blue, Say("good luck"))
    table.write()
    table.files.close()
    again = resume_table(table.files.record_path)
    heard = [[line.text for line in again.join(seat).notices] for seat in (BLUE, REFEREE_SEAT, RED, WATCHER)]
    assert heard == [["left flank", "good luck"]] * 2 + [["good luck"]] * 2


def test_the_referee_hands_a_seat_to_the_computer_and_back(tmp_path):
    table = lay(tmp_path)
    referee, red = table.join(REFEREE_SEAT), table.join(RED)
    ask(table, referee, SetPlayer(RED, "easy"))
    turn = table.computer_turn()
    assert ask(table, red, give(COMMIT)) == "The computer is playing this seat."
    ask(table, referee, SetPlayer(RED, None))
    table.submit_for_computer(turn, turn.think().result())
    assert table.host.battle.sides_to_act == ["blue", "red"]


def test_anyone_can_save_a_finished_battle_and_it_holds_no_token(tmp_path):
    table = lay(tmp_path, duel(fog=True))
    ask(table, table.join(RED), give(RESIGN))
    ask(table, watcher := table.join(WATCHER), AskSave())
    save = watcher.notices[-1].save
    assert decode_save(save).battle.journal == table.host.battle.journal
    assert not [one for one in table.record.seats if one.token in save] and "acknowledged" not in save


def test_a_table_is_served_once_and_only_its_owner_can_read_its_tokens(tmp_path):
    table = lay(tmp_path)
    table.write()
    assert table.files.record_path.stat().st_mode & 0o077 == 0
    assert all(len(bytes.fromhex(one.token)) >= 16 for one in table.record.seats)
    with pytest.raises(BadInput, match="being served already"):
        resume_table(table.files.record_path)


def test_a_line_of_chat_that_is_sent_again_after_a_restart_is_said_once(tmp_path):
    table = lay(tmp_path)
    table.write()
    ask(table, table.join(BLUE), Say("good luck"), number=1)
    table.files.close()
    again = resume_table(table.files.record_path)
    ask(again, again.join(BLUE), Say("good luck"), number=1)
    assert len(again.record.chat) == 1


@pytest.mark.parametrize("who", ["random", "normal"])
@pytest.mark.parametrize("rules", rule_set_names())
def test_a_computer_with_one_command_leaves_the_others_units_and_orders_alone(rules, who):
    played = [network.played_locally(*network.battle_for(rules, seed, 2), seed, who) for seed in (11, 13, 15)]
    assert any(decisions[SeatId("blue", "Bo")] for _, decisions in played)


@pytest.mark.parametrize("seed", range(len(rule_set_names())))
def test_absurd_and_damaged_requests_are_refused(seed, tmp_path):
    assert set(fuzz.to_table(seed, tmp_path, 100)) == {"refused", "carried out", "turned away"}


def test_a_record_is_not_written_ahead_of_a_save_that_has_failed(tmp_path):
    table = lay(tmp_path)
    table.files.save_path.mkdir()
    ask(table, table.join(BLUE), give(MOVE))
    with pytest.raises(Refusal, match="forgotten if the server restarts"):
        table.replace_link(RED)
    assert not table.files.record_path.exists()


def test_a_refusal_is_told_again_to_a_client_whose_line_dropped_before_it_heard(tmp_path):
    table, wrong = lay(tmp_path), give(Command("move", "a", cell=(11, 8)))
    why = ask(table, table.join(BLUE), wrong, number=1)
    assert why and ask(table, table.join(BLUE), wrong, number=1) == why
    assert ask(table, table.join(BLUE), give(MOVE), number=2) is None
    assert ask(table, table.join(BLUE), give(MOVE), number=2) is None
