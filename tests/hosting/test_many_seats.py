"""Seats at battles of many sides: what each is sent, and what its commanders may do."""

import dataclasses

import pytest
from msgspec.structs import replace

from game.ai.players import decide
from game.engine.commands import CANCEL, COMMIT, RESIGN, every_command, passing_command
from game.engine.decisions import Refusal
from game.engine.state import PUBLIC, Command
from game.errors import FieldError
from game.files.saves.format import decode_save, encode_save
from game.hosting.host import Host
from game.plugin.registry import rule_set_names
from tests.hosting.test_seat import seated
from tests.kit import random_scenario, scenario, unit
from tests.soak.stories import random_story


def all_human(made, seed=1):
    return Host.begin(made, dict.fromkeys(made.setup.side_ids, "human"), seed)


def with_secrets(variant=0):
    """Three sides and an ally of blue's. The variants differ only in what blue may not know."""
    sides = [
        {"id": "blue", "briefing": "Blue's own words."},
        {"id": "red", "briefing": f"Red's plan {variant}."},
        {"id": "green", "team": "blue", "briefing": f"Green's plan {variant}."},
        {"id": "gold"},
    ]
    units = [unit(side["id"] + "-1", side["id"], (1 + 3 * n, 1 + 2 * n)) for n, side in enumerate(sides)]
    units += [unit(f"ambush {n}", "red", (n, 8), reserve=True) for n in range(1 + variant)]
    events = [
        {"when": {"round": 1}, "do": [{"say": f"Whisper {variant}.", "to": "red"}]},
        {"when": {"round": 2}, "do": [{"say": "A bell rings."}]},
        {"id": f"trap {variant}", "when": {"round": 4 + variant}, "do": [{"win": "red"}], "secret": True},
        {"when": {"round": 4}, "do": [{"arrive": [f"ambush {n}" for n in range(1 + variant)]}]},
    ]
    return scenario("honor", units, sides=sides, events=events, rounds=6)


def pass_until(host, done):
    while not done(host.battle.state):
        side = host.battle.sides_to_act[0]
        host.submit(side, passing_command(host.battle.view(side)))


def test_briefings_reserves_whispers_and_secret_events_of_others_change_no_byte():
    heard = []
    for variant in (0, 1):
        host = all_human(with_secrets(variant))
        seat, wire = seated(host, "blue")
        pass_until(host, lambda state, seat=seat: seat.catch_up() or state.round == 3)
        seat.ask_for_replay(lambda recording: None)
        heard.append(b"".join(wire.heard))
    assert heard[0] == heard[1]
    assert seat.briefing == "Blue's own words."
    assert b"A bell rings." in heard[0]
    assert not [word for word in (b"plan", b"Whisper", b"ambush", b"trap") if word in heard[0]]


def test_a_briefing_is_sent_only_after_the_hand_over_and_forgotten_at_the_next():
    seat, wire = seated(all_human(with_secrets()), "blue", "red", "gold")
    assert seat.status.needs_privacy
    assert b"own words" not in b"".join(wire.heard)
    briefings = []
    for _ in range(3):
        seat.hand_over()
        briefings.append((seat.view.side, seat.briefing))
        seat.submit(COMMIT)
    assert briefings == [("blue", "Blue's own words."), ("red", "Red's plan 0."), ("gold", None)]
    assert b"Green's plan" not in b"".join(wire.heard)


def test_a_shared_screen_is_covered_even_while_only_the_computer_has_a_decision():
    made = with_secrets()
    host = Host.begin(made, {"blue": "human", "red": "human", "green": "random", "gold": "random"})
    for side in ("blue", "red"):
        host.submit(side, COMMIT)
    seat, _ = seated(host, "blue", "red")
    assert (seat.status.needs_privacy, seat.status.next_side, seat.briefing) == (True, "blue", None)


@pytest.mark.parametrize("rules", rule_set_names())
def test_no_seat_of_a_random_story_is_sent_a_unit_that_its_side_was_never_shown(rules):
    host = all_human(random_story(rules, 5, fog=True), 5)
    battle = host.battle
    seats = {side: seated(host, side) for side in battle.setup.side_ids}
    for _ in range(12):
        for side in battle.sides_to_act[:1]:
            host.submit(side, *decide("random", battle.view(side), 1))
        if battle.state.result:
            break
        for side, (seat, wire) in seats.items():
            seat.catch_up()
            assert seat.view.units == battle.view(side).units
            held_back = [u for u in battle.state.units.values() if u.reserve]
            secret = [u.id for u in held_back if battle.setup.are_enemies(u.side, side)]
            after_greeting = b"".join(wire.heard[1:])  # whose missions may name a unit
            assert not [name for name in secret if f'"{name}"'.encode() in after_greeting]


def test_a_side_that_has_resigned_watches_with_its_own_eyes_until_the_end():
    units = [unit("a", "blue", (0, 0)), unit("x", "red", (11, 8)), unit("g", "green", (11, 0))]
    sides = [{"id": side} for side in ("blue", "red", "green")]
    host = all_human(scenario("honor", units, sides=sides, fog=True, rounds=3))
    seat, _ = seated(host, "blue")
    seat.submit(RESIGN)
    pass_until(host, lambda state: state.round == 2)
    seat.catch_up()
    assert (seat.view.side, set(seat.view.units), seat.view.step) == ("blue", {"a"}, None)
    for viewer in ("red", PUBLIC, "(referee)"):
        with pytest.raises(Refusal, match="secret until the battle is over"):
            seat.ask_for_replay(print, viewer)
    pass_until(host, lambda state: state.result)
    recordings = []
    seat.ask_for_replay(recordings.append, "red")
    assert recordings[0].start.side == "red"


def shared_side():
    units = [
        unit("a", "blue", (1, 1), commander="Ash"),
        unit("b", "blue", (1, 3), commander="Bo"),
        unit("c", "blue", (1, 5)),
        unit("x", "red", (10, 4)),
    ]
    return all_human(scenario("honor", units))


def test_a_commander_orders_only_their_own_units_and_those_of_nobody():
    seat, _ = seated(shared_side(), "blue")
    assert {command.unit for command in every_command(seat.view)} == {"a", "c"}
    with pytest.raises(Refusal, match="b takes orders from Bo"):
        seat.submit(Command("hold", "b"))
    seat.submit(Command("hold", "a"))
    seat.submit(COMMIT)
    with pytest.raises(Refusal, match="not your decision"):
        seat.submit(Command("hold", "c"))
    seat.hand_over()
    with pytest.raises(Refusal, match="a takes orders from Ash"):
        seat.submit(Command(CANCEL, choice=seat.view.draft[0].slot))
    seat.submit(Command("hold", "c"))
    seat.undo()
    with pytest.raises(Refusal, match="only their own orders"):
        seat.undo()
    assert [order.unit for order in seat.view.draft] == ["a"]


def test_orders_are_sealed_when_the_last_commander_is_ready_even_after_a_load():
    host = shared_side()
    seat, _ = seated(host, "blue")
    assert (seat.view.commander, seat.status.awaited) == ("Ash", ["Bo"])
    seat.submit(COMMIT)
    assert host.battle.sides_to_act == ["blue", "red"]
    host = Host(*decode_save(encode_save(host.saved).decode()))
    seat, _ = seated(host, "blue")
    assert (seat.view.commander, seat.status.awaited) == ("Bo", [])
    seat.submit(COMMIT)
    assert (host.battle.sides_to_act, host.ready) == (["red"], {})


@pytest.mark.parametrize("rules", rule_set_names())
def test_commanders_can_play_out_a_battle_and_each_is_asked_about_their_own_units(rules):
    made = random_scenario(rules, 2, rounds=2)
    units = {
        name: replace(one, commander=("Ash", "Bo")[number % 2])
        for number, (name, one) in enumerate(made.start.units.items())
    }
    host = all_human(dataclasses.replace(made, start=replace(made.start, units=units)))
    seat, _ = seated(host, "blue", "red")
    asked = set()
    for turn in range(600):
        if seat.view.state.result:
            break
        if seat.view.step is None or seat.status.needs_privacy or seat.status.changes_commander:
            seat.hand_over()
        view = seat.view
        asked.add((view.side, view.commander))
        if rules == "mercenary":
            assert view.units[view.step.unit].commander == view.commander
        commands = list(every_command(view))
        assert {view.units[one.unit].commander for one in commands if one.unit} <= {view.commander}
        own = [one for one in commands if one.unit and not view.draft]
        seat.submit(own[turn % len(own)] if own and turn % 2 else passing_command(view))
    assert seat.view.state.result
    assert asked == {(side, name) for side in ("blue", "red") for name in ("Ash", "Bo")}


def test_a_group_that_moves_as_one_cannot_have_two_commanders():
    units = [
        unit("a", "blue", (1, 1), group="first", commander="Ash"),
        unit("b", "blue", (1, 2), group="first", commander="Bo"),
        unit("x", "red", (9, 4)),
    ]
    with pytest.raises(FieldError, match="b and a are one group, and need the same commander"):
        scenario("cards", units)
