import pytest

from game.board.grid import Grid
from game.rulekit.placement import rings
from tests.kit import board


@pytest.mark.parametrize("grid", Grid)
@pytest.mark.parametrize("start", [(-3, -2), (0, 1), (1, 0), (5, 4)])
def test_distances_from_a_cell_agree_with_walking_outward(grid, start):
    ground = board(size=(9, 7), grid=grid, origin=(-3, -2))
    walked = {cell: steps for steps, ring in enumerate(rings(ground, start)) for cell in ring}
    distances = ground.distances_from(start)
    assert {cell: distances[ground.slot(cell)] for cell in ground} == walked
