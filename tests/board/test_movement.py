"""Plain going, and going at a price."""

import pytest

from game.board.movement import MovementCosts, why_closed
from tests.kit import land


class Laden(MovementCosts):
    def __init__(self, land, load):
        self.load = load
        super().__init__(land)

    def entering(self, ground):
        return super().entering(ground) * (self.load if ground.slow else 1)


def costs(going, enemies=()):
    return {x: route.cost for (x, _), route in going.routes((0, 0), 4, enemies).items() if x}


def test_each_kind_of_mover_pays_its_own_price():
    lane = land({(2, 0): "forest", (4, 0): "water"}, size=(6, 1))
    assert costs(MovementCosts.cached(lane)) == {1: 1, 2: 2, 3: 3}
    assert costs(Laden.cached(lane, 2)) == {1: 1, 2: 3, 3: 4}
    assert costs(Laden.cached(lane, 4)) == {1: 1}


def test_enemies_bar_the_way_even_after_the_route_has_been_found_without_them():
    going = MovementCosts.cached(land(size=(9, 1)))
    assert [max(costs(going, enemies)) for enemies in ([], [(3, 0)], [(4, 0)], [(5, 0)])] == [4, 2, 3, 4]


def test_no_step_goes_between_two_closed_cells():
    going = MovementCosts.cached(land({(1, 0): "water", (0, 1): "impassable"}))
    assert going.steps((0, 0)) == ()


@pytest.mark.parametrize(
    ("ground", "why"),
    [
        ("forest", None),
        ("water road", None),
        ("water", "Water needs a bridge."),
        ("impassable road", "It is impassable."),
    ],
)
def test_why_a_cell_is_closed(ground, why):
    assert why_closed(land({(0, 0): ground}), (0, 0)) == why
