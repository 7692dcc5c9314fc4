from functools import partial

import pytest
from msgspec import to_builtins

from game.engine.decisions import Refusal
from game.engine.state import REFEREE
from game.hosting.referee_seat import RefereeSeat
from game.referee import edits
from game.referee.editor import PositionEditor
from tests.kit import begin, scenario, unit


@pytest.mark.parametrize(
    ("viewer", "cell", "reason"),
    [
        (REFEREE, (9, 4), "Rifles are there, and a cell holds one unit."),
        ("blue", (9, 4), "That cannot be done. Show everything to see why."),
        (
            "blue",
            (2, 2),
            "Rifles II is there, and a cell holds one unit.",
        ),  # a name that holds the unseen one
    ],
)
def test_a_refusal_says_what_the_view_shows_and_no_more(viewer, cell, reason):
    units = [unit("a", "blue", (1, 1)), unit("Rifles II", "blue", (2, 2)), unit("Rifles", "red", (9, 4))]
    wood = {(6, y): "forest" for y in range(9)}
    seat = RefereeSeat(PositionEditor(begin(scenario("honor", units, wood, fog=True))))
    seat.viewer = viewer
    with pytest.raises(Refusal) as refused:
        seat.edit(partial(edits.move_unit, unit=seat.view.units["a"], cell=cell))
    assert str(refused.value) == reason


@pytest.mark.parametrize(("viewer", "named"), [(REFEREE, True), ("red", True), ("blue", False)])
def test_a_refused_house_rule_names_no_unseen_unit(viewer, named):
    wood = {(x, y): "forest" for x in (6, 9) for y in range(9)}
    units = [unit("a", "blue", (1, 1)), unit("Lurker", "red", (9, 4))]
    seat = RefereeSeat(PositionEditor(begin(scenario("honor", units, wood, fog=True))))
    seat.viewer, tables = viewer, to_builtins(seat.editor.setup.tables)
    tables["terrain"]["forest"] = tables["terrain"]["impassable"]
    with pytest.raises(Refusal) as refused:
        seat.change_tables(tables, "no woods")
    assert ("Lurker" in str(refused.value)) == named
