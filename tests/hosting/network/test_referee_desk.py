"""The referee's link, from the replica's edits to the bytes that the players get."""

from contextlib import contextmanager
from functools import partial

import msgspec
import pytest
from msgspec.structs import replace

from game.ai.players import decide
from game.board.terrain import Stack
from game.engine.codec import as_raw, plain
from game.engine.commands import COMMIT, every_command
from game.engine.decisions import Refusal
from game.engine.events import GroundSet, Moved, Paused, UnitSet
from game.engine.history import log_lines
from game.engine.state import REFEREE, Command
from game.files.saves.format import read_save
from game.hosting.messages import Submit, Undo
from game.hosting.network import referee_messages as asks
from game.hosting.network.protocol import REFEREE_SEAT, WATCHER
from game.hosting.network.referee_desk import moment_of
from game.hosting.network.remote_referee import RemoteEditor
from game.hosting.network.resume import resume_table
from game.plugin.registry import rule_set_names
from game.referee import edits, rulings, sides
from game.referee.editor import PositionEditor
from tests.hosting.network.tables import (
    BLUE,
    RED,
    ask,
    at_a_call,
    behind_the_ridge,
    duel,
    joined,
    lay,
    serving,
    until,
)
from tests.kit import random_scenario

SEED = 987654321987
MOVE = Command("move", "a", cell=(2, 1))


class Refereed:
    """A served table, and the editor at the far end of its referee's link."""

    def __init__(self, server, table, editor, connection):
        self.server, self.table, self.editor, self.connection = server, table, editor, connection

    def on_server(self, call, *arguments):
        return self.server.change(self.table, call, *arguments).result()

    def settle(self):
        def is_level():
            self.editor.keep_up()
            moment = self.on_server(lambda: moment_of(self.table.host.battle))
            return not self.connection.is_waiting and self.editor.replica.latest.moment == moment

        until(is_level)
        self.editor.keep_up()

    def do(self, method, *arguments, **keys):
        method(*arguments, **keys)
        self.settle()

    def move(self, name, cell):
        self.do(self.editor.edit, partial(edits.move_unit, unit=self.editor.position.units[name], cell=cell))


@contextmanager
def refereed(table):
    with serving(table) as server, joined(server.link(table, REFEREE_SEAT)) as (seat, connection):
        yield Refereed(server, table, RemoteEditor(connection, seat), connection)


@pytest.mark.parametrize("rules", rule_set_names())
def test_a_battle_refereed_from_afar_has_the_log_of_one_refereed_here(rules, tmp_path):
    table = lay(tmp_path, random_scenario(rules, 3, rounds=2), SEED)
    battle = table.host.battle
    here = PositionEditor(type(battle)(battle.scenario, battle.state, battle.journal))
    with refereed(table) as there:
        for editor in (here, there.editor):
            there.do(editor.throw_real_dice, ["blue"])
            there.do(editor.annotate, partial(rulings.narrate, text="Dawn.", side=None))
        for _ in range(25):
            assert there.editor.battle.state.units == here.battle.state.units
            if needed := here.battle.faces_needed:
                assert there.editor.battle.faces_needed.roll == needed.roll
                assert there.editor.battle.under_way == here.battle.under_way
                here.finish_roll([1])
                there.do(there.editor.finish_roll, [1])
            elif here.battle.sides_to_act:
                side = here.battle.sides_to_act[0]
                commands = decide("easy" if side != REFEREE else "random", here.battle.view(side), 0)
                here.submit(side, *commands)
                there.do(there.editor.submit, side, *commands)
        assert there.editor.battle.journal == table.host.battle.journal
        assert list(log_lines(table.host.battle.journal, REFEREE)) == list(
            log_lines(here.battle.journal, REFEREE)
        )


def test_the_referee_is_sent_every_secret_but_the_seed(tmp_path):
    table = lay(
        tmp_path, behind_the_ridge(sides=[{"id": "blue"}, {"id": "red", "briefing": "Lie low."}]), SEED
    )
    welcome = table.news(table.join(REFEREE_SEAT))
    assert b"Lie low." in welcome and str(SEED).encode() not in welcome
    assert b"replica" not in table.news(table.join(BLUE)) + table.news(table.join(WATCHER))


@pytest.mark.parametrize("commands", [(), (MOVE,), (MOVE, COMMIT)], ids=["idle", "drafting", "committed"])
def test_notes_and_unseen_edits_send_a_player_and_a_watcher_no_bytes(commands, tmp_path):
    with refereed(lay(tmp_path, behind_the_ridge())) as there:
        table, editor = there.table, there.editor
        blue, watcher = (there.on_server(table.join, seat) for seat in (BLUE, WATCHER))
        if commands:
            there.on_server(ask, table, blue, Submit(commands))
        there.settle()
        for guest in (blue, watcher):
            there.on_server(table.news, guest)
        brief_red = partial(sides.change_side, side="red", briefing="Lie low.")
        for ruling in (
            partial(there.do, editor.annotate, partial(rulings.set_notes, notes=["an ambush"])),
            partial(there.do, editor.annotate, partial(rulings.narrate, text="Wait.", side="red")),
            partial(there.move, "x", (10, 7)),
            partial(there.do, editor.undo),
            partial(there.do, editor.redo),
            partial(there.do, editor.change_story, brief_red, "briefs Red"),
        ):
            ruling()
            assert [there.on_server(table.news, guest) for guest in (blue, watcher)] == [None, None]
        if commands == (MOVE,):
            assert there.on_server(ask, table, blue, Undo()) is None
            assert table.host.battle.view("blue").draft == ()
        state = read_save(table.files.save_path).battle.state
        assert (state.notes, state.units["x"].at) == (("an ambush",), (10, 7))


def test_a_players_undo_of_a_move_leaves_a_later_note_standing(tmp_path):
    with refereed(lay(tmp_path, random_scenario("mercenary", 3))) as there:
        host = there.table.host
        side, before = host.battle.sides_to_act[0], host.battle.state.units
        move = next(command for command in every_command(host.battle.view(side)) if command.verb == "move")
        there.on_server(host.submit, side, move)
        assert host.battle.state.units != before
        there.settle()
        there.do(there.editor.annotate, partial(rulings.set_notes, notes=["a slip?"]))
        there.on_server(host.undo, side)
        there.settle()
        assert (there.editor.position.units, there.editor.battle.state.notes) == (before, ("a slip?",))


def test_an_edit_that_a_side_sees_opens_its_orders_again_and_house_rules_reach_it(tmp_path):
    with refereed(lay(tmp_path)) as there, joined(there.server.link(there.table, BLUE)) as (blue, _):
        blue.submit(MOVE, COMMIT)
        until(lambda: there.table.host.battle.sides_to_act == ["red"])
        there.settle()
        there.move("x", (3, 3))
        until(lambda: blue.view.step and blue.view.units["x"].at == (3, 3), blue)
        tables = plain(there.editor.setup.tables)
        tables["artillery"]["barrages_to_collapse"] = 7
        there.do(there.editor.change_tables, tables, "mines are sturdy")
        until(lambda: blue.setup.tables.artillery.barrages_to_collapse == 7, blue)


def test_a_stale_edit_is_refused_in_words_but_a_draft_makes_none_stale(tmp_path):
    with refereed(lay(tmp_path)) as there:
        editor, host = there.editor, there.table.host
        editor.edit(partial(edits.move_unit, unit=editor.position.units["x"], cell=(8, 8)))
        there.on_server(host.submit, "blue", MOVE)
        there.settle()
        assert host.battle.state.units["x"].at == (8, 8) and host.battle.view("blue").draft
        editor.edit(partial(edits.move_unit, unit=editor.position.units["x"], cell=(7, 7)))
        for side in ("blue", "red"):
            there.on_server(host.submit, side, COMMIT)
        with pytest.raises(Refusal, match="The battle went on"):
            there.settle()
        assert editor.position.units["x"].at == (8, 8)
        with pytest.raises(Refusal, match="since a player last acted"):
            there.do(editor.undo)


def test_going_back_takes_the_players_back_too(tmp_path):
    with refereed(lay(tmp_path)) as there, joined(there.server.link(there.table, RED)) as (red, _):
        there.do(there.editor.submit, "blue", MOVE, COMMIT)
        there.do(there.editor.submit, "red", COMMIT)
        until(lambda: red.view.units["a"].at == (2, 1), red)
        first = next(
            place for place, event in enumerate(there.editor.battle.journal) if isinstance(event, Paused)
        )
        there.do(there.editor.play_on_from, first)
        until(lambda: red.view.units["a"].at == (1, 1), red)
        assert not any(isinstance(event, Moved) for event in red.recording.past)


def test_a_battle_that_is_taken_back_from_its_end_never_has_its_old_seed_again(tmp_path):
    with refereed(lay(tmp_path, seed=SEED)) as there:
        there.move("x", (8, 8))
        there.do(there.editor.edit, partial(rulings.declare_result, winner="red", outcome=""))
        assert there.table.host.battle.state.dice.seed == SEED
        for _ in range(2):
            there.do(there.editor.undo)
            state = there.table.host.battle.state
            assert state.result is None and state.dice.seed != SEED


def test_a_call_waits_for_the_referee_and_takes_its_default_once_they_leave(tmp_path):
    table, first = at_a_call(tmp_path)
    second = table.join(REFEREE_SEAT)
    table.leave(first)
    assert [one.seat for one in table.lobby(second).seats if one.awaited] == [REFEREE_SEAT]
    table.leave(second)
    assert read_save(table.files.save_path).battle.state.units["x"].force < 10
    assert REFEREE not in table.host.battle.sides_to_act


def test_a_ruling_is_made_once_even_after_a_restart(tmp_path):
    table = lay(tmp_path)
    table.write()
    here = PositionEditor(read_save(table.files.save_path).battle)
    here.annotate(partial(rulings.narrate, text="Dawn.", side=None))
    narration = asks.Annotate(as_raw(here.battle.journal[-1:]))
    ask(table, table.join(REFEREE_SEAT), narration, number=1)
    table.files.close()
    table = resume_table(table.files.record_path)
    ask(table, table.join(REFEREE_SEAT), narration, number=1)
    assert list(log_lines(table.host.battle.journal, "blue")).count("  Dawn.") == 1


def _edit(*events):
    return lambda moment, x: asks.Edit(moment, as_raw([event(x) for event in events]))


@pytest.mark.parametrize(
    ("request_of", "why"),
    [
        (_edit(lambda x: UnitSet(unit=replace(x, at=(99, 99)))), "off the map"),
        (_edit(lambda x: UnitSet(unit=replace(x, at=(1, 1)))), "shares one"),
        (_edit(lambda x: UnitSet(unit=replace(x, commander="Ney"))), "Ney has no seat"),
        (_edit(lambda x: Moved(unit="nobody", path=((2, 2),))), "would damage"),
        (_edit(lambda x: GroundSet(cell=(2, 2), stack=Stack(("lava",)))), "would damage"),
        (_edit(lambda x: Paused(agenda=())), "no edit"),
        (lambda moment, x: asks.Edit(moment, msgspec.Raw(b"[7]")), "would damage"),
        (lambda moment, x: asks.Annotate(as_raw([UnitSet(unit=x)])), "no note"),
        (lambda moment, x: asks.ChangeTables({"rounds": "many"}, ""), "rounds"),
        (lambda moment, x: asks.ChangeStory(moment, (), duel().setup.script, ""), "keeps its sides"),
        (lambda moment, x: asks.Order(moment, "green", (COMMIT,)), "not your decision"),
        (lambda moment, x: asks.FinishRoll(moment, (1,)), "No dice"),
        (lambda moment, x: asks.PlayOnFrom(10**6), "no decision"),
    ],
)
def test_a_bad_ruling_is_refused_and_changes_nothing(request_of, why, tmp_path):
    table = lay(tmp_path)
    referee, battle = table.join(REFEREE_SEAT), table.host.battle
    before = battle.state, list(battle.journal)
    request = request_of(moment_of(battle), battle.state.units["x"])
    for seat in (BLUE, WATCHER):
        assert ask(table, table.join(seat), request) == "That cannot be done from this seat."
    assert why in ask(table, referee, request)
    assert (table.host.battle.state, table.host.battle.journal) == before
