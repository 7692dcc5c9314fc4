"""The referee's window, at a table on a server of the test's own."""

from game.client.screens.referee.remote_screen import RemoteRefereeScreen
from game.engine.commands import COMMIT
from game.engine.history import log_lines
from game.engine.state import Command
from game.hosting.network.links import Address
from game.hosting.network.protocol import SeatId
from game.hosting.network.referee_desk import moment_of
from tests.client.screens.referee import remote_monkey
from tests.client.screens.referee.hands import RemoteReferee, refereeing
from tests.hosting.network.tables import BLUE, at_a_call, behind_the_ridge, duel, joined, lay, until
from tests.kit import begin


def test_a_stroke_a_drag_and_narration_reach_a_player_whole(tmp_path):
    table = lay(tmp_path, behind_the_ridge())
    with refereeing(table) as (hands, server), joined(server.link(table, BLUE)) as (blue, _):
        hands.presses("Projector", "Tab=Ground")
        hands.drag((2, 6), (3, 6), (4, 6))
        hands.press("Tab=Units")
        hands.drag((9, 4), (3, 2), (10, 7))  # through Blue's sight, and out again
        hands.press("Tab=Story")
        hands.fill("Narration", "A dog barks.")
        hands.press("Tell")
        told = []
        until(lambda: told.extend(blue.take_updates()) or "A dog barks." in str(told), blue)
        assert len(blue.view.state.edits) == 3 and "'x'" not in str(told)
        assert table.host.battle.state.units["x"].at == (10, 7)
        assert sum("paints" in line for line in log_lines(table.host.battle.journal, "blue")) == 1
        assert hands.app.second_window.screen.map.animator.log[-1].text == "A dog barks."
        for _ in range(3):
            hands.key("ctrl+z")
        until(lambda: not blue.view.state.edits, blue)
        assert not hands.app.second_window.screen.map.view.state.edits


def test_a_call_is_made_from_afar(tmp_path):
    table, _ = at_a_call(tmp_path)
    with refereeing(table) as (hands, _):
        assert hands.title.startswith("Your turn")
        hands.press("It holds")
        assert table.host.battle.state.units["x"].force == 10
        assert hands.prompt.title.startswith("Waiting for")


def test_a_sides_orders_are_given_only_in_its_view(tmp_path):
    table = lay(tmp_path)
    with refereeing(table) as (hands, _):
        assert "Commit" not in hands.labels
        hands.press("Show the view of Blue")
        hands.give(Command("move", "a", cell=(2, 1)))
        hands.give(COMMIT)
        hands.press("Tab=Table")
        hands.pick("Player of red", "Easy")
        hands.until(lambda: hands.editor.position.units["a"].at == (2, 1))


def test_what_a_table_cannot_do_is_hidden_or_says_why(tmp_path):
    table = lay(tmp_path)
    with refereeing(table) as (hands, _):
        moment = moment_of(table.host.battle)
        hands.key("f5")
        assert "no file to read again" in hands.toast
        hands.key("ctrl+s")
        assert "once the battle is over" in hands.toast
        hands.presses("Tab=Compare", "Rules=squads")
        assert "keeps its rules" in hands.toast
        hands.presses("Tab=Ground", "Ping")
        hands.click_on((3, 3))
        assert hands.app.visit.latest.cell == (3, 3)
        hands.press("Menu")
        assert not {"Back to the set-up", "Open a file…", "Save"} & set(hands.labels)
        assert moment_of(table.host.battle) == moment


def test_a_local_table_is_opened_to_remote_players_with_its_projector():
    hands = RemoteReferee.at_table(begin(duel()))
    hands.presses("Projector", "Menu", "Open to remote players…")
    hands.app.front.plan.address = Address(port=0)
    try:
        hands.press("Open the table")
        assert isinstance(hands.screen, RemoteRefereeScreen)
        with joined(hands.app.visit.keeper.link(SeatId("blue"))) as (blue, _):
            blue.submit(Command("move", "a", cell=(2, 1)), COMMIT)
            hands.until(lambda: hands.editor.battle.sides_to_act == ["red"])
        hands.editor.submit("red", COMMIT)
        hands.until(lambda: hands.app.second_window.screen.map.view.units["a"].at == (2, 1))
    finally:
        hands.app.end_visit()


def test_a_monkey_leaves_the_replica_and_the_projector_true():
    remote_monkey.run("honor", 4, 60)
