from functools import partial

import pytest

from game.engine.decisions import Refusal
from game.engine.state import REFEREE
from game.hosting.referee_seat import RefereeSeat
from game.referee import edits
from game.referee.editor import PositionEditor
from tests.kit import begin, scenario, unit


@pytest.mark.parametrize(
    ("viewer", "cell", "reason"),
    [
        (REFEREE, (9, 4), "Rifles is there, and a cell holds one unit."),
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
