"""A menu fits the smallest window."""

import pytest

from game.client.ui.dialogs import Choice, OptionsDialog
from tests.client.screens.referee.hands import Referee


@pytest.mark.parametrize(("count", "columns"), [(12, 1), (13, 2), (24, 2)])
def test_every_option_of_a_long_menu_is_in_sight(count, columns):
    hands, labels = Referee.at_blank(), [f"Option {number}" for number in range(count)]
    hands.app.open_dialog(OptionsDialog("Menu", [Choice(label) for label in labels]))
    hands.settle()
    rects = [area.rect for area in hands.app.hit_areas if area.label in labels]
    assert [rect.height for rect in rects] == [36] * count
    assert len({rect.left for rect in rects}) == columns
