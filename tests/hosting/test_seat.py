"""What a seat is sent, as bytes."""

from random import Random

import pytest

from game.ai.players import decide
from game.engine.decisions import Refusal
from game.engine.history import log_lines
from game.engine.state import Command
from game.files.locate import find
from game.files.scenario.reader import read_scenario
from game.hosting.host import Host
from game.hosting.seat import Seat
from game.plugin.registry import rule_set, rule_set_names
from tests.client.screens.battle.test_secrecy import RIDGE, wander
from tests.hosting.wire import Wire
from tests.kit import random_scenario, scenario, unit

HUMANS = {"blue": "human", "red": "human"}


def seated(host, *sides):
    wire = Wire(host, sides)
    return Seat(wire), wire


@pytest.mark.parametrize("rules", rule_set_names())
def test_battles_that_differ_only_in_unseen_units_send_the_same_bytes(rules):
    (decoy, *entries), heard, units_at_end = rule_set(rules).forces.random_entries(Random(1))[:4], [], []
    for variant in (0, 1):
        units = [unit(f"own {n}", "blue", (1, 1 + n), **entry) for n, entry in enumerate(entries)]
        units += [
            unit(f"foe {n}", "red", (8 + variant, 1 + 2 * n), **entry) for n, entry in enumerate(entries)
        ]
        units.append(unit("decoy", "red", (5, 0), **decoy))
        host, random = Host.begin(scenario(rules, units, RIDGE, fog=True), HUMANS, 918273645), Random(variant)
        seat, wire = seated(host, "blue")
        while host.battle.state.round < 2:
            side = host.battle.sides_to_act[0]
            for command in wander(host.battle.view(side), random if side == "red" else None):
                host.submit(side, command)
                seat.catch_up()
        seat.ask_for_replay(lambda recording: None)
        heard.append(wire.heard)
        units_at_end.append(host.battle.state.units)
    assert units_at_end[0] != units_at_end[1]
    assert heard[0] == heard[1]
    assert not [word for word in (b"918273645", b'"foe ', b"seen_by") if word in b"".join(heard[0])]


@pytest.mark.parametrize("rules", rule_set_names())
def test_updates_add_up_to_the_sides_log_and_view(rules):
    host = Host.begin(random_scenario(rules, 3, fog=True), HUMANS, 3)
    seat, _ = seated(host, "blue")
    for _ in range(12):
        for side in host.battle.sides_to_act[:1]:
            host.submit(side, *decide("random", host.battle.view(side), 1))
        seat.catch_up()
    updates = [*seat.recording.updates, *seat.take_updates()]
    events = [update.event for update in updates if update.event]
    assert list(log_lines(events, "blue")) == list(log_lines(host.battle.journal, "blue"))
    last = [update.view for update in updates if update.view][-1]
    assert last.state.units == seat.view.units == host.battle.view("blue").units


def test_no_file_is_named():
    made = read_scenario(find("first-battle"))
    _, wire = seated(Host.begin(made, dict.fromkeys(made.setup.side_ids, "human")), made.setup.side_ids[0])
    assert made.setup.map_file.name.encode() not in b"".join(wire.heard)


def test_a_seat_orders_only_its_own_side_and_gets_no_report_before_the_end():
    host = Host.begin(scenario("honor", [unit("a", "blue", (1, 1)), unit("x", "red", (9, 4))]), HUMANS)
    seat, _ = seated(host, "blue")
    with pytest.raises(Refusal, match="cannot be done"):
        seat.submit(Command("hold", "x"))
    with pytest.raises(Refusal, match="not over"):
        seat.ask_for_summary(print)
    seat.submit(Command("commit"))
    with pytest.raises(Refusal, match="Nobody at this screen"):
        seat.hand_over()
