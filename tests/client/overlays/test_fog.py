"""The shade over what a side does not see."""

from dataclasses import replace
from math import inf

import numpy as np
import pygame
import pytest
from msgspec.structs import replace as changed

from game.board.board import Board
from game.board.grid import Grid
from game.board.viewshed import seen_from
from game.client.map.map_view import MapView
from game.client.map.marks import Shading
from game.client.overlays.fog import FogShade
from game.client.overlays.layer import OverlaySnapshot
from game.client.overlays.overlays import Overlay, ShadedRegion
from game.engine.position import Position
from game.engine.view import view_of
from game.generate import random_battle
from game.plugin.registry import rule_set
from game.referee.new_position import empty_scenario


def shaded(fog, view):
    fog.layer(view)
    while fog.update():
        pass
    (region,) = fog.layer(view).of[0].regions()
    return region.cells


@pytest.mark.parametrize(("grid", "size"), [(Grid.SQUARE, (18, 13)), (Grid.ODD_ROWS, (150, 120))])
def test_all_that_is_out_of_sight_is_shaded_on_any_size_of_map(grid, size):
    made = random_battle(rule_set("squads"), grid, size, 2)
    setup, fog = replace(made.setup, fog=True), FogShade()
    first = next(unit for unit in made.start.units.values() if unit.side == "blue")
    fewer = dict(made.start.units)
    del fewer[first.id]
    for units, side in ((fewer, "blue"), (made.start.units, "blue"), (fewer, "blue"), (fewer, "red")):
        view = view_of(setup, changed(made.start, units=units), side)
        unseen = ~np.any([seen_from(view.land, unit.cell) for unit in view.friends(side)], axis=0)
        assert unseen.any() and np.array_equal(shaded(fog, view), unseen)


def test_the_next_player_never_glimpses_what_the_last_one_saw():
    made = random_battle(rule_set("squads"), Grid.SQUARE, (150, 120), 2)
    setup, fog = replace(made.setup, fog=True), FogShade()
    shaded(fog, view_of(setup, made.start, "blue"))
    assert fog.layer(view_of(setup, made.start, "red")) is None


class Blackout(Overlay):
    def _work(self):
        return iter(())

    def regions(self):
        return [ShadedRegion("All", Shading((0, 0, 0, 200)), np.ones(self.land.board.index.shape, bool))]

    def caption(self, cell):
        return "Dark"


@pytest.mark.parametrize("grid", [Grid.ODD_ROWS, Grid.EVEN_COLUMNS])
@pytest.mark.parametrize("cells", [6, 17, 60])
def test_shading_leaves_no_bright_rim_or_seam_on_hexes(grid, cells):
    scenario = empty_scenario(Board.blank(grid, cells, cells), rule_set("honor"))
    position, image = Position(scenario.setup, scenario.start), pygame.Surface((700, 700))
    with MapView(scenario.setup, image.get_rect(), 20).drawing(
        image, position, [OverlaySnapshot(Blackout(position.land))]
    ):
        assert pygame.surfarray.array_green(image).max() < 110  # bare grass is about 215, and shaded 46


def blacked_out():
    """A map drawn bare for blue, and a function that draws it shaded and gives its brightness."""
    scenario = empty_scenario(Board.blank(Grid.SQUARE, 9, 9), rule_set("honor"))
    position, image = Position(scenario.setup, scenario.start), pygame.Surface((700, 700))
    map_view, shade = MapView(scenario.setup, image.get_rect()), [OverlaySnapshot(Blackout(position.land))]

    def draw(seconds, overlays=shade):
        map_view.camera.budget.left = seconds
        with map_view.drawing(image, position, overlays):
            return pygame.surfarray.array_green(image)[50:-50, 50:-50]

    map_view.show_to("blue")
    draw(inf, ())
    return map_view, draw


def test_new_shading_that_takes_several_frames_appears_all_at_once():
    _, draw = blacked_out()
    frames = [draw(1e-9) for _ in range(40)]  # a chunk each
    assert frames[0].min() > 110 > frames[-1].max()
    assert all(frame.min() > 110 or frame.max() < 110 for frame in frames)


def test_another_sides_shading_is_shown_at_once_even_with_no_time_to_spare():
    map_view, draw = blacked_out()
    map_view.show_to("red")
    assert draw(0).max() < 110
