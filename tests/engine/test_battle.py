import pytest

from game.board.sight import sight_line
from game.engine.commands import every_option
from game.engine.decisions import Refusal
from game.engine.history import History, log_lines
from game.engine.state import Command
from game.files.saves import format
from game.plugin.registry import registered
from tests.engine.ambush import AMBUSH
from tests.kit import begin, scenario, unit

STEP_IN = Command("step", "scout", cell=(3, 2))


def woods(lurker=(4, 2), hidden=True, **more):
    units = [
        unit("scout", "blue", (2, 2)),
        unit("lurker", "red", lurker, hidden=hidden),
        unit("decoy", "red", (9, 8)),
    ]
    return begin(scenario(AMBUSH, units, {(2, 3): "forest"}), **more)


@pytest.fixture
def reloaded():
    players = format.Players({"blue": "human", "red": "human"})
    with registered(AMBUSH):
        yield (
            lambda battle: (
                format.decode_save(format.encode_save(format.Saved(battle, players)).decode()).battle
            )
        )


def test_a_hidden_unit_is_in_neither_the_view_nor_the_options():
    here, there = woods((3, 2)).view("blue"), woods((7, 7)).view("blue")
    assert set(here.units) == {"scout", "decoy"}
    assert here.state == there.state
    assert [list(o.commands()) for o in every_option(here)] == [
        list(o.commands()) for o in every_option(there)
    ]
    assert "lurker" in woods().view("red").units


def test_an_interrupt_is_asked_at_once_and_the_turn_order_resumes():
    battle = woods()
    battle.submit("blue", STEP_IN)
    assert (battle.sides_to_act, battle.view("red").step.name) == (["red"], "ambush")
    battle.submit("red", Command("wait"))
    assert battle.view("red").step.name == "turn"
    assert "  lurker lies low." in log_lines(battle.journal, "red")
    assert "lurker" not in " ".join(log_lines(battle.journal, "blue"))


def test_typed_dice_are_asked_for_and_nothing_happens_until_they_are_all_in(reloaded):
    battle = woods(typed=True)
    battle.submit("blue", STEP_IN)
    before = list(battle.journal)
    battle.submit("red", Command("shoot"))
    assert (battle.faces_needed.roll.label, battle.faces_needed.sides, battle.sides_to_act) == (
        "Ambush",
        (6, 6),
        [],
    )
    battle.type_faces([5])
    with pytest.raises(Refusal, match="no face 9"):
        battle.type_faces([9])
    assert battle.journal == before
    assert "lurker" not in battle.view("blue").units

    battle = reloaded(battle)
    assert battle.faces_needed.sides == (6,)
    battle.type_faces([3])
    assert battle.state.units["scout"].fate == "shot"
    assert "      Ambush: 5 3 = 8" in log_lines(battle.journal, "blue")
    assert "lurker" in battle.view("blue").units


def test_a_terrain_edit_changes_sight_and_survives_saving_and_replay(reloaded):
    battle = woods()
    assert not sight_line(battle.view("blue").land, (2, 2), (2, 5)).visible
    battle.submit("blue", Command("fell", "scout", cell=(2, 3)))
    assert sight_line(reloaded(battle).view("red").land, (2, 2), (2, 5)).visible
    assert battle.setup.board[2, 3].terrain == ("forest",)
    history = History(battle.scenario, battle.journal)
    assert (
        history.state_after(len(battle.journal)).edits == battle.state.edits != history.state_after(1).edits
    )


def test_undo_takes_back_a_command_but_not_the_other_sides():
    battle = woods(hidden=False)
    state, journal = battle.state, list(battle.journal)
    battle.submit("blue", Command("fell", "scout", cell=(2, 3)))
    assert not battle.can_undo("red")
    battle.undo("blue")
    assert (battle.state, battle.journal) == (state, journal)


def test_among_hidden_units_not_even_a_move_that_meets_nobody_can_be_undone():
    battle = woods((7, 7))
    battle.submit("blue", STEP_IN)
    with pytest.raises(Refusal, match="cannot be taken back"):
        battle.undo("blue")


@pytest.mark.parametrize(
    ("side", "command", "reason"),
    [
        ("red", Command("step", "decoy", cell=(8, 8)), "not your decision"),
        ("blue", Command("step", "decoy", cell=(8, 8)), "cannot be done"),
        ("blue", Command("step", "scout", cell=(8, 8)), "out of reach"),
        ("blue", Command("step", "scout"), "Choose a cell"),
        ("blue", Command("commit"), "cannot be done"),
    ],
)
def test_a_refused_command_changes_nothing(side, command, reason):
    battle = woods()
    state = battle.state
    with pytest.raises(Refusal, match=reason):
        battle.submit(side, command)
    assert battle.state is state
